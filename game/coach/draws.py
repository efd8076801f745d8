"""Every set of cards that a hand can draw without passing 21, whatever the order.

A shoe or a set of cards is ten counts, for the values ace to ten. A shoe's may be fractions.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import VALUE, Card, best_total

type Ints = NDArray[np.signedinteger]
type Floats = NDArray[np.float64]
type Flags = NDArray[np.bool_]
type Stock = Mapping[Card, float]
"""How many there are of each card, for where suits or ranks matter."""

VALUES = range(1, 11)
PIPS = np.array(VALUES)
NOWHERE = -1
"""A link to no set. Arrays that are read through links end with a spare row of zeros."""

SMALL = np.int16
"""For the arrays that are kept between solves. Widen them before multiplying."""

_KEY_DIGITS = 32 ** np.arange(10)


@dataclass(frozen=True, slots=True)
class Draws:
    """Sets in order of their pips, so those within any budget are the first so many."""

    counts: Ints  # [set, value]
    pips: Ints
    cards: Ints
    starts: list[int]  # where each number of pips begins
    children: Ints  # [value, set]: the set with one more card
    parents: Ints  # [any, set]: the sets with one card fewer


@cache
def draws(most_cards: int, most_pips: int) -> Draws:
    counts = np.zeros((1, 10), SMALL)
    for value in reversed(VALUES):
        room = np.minimum((most_pips - counts @ PIPS) // value, most_cards - counts.sum(axis=1))
        rows, copies = np.nonzero(np.arange(most_pips + 1) <= room[:, None])
        counts = counts[rows]
        counts[:, value - 1] = copies
    counts = counts[np.argsort(counts @ PIPS, kind="stable")]
    pips, known = counts @ PIPS, keys(counts)
    order = np.argsort(known)

    def find(wanted: Ints) -> Ints:
        at = order[np.searchsorted(known[order], wanted) % len(known)]
        return np.where(known[at] == wanted, at, NOWHERE).astype(SMALL)

    parents = np.sort(find(known - _KEY_DIGITS[:, None]), axis=0)
    return Draws(
        counts,
        pips,
        counts.sum(axis=1),
        np.searchsorted(pips, np.arange(most_pips + 2)).tolist(),
        find(known + _KEY_DIGITS[:, None]),
        parents[(parents != NOWHERE).any(axis=1)],
    )


def keys(counts: Ints) -> Ints:
    """One number for each set."""
    found: Ints = counts @ _KEY_DIGITS
    return found


def distinct(counts: Ints) -> tuple[Ints, Ints]:
    """The distinct sets among these, and which of them each is."""
    _, first, each = np.unique(keys(counts), return_index=True, return_inverse=True)
    return counts[first], each


def subsets(shoe: Floats) -> tuple[Ints, Ints]:
    """Every set within a small shoe, and how much further on each value puts a set."""
    sizes = shoe.astype(int) + 1
    steps = np.cumprod([1, *sizes[:-1]])
    return np.arange(sizes.prod())[:, None] // steps % sizes, steps


def kinds_of(hard: Ints, has_ace: Flags, cards: Ints) -> tuple[list[tuple[int, bool, int]], Ints]:
    """The distinct (total, soft, cards) among some hands, and which of them each hand is.
    The rules then need asking only once for each."""
    codes, kind_of = np.unique((cards * 32 + hard) * 2 + has_ace, return_inverse=True)
    kinds = [(*best_total(c // 2 % 32, bool(c % 2)), c // 64) for c in codes.tolist()]
    return kinds, kind_of


def tally(values: Iterable[int]) -> Ints:
    return np.bincount(np.fromiter(values, np.int64), minlength=11)[1:]


def by_value(cards: Stock) -> Floats:
    counts = np.bincount([VALUE[card] for card in cards], list(cards.values()), 11)
    return counts[1:].clip(0).astype(np.float64)


def falling(counts: Floats, most: int) -> Floats:
    """[k, count]: the ways to draw k cards in order from each count, for k up to `most`."""
    factors = np.maximum(counts - np.arange(-1.0, most)[:, None], 0)
    factors[0] = 1
    return np.cumprod(factors, axis=0)


def reciprocal(ways: Floats) -> Floats:
    """1 / ways, or 0 for what can't be drawn."""
    return np.divide(1, ways, out=np.zeros_like(ways), where=ways > 0)


def sequence_chances(shoe: Floats, counts: Ints) -> Floats:
    """The chance that the next cards are each of these sets, in any one given order."""
    ways = falling(np.append(shoe, shoe.sum()), 26)
    by_value = np.ascontiguousarray(counts.T)
    chances: Floats = ways.take(by_value * 11 + np.arange(10)[:, None]).prod(axis=0)
    return chances * reciprocal(ways[:, 10])[by_value.sum(axis=0)]


def chances_after(shoe: Floats, gone: Ints, counts: Ints) -> Floats:
    """[gone, set]: `sequence_chances` once each of the sets in `gone` has left the shoe."""
    held = np.column_stack((counts, counts.sum(axis=1)))
    left = np.append(shoe, shoe.sum()) - np.column_stack((gone, gone.sum(axis=1)))
    # In logarithms the product is a sum, which is one matrix product for every pair at once.
    nth, value = np.nonzero(np.arange(held.max(initial=0))[:, None] < held.max(axis=0, initial=0))
    factors = left[:, value] - nth
    logs = np.log(factors, out=np.full(factors.shape, -1e3), where=factors > 0)
    logs[(value == 10) & (factors > 0)] *= -1
    sums = logs @ (held[:, value] > nth).T.astype(float)
    chances: Floats = np.exp(sums, out=np.zeros_like(sums), where=sums > -500)
    return chances
