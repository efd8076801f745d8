"""How a tournament ended."""

from collections.abc import Sequence

import pygame

from game.session.tournament import saved
from game.session.tournament.field import Field
from game.ui.art.medals import trophy
from game.ui.parts.award_notice import announce
from game.ui.parts.felt.spoken import listed
from game.ui.parts.page import Page
from game.ui.screens.tournament import standings, words
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Figure, Heading, Note, Text
from game.ui.toolkit.layout import Drawn, Node, Panel, Row, Space, Split

_PICTURE = 260


class ResultScene(Page):
    def __init__(self, app: App, slot: str, title: str) -> None:
        super().__init__(app)
        state = saved.load(app.profile, slot)
        assert state
        self.title, self._slot, self._state, self._contest = title, slot, state, state.contest()
        places = self._contest.places()
        self._best = min(places[chair] for chair in self._contest.terms.people)
        self._winners = [chair for chair, place in enumerate(places) if place == 1]
        app.sounds.play("fanfare" if self._best == 1 else "chips")
        app.say(self._headline())
        announce(app)

    def detail(self) -> str:
        return self._contest.terms.rules.title

    def back(self) -> None:
        if self._slot == saved.OWN_SLOT:
            saved.clear(self.app.profile, self._slot)
        super().back()

    def _again(self, *, same: bool) -> None:
        profile = self.app.profile
        saved.clear(profile, self._slot)
        terms = Field.last(profile).terms(profile.rounds) if same else None
        self.app.replace("tournament", terms=terms)

    def actions(self, c: Canvas) -> Sequence[Node]:
        keys = (pygame.K_RETURN,)
        if self._slot != saved.OWN_SLOT:
            return [
                Button("continue", "Continue", self.back, keys=keys, primary=True, default=True)
            ]
        return [
            Button("set-up", "Set up another", lambda: self._again(same=False)),
            Button(
                "again",
                "Play again",
                lambda: self._again(same=True),
                keys=keys,
                primary=True,
                default=True,
            ),
        ]

    def _headline(self) -> str:
        terms = self._contest.terms
        if self._state.gave_up:
            return "You gave up"
        if len(terms.people) > 1:
            return self._winners_named()
        if self._best == 1:
            return "You win" if len(self._winners) == 1 else "You share first place"
        return f"You came {words.ordinal(self._best)} of {len(terms.entrants)}"

    def content(self, c: Canvas) -> Node:
        state = self._state
        right = state.decisions - state.mistakes
        accuracy = f"{100 * right // max(1, state.decisions)}%"
        figures = (
            Figure("Rounds", f"{state.played} of {state.rounds}", align="centre"),
            Figure("Accuracy", accuracy, "before the last round", align="centre"),
        )[: 1 + bool(state.decisions)]
        winners = self._winners_named()
        captioned = not self._metal and winners != self._headline()  # whose face it is
        summary = Panel(
            Space(),
            Drawn(self._draw_prize, _PICTURE / c.text_scale),
            Text(winners, 26, align="centre") if captioned else None,
            Heading(self._headline(), 52, theme.GOLD_BRIGHT, "centre"),
            Text("With the coach's help", 22, theme.MUTED, align="centre")
            if state.advised
            else None,
            Space(),
            Row(*(figure.grown() for figure in figures), fill=True),
            gap=8,
        )
        early = state.played < state.rounds and len(state.order) > 1
        note = Note("As it stood when the last person went out.") if early else None
        return Split(
            summary, Panel(Space(), standings.final(c, self._contest), Space(), note, gap=4)
        )

    def _winners_named(self) -> str:
        names = [words.name_of(self._contest.terms.entrants[chair]) for chair in self._winners]
        return f"{names[0]} wins" if len(names) == 1 else f"{listed(names)} share it"

    @property
    def _metal(self) -> str | None:
        """Of the cup, which is for first place, or for the podium of a full table."""
        podium = min(3, len(self._contest.terms.entrants) // 2)
        if self._best > podium or self._state.gave_up:
            return None
        return ("gold", "silver", "bronze")[self._best - 1]

    def _draw_prize(self, c: Canvas, box: Box) -> None:
        if self._metal:
            c.image(trophy(c.px(box.h), self._metal), box.cx, box.cy)
        else:
            winner = self._contest.terms.entrants[self._winners[0]]
            standings.face(winner, box.h * 0.8, "happy").draw(c, box)
