"""Long work on files, done beside the window while a dialog says so and offers to stop it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Event

from game.engine.errors import Refused
from game.storage import profiles
from game.storage.errors import Cancelled, Poll, carry_on
from game.storage.profile import Profile
from game.ui.parts.dialog import Dialog, Overlay
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Note
from game.ui.toolkit.layout import Column, Drawn, Node
from game.ui.toolkit.user_text import printable

type Writer = Callable[[Profile, Path, Poll], object]


class Working[T](Overlay):
    """Closes by itself, and hands the job's result to `then`, or shows why it was refused."""

    width = 560

    def __init__(
        self,
        app: App,
        title: str,
        job: Callable[[Poll], T],
        then: Callable[[T], object],
        *,
        stoppable: bool = True,
    ) -> None:
        super().__init__(app)
        self.title, self._then, self._stoppable = title, then, stoppable
        self._cancelled = Event()
        self._job = app.background.submit(job, self._poll)
        self._seconds = 0.0

    def _poll(self) -> None:
        if self._cancelled.is_set():
            raise Cancelled("Cancelled. Nothing was changed.")

    def back(self) -> None:
        self._cancelled.set()

    def leave(self) -> None:
        self._cancelled.set()

    def update(self, seconds: float) -> bool:
        if self._job.done():
            self.app.pop()
            try:
                self._then(self._job.result())
            except Cancelled as cancelled:
                self.app.notify(str(cancelled))
            except Refused as refusal:
                self.app.sounds.play("deny")
                self.app.push(Dialog(self.app, "Nothing was changed", printable(str(refusal))))
        elif self.app.settings.reduced_motion:
            return False
        self._seconds += seconds
        return True

    def content(self, c: Canvas) -> Node:
        waiting = Note("A long record takes a little while.", "centre")
        return Column(Drawn(self._draw_shuttle, 12), waiting)

    def actions(self, c: Canvas) -> Sequence[Node]:
        if not self._stoppable:
            return ()
        return [Button("cancel", "Cancel", None if self._cancelled.is_set() else self.back)]

    def _draw_shuttle(self, c: Canvas, track: Box) -> None:
        c.panel(track, theme.RAISED, 6)
        x = track.x + (track.w - 140) * (1 + math.sin(2.5 * self._seconds)) / 2
        c.panel(track._replace(x=x, w=140), theme.GOLD, 6)


def export(app: App, id_: int | None, write: Writer, path: Path, what: str) -> None:
    """Writes a profile's record to a file. With no `id_` it is the guest's, held in memory."""

    def done(_: object) -> None:
        app.notify(f"Exported {what}")

    if id_ is None:
        done(write(app.profile, path, carry_on))
    else:
        app.push(Working(app, f"Exporting {what}", partial(_write_out, id_, write, path), done))


def _write_out(id_: int, write: Writer, path: Path, poll: Poll) -> None:
    """Through a connection of its own, since the open profile belongs to the window's thread."""
    with profiles.read(id_) as profile:
        write(profile, path, poll)
