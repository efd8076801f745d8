"""The table of one of the tour's events."""

from functools import partial

from game.session.tour.mode import EventMode
from game.session.tour.terms import Star
from game.storage.stored_round import StoredRound
from game.ui.art import looks
from game.ui.parts.cosmetics import dressed
from game.ui.parts.emblems import star
from game.ui.parts.news import tell_news
from game.ui.parts.scored_host import ScoredHost
from game.ui.screens.tour.goals import standing
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.labels import Line, Text
from game.ui.toolkit.layout import Column, Node, Row


class EventHost(ScoredHost[EventMode]):
    price_of_advice = (
        "The result will be marked as played with advice, and a move that you make with it "
        "won't count towards the star for accuracy."
    )

    def __init__(self, app: App, mode: EventMode) -> None:
        super().__init__(app, mode, mode.room.rivals)
        self.title, self.back_label = mode.event.name, "Room"
        self.look = dressed(looks.ROOMS[mode.room.look], app.profile)
        self._feat = mode.score().feat  # as last shown
        for stored in mode.played():
            self.rivals.settle(stored.events)

    def round_shown(self, stored: StoredRound) -> None:
        feat, before, self._feat = self.mode.event.feat, self._feat, self.mode.score().feat
        if before < feat.count <= self._feat:
            self.app.sounds.play("star")
            tell_news(self.app, partial(star, earned=True), "Feat done", f"{feat.text}.")
        elif before < self._feat < feat.count:
            self.app.say(f"{feat.text}: {self._feat} so far.")
        super().round_shown(stored)

    def status(self) -> Node:
        mode, score = self.mode, self.mode.score()
        names = {
            Star.ACCURACY: f"Accuracy of {mode.room.accuracy}%",
            Star.PAR: "Match the coach",
            Star.FEAT: mode.event.feat.text,
        }
        met = score.on_course(mode.event) if score.rounds else []
        rows = [
            Row(
                star(28, each in met),
                Text(names[each], 19).grown(),
                Line(figure, 20, theme.GOOD if each in met else theme.CREAM, "bold", "right"),
                gap=8,
            )
            for each, figure in standing(mode.event, score).items()
        ]
        return Column(self.rounds_played(), *rows, gap=8)

    def show_result(self) -> None:
        self.mode.leave()
        self.app.replace("tour_summary", self.mode.event)
