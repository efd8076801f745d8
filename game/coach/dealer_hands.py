"""Every set of cards that a dealer can draw from a given start, for shoes that may run out."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.coach.draws import NOWHERE, PIPS, Floats, Ints, chances_after, distinct
from game.coach.finishes import BUST, finish_of, finishes
from game.engine.cards import best_total
from game.engine.rules import Rules

type Start = tuple[int, bool, int]
"""A dealer's total with aces as 1, whether there is an ace, and the number of cards."""


@dataclass(frozen=True, slots=True)
class DealerHands:
    drawn: Ints  # [set, value]
    orders: Floats  # in how many orders the dealer draws it
    finish: Ints  # or NOWHERE while the dealer draws on
    starts: list[Start]
    start_of: Ints  # [set]: the hand that it makes


@lru_cache(maxsize=256)
def dealer_hands(rules: Rules, start: Start) -> DealerHands:
    hard, ace, cards = start
    drawn: Ints = np.zeros((1, 10), np.int64)
    orders = np.ones(1)
    starts: list[Start] = []
    levels = []
    while len(drawn):
        codes = 2 * (hard + drawn @ PIPS) + (ace | (drawn[:, 0] > 0))
        codes, kind = np.unique(codes, return_inverse=True)
        made = [(code // 2, bool(code % 2), cards) for code in codes.tolist()]
        ends = (finish_of(rules, *best_total(pips, aces), cards) for pips, aces, _ in made)
        finish = np.array([NOWHERE if end is None else end for end in ends])[kind]
        levels.append((drawn, orders, finish, len(starts) + kind))
        starts += made
        going = finish == NOWHERE
        longer = (drawn[going, None] + np.eye(10, dtype=np.int64)).reshape(-1, 10)
        drawn, each = distinct(longer)
        orders = np.bincount(each, np.repeat(orders[going], 10)).astype(float)
        cards += 1
    drawn, orders, finish, start_of = map(np.concatenate, zip(*levels, strict=True))
    return DealerHands(drawn, orders, finish, starts, start_of)


def finish_chances(rules: Rules, start: Start, shoe: Floats, gone: Ints) -> Floats:
    """[gone, finish]: from a shoe that is sure to last, once each set in `gone` has left it."""
    hands, ends = dealer_hands(rules, start), np.arange(len(finishes(rules)))
    stops = (hands.finish != NOWHERE) & (hands.finish != ends[BUST])
    stops &= (hands.drawn <= shoe).all(axis=1)
    weights = hands.orders[stops, None] * (hands.finish[stops, None] == ends)
    chances: Floats = chances_after(shoe, gone, hands.drawn[stops]) @ weights
    chances[:, BUST] = 1 - chances.sum(axis=1)
    return chances
