"""The arguments that name a table and its house rules."""

import argparse

from game.cli.parser import Parser
from game.cli.typed_rules import typed_rules
from game.engine.errors import Refused
from game.engine.house_rule import spell
from game.engine.presets import PRESETS
from game.engine.rules import Rules
from game.engine.tables import TABLES, changed_rules, letters, rules_for, table_named


def game_id(text: str) -> str:
    """An argparse type for a game, by its id, title or short name."""
    return table_named(text).game


def add_table_arguments(parser: Parser) -> None:
    keys = dict.fromkeys(rule.key for table in TABLES.values() for rule in table.adjustable)
    parser.add_argument("game", metavar="GAME", nargs="?", help=", ".join(TABLES))
    parser.add_argument(
        "--preset",
        metavar="NAME",
        help=f"one of My tables, or {', '.join(preset.id for preset in PRESETS)}",
    )
    parser.add_argument(
        "--rule",
        "--rules",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=f"house rules, such as decks=2 or s17,ls; may be repeated. Keys: {', '.join(keys)}",
    )


def table_rules(args: argparse.Namespace) -> Rules:
    """The game or the preset, with any `--rule` on top."""
    if args.preset is not None:
        table = _preset(args.preset)
        if args.game and (asked := table_named(args.game)).game != table.game:
            raise Refused(f"{args.preset[:40]!r} is a table of {table.title}, not {asked.title}")
    elif args.game:
        table = table_named(args.game)
    else:
        raise Refused(f"give a GAME ({', '.join(TABLES)}) or a --preset")
    return rules_for(table.game, changed_rules(table) | typed_rules(table, args.rule))


def _preset(name: str) -> Rules:
    """A whole name or id, or else a part of just one name."""
    from game.storage import my_tables

    typed = letters(name)
    whole = (each for each in PRESETS if typed in (letters(each.id), letters(each.name)))
    if found := next(whole, None) or my_tables.find(name):
        return found.rules
    mine = my_tables.read()
    like = [each for each in (*PRESETS, *mine) if typed and typed in letters(each.name)]
    if len(like) > 1:
        raise Refused(f"{name[:40]!r} could be {' or '.join(repr(each.name) for each in like)}")
    if not like:
        if trouble := my_tables.trouble():
            raise Refused(f"there is no preset {name[:40]!r}, and {trouble}")
        names = [each.id for each in PRESETS] + [repr(each.name) for each in mine]
        raise Refused(f"there is no preset {name[:40]!r}: choose from {', '.join(names)}")
    return like[0].rules


def heading(rules: Rules) -> str:
    """The table's name, and any house rules that have been changed."""
    changes = ", ".join(f"{key}={spell(value)}" for key, value in changed_rules(rules).items())
    return f"{rules.title} ({changes})" if changes else rules.title
