"""Draws a strategy chart in any box, a page at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.coach.chart import Cell, Chart, Key, Section
from game.coach.chart_pages import page_of, pages, short_heading
from game.engine.money import Cents, money
from game.ui.parts.chart_legend import MOVE_TINTS
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import Rgb

_KEY, _TITLE, _GUTTER, _BETWEEN = 34, 30, 18, 8
_TALLEST_CELL, _LEAST_CELL = 54, 24
_EXCERPT = 5  # rows


def chart_height(c: Canvas, sections: Sequence[Section]) -> float:
    """The least in which a page is easily read, with its sections in two stacks if upright."""
    stacks = [sections[:1], sections[1:]] if c.portrait else [[each] for each in sections]
    return max(_rows(stack) * _LEAST_CELL + _trim(stack) for stack in stacks)


def draw_chart(
    c: Canvas,
    box: Box,
    chart: Chart,
    *,
    page: int | None = None,
    marked: Key | None = None,
    heat: Mapping[Key, Cents] | None = None,
) -> dict[Key, Box]:
    """Draws one page, and returns where its cells lie. It declares no controls.

    `heat` is the money lost in each cell: those cells are ringed, and the rest fade. Without a
    `page` it shows the marked cell's, or else the costliest's.
    """
    hottest = max(heat, key=heat.__getitem__) if heat else None
    shown = pages(chart)[page_of(chart, marked or hottest) if page is None else page]
    with c.lettering():
        if heat and hottest:
            box = box._replace(h=box.h - _KEY)
            key = f"Ringed: lost there, up to {money(heat[hottest])}"
            c.text(key, box.cx, box.bottom + _KEY / 2, 19, align="centre")
        return _draw_sections(c, box, chart, shown.sections, marked, heat)


def draw_excerpt(c: Canvas, box: Box, chart: Chart, marked: Key) -> None:
    """The few rows round one cell, which show the pattern that it is part of."""
    page = pages(chart)[page_of(chart, marked)]
    section = next(each for each in page.sections if each.name == marked[0])
    at = next(i for i, row in enumerate(section.rows) if chart.cells[marked] in row.cells)
    first = max(0, min(at - _EXCERPT // 2, len(section.rows) - _EXCERPT))
    excerpt = replace(section, rows=section.rows[first : first + _EXCERPT])
    with c.lettering():
        _draw_sections(c, box, chart, (excerpt,), marked, None)


def _draw_sections(
    c: Canvas,
    box: Box,
    chart: Chart,
    sections: tuple[Section, ...],
    marked: Key | None,
    heat: Mapping[Key, Cents] | None,
) -> dict[Key, Box]:
    plan = max(_plans(box, sections), key=_Plan.legibility)
    boxes: dict[Key, Box] = {}
    for section, x, y in plan.corners():
        boxes |= _draw_headings(c, section, x, y, plan, marked)
    for key, place in boxes.items():
        if key != marked:
            _draw_cell(c, place, chart.cells[key], plan.text, faded=bool(heat and key not in heat))
    if heat:
        worst = max(1, *heat.values())
        for key in sorted(heat.keys() & boxes.keys(), key=heat.__getitem__):
            _draw_heat(c, boxes[key], heat[key] / worst)
    if marked and marked in boxes:
        _draw_mark(c, boxes[marked], chart.cells[marked], plan.text)
    return boxes


def _row_label(label: str) -> str:
    return f"≤{label.split()[0]}" if label.endswith("or less") else label


class _Plan(NamedTuple):
    """Sections in stacks side by side, with cells of one size. Row labels take a column."""

    box: Box
    stacks: Sequence[Sequence[Section]]
    w: float
    h: float
    aspect: float  # the narrowest that a cell should be, for its column's heading

    def legibility(self) -> float:
        return min(self.h, self.w / self.aspect)

    @property
    def text(self) -> float:
        return min(24, max(min(18, self.h * 0.8), self.legibility() * 0.6))

    def corners(self) -> Iterator[tuple[Section, float, float]]:
        widths = [_columns(stack) * self.w for stack in self.stacks]
        height = max(_rows(stack) * self.h + _trim(stack) for stack in self.stacks)
        x = self.box.cx - (sum(widths) + _GUTTER * (len(widths) - 1)) / 2
        for stack, width in zip(self.stacks, widths, strict=True):
            y = self.box.cy - height / 2
            for section in stack:
                yield section, x, y
                y += _rows([section]) * self.h + _TITLE + _BETWEEN
            x += width + _GUTTER


def _label_columns(section: Section) -> float:
    return 0.7 if _wide(section) else 1.3


def _wide(section: Section) -> bool:
    return len(short_heading(section.columns[0])) > 2


def _columns(stack: Sequence[Section]) -> float:
    return max(len(section.columns) + _label_columns(section) for section in stack)


def _rows(stack: Sequence[Section]) -> int:
    return sum(len(section.rows) + 1 for section in stack)


def _trim(stack: Sequence[Section]) -> float:
    return len(stack) * (_TITLE + _BETWEEN) - _BETWEEN


def _plans(box: Box, sections: tuple[Section, ...]) -> Iterator[_Plan]:
    """Every section beside the last, or the first alone or with the last beside the others."""
    aspect = 2.6 if _wide(sections[0]) else 1.3
    first, *rest = sections
    ways = [[[each] for each in sections], [[first], rest], [[first, *rest[-1:]], rest[:-1]]]
    if len(rest) > 2:
        ways.append([[first], rest[:1] + rest[2:], rest[1:2]])
    for stacks in ([stack for stack in way if stack] for way in ways):
        w = (box.w - _GUTTER * (len(stacks) - 1)) / sum(map(_columns, stacks))
        h = min(_TALLEST_CELL, *((box.h - _trim(stack)) / _rows(stack) for stack in stacks))
        yield _Plan(box, stacks, min(w, h * aspect * 1.6), min(h, w), aspect)


def _draw_headings(
    c: Canvas, section: Section, x: float, y: float, plan: _Plan, marked: Key | None
) -> dict[Key, Box]:
    """Draws a section's title and labels, and returns the places for its cells."""
    left, top = x + _label_columns(section) * plan.w, y + _TITLE + plan.h
    c.text(section.title, left + 1, y + _TITLE / 2, 22, theme.GOLD_BRIGHT, "display")
    boxes: dict[Key, Box] = {}
    lit = -1, -1
    for i, row in enumerate(section.rows):
        for j, cell in enumerate(row.cells):
            place = Box(left + j * plan.w, top + i * plan.h, plan.w, plan.h)
            if cell:
                boxes[cell.key] = place
                lit = (i, j) if cell.key == marked else lit
            else:
                c.panel(place.inset(1.5), (*theme.RAISED, 110), 4)
    for i, row in enumerate(section.rows):
        ink = theme.GOLD_BRIGHT if i == lit[0] else theme.CREAM
        middle = top + (i + 0.5) * plan.h
        c.text(_row_label(row.label), left - 8, middle, plan.text, ink, "bold", "right")
    for j, column in enumerate(section.columns):
        ink = theme.GOLD_BRIGHT if j == lit[1] else theme.CREAM
        c.text(
            short_heading(column),
            left + (j + 0.5) * plan.w,
            top - plan.h / 2,
            plan.text,
            ink,
            "bold",
            "centre",
        )
    return boxes


def _draw_cell(c: Canvas, box: Box, cell: Cell, size: float, faded: bool) -> None:
    colour = MOVE_TINTS[cell.best]
    c.panel(box.inset(1.5), (*colour, 46) if faded else colour, 4)
    _draw_code(c, box, cell, size, theme.MUTED if faded else theme.INK)


def _draw_code(c: Canvas, box: Box, cell: Cell, size: float, ink: Rgb) -> None:
    size = min(size, size * (box.w - 5) / c.measure(cell.code, size, "bold"))
    c.text(cell.code, box.cx, box.cy, size, ink, "bold", "centre")


def _draw_heat(c: Canvas, box: Box, share: float) -> None:
    """A ring that is thicker for a greater share of the worst loss."""
    line = 2 + round(4 * share)
    c.panel(box.inset(3 - line), (*theme.CREAM, 0), 4 + line, theme.CREAM, line)


def _draw_mark(c: Canvas, box: Box, cell: Cell, size: float) -> None:
    c.panel(box.inset(-1), theme.INK, 6, theme.CREAM, 3)
    _draw_code(c, box, cell, size, MOVE_TINTS[cell.best])
