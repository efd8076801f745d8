"""Strategy drills: which hand to ask about next, and how the answers have gone."""

import time
from collections import deque
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from game.coach.advice import Advice, advise
from game.coach.chart import Chart, Key, chart, locate
from game.engine.play import INSURANCE_MOVES
from game.engine.position import Position
from game.engine.rules import Move, Rules
from game.engine.tables import TABLES
from game.session.drill_hands import blackjack_habit, deal, deal_under_an_ace, examples, off_the_top
from game.session.habits import Habit, habits_at
from game.storage.profile import LEARNT, DrillRecord, Profile

BLACKJACK = "blackjack"  # the table that habits come from, and whose shoe can be counted
INSURANCE: Key = ("insurance", 0, 0)  # asked about like a cell, though no chart has it

_ROUNDS_HALF_LIFE = 200
_SECONDS_HALF_LIFE = 7 * 24 * 3600
_MOST_REVISION = 0.7  # the share of questions that mistakes can take
_HALF_REVISION = 4  # the urgency, over all cells, at which they take half of that
_BORDER = 4  # how much likelier a cell is when the move changes next to it
_INSURANCE_INTEREST = 2  # about one question in a hundred, until it goes wrong
_FOCUSED = 0.5
_TRIES = 50  # for a hand on which a habit does go wrong
_REST = 3  # questions before a cell may come again


@dataclass(slots=True)
class Score:
    asked: int = 0
    right: int = 0
    streak: int = 0

    def add(self, correct: bool) -> None:
        self.asked += 1
        self.right += correct
        self.streak = self.streak + 1 if correct else 0


@dataclass(frozen=True, slots=True)
class Mistakes:
    """What one game's record says about the player, cell by cell."""

    at_table: Mapping[Key, Habit]
    in_drills: Mapping[str, DrillRecord]  # by `record_name`
    rounds: int  # played so far, at any table
    now: float  # in seconds since 1970

    def drilled(self, key: Key) -> DrillRecord:
        return self.in_drills.get(record_name(key), DrillRecord())

    def to_revise(self) -> set[str]:
        """The names of the cells that have gone wrong, and not yet gone right enough times."""
        missed = {name for name, record in self.in_drills.items() if record.misses}
        wrong = missed | set(map(record_name, self.at_table))
        return {name for name in wrong if not self.in_drills.get(name, DrillRecord()).learnt}

    def urgencies(self, keys: Collection[Key]) -> dict[Key, float]:
        """Up to 1 each for cost and recency at the table, and for misses and recency in drills."""
        worst = max((habit.cost for habit in self.at_table.values()), default=0) or 1
        found = {}
        for key in keys:
            record, urgency = self.drilled(key), 0.0
            if habit := self.at_table.get(key):
                recency = 0.5 ** ((self.rounds - habit.last_round) / _ROUNDS_HALF_LIFE)
                # Right answers only calm this so far: they may be older than the mistake.
                urgency += (habit.cost / worst + recency) / (1 + min(record.streak, LEARNT))
            if record.last_miss is not None:
                recency = 0.5 ** (max(0, self.now - record.last_miss) / _SECONDS_HALF_LIFE)
                urgency += (record.misses / max(1, record.tries) + recency) * 0.5**record.streak
            found[key] = urgency
        return found


@dataclass(frozen=True, slots=True)
class Question:
    key: Key
    position: Position
    advice: Advice  # its values list the moves on offer
    habit: Move | None  # what a blackjack player would do, in the drill that is about that
    at_table: Habit | None
    misses: int  # in earlier drills

    def accepts(self, move: Move) -> bool:
        """As at the table, a move that beats the chart on these exact cards is no mistake."""
        return self.advice.cost(move) == 0


def record_name(key: Key) -> str:
    return "/".join(map(str, key))


def read_mistakes(profile: Profile, game: str) -> Mistakes:
    at_table = {habit.cell or INSURANCE: habit for habit in habits_at(profile, game)}
    return Mistakes(at_table, profile.drills(game), profile.rounds, time.time())


def chances(strategy: Chart, keys: Collection[Key], mistakes: Mistakes) -> dict[Key, float]:
    """How likely each cell is to be asked. Any may be, so that new gaps are found too."""
    interest = {key: _interest(strategy, key) for key in keys}
    urgency = mistakes.urgencies(keys)
    all_interest, all_urgency = sum(interest.values()), sum(urgency.values())
    per_urgency = _MOST_REVISION / (all_urgency + _HALF_REVISION)
    per_interest = (1 - per_urgency * all_urgency) / all_interest
    return {key: per_urgency * urgency[key] + per_interest * interest[key] for key in keys}


