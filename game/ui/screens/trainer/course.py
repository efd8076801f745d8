"""The counting course's contents."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.session.course.progress import Lesson, next_lesson, read_scores
from game.session.course.student import Student, decks_text
from game.storage import my_tables
from game.ui.parts.page import Page
from game.ui.parts.table_tiles import number_keys
from game.ui.screens.trainer.count_words import words
from game.ui.screens.trainer.scores import standing
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Item
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Line, Note, Progress, Text
from game.ui.toolkit.layout import Column, Drawn, Grid, Node, Row

_BADGE = 60
_CHANGING = (
    "The course teaches the count, indices and ramp that you use at the table. To change them, "
    "choose a table and a count in the planner, and press “Use at the table”. Each count keeps "
    "its own scores."
)


class CourseScene(Page):
    title = "Counting course"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resume()

    def resume(self) -> None:
        self.student = Student.of(self.app.profile)
        self._table_name = my_tables.name_for(self.student.rules)
        self._scores = read_scores(self.app.profile, self.student)

    def _opening(self, lesson: Lesson | None) -> Action:
        return partial(self.app.open, *(("lesson", lesson) if lesson else ("planner",)))

    def _change(self) -> None:
        answers = ("Keep it", None), ("Open the planner", self._opening(None))
        self.app.open("dialog", f"You count {self.student.system.title}", _CHANGING, answers)

    def content(self, c: Canvas) -> Node:
        rules, passed = self.student.rules, sum(each.passed for each in self._scores.values())
        shoe = decks_text(rules.decks)
        top = Column(
            Text(f"{passed} of {len(Lesson)} lessons passed", 26, face="bold"),
            Progress(passed / len(Lesson)),
            Note(f"{self.student.system.title} · {self._table_name} · {shoe}"),
            gap=8,
        )
        change = Button("change", "Change count", self._change, size=21)
        steps = Grid(map(self._step, (*Lesson, None)), least=420, columns=2, gap=12)
        return Column(Row(top.grown(), change, gap=32), steps.grown())

    def _step(self, lesson: Lesson | None) -> Node:
        """The planner comes last."""
        title, pitch, said, passed = "The bankroll planner", "What it earns, and risks", "", False
        number = lesson.number if lesson else len(Lesson) + 1
        if lesson:
            title, pitch, *_ = words(lesson, self.student)
            said, passed = standing(self._scores[lesson]), self._scores[lesson].passed

        def draw_badge(c: Canvas, box: Box) -> None:
            c.panel(box, theme.GOOD if passed else theme.RAISED, _BADGE / 2, theme.EDGE)
            with c.lettering():
                ink = theme.INK if passed else theme.CREAM
                c.text(str(number), box.cx, box.cy, 28, ink, "bold", "centre")

        about = Column(Line(title, 27, face="display"), Note(pitch), gap=0)
        result = Text(said, 20, theme.GOOD if passed else theme.GOLD, "bold", "right")
        return Item(
            ("lesson", str(lesson or "planner")),
            ". ".join(filter(None, (str(number), title, pitch, said))),
            self._opening(lesson),
            Row(Drawn(draw_badge, _BADGE, _BADGE), about.grown(), result if said else None),
            keys=number_keys(number - 1),
        )

    def actions(self, c: Canvas) -> Sequence[Node]:
        lesson = next_lesson(self._scores)
        label = f"Next: {words(lesson, self.student).title}" if lesson else "Plan your bankroll"
        keys = pygame.K_SPACE, pygame.K_RETURN
        return [Button("next", label, self._opening(lesson), keys=keys, primary=True, default=True)]
