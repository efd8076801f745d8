"""What each card's leaving does to the odds, and how closely a count follows that."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.coach.counting.systems import Count, System
from game.coach.draws import Floats
from game.coach.edges import table_edge
from game.coach.solution import from_parts, full_shoe, stock_of
from game.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Correlations:
    betting: float
    insurance: float


@lru_cache(maxsize=32)
def effects_of_removal(rules: Rules) -> Floats:
    """What the player gains when one card leaves a full shoe, from the ace to the ten."""
    stocks = (stock_of(rules, shoe) for shoe in full_shoe(rules) - np.eye(10))
    edges = [sum(from_parts(lambda part: part.edge, rules, stock)) for stock in stocks]
    return np.array(edges) - table_edge(rules)


def correlations(rules: Rules, system: System) -> Correlations:
    def with_tags(effects: Floats) -> float:
        moments = np.cov(system.tags, effects, aweights=full_shoe(rules))
        return float(moments[0, 1] / np.sqrt(moments[0, 0] * moments[1, 1]))

    # Insurance gains alike from any card that leaves but a ten.
    return Correlations(with_tags(effects_of_removal(rules)), with_tags(-np.eye(10)[-1]))


class Tilt:
    """The likeliest shoe for a count. An *excess* is how far the running count is above what is
    usual so deep in the shoe, for each pack still unseen: for a balanced count, the true count."""

    def __init__(self, rules: Rules, system: System) -> None:
        self.count = Count.at(rules, system)
        self.full = full_shoe(rules)
        self.usual_tag = float(np.average(system.tags, weights=self.full))
        self.tags: Floats = np.array(system.tags) - self.usual_tag
        self.deviation = float(np.sqrt(np.average(self.tags**2, weights=self.full)))

    def shoe(self, excess: float) -> Floats:
        """A whole shoe's worth of cards, changed by the least that gives this excess."""
        return self.full * (1 - excess * self.tags / (len(self.count.pack) * self.deviation**2))
