"""The keypads for choosing the operator's PIN, and for giving it."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.storage.kiosk.pin import LONGEST, SHORTEST, set_pin
from game.ui.parts.dialog import Overlay
from game.ui.parts.page import room
from game.ui.screens.kiosk.app import Kiosk, KioskScene
from game.ui.screens.kiosk.touch import HOLD_SECONDS
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Keypad
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Text
from game.ui.toolkit.layout import Column, Drawn, Node, Row, Sized

_DOT = 20


class _Pad(KioskScene, Overlay):
    part = "operator"
    width = 560
    way_out, way_on = "Cancel", "Enter"

    def __init__(self, app: Kiosk) -> None:
        super().__init__(app)
        self.digits = self.complaint = ""

    def submit(self, digits: str) -> None:
        raise NotImplementedError

    def note(self) -> str:
        raise NotImplementedError

    @property
    def barred(self) -> bool:
        return False

    def typed(self, text: str) -> None:
        self.app.controls.focus = "enter"  # so that Enter doesn't press a key on the screen
        self._type("".join(char for char in text if char in "0123456789"))

    def _type(self, digits: str) -> None:
        self.digits, self.complaint = (self.digits + digits)[:LONGEST], ""

    def _delete(self) -> None:
        self.digits = self.digits[:-1]

    def _enter(self) -> None:
        digits, self.digits = self.digits, ""
        self.submit(digits)
        self.app.say(self.complaint)

    def content(self, c: Canvas) -> Node:
        colour = theme.BAD if self.complaint or self.barred else theme.MUTED
        note = Text(self.complaint or self.note(), 22, colour, align="centre")
        field = Drawn(self._draw_digits, c.finger, says=f"{len(self.digits)} digits")
        return Column(
            Sized(note, height=2 * c.line_height(22)),
            Row(
                field.grown(), Button("delete", "Delete", self._delete, keys=(pygame.K_BACKSPACE,))
            ),
            Sized(Keypad(("123", "456", "789", "0"), self._type), height=344),
            gap=12,
        )

    def actions(self, c: Canvas) -> Sequence[Node]:
        enter = self._enter if len(self.digits) >= SHORTEST and not self.barred else None
        return [
            Button("cancel", self.way_out, self.back),
            Button("enter", self.way_on, enter, keys=(pygame.K_RETURN,), primary=True),
        ]

    def _draw_digits(self, c: Canvas, box: Box) -> None:
        c.panel(box, theme.SUNKEN, 12, theme.EDGE)
        for at in range(len(self.digits)):
            x = box.cx + 1.5 * _DOT * (at - (len(self.digits) - 1) / 2)
            c.panel(Box.around(x, box.cy, _DOT, _DOT), theme.GOLD_BRIGHT, _DOT / 2)


class NewPin(_Pad):
    """Asks for it twice."""

    def __init__(self, app: Kiosk, keep: Callable[[str], object]) -> None:
        super().__init__(app)
        self._keep, self._first, self.title = keep, "", "Choose the operator's PIN"

    def note(self) -> str:
        if self._first:
            return f"To use it, hold the top left corner for {HOLD_SECONDS} seconds."
        return f"{SHORTEST} to {LONGEST} digits. It is the only way out of the kiosk."

    def submit(self, digits: str) -> None:
        first, self._first = self._first, "" if self._first else digits
        self.title = "The same PIN again" if self._first else "Choose the operator's PIN"
        if digits == first:
            self._keep(digits)
            self.app.remove(self)
            self.app.notify("The new PIN is saved")
        elif first:
            self.complaint = "The two PINs differ. Start again."


class FirstPin(NewPin):
    """The first start. Nothing is locked until this is done."""

    overlay = False
    way_out = "Quit"

    def __init__(self, app: Kiosk) -> None:
        super().__init__(app, lambda digits: app.lock_up(set_pin(digits)))

    def back(self) -> None:
        self.app.stop()

    def draw(self, c: Canvas) -> None:
        room(c)
        super().draw(c)


class EnterPin(_Pad):
    """Stands before the panel, and again before all on it that exits or erases."""

    def __init__(self, app: Kiosk, title: str, text: str, deed: Action) -> None:
        super().__init__(app)
        assert app.lock
        self._lock, self._wait = app.lock, 0
        self.title, self._text, self._deed = title, text, deed
        self._lock.refresh()

    @property
    def barred(self) -> bool:
        return bool(self._wait)

    def note(self) -> str:
        minutes, seconds = divmod(self._wait, 60)
        locked = f"Too many wrong tries. Try again in {minutes}:{seconds:02}."
        return locked if self._wait else self._text

    def update(self, seconds: float) -> bool:
        shown, self._wait = self._wait, math.ceil(self._lock.wait(self.app.now))
        return shown != self._wait

    def submit(self, digits: str) -> None:
        if self._lock.opens(digits, self.app.now):
            self.close_and(self._deed)
        elif not self._lock.wait(self.app.now):
            self.complaint = "That isn't the PIN."
