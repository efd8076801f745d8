"""A lesson: what to learn, with an example, and how its drill has gone."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.session.course.exam_shoe import waiting_shoe
from game.session.course.progress import Lesson, read_scores
from game.session.course.student import Student
from game.ui.parts.page import Page
from game.ui.screens.trainer.count_words import time_text, words
from game.ui.screens.trainer.lesson_pictures import lesson_picture
from game.ui.screens.trainer.pictures import centred_on_felt
from game.ui.screens.trainer.scores import bests, plots
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.labels import Heading, Text
from game.ui.toolkit.layout import Node, Panel, Space, Split
from game.ui.toolkit.scrolling import Scroll


class LessonScene(Page):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson, self.student = lesson, Student.of(app.profile)
        self._words = words(lesson, self.student)
        self.title = f"{lesson.number}. {self._words.title}"
        self._scores = read_scores(app.profile, self.student)[lesson]
        self._plotting = False
        self._waiting = lesson is Lesson.EXAM and waiting_shoe(app.profile, self.student)
        app.say(" ".join(self._words.teaching))

    def detail(self) -> str:
        return self.student.system.title

    def content(self, c: Canvas) -> Node:
        lesson, target = self.lesson, self._words.target
        if self._plotting:
            return Panel(bests(self._scores, target), plots(c, self._scores))
        aim = "The right count passes." if lesson is Lesson.DECK else f"{lesson.pass_mark}% passes."
        if target:
            aim += f" To keep up with a dealer, aim for {time_text(target).replace('.0', '')}."
        paragraphs = [Text(paragraph, 26) for paragraph in self._words.teaching]
        teaching, goal = [Heading(self._words.pitch, 40), *paragraphs], Text(aim, 22, theme.GOLD)
        picture = lesson_picture(self.app, lesson, self.student)
        felt = centred_on_felt(self.student.rules, picture)
        if c.portrait:
            return Split(Panel(*teaching, goal), felt)
        words = Panel(Scroll("words", *teaching, Space(), goal))
        shares = (6, 5) if c.text_scale == 1 else (5, 6)
        return Split(Scroll("example", felt), words, shares=shares)

    def _flip(self) -> None:
        self._plotting = not self._plotting
        self.scroll_to_top()

    def actions(self, c: Canvas) -> Sequence[Node]:
        exam, keys = self.lesson is Lesson.EXAM, (pygame.K_SPACE, pygame.K_RETURN)
        start = partial(self.app.replace, *(("exam",) if exam else ("lesson_drill", self.lesson)))
        label = "Sit the exam" if exam else "Start the drill"
        afresh = []
        if self._waiting:
            label = "Carry on"
            afresh.append(Button("afresh", "A new shoe", partial(self.app.replace, "exam", True)))
        flip = Button("progress", "The lesson" if self._plotting else "Your progress", self._flip)
        go = Button("start", label, start, keys=keys, show_key=True, primary=True, default=True)
        return [flip, *afresh, go] if self._scores.tries else [*afresh, go]
