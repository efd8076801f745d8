"""Attract mode: at each table in turn, a title card with the high scores, then real rounds."""

import math
from collections.abc import Callable, Iterator
from itertools import cycle

from game.engine.prompts import AskMove
from game.engine.view import View
from game.session.kiosk.demo import Demo
from game.ui.parts.bars import draw_bars
from game.ui.parts.felt import console
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.felt import Felt
from game.ui.parts.page import room
from game.ui.screens.kiosk.app import Kiosk, KioskScene
from game.ui.screens.kiosk.title import title_card
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.geometry import Box

ROUNDS = 2
_BOARD_SECONDS, _FADE_SECONDS = 4.5, 0.3
_READING_SECONDS, _RESULT_SECONDS, _PULSE_SECONDS = 1.6, 2.4, 2.6
_SHADES = 8  # of a fade or a glow: few, so that their pictures are few
_MARGIN = 32
_INVITATION = 460, 84


class Attract(KioskScene):
    title = "Touch to play"
    part = "welcome"
    demo: Demo
    director: Director
    _felt: Felt

    def __init__(self, app: Kiosk) -> None:
        super().__init__(app)
        self.on_title = True
        self._today = False  # which board is on show
        self._lit = self._step = 0.0
        self.coach_says = ""
        self._look: object = None
        self._show = self._programme()
        next(self._show)

    def leave(self) -> None:
        self.demo.profile.close()

    def key(self, key: int) -> bool:
        self.app.begin_visit()
        return True

    def update(self, seconds: float) -> bool:
        self._step = seconds
        next(self._show)
        moved = self.director.update(seconds)
        was = self._look
        self._look = self._today, self._lit, self.coach_says, self._glow()
        return moved or was != self._look

    # The programme. Each `yield` waits for a frame.

    def _programme(self) -> Iterator[None]:
        for game in cycle(self.app.config.tables):
            self._sit(game)
            yield from self._fade(in_=True)
            yield from self._wait(_BOARD_SECONDS)
            self._today = False
            yield from self._wait(_BOARD_SECONDS)
            yield from self._fade(in_=False)
            self.on_title = False
            yield from self._fade(in_=True)
            while self.demo.profile.rounds < ROUNDS:
                yield from self._play_on()
            yield from self._fade(in_=False)
            self.leave()

    def _sit(self, game: str) -> None:
        self.demo = Demo(self.app.config, game, self.app.shuffle)
        table = self.demo.sitting.table
        view = View(self.demo.sitting.bankroll, table.banker, len(table.shoe.cards))
        self.director = Director(self.app, table.rules, view)
        self._felt = Felt(self.director)
        self.on_title, self._today = True, bool(self.app.board.today())
        self.app.redraw()

    def _play_on(self) -> Iterator[None]:
        sitting, director = self.demo.sitting, self.director
        yield from self._while(lambda: sitting.thinking)
        if isinstance(prompt := sitting.prompt, AskMove):
            director.active = prompt.seat, prompt.hand
        if advice := sitting.advice():
            self.coach_says = advice.reason
            yield from self._wait(_READING_SECONDS)
        director.play(self.demo.step())
        yield from self._while(lambda: director.behind)
        if director.view.over:
            self.coach_says = ""
            yield from self._wait(_RESULT_SECONDS)

    def _ramp(self, seconds: float) -> Iterator[float]:
        """From 0 to 1, a frame at a time."""
        gone = 0.0
        while gone < seconds:
            yield gone / seconds
            gone += self._step
        yield 1.0

    def _wait(self, seconds: float) -> Iterator[None]:
        return (None for _ in self._ramp(seconds))

    def _while(self, condition: Callable[[], bool]) -> Iterator[None]:
        while condition():
            yield

    def _fade(self, *, in_: bool) -> Iterator[None]:
        for share in self._ramp(_FADE_SECONDS):
            self._lit = round((share if in_ else 1 - share) * _SHADES) / _SHADES
            yield

    def _glow(self) -> int:
        return round(_SHADES * math.sin(math.pi * self.app.now / _PULSE_SECONDS) ** 2)

    # Drawing

    def draw(self, c: Canvas) -> None:
        app = self.app
        c.control(Control("anywhere", c.box, app.begin_visit, label=self.title))
        width, height = _INVITATION
        if self.on_title:
            box = room(c)._replace(y=_MARGIN, h=c.box.h - 2 * _MARGIN)
            card = box._replace(h=box.h - height - 24)
            c.layer("title", (self.demo, self._today), lambda c: self._draw_title(c, card))
            middle = box.bottom - height / 2
        else:
            self._felt.draw(c)
            layout, rules = self.director.layout, self.director.rules
            draw_bars(app, c, rules.title, None, (), "A demonstration", clear=layout.dealer_width)
            note, middle = console.right_corner(layout), layout.controls.cy
            if layout.upright:  # with no money or buttons to make room for
                note = Box.around(c.box.cx, note.cy + height / 2, note.w, note.h)
                middle = c.box.h - _MARGIN - height / 2
            console.draw_note(c, layout, self.coach_says, theme.CREAM, "The coach says", note)
        if self._lit < 1:
            c.panel(c.box, (4, 6, 9, round(255 * (1 - self._lit))))
        box = Box.around(c.box.cx, middle, width, height)
        c.glow(box, 24, (*theme.GOLD_BRIGHT, 40 + 200 * self._glow() // _SHADES))
        c.panel(box, theme.GOLD, height / 2, theme.GOLD_BRIGHT, 3)
        c.text(self.title, box.cx, box.cy - 2, 44, theme.INK, "display", "centre")

    def _draw_title(self, c: Canvas, box: Box) -> None:
        title_card(self.app, c, self.director.rules, today=self._today).draw(c, box)
