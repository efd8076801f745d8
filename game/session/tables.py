"""The tables of free play: each game's own, and one for each preset that the player sits at."""

from game.engine.money import Cents
from game.engine.presets import PRESETS, Preset
from game.engine.rules import Rules
from game.engine.table import Table, new_table, with_minimum, with_rules
from game.storage import my_tables
from game.storage.profile import Profile

_PRESET = "preset/"


def set_rules(profile: Profile, table_id: str, rules: Rules) -> None:
    _replace(profile, table_id, with_rules(profile.table(table_id), rules))


def set_minimum(profile: Profile, table_id: str, minimum: Cents) -> None:
    _replace(profile, table_id, with_minimum(profile.table(table_id), minimum))


def preset_table(profile: Profile, preset: Preset) -> str:
    """The id of the preset's table. An open round there keeps the rules that it began with."""
    table_id = _PRESET + preset.id
    old = profile.table(table_id) if profile.has_table(table_id) else None
    if old is None or not (old.round or old.rules is preset.rules):
        minimum = (old or profile.table(preset.rules.game)).minimum
        profile.commit(new_table(preset.rules, minimum), profile.bankroll, table_id=table_id)
    return table_id


def table_with(profile: Profile, rules: Rules) -> str:
    """The id of a table with these rules: the game's own, a named one, or else a spare."""
    if profile.table(rules.game).rules is rules:
        return rules.game
    spare = Preset(f"spare-{rules.game}", rules.title, rules)
    return preset_table(profile, my_tables.with_rules(rules) or spare)


def table_name(profile: Profile, table_id: str) -> str:
    """The preset's name, while the table keeps its rules, or else the game's title."""
    rules, preset = profile.table(table_id).rules, _preset(table_id)
    return preset.name if preset and preset.rules is rules else rules.title


def _preset(table_id: str) -> Preset | None:
    presets = (*PRESETS, *my_tables.read()) if table_id.startswith(_PRESET) else ()
    return next((each for each in presets if _PRESET + each.id == table_id), None)


def unfinished(profile: Profile) -> list[str]:
    """The ids of the tables where a round is open."""
    return list(profile.open_rounds())


def _replace(profile: Profile, table_id: str, table: Table) -> None:
    mode = profile.table_state(table_id).mode
    profile.commit(table, profile.purse(table_id), table_id=table_id, mode=mode)
