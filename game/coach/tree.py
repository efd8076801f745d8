"""All that one hand can become without splitting, and what the rules say of each.

A *state* is the set of cards drawn so far, with the stake that they have come to.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from game.coach.draws import NOWHERE, SMALL, VALUES, Flags, Floats, Ints, draws, kinds_of
from game.coach.finishes import outcomes, returned
from game.engine import play
from game.engine.cards import best_total
from game.engine.play import Facts
from game.engine.rules import Move, Outcome, Rules

MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER)
STAND, HIT, DOUBLE, SURRENDER, EARLY_SURRENDER = range(5)
"""Places in MOVES, and in `Tree.allowed`, which has one more."""


class Run(NamedTuple):
    """States that lie together, none of which leads to another."""

    low: int
    high: int
    room: int  # no higher value can be hit


@dataclass(frozen=True, slots=True)
class ByState:
    """Is indexed as an array by state would be. States that are alike share a row, which halves
    the memory of a tree."""

    rows: Floats
    row_of: Ints  # [state]

    def __getitem__(self, index: Any) -> Any:
        states, *rest = index if isinstance(index, tuple) else (index,)
        return self.rows[self.row_of[states], *rest]

    def only(self, states: Ints) -> ByState:
        return ByState(self.rows, self.row_of[states])

    def changed(self, rows: dict[int, Floats]) -> ByState:
        """A copy in which these states have rows of their own."""
        row_of = self.row_of.copy()
        row_of[list(rows)] = len(self.rows) + np.arange(len(rows))
        return ByState(np.vstack((self.rows, *rows.values())), row_of)


@dataclass(frozen=True, slots=True)
class Tree:
    """State 0 is the hand itself. A move leads only to later states."""

    rules: Rules
    drawn: Ints  # [state, value]
    layers: list[list[Run]]  # a double leads to a later layer, and a hit at least to a later run
    hits: Ints  # [value, state]: where a hit leads
    doubles: Ints  # [value, state]: where a double leads
    parents: Ints  # [any, state]: where a hit comes from
    kinds: list[Facts]
    kind_of: Ints  # [state]
    allowed: Flags  # [move, state]
    staked: ByState  # [state]: the real money on the hand
    price: ByState  # [state]: of a double
    kept: ByState  # [state]: by surrendering
    returns: ByState  # [state, finish]: by standing

    def after(self, values: tuple[int, ...]) -> int:
        """The state once these cards have been hit, or NOWHERE."""
        state = 0
        for value in values:
            state = NOWHERE if state == NOWHERE else int(self.hits[value - 1, state])
        return state

    def of_states(self, states: Ints, layers: list[list[Run]], links: Ints) -> Tree:
        """A tree whose states are each like one of these, with its own [hit or double, value,
        state] links. It has no `parents`."""
        return replace(
            self,
            drawn=self.drawn[states],
            layers=layers,
            hits=links[0],
            doubles=links[1],
            parents=links[0, :0],
            kind_of=self.kind_of[states],
            allowed=self.allowed[:, states],
            staked=self.staked.only(states),
            price=self.price.only(states),
            kept=self.kept.only(states),
            returns=self.returns.only(states),
        )


@lru_cache(maxsize=2048)
def _ruling(rules: Rules, hand: Facts) -> tuple[float, ...]:
    """A hand's entries in a tree's `allowed`, `staked`, `price`, `kept` and `returns`."""
    moves = (Move.HIT,) if hand.cards < 2 else play.legal_moves(rules, hand, 0) or (Move.STAND,)
    early = hand.cards > 1 and any(
        Move.SURRENDER in play.legal_moves(rules, hand, up) for up in rules.early_surrender[:1]
    )
    stake = hand.doubles, hand.free
    return (
        *(move in moves for move in MOVES),
        early,
        returned(rules, Outcome.PUSH, *stake),
        not play.is_free(rules, hand, Move.DOUBLE),
        returned(rules, Outcome.SURRENDER, *stake),
        *(returned(rules, outcome, *stake) for outcome in outcomes(rules, hand)),
    )


_STAKED, _PRICE, _KEPT, _RETURNS = range(5, 9)


def _most_draws(rules: Rules, hand: Facts) -> int:
    """A bound on the cards yet to come. It keeps a doubled hand's or a split ace's tree tiny."""

    def draws_on(facts: Facts) -> bool:
        return any(_ruling(rules, facts)[move] for move in (HIT, DOUBLE))

    if not draws_on(hand):
        return 0
    if hand.cards == 1:
        hard = hand.total - 10 * hand.soft
        totals = (best_total(hard + value, hand.soft or value == 1) for value in VALUES)
        if not any(draws_on(hand._replace(total=t, soft=s, cards=2)) for t, s in totals):
            return 1
    return rules.max_cards - hand.cards if rules.max_cards else 21


@lru_cache(maxsize=12)  # a solve needs eleven
def tree(rules: Rules, hand: Facts) -> Tree:
    """The tree of a hand of any number of cards, even none."""
    hard = hand.total - 10 * hand.soft
    sets = draws(_most_draws(rules, hand), 21)
    starts = sets.starts[: 23 - hard]
    size = starts[-1]
    children = np.where(sets.children[:, :size] < size, sets.children[:, :size], NOWHERE)
    has_ace = hand.soft | (sets.counts[:size, 0] > 0)
    cards = (hand.cards + sets.cards[:size]).clip(max=play.longest_told_apart(rules))
    shapes, shape_of = kinds_of(hard + sets.pips[:size], has_ace, cards)

    # For each stake, as doubles and free bets, the sets of cards that can come to it.
    reached = {(hand.doubles, hand.free): np.ones(size + 1, bool)}
    places: dict[tuple[int, int], Ints] = {}  # the state of each set, or NOWHERE
    layers: list[list[Run]] = []
    kinds: list[Facts] = []
    doubling, nodes, kind_of, rulings = [], [], [], []
    first = 0
    while waiting := reached.keys() - places.keys():
        doubles, free = stake = min(waiting)
        held = [Facts(*shape, False, hand.hands, hand.split_aces, *stake) for shape in shapes]
        ruled = np.array([_ruling(rules, kind) for kind in held])
        own = np.flatnonzero(reached[stake][:size])
        if goes_on := not layers or ruled[shape_of[own], HIT].any():
            own = np.arange(size)
        places[stake] = np.full(size + 1, NOWHERE, SMALL)
        places[stake][own] = first + np.arange(len(own))
        runs = enumerate(pairwise(starts if goes_on else (0, len(own))), hard)
        layers.append([Run(first + low, first + high, 21 - pips) for pips, (low, high) in runs])
        first += len(own)
        assert first <= np.iinfo(SMALL).max
        nodes.append(own)
        kind_of.append(len(kinds) + shape_of[own])
        kinds += held
        rulings.append(ruled)
        for price in (0, 1):
            may = (ruled[:, DOUBLE] > 0) & (ruled[:, _PRICE] == price)
            if len(doubled := own[may[shape_of[own]]]):
                then = doubles + 1, free + 1 - price
                reached.setdefault(then, np.zeros(size + 1, bool))[children[:, doubled]] = True
                doubling.append((places[stake][doubled], then, children[:, doubled]))

    def linked(links: Ints) -> Ints:
        # In the first layer, each state has the number of its set.
        _, *later = zip(places.values(), nodes, strict=True)
        return np.hstack([links[:, :size], *(place[links[:, own]] for place, own in later)])

    after_double = np.full((len(VALUES), first), NOWHERE, SMALL)
    for states, then, sets_then in doubling:
        after_double[:, states] = places[then][sets_then]
    kind = np.concatenate(kind_of, dtype=SMALL)
    table = np.concatenate(rulings)
    return Tree(
        rules,
        sets.counts.take(np.concatenate(nodes), axis=0),
        layers,
        linked(children),
        after_double,
        linked(sets.parents),
        kinds,
        kind,
        (table[:, :_STAKED].T > 0).take(kind, axis=1),
        ByState(table[:, _STAKED], kind),
        ByState(table[:, _PRICE], kind),
        ByState(table[:, _KEPT], kind),
        ByState(table[:, _RETURNS:].copy(), kind),
    )
