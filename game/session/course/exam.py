"""The exam: a whole shoe at the player's own table, with chips that aren't their bankroll."""

from collections.abc import Callable
from random import Random

from game.engine.cards import Card
from game.engine.events import Event
from game.engine.prompts import Command
from game.engine.shoe import behind_cut_card
from game.engine.table import Table
from game.engine.tables import MINIMUMS
from game.session.counting.review import Review, review
from game.session.counting.yardstick import CountYardstick
from game.session.course import index_cards
from game.session.course.exam_errors import Slip, cards_shown, slips
from game.session.course.exam_shoe import ExamShoe, keep_shoe, shoe_key, waiting_shoe
from game.session.course.progress import Attempt, Lesson, save_attempt
from game.session.course.student import Student
from game.session.shuffling import Shuffler
from game.session.sitting import Sitting
from game.storage.errors import StorageError
from game.storage.format.tables import TableState
from game.storage.profile import Profile

_TOP_BETS = 200  # in the purse
_SHUFFLES_TRIED = 40
_LIVELY = 0.2  # of a shoe, at counts that raise the bet
_GLANCE = 6  # cards, or about a round


def exam_table(student: Student) -> Table:
    """With the highest minimum that allows the ramp's least bet."""
    least = min(bet for bet in student.own.ramp.bets if bet)
    return Table(student.rules, max(each for each in MINIMUMS if each <= least))


def _profile_holding(shoe: ExamShoe) -> Profile:
    scratch, state = Profile.in_memory(), shoe.state
    for stored in shoe.rounds:
        scratch.commit(state.table, shoe.purse, finished=stored)
    scratch.commit(state.table, shoe.purse, decisions=state.decisions, bet_grade=state.bet_grade)
    return scratch


class _WatchedSitting(Sitting):
    def __init__(
        self, profile: Profile, game: str, shuffle: Shuffler, moved: Callable[[], None]
    ) -> None:
        super().__init__(profile, game, shuffle=shuffle)
        self._moved = moved

    def act(self, command: Command, revision: int) -> tuple[Event, ...]:
        events = super().act(command, revision)
        self._moved()
        return events


class Exam:
    """The count is asked for half-way, at the end, and after a break. It takes up any shoe that
    is waiting, unless it is to start `afresh`. `close` it when done."""

    def __init__(self, profile: Profile, student: Student, *, afresh: bool = False) -> None:
        self._profile, self.student, self._rng = profile, student, Random()
        table = exam_table(student)
        self.ramp = student.own.ramp_at(table)
        waiting = None if afresh else waiting_shoe(profile, student)
        shoe = waiting or ExamShoe(TableState(table), _TOP_BETS * max(self.ramp.bets))
        self._scratch = _profile_holding(shoe)
        self._dealt = table.rules.shoe_size - (behind_cut_card(table.rules) or 0)
        sitting = _WatchedSitting(self._scratch, table.rules.game, self._shuffle, self._keep)
        sitting.yardstick = CountYardstick(student.own, table.rules, lambda: sitting.bankroll)
        sitting.played.extend(shoe.rounds)
        self.sitting: Sitting = sitting
        self.checks, self._past_half_way = list(shoe.checks), shoe.past_half_way
        self.back_from_a_break = waiting is not None
        self.kept = True  # whether the profile has its last move
        self.attempt: Attempt | None = None

    def _keep(self) -> None:
        sitting = self.sitting
        state, rounds = self._scratch.table_state(sitting.table_id), tuple(sitting.played)
        shoe = ExamShoe(state, sitting.bankroll, rounds, tuple(self.checks), self._past_half_way)
        try:
            keep_shoe(self._profile, self.student, shoe)
            self.kept = True
        except StorageError:  # on a full disk, the exam goes on
            self.kept = False

    def close(self) -> None:
        self._scratch.close()

    def _shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """A cold shoe could be passed by betting flat, so it looks for one that heats up."""
        for _ in range(_SHUFFLES_TRIED):
            order = tuple(self._rng.sample(cards, len(cards)))
            depths = range(0, self._dealt, _GLANCE)
            bets = [self.ramp.bet(self.student.count.after(order[:depth])) for depth in depths]
            if sum(bet > min(self.ramp.bets) for bet in bets) >= _LIVELY * len(bets):
                break
        return order

    @property
    def seen(self) -> list[Card]:
        """In the rounds that have ended."""
        return [card for stored in self.sitting.played for card in cards_shown(stored)]

    @property
    def running(self) -> float:
        return self.student.count.running(self.seen)

    @property
    def shoe_over(self) -> bool:
        return bool(self.sitting.played) and not self.sitting.table.shoe.discards

    @property
    def half_way(self) -> bool:
        return not self._past_half_way and 2 * len(self.sitting.table.shoe.discards) >= self._dealt

    @property
    def check_due(self) -> bool:
        if self.shoe_over:
            return self.attempt is None
        return self.half_way or self.back_from_a_break

    def review(self) -> Review:
        return review(self.sitting.played) or Review(0, 0, ())

    def slips(self) -> list[Slip]:
        return list(slips(self.sitting.played, self.student.count))

    def check(self, given: float) -> None:
        """The last one ends the exam, and must be right for a pass. One that is due only to a
        break is marked only if it is wrong, so that breaks can't raise the score."""
        if not self.check_due:
            return
        if self.shoe_over or self.half_way or given != self.running:
            self.checks.append(given == self.running)
        self._past_half_way |= self.half_way
        self.back_from_a_break = False
        if not self.shoe_over:
            self._keep()
            return
        found = self.review()
        asked = found.bets + found.plays + len(self.checks)
        right = asked - found.errors - self.checks.count(False)
        passed = self.checks[-1] and 100 * right >= Lesson.EXAM.pass_mark * asked
        self.attempt = Attempt(right, asked, None, passed)
        finished = {shoe_key(self.student): None}
        save_attempt(self._profile, self.student, Lesson.EXAM, self.attempt, finished)
        indices = self.student.own.indices(self.student.rules)
        for stored in self.sitting.played:
            for card in index_cards.cards_missed(indices, stored):
                index_cards.record(self._profile, self.student, card, False)
