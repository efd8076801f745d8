"""The value of a split, with resplits.

Every hand follows one strategy, the best for a hand that knows of both pair cards. Under a
fixed strategy the other hands' draws don't change a hand's value, except for the second cards
that decide the resplits. Those are allowed for by inclusion and exclusion.
"""

from dataclasses import dataclass
from functools import cache
from math import ceil

import numpy as np

from game.coach.best_play import Follow, Policy, best_play, blocks, endings, routes, settled
from game.coach.bonuses import Holdings, with_bonuses
from game.coach.dealer import Dealer
from game.coach.draws import Floats, Ints, Stock, chances_after, tally
from game.coach.tree import DOUBLE, STAND, SURRENDER, Tree, tree
from game.engine import play
from game.engine.cards import VALUE, best_total
from game.engine.play import Facts
from game.engine.rules import Move, Rules

SMOOTH_SHOE = 100
"""From this many cards, the dealer's chances change so evenly as pair cards leave that those
for a resplit are read off the parabola through three known ones, at a third of the cost."""


@dataclass(frozen=True, slots=True)
class Split:
    hands: dict[int, tuple[Tree, Policy]]  # from one pair card, by its free bets: 0 or 1
    values: Floats  # [resplits allowed, up]: gains, joint with the up card and a fruitless peek


def pair_facts(value: int, hands: int = 1, free: int = 0) -> Facts:
    return Facts(
        *best_total(2 * value, value == 1), 2, True, hands, hands > 1 and value == 1, 0, free
    )


def resplits_left(rules: Rules, value: int, hands: int) -> int:
    """How many more splits may follow one of this pair by a seat that now has `hands`."""
    return sum(
        Move.SPLIT in play.legal_moves(rules, pair_facts(value, held), 0)
        for held in range(hands + 1, rules.max_hands)
    )


def half(rules: Rules, pair: Facts, cards: Holdings, stock: Stock, free: int) -> Tree:
    """The tree of a hand that starts with one of the pair's `cards`."""
    value = VALUE[cards[0][0][0]]
    hand = Facts(*best_total(value, pair.soft), 1, False, 2, pair.soft, 0, free)
    return with_bonuses(tree(rules, hand), cards, stock)


def split(
    dealer: Dealer,
    pair: Facts,
    cards: Holdings,
    stock: Stock,
    matches: float,
    follow: Follow | None = None,
) -> Split:
    """Splits a pair that is still in the dealer's shoe and in the `stock`, where `matches` others
    would pair again. The first hand keeps the pair's stake, and each new hand has a new one."""
    rules, value = dealer.rules, VALUE[cards[0][0][0]]
    card, resplits = tally([value]), resplits_left(rules, value, pair.hands)
    new = int(play.is_free(rules, pair, Move.SPLIT))
    hands, values = {}, np.zeros((resplits + 1, len(dealer.ups)))
    for free in {pair.free, new}:
        one = half(rules, pair, cards, stock, free)
        policy = follow(one, (value,), dealer.ups) if follow else None
        best = best_play(one, endings(one, dealer, 2 * card), dealer.ups, policy)
        hands[free] = one, best.policy() if policy is None else policy
        counted = free == pair.free, free == new
        alone = sum(counted) * (best.best[0] - one.staked[0] * best.mass[0])
        del best  # megabytes, and the resplits need as much again
        if not resplits or matches <= 0:
            values += alone
            continue
        values[0] += alone
        shoe = dealer.shoe - 2 * card
        chance = 1.0  # that `extra` given cards all match
        most = min(2 * resplits, ceil(matches))
        worths = _Strategy(*hands[free], value).worths(dealer, card, most)
        terms = np.array([_terms(2, room, *counted) for room in range(1, resplits + 1)])
        for extra, (any_hand, same_value) in enumerate(worths):
            left = max(matches - extra, 0)
            paired = same_value * (left and left / (shoe[value - 1] - extra))
            values[1:] += chance * terms[:, extra] @ [any_hand - paired, paired]
            chance *= left / (shoe.sum() - extra)
    return Split(hands, values)


@cache
def _terms(waiting: int, room: int, first: bool, others: bool) -> Floats:
    """How many hands get a card that doesn't match, and how many a match that can't be split.

    Two polynomials, [power, kind of hand], in x = "another hand's second card matches".
    `waiting` hands have yet to get a second card, and there is `room` for so many resplits.
    The flags say whether the first of those hands is counted, and whether the others are.
    """
    terms = np.zeros((5, 2))
    if not (waiting and room):
        terms[0] = waiting and first + (waiting - 1) * others
        return terms
    missed = _terms(waiting - 1, room, others, others)
    matched = _terms(waiting + 1, room - 1, first, others)
    terms[0, 0] = first
    terms += missed
    terms[1:] += (matched - missed)[:-1]
    return terms


class _Strategy:
    """One way to play a split hand, ready to be valued in any shoe."""

    def __init__(self, hands: Tree, policy: Policy, value: int) -> None:
        roots = [0, hands.after((value,))]
        start = np.zeros((len(policy), len(roots), policy.shape[1]))
        start[roots, range(len(roots))] = 1
        ways = routes(hands, policy, start)
        self._hands = hands
        self._states = states = np.flatnonzero(ways.any(axis=(1, 2)))
        ways, moves = ways[states], policy[states, None]
        self._drawn = hands.drawn[states]
        doubles = hands.price[states, None, None] * (moves == DOUBLE)
        self._paid = ways * doubles + start[states] * hands.staked[0]
        self._stood = ways * (moves == STAND)
        self._given_up = ways * (moves == SURRENDER) if SURRENDER in moves else None

    def worths(self, dealer: Dealer, card: Ints, most: int) -> Floats:
        """[extra, 2, up]: the value of a hand, and the part of it that is due to a second card of
        the pair's value, with the pair out of the shoe and up to `most` more such cards."""
        gone = np.arange(2, most + 3)
        chances = chances_after(dealer.shoe, np.outer(gone, card), self._drawn)
        if dealer.shoe.sum() < SMOOTH_SHOE:
            each = zip(chances, gone, strict=True)
            worths = np.array([chance @ self._by_state(dealer, n * card) for chance, n in each])
        else:
            a, b, c = (chances @ self._by_state(dealer, n * card) for n in range(3))
            n = gone[:, None]
            worths = a + n * (b - a) + n * (n - 1) / 2 * (a - 2 * b + c)
        return worths.reshape(len(gone), 2, -1)

    def _by_state(self, dealer: Dealer, held: Ints) -> Floats:
        """[state, 2 * up]: what each state adds to the value, were its cards sure to come."""
        rows, worth = dealer.rows(self._drawn + held), np.empty_like(self._stood)
        for some in blocks(len(rows), dealer):
            ends = settled(self._hands, self._states[some], dealer.at(rows[some]), dealer.ups)
            np.multiply(self._stood[some], ends.stood[:, None], out=worth[some])
            worth[some] -= self._paid[some] * ends.mass[:, None]
            if self._given_up is not None:
                worth[some] += self._given_up[some] * ends.given_up[:, None]
        return worth.reshape(len(worth), -1)
