"""Setting up a tournament: the table, the field and the people at the screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from game.engine.money import money
from game.engine.rules import MAX_SEATS
from game.session.tournament.field import LONGEST_NAME, Field, tables_on_offer
from game.session.tournament.record import record
from game.session.tournament.terms import MAX_PEOPLE, Strength
from game.ui.parts.felt.spoken import listed
from game.ui.parts.page import Page
from game.ui.parts.text_entry import TextEntry
from game.ui.screens.tournament import words
from game.ui.screens.tournament.standings import face
from game.ui.shell.app import App
from game.ui.toolkit import buttons
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Choice, Stepper, Toggle
from game.ui.toolkit.labels import Caption, Labelled, Line, Note, Text
from game.ui.toolkit.layout import Column, Grid, Node, Panel, Row, Space, Split

_STRENGTHS = {None: "Mixed"} | {strength: strength.title() for strength in Strength}
_CONTROL = 500


class SetUpScene(Page):
    title = "Tournament"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tables, self._record = tables_on_offer(app.profile), record(app.profile)
        self.field = Field.last(app.profile)

    def detail(self) -> str:
        tally = self._record
        won = f"You have won {tally.won} of {tally.played}" * bool(tally.played)
        hard = tally.won_against_experts
        return f"{won}, {hard} against experts" if hard else won

    def _set(self, name: str, value: Any) -> None:
        self.field = replace(self.field, **{name: value})

    def _set_people(self, count: int) -> None:
        self.field = self.field.with_people(count)

    def _set_name(self, at: int, typed: str) -> None:
        self.field = self.field.with_name(at, typed)

    def _edit_name(self, at: int) -> None:
        app, accept = self.app, partial(self._set_name, at)
        app.push(TextEntry(app, f"The name of {self.field.names[at]}", "", accept, LONGEST_NAME))

    def _start(self) -> None:
        self.app.replace("tournament", terms=self.field.terms(self.app.profile.rounds))

    def actions(self, c: Canvas) -> Sequence[Node]:
        keys = (pygame.K_SPACE,)
        return [
            buttons.Button(
                "start",
                "Take your seat",
                self._start,
                keys=keys,
                show_key=True,
                primary=True,
                default=True,
            )
        ]

    def content(self, c: Canvas) -> Node:
        parts = self._choices(c), self._preview()
        return Split(*parts[::-1]) if c.portrait else Split(*parts, shares=(8, 5))

    def _choices(self, c: Canvas) -> Node:
        field, people = self.field, len(self.field.names)

        def row(label: str, control: Node) -> Node:
            return Labelled(label, control, width=_CONTROL * c.text_scale).grown()

        def number(id: str, label: str, among: range) -> Node:
            options = {n: str(n) for n in among}
            return row(
                label, Choice(id, label, options, getattr(field, id), partial(self._set, id))
            )

        counts = {n: str(n) for n in range(1, MAX_PEOPLE + 1)}
        names = [
            buttons.Field(("name", at), "Name", name, partial(self._edit_name, at))
            for at, name in enumerate(field.names)
        ]
        strength = partial(self._set, "strength") if field.seats > people else None
        cut = partial(self._set, "eliminations") if replace(field, eliminations=True).cuts else None
        return Panel(
            row(
                "Table",
                Stepper("table", "Table", self._tables, field.rules, partial(self._set, "rules")),
            ),
            number("rounds", "Rounds", range(15, 31, 5)),
            number("seats", "Seats", range(max(2, people), MAX_SEATS + 1)),
            row("Rivals", Choice("strength", "Rivals", _STRENGTHS, field.strength, strength)),
            Labelled(
                "Eliminations", Toggle("eliminations", "Eliminations", bool(field.cuts), cut)
            ).grown(),
            row(
                "People here",
                Choice("people", "People at this screen", counts, people, self._set_people),
            ),
            Grid(names, least=170) if people > 1 else None,
        )

    def _preview(self) -> Node:
        field = self.field
        terms = field.terms(self.app.profile.rounds)
        rules = (
            f"Everybody starts with {money(terms.chips)}, and bets {money(terms.minimum)} to "
            f"{money(terms.maximum)} in turn. The last bet is secret, and the largest stack wins."
        )
        if terms.cuts:
            after = listed([str(cut) for cut in terms.cuts])
            rules += f" The lowest stack goes out after round{'s' * (len(terms.cuts) > 1)} {after}."
        rivals = [
            Row(
                face(rival, 64),
                Column(
                    Line(words.name_of(rival), 24, face="bold"), Note(words.about(rival)), gap=0
                ).grown(),
                gap=12,
            )
            for rival in terms.entrants
            if not rival.person
        ]
        return Panel(
            Caption("How it goes"),
            Text(rules),
            Space(4),
            Caption("Your rivals") if rivals else None,
            Grid(rivals, least=300, columns=2, gap=10) if rivals else None,
        )
