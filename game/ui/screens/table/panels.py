"""Cards laid over the table: the host's status, the first visit's introduction, and the payouts.
None of them covers the dealer's cards."""

from functools import partial

import pygame

from game.engine.cards import Card
from game.session.pending_bets import Place
from game.ui.parts import rules_text
from game.ui.parts.felt import payouts
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.host import Choice, Host
from game.ui.parts.felt.icon_button import IconButton
from game.ui.parts.felt.labels import printed_rules
from game.ui.parts.felt.layout import SPOT_RADIUS
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Caption, Heading, Text
from game.ui.toolkit.layout import Column, Grid, Node, Panel, Placed, Row
from game.ui.toolkit.scrolling import Scroll

_BORDER = (*theme.GOLD, 160)
_SHEET_WIDTH, _STATUS_PADDING = 500, 14

_card = partial(Panel, fill=theme.SOLID_PANEL, border=_BORDER)


def _draw_scrolling(c: Canvas, id: str, room: Box, content: Node, padding: float) -> None:
    """A card no taller than its content, from the top of the room."""
    width = room.w - 2 * padding
    box = room._replace(h=min(room.h, content.height(c, width) + 2 * padding + 1))
    c.panel(box, theme.SOLID_PANEL, 14, _BORDER)
    Scroll(id, content).draw(c, box.inset(padding))


class Panels:
    def __init__(self, host: Host, director: Director) -> None:
        self._host, self._director, self._app = host, director, host.app

    def put_away(self) -> None:
        if self._first_visit:
            self._app.settings.introduced.append(self._director.rules.game)
            self._app.perform(self._app.save_settings)

    @property
    def _first_visit(self) -> bool:
        return (
            self._host.introduces and self._director.rules.game not in self._app.settings.introduced
        )

    @property
    def introducing(self) -> bool:
        return self._first_visit and not self._director.hands

    def draw_status(self, c: Canvas, status: Node) -> None:
        """Large text is only as large as lets it all be seen, since play goes on beside it."""
        room, chosen = self._director.layout.panel, c.text_scale
        inner = room.inset(_STATUS_PADDING)
        while c.text_scale > 1 and status.height(c, inner.w) >= inner.h:
            c.text_scale = max(1, c.text_scale - 0.125)
        _draw_scrolling(c, "status", room, status, _STATUS_PADDING)
        c.text_scale = chosen

    def draw(self, c: Canvas, side_bet: Place | None, gone: tuple[Card, ...]) -> None:
        """`side_bet` is the one pointed at, and `gone` the cards seen to have left the shoe."""
        d, notice = self._director, self._director.layout.notice
        button = IconButton("payouts", "Payouts", self._show_payouts, size=20, icon="book")
        width = button.width(c) + 30
        button.draw(c, Box(notice.cx - width / 2, notice.y, width, c.finger - 8 * (not c.portrait)))
        if side_bet and not d.hands:  # or it would cover them
            x, y = d.layout.spot(*side_bet)
            width = 340 * c.text_scale
            left = min(max(8, x - width / 2), c.box.w - width - 8)
            table = payouts.side_paytable(self._app, d.rules, side_bet[1], gone)
            room = Box(left, 0, width, y - SPOT_RADIUS - 36)
            Placed(_card(table, padding=16), width, y=1).draw(c, room)
        elif self.introducing:
            self._draw_introduction(c)

    def _take(self, lesson: Choice) -> None:
        self.put_away()
        lesson.action()

    def _show_payouts(self) -> None:
        self._app.push(PayoutsSheet(self._app, self._director))

    def _draw_introduction(self, c: Canvas) -> None:
        """It lies where the cards go, clear of every control, until the first deal."""
        layout, rules = self._director.layout, self._director.rules
        lessons = [
            Button(("choice", x.id), x.label, partial(self._take, x), size=21, primary=True)
            for x in self._host.lessons()
        ]
        done = Button("introduced", "Got it", self.put_away, size=21)
        title = Heading(f"Welcome to {rules.title}", 30).grown()
        words = Text(rules_text.introduction(rules), 21)
        if layout.upright:
            card = _card(title, words, Grid([*lessons, done], gap=10), gap=8, padding=20)
        else:
            card = _card(Row(title, *lessons, done, gap=10), words, gap=8, padding=20)
        top = layout.tray.y + 110
        bottom = min(
            layout.spot(chair)[1] for chair in layout.chairs if chair in self._director.spots
        )
        room = Box(16, top, c.box.w - 32, bottom - SPOT_RADIUS - 10 - top)
        width = min(room.w, 860 * c.text_scale)
        lacking = max(0, card.height(c, width) - room.h)
        Placed(card, width).draw(c, Box(room.x, room.y - lacking, room.w, room.h + lacking))


class PayoutsSheet(Scene):
    """It keeps clear of the dealer's cards, and a press anywhere puts it away."""

    title = "Payouts"
    overlay = True

    def __init__(self, app: App, director: Director) -> None:
        super().__init__(app)
        self._director = director

    def draw(self, c: Canvas) -> None:
        layout, rules = self._director.layout, self._director.rules
        if layout.upright:
            top = layout.dealer_bottom + 12
            room = Box(40, top, c.box.w - 80, c.box.h - 40 - top)
        else:
            left = max(layout.screen.cx + 240, layout.notice.right - _SHEET_WIDTH * c.text_scale)
            room = Box(left, 16, layout.notice.right - left, c.box.h - 32)
        close = Button("close", "Close", self.back, size=20, keys=(pygame.K_SPACE,))
        content = Column(
            Row(Heading(self.title, 30).grown(), close),
            *payouts.paytables(self.app, rules),
            Column(Caption("Table rules"), Text(" · ".join(printed_rules(rules)), 19), gap=3),
            gap=14,
        )
        c.control(Control("outside", c.box, self.back, focusable=False, label="Close"))
        _draw_scrolling(c, "payouts", room, content, 22)
