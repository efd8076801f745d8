"""Solves take turns. Each holds megabytes while it runs, and several threads ask for them."""

from collections.abc import Callable
from functools import wraps
from threading import RLock

_TURN = RLock()


def in_turn[**P, T](work: Callable[P, T]) -> Callable[P, T]:
    """For whatever holds a `Solution`. Put any cache outside it, so that a hit never waits."""

    @wraps(work)
    def wait_and_work(*args: P.args, **kwargs: P.kwargs) -> T:
        with _TURN:
            return work(*args, **kwargs)

    return wait_and_work
