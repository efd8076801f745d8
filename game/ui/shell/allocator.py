"""Has Python and glibc give freed memory back. Other C libraries are left to themselves."""

import ctypes
import gc
import sys
from functools import cache

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # from <malloc.h>
_LARGE = 4_000_000  # under a 1080p picture, and over the solver's arrays


def keep_heap_small() -> None:
    """Left alone, glibc keeps a heap for each thread, and after freeing one window-sized picture
    puts the next in a heap too, where it stays resident. That costs the game over 20 MB.
    Call this before any thread starts."""
    _call("mallopt", _ARENA_MAX, 1)
    _call("mallopt", _MMAP_THRESHOLD, _LARGE)
    _call("mallopt", _TRIM_THRESHOLD, _LARGE)


def release_gaps() -> None:
    """Frees the pages between what is still in use, which nothing else does."""
    _call("malloc_trim", 0)


def tidy_up() -> None:
    """For a lull, as it takes half a frame. Unasked, Python lets megabytes of cycles pile up."""
    gc.collect()
    release_gaps()


@cache
def _c_library() -> ctypes.CDLL:
    return ctypes.CDLL(None)


def _call(name: str, *args: int) -> None:
    if sys.platform == "linux" and (function := getattr(_c_library(), name, None)):
        function(*args)
