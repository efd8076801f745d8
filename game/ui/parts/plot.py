"""Line plots with labelled axes."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art.cache import slow_to_draw
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box, Point
from game.ui.toolkit.theme import Rgb

_BACKGROUND = (12, 17, 23)
BAND = (27, 47, 66)
_GRID = (38, 50, 63)
_DASH = 9
_LABEL = 18


class Line(NamedTuple):
    points: tuple[Point, ...]
    colour: Rgb
    dashed: bool = False
    dotted: bool = False  # a dot on every point, not only the last


class Axis(NamedTuple):
    low: float
    high: float
    ticks: tuple[int, ...]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def axis(low: float, high: float, most: int) -> Axis:
    """From `low` to `high`, with at most so many steps of 1, 2 or 5 times a power of ten."""
    high = max(high, low + 1)
    rough = max(1, (high - low) / most)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    return Axis(low, high, tuple(range(math.ceil(low / step) * step, math.floor(high) + 1, step)))


def steps_that_fit(c: Canvas, box: Box) -> int:
    """The most steps of the upright axis whose labels stay well apart."""
    return max(3, min(7, int(box.h / c.line_height(_LABEL) / 2) - 1))


def draw_plot(
    c: Canvas,
    box: Box,
    up: Axis,
    label: Callable[[int], str],
    lines: tuple[Line, ...],
    band: tuple[Point, ...] = (),
    across_title: str = "Rounds played",
) -> None:
    """`band` is the outline of an area behind the lines."""
    most, line = max(line.points[-1][0] for line in lines), c.line_height(_LABEL)
    margin = max((c.measure(label(tick), _LABEL) for tick in up.ticks), default=0) + 14
    widest = c.measure(f"{most:,.0f}", _LABEL)
    area = Box(box.x + margin, box.y + line / 2, box.w - margin - widest / 2, box.h - 3 * line)
    across = axis(0, 1.015 * most, max(2, min(7, int(area.w / (widest + 40)))))
    picture = _picture(c.px(area.w), c.px(area.h), c.scale, across, up, lines, band)
    c.image(picture, area.x, area.y, 0, 0)
    for tick in up.ticks:
        y = area.bottom - area.h * up.share(tick)
        c.text(label(tick), area.x - 12, y, _LABEL, theme.MUTED, align="right")
    for tick in across.ticks:
        x = area.x + area.w * across.share(tick)
        c.text(f"{tick:,}", x, area.bottom + 0.9 * line, _LABEL, theme.MUTED, align="centre")
    c.text(across_title, area.cx, area.bottom + 2 * line, _LABEL, theme.MUTED, align="centre")


@slow_to_draw
def _picture(
    w: int,
    h: int,
    scale: float,
    across: Axis,
    up: Axis,
    lines: tuple[Line, ...],
    band: tuple[Point, ...],
) -> Surface:
    def placed(points: Sequence[Point]) -> list[Point]:
        return [((w - 1) * across.share(x), (h - 1) * (1 - up.share(y))) for x, y in points]

    picture = Surface((w, h))
    picture.fill(_BACKGROUND)
    if band:
        pygame.draw.polygon(picture, BAND, placed(band))
        _stroke(picture, BAND, placed(band), 3)
    for _, y in placed([(0, tick) for tick in up.ticks]):
        picture.fill(_GRID, (0, round(y), w, max(1, round(scale))))
    for line in lines:
        points = placed(line.points)
        if line.dashed:
            for dash in _dashes(points, _DASH * scale):
                _stroke(picture, line.colour, dash, 2 * scale)
            continue
        _stroke(picture, line.colour, points, 3 * scale)
        for point in points if line.dotted else points[-1:]:
            pygame.draw.aacircle(picture, line.colour, point, 6 * scale)
    return picture


def _stroke(picture: Surface, colour: Rgb, points: Sequence[Point], width: float) -> None:
    """Each stretch is a strip with smooth edges, which keeps its width at any slope."""
    half = max(0.1, (width - 1) / 2)
    for start, end in pairwise(map(pygame.Vector2, points)):
        if start != end:
            side = (end - start).normalize().rotate(90) * half
            for part in range(-(steps := math.ceil(half * 1.5)), steps + 1):
                shift = side * part / steps
                pygame.draw.aaline(picture, colour, start + shift, end + shift)


def _dashes(points: Sequence[Point], length: float) -> list[list[Point]]:
    """Dashes that are evenly spaced from left to right."""
    dashes = []
    for (x0, y0), (x1, y1) in pairwise(points):
        for n in range(int(x0 / length / 2), int(x1 / length / 2) + 1):
            ends = max(x0, 2 * n * length), min(x1, (2 * n + 1.2) * length)
            if ends[0] < ends[1]:
                dashes.append([(x, y0 + (y1 - y0) * (x - x0) / (x1 - x0)) for x in ends])
    return dashes
