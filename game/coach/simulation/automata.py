"""A hand and the dealer as automata that take a card a step, explored from the engine's rules.

What a hand does next is a step. One of 0 or more draws a card: add the card's kind to it to look
up what follows. A negative one ends the hand, and `~step` is the number of that ending.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple, Protocol

import numpy as np

from game.coach.simulation.kinds import Flags, Ints, card_kinds
from game.engine import play
from game.engine.cards import VALUE, Card, best_total
from game.engine.money import DOLLAR, Cents
from game.engine.play import HAND_MOVES, Facts
from game.engine.rules import Move, Outcome, Rules

SPLITS = 2
"""The first two endings are no results: the hand is split, for money (0) or for free (1)."""

_STAND = HAND_MOVES.index(Move.STAND)
_MEETS_NATURAL = len(HAND_MOVES)


class Held(NamedTuple):
    facts: Facts
    cards: tuple[Card, ...]  # only while they could matter: the first, or a bonus in reach
    note: int  # whatever else the strategy remembers


class Ending(NamedTuple):
    facts: Facts
    cards: tuple[Card, ...]
    outcome: Outcome | None  # None for a hand that stands


class Finish(NamedTuple):
    """How the dealer ended."""

    total: int
    cards: int
    natural_under: int | None = None  # the up card's value, or 0, if it is a natural


class Strategy(Protocol):
    @property
    def insure_at(self) -> int | None:
        """The count from which it insures."""

    @property
    def thresholds(self) -> tuple[int, ...]:
        """The counts, rising, at which some move changes. They cut the counts into bands."""

    def first_note(self, value: int, split: bool, free: bool) -> int:
        """What it remembers of a hand's first card."""

    def next_note(self, note: int, move: Move, value: int) -> int: ...

    def moves(self, hand: Held, offers: tuple[tuple[Move, ...], ...]) -> Ints:
        """[column, band]: places in `HAND_MOVES`, given the legal moves in each column."""


class Numbering[T](dict[T, int]):
    """Numbers things in the order that they are first looked up."""

    def __init__(self) -> None:
        self.order: list[T] = []

    def __missing__(self, key: T) -> int:
        self[key] = len(self.order)
        self.order.append(key)
        return self[key]


@dataclass(frozen=True, slots=True)
class HandAutomaton:
    """A hand is an offset into `steps`, to which its column's offset and its band are added."""

    dealt: Ints  # [hands at the seat - 1, free, first kind, second kind]: a hand
    steps: Ints  # [hand, column, band], flat. The last column is a natural found by the peek
    after: Ints  # [step + kind]: a hand
    bands: int


@dataclass(frozen=True, slots=True)
class DealerAutomaton:
    """The dealer has no choices, so a step looks two cards ahead. Two cards' kinds are one
    number, the first times the number of kinds plus the second."""

    dealt: Ints  # [two cards]: a step
    after: Ints  # [step + two cards]: a step
    takes_both: Flags  # [drawing hand, first kind]
    finishes: tuple[Finish, ...]  # the first is no natural


