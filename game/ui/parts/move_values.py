"""A hand's moves side by side, each with its value as a bar and a figure."""

from functools import partial

from game.coach.advice import Advice
from game.engine.position import Position
from game.engine.rules import Move
from game.engine.wording import hand_move, signed
from game.ui.parts.chart_legend import MOVE_TINTS
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Caption, Line
from game.ui.toolkit.layout import Column, Drawn, Node, Row

_BAR = 16


def move_values(hand: Position, advice: Advice) -> Node:
    """Best first. The bars share an axis at zero: gains go right and losses left."""
    values = advice.values
    low, high = min(0, *values.values()), max(0, *values.values())

    def draw_bar(move: Move, c: Canvas, box: Box) -> None:
        unit = box.w / max(high - low, 0.01)
        zero, value = box.x - low * unit, values[move]
        bar = Box(zero + min(0, value) * unit, box.cy - _BAR / 2, max(2, abs(value) * unit), _BAR)
        c.panel(bar, MOVE_TINTS.get(move, theme.MUTED), 3)
        c.panel(Box(zero - 1, box.y - 2, 2, box.h + 4), theme.FAINT)

    def line(move: Move) -> Node:
        best, value = move is advice.best, values[move]
        ink = theme.GOLD_BRIGHT if best else theme.CREAM
        return Row(
            Line(hand_move(hand, move), 21, ink, "bold" if best else "regular").grown(4),
            Drawn(partial(draw_bar, move)).grown(4),
            Line(signed(value, ".1%"), 21, theme.gain_colour(value), "bold", "right").grown(3),
            gap=8,
            fill=True,
        )

    lines = map(line, sorted(values, key=lambda move: -values[move]))
    return Column(Caption("Average result, of your bet", theme.MUTED), *lines, gap=4)
