"""The parts of a printed chart: its grids, its legend and any tables that go with it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from game.coach.chart import Section
from game.coach.chart_pages import short_heading
from game.coach.chart_words import Entry
from game.engine.rules import Move
from game.printing.sheet import BLACK, LEADING, WHITE, Area, Sheet, measure, wrapped

# The hues of the table's buttons. Each is a different grey in black and white.
_FILLS = {
    None: (WHITE, BLACK),
    Move.HIT: ((232, 250, 236), BLACK),
    Move.DOUBLE: ((246, 192, 88), BLACK),
    Move.STAND: ((230, 110, 104), BLACK),
    Move.SPLIT: ((38, 94, 184), WHITE),
    Move.SURRENDER: ((36, 32, 48), WHITE),
}
_TRIM = 2.6  # a section's title, its headings and the gap after it, in rows
_GUTTER = 10
_TALLEST = 19


class Extra(NamedTuple):
    """A table to print with the chart, such as a count's indices. Its first row is headings."""

    title: str
    rows: Sequence[Sequence[str]]


class _Plan(NamedTuple):
    stacks: list[Sequence[Section]]
    w: float
    h: float


def _label(columns: int) -> float:
    """The width of a row's label, in cells. Few cells are wide ones."""
    return 2 if columns > 4 else 1


def _plans(area: Area, sections: Sequence[Section]) -> Iterator[_Plan]:
    """Each way to set the sections, in order, in up to three stacks."""
    most = max(len(section.columns) for section in sections)
    columns = most + _label(most)
    for count in range(1, min(3, len(sections)) + 1):
        for cuts in combinations(range(1, len(sections)), count - 1):
            stacks = [sections[low:high] for low, high in pairwise((0, *cuts, len(sections)))]
            rows = max(sum(len(section.rows) + _TRIM for section in stack) for stack in stacks)
            w = (area.w - _GUTTER * (count - 1)) / (count * columns)
            yield _Plan(stacks, w, min(area.h / rows, _TALLEST))


def draw_sections(sheet: Sheet, area: Area, sections: Sequence[Section]) -> float:
    """As large as the area allows. Returns where they end."""
    cells = [cell for section in sections for row in section.rows for cell in row.cells if cell]
    headings = [short_heading(column) for section in sections for column in section.columns]
    widest = max(measure(text, 1, True) for text in [c.code for c in cells] + headings) + 0.3

    def type_size(plan: _Plan) -> float:
        return min(plan.h * 0.75, plan.w / widest)

    plan = max(_plans(area, sections), key=lambda plan: (round(type_size(plan), 1), plan.h))
    pitch, bottom = (area.w + _GUTTER) / len(plan.stacks), area.y
    for place, stack in enumerate(plan.stacks):
        y = area.y
        for section in stack:
            corner = Area(area.x + place * pitch, y, plan.w, plan.h)
            _draw_section(sheet, corner, section, min(type_size(plan), 11))
            y += (len(section.rows) + _TRIM) * plan.h
        bottom = max(bottom, y)
    return bottom


def _draw_section(sheet: Sheet, corner: Area, section: Section, size: float) -> None:
    x, y, w, h = corner
    left = x + _label(len(section.columns)) * w
    sheet.text(section.title, Area(left, y, len(section.columns) * w, h * 1.2), size, bold=True)
    for at, column in enumerate(section.columns):
        place = Area(left + at * w, y + 1.1 * h, w, h)
        sheet.text(short_heading(column), place, size, bold=True, align="centre")
    for down, row in enumerate(section.rows):
        top = y + (2.1 + down) * h
        label = f"to {row.label.split()[0]}" if row.label.endswith("or less") else row.label
        sheet.text(label, Area(x, top, left - x - 3, h), size, bold=True, align="right")
        for at, cell in enumerate(row.cells):
            place = Area(left + at * w, top, w, h)
            draw_code(sheet, place, cell.code if cell else "", cell.best if cell else None, size)


def draw_code(sheet: Sheet, area: Area, code: str, move: Move | None, size: float) -> None:
    fill, ink = _FILLS[move]
    sheet.box(area, fill)
    if code:
        sheet.text(code, area.inset(0.5), size, bold=True, colour=ink, align="centre")


def draw_legend(sheet: Sheet | None, area: Area, entries: Sequence[Entry], size: float) -> float:
    """In as many columns as fit. Returns where it ends; with no sheet it only measures."""
    across = max(1, int(area.w // (size * 19)))
    w, swatch, y = area.w / across, size * 3.4, area.y
    for start in range(0, len(entries), across):
        line = entries[start : start + across]
        for at, entry in enumerate(line if sheet else ()):
            assert sheet
            x = area.x + at * w
            draw_code(sheet, Area(x, y, swatch, size * 1.4), entry.code, entry.move, size)
            sheet.paragraph(entry.meaning, Area(x + swatch + 4, y + 1, w - swatch - 8, 0), size)
        lines = max(len(wrapped(entry.meaning, w - swatch - 8, size)) for entry in line)
        y += (lines * LEADING + 0.5) * size
    return y


def draw_extras(sheet: Sheet, area: Area, extras: Sequence[Extra], size: float) -> list[Extra]:
    """One under another. Returns what there was no room for."""
    h, y = size * 1.35, area.y
    for place, (title, (headings, *rows)) in enumerate(extras):
        room = int((area.y + area.h - y) / h - 2.5)
        if room < min(len(rows), 3):
            return list(extras[place:])
        sheet.text(title, Area(area.x, y, area.w, 1.5 * h), size * 1.15, bold=True)
        y = _draw_table(sheet, Area(area.x, y + 1.5 * h, area.w, h), [headings, *rows[:room]], size)
        if rows[room:]:
            return [Extra(title, [headings, *rows[room:]]), *extras[place + 1 :]]
        y += h
    return []


def _draw_table(sheet: Sheet, line: Area, rows: Sequence[Sequence[str]], size: float) -> float:
    columns = zip(*rows, strict=True)
    widths = [max(measure(cell, 1, True) for cell in column) + 0.8 for column in columns]
    unit = line.w / sum(widths)
    for down, row in enumerate(rows):
        y = line.y + down * line.h
        if down % 2:
            sheet.box(line._replace(y=y), (232, 232, 232), WHITE)
        for at, cell in enumerate(row):
            place = Area(line.x + 2 + sum(widths[:at]) * unit, y, widths[at] * unit - 3, line.h)
            sheet.text(cell, place, min(size, unit), bold=not down)
    return line.y + len(rows) * line.h
