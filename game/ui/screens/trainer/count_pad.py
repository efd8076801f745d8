"""Giving a count: typed on any keyboard, or tapped."""

from collections.abc import Callable, Collection
from functools import partial

import pygame

from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Keypad
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.layout import Column, Drawn, Node, Row

_SIGN, _DELETE, _HALF, _POINT, _PLUS = "+/−", "Del", "½", ".", "+"
_KEYS = {
    **{pygame.K_0 + digit: str(digit) for digit in range(10)},
    **dict.fromkeys((pygame.K_BACKSPACE, pygame.K_DELETE), _DELETE),
    **dict.fromkeys((pygame.K_PERIOD, pygame.K_COMMA, pygame.K_KP_PERIOD), _POINT),
    pygame.K_MINUS: _SIGN,
    pygame.K_PLUS: _PLUS,
}
_DIGITS, _PLACES = 4, 2


class CountPad:
    """With `expected` counts, one that can be the start of no other needs no Enter."""

    def __init__(
        self,
        app: App,
        answer: Callable[[float], object],
        *,
        halves: bool = False,
        plus: bool = True,
        expected: Collection[float] = (),
    ) -> None:
        self._app, self._answer, self._halves, self._expected = app, answer, halves, expected
        self._plus, self._negative, self._digits = plus, False, ""

    @property
    def _text(self) -> str:
        sign = "−" if self._negative else "+" if self._plus and self._digits.strip("0.") else ""
        return sign + self._digits

    @property
    def _value(self) -> float | None:
        if not self._digits or self._digits.endswith(_POINT):
            return None
        return float(self._digits) * (-1 if self._negative else 1)

    def key(self, key: int) -> bool:
        if key in _KEYS:
            self._app.controls.focus = "answer"  # so that Enter comes next
            self._press(_KEYS[key])
        return key in _KEYS

    def typed(self, text: str) -> None:
        """Digits and signs come as keys. The point is on no one key in every layout."""
        if text in (_POINT, ",", _HALF):
            self._press(_HALF if text == _HALF else _POINT)

    def _press(self, label: str) -> None:
        whole, point, part = self._digits.partition(_POINT)
        if label in (_SIGN, _PLUS):
            self._negative = label == _SIGN and not self._negative
        elif label == _DELETE:
            self._negative, self._digits = self._negative and bool(self._digits), self._digits[:-1]
        elif label in (_POINT, _HALF):
            self._digits = (whole or "0") + (".5" if label == _HALF else _POINT)
        elif point:
            self._digits = f"{whole}.{(part + label)[:_PLACES]}"
        else:
            self._digits = (whole.lstrip("0") + label)[:_DIGITS]
        if self._expected and self._value is not None and not self._may_go_on():
            self._answer(self._value)
        else:
            self._app.say(self._text or "Empty")

    def _may_go_on(self) -> bool:
        begun = "-" * self._negative + self._digits
        spelt = (f"{count:g}" for count in self._expected)
        return any(each != begun and each.startswith(begun) for each in spelt)

    def node(self, c: Canvas, keys: Node | None = None) -> Node:
        """The count so far and its button, over the number keys or over some others."""
        send = None if self._value is None else partial(self._answer, self._value)
        readout = Drawn(self._draw_readout, c.line_height(40) + 16, says=self._text or "Empty")
        answer = Button(
            "answer", "Answer", send, keys=(pygame.K_RETURN,), primary=True, default=True
        )
        rows = [[*"12345", _DELETE], [*"67890", _SIGN]]
        if self._halves:
            rows = [[*"1234", _DELETE], [*"5678", _SIGN], [*"90", _HALF]]
        needs_enter = self._halves or max(map(abs, self._expected), default=10) >= 10
        top = Row(readout.grown(), answer.grown() if needs_enter else None, gap=8, fill=True)
        return Column(top, keys or Keypad(rows, self._press), gap=10)

    def _draw_readout(self, c: Canvas, box: Box) -> None:
        c.typing |= c.live  # so that a key tells which character it is
        c.panel(box, theme.SUNKEN, 12, theme.EDGE)
        ink = theme.GOLD_BRIGHT if self._text else theme.MUTED
        c.text(self._text or "?", box.cx, box.cy, 40, ink, "bold", "centre")
