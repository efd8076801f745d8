"""The player's preferences, in a small JSON file that all profiles share.

A setting is added by giving `Settings` a field with a default. The file keeps what this release
doesn't know, so the format's number changes only if a setting's meaning does.
"""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct

from game.storage import files, json_files
from game.storage.errors import Damaged, NewerFormat, StorageError, trying_to
from game.storage.paths import home

FORMAT = 1
_LOCK_SECONDS = 2
_NEWER = "The settings are from a newer Holecard and were left alone, so changes won't be kept."

type _Percent = Annotated[int, Meta(ge=0, le=100)]
# Neither a font nor SVG takes these characters.
type _Sign = Annotated[str, Meta(max_length=4, pattern=r"\A[^\x00-\x1f\ufffe\uffff]*\Z")]
type _Pixels = Annotated[int, Meta(ge=200, le=16384)]


class Settings(Struct):
    speed: Literal["relaxed", "normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    currency: _Sign = "$"
    volume: _Percent = 60  # of the effects
    voice_volume: _Percent = 60
    room_volume: _Percent = 30
    muted: bool = False
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    high_contrast: bool = False
    speech: bool = False
    full_screen: bool = False
    maximised: bool = False
    window_size: tuple[_Pixels, _Pixels] = (1280, 720)
    coach: Literal["off", "hint", "warn", "always"] = "hint"
    perfect_play: bool = False
    judge_by_count: bool = False  # wherever a table can be counted
    show_count: bool = False
    count_checks: bool = False
    coach_figures: bool = False
    casino: bool = False  # hides the cards left, the totals and the count
    introduced: list[str] = []  # games whose introduction has been seen


def load_settings() -> tuple[Settings, str | None]:
    """The settings and, if defaults had to stand in for any, a notice that says why."""
    path = _path()
    try:
        with trying_to("read the settings"):
            try:
                fields = _read(path)
            except Damaged as damage:
                kept = files.set_aside(home(), path)
                return Settings(), (
                    f"The settings were damaged ({damage}), so they are back to their "
                    f"defaults. The old file is kept in {kept}."
                )
    except StorageError as error:
        return Settings(), str(error)
    unusable = [name for name, value in fields.items() if not _fits(name, value)]
    usable = {name: value for name, value in fields.items() if name not in unusable}
    notice = (
        f"{path} has a value that can't be used for {', '.join(unusable)}, so the default holds."
    )
    return msgspec.convert(usable, Settings), notice if unusable else None


def save_settings(settings: Settings, since: Settings | None = None) -> None:
    """With `since`, only what differs from that, so that another copy's changes stand."""
    changes = msgspec.to_builtins(settings)
    before = msgspec.to_builtins(since) if since else {}
    changes = {name: value for name, value in changes.items() if value != before.get(name)}
    for name, value in changes.items():
        if not _fits(name, value):
            raise StorageError(f"Couldn't save the settings: {name} can't be {value!r}")
    if not changes:
        return
    path = _path()
    with trying_to("save the settings"), FileLock(path.with_suffix(".lock"), _LOCK_SECONDS):
        try:
            fields = _read(path)
        except Damaged:
            files.set_aside(home(), path)
            fields = {}
        for name, value in changes.items():
            if isinstance(value, list) and name in before and _fits(name, fields.get(name)):
                value += [each for each in fields[name] if each not in (*before[name], *value)]
        if "volume" in changes:  # on its own, it would be read as the level of every sound
            fields = _volumes_like(Settings().volume) | fields
        json_files.write(path, fields | changes, FORMAT)


def _fits(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError:
        return False
    return True


def _path() -> Path:
    return home() / "settings.json"


def _read(path: Path) -> dict[str, Any]:
    try:
        fields = json_files.read(path, dict[str, Any], FORMAT, by_hand=True) or {}
    except NewerFormat:
        raise NewerFormat(_NEWER) from None
    # Holecard 1.0.0 had one volume for every sound, and a game that was quiet stays quiet.
    volume = fields.get("volume")
    return (
        _volumes_like(volume) | fields if volume is not None and _fits("volume", volume) else fields
    )


def _volumes_like(volume: int) -> dict[str, int]:
    return {"voice_volume": volume, "room_volume": volume // 2}
