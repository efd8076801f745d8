"""The colours of a chart's moves, and the key to its codes."""

from collections.abc import Iterable
from functools import partial

from game.coach.cells import Cell
from game.coach.chart_words import Entry, legend
from game.engine.rules import Move
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Text
from game.ui.toolkit.layout import Drawn, Grid, Node, Row
from game.ui.toolkit.theme import Rgb

# Tints of the buttons' colours, for dark lettering.
MOVE_TINTS: dict[Move, Rgb] = {
    Move.HIT: (128, 204, 156),
    Move.STAND: (232, 128, 122),
    Move.DOUBLE: (238, 194, 104),
    Move.SPLIT: (122, 168, 238),
    Move.SURRENDER: (212, 208, 226),
}

_SWATCH = 52, 26


def chart_legend(cells: Iterable[Cell]) -> Node:
    """Every code among these cells, spelt out."""
    return Grid(map(_entry, legend(cells)), least=280, gap=6)


def _entry(entry: Entry) -> Node:
    swatch = Drawn(partial(_draw_swatch, entry), _SWATCH[1], _SWATCH[0], says=f"{entry.code}:")
    return Row(swatch, Text(entry.meaning, 18).grown(), gap=8)


def _draw_swatch(entry: Entry, c: Canvas, box: Box) -> None:
    c.panel(box, MOVE_TINTS[entry.move] if entry.move else theme.CREAM, 5)
    with c.lettering():
        c.text(entry.code, box.cx, box.cy, 18, theme.INK, "bold", "centre", width=box.w - 4)