def _interest(strategy: Chart, key: Key) -> float:
    """Common hands matter more, and so do those on the edge of a block of the chart."""
    if key == INSURANCE:
        return _INSURANCE_INTEREST
    section, row, column = key
    cell = strategy.cells[key]
    around = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    border = bool(cell.specials) or any(
        strategy.cells.get((section, *at), cell).best is not cell.best for at in around
    )
    return float((cell.frequency + 1e-4) ** 0.3) * (_BORDER if border else 1)


@dataclass(frozen=True, slots=True)
class Syllabus:
    """What a drill asks about."""

    rules: Rules
    blackjack: Rules | None = None  # only hands on which this game's chart costs money
    focus: Key | None = None  # this cell and its neighbours come up half of the time


def ask(syllabus: Syllabus, mistakes: Mistakes, resting: Collection[Key], rng: Random) -> Question:
    """This may solve the table."""
    rules, blackjack = syllabus.rules, syllabus.blackjack
    strategy, hands = chart(rules), examples(rules, blackjack)
    keys = [*hands, *[INSURANCE] * (rules.insurance and not blackjack)]
    keys = [key for key in keys if key not in resting] or keys
    if (focus := syllabus.focus) and rng.random() < _FOCUSED:
        keys = [key for key in keys if _near(key, focus)] or keys
    weights = list(chances(strategy, keys, mistakes).values())
    for _ in range(_TRIES):
        [key] = rng.choices(keys, weights)
        if key == INSURANCE:
            return _question(key, deal_under_an_ace(rules, rng), None, mistakes)
        like = rng.choice(hands[key])
        # A third card can change the answer, so a mistake comes back at its own length.
        if (at_table := mistakes.at_table.get(key)) and not blackjack:
            like = at_table.position
        question = _question(key, deal(strategy.cells[key], rng, like), blackjack, mistakes)
        if question.habit is None or not question.accepts(question.habit):
            return question
    return replace(question, habit=None)


def _near(key: Key, focus: Key) -> bool:
    return key[0] == focus[0] and abs(key[1] - focus[1]) + abs(key[2] - focus[2]) <= 2


def _question(key: Key, hand: Position, blackjack: Rules | None, mistakes: Mistakes) -> Question:
    advice = advise(hand, INSURANCE_MOVES if key == INSURANCE else hand.legal(), perfect=False)
    habit = blackjack_habit(hand, blackjack) if blackjack else None
    return Question(
        key, hand, advice, habit, mistakes.at_table.get(key), mistakes.drilled(key).misses
    )


class StrategyDrill:
    """Questions under one set of rules. It never touches money or tables.

    It begins with any `situation`, or with `insuring` its offer of insurance, and then keeps
    coming back to hands like it.
    """

    def __init__(
        self,
        profile: Profile,
        rules: Rules,
        situation: Position | None = None,
        *,
        insuring: bool = False,
        habits_only: bool = False,
        rng: Random | None = None,
    ) -> None:
        self.rules, self.score = rules, Score()
        self._profile = profile
        self._first = situation and off_the_top(replace(situation, rules=rules))
        focus = (INSURANCE if insuring else locate(self._first)) if self._first else None
        own = profile.table(BLACKJACK).rules
        # At a blackjack table, the habits are those of its usual rules.
        blackjack = TABLES[BLACKJACK] if rules.game == BLACKJACK else own
        self._syllabus = Syllabus(rules, blackjack if habits_only else None, focus)
        self._resting: deque[Key] = deque(maxlen=_REST)
        self._rng = rng or Random()

    def prepare(self) -> Callable[[], Question]:
        """Reads the record on the profile's thread. The job that it returns can run on any."""
        mistakes = read_mistakes(self._profile, self.rules.game)
        first, self._first = self._first, None
        if first and self._syllabus.focus:
            return partial(_question, self._syllabus.focus, first, None, mistakes)
        return partial(ask, self._syllabus, mistakes, tuple(self._resting), self._rng)

    def answer(self, question: Question, move: Move) -> None:
        """The score counts it even if the profile can't be written."""
        correct = question.accepts(move)
        self._resting.append(question.key)
        self.score.add(correct)
        self._profile.record_drill(self.rules.game, record_name(question.key), correct)
