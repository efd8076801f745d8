"""Work that must not hold up a frame: slow sums on a thread, and pictures drawn ahead of need."""

import time
from collections import OrderedDict, deque
from collections.abc import Callable, Container, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

_REMEMBERED = 64
_CHORE_SECONDS = 0.006  # a step may run over, and still leave the frame on time


class Background:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "background")
        self._results: OrderedDict[Hashable, Future[Any]] = OrderedDict()
        self._running: set[Future[Any]] = set()
        self._chores: deque[Iterator[None]] = deque()
        self._pictures: deque[Iterator[None]] = deque(maxlen=1)

    def submit[**P, T](self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Starts a job. The scene is drawn again when it is done."""
        future = self._worker.submit(job, *args, **kwargs)
        self._running.add(future)
        return future

    def value[T, *Args](self, job: Callable[[*Args], T], *args: *Args) -> T | None:
        """The result of a pure job, or None for now. Call it from `draw` until it answers."""
        key = (job, args)
        if key not in self._results:
            self._results[key] = self.submit(job, *args)
            if len(self._results) > _REMEMBERED:
                self._results.popitem(last=False)[1].cancel()
        self._results.move_to_end(key)
        future: Future[T] = self._results[key]
        return future.result() if future.done() else None

    def values_asked_for(self) -> set[Hashable]:
        return set(self._results)

    def drop_values(self, but: Container[Hashable]) -> None:
        """So that a screen that has gone neither holds up the next nor leaves its results in
        memory. Any value that has yet to start goes too, and is asked for again if wanted."""
        for key, future in list(self._results.items()):
            if future.cancel() or key not in but:
                del self._results[key]

    def finished(self) -> bool:
        """Whether any job has finished since this was last asked."""
        done = {future for future in self._running if future.done()}
        self._running -= done
        return bool(done)

    def add_chore(self, steps: Iterator[None]) -> None:
        """Short steps for the window's own thread, taken in frames with no motion."""
        self._chores.append(steps)

    def draw_ahead(self, steps: Iterator[None]) -> None:
        """A chore that comes after the others. It takes the place of the last one like it, whose
        pictures were for another screen, and would only push this one's out."""
        self._pictures.append(steps)

    def stop_drawing_ahead(self) -> None:
        self._pictures.clear()

    def do_chores(self) -> None:
        deadline = time.perf_counter() + _CHORE_SECONDS
        while (waiting := self._chores or self._pictures) and time.perf_counter() < deadline:
            try:
                next(waiting[0])
            except StopIteration:
                waiting.popleft()

    @property
    def computing(self) -> bool:
        return bool(self._running)

    @property
    def busy(self) -> bool:
        return bool(self._running or self._chores or self._pictures)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
