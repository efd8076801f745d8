"""Small labels that lie on the felt."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import ANCHORS, Align, Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import Colour


class Label(NamedTuple):
    full: str
    short: str  # for a crowded seat


@contextmanager
def own_size(c: Canvas) -> Iterator[None]:
    """For text that is sized to its room, which the layout has already enlarged."""
    before, c.text_scale = c.text_scale, 1
    yield
    c.text_scale = before


def draw_pill(
    c: Canvas,
    room: Box,
    label: Label | str,
    ink: Colour = theme.CREAM,
    fill: Colour = theme.PILL,
    border: Colour | None = None,
    align: Align = "centre",
) -> Box:
    """As high as its room, and no wider. A label takes its short form, or its end, if it must."""
    size = room.h / 1.55
    padding = min(room.h * 0.75, room.w * 0.12)
    with own_size(c):
        text = label if isinstance(label, str) else label.full
        if isinstance(label, Label) and 0.85 * c.measure(text, size, "bold") > room.w - padding:
            fits = 0.7 * c.measure(label.short, size, "bold") <= room.w - padding
            text = label.short if fits else label.short.rpartition(" · ")[2]
        w = min(room.w, max(room.h * 1.3, c.measure(text, size, "bold") + padding))
        box = Box(room.x + (room.w - w) * ANCHORS[align], room.y, w, room.h)
        c.panel(box, fill, box.h / 2, border, 2)
        c.text(text, box.cx, box.cy, size, ink, "bold", "centre", width=room.w - padding)
    return box
