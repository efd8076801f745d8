"""How an attempt went."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.session.course.progress import Attempt, Lesson, Scores
from game.session.course.student import Student
from game.ui.parts.page import Page
from game.ui.screens.trainer.count_words import time_text, words
from game.ui.screens.trainer.scores import bests, plots
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.labels import Caption, Heading, Text
from game.ui.toolkit.layout import Node, Panel, Split
from game.ui.toolkit.scrolling import Scroll

_HABIT = 0.5  # seconds in which a press was still meant for the drill


class ResultScene(Page):
    def __init__(
        self,
        app: App,
        lesson: Lesson,
        attempt: Attempt,
        before: Scores,
        review: Node | None = None,
        errors: Node | None = None,
    ) -> None:
        """`review` goes under the score. A list of `errors` takes the place of the plots."""
        super().__init__(app)
        self.lesson, self.attempt, self._review = lesson, attempt, review
        self._errors = errors
        self._student, self._scores = Student.of(app.profile), before.after(attempt)
        self._words = words(lesson, self._student)
        self.title, self._opened = self._words.title, app.now
        record = before.best_seconds not in (None, self._scores.best_seconds)
        self._verdict = "A new best time" if record else "Passed" if attempt.passed else "Not yet"
        took = "" if attempt.seconds is None else f", in {time_text(attempt.seconds)}"
        self._score = f"{attempt.right} of {attempt.asked} right{took}"
        if lesson is Lesson.DECK:
            self._score = f"The {'right' if attempt.right else 'wrong'} count{took}"
        app.sounds.play("win" if attempt.passed else "lose")
        app.say(f"{self._verdict}. {self._score}. {self._advice()}")

    def _advice(self) -> str:
        attempt, target, mark = self.attempt, self._words.target, self.lesson.pass_mark
        if self.lesson is Lesson.EXAM:
            needs = f"That is {attempt.percent}%. A pass takes {mark}% and the right last count."
            return "You are ready to plan a bankroll." if attempt.passed else needs
        if not attempt.passed:
            return "Go slower until it is right." + f" A pass takes {mark}%." * (attempt.asked > 1)
        if target and attempt.seconds and attempt.seconds > target:
            return f"Now for speed: {target:g} s would keep up with a dealer."
        return "That would keep up with a dealer."

    def content(self, c: Canvas) -> Node:
        result = Panel(
            Heading(self._verdict, 52, theme.GOOD if self.attempt.passed else theme.GOLD),
            Text(self._score, 30, face="bold"),
            Text(self._advice(), 22, theme.MUTED),
            self._review,
            gap=10,
        )
        if self._errors:
            errors = Panel(Caption("To go over"), Scroll("errors", self._errors))
            return Split(result, errors, shares=(2, 3))
        scores = self._scores
        progress = Panel(
            Caption("Your progress"), bests(scores, self._words.target), plots(c, scores)
        )
        return Split(result, progress, shares=(2, 3))

    def _leading_to(self, route: str, *args: object) -> Action:
        def go() -> None:
            if self.app.now - self._opened >= _HABIT:
                self.app.replace(route, *args)

        return go

    def actions(self, c: Canvas) -> Sequence[Node]:
        lesson, following, passed = self.lesson, self.lesson.following, self.attempt.passed
        again = ("exam",) if lesson is Lesson.EXAM else ("lesson_drill", lesson)
        onward = ("lesson", following) if following else ("planner",)
        label = f"Next: {words(following, self._student).title}" if following else "The planner"
        main = partial(Button, keys=(pygame.K_SPACE, pygame.K_RETURN), primary=True, default=True)
        return [
            Button("lesson", "The lesson", self._leading_to("lesson", lesson)),
            (Button if passed else main)("again", "Again", self._leading_to(*again)),
            (main if passed else Button)("next", label, self._leading_to(*onward)),
        ]
