"""Bonuses for a hand's very cards, such as a suited 6-7-8, where suits come into its value."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.coach.cells import like
from game.coach.draws import NOWHERE, Floats, Stock
from game.coach.finishes import outcomes, returned
from game.coach.tree import Tree
from game.engine import play
from game.engine.cards import RANKS, SUITS, VALUE, Card
from game.engine.play import Facts
from game.engine.rules import Rules

type Holdings = Sequence[tuple[tuple[Card, ...], float]]
"""The cards that a hand may hold, alike but for their suits, and the chance of each."""


def in_reach(rules: Rules, values: Sequence[int]) -> list[tuple[int, ...]]:
    """For each bonus hand that these values are part of, the values that it still needs."""
    held = Counter(values)
    hands = (Counter(each) for each in dict.fromkeys(b.values for b in rules.card_bonuses))
    return [tuple((hand - held).elements()) for hand in hands if held <= hand]


def by_suit(stock: Stock) -> Stock:
    """The stock with one rank standing for all that have its value."""
    merged: dict[Card, float] = defaultdict(float)
    for card, copies in stock.items():
        merged[like(card)] += max(copies, 0)
    return merged


def suitings(
    values: Sequence[int], suits: Stock, drawn: tuple[Card, ...] = ()
) -> Iterator[tuple[tuple[Card, ...], float]]:
    """Each way to draw these values from `suits`, once `drawn` has gone, and its chance."""
    if not values:
        yield (), 1.0
        return
    cards = [RANKS[values[0] - 1] + suit for suit in SUITS]
    left = [max(suits.get(card, 0) - drawn.count(card), 0) for card in cards]
    for card, copies in zip(cards, left, strict=True):
        # With none of the value left, no suit is the likelier.
        if share := copies / sum(left) if any(left) else 1 / len(cards):
            for rest, chance in suitings(values[1:], suits, (*drawn, card)):
                yield (card, *rest), share * chance


@lru_cache(maxsize=512)
def _returns(rules: Rules, hand: Facts, cards: tuple[Card, ...]) -> tuple[float, ...]:
    ends = outcomes(rules, hand)
    paid = {end: play.card_outcome(rules, end, cards) for end in set(ends)}
    return tuple(returned(rules, paid[end], 0, hand.free) for end in ends)


def mean_returns(
    hands: Tree, state: int, holdings: Holdings, needed: Sequence[int], suits: Stock
) -> Floats:
    """[finish]: what a state returns, if it is a holding and these further values. The holding
    is still among `suits`."""
    hand = hands.kinds[hands.kind_of[state]]
    chances: dict[tuple[float, ...], float] = {}
    for held, share in holdings:
        for drawn, chance in suitings(needed, suits, tuple(map(like, held))):
            returns = _returns(hands.rules, hand, tuple(sorted(held + drawn)))
            chances[returns] = chances.get(returns, 0) + share * chance
    found: Floats = np.array(list(chances.values())) @ np.array(list(chances))
    return found


def with_bonuses(hands: Tree, holdings: Holdings, stock: Stock) -> Tree:
    """The tree of a hand with its bonuses paid, on average over the suits that may come. The
    hand's own cards are still in the `stock`."""
    values = [VALUE[card] for card in holdings[0][0]]
    if hands.kinds[0].doubles or not (reach := in_reach(hands.rules, values)):
        return hands
    suits = by_suit(stock)
    paid = {
        state: mean_returns(hands, state, holdings, needed, suits)
        for needed in reach
        if (state := hands.after(needed)) != NOWHERE
    }
    return replace(hands, returns=hands.returns.changed(paid))
