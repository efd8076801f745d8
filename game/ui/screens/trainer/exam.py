"""The exam's table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.engine.position import Position
from game.session.course.exam import Exam
from game.session.course.exam_errors import Slip
from game.session.course.progress import Lesson, read_scores
from game.session.course.student import Student, count_text, decks_text
from game.session.pending_bets import Stakes
from game.storage.stored_round import StoredRound
from game.ui.parts.bars import Link
from game.ui.parts.count_review import count_review
from game.ui.parts.felt.host import Choice, CoachMode, Host, Pause
from game.ui.screens.trainer.pictures import tray, tray_said
from game.ui.shell.app import App
from game.ui.shell.router import scene_class
from game.ui.toolkit import theme
from game.ui.toolkit.labels import Caption, Note, Table, Text
from game.ui.toolkit.layout import Column, Node, Row

_WAITS = "The shoe will wait for you. Remember your count: you are asked for it when you come back."


def _errors(slips: Sequence[Slip]) -> Node | None:
    def row(slip: Slip) -> Sequence[Node]:
        return (
            Text(str(slip.round), 20, theme.MUTED),
            Text(slip.about, 20),
            Text(count_text(slip.count), 20, align="right"),
            Text(slip.chosen, 20, theme.BAD, align="right"),
            Text(slip.right, 20, theme.GOOD, "bold", "right"),
        )

    headings = "Round", "", "Count", "You", "Right"
    return Table((3, 8, 3, 4, 4), [*map(row, slips)], headings) if slips else None


def exam_scene(app: App, afresh: bool = False) -> object:
    return scene_class("table")(app, ExamHost(app, afresh))


class ExamHost(Host):
    back_label, purse_name = "Course", "Practice"

    def __init__(self, app: App, afresh: bool) -> None:
        self.exam = Exam(app.profile, Student.of(app.profile), afresh=afresh)
        super().__init__(app, self.exam.sitting)
        self.title = "The exam"
        self._before = read_scores(app.profile, self.exam.student)[Lesson.EXAM]

    @property
    def casino(self) -> bool:
        return True

    @property
    def coach(self) -> CoachMode:
        return "off"

    def detail(self) -> str:
        return f"{self.exam.student.system.title} · no money at stake"

    def links(self, position: Callable[[], Position | None]) -> Sequence[Link]:
        return [link for link in super().links(position) if link.id != "chart"]

    def status(self) -> Node:
        rules = self.exam.student.rules
        about = Column(Caption("Discards"), Note(f"Full at {decks_text(rules.decks)}."), gap=2)
        return Row(tray(rules, self._discards(), 190), about.grown(), gap=12)

    def _discards(self) -> int:
        return min(len(self.exam.seen), self.exam.student.rules.shoe_size)

    def round_shown(self, stored: StoredRound) -> None:
        super().round_shown(stored)
        self.app.say(tray_said(stored.rules, self._discards()))

    def stakes(self) -> Stakes | None:
        usual = super().stakes()
        middle = usual.spots[len(usual.spots) // 2] if usual else 0
        return usual and replace(usual, spots=(middle,), side_bets=False)

    def pause(self) -> Pause | None:
        if self.exam.check_due:
            text = "You are half-way through." if self.exam.half_way else "Welcome back."
            if self.exam.shoe_over:
                text = "That was the last round."
            return Pause(text, [Choice("check", "Give the count", self._check)])
        if self.exam.attempt:
            return Pause("The exam is over.", [Choice("result", "See how you did", self._result)])
        return super().pause()

    def _check(self) -> None:
        exam, student = self.exam, self.exam.student
        unseen = student.rules.shoe_size - self._discards()
        self.app.open("count_check", student.count, exam.running, unseen, exam.check)

    def _result(self) -> None:
        checks = self.exam.checks
        counts = Text(f"Counts right: {sum(checks)} of {len(checks)}.", 24, face="bold")
        review = Column(counts, count_review(self.exam.review()), gap=4)
        attempt, errors = self.exam.attempt, _errors(self.exam.slips())
        self.app.replace("lesson_result", Lesson.EXAM, attempt, self._before, review, errors)

    def back(self) -> None:
        if self.exam.attempt or not (self.sitting.played or self.sitting.table.round):
            super().back()
        else:
            answers = ("Carry on", None), ("Leave", self.app.pop)
            text = _WAITS if self.exam.kept else "This shoe couldn't be saved, so it won't wait."
            self.app.open("dialog", "Leave the exam?", text, answers)

    def left(self) -> None:
        self.exam.close()
