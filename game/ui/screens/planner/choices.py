"""What the player chooses: the game, and the money."""

from collections.abc import Callable
from functools import partial

from game.coach.counting.removal import correlations
from game.coach.counting.systems import SYSTEMS, TAG_NAMES, Count, System, system_for
from game.coach.planning.plan import percent
from game.engine import house_rules as house
from game.engine.errors import Refused
from game.engine.house_rule import HouseRule
from game.engine.money import DOLLAR, money
from game.engine.rules import Rules
from game.engine.wording import signed
from game.session.counting.planner import Planner
from game.ui.parts.dialog import Overlay
from game.ui.parts.rules_text import rules_summary
from game.ui.parts.text_entry import DIGITS, TextEntry
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Field, Item
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Choice, Stepper, Toggle
from game.ui.toolkit.labels import Labelled, Line, Note, Text
from game.ui.toolkit.layout import Column, Node, Row

_RISKS = {risk: percent(risk) for risk in (0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.135, 0.25, 0.5)}
_TAG_KEYS = ("1234567", "890-.,")
_CONTROL = 340


class TableChooser(Overlay):
    title = "Choose a table"
    width = 900.0

    def __init__(self, app: App, planner: Planner, choose: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._tables, self._choose = planner.tables, choose

    def content(self, c: Canvas) -> Node:
        def item(place: int, name: str, rules: Rules) -> Node:
            words = Column(Line(name, 24, face="bold"), Note(rules_summary(rules)), gap=0)
            choose = partial(self.close_and, partial(self._choose, rules))
            return Item(("table", place), name, choose, words)

        return Column(*(item(place, *each) for place, each in enumerate(self._tables)), gap=8)

    def actions(self, c: Canvas) -> list[Node]:
        return [Button("cancel", "Cancel", self.back)]


def table_field(
    app: App, planner: Planner, id_: str, rules: Rules | None, choose: Callable[[Rules], object]
) -> Node:
    def edit() -> None:
        app.push(TableChooser(app, planner, choose))

    if rules is None:
        return Button(id_, "Choose a table", edit, primary=True)
    name = planner.table_name(rules)
    words = Column(Line(name, 24, face="bold"), Note(rules_summary(rules)), gap=0)
    change = Text("Change ›", 21, theme.GOLD, "bold")
    return Item(id_, f"Table: {name}", edit, Row(words.grown(), change))


def game(app: App, planner: Planner) -> Node:
    rules, system = planner.game.rules, planner.game.system

    def house_rule(rule: HouseRule) -> Node:
        options = {setting: rule.name(setting) for setting in rule.choices}
        change = partial(planner.set_house_rule, rule.key)
        stepper = Stepper(rule.key, rule.label, options, rule.setting(rules), change)
        return Labelled(rule.label, stepper, width=_CONTROL)

    def choose(key: str) -> None:
        if key in SYSTEMS:
            planner.set_system(SYSTEMS[key])
            return
        tags = ", ".join(f"{tag:g}" for tag in system.tags)
        title = "Ten tags, from the ace to the ten"
        app.push(TextEntry(app, title, tags, take_tags, 70, _TAG_KEYS))

    def take_tags(text: str) -> None:
        planner.set_system(system_for(text))

    names = {key: each.title for key, each in SYSTEMS.items()} | {"own": "Own tags"}
    return Column(
        table_field(app, planner, "table", rules, planner.set_table),
        *map(house_rule, (house.DECKS, house.PENETRATION, house.OTHERS)),
        Choice("count", "Count", names, system.key if system.key in names else "own", choose),
        _tags(system),
        Note(_about(app, rules, system)),
        gap=16,
    )


def _tags(system: System) -> Node:
    def column(name: str, tag: float) -> Node:
        figure = Line(signed(tag, "g"), 22, theme.gain_colour(tag), "bold", "centre")
        return Column(Text(name, 19, theme.MUTED, align="centre"), figure, gap=0).grown()

    return Row(*map(column, TAG_NAMES, system.tags, strict=True), gap=0)


def _about(app: App, rules: Rules, system: System) -> str:
    count = Count.at(rules, system)
    kind = "It goes by the true count."
    if not count.balanced:
        kind = f"It starts at {signed(count.start, 'g')}, and is used as it runs."
    if fit := app.background.value(correlations, rules, system):
        betting, insurance = (f"{r:.2f}".replace("-", "−") for r in (fit.betting, fit.insurance))
        return f"{kind} Correlations here: {betting} for betting, {insurance} for insurance."
    return kind


def stakes(app: App, planner: Planner) -> Node:
    now = planner.stakes
    low, high = now.limits

    def number(id_: str, label: str, shown: str, value: int, take: Callable[[int], None]) -> Node:
        def accept(text: str) -> None:
            digits = text.replace(",", "").replace(" ", "")
            if not digits.isdecimal():
                raise Refused("Type a whole number")
            take(int(digits))

        def edit() -> None:
            app.push(TextEntry(app, label, str(value), accept, 13, DIGITS))

        return Labelled(label, Field(id_, label, shown, edit), width=_CONTROL)

    def amount(id_: str, label: str, cents: int, take: Callable[[int], None]) -> Node:
        return number(id_, label, money(cents), cents // DOLLAR, lambda n: take(n * DOLLAR))

    change = planner.set_stakes
    risk = Stepper("risk", "Risk of ruin", _RISKS, now.risk, lambda to: change(risk=to))
    sit_out = Toggle("sit_out", "Sit out bad counts", now.sit_out, lambda on: change(sit_out=on))
    pace, trip = now.pace, now.trip
    return Column(
        amount("bankroll", "Bankroll", now.bankroll, lambda to: change(bankroll=to)),
        amount("least", "Smallest bet", low, lambda to: change(limits=(to, max(to, high)))),
        amount("most", "Largest bet", high, lambda to: change(limits=(low, to))),
        number("pace", "Rounds an hour", f"{pace:,}", pace, lambda to: change(pace=to)),
        number("trip", "Hours in a trip", f"{trip:,}", trip, lambda to: change(trip=to)),
        Labelled("Risk of ruin to allow", risk, "The best ramp keeps within it.", _CONTROL),
        Labelled("Sit out bad counts", sit_out, "The best ramp bets only with the edge."),
        gap=16,
    )
