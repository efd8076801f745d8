"""The strategy chart on one sheet: as a whole page, or as a pocket card to cut out and fold.

Tables that go with it are set beside it, and run on to further pages if they must.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from game.coach.cells import has_pages
from game.coach.chart import Chart, Section, chart
from game.coach.chart_pages import condensed, pages
from game.coach.chart_words import charted_rules, legend, notes
from game.engine.rules import Rules
from game.printing.chart_blocks import Extra, draw_extras, draw_legend, draw_sections
from game.printing.sheet import HEIGHT, WHITE, WIDTH, Area, Sheet, can_print
from game.storage import my_tables
from game.storage.files import exporting

__all__ = ["Extra", "chart_pdf", "write_chart"]

# Within both A4 and US Letter.
_PAGE = Area(36, 46, WIDTH - 72, HEIGHT - 92)
_EXTRAS = 150
_SIDE = 179, 249  # a playing card: 63 by 88 mm
_SIDES_ACROSS = 3
_ROWS_A_SIDE = 27
_MARGIN, _CARD_TYPE = 7, 6.5


def write_chart(rules: Rules, path: Path, card: bool = False, extras: Sequence[Extra] = ()) -> None:
    with exporting(path) as draft:
        draft.write_bytes(chart_pdf(rules, card, extras, my_tables.name_for(rules)))


def chart_pdf(
    rules: Rules, card: bool = False, extras: Sequence[Extra] = (), name: str = ""
) -> bytes:
    """It is headed by the table's `name`, if the type has its letters."""
    sheet, title = Sheet(), f"{name if name and can_print(name) else rules.title}: basic strategy"
    left = (_draw_card if card else _draw_page)(sheet, chart(rules), title, extras)
    while left:
        sheet.turn()
        for x in range(int(_PAGE.x), int(_PAGE.w), _EXTRAS + 30):
            left = draw_extras(sheet, _PAGE._replace(x=x, w=_EXTRAS), left, 8.5)
    return sheet.pdf(title)


def _rules_line(rules: Rules, title: str) -> str:
    """It names the game, if the title doesn't."""
    return f"{rules.title} · " * (rules.title not in title) + charted_rules(rules)


def _draw_page(sheet: Sheet, found: Chart, title: str, extras: Sequence[Extra]) -> list[Extra]:
    sheet.text(title, _PAGE._replace(w=_PAGE.w - 50, h=22), 18, bold=True)
    sheet.text("Holecard", _PAGE._replace(h=22), 9, align="right")
    y = sheet.paragraph(_rules_line(found.rules, title), _PAGE.below(_PAGE.y + 26), 8)
    y = sheet.paragraph(" ".join(notes(found)), _PAGE.below(y + 3), 8)
    entries, body = legend(found.cells.values()), _PAGE.below(y + 8)
    body = body._replace(h=body.h - draw_legend(None, body._replace(y=0), entries, 8.5))
    sections = found.sections
    if has_pages(found.rules):
        sections = tuple(section for page in pages(found) for section in page.sections)
    if extras:
        sections = tuple(map(condensed, sections))
    y = draw_sections(sheet, body._replace(w=body.w - (_EXTRAS + 14) * bool(extras)), sections)
    draw_legend(sheet, body.below(body.y + body.h + 4 if extras else y + 4), entries, 8.5)
    return draw_extras(sheet, body._replace(x=body.x + body.w - _EXTRAS, w=_EXTRAS), extras, 8.5)


def _draw_card(sheet: Sheet, found: Chart, title: str, extras: Sequence[Extra]) -> list[Extra]:
    charts, tables = list(_chart_sides(found)), _table_sides(extras)
    sides = _draw_outline(sheet, len(charts) + 1 + len(tables))
    for heading, sections in charts:
        side = next(sides)
        if heading:
            sheet.text(heading, side._replace(h=9), 7.5, bold=True, align="centre")
            side = side.below(side.y + 10)
        draw_sections(sheet, side, sections)
    side = next(sides)
    sheet.text(title, side._replace(h=12), 9, bold=True)
    y = sheet.paragraph(_rules_line(found.rules, title), side.below(side.y + 15), 6)
    y = sheet.paragraph(" ".join(notes(found)), side.below(y + 4), 6)
    draw_legend(sheet, side.below(y + 6), legend(found.cells.values()), _CARD_TYPE)
    left_over: list[Extra] = []
    for some in tables:
        left_over = draw_extras(sheet, next(sides), [*left_over, *some], _CARD_TYPE)
    return left_over


def _chart_sides(found: Chart) -> Iterator[tuple[str, Sequence[Section]]]:
    every = pages(found)
    for page in every:
        sections = [condensed(section) for section in page.sections]
        crowded = sum(len(section.rows) for section in sections) > _ROWS_A_SIDE
        for some in (sections[:2], sections[2:]) if crowded else (sections,):
            yield page.title if len(every) > 1 else "", some


def _table_sides(extras: Sequence[Extra]) -> list[Sequence[Extra]]:
    """If they need two sides, the last table, which is the long one, has the second."""
    if not draw_extras(Sheet(), Area(0, 0, *_SIDE).inset(_MARGIN), extras, _CARD_TYPE):
        return [extras] if extras else []
    return [extras[:-1], extras[-1:]] if len(extras) > 1 else [extras, ()]


def _draw_outline(sheet: Sheet, sides: int) -> Iterator[Area]:
    """A rectangle, so that it folds, with at least so many sides. Returns their insides."""
    (w, h), down = _SIDE, math.ceil(sides / _SIDES_ACROSS)
    across, left = math.ceil(sides / down), (WIDTH - _SIDES_ACROSS * w) / 2
    advice = "Print at actual size. Cut round the outside, and fold along the lines between."
    sheet.text(advice, Area(left, _PAGE.y, _PAGE.w, 12), 9)
    places = [
        Area(left + column * w, _PAGE.y + 20 + row * h, w, h)
        for row, column in product(range(down), range(across))
    ]
    for place in places:
        sheet.box(place, WHITE, dashed=True)
    return (place.inset(_MARGIN) for place in places)
