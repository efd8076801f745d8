"""The strip under the rail: where its buttons go, the money, and the note beside them."""

import pygame

from game.engine.money import Cents, money
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.layout import TableLayout
from game.ui.parts.felt.people import YOU
from game.ui.parts.felt.pills import own_size
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import LEADING, Align, Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Text
from game.ui.toolkit.user_text import draw_name

_BUTTONS_WIDTH = 780
_GAP = 20
_TRAY = 80  # the height of the row above the buttons, on an upright screen
_FIGURE_WIDTH = 250
_SMALLEST_NOTE = 15


def button_row(layout: TableLayout, count: int) -> list[Box]:
    strip = layout.controls
    width = strip.w if layout.upright else _BUTTONS_WIDTH
    return Box.around(strip.cx, strip.cy, width, strip.h).columns(count, 10)


def left_corner(layout: TableLayout) -> Box:
    """Beside the buttons or, on an upright screen, above them."""
    strip = layout.controls
    if layout.upright:
        return Box(strip.x, strip.y - _TRAY - 10, strip.w, _TRAY)
    return Box(strip.x, strip.y, min(400, (strip.w - _BUTTONS_WIDTH) / 2 - _GAP), strip.h)


def right_corner(layout: TableLayout) -> Box:
    """The note's place."""
    strip = layout.controls
    if layout.upright:
        x, h = strip.x + _FIGURE_WIDTH + _GAP, 84 * layout.text
        return Box(x, left_corner(layout).y - 4 - h, strip.right - x, h)
    x = strip.cx + _BUTTONS_WIDTH / 2 + _GAP
    return Box(x, strip.y, strip.right - x, strip.h)


def draw_money(c: Canvas, d: Director, *, stake: bool = True) -> None:
    """The bankroll and, given room, what is at `stake`."""
    layout, strip = d.layout, d.layout.controls
    floor = left_corner(layout).y - 6 * layout.upright
    whose = d.purse_name if d.own_chair is None else d.name(d.own_chair)
    whose = "Chips" if whose == YOU else whose
    _figure(c, whose, d.funds, strip.x + 6, floor)
    if layout.upright or not stake:
        return
    if d.banking:
        hands = (hand for seat in d.view.seats for hand in seat.hands if not hand.outcome)
        title, down = "Against you", sum(hand.stake for hand in hands)
    else:
        title, down = "At stake", d.at_stake
    if down:
        _figure(c, title, down, strip.right - 6, floor)


def _figure(c: Canvas, title: str, amount: Cents, x: float, floor: float) -> None:
    draw_figure(c, title, money(amount), x, floor)


def draw_figure(
    c: Canvas, title: str, text: str, x: float, floor: float, colour: theme.Colour = theme.CREAM
) -> None:
    """In one of the corners between the rail and the strip."""
    align: Align = "left" if x < c.box.cx else "right"
    high, width = c.line_height(34) - 2, _FIGURE_WIDTH
    y = floor - 6 - high / 2
    with c.spoken_as(f"{title} {text}"):
        top = y - (high + c.line_height(15)) / 2 + 3
        draw_name(c, title.upper(), x, top, 15, theme.GOLD, "black", align, width=width)
        c.text(text, x, y, 34, colour, "bold", align, width=width)


def draw_note(
    c: Canvas,
    layout: TableLayout,
    text: str,
    colour: theme.Colour = theme.MUTED,
    title: str = "",
    box: Box | None = None,
) -> None:
    """A few lines beside the buttons. With a title it is a card, which may reach up to the rail
    and so leaves no room for the figure in that corner."""
    box = box or right_corner(layout)
    if not text:
        return
    if title and not layout.upright:
        plates = len(layout.chairs) > layout.rules.spots  # on the rail, which stay in view
        top = layout.rail(box.x + 60) + (58 if plates else 14)
        box = Box(box.x, top, box.w, box.bottom - top)
    pad = 8 if title else 0
    width, head = box.w - 3 * pad, 17 * layout.text * bool(title)

    def height(size: int) -> float:
        return len(c.wrap(text, width, size)) * size * LEADING + head + 2 * pad

    with own_size(c):
        sizes = range(round(20 * layout.text), _SMALLEST_NOTE, -2)
        size = next((size for size in sizes if height(size) <= box.h + 4), _SMALLEST_NOTE)
        least = min(box.h, layout.controls.h)
        card = Box(box.x, box.bottom - max(least, height(size)), box.w, max(least, height(size)))
        top = card.cy - height(size) / 2 + pad
        if title:
            c.panel(card, theme.SOLID_PANEL, 12, (*theme.GOLD, 150))
            x, y = card.x + 1.5 * pad, top + head / 2 - 1
            c.text(title.upper(), x, y, head * 0.82, theme.GOLD, "black", width=width)
        Text(text, size, colour).draw(c, Box(card.x + 1.5 * pad, top + head, width, card.h))


def go_button(
    c: Canvas,
    box: Box,
    label: str,
    action: Action | None,
    note: str = "",
    keys: tuple[int, ...] = (),
) -> None:
    """The button that Space presses."""
    keys = pygame.K_SPACE, *keys
    Button(
        "go", label, action, note=note, keys=keys, show_key=True, primary=True, default=True
    ).draw(c, box)
