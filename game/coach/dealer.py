"""The chance of each way that the dealer can finish, for many shoes at once.

Every chance is joint with the cards that show, which are therefore still in the shoe. After a
peek a natural has no chance at all. One division at the very end conditions on both.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.coach.draws import NOWHERE, Floats, Ints, draws, falling, keys, kinds_of, reciprocal
from game.coach.finishes import BUST, NATURAL, Shown, finish_of, finishes
from game.engine.rules import Rules

# A block of this many hands by this many shoes stays in the processor's cache, and is too
# small for the matrix library to start threads.
_BLOCK_HANDS = 128
_BLOCK_SHOES = 192
_MOST_REMOVED = 32
_ROOM = 2.5
"""Times the rows of a whole tree, which is enough for any split. Only those in use take memory."""

# How a hand's product is put together from shared parts. 0 to 9 are the values, 10 the size.
type _Plan = int | tuple[_Plan, _Plan]
_PLAN: _Plan = (((10, 0), 1), ((2, 3), ((4, 5), ((6, 7), (8, 9)))))


@dataclass(frozen=True, slots=True)
class _Product:
    """Rows that are each a row of `left` times a row of `right`. A number is a plain factor."""

    left: _Product | int
    left_rows: Ints
    right: _Product | int
    right_rows: Ints


def _factorise(plan: _Plan, hands: Ints) -> tuple[_Product | int, Ints]:
    """The distinct partial products of these hands, and which of them is each hand's."""
    if isinstance(plan, int):
        return plan, hands[:, plan]
    (left, left_rows), (right, right_rows) = (_factorise(part, hands) for part in plan)
    width = right_rows.max(initial=0) + 1
    distinct, rows = np.unique(left_rows * width + right_rows, return_inverse=True)
    return _Product(left, distinct // width, right, distinct % width), rows


def _multiply(product: _Product | int, factors: list[Floats]) -> Floats:
    if isinstance(product, int):
        return factors[product]
    rows = _multiply(product.left, factors).take(product.left_rows, axis=0)
    rows *= _multiply(product.right, factors).take(product.right_rows, axis=0)
    return rows


@dataclass(frozen=True, slots=True)
class _Hands:
    """The sets of cards on which the dealer stops, but for naturals and plain busts."""

    product: _Product
    longest: int
    blocks: list[tuple[int, Ints, Ints, Floats]]  # finish, left rows, right rows, [up, hand] orders


class _Drawing(NamedTuple):
    """All that the rules say of how the dealer draws. Most house rules leave it alone."""

    most_pips: int
    ends: int  # finishes, but for a natural and a plain bust
    finish: bytes  # of each set of `draws`, or NOWHERE, as int8


@lru_cache(maxsize=16)
def _drawing(rules: Rules) -> _Drawing:
    ends = finishes(rules)[:BUST]
    sets = draws(21, most_pips := max(total for total, _ in ends))
    kinds, kind_of = kinds_of(sets.pips, sets.counts[:, 0] > 0, sets.cards)
    found = (finish_of(rules, *kind) for kind in kinds)
    finish = np.array([NOWHERE if end is None else end for end in found], np.int8)
    return _Drawing(most_pips, len(ends), finish[kind_of].tobytes())


@lru_cache(maxsize=24)
def _standing_hands(way: _Drawing, ups: tuple[Shown, ...]) -> _Hands:
    sets, finish = draws(21, way.most_pips), np.frombuffer(way.finish, np.int8)
    orders = np.zeros((len(finish), len(ups)))
    for column, shown in enumerate(ups):
        node = 0
        for value in shown:
            node = sets.children[value - 1, node]
        orders[node, column] = max(len(set(shown)), 1)
    drawing = np.zeros((len(finish) + 1, len(ups)))
    for low, high in pairwise(sets.starts):
        orders[low:high] += drawing[sets.parents[:, low:high]].sum(axis=0)
        drawing[low:high] = orders[low:high] * (finish[low:high, None] == NOWHERE)

    stands = orders.any(axis=1) & (finish != NOWHERE) & (finish < way.ends)
    hands = np.column_stack((sets.counts, sets.cards))[stands]
    product, rows = _factorise(_PLAN, hands)
    assert isinstance(product, _Product)
    left, right, orders = product.left_rows[rows], product.right_rows[rows], orders[stands]
    # With hands in order of their highest card, most blocks can skip the high up cards.
    by_highest = np.argsort(keys(hands[:, :10]))
    blocks = []
    for end in range(way.ends):
        members = by_highest[finish[stands][by_highest] == end]
        for start in range(0, len(members), _BLOCK_HANDS):
            block = members[start : start + _BLOCK_HANDS]
            columns = np.flatnonzero(orders[block].any(axis=0))[-1] + 1
            blocks.append((end, left[block], right[block], orders[block, :columns].T.copy()))
    return _Hands(product, int(hands.max(initial=0)), blocks)


def up_chances(shoes: Floats, ups: tuple[Shown, ...]) -> tuple[Floats, Floats]:
    """[shoe, up]: the chance that the dealer shows these cards, and of that with a natural."""
    size = shoes.sum(axis=1, keepdims=True)
    two_cards = np.maximum(size * (size - 1), 1)
    cards = np.array(ups, np.int64) - 1
    match cards.shape[1]:
        case 0:
            shown, orders = np.ones_like(size), [2]
        case 1:
            shown = shoes[:, cards[:, 0]] / np.maximum(size, 1)
            orders = [up in ((1,), (10,)) for up in ups]
        case _:
            alike = cards[:, 0] == cards[:, 1]
            second = np.maximum(shoes[:, cards[:, 1]] - alike, 0)
            shown = shoes[:, cards[:, 0]] * second * (2 - alike) / two_cards
            orders = [2 * (up == (1, 10)) for up in ups]
    return shown, shoes[:, :1] * shoes[:, 9:] / two_cards * orders


class Dealer:
    """The dealer's chances from one shoe, less any cards. It remembers what it has worked out."""

    def __init__(self, rules: Rules, shoe: Floats, ups: tuple[Shown, ...]) -> None:
        self.rules, self.shoe, self.ups = rules, shoe, ups
        self._hands = _standing_hands(_drawing(rules), ups)
        left = np.append(shoe, shoe.sum())[:, None] - np.arange(_MOST_REMOVED)
        ways = falling(left.ravel(), self._hands.longest).reshape(-1, *left.shape).swapaxes(0, 1)
        self._ways = [*ways[:10], reciprocal(ways[10])]  # each [cards drawn, cards removed]
        # Row 0 stays zero, for any set that the shoe doesn't hold.
        self._known = np.zeros((1, len(finishes(rules)), len(ups)))
        self._keys: Ints = np.array([NOWHERE])  # rising
        self._rows: Ints = np.array([0])

    def chances(self, removed: Ints) -> Floats:
        """[set, finish, up] with each of these sets taken out of the shoe."""
        return self.at(self.rows(removed))

    def at(self, rows: Ints) -> Floats:
        return self._known.take(rows, axis=0)

    def rows(self, removed: Ints) -> Ints:
        """Works out the chances for these sets, and says where `at` finds them."""
        wanted = keys(removed)
        at = np.searchsorted(self._keys, wanted, "right") - 1
        rows = np.where(self._keys[at] == wanted, self._rows[at], 0)
        new = np.flatnonzero(rows == 0)
        if len(new) and len(new := new[(removed[new] < self.shoe + 1).all(axis=1)]):
            names, first, each = np.unique(wanted[new], return_index=True, return_inverse=True)
            rows[new] = self._learn(names, removed[new[first]])[each]
        return rows

    @contextmanager
    def briefly(self) -> Iterator[None]:
        """What is worked out meanwhile is forgotten, and its rows are used again."""
        before = self._keys, self._rows
        yield
        self._keys, self._rows = before

    def _learn(self, names: Ints, removed: Ints) -> Ints:
        rows = len(self._rows) + np.arange(len(removed))
        if rows[-1] >= len(self._known):
            known, size = self._known, int(_ROOM * rows[-1])
            self._known = np.empty((size, *known.shape[1:]))
            self._known[: rows[0]] = known[: rows[0]]
        self._work_out(removed, into=self._known[rows[0] : rows[-1] + 1])
        names = np.concatenate((self._keys, names))
        order = np.argsort(names, kind="stable")
        self._keys, self._rows = names[order], np.concatenate((self._rows, rows))[order]
        return rows

    def _work_out(self, removed: Ints, into: Floats) -> None:
        shown, natural = up_chances(np.maximum(self.shoe - removed, 0), self.ups)
        into[:, NATURAL] = 0 if self.rules.hole_card else natural
        shown -= natural
        for start in range(0, len(removed), _BLOCK_SHOES):
            block = slice(start, start + _BLOCK_SHOES)
            standing = self._standing(removed[block])
            into[block, :BUST] = standing.transpose(2, 0, 1)
            into[block, BUST] = shown[block] - standing.sum(axis=0).T

    def _standing(self, removed: Ints) -> Floats:
        """[finish, up, set], but for a plain bust and a natural."""
        gone = (*removed.T, removed.sum(axis=1))
        factors = [ways.take(counts, axis=1) for ways, counts in zip(self._ways, gone, strict=True)]
        product = self._hands.product
        left, right = _multiply(product.left, factors), _multiply(product.right, factors)
        chances = np.zeros((self._known.shape[1] + BUST, len(self.ups), len(removed)))
        for end, left_rows, right_rows, orders in self._hands.blocks:
            hands = left.take(left_rows, axis=0)
            hands *= right.take(right_rows, axis=0)
            chances[end, : len(orders)] += orders @ hands
        return chances
