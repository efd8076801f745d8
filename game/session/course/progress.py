"""The lessons, and how each has gone. Every count has its own scores: a time under Hi-Lo says
nothing of Halves."""

import time
from enum import StrEnum

from msgspec import Struct, field

from game.session.course.student import Student
from game.storage.format.documents import Changes
from game.storage.profile import Profile

_KEPT = 100  # attempts at each lesson


class Lesson(StrEnum):
    """In the order that they are taken. The values are stored."""

    TAGS = "tags"
    PAIRS = "pairs"
    DECK = "deck"
    TABLE = "table"
    TRAY = "tray"
    TRUE_COUNT = "true-count"
    INDICES = "indices"
    BETS = "bets"
    EXAM = "exam"

    @property
    def number(self) -> int:
        return list(Lesson).index(self) + 1

    @property
    def following(self) -> Lesson | None:
        return next(iter(list(Lesson)[self.number :]), None)

    @property
    def pass_mark(self) -> int:
        """In percent."""
        return 95 if self is Lesson.EXAM else 90


class Attempt(Struct, frozen=True):
    right: int
    asked: int
    seconds: float | None  # None for the exam, which isn't timed
    passed: bool
    when: float = field(default_factory=time.time)

    @property
    def percent(self) -> int:
        """Rounded down, so that a failure never reads as the pass mark."""
        return 100 * self.right // max(1, self.asked)


class Scores(Struct, frozen=True):
    """The bests outlive the attempts that made them."""

    attempts: tuple[Attempt, ...] = ()  # the latest, oldest first
    tries: int = 0
    passed: bool = False
    best_percent: int = 0
    best_seconds: float | None = None  # of an attempt that passed

    def after(self, attempt: Attempt) -> Scores:
        times = [self.best_seconds, attempt.seconds if attempt.passed else None]
        return Scores(
            (*self.attempts, attempt)[-_KEPT:],
            self.tries + 1,
            self.passed or attempt.passed,
            max(self.best_percent, attempt.percent),
            min((each for each in times if each is not None), default=None),
        )


def _folder(student: Student) -> str:
    return f"course/{student.system.key}"


def read_scores(profile: Profile, student: Student) -> dict[Lesson, Scores]:
    kept = profile.documents(_folder(student), Scores)
    return {lesson: kept.get(lesson, Scores()) for lesson in Lesson}


def save_attempt(
    profile: Profile,
    student: Student,
    lesson: Lesson,
    attempt: Attempt,
    also: Changes | None = None,
) -> None:
    key = f"{_folder(student)}/{lesson}"
    scores = (profile.document(key, Scores) or Scores()).after(attempt)
    profile.save({key: scores, **(also or {})})


def next_lesson(scores: dict[Lesson, Scores]) -> Lesson | None:
    """The first that hasn't been passed."""
    return next((lesson for lesson in Lesson if not scores[lesson].passed), None)