def columns(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """The values that the dealer may show, each set rising."""
    return tuple(combinations_with_replacement(range(1, 11), rules.dealer_shows))


def _add(total: int, soft: bool, card: Card) -> tuple[int, bool]:
    value = VALUE[card]
    return best_total(total - 10 * soft + value, soft or value == 1)


def dealer_automaton(rules: Rules) -> DealerAutomaton:
    kinds, longest = card_kinds(rules).cards, play.longest_told_apart(rules)
    drawing, finishes = Numbering[tuple[int, bool, int]](), Numbering[Finish]()
    finishes[Finish(21, longest)]

    def step(total: int, soft: bool, cards: int) -> int:
        if play.dealer_draws(rules, total, soft, cards):
            return drawing[total, soft, min(cards, longest)]
        return ~finishes[Finish(total, min(cards, longest))]

    def dealt(first: Card, second: Card) -> int:
        total, soft = _add(*_add(0, False, first), second)
        if play.is_natural(rules, Facts(total, soft, 2)):
            return ~finishes[Finish(total, 2, VALUE[first] if rules.dealer_shows else 0)]
        return step(total, soft, 2)

    def as_offsets(steps: Ints) -> Ints:
        return np.where(steps < 0, steps, steps * len(kinds) ** 2).ravel()

    first_steps = np.array([dealt(*two) for two in product(kinds, kinds)])
    after_one = np.array(
        [  # `drawing` grows as it is read
            [step(*_add(total, soft, card), cards + 1) for card in kinds]
            for total, soft, cards in drawing.order
        ]
    )
    more = after_one >= 0
    after_two = np.where(more[..., None], after_one[after_one * more], after_one[..., None])
    return DealerAutomaton(as_offsets(first_steps), as_offsets(after_two), more, tuple(finishes))


class HandExplorer:
    """Builds automata for one table. They share their numbering of the endings."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._kinds = card_kinds(rules).cards
        self._longest = play.longest_told_apart(rules)
        self._bonuses = [Counter(bonus.values) for bonus in rules.card_bonuses]
        self._ups = [shown[0] if shown else 0 for shown in columns(rules)]
        self._endings = Numbering[Ending]()

    def explore(self, strategy: Strategy) -> HandAutomaton:
        """Every hand that this strategy can come to."""
        rules, kinds = self._rules, self._kinds
        hands, after = Numbering[Held](), list[int]()
        # A strategy that remembers much comes to the same facts again and again.
        with_card, legal = lru_cache(1024)(self._draw), cache(self._legal)

        def draws(hand: Held, move: Move) -> Iterator[int]:
            for card in kinds:
                facts, cards = with_card(hand.facts, hand.cards, move, card)
                note = strategy.next_note(hand.note, move, VALUE[card]) if legal(facts)[0] else 0
                yield hands[Held(facts, cards, note)]

        def step(hand: Held, move: Move) -> int:
            if move in (Move.HIT, Move.DOUBLE):
                after.extend(draws(hand, move))
                return len(after) - len(kinds)
            if move is Move.SPLIT:
                return ~int(play.is_free(rules, hand.facts, move))
            gave_up = move is Move.SURRENDER
            return self._end(hand, Outcome.SURRENDER if gave_up else play.decided(rules, hand[0]))

        dealt = [
            list(draws(self._first(strategy, card, count, free), Move.HIT))
            for count in range(1, rules.max_hands + 1)
            for free in (False, count > 1 and bool(rules.free_splits))
            for card in kinds
        ]
        bands = len(strategy.thresholds) + 1
        stands = np.full((len(self._ups), bands), _STAND)
        chosen, steps = [], []
        for hand in hands.order:  # which grows as it is read
            offers = legal(hand.facts)
            moves = strategy.moves(hand, offers) if offers[0] else stands
            used = set(moves.ravel().tolist())
            chosen.append(moves)
            steps.append([step(hand, m) if at in used else -1 for at, m in enumerate(HAND_MOVES)])
            steps[-1].append(self._meet_natural(hand))
        picks = np.pad(chosen, ((0, 0), (0, 1), (0, 0)), constant_values=_MEETS_NATURAL)
        table = np.take_along_axis(np.array(steps), picks.reshape(len(steps), -1), axis=1)
        stride = table.shape[1]
        shape = rules.max_hands, 2, len(kinds), len(kinds)
        return HandAutomaton(
            np.reshape(dealt, shape) * stride, table.ravel(), np.array(after) * stride, bands
        )

    @property
    def endings(self) -> list[Ending]:
        """Those found so far, from number `SPLITS` on."""
        return self._endings.order

    def _first(self, strategy: Strategy, card: Card, hands: int, free: bool) -> Held:
        aces = hands > 1 and VALUE[card] == 1
        facts = Facts(*_add(0, False, card), 1, hands=hands, split_aces=aces, free=int(free))
        return Held(facts, (card,), strategy.first_note(VALUE[card], hands > 1, free))

    def _legal(self, facts: Facts) -> tuple[tuple[Move, ...], ...]:
        by_up = {up: play.legal_moves(self._rules, facts, up) for up in set(self._ups)}
        return tuple(by_up[up] for up in self._ups)

    def _draw(
        self, facts: Facts, cards: tuple[Card, ...], move: Move, card: Card
    ) -> tuple[Facts, tuple[Card, ...]]:
        """The hand with one more card."""
        rules, doubling = self._rules, move is Move.DOUBLE
        pair = facts.cards == 1 and play.is_pair(rules, cards[0], card)
        drawn = Facts(
            *_add(facts.total, facts.soft, card),
            min(facts.cards + 1, self._longest),
            pair,
            facts.hands if pair else min(facts.hands, 2),
            facts.split_aces,
            facts.doubles + doubling,
            facts.free + (doubling and play.is_free(rules, facts, move)),
        )
        kept = tuple(sorted((*cards, card))) if cards else ()
        values = Counter(VALUE[each] for each in kept) if self._bonuses else Counter[int]()
        if not any(values <= bonus for bonus in self._bonuses):
            kept = ()
        return drawn, kept

    def _end(self, hand: Held, outcome: Outcome | None) -> int:
        return ~(SPLITS + self._endings[Ending(hand.facts, hand.cards, outcome)])

    def _meet_natural(self, hand: Held) -> int:
        """The peek comes before any move, so longer hands never read this step."""
        if hand.facts.cards > 2:
            return -1
        return self._end(hand, play.against_natural(self._rules, hand.facts))


def gain(rules: Rules, ending: Ending, dealer: Finish) -> Cents:
    """What a hand wins on a first bet of a dollar."""
    facts, outcome = ending.facts, ending.outcome
    if (up := dealer.natural_under) is not None:
        if outcome is None or play.waits_for_dealer(rules, outcome, up):
            outcome = play.against_natural(rules, facts)
    elif outcome is None:
        outcome = play.showdown(rules, facts.total, facts.cards, dealer.total, dealer.cards)
    outcome = play.card_outcome(rules, outcome, ending.cards, facts.doubles)
    return play.winnings(rules, outcome, DOLLAR * (1 + facts.doubles), DOLLAR * facts.free)
