"""Has Python and glibc give freed memory back. Other C libraries are left to themselves."""

import ctypes
import gc
import os
import sys
import time
from functools import cache

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # from <malloc.h>
_LARGE = 300_000
"""Larger blocks are mapped singly, and leave no gap. Most of the solver's arrays are smaller, and
mapping those too would double its time."""
_SPARE = 2_000_000  # at the top of the heap
_WORK_BETWEEN_RELEASES = 0.02  # seconds of CPU


def keep_heap_small() -> None:
    """Left alone, glibc keeps a heap for each thread, and after freeing one window-sized picture
    puts the next in a heap too, where it stays resident. That costs the game over 20 MB.
    Call this before any thread starts, and before NumPy is imported."""
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")  # or a half-used array takes it all
    _call("mallopt", _ARENA_MAX, 1)
    _call("mallopt", _MMAP_THRESHOLD, _LARGE)
    _call("mallopt", _TRIM_THRESHOLD, _SPARE)


def release_gaps() -> None:
    """Frees the pages between what is still in use, which nothing else does."""
    _call("malloc_trim", 0)


class GapWatch:
    """Any thread's work leaves gaps, and the next work seldom fits the same ones. So they are
    released after every so much of it, which costs an idle window nothing."""

    def __init__(self) -> None:
        self._due = 0.0

    def release_if_due(self) -> None:
        if time.process_time() > self._due:
            release_gaps()
            self._due = time.process_time() + _WORK_BETWEEN_RELEASES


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
