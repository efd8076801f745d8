"""The table of a scored event: one spot, and no advice until it is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.position import Position
from game.session.pending_bets import Stakes
from game.session.scoring.scored_mode import ScoredMode, ScoredSitting
from game.storage.stored_round import StoredRound
from game.ui.parts.award_notice import announce
from game.ui.parts.bars import Link
from game.ui.parts.felt import guided
from game.ui.parts.felt.host import Choice, CoachMode, Host, Pause
from game.ui.parts.menu import link_to
from game.ui.shell.app import App
from game.ui.toolkit.controls import Action
from game.ui.toolkit.labels import Caption, Progress
from game.ui.toolkit.layout import Node, Row


class ScoredHost[Mode: ScoredMode[Any]](Host):
    introduces = True
    purse_name = "Chips"
    price_of_advice: str  # in a sentence

    def __init__(self, app: App, mode: Mode, rivals: Sequence[str] = ()) -> None:
        super().__init__(app, ScoredSitting(app.profile, mode.table_id, mode=mode), rivals)
        self.mode = mode

    def show_result(self) -> None:
        raise NotImplementedError

    @property
    def coach(self) -> CoachMode:
        return "hint"

    def ask_coach(self, show: Action) -> None:
        def ask() -> None:
            self.mode.ask_advice()
            show()

        if self.mode.score().advised or self.mode.over:
            ask()
        else:
            answers = (("Play on my own", None), ("Show me", ask))
            self.app.open("dialog", "Take advice?", self.price_of_advice, answers)

    def links(self, position: Callable[[], Position | None]) -> list[Link]:
        usual = [
            link._replace(action=partial(self.ask_coach, link.action))
            if link.id == "chart"
            else link
            for link in super().links(position)
        ]
        return [*usual, link_to(self.app, "settings", "Settings")]

    def lessons(self) -> Sequence[Choice]:
        return guided.lessons(self.app, self.sitting.table.rules)

    def stakes(self) -> Stakes | None:
        usual = super().stakes()
        return usual and replace(usual, spots=(usual.spots[len(usual.spots) // 2],))

    def pause(self) -> Pause | None:
        if not self.mode.over:
            return None
        played_out = self.mode.score().rounds >= self.mode.rounds
        text = "That was the last round." if played_out else "You are out of chips."
        return Pause(text, (Choice("result", "See how you did", self.show_result),))

    def round_shown(self, stored: StoredRound) -> None:
        super().round_shown(stored)
        if not self.mode.over:  # or its awards would tell the result before the summary does
            self.app.say(f"Round {self.mode.score().rounds + 1} of {self.mode.rounds}.")
            announce(self.app)

    def rounds_played(self) -> Node:
        played, rounds = self.mode.score().rounds, self.mode.rounds
        number = played if self.mode.over else played + 1
        return Row(
            Caption(f"Round {number} of {rounds}"), Progress(played / rounds).grown(), gap=12
        )
