"""The lobby: the way back to the last table, something to play for, and every game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

import pygame

from game.engine.limits import limits_words
from game.engine.money import money
from game.engine.tables import TABLES
from game.session import tables
from game.ui.art.icons import icon
from game.ui.art.looks import ROOMS, look_of
from game.ui.parts import menu
from game.ui.parts.bars import Link
from game.ui.parts.dialog import Dialog
from game.ui.parts.page import Page
from game.ui.parts.table_tiles import Tile, number_keys, table_notice
from game.ui.shell.app import App
from game.ui.shell.router import LOBBY_GOALS
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Item
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Heading, Line, Text
from game.ui.toolkit.layout import Column, Drawn, Grid, Node, Row, Sized, Space

_ICON = 44
_MY_TABLES = "Las Vegas, Atlantic City, Europe, or any table that you set up yourself."


class Lobby(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._goals: dict[str, str] = {}
        self._caught_up = False

    def resume(self) -> None:
        self._caught_up = False

    def update(self, seconds: float) -> bool:
        if self._caught_up or not self.app.now:  # launch's first frame doesn't wait for them
            return False
        self._caught_up = True
        self.app.attempt(lambda: self._goals.update(resolve_name(LOBBY_GOALS)(self.app)))
        return True

    def draw(self, c: Canvas) -> None:
        self.title = "Holecard" if c.portrait else ""  # otherwise the content leads with it
        super().draw(c)

    def detail(self) -> str:
        profile = self.app.profile
        return f"{profile.name} · {money(profile.bankroll, cents=True)}" if self.title else ""

    def links(self) -> Sequence[Link]:
        return menu.lobby_links(self.app)

    def back_link(self) -> Link:
        return Link("quit", "Quit", self.back)

    def back(self) -> None:
        answers = ("Stay", None), ("Quit", self.app.quit)
        text = "Everything is saved, and any open round will be waiting for you."
        self.app.push(Dialog(self.app, "Leave Holecard?", text, answers))

    def content(self, c: Canvas) -> Node:
        games = Grid(self._tiles(), least=270, columns=2 if c.portrait else 4).grown()
        if c.portrait:
            across = 3 if c.text_scale == 1 else 1
            return Column(Grid(self._contests(), least=270, columns=across), games)
        ways_in = Grid([self._continue(), *self._contests()], least=270, columns=4)
        return Column(self._heading(), ways_in, games)

    def actions(self, c: Canvas) -> Sequence[Node]:
        return [self._continue()] if c.portrait else []

    def _heading(self) -> Node:
        profile = self.app.profile
        purse = Column(
            Line(profile.name, 19, theme.MUTED, align="right"),
            Line(money(profile.bankroll, cents=True), 34, face="bold", align="right"),
            gap=0,
        )
        return Row(Heading("Holecard", 54, theme.GOLD_BRIGHT), Space(), Sized(purse, 400))

    def _continue(self) -> Node:
        profile = self.app.profile
        last = next(iter(tables.unfinished(profile)), profile.last_table)
        table_id = last or next(iter(TABLES))
        return Button(
            "continue",
            "Continue" if last else "Play now",
            partial(self.app.open, "table", table_id),
            note=tables.table_name(profile, table_id),
            keys=(pygame.K_SPACE, pygame.K_RETURN),
            show_key=True,
            primary=True,
            default=True,
            size=30,
        )

    def _contests(self) -> Iterator[Node]:
        for route, sign, name, line in (
            ("tour", "map", "The tour", self._goals.get("tour", "")),
            ("daily", "calendar", "Daily challenge", self._goals.get("daily", "")),
            ("tournament", "trophy", "Tournament", "Against rivals, or friends"),
        ):
            words = Column(Line(name, 24, face="display"), Text(line, 18, theme.MUTED), gap=0)
            child = Row(Drawn(partial(_draw_icon, sign), _ICON, _ICON), words.grown())
            yield Item(route, f"{name}. {line}", partial(self.app.open, route), child)

    def _tiles(self) -> Iterator[Node]:
        app = self.app
        for at, game in enumerate(TABLES):
            table = app.profile.table(game)
            title, bets = table.rules.title, limits_words(table.rules, table.minimum)
            stakes = partial(app.open, "stakes", game)
            says = f"Stakes and rules of {title}: {bets}"
            yield Tile(
                ("table", game),
                title,
                look_of(game),
                partial(app.open, "table", game),
                notice=table_notice(table),
                corner=Button(("stakes", game), bets, stakes, says=says),
                keys=number_keys(at),
            )
        look = replace(ROOMS["riviera"], pitch=_MY_TABLES)
        show = partial(app.open, "my_tables")
        yield Tile("my_tables", "My tables", look, show)


def _draw_icon(name: str, c: Canvas, box: Box) -> None:
    if c.has_time_for_picture():
        c.image(icon(name, c.px(_ICON), theme.GOLD), box.cx, box.cy)
