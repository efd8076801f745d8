"""The edge that a chart player meets at a table with a cut card.

Were a fixed number of rounds dealt from each shoe, every one would be worth just what the first
is, which the solver knows exactly. So only the rounds by which the cut card departs from that
number need be measured: one or two a shoe, for a thirtieth of the variance at six decks.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from game.coach.chart_edge import chart_top_edge
from game.coach.counting.systems import Count
from game.coach.memory import TURN
from game.coach.simulation.dealing import Dealing
from game.coach.simulation.layout import Layout, lay_out
from game.coach.simulation.shoes import Shoes
from game.coach.simulation.strategies import ChartPlay
from game.engine.money import DOLLAR
from game.engine.rules import Rules
from game.engine.shoe import behind_cut_card, shuffles_every_round

ERROR = 0.00005
"""The standard error that is aimed at."""

_SHOES = 5_000
"""Side by side, in the window's own memory: 400 bytes each at six decks."""
_MOST_HANDS = 3 * 10**7
"""At all the seats. A full table stops here, with an error of about 0.0001 at six decks."""


_known: dict[Rules, float] = {}


def chart_edge(rules: Rules, cancelled: Callable[[], bool] = lambda: False) -> float | None:
    """The player's return at flat stakes with no insurance, the same on every run. None if it
    was cancelled, or where a natural brings the shuffle."""
    if shuffles_every_round(rules):
        return chart_top_edge(rules)
    if rules not in _known and behind_cut_card(rules) is not None:
        for edge, error, hands in estimates(rules):
            if cancelled():
                return None
            if error < ERROR or hands > _MOST_HANDS:
                _known[rules] = edge
                break
    return _known.get(rules)


def estimates(rules: Rules, seed: int = 0) -> Iterator[tuple[float, float, int]]:
    """Ever closer ones, each with its standard error and the hands dealt so far."""
    top, rng = chart_top_edge(rules), np.random.default_rng(seed)
    with TURN:
        layout = lay_out(rules, Count.at(rules), ChartPlay(rules))
        fixed = _fixed_rounds(layout, rng)
    sums = np.zeros(4)
    while True:
        with TURN:
            sums += _departures(layout, fixed, top, rng)
        gained, squares, rounds, hands = sums.tolist()
        yield top + gained / rounds, squares**0.5 / rounds, int(hands)


def _departures(
    layout: Layout, fixed: int, top: float, rng: np.random.Generator
) -> tuple[float, float, int, int]:
    """In a batch of shoes: what the cut card gains, its square, and the rounds and hands dealt."""
    cut, deeper = layout.due_at or 0, replace(layout, due_at=layout.shoe_size)
    rounds = hands = 0
    gained = squares = 0.0
    for turn, played in enumerate(Dealing(deeper, Shoes(layout, _SHOES, rng)).rounds()):
        real = played.shown < cut * layout.counting.span
        hands += len(real) * len(layout.seats)
        rounds += int(real.sum())
        # Add the real rounds after the fixed number, and take off those missing before it.
        beyond = played.net[real if turn >= fixed else ~real] * layout.payouts.unit / DOLLAR - top
        gained += float(beyond.sum()) * (1 if turn >= fixed else -1)
        squares += float(beyond @ beyond)
        if turn >= fixed and not len(beyond):
            break
    return gained, squares, rounds, hands


def _fixed_rounds(layout: Layout, rng: np.random.Generator) -> int:
    """The usual number in a shoe, or fewer if those might take more cards than it has."""
    cut, span = layout.due_at or 0, layout.counting.span
    whole_shoe = replace(layout, due_at=layout.shoe_size)
    shoes = Shoes(layout, _SHOES, rng)
    for turn, played in enumerate(Dealing(whole_shoe, shoes).rounds()):
        if len(played.lanes) < shoes.width:
            return turn - 1
        if (played.shown >= cut * span).mean() >= 0.5:
            return turn
    return turn
