"""Saving a chart to print."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame

from game.coach.counting.systems import why_not_countable
from game.engine.rules import Rules
from game.printing.chart_pdf import Extra, write_chart
from game.printing.count_tables import count_tables
from game.session.counting.own_count import OwnCount
from game.storage import my_tables
from game.ui.parts.dialog import Overlay
from game.ui.parts.file_picker import SavePicker
from game.ui.parts.working import Working
from game.ui.shell.app import App
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Toggle
from game.ui.toolkit.labels import Labelled, Text
from game.ui.toolkit.layout import Column, Node


class PrintChart(Overlay):
    """Asks which form is wanted and where it goes, and writes it."""

    title = "Print the chart"

    def __init__(self, app: App, rules: Rules, own: OwnCount, *, with_count: bool) -> None:
        super().__init__(app)
        self._rules, self._own, self._countable = rules, own, not why_not_countable(rules)
        self._with_count = with_count and self._countable

    def content(self, c: Canvas) -> Node:
        label, choose = "With your count", partial(setattr, self, "_with_count")
        about = f"Your {self._own.system.title} tags and bets, and this table's indices."
        count = Labelled(label, Toggle("count", label, self._with_count, choose), about)
        return Column(
            Text("Save it as a PDF: a whole page, or a pocket card to cut out and fold.", 24),
            count if self._countable else None,
        )

    def actions(self, c: Canvas) -> Sequence[Node]:
        page = partial(self._pick, False)
        return [
            Button("page", "Page", page, keys=(pygame.K_RETURN,), primary=True, default=True),
            Button("card", "Pocket card", partial(self._pick, True)),
            Button("cancel", "Cancel", self.back),
        ]

    def _pick(self, card: bool) -> None:
        stem = f"{my_tables.name_for(self._rules)} {'card' if card else 'chart'}"
        self.app.pop()
        self.app.push(SavePicker(self.app, "Save as PDF", ".pdf", partial(self._write, card), stem))

    def _write(self, card: bool, path: Path) -> None:
        def job(_: object) -> None:
            write_chart(self._rules, path, card, self._extras())

        def done(_: object) -> None:
            self.app.notify("Saved the card" if card else "Saved the chart")

        self.app.push(Working(self.app, "Saving", job, done))

    def _extras(self) -> list[Extra]:
        rules, own = self._rules, self._own
        if not self._with_count:
            return []
        return count_tables(rules, own.system, own.indices(rules), own.ramp)
