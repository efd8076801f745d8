"""A cache of pictures, bounded by their memory, since one picture can be 100 times another."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from weakref import WeakValueDictionary

from pygame import Surface


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.height + 500  # The constant covers the objects around it.


class PictureCache:
    """A decorator. The functions it wraps share its memory. The newest picture always stays, and
    one that is still on show is found whether or not it fits."""

    _growth = 1.0

    @classmethod
    def fit_to(cls, size: tuple[int, int]) -> None:
        """Budgets are for 1080p. A larger window has larger pictures, and needs as many."""
        cls._growth = max(1, size[0] * size[1] / (1920 * 1080))

    def __init__(self, megabytes: float) -> None:
        self._budget = megabytes * 1e6
        self._held = 0
        self._kept: OrderedDict[object, Surface] = OrderedDict()
        self._in_use: WeakValueDictionary[object, Surface] = WeakValueDictionary()

    def __call__[**P](self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(draw)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, tuple(kwargs.items()))
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
            if (picture := self._in_use.get(key)) is None:
                self._make_room(keeping=0)  # first, so that an old backdrop is gone before the new
                picture = self._in_use[key] = draw(*args, **kwargs)
            self._kept[key] = picture
            self._held += _weight(picture)
            self._make_room(keeping=1)
            return picture

        return fetch

    def _make_room(self, keeping: int) -> None:
        while self._held > self._budget * self._growth and len(self._kept) > keeping:
            self._held -= _weight(self._kept.popitem(last=False)[1])


# Several caches, so that a stream of cheap pictures can't push out the parts that are slow to draw.
slow_to_draw = PictureCache(megabytes=6.5)
quick_to_draw = PictureCache(megabytes=2.5)
plain_shapes = PictureCache(megabytes=1)  # large, and drawn in no time
whole_cards = PictureCache(megabytes=2)  # the backs of a deal, and a few faces
window_sized = PictureCache(megabytes=0)  # just the one on show
