"""Index cards: a hand and a count on either side of its index, most often those that were
missed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations_with_replacement
from random import Random
from typing import Self

from game.coach.cells import chart_column
from game.coach.counting.plays import INSURANCE, Index, Indices
from game.engine import play
from game.engine.cards import VALUE, Card
from game.engine.position import Position
from game.engine.rules import Move, Rules
from game.engine.wording import hand_move, move_name, signed
from game.session.counting.yardstick import Error
from game.session.course.questions import Question
from game.session.course.student import Student
from game.session.drill_hands import deal_under_an_ace
from game.storage import history
from game.storage.decisions import Decision
from game.storage.profile import DrillRecord, Profile
from game.storage.stored_round import StoredRound

ASKED = 15
_MOST_REVISION = 10
_ROUNDS_READ = 100
_AROUND = (-2, -1, -1, 0, 0, 1)


def record(profile: Profile, student: Student, card: str, correct: bool) -> None:
    profile.record_drill(_folder(student), card, correct)


def _folder(student: Student) -> str:
    return f"indices-{student.system.key}"


def cards_missed(indices: Indices, stored: StoredRound) -> Iterator[str]:
    """The cards that a round's mistakes were about."""
    for decision in stored.decisions:
        if decision.mistake and decision.error == Error.INSURANCE:
            yield INSURANCE
        elif decision.mistake and decision.error == Error.INDEX:
            yield from (each.id for each in _between(indices, stored.rules, decision))


def _between(indices: Indices, rules: Rules, decision: Decision) -> list[Index]:
    return indices.at(decision.position(rules), (decision.best, decision.move))


@dataclass(frozen=True, slots=True)
class Misses:
    """Read on the profile's thread, and made sense of on another."""

    drilled: Mapping[str, DrillRecord]
    rounds: tuple[StoredRound, ...] = ()  # the latest with a mistake

    @classmethod
    def read(cls, profile: Profile, student: Student) -> Self:
        rounds = history.page(profile, history.Filter(mistakes_only=True), size=_ROUNDS_READ)
        return cls(profile.drills(_folder(student)), tuple(rounds))

    def due(self, indices: Indices) -> list[str]:
        """Cards missed here or at the table and not learnt since, the latest miss first."""
        missed = {
            card: kept.last_miss
            for card, kept in self.drilled.items()
            if kept.last_miss is not None and not kept.learnt
        }
        for stored in self.rounds:
            when = stored.time.timestamp()
            for card in cards_missed(indices, stored):
                kept = self.drilled.get(card, DrillRecord())
                if not kept.learnt or kept.last_try < when:
                    missed[card] = max(when, missed.get(card, 0))
        return sorted(missed, key=missed.__getitem__, reverse=True)


def index_cards(student: Student, rng: Random, misses: Misses) -> list[Question]:
    """The cards that are due, then those least practised, the most valuable first."""
    indices = student.indices()
    plays: dict[str, Index | None] = {} if indices.insurance is None else {INSURANCE: None}
    plays |= {each.id: each for each in indices.plays}
    due = [card for card in misses.due(indices) if card in plays]
    revised = (due * 2)[:_MOST_REVISION]
    rest = sorted(plays, key=lambda card: misses.drilled.get(card, DrillRecord()).tries)
    order = [*revised, *sorted(rest, key=revised.__contains__) * ASKED]
    questions: list[Question] = []
    for card in order:
        if question := _card(student, indices, plays[card], card in due, rng):
            questions.append(question)
        if len(questions) == ASKED:
            break
    return rng.sample(questions, len(questions))


def _card(
    student: Student, indices: Indices, index: Index | None, missed: bool, rng: Random
) -> Question | None:
    """None for an index that decides no hand, as when surrender always comes first."""
    rules = student.rules
    offered: tuple[Move, ...]
    if index is None:
        assert indices.insurance is not None
        hand, offered = deal_under_an_ace(rules, rng), play.INSURANCE_MOVES
        turn, topic = indices.insurance, INSURANCE
        working = f"Take insurance at {signed(turn)} or more, whatever you hold."
    elif found := hand_for(rules, indices, index, rng):
        hand, offered, turn, topic = found, found.legal(), index.index, index.id
        working = index_rule(rules, index)
    else:
        return None
    count = turn + rng.choice(_AROUND)
    move = indices.move(hand, offered, count)
    if index and move not in (index.move, index.instead_of):  # another index has taken over
        count = turn - (count < turn)
        move = indices.move(hand, offered, count)
    name = "True count" if student.count.balanced else "Running count"
    return Question(
        "You have missed this one before. " * missed
        + ("What's your move?" if index else "Do you insure?"),
        (move,),
        working,
        options={each: hand_move(hand, each) for each in offered},
        given=((name, signed(count)),),
        topic=topic,
        position=hand,
    )


def index_rule(rules: Rules, index: Index) -> str:
    above, below = (move_name(rules, move).lower() for move in (index.move, index.instead_of))
    against = "an ace" if index.up == "A" else index.up
    return (
        f"{index.hand[0].upper()}{index.hand[1:]} against {against}: "
        f"{above} at {signed(index.index)} or more, and {below} below that."
    )


def hand_for(rules: Rules, indices: Indices, index: Index, rng: Random) -> Position | None:
    """A hand of as few cards as may be, whose move changes at this index."""
    for hand in _hands(rules, index, rng):
        offered = hand.legal()
        if len(offered) > 1 and index in indices.at(hand, offered):
            moves = [indices.move(hand, offered, index.index + by) for by in (-1, 0)]
            if moves == [index.instead_of, index.move]:
                return hand
    return None


def _hands(rules: Rules, index: Index, rng: Random) -> Iterator[Position]:
    kind, row, column = index.spot
    columns = [each for each in _values(index.dealer_shows, rng) if chart_column(each) == column]
    for length in (2,) if kind == "pairs" else (2, 3):
        for values in _values(length, rng):
            cards = _cards(rules, (*values, *rng.choice(columns)), rng)
            own, (up, hole, *_) = cards[:length], (*cards[length:], None)
            facts = play.facts_of(rules, own)
            held = (row, row) == values and facts.pair
            if held if kind == "pairs" else (facts.total, facts.soft) == (row, kind == "soft"):
                yield Position(rules, own, facts, up, hole=hole)


def _values(length: int, rng: Random) -> list[tuple[int, ...]]:
    every = list(combinations_with_replacement(range(1, 11), length))
    return rng.sample(every, len(every))


def _cards(rules: Rules, values: Iterable[int], rng: Random) -> tuple[Card, ...]:
    """Different cards of these values. Tens are of one rank, so that two are a pair anywhere."""
    ten = rng.choice([card[0] for card in rules.pack if VALUE[card] == 10])
    pack = [card for card in rules.pack if VALUE[card] < 10 or card[0] == ten]
    cards: list[Card] = []
    for value in values:
        alike = [card for card in pack if VALUE[card] == value]
        cards.append(rng.choice([card for card in alike if card not in cards] or alike))
    return tuple(cards)
