"""One table's house rules and stakes, with the exact edge that they come to."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.errors import Refused
from game.engine.house_rule import Group, HouseRule, Setting
from game.engine.money import Cents
from game.engine.rules import Rules
from game.engine.table import Table
from game.engine.tables import TABLES, changed_rules, house_rules, with_setting
from game.engine.wording import signed
from game.session import pricing, tables
from game.storage import my_tables
from game.ui.parts.dialog import Answer, Dialog
from game.ui.parts.page import Page
from game.ui.parts.rules_text import edge_words
from game.ui.parts.stakes import stakes_row
from game.ui.parts.text_entry import TextEntry
from game.ui.screens.house_rules import edge_panel
from game.ui.screens.house_rules.starting_points import StartingPoints, starting_points
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Choice, Stepper, Tabs
from game.ui.toolkit.labels import Labelled, Note, Rule, Text
from game.ui.toolkit.layout import Column, Node, Panel, Split
from game.ui.toolkit.scrolling import Scroll

_GROUPS = {
    Group.DEALING: "Shoe and dealer",
    Group.MOVES: "Double and split",
    Group.PAYOUTS: "Payouts, surrender",
    Group.SEATS: "Seats and stakes",
}
_MOST_ON_ONE_PAGE = 6
_MOST_SIDE_BY_SIDE = 8
_CELL = 80
_ROUND_OPEN = "A round is open at this table. Finish it before you change the rules or the stakes."


class HouseRulesScene(Page):
    has_stakes = True

    def __init__(self, app: App, table_id: str) -> None:
        super().__init__(app)
        self._table_id = table_id
        self.rules, self.minimum = self.table.rules, self.table.minimum
        self.title = f"House rules for {self.rules.title}"
        self._group = Group.DEALING if len(self.rules.adjustable) > _MOST_ON_ONE_PAGE else None
        self._has_presets = bool(starting_points(self.rules.game))
        self._saved: Rules | None = None  # among My tables
        self._name = self._replacing = ""
        self._edges: pricing.Edges | None = None  # the latest known, shown while new ones come
        self._worths: dict[tuple[str, Setting], float] = {}
        self._cut_card: pricing.CutCardEdge | None = None
        self._waiting = False  # for a figure; the rest wait their turn, so an edit never queues

    @property
    def table(self) -> Table:
        return self.app.profile.table(self._table_id)

    @property
    def edited(self) -> bool:
        return self.rules is not self.table.rules or self.minimum != self.table.minimum

    def back(self) -> None:
        kept = self._saved is self.rules and self.minimum == self.table.minimum
        if kept or not self.edited:
            self.app.pop()
            return
        answers: list[Answer] = [("Keep editing", None), ("Discard", self.app.pop)]
        if self.table.round:
            self.app.push(Dialog(self.app, "Discard your changes?", _ROUND_OPEN, answers))
        else:
            answers.append(("Apply", self._apply))
            self.app.push(Dialog(self.app, "Apply your changes?", self._notice(), answers))

    def leave(self) -> None:
        self._drop_cut_card()

    def _drop_cut_card(self) -> None:
        if self._cut_card:
            self._cut_card.wanted, self._cut_card = False, None

    def _use(self, rules: Rules) -> None:
        self._drop_cut_card()
        self.rules = rules
        self.app.sounds.play("chip")

    def _set(self, rule: HouseRule, setting: Setting) -> None:
        before = house_rules(self.rules)
        self._use(with_setting(self.rules, rule.key, setting))
        for other in self.rules.adjustable:
            if other is not rule and (now := other.setting(self.rules)) != before[other.key]:
                self.app.notify(f"That also changes “{other.label}” to {other.name(now)}")

    def _set_minimum(self, minimum: Cents) -> None:
        self.minimum = minimum
        self.app.sounds.play("chip")

    def _show(self, group: Group) -> None:
        self._group = group

    def _apply(self) -> None:
        new_shoe = self.rules is not self.table.rules
        tables.set_rules(self.app.profile, self._table_id, self.rules)
        tables.set_minimum(self.app.profile, self._table_id, self.minimum)
        self.app.pop()
        self.app.notify("House rules changed: a new shoe starts" if new_shoe else "Stakes changed")

    def _ask_name(self) -> None:
        self.app.push(TextEntry(self.app, "Name this table", self._name, self._save, 40))

    def _save(self, name: str) -> None:
        taken = my_tables.find(name)
        if taken and taken.rules is not self.rules and name != self._replacing:
            self._replacing = name
            raise Refused("You have a table of that name. Enter it again to replace it.")
        self._name, self._saved = my_tables.save(name, self.rules).name, self.rules
        self._has_presets = True

    def _notice(self) -> str:
        if self._saved is self.rules:
            return "Saved. You will find it in the lobby, under My tables."
        if self.table.round:
            return _ROUND_OPEN
        if self.edited and self.rules is self.table.rules:
            return "New stakes apply from the next round, and the shoe stays as it is."
        return "A change of rules starts a new shoe. The coach and its chart follow the new rules."

    def _start_from(self) -> Node:
        if self._has_presets:
            ask = StartingPoints(self.app, self.rules, self._use)
            return Button("presets", "Presets", partial(self.app.push, ask))
        restore = partial(self._use, TABLES[self.rules.game])
        return Button("usual", "Usual rules", restore if changed_rules(self.rules) else None)

    def actions(self, c: Canvas) -> Sequence[Node]:
        note = "round open" if self.table.round else "" if self.edited else "nothing changed"
        return [
            self._start_from(),
            Button("save", "Save to My tables", self._ask_name),
            Button("apply", "Apply", None if note else self._apply, note=note, primary=True),
        ]

    def content(self, c: Canvas) -> Node:
        edges = self.app.background.value(pricing.edges, self.rules)
        in_force = edges and self.app.background.value(pricing.edges, self.table.rules)
        self._edges, self._waiting = edges or self._edges, in_force is None
        rows = [node for row in self._rows(c) for node in (Rule(), row)][1:]
        side = Panel(*self._figures(c, edges, in_force), gap=12)
        legend = Note("Under each choice: what it alone gives you (+) or takes (−).")
        rules = Panel(Scroll(self._group, *rows, gap=14), legend, gap=10)
        if self._group is None:
            return Split(rules, side, shares=(7, 3))
        offered = {rule.group for rule in self.rules.adjustable} | {Group.SEATS}
        names = {group: name for group, name in _GROUPS.items() if group in offered}
        if not self.has_stakes and Group.SEATS in names:
            names[Group.SEATS] = "Seats"
        tabs = Tabs("group", "", names, self._group, self._show)
        return Split(Column(tabs, rules, gap=12), side, shares=(7, 3))

    def _with_cut_card(self) -> str:
        if self.rules.bank_passes:
            return ""
        if not (self._cut_card or self._waiting):
            self._cut_card = pricing.CutCardEdge(self.rules)
            self.app.background.submit(self._cut_card.work_out)
        edge = self._cut_card.value if self._cut_card else None
        return "…" if edge is None else edge_words(edge)

    def _figures(
        self, c: Canvas, edges: pricing.Edges | None, in_force: pricing.Edges | None
    ) -> Iterator[Node]:
        differs = self.rules is not self.table.rules
        change = edges.main - in_force.main if edges and in_force and differs else None
        yield edge_panel.headline(self._edges, change, fresh=edges is not None)
        if self._edges:
            yield from edge_panel.details(self.rules, self._edges, self._with_cut_card())
            if not c.portrait:
                yield from edge_panel.first_cards(self._edges.by_first_card)
        yield Rule()
        stands_out = self.table.round or self._saved
        yield Text(self._notice(), 19, theme.GOLD_BRIGHT if stands_out else theme.MUTED)

    def _rows(self, c: Canvas) -> Iterator[Node]:
        for rule in self.rules.adjustable:
            if self._group in (None, rule.group):
                # Room for the figures to come, so that nothing moves under the pointer.
                chooser, cell = self._chooser(rule), _CELL * c.text_scale
                least = cell * len(rule.choices) if isinstance(chooser, Choice) else 0
                yield Labelled(rule.label, chooser, rule.help, max(least, chooser.width(c)))
        if self.has_stakes and self._group in (None, Group.SEATS):
            yield stakes_row(self.rules, self.minimum, self._set_minimum)

    def _chooser(self, rule: HouseRule) -> Node:
        names = {setting: rule.name(setting) for setting in rule.choices}
        chosen, choose = rule.setting(self.rules), partial(self._set, rule)
        if len(names) > _MOST_SIDE_BY_SIDE:
            return Stepper(rule.key, rule.label, names, chosen, choose)
        priced = rule.group is not Group.SEATS
        notes = {setting: self._worth(rule, setting) for setting in names if priced}
        return Choice(rule.key, rule.label, names, chosen, choose, notes=notes)

    def _worth(self, rule: HouseRule, setting: Setting) -> tuple[str, theme.Colour]:
        game = self.rules.game
        if setting == rule.setting(TABLES[game]):
            return "usual", theme.MUTED
        worth = self._worths.get((rule.key, setting))
        if worth is None and not self._waiting:
            worth = self.app.background.value(pricing.worth, game, rule, setting)
        if worth is None:
            self._waiting = True
            return "…", theme.FAINT
        self._worths[rule.key, setting] = worth
        return signed(worth, ".2%") if worth else "same", theme.gain_colour(round(worth, 4))
