"""Every round played, newest first, a page at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.engine.errors import Refused
from game.storage import history
from game.storage.errors import StorageError
from game.storage.history import Filter
from game.storage.stored_round import StoredRound
from game.ui.parts.bars import Link
from game.ui.parts.file_picker import SavePicker
from game.ui.parts.page import Page
from game.ui.parts.statistics_panels import counted, game_menu, game_name, mode_menu, nothing_yet
from game.ui.parts.stored_rounds import copy_record
from game.ui.parts.text_entry import DIGITS, TextEntry
from game.ui.parts.working import export
from game.ui.screens.history import round_line
from game.ui.shell.app import App
from game.ui.toolkit.buttons import Button, Item
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Choice
from game.ui.toolkit.labels import Note
from game.ui.toolkit.layout import Node, Row
from game.ui.toolkit.scrolling import Pages

_LIST = "rounds"
_KEPT = 100  # rounds in memory
_KINDS = {"all": "Every round", "mistakes": "Mistakes", "big_wins": "Big wins"}
_NONE_YET = {
    "all": ("rounds", "Every round that you finish is kept here, to replay move by move."),
    "mistakes": (
        "mistakes",
        "A round is listed here when the coach would have played it otherwise.",
    ),
    "big_wins": ("big wins", "Win several times your bet in one round, and it is listed here."),
}


class HistoryScene(Page):
    title = "History"

    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        self._read: dict[int, StoredRound | StorageError] = {}
        self._filter(Filter(game))

    # Which rounds

    def _filter(self, which: Filter) -> None:
        self.ids, self.which = history.ids(self.app.profile, which), which
        self.memory[_LIST] = 0

    def _narrow(self, field: str, value: Any) -> None:
        self._filter(replace(self.which, **{field: value}))

    @property
    def _kind(self) -> str:
        which = self.which
        return "mistakes" if which.mistakes_only else "big_wins" if which.big_wins else "all"

    def _choose_kind(self, kind: str) -> None:
        mistakes, big_wins = kind == "mistakes", kind == "big_wins"
        self._filter(replace(self.which, mistakes_only=mistakes, big_wins=big_wins))

    def _ask_for_round(self) -> None:
        self.app.push(TextEntry(self.app, "Go to round", "", self._go_to, 12, DIGITS))

    def _go_to(self, typed: str) -> None:
        digits, last = "".join(typed.replace(",", "").split()), self.app.profile.rounds
        if not (digits.isdecimal() and 1 <= int(digits) <= last):
            raise Refused(f"Give a round from 1 to {last:,}")
        if int(digits) not in self.ids:
            self._filter(history.EVERYTHING)
        self.memory[_LIST], self.memory["sought"] = self.ids.index(int(digits)), int(digits)

    def key(self, key: int) -> bool:
        ends = {pygame.K_HOME: 0, pygame.K_END: max(0, len(self.ids) - 1)}
        if key in ends:
            self.memory[_LIST] = ends[key]
        return key in ends

    def _round(self, id_: int) -> StoredRound | StorageError:
        """One that can't be read mustn't hide the rest."""
        if id_ not in self._read:
            if len(self._read) > _KEPT:
                self._read.clear()
            try:
                self._read[id_] = history.one(self.app.profile, id_)
            except StorageError as error:
                self._read[id_] = error
        return self._read[id_]

    # Export

    def links(self) -> Sequence[Link]:
        links = [
            Link("go_to_round", "Go to round", self._ask_for_round),
            Link("export_to_csv", "Export to CSV", self._ask_where),
        ]
        return links if self.ids else ()

    def detail(self) -> str:
        return counted(len(self.ids), "round") if self.ids else ""

    def _ask_where(self) -> None:
        stem = f"{self.app.profile.name} history"
        self.app.push(SavePicker(self.app, f"Export {self.detail()}", ".csv", self._export, stem))

    def _export(self, path: Path) -> None:
        write = partial(history.export_csv, which=self.which)
        export(self.app, self.app.profile.id, write, path, self.detail())

    # Drawing

    def tabs(self, c: Canvas) -> Node:
        menus = (
            game_menu(self.app, self.which.game, partial(self._narrow, "game")),
            mode_menu(self.app, self.which.mode, partial(self._narrow, "mode"), offer_all=True),
        )
        return Row(
            Choice("kind", "Show", _KINDS, self._kind, self._choose_kind).grown(),
            Row(*(menu.grown() for menu in menus if menu), gap=12).grown(),
            gap=12 if c.portrait else 40,
            stack_below=900,
        )

    def content(self, c: Canvas) -> Node:
        if self.ids:
            return Pages(_LIST, self.ids, partial(self._row, c), gap=6)
        (what, text), game = _NONE_YET[self._kind], self.which.game
        title = f"No {what} at {game_name(game)} yet" if game else f"No {what} yet"
        return nothing_yet(self.app, game, title, text)

    def _row(self, c: Canvas, id_: int) -> Node:
        stored = self._round(id_)
        if isinstance(stored, StorageError):
            return Note(f"Round {id_:,}: {stored}")
        line = Item(
            ("round", id_),
            round_line.in_words(stored),
            partial(self.app.open, "replay", stored),
            round_line.line(c, stored, self.app.settings.four_colour),
            chosen=id_ == self.memory.get("sought"),
            default=id_ == self.ids[0],
            padding=(10, 7),
        )
        says = f"Copy round {id_:,} as a hand record"
        copy = Button(
            ("copy", id_), "Copy", partial(copy_record, self.app, stored), size=19, says=says
        )
        return Row(line.grown(), copy, gap=8, fill=True)
