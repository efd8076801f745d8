"""The days that a profile has played, and how they are put into words."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, Self

from msgspec import Struct

from game.engine.money import Cents, money
from game.engine.rules import Rules
from game.session.daily.challenge import ROUNDS, challenge
from game.session.scoring.score import Score
from game.storage.profile import Profile

KEY = "daily"

type Mark = Literal["played", "par", "beat", "perfect"]


class Day(Struct):
    """A day's first try, which is the scored one if it was begun on that very day."""

    scored: bool
    rounds: int = 0
    over_par: Cents = 0
    accuracy: int = 100
    advised: bool = False

    @classmethod
    def of(cls, score: Score, scored: bool) -> Self:
        return cls(scored, score.rounds, score.over_par, score.accuracy, score.advised)

    @property
    def summary(self) -> str:
        if not self.done:
            return f"Round {self.rounds + 1} of {ROUNDS}"
        advice = ", with advice" * self.advised
        return f"{against_par(self.over_par)}, {self.accuracy}% accurate{advice}"

    @property
    def done(self) -> bool:
        return self.rounds >= ROUNDS

    @property
    def mark(self) -> Mark:
        """The best that can be said of a finished day."""
        if self.accuracy == 100 and not self.advised:
            return "perfect"
        return "beat" if self.over_par > 0 else "par" if self.over_par == 0 else "played"


class Diary(Struct):
    days: dict[date, Day] = {}

    def scored(self) -> list[Day]:
        return [day for day in self.days.values() if day.scored and day.done]


@dataclass(frozen=True, slots=True)
class Today:
    rules: Rules
    text: str
    played: bool
    resume: bool


def diary(profile: Profile) -> Diary:
    return profile.document(KEY, Diary) or Diary()


def today(profile: Profile, day: date | None = None) -> Today:
    day = day or date.today()
    rules, entry = challenge(day).rules, diary(profile).days.get(day)
    if entry is None:
        return Today(rules, f"{rules.title}, 20 rounds", played=False, resume=False)
    return Today(rules, entry.summary, played=entry.done, resume=not entry.done)


def against_par(over: Cents) -> str:
    if not over:
        return "Level with par"
    return f"{money(over)} better than par" if over > 0 else f"{money(-over)} short of par"


def share_line(day: date, score: Score, scored: bool) -> str:
    """One line that gives away no card: a filled mark is a round played without a mistake."""
    marks = "".join("●" if clean else "○" for clean in score.clean_rounds())
    name = f"Holecard daily {day}{' (practice)' * (not scored)}, {challenge(day).rules.title}"
    return f"{name}: {Day.of(score, scored).summary} {marks}"
