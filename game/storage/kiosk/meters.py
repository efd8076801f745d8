"""Meters: what guests have played, by table and by day."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from game.engine.money import Cents
from game.storage import json_files
from game.storage.errors import Damaged, StorageError, trying_to
from game.storage.format.documents import Count
from game.storage.paths import kiosk_folder

FORMAT = 1


class Meter(Struct):
    """One table's play, from the guests' side."""

    visits: Count = 0  # that finished a round here
    rounds: Count = 0
    wagered: Count = 0  # their own stakes, and those against their bank
    won: Count = 0  # on the wagers that won, without the stakes
    lost: Count = 0

    @property
    def net(self) -> Cents:
        return self.won - self.lost


class Period(Struct):
    visits: Count = 0
    meters: dict[str, Meter] = {}  # by game

    def total(self) -> Meter:
        """With each visit counted once, however many tables it went to."""
        whole = added(self.meters.values())
        whole.visits = self.visits
        return whole


def added(meters: Iterable[Meter]) -> Meter:
    return Meter(*map(sum, zip(*map(astuple, meters), strict=True)))


def _path(day: date) -> Path:
    return kiosk_folder() / "days" / f"{day}.json"


def past_days() -> list[date]:
    """Oldest first. Each has its own file, so that years of them don't slow a round's save."""
    days = []
    for path in (kiosk_folder() / "days").glob("????-??-??.json"):
        with suppress(ValueError):  # it isn't ours
            days.append(date.fromisoformat(path.stem))
    return sorted(days)


def read_day(day: date) -> Period:
    path = _path(day)
    try:
        with trying_to(f"read {path}"):
            return json_files.read(path, Period, FORMAT) or Period()
    except Damaged as damage:
        raise StorageError(f"{path} is damaged ({damage}): move it away to go on") from None


def write_day(day: date, period: Period) -> None:
    json_files.write(_path(day), period, FORMAT)
