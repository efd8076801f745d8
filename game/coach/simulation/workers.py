"""Batches dealt on every core."""

import ctypes
import os
import signal
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context, parent_process
from threading import Thread

from game.coach.simulation.batches import batches, deal_batch
from game.coach.simulation.layout import Layout
from game.coach.simulation.tally import Tally

_WORTH_SHARING = 16_000_000
"""Fewer hands than these are dealt before workers would be of help."""

_MOST_WORKERS = 61  # that Windows can wait on


def tallies(layout: Layout, rounds: int, seed: int, cores: int | None = None) -> Generator[Tally]:
    """Each batch's tally, in order. Closing it stops the work at once."""
    work, deal = list(batches(layout, rounds, seed)), partial(deal_batch, layout)
    workers = min(cores or os.process_cpu_count() or 1, len(work), _MOST_WORKERS)
    if workers == 1 or rounds * len(layout.seats) < _WORTH_SHARING:
        yield from map(deal, work)
        return
    # The layout goes with each batch. Were it sent at a worker's start, each would be waited for.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)
    try:
        with _children_ignore_ctrl_c():
            results = pool.map(deal, work, buffersize=2 * workers)
        yield from results
    finally:
        pool.terminate_workers()


@contextmanager
def _children_ignore_ctrl_c() -> Iterator[None]:
    """Ctrl+C reaches every process of a terminal, and one that is still starting up would print
    a traceback. Processes started in here inherit their deafness to it."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """A worker gives way to the window, and ends with its parent however that ends."""

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    if sys.platform != "win32":  # which favours the window in front by itself
        os.nice(5)
    Thread(target=follow_parent, daemon=True).start()
