"""The planner: choose a game and a bankroll, and see what counting would earn and risk."""

from game.coach.counting.systems import why_not_countable
from game.engine.rules import Rules
from game.session.counting.planner import Planner
from game.session.counting.review import RECENT, recent_review
from game.session.tables import table_with
from game.ui.parts.chart_printing import PrintChart
from game.ui.parts.count_review import count_review
from game.ui.parts.page import Page
from game.ui.screens.planner import choices, compare, figures, indices, odds, ramp
from game.ui.shell.app import App
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Tabs
from game.ui.toolkit.labels import Caption, Text
from game.ui.toolkit.layout import Node, Panel, Placed, Split
from game.ui.toolkit.scrolling import Scroll

_TABS = {
    "game": "Game",
    "money": "Money",
    "odds": "Odds",
    "ramp": "Ramp",
    "future": "Future",
    "indices": "Indices",
    "compare": "Compare",
    "review": "Review",
}


class PlannerScene(Page):
    title = "Bankroll planner"

    def __init__(self, app: App, rules: Rules | None = None) -> None:
        super().__init__(app)
        self.planner = Planner(app.profile, rules)
        self._tab, self._version = "game", 0
        self._review: Node | None = None

    @property
    def busy(self) -> bool:
        return self.planner.dealing.working

    @property
    def thinking(self) -> bool:
        return self.busy

    def update(self, seconds: float) -> bool:
        seen, self._version = self._version, self.planner.dealing.version
        return seen != self._version

    def leave(self) -> None:
        self.planner.close()

    def detail(self) -> str:
        return self.planner.game.system.title

    def tabs(self, c: Canvas) -> Node:
        return Tabs("tab", "", _TABS, self._tab, self._show)

    def content(self, c: Canvas) -> Node:
        app, planner = self.app, self.planner
        if self._tab == "review":
            self._review = self._review or self._read_review()
            return Placed(self._review, 900 * c.text_scale).grown()
        if self._tab == "compare":
            return compare.tables(app, planner)
        answer = planner.answer()
        if self._tab == "game":
            main = choices.game(app, planner)
        elif self._tab == "money":
            main = choices.stakes(app, planner)
        elif self._tab == "indices" and not why_not_countable(planner.game.rules):
            main = indices.page(app, planner)
        elif not answer:
            return Panel(figures.waiting(planner.game.rules)).grown()
        elif self._tab == "ramp":
            main = ramp.editor(planner, answer)
        elif self._tab == "odds":
            main = odds.by_count(answer)
        else:
            main = odds.fan(answer, planner.stakes)
        said = figures.summary(planner.game.rules, answer, planner.stakes)
        if self._tab not in ("odds", "future"):  # so that a change is seen as it is made
            main, said = Scroll(self._tab, main), said if c.portrait else Scroll("figures", said)
        parts = [Panel(main), Panel(said)]
        return Split(*reversed(parts) if c.portrait else parts, shares=(3, 2))

    def actions(self, c: Canvas) -> list[Node]:
        planner = self.planner
        used = planner.in_use and self.app.settings.judge_by_count
        ready = planner.answer()
        if used:
            main = Button("sit", "Sit down and play it", self._sit, primary=True)
        else:
            main = Button("use", "Use at the table", self._use if ready else None, primary=True)
        return [Button("print", "Print", self._print if ready else None), main]

    def _sit(self) -> None:
        if not self.app.inputs.hammering:  # it has just taken the place of another button
            self.app.replace("table", table_with(self.app.profile, self.planner.game.rules))

    def _print(self) -> None:
        if own := self.planner.as_own_count():
            self.app.push(PrintChart(self.app, own.game.rules, own, with_count=True))

    def _use(self) -> None:
        self.planner.use()
        self.app.settings.judge_by_count = True
        self.app.settings_changed()
        self.app.notify(
            "Your bets and plays are now judged by this count, its indices and its ramp"
        )

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.scroll_to_top()

    def _read_review(self) -> Node:
        if review := recent_review(self.app.profile):
            return Panel(Caption(f"In your last {RECENT} rounds"), count_review(review))
        return Panel(
            Caption("Nothing to review yet"),
            Text(
                "Press “Use at the table” and play a shoe or two. Your bets, insurance and plays "
                "are then graded by your count, and here you see what each kind of error cost."
            ),
        )
