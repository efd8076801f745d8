"""My tables: sets of house rules that the player has named, shared by every profile."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
from msgspec import Struct

from game.engine.errors import Refused
from game.engine.presets import PRESETS, Preset
from game.engine.rules import Rules
from game.engine.tables import letters
from game.storage import files, json_files
from game.storage.errors import Damaged, StorageError, Unreadable, trying_to
from game.storage.format.rules_text import rules_from, rules_text
from game.storage.paths import home
from game.storage.typed_names import clean_name, name_key

FORMAT = 1
MAX_TABLES = 200


class _Saved(Struct):
    name: str
    rules: str


class _File(Struct):
    tables: list[_Saved] = []


def read() -> tuple[Preset, ...]:
    """In the order saved. One that needs a newer release is kept, but not listed."""
    presets = []
    with suppress(StorageError):  # `trouble` tells of it
        for saved in _load():
            with suppress(Unreadable):
                presets.append(Preset(_id(saved.name), saved.name, rules_from(saved.rules)))
    return tuple(presets)


def trouble() -> str | None:
    """Why `read` finds none, if the file is there but can't be read."""
    try:
        _load()
    except Damaged as damage:
        return f"{_path()} is damaged: {damage}"
    except StorageError as error:
        return str(error)
    return None


def find(name: str) -> Preset | None:
    return next((preset for preset in read() if preset.id == _id(name)), None)


def with_rules(rules: Rules) -> Preset | None:
    """The first of My tables, or else of the presets, that has them."""
    return next((each for each in (*read(), *PRESETS) if each.rules is rules), None)


def name_for(rules: Rules) -> str:
    return named.name if (named := with_rules(rules)) else rules.title


def save(name: str, rules: Rules) -> Preset:
    """Replaces any table of that name."""
    name = clean_name(name)
    if any(_id(name) in (_id(preset.id), _id(preset.name)) for preset in PRESETS):
        raise Refused(f"“{name}” is one of the game's own tables: choose another name")
    with _changing() as tables:
        if _id(name) not in tables and len(tables) >= MAX_TABLES:
            raise Refused(f"You have {MAX_TABLES} tables already: delete one first")
        tables[_id(name)] = _Saved(name, rules_text(rules))
    return Preset(_id(name), name, rules)


def delete(name: str) -> None:
    with _changing() as tables:
        tables.pop(_id(name), None)


def _id(name: str) -> str:
    key = name_key(name)
    return f"my-{letters(key) or key}"


def _path() -> Path:
    return home() / "my-tables.json"


def _load() -> list[_Saved]:
    with trying_to("read your tables"):
        return (json_files.read(_path(), _File, FORMAT, by_hand=True) or _File()).tables


@contextmanager
def _changing() -> Iterator[dict[str, _Saved]]:
    """Under a lock, so that two copies of the game don't undo each other."""
    with trying_to("save your tables"), filelock.FileLock(_path().with_suffix(".lock"), timeout=5):
        try:
            tables = {_id(saved.name): saved for saved in _load()}
        except Damaged as damage:
            kept = files.set_aside(home(), _path())
            raise Refused(f"Your saved tables were damaged, and are kept in {kept}") from damage
        yield tables
        json_files.write(_path(), _File([*tables.values()]), FORMAT)
