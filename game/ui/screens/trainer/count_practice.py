"""Free practice: cards come at a chosen pace, and the player gives the count."""

from enum import Enum, auto
from functools import partial
from random import Random

import pygame

from game.engine.wording import signed
from game.session.count_drills import CardRun, mid_shoe, off_the_top, practice_count
from game.session.course.student import Student, count_text
from game.session.drills import Score
from game.ui.art import cards
from game.ui.parts.page import Page
from game.ui.screens.trainer.count_pad import CountPad
from game.ui.screens.trainer.count_words import decks_left, true_count_sum
from game.ui.screens.trainer.pictures import (
    captioned,
    cards_said,
    centred_on_felt,
    spread,
    tag_strip,
)
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Choice
from game.ui.toolkit.labels import Figure, Heading, Line, Text
from game.ui.toolkit.layout import Column, Grid, Node, Panel, Row, Space, Split

PACES = {2.0: "Slow", 1.2: "Steady", 0.7: "Brisk", 0.4: "Fast"}  # seconds a card
LENGTHS = {length: f"{length} cards" for length in (10, 20, 40)}
_LEAD_IN = 1.5  # to read the count so far
_PLACES = 3
_CARD = 260
_TRUE = (
    "You join a shoe part-way, and are told its count. Carry that on, then divide by the decks "
    "left: +6 with 2 decks left is a true count of +3."
)


class Step(Enum):
    READY = auto()
    DEALING = auto()
    ASKING = auto()
    TOLD = auto()


class PracticeScene(Page):
    def __init__(self, app: App, *, true: bool) -> None:
        super().__init__(app)
        self.title = "True count drill" if true else "Running count drill"
        student = Student.of(app.profile)
        self._rules, self._count = student.rules, practice_count(student.count)
        self.true, self.score, self.step = true, Score(), Step.READY
        self.pace, self.length = 1.2, min(LENGTHS)
        self.run = CardRun(self._count, 0, (), 0)
        self.given = self._clock = 0.0
        self._pad, self._rng = CountPad(app, self._answer), Random()
        app.background.draw_ahead(cards.warm_up(app.canvas.px(_CARD), app.settings.four_colour))

    def detail(self) -> str:
        return self._count.system.title

    def _start(self) -> None:
        if self.app.inputs.hammering:
            return  # a double press of Answer mustn't sweep the result away
        self.run = (mid_shoe if self.true else off_the_top)(self._count, self.length, self._rng)
        self.step, self._clock = Step.DEALING, -(_LEAD_IN if self.run.start else 0.2)
        self._pad = CountPad(self.app, self._answer, halves=self._count.system.has_halves)
        self.app.say(self._counting_from())

    def _stop(self) -> None:
        if not self.app.inputs.hammering:
            self.step = Step.READY

    def _answer(self, given: float) -> None:
        self.given, self.step = given, Step.TOLD
        self.score.add(self._correct)
        self.app.controls.focus = "deal"
        self.app.sounds.play("win" if self._correct else "lose")
        self.app.say(self._verdict())

    @property
    def _correct(self) -> bool:
        return self.run.accepts_true(self.given) if self.true else self.given == self.run.running

    @property
    def _dealt(self) -> int:
        return max(0, int(self._clock // self.pace) + 1)

    def _counting_from(self) -> str:
        return f"Count on from {count_text(self.run.start)}"

    def _question(self) -> tuple[str, str]:
        if not self.true:
            return "What is the running count?", "Type it, or use the keys below."
        left = decks_left(self._count, self.run.unseen)
        return "What is the true count?", f"{left} left. Round up or down."

    def _verdict(self) -> str:
        answer = signed(self.run.true, ".1f") if self.true else count_text(self.run.running)
        wrong = f"It is {answer}, not {count_text(self.given)}"
        return f"Right: {answer}" if self._correct else wrong

    def key(self, key: int) -> bool:
        return self.step is Step.ASKING and self._pad.key(key)

    def typed(self, text: str) -> None:
        if self.step is Step.ASKING:
            self._pad.typed(text)

    def update(self, seconds: float) -> bool:
        if self.step is not Step.DEALING:
            return False
        before = self._dealt
        self._clock += seconds
        if self._dealt > len(self.run.cards):
            self.step, self.app.controls.focus = Step.ASKING, "answer"
            self.app.say(" ".join(self._question()))
        elif self._dealt > before:
            self.app.sounds.play("card")
            self.app.say(cards_said(self._rules, [self.run.cards[self._dealt - 1]]))
        return self._dealt > before

    def content(self, c: Canvas) -> Node:
        score = Row(
            Figure("Score", f"{self.score.right} of {self.score.asked}", size=26).grown(),
            Figure("In a row", str(self.score.streak), size=26, align="right").grown(),
        )
        felt = centred_on_felt(self._rules, self._picture())
        return Split(felt, Panel(score, *self._panel(c), gap=10, padding=20))

    def _picture(self) -> Node | None:
        run, card = self.run, partial(spread, self._rules)
        four_colour = self.app.settings.four_colour
        if self.step is Step.READY:
            return tag_strip(self._count)
        if self.step is Step.DEALING:  # they go round a few places, so that each is seen to be new
            latest = self._dealt - 1
            shown = card(run.cards[latest : latest + 1], _CARD, four_colour)
            places = [shown if at == latest % _PLACES else Node() for at in range(_PLACES)]
            return Row(*(place.grown() for place in places), gap=0)
        if self.step is Step.ASKING:
            return None
        counted = [
            Column(card([each], 90, four_colour), _under_a_card(count), gap=0)
            for each, count in zip(run.cards, run.counts, strict=True)
        ]
        legend = f"The count after each, from {count_text(run.start)}"
        return captioned(Grid(counted, 1, 10, gap=4), legend)

    def _panel(self, c: Canvas) -> list[Node]:
        if self.step is Step.ASKING:
            prompt, hint = self._question()
            return [Heading(prompt), Text(hint, 24, theme.GOLD_BRIGHT), Space(), self._pad.node(c)]
        keys = pygame.K_SPACE, pygame.K_RETURN
        button = partial(Button, keys=keys, show_key=True, default=True)
        if self.step is Step.DEALING:
            place = Text(f"Card {max(1, self._dealt)} of {len(self.run.cards)}")
            stop = button("stop", "Stop", self._stop)
            return [Text(self._counting_from(), 34, face="bold"), place, Space(), stop]
        start = f"Start at {count_text(self._count.start)} and add each card's tag."
        words: list[Node] = [Text(_TRUE if self.true else start)]
        if self.step is Step.TOLD:
            words = [
                Text(self._verdict(), 34, theme.GOOD if self._correct else theme.BAD, "bold"),
                Text(true_count_sum(self._count, self.run.running, self.run.unseen)),
            ]
        return [
            *words,
            Space(),
            Choice("pace", "Pace", PACES, self.pace, partial(setattr, self, "pace")),
            Choice("length", "Length", LENGTHS, self.length, partial(setattr, self, "length")),
            button("deal", "Deal", self._start, primary=True),
        ]


def _under_a_card(count: float) -> Node:
    return Line(count_text(count), 18, face="bold", align="centre")
