"""Many deals of the last cards of a shoe, and then of the discards, evenly spread over all that
could come. A *card* here is its value less one, or `MATCH`."""

from collections import Counter
from copy import copy
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.coach.best_play import Policy
from game.coach.chart_edge import chart_policy
from game.coach.dealer_hands import dealer_hands
from game.coach.draws import NOWHERE, SMALL, VALUES, Ints, by_value
from game.coach.finishes import NATURAL, finishes
from game.coach.last_moves import set_steps
from game.coach.running_out import ShortShoe, hole_cards
from game.coach.tree import DOUBLE, HIT, Tree, tree
from game.engine import play
from game.engine.cards import VALUE, Card
from game.engine.position import Position

MATCH = 10
"""A card that would pair the player's first."""
_CARDS = np.arange(MATCH + 1, dtype=np.int8)[:, None]
_PRIMES = [n for n in range(2, 200) if all(n % d for d in range(2, n))]
_STRIDES = (np.sqrt(_PRIMES) % 1 * 2**32).astype(np.uint32)
"""The nth draw of deal i is at i times the nth of these, around a circle (a Kronecker sequence)."""


class Deals:
    """The cards that are left in each deal, and those of the dealer and the waiting hands."""

    def __init__(self, position: Position, shoe: ShortShoe, numbers: range) -> None:
        rules, card, count = position.rules, position.cards[0], len(numbers)

        def running_counts(cards: Counter[Card]) -> NDArray[np.int16]:
            others = {c: n for c, n in cards.items() if not play.is_pair(rules, card, c)}
            return np.append(by_value(others).cumsum(), cards.total()).astype(np.int16)[:, None]

        self.values = np.append(np.arange(10), VALUE[card] - 1)  # [card], less one
        self._pack = running_counts(Counter(rules.pack))
        self._discards = running_counts(Counter(position.discards or rules.pack))
        self._steps = set_steps(shoe)[self.values]
        self._dealer_links, self._finishes = _dealer_tables(shoe)
        self._natural = len(finishes(rules)) + NATURAL
        self._trees = [tree(rules, hand) for hand in shoe.waiting]
        self._charts = [chart_policy(hands, shown=shoe.shown)[:, 0] for hands in self._trees]

        self._first = numbers.start
        self._counts = running_counts(+position.unseen()).repeat(count, axis=1)
        self._draws = np.zeros(count, np.int8)
        self.left = np.full(count, shoe.left, np.int16)  # below zero after the shuffle
        self.gone = np.zeros(count, np.int64)  # the set that has come before it
        self._dealer: Ints = np.zeros(count, SMALL)
        self._waiting = np.zeros((len(self._trees), count), SMALL)

        every = np.arange(count)
        for _ in range(hole_cards(rules)):
            self._dealer = self._dealer_links[self._dealer, self.values[self._take(every)]]
        for hands, states in zip(self._trees, self._waiting, strict=True):
            for _ in range(0 if hands.kinds[0].cards else 2):  # it lies face down
                states[:] = hands.hits[self.values[self._take(every)], states]

    def only(self, deals: Ints) -> Self:
        """A copy of these deals, in which other cards will come."""
        part = copy(self)
        part._counts, part._waiting = self._counts.take(deals, axis=1), self._waiting[:, deals]
        part._draws, part._dealer = self._draws[deals], self._dealer[deals]
        part.left, part.gone = self.left[deals], self.gone[deals]
        return part

    def after_peek(self) -> Self:
        return self.only(np.flatnonzero(self._finishes[self._dealer] != self._natural))

    def draw(self, deals: Ints) -> Ints:
        left = self.left[deals]
        self._counts[:, deals[left == 0]] = self._discards
        self._counts[:, deals[self._counts[-1][deals] == 0]] = self._pack
        cards = self._take(deals)
        self.left[deals] = left - 1
        self.gone[deals] += self._steps[cards] * (left > 0)
        return cards

    def _take(self, deals: Ints) -> Ints:
        counts, nth = self._counts.take(deals, axis=1), self._draws[deals]
        turn = (deals.astype(np.uint32) + self._first + 1) * _STRIDES.take(nth, mode="wrap")
        place = (turn * 2.0**-32 * counts[-1]).astype(np.int16)
        cards: Ints = (counts[:-1] <= place).sum(axis=0, dtype=np.int8)
        counts -= cards <= _CARDS
        for row, fewer in zip(self._counts, counts, strict=True):
            row[deals] = fewer
        self._draws[deals] = nth + 1
        return cards.astype(np.int64)

    def move(
        self, hands: Tree, deals: Ints, states: Ints, moves: Ints | Policy
    ) -> tuple[Ints, Ints]:
        """The deals in which the move takes a card and doesn't bust, and their new states."""
        at = np.flatnonzero((moves == HIT) | (moves == DOUBLE))
        link = self.values[self.draw(deals[at])], states[at]
        then = np.where(moves[at] == HIT, hands.hits[link], hands.doubles[link])
        return deals[at[then != NOWHERE]], then[then != NOWHERE]

    def finish(self) -> Ints:
        """Plays the waiting hands by the chart, and then the dealer's, to these finishes."""
        deals: Ints
        states: Ints
        for hands, chart, start in zip(self._trees, self._charts, self._waiting, strict=True):
            deals, states = np.arange(len(start)), start
            # Which cards it takes after the shuffle makes no odds to the dealer.
            while (early := self.left[deals] > 0).any():
                deals, states = self.move(hands, deals[early], states[early], chart[states[early]])
        deals, dealer = np.arange(len(self._dealer)), self._dealer
        while len(deals := deals[self._finishes[dealer[deals]] == NOWHERE]):
            dealer[deals] = self._dealer_links[dealer[deals], self.values[self.draw(deals)]]
        return self._finishes[dealer]


def _dealer_tables(shoe: ShortShoe) -> tuple[Ints, Ints]:
    """[hand, value]: the dealer's hand with one more card. [hand]: its finish, or NOWHERE."""
    hands = dealer_hands(shoe.rules, (sum(shoe.shown), 1 in shoe.shown, len(shoe.shown)))
    place = {start: at for at, start in enumerate(hands.starts)}
    links = [
        [place.get((hard + value, ace or value == 1, cards + 1), NOWHERE) for value in VALUES]
        for hard, ace, cards in hands.starts
    ]
    ends = np.zeros(len(links), np.int64)
    ends[hands.start_of] = hands.finish
    return np.array(links, SMALL), ends
