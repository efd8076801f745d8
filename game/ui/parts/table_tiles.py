"""A table as a lobby presents it: its picture, its name and what is fun in it."""

from collections.abc import Hashable
from functools import partial

import pygame

from game.engine.table import Table
from game.engine.tables import TABLES, changed_rules
from game.ui.art.cache import slow_to_draw
from game.ui.art.looks import Look, look_of
from game.ui.art.posters import poster
from game.ui.parts.felt.pills import draw_pill
from game.ui.toolkit import shapes, theme
from game.ui.toolkit.buttons import Button, Item, focus_ring
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Line, Text
from game.ui.toolkit.layout import Column, Drawn, Padded

_LEAST_PICTURE = 120
_MARGIN = 8


def number_keys(index: int) -> tuple[int, ...]:
    return (pygame.K_1 + index,) if index < 9 else ()


def table_notice(table: Table) -> str:
    if table.round:
        return "Round waiting"
    if table.player_banks:
        return "You hold the bank"
    return "House rules" if changed_rules(table.rules) else ""


class _Pitch(Text):
    """As tall as any game's, so that the pictures in a row of tiles are level."""

    def __init__(self, text: str) -> None:
        super().__init__(text, 18, theme.MUTED)

    def height(self, c: Canvas, width: float) -> float:
        pitches = self.text, *(look_of(game).pitch for game in TABLES)
        return max(Text(pitch, self.size).height(c, width) for pitch in pitches)


class Tile(Item):
    """`corner` is a button of its own, on the picture."""

    def __init__(
        self,
        id: Hashable,
        title: str,
        look: Look,
        action: Action,
        *,
        notice: str = "",
        corner: Button | None = None,
        keys: tuple[int, ...] = (),
        default: bool = False,
    ) -> None:
        picture = Drawn(partial(_draw_picture, look, notice, corner), _LEAST_PICTURE).grown()
        words = Column(Line(title, 27, face="display"), _Pitch(look.pitch), gap=0)
        label = ". ".join(filter(None, (title, notice, look.pitch)))
        child = Column(picture, Padded(words, 14, 8), gap=0)
        super().__init__(id, label, action, child, keys=keys, default=default, padding=(2, 2))


def _draw_picture(look: Look, notice: str, corner: Button | None, c: Canvas, box: Box) -> None:
    if c.has_time_for_picture():
        size = c.px(box.w), c.px(box.h)
        c.image(rounded_poster(look, size, c.px(10)), box.x, box.y, 0, 0)
    else:
        c.panel(box, look.felt, 10)
    if notice:
        with c.lettering():
            room = box.inset(_MARGIN)._replace(h=29)
            draw_pill(c, room, notice, theme.INK, theme.GOLD, align="right")
    if corner:
        _draw_corner(c, box, corner)


def _draw_corner(c: Canvas, picture: Box, corner: Button) -> None:
    """Small enough to leave the picture clear, and still a fingertip to press."""
    w, h = c.measure(corner.label, 18, "bold") + 28, c.line_height(18) + 10
    shown = Box(picture.x + _MARGIN, picture.bottom - _MARGIN - h, w, h)
    touch = Box(picture.x, picture.bottom - c.finger, w + 2 * _MARGIN, c.finger)
    state = c.control(Control(corner.id, touch, corner.action, label=corner.says))
    if state.focused:
        focus_ring(c, shown, h / 2)
    c.panel(shown, theme.RAISED_HOVER if state.hovered else theme.SOLID_PANEL, h / 2, theme.GOLD)
    c.text(corner.label, shown.cx, shown.cy, 18, face="bold", align="centre")


@slow_to_draw
def rounded_poster(look: Look, size: tuple[int, int], radius: int) -> pygame.Surface:
    return shapes.with_corners(poster(look, size), radius, top_only=True)
