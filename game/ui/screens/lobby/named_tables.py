"""My tables and the casinos' usual ones, to sit at, study or delete."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.coach.counting.systems import why_not_countable
from game.engine.presets import PRESETS, Preset
from game.engine.tables import TABLES
from game.session import pricing, tables
from game.storage import my_tables
from game.ui.parts.bars import Link
from game.ui.parts.dialog import Dialog
from game.ui.parts.page import Page
from game.ui.parts.rules_text import edge_words
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Item
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.labels import Caption, Line, Note, Rule, Table, Text
from game.ui.toolkit.layout import Node, Panel, Split
from game.ui.toolkit.scrolling import Scroll


class NamedTables(Page):
    title = "My tables"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._mine, self._trouble = my_tables.read(), my_tables.trouble()
        self._chosen = (*self._mine, *PRESETS)[0]

    def resume(self) -> None:
        before, self._mine, self._trouble = self._mine, my_tables.read(), my_tables.trouble()
        new, known = [each for each in self._mine if each not in before], (*self._mine, *PRESETS)
        self._chosen = next(each for each in (*new, self._chosen, *known) if each in known)

    def links(self) -> Sequence[Link]:
        set_up = partial(self.app.open, "table_set_up", self._chosen.rules)
        new = Link("new", "Set up a table", set_up)
        if self._chosen not in self._mine:
            return [new]
        return [Link("edit", "Edit", partial(set_up, self._chosen.name)), new]

    def content(self, c: Canvas) -> Node:
        invitation = "Going to a casino? Set up its table, and save it here to practise on."
        empty = Text(self._trouble, 19, theme.BAD) if self._trouble else Note(invitation)
        names = Scroll(
            "names",
            Caption("Your own"),
            *(map(self._row, self._mine) if self._mine else [empty]),
            Caption("As casinos deal it"),
            *map(self._row, PRESETS),
            gap=8,
        )
        return Split(Panel(names), Panel(*self._details(), gap=10), shares=(2, 3))

    def _row(self, preset: Preset) -> Node:
        choose, name = partial(setattr, self, "_chosen", preset), Line(preset.name, 24, face="bold")
        return Item(("preset", preset.id), preset.name, choose, name, chosen=preset == self._chosen)

    def _details(self) -> Iterator[Node]:
        rules = self._chosen.rules
        edges = self.app.background.value(pricing.edges, rules)
        yield Line(self._chosen.name, 36, face="display")
        yield Note(f"{rules.title}: {edge_words(edges.main) if edges else '…'}")
        yield Rule()
        rows = []
        for rule in rules.adjustable:
            setting = rule.setting(rules)
            usual = setting == rule.setting(TABLES[rules.game])
            colour = theme.CREAM if usual else theme.GOLD_BRIGHT
            rows.append(
                [Text(rule.label, 20), Text(rule.name(setting), 20, colour, "bold", "right")]
            )
        yield Scroll("rules", Table((2, 1), rows, gap=4))

    def actions(self, c: Canvas) -> Sequence[Node]:
        go, rules = self.app.open, self._chosen.rules
        plan = None if why_not_countable(rules) else partial(go, "planner", rules)
        return [
            Button("delete", "Delete", self._ask_to_delete if self._chosen in self._mine else None),
            Button("chart", "Chart", partial(go, "chart", rules, None)),
            Button("drill", "Drill", partial(go, "strategy_drill", rules)),
            Button("plan", "Plan", plan, note="" if plan else "can't be counted"),
            Button("sit", "Sit down", self._sit, primary=True, default=True),
        ]

    def _sit(self) -> None:
        self.app.open("table", tables.preset_table(self.app.profile, self._chosen))

    def _ask_to_delete(self) -> None:
        answers = ("Keep it", None), ("Delete", self._delete)
        text = "Its name and rules go. The rounds that you played there stay in your history."
        self.app.push(Dialog(self.app, "Delete this table?", text, answers))

    def _delete(self) -> None:
        my_tables.delete(self._chosen.name)
        self.resume()
