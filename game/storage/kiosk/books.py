"""The kiosk's books: its meters, its high scores and what the operator has set on the panel."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Self

from msgspec import Meta, field

from game.storage import files, json_files
from game.storage.errors import Damaged, StorageError, trying_to
from game.storage.format.documents import Count
from game.storage.kiosk import meters
from game.storage.kiosk.meters import Meter, Period
from game.storage.kiosk.scores import Score, worth_keeping
from game.storage.paths import home, kiosk_folder

FORMAT = 2
NIGHT_ENDS = timedelta(hours=6)  # so that a late night keeps its board past midnight

type Clock = Callable[[], datetime]


class Night(Period):
    number: Count = 1
    day: date | None = None  # on which it began


class Entries(Period):
    """Its own visits and meters are for all time."""

    scores: list[Score] = field(default_factory=list)  # oldest first
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    banned: list[str] = field(default_factory=list)  # initials
    night: Night = field(default_factory=Night)
    days: dict[date, Period] = field(default_factory=dict)  # those not yet in their own files
    earlier: Period | None = None  # from before meters went by day; None only in format 1


def _path() -> Path:
    return kiosk_folder() / "books.json"


def read_entries() -> Entries:
    """Changes nothing on disk, so it is safe beside a running kiosk."""
    with trying_to(f"read {_path()}"):
        entries = json_files.read(_path(), Entries, FORMAT) or Entries()
    if entries.earlier is None:
        entries.earlier = Period(entries.visits, deepcopy(entries.meters))
    return entries


def days(entries: Entries) -> list[date]:
    """Those with meters, oldest first."""
    return sorted({*meters.past_days(), *entries.days})


def day_meters(entries: Entries, day: date) -> Period:
    return entries.days.get(day) or meters.read_day(day)


@dataclass(slots=True)
class Books:
    """Play goes on whatever the disk does: what can't be saved now goes with the next save."""

    entries: Entries
    clock: Clock = datetime.now
    notice: str | None = None  # of damage found at the start
    trouble: str | None = None  # why the last save failed

    @classmethod
    def open(cls, clock: Clock = datetime.now) -> Self:
        try:
            return cls(read_entries(), clock)
        except Damaged:
            with trying_to(f"move {_path()} aside"):
                kept = files.set_aside(home(), _path())
        notice = f"The meters were damaged and began again. The old file: {kept}"
        return cls(Entries(earlier=Period()), clock, notice)

    def save(self) -> None:
        entries, today = self.entries, self.clock().date()
        try:
            with trying_to("save the meters and scores"):
                for day in entries.days.keys() - {today}:
                    meters.write_day(day, entries.days[day])
                    del entries.days[day]
                json_files.write(_path(), entries, FORMAT)
        except StorageError as error:
            self.trouble = str(error)
        else:
            self.trouble = None

    # Meters

    def tonight(self) -> Night:
        night, day = self.entries.night, (self.clock() - NIGHT_ENDS).date()
        if night.day != day:
            self.entries.night = Night(number=night.number + bool(night.day), day=day)
        return self.entries.night

    def start_night(self) -> None:
        night = self.tonight()
        self.entries.night = Night(number=night.number + 1, day=night.day)
        self.save()

    def _periods(self) -> tuple[Period, ...]:
        entries, today = self.entries, self.clock().date()
        if today not in entries.days:
            entries.days[today] = Period()
            with suppress(StorageError):  # it has a file only if the clock has been put back
                entries.days[today] = meters.read_day(today)
        return entries, self.tonight(), entries.days[today]

    def count_visit(self) -> None:
        for period in self._periods():
            period.visits += 1
        self.save()

    def count_round(self, game: str, played: Meter) -> None:
        for period in self._periods():
            period.meters[game] = meters.added((period.meters.get(game, Meter()), played))
        self.save()

    # Scores

    def add_score(self, score: Score) -> None:
        score.night = self.tonight().number
        self.entries.scores = worth_keeping([*self.entries.scores, score], score.night)
        self.save()

    def remove_scores(self, unwanted: Iterable[Score]) -> None:
        gone = list(unwanted)
        self.entries.scores = [score for score in self.entries.scores if score not in gone]
        self.save()

    def ban(self, initials: Iterable[str]) -> None:
        self.entries.banned = sorted({*self.entries.banned, *initials} - {""})
        self.save()

    def allow_all(self) -> None:
        self.entries.banned = []
        self.save()
