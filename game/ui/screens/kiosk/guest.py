"""The lobby and the table as a guest has them: the operator's choices, and no way to any file."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.money import Cents, money
from game.engine.position import Position
from game.session.kiosk.visit import POLICY, Visit
from game.session.pending_bets import Stakes
from game.session.tables import set_minimum
from game.ui.art.looks import look_of
from game.ui.parts.bars import Link
from game.ui.parts.felt.host import Choice, Host, Pause
from game.ui.parts.menu import link_to
from game.ui.parts.page import Page
from game.ui.parts.table_tiles import Tile, number_keys, table_notice
from game.ui.screens.kiosk.app import Kiosk, KioskScene
from game.ui.screens.kiosk.board import percentage
from game.ui.screens.kiosk.summary import HOW_POINTS_GO
from game.ui.toolkit import choosers, theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.labels import Heading, Labelled, Line, Progress, Text
from game.ui.toolkit.layout import Column, Grid, Node, Panel, Sized, Space

_LAST_LOOK_SECONDS = 4  # at the hand that ended the visit


def _cash_out(app: Kiosk, visit: Visit) -> Link:
    def ask() -> None:
        text = f"You will leave with {money(visit.bankroll)}, and your visit will end."
        if visit.open_game:
            text = f"{POLICY} Then your visit will end."
        if app.config.rounds:
            text += " Rounds that you don't play earn no points."
        app.open("dialog", "Cash out?", text, (("Keep playing", None), ("Cash out", app.end_visit)))

    return Link("cash_out", "Cash out", app.end_visit if visit.complete else ask)


class GuestLobby(KioskScene, Page):
    def __init__(self, app: Kiosk, visit: Visit) -> None:
        super().__init__(app)
        self._visit, self.title = visit, app.config.venue or "Choose a table"

    def links(self) -> Sequence[Link]:
        return [_cash_out(self.app, self._visit)._replace(primary=False)]

    def back_link(self) -> None:
        return None

    def back(self) -> None:
        _cash_out(self.app, self._visit).action()

    def detail(self) -> str:
        return f"{money(self._visit.bankroll)} of play money"

    def resume(self) -> None:
        if self._visit.broke or self._visit.complete:
            self.app.end_visit()

    def content(self, c: Canvas) -> Node:
        config = self.app.config
        heading, about = "Choose a table", "Play as long as you like, and cash out when you wish."
        if config.rounds:
            left = config.rounds - self._visit.profile.rounds
            heading, about = f"{left} round{'s' * (left != 1)} to play", HOW_POINTS_GO
        card = Panel(
            Space(), Heading(heading, 32, theme.GOLD_BRIGHT), Text(about, 20), Space(), gap=4
        )
        tiles = [self._tile(at, game) for at, game in enumerate(config.tables)]
        in_grid = len(tiles) % 2
        grid = Grid([card] * in_grid + tiles, least=270, columns=2 if c.portrait else 4).grown()
        return grid if in_grid else Column(Sized(card), grid)

    def _tile(self, at: int, game: str) -> Node:
        app, table = self.app, self._visit.profile.table(game)
        title, rules = table.rules.title, partial(app.open, "rules", table.rules)
        return Tile(
            ("table", game),
            title,
            look_of(game),
            lambda: app.open("table", GuestHost(app, self._visit, game)),
            notice=table_notice(table) if table.round or table.player_banks else "",
            corner=Button(("rules", game), "Rules", rules, size=18, says=f"Rules of {title}"),
            keys=number_keys(at),
            default=not at,
        )

    def tabs(self, c: Canvas) -> Node | None:
        config, visit = self.app.config, self._visit
        if len(config.stakes) < 2:
            return None
        chosen = visit.profile.table(visit.open_game or config.tables[0]).minimum
        levels = {stake: money(stake) for stake in config.stakes}
        choose = None if visit.open_game else self._set_stakes
        control = choosers.Choice("stakes", "Minimum bet", levels, chosen, choose)
        limit = f"The most on one spot is {money(most)}." if (most := config.most_bet) else ""
        return Labelled("Minimum bet", control, limit, 120 * len(levels))

    def _set_stakes(self, minimum: Cents) -> None:
        for game in self.app.config.tables:
            set_minimum(self._visit.profile, game, minimum)


class GuestHost(Host):
    back_label = "Tables"

    def __init__(self, app: Kiosk, visit: Visit, game: str) -> None:
        super().__init__(app, visit.sit(game))
        self._kiosk, self._visit, self._over_for = app, visit, 0.0

    def detail(self) -> str:
        stakes = self.stakes()
        return f"{money(stakes.low)} to {money(stakes.high)}"

    def links(self, position: Callable[[], Position | None]) -> Sequence[Link]:
        return [
            Link("chart", "Chart", lambda: self._show_chart(position())),
            link_to(self.app, "rules", "Rules", self.sitting.table.rules),
            _cash_out(self._kiosk, self._visit),
        ]

    def _show_chart(self, position: Position | None) -> None:
        plain = self.coach == "off"
        if position and not plain:
            self._visit.note_help(self.sitting)
        rules = self.sitting.table.rules
        self.app.open("chart", rules, None if plain else position, plain=plain, guest=True)

    def ask_coach(self, show: Action) -> None:
        self._visit.note_help(self.sitting)
        show()

    def status(self) -> Node | None:
        if not (rounds := self._kiosk.config.rounds):
            return None
        result = self._visit.so_far()
        return Column(
            Line(f"Round {min(result.rounds + 1, rounds)} of {rounds}", 24, face="bold"),
            Progress(result.rounds / rounds),
            Line(f"{result.points:,} points", 22, theme.GOLD_BRIGHT, "bold"),
            Line(f"{percentage(result.accuracy)} of moves right", 20) if result.decisions else None,
            gap=6,
        )

    def stakes(self) -> Stakes:
        return self._visit.stakes(self.sitting.table)

    def update(self, seconds: float) -> bool:
        over = self._visit.broke or self._visit.complete
        self._over_for = self._over_for + seconds if over else 0
        if self._over_for >= _LAST_LOOK_SECONDS:
            self._kiosk.end_visit()
        return False

    def pause(self) -> Pause | None:
        visit, result = self._visit, Choice("result", "See your result", self._kiosk.end_visit)
        if visit.complete:
            return Pause("That was your last round.", [result])
        if not self.sitting.broke:
            return None
        text = f"You can't cover the {money(self.sitting.table.minimum)} minimum."
        if visit.broke:
            return Pause(text, [result])
        lower = max(stake for stake in self._kiosk.config.stakes if stake <= visit.bankroll)
        play = partial(self.sitting.set_minimum, lower)
        return Pause(text, [Choice("lower", f"Play for {money(lower)}", play)])
