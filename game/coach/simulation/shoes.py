"""Many shuffled shoes side by side, each a column of one array."""

from math import isqrt

import numpy as np
from numpy.typing import NDArray

from game.coach.simulation.kinds import Bytes, Ints
from game.coach.simulation.layout import SPARE_PACKS, Layout

_REFILLED_AT_ONCE = 100  # shoes, each of which takes 24 bytes a card meanwhile


class Shoes:
    def __init__(self, layout: Layout, at_least: int, rng: np.random.Generator) -> None:
        """Shuffling each shoe would take longer than playing it. So a block of them is shuffled,
        and read many times over with its rows in a new random order. Any two shoes are still
        independent, which is all that a mean and its standard error ask."""
        self._layout, self._rng = layout, rng
        size = layout.shoe_size
        wide = isqrt(at_least)
        readings = -(-at_least // wide)
        block = self._shuffled(np.tile(layout.pack, layout.decks), wide)
        orders = self._shuffled(np.arange(size), readings)
        # The spare packs are all aces until a round needs them, and `refill` puts real ones there.
        self.cards: Bytes = np.zeros((size + SPARE_PACKS * len(layout.pack), readings * wide), "u1")
        block.take(orders, axis=0, out=self.cards[:size].reshape(size, readings, wide), mode="clip")

    @property
    def width(self) -> int:
        return len(self.cards[0])

    def refill(self, lanes: Ints, used: Ints) -> None:
        """For shoes that will run out in the round that begins after `used` cards. The rest of
        the cards move to the top, and are followed by the discards, shuffled, and new packs."""
        layout, size = self._layout, self._layout.shoe_size
        places = np.arange(size)[:, None]
        for start in range(0, len(lanes), _REFILLED_AT_ONCE):
            some, gone = (each[start : start + _REFILLED_AT_ONCE] for each in (lanes, used))
            keys = np.where(places < gone, size + self._rng.random((size, len(some))), places)
            self.cards[:size, some] = self.cards[keys.argsort(axis=0), some]
        packs = [self._shuffled(layout.pack, len(lanes)) for _ in range(SPARE_PACKS)]
        self.cards[size:, lanes] = np.vstack(packs)

    def _shuffled[T: np.generic](self, things: NDArray[T], copies: int) -> NDArray[T]:
        return np.ascontiguousarray(self._rng.permuted(np.tile(things, (copies, 1)), axis=1).T)
