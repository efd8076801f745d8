"""The strategy chart for the rules in force, with your hand marked and any cell explained."""

from collections.abc import Hashable, Sequence
from functools import partial

import pygame

from game.coach.advice import advise
from game.coach.cell_names import cell_name
from game.coach.chart import Cell, Chart, Key, chart, locate
from game.coach.chart_pages import page_of, pages
from game.coach.chart_words import meaning, notes, special_meaning
from game.engine.position import Position
from game.engine.rules import Rules
from game.session.counting.own_count import own_count
from game.session.drill_hands import off_the_top
from game.storage import my_tables
from game.ui.parts.bars import Link
from game.ui.parts.chart_grid import chart_height, draw_chart
from game.ui.parts.chart_legend import MOVE_TINTS, chart_legend
from game.ui.parts.chart_printing import PrintChart
from game.ui.parts.move_values import move_values
from game.ui.parts.page import Page
from game.ui.parts.rules_text import rules_summary
from game.ui.parts.situation import dealers_cards, your_cards
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Tabs
from game.ui.toolkit.controls import Control
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Caption, Heading, Note, Text
from game.ui.toolkit.layout import Column, Drawn, Node, Panel, Row, Sized, Space, Split

_RAREST = 100_000  # rounds
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


def _how_often(cell: Cell) -> str:
    if cell.frequency < 1 / _RAREST:
        return "Best play hardly ever comes to this."
    return f"Comes up once in {float(f'{1 / cell.frequency:.2g}'):,.0f} rounds or so."


def _in_words(cell: Cell) -> str:
    return " ".join(f"{each}." for each in (meaning(cell), *map(special_meaning, cell.specials)))


class ChartScene(Page):
    """A `plain` chart marks no hand and gives no values. A `guest`'s leads nowhere but back."""

    def __init__(
        self,
        app: App,
        rules: Rules,
        position: Position | None = None,
        *,
        plain: bool = False,
        guest: bool = False,
    ) -> None:
        super().__init__(app)
        self.rules, self._plain, self._guest = rules, plain, guest
        self.position = off_the_top(position) if position and not plain else None
        self.title = f"Basic strategy for {rules.title if guest else my_tables.name_for(rules)}"
        self.marked = locate(self.position) if self.position else None
        self._page: int | None = None  # the marked hand's, until one is chosen
        self._picked: Key | None = None
        self._shown: Cell | None = None  # the one that is being explained
        self._pointed: Hashable = None

    def links(self) -> Sequence[Link]:
        if self._guest:
            return ()
        printing = Link("print", "Print", self._print)
        return [printing] if self._plain else [Link("drill", "Practise", self._practise), printing]

    def _print(self) -> None:
        app, counts = self.app, self.app.settings.judge_by_count
        app.push(PrintChart(app, self.rules, own_count(app.profile), with_count=counts))

    def _practise(self) -> None:
        chosen = self._shown if self._picked or self.marked else None
        self.app.open("strategy_drill", self.rules, chosen and self._hand(chosen))

    def key(self, key: int) -> bool:
        strategy = self.app.background.value(chart, self.rules)
        if strategy and key in _TURNS:
            self._turn_to((self._page_in(strategy) + _TURNS[key]) % len(pages(strategy)))
        return key in _TURNS

    def _page_in(self, strategy: Chart) -> int:
        return page_of(strategy, self.marked) if self._page is None else self._page

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _pick(self, key: Key) -> None:
        self._picked = key

    def content(self, c: Canvas) -> Node:
        strategy = self.app.background.value(chart, self.rules)
        if strategy is None:
            waiting = Text("Working out the chart…", 26, theme.MUTED, align="centre")
            return Panel(Space(), waiting, Space())
        if self._shown is None:
            c.input.focus = None  # it had nowhere to go but the bar
        every, at = pages(strategy), self._page_in(strategy)
        cells = every[at].cells
        resting = next((cells[key] for key in (self._picked, self.marked) if key in cells), None)
        resting = resting or max(cells.values(), key=lambda cell: cell.frequency)
        self._shown = next(
            (cell for cell in cells.values() if cell.key == self._wanted(c)), resting
        )
        titles = dict(enumerate(page.title for page in every))
        grid = partial(self._draw_grid, strategy, at, resting, self._shown)
        main = Panel(
            Tabs("page", "", titles, at, self._turn_to) if len(every) > 1 else None,
            Drawn(grid, chart_height(c, every[at].sections)).grown(),
            chart_legend(cells.values()),
            Note(rules_summary(self.rules), "centre"),
            gap=8,
            padding=16,
        )
        return Split(main, self._explanation(c, strategy, self._shown), shares=(27, 10), gap=18)

    def _wanted(self, c: Canvas) -> Hashable:
        """What is in focus or pointed at. The pointer takes over from the arrow keys."""
        held = c.input
        if held.hover != self._pointed:
            self._pointed, held.focus_shown = held.hover, held.focus_shown and not held.hover
        return held.focus if held.focus_shown else held.hover

    def _draw_grid(
        self, strategy: Chart, page: int, resting: Cell, shown: Cell, c: Canvas, box: Box
    ) -> None:
        boxes = draw_chart(c, box, strategy, page=page, marked=self.marked)
        for key, place in boxes.items():
            cell, pick = strategy.cells[key], partial(self._pick, key)
            name, words = cell_name(cell.position), _in_words(cell)
            c.control(
                Control(
                    key, place, pick, default=cell is resting, role="cell", label=name, value=words
                )
            )
        if shown.key != self.marked:
            c.panel(boxes[shown.key].inset(-3), (*theme.INK, 0), 8, theme.INK, 5)
            c.panel(boxes[shown.key].inset(-2), (*theme.CREAM, 0), 7, theme.CREAM, 3)

    def _hand(self, cell: Cell) -> Position:
        return self.position if self.position and cell.key == self.marked else cell.position

    def _explanation(self, c: Canvas, strategy: Chart, cell: Cell) -> Node:
        hand, four_colour = self._hand(cell), self.app.settings.four_colour
        yours = hand is self.position
        cards = Row(
            your_cards(hand, 124, four_colour),
            Space(),
            dealers_cards(hand, 108, four_colour),
            gap=0,
        )
        what = Column(
            Caption("Your hand" if yours else "Pick any cell" + " to see why" * (not self._plain)),
            cards,
            Heading(cell_name(cell.position), 28),
            Text(_in_words(cell), 21, MOVE_TINTS[cell.best], "bold"),
            gap=8,
        )
        advice = (
            None if self._plain else self.app.background.value(advise, hand, hand.legal(), False)
        )
        why = Column(
            move_values(hand, advice) if advice else None,
            Text(advice.reason, 20) if advice else None,
            None if self._plain else Note(f"Figures are for a full shoe. {_how_often(cell)}"),
            Space(),
            Note(" ".join(notes(strategy))),
            gap=8,
        )
        # Upright, it keeps one height, so that the chart doesn't move as cells are picked.
        if c.portrait:
            return Sized(
                Panel(Row(what.grown(), why.grown(), gap=28, fill=True), padding=20),
                height=370 * c.text_scale,
            )
        return Panel(what, why, gap=12, padding=20)
