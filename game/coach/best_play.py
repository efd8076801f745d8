"""The best way to play a tree.

Figures at a state are *returns*: the real money that comes back, less any further stakes, times
the chance of drawing those cards in one given order. A bust returns nothing, so the return of a
hit is simply the sum over the states that it leads to.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.coach.dealer import Dealer
from game.coach.draws import Floats, Ints, sequence_chances
from game.coach.finishes import NATURAL, Shown, up_value
from game.coach.tree import DOUBLE, EARLY_SURRENDER, HIT, MOVES, STAND, SURRENDER, Tree
from game.engine import play
from game.engine.rules import Outcome

type Policy = NDArray[np.int8]
"""[state, up]: an index into MOVES."""
FREE_CHOICE = -1
"""In a policy, whichever move is best."""
type Follow = Callable[[Tree, tuple[int, ...], tuple[Shown, ...]], Policy]
"""A player's policy for a tree, whose hand starts with cards of these values, against these ups."""

_BLOCK = 8_000
"""States times columns that are settled at once. It bounds the memory that a table takes."""


@dataclass(frozen=True, slots=True)
class Play:
    """A tree, played as well as it can be."""

    mass: Floats  # [state, up]: the chance of its cards and the dealer's, and of a fruitless peek
    options: Floats  # [move, state, up]: returns, or minus infinity where forbidden
    best: Floats  # [state, up]

    def policy(self) -> Policy:
        """The first of the best moves."""
        behind = self.options[STAND] < self.best
        policy: Policy = behind.astype(np.int8)
        for option in self.options[HIT:-1]:
            behind &= option < self.best
            policy += behind
        return policy


@dataclass(frozen=True, slots=True)
class Endings:
    """What is in store for states that draw no more. Each is [state, up], times its chance."""

    mass: Floats  # as in `Play`
    stood: Floats  # the return of standing
    given_up: Floats  # and of surrendering, where that is allowed at all


def settled(hands: Tree, states: Ints | slice, ends: Floats, ups: tuple[Shown, ...]) -> Endings:
    """From the chance of each of the dealer's finishes: [state, finish, up]."""
    mass = np.einsum("nfu->nu", ends)
    stood = np.einsum("nf,nfu->nu", hands.returns[states], ends)
    given_up = np.broadcast_to(0.0, mass.shape)
    if hands.allowed[SURRENDER:].any():
        waits = [play.waits_for_dealer(hands.rules, Outcome.SURRENDER, up_value(up)) for up in ups]
        given_up = hands.kept[states, None] * (mass - ends[:, NATURAL] * waits)
    return Endings(mass, stood, given_up)


def blocks(states: int, dealer: Dealer) -> list[slice]:
    """As many states at a time as may be settled at once."""
    step = _BLOCK // len(dealer.ups)
    return [slice(start, start + step) for start in range(0, states, step)]


def endings(hands: Tree, dealer: Dealer, held: Ints) -> Endings:
    """For a whole tree, once `held` has left the dealer's shoe."""
    chances = sequence_chances(dealer.shoe - held, hands.drawn)[:, None]
    rows = dealer.rows(hands.drawn + held)
    found = Endings(*(np.zeros((len(rows), len(dealer.ups))) for _ in range(3)))
    for states in blocks(len(rows), dealer):
        some = settled(hands, states, dealer.at(rows[states]), dealer.ups)
        np.multiply(some.mass, chances[states], out=found.mass[states])
        np.multiply(some.stood, chances[states], out=found.stood[states])
        if hands.allowed[SURRENDER:, states].any():
            np.multiply(some.given_up, chances[states], out=found.given_up[states])
    return found


def best_play(
    hands: Tree, ends: Endings, ups: tuple[Shown, ...], policy: Policy | None = None
) -> Play:
    """With a `policy`, its moves count as the best."""
    mass = ends.mass
    options = np.empty((len(MOVES), *mass.shape))
    options[STAND], options[HIT:] = ends.stood, -np.inf
    options[STAND, ~hands.allowed[STAND]] = -np.inf
    best = np.zeros((len(mass) + 1, len(ups)))
    best[:-1] = options[STAND]

    def offer(move: int, states: Ints | slice, returns: Floats) -> None:
        options[move, states] = returns
        if policy is None:
            best[states] = np.maximum(best[states], returns)
        else:
            moves = policy[states]
            taken = (moves == move) | ((moves == FREE_CHOICE) & (returns > best[states]))
            best[states] = np.where(taken, returns, best[states])

    if len(states := np.flatnonzero(hands.allowed[SURRENDER] | hands.allowed[EARLY_SURRENDER])):
        early = [play.surrenders_early(hands.rules, up_value(up)) for up in ups]
        late, early_too = hands.allowed[SURRENDER:, states, None]
        offer(SURRENDER, states, np.where(late | early_too & early, ends.given_up[states], -np.inf))
    for levels in reversed(hands.layers):
        layer = slice(levels[0][0], levels[-1][1])
        if len(states := layer.start + np.flatnonzero(hands.allowed[DOUBLE, layer])):
            returns = sum(best.take(then, axis=0) for then in hands.doubles[:, states])
            offer(DOUBLE, states, returns - hands.price[states, None] * mass[states])
        if hands.allowed[HIT, layer].any():
            barred = np.where(hands.allowed[HIT], 0, -np.inf)[:, None]
            for low, high, room in reversed(levels):
                returns = best.take(hands.hits[:room, low:high], axis=0).sum(axis=0)
                offer(HIT, slice(low, high), returns + barred[low:high])
    return Play(mass, options, best[:-1])


def routes(hands: Tree, policy: Policy, start: Floats) -> Floats:
    """[state, batch, up]: in how many orders a policy draws each state's cards, from `start`,
    which has the same shape."""
    ways, going = (np.zeros((len(start) + 1, *start.shape[1:])) for _ in range(2))
    ways[:-1] = start
    hits = (policy == HIT)[:, None]
    for levels in hands.layers:
        layer = slice(levels[0][0], levels[-1][1])
        if hits[layer].any():
            for low, high, _ in levels:
                ways[low:high] += going.take(hands.parents[:, low:high], axis=0).sum(axis=0)
                np.multiply(ways[low:high], hits[low:high], out=going[low:high])
        if len(states := layer.start + np.flatnonzero((policy[layer] == DOUBLE).any(axis=1))):
            doubled = ways[states] * (policy[states, None] == DOUBLE)
            for then in hands.doubles[:, states]:
                ways[then] += doubled
    return ways[:-1]
