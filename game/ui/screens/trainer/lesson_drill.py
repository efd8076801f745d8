"""A lesson's drill, against the clock."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.rules import Move
from game.session.course.drill import Drill, prepare
from game.session.course.progress import Lesson, read_scores
from game.session.course.questions import Answer, Cards
from game.session.course.student import Student, count_text
from game.ui.art.icons import MOVE_COLOURS
from game.ui.parts.felt.icon_button import IconButton
from game.ui.parts.felt.moves import keys_for
from game.ui.parts.page import Page
from game.ui.screens.trainer.count_pad import CountPad
from game.ui.screens.trainer.count_words import words
from game.ui.screens.trainer.pictures import cards_said, centred_on_felt, spread
from game.ui.screens.trainer.question_felt import question_felt, question_said
from game.ui.shell.app import App
from game.ui.shell.hooks import Topic
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Choice
from game.ui.toolkit.labels import Caption, Figure, Heading, Note, Progress, Text
from game.ui.toolkit.layout import Column, Grid, Node, Panel, Row, Sized, Space, Split

_FLASHED = Lesson.TAGS, Lesson.PAIRS  # a right answer brings the next at once
_AT_A_TIME = {1: "One at a time", 2: "In pairs"}
_HABIT = 0.4  # seconds in which an Enter after a typed answer was not meant for what follows
_FEW, _LARGE = 5, 110  # so few answers have buttons so tall
_ONWARD = pygame.K_SPACE, pygame.K_RETURN


class DrillScene(Page):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson, self.student = lesson, Student.of(app.profile)
        self.title = words(lesson, self.student).title
        self.drill: Drill | None = None
        self._before = read_scores(app.profile, self.student)[lesson]
        self._coming = app.background.submit(prepare(app.profile, self.student, lesson))
        self._pad: CountPad | None = None
        self._shown: Cards = ()
        self._at_a_time, self._answered_at = 1, 0.0

    def detail(self) -> str:
        return self.student.system.title

    def tell(self, topic: Topic) -> str:
        if not (drill := self.drill):
            return ""
        if topic == "money":
            return f"{drill.right} of {len(drill.answers)} right, in {drill.seconds:.0f} seconds."
        if drill.turning:
            return cards_said(self.student.rules, self._shown)
        given = "".join(f"{name} {value}. " for name, value in drill.question.given)
        return given + question_said(self.student, drill.question)

    def update(self, seconds: float) -> bool:
        if drill := self.drill:
            before = int(drill.seconds)
            drill.tick(seconds)
            return int(drill.seconds) != before
        if not self._coming.done():
            return False
        if questions := self._coming.result():
            self.drill = Drill(self.app.profile, self.student, self.lesson, questions)
            self.app.controls.focus = None
            self._ask(self.drill)
        else:
            self.app.replace("dialog", "Nothing to drill", "No play changes with your count.")
        return True

    def key(self, key: int) -> bool:
        return bool(self._pad and self._pad.key(key))

    def typed(self, text: str) -> None:
        if self._pad:
            self._pad.typed(text)

    def _ask(self, drill: Drill) -> None:
        question, flashed = drill.question, self.lesson in _FLASHED
        if drill.turning:
            return
        if flashed or not question.options or self.lesson is Lesson.TRAY:
            expected = [each for each in question.options if not isinstance(each, Move)]
            self._pad = CountPad(
                self.app,
                partial(self._answer, drill),
                halves=self.student.system.has_halves,
                plus=self.lesson is not Lesson.TRAY,
                expected=expected if flashed else (),
            )
        self.app.sounds.play("card")
        self.app.say(f"{self.tell('hand')} {'' if flashed and drill.at else question.prompt}")

    def _turn(self, drill: Drill) -> None:
        self._shown = drill.turn(self._at_a_time)
        if self._shown:
            self.app.sounds.play("card")
            self.app.say(self.tell("hand"))
        else:
            self.app.controls.focus = "answer"
            self._ask(drill)

    def _choose(self, drill: Drill, answer: Answer) -> None:
        if self.lesson in _FLASHED or not self.app.inputs.hammering:
            self._answer(drill, answer)

    def _answer(self, drill: Drill, answer: Answer) -> None:
        self._pad, self._answered_at = None, self.app.now
        self.app.attempt(partial(drill.answer, answer))  # on a full disk, the drill goes on
        if drill.correct and self.lesson in _FLASHED:
            self._go_on(drill)
        else:
            self.app.controls.focus = "next"
            self.app.sounds.play("win" if drill.correct else "lose")
            self.app.say(f"{_verdict(drill)}. {drill.question.working}")

    def _next(self, drill: Drill) -> None:
        habit = self.lesson in _FLASHED and self.app.now - self._answered_at < _HABIT
        if not (habit or self.app.inputs.hammering):
            self.app.controls.focus = None
            self._go_on(drill)

    def _go_on(self, drill: Drill) -> None:
        if drill.attempt:
            self.app.replace(
                "lesson_result", self.lesson, drill.attempt, self._before, _misses(drill)
            )
        else:
            drill.next()
            self._ask(drill)

    def content(self, c: Canvas) -> Node:
        rules, drill, four_colour = self.student.rules, self.drill, self.app.settings.four_colour
        picture, parts = None, [Note("Getting the questions ready…"), Space()]
        if drill and drill.turning:
            picture = spread(rules, self._shown or [None], 320, four_colour, apart=True)
            parts = self._turning(drill)
        elif drill:
            picture = question_felt(self.student, drill.question, drill.answered, four_colour)
            parts = self._telling(drill) if drill.answered else self._asking(c, drill)
        felt = centred_on_felt(rules, picture)
        panel = Panel(_standing(drill) if drill else None, *parts, gap=12, padding=20)
        if c.portrait:
            return Column(felt, Sized(panel, height=220 + 300 * c.text_scale))
        return Split(felt, panel, shares=(4, 3) if c.text_scale == 1 else (1, 1))

    def _turning(self, drill: Drill) -> list[Node]:
        last = drill.turned == len(drill.question.deck)
        label = "Give the count" if last else "Turn" if drill.turned else "Turn the first card"
        choose = None if drill.turned else partial(setattr, self, "_at_a_time")
        return [
            Heading("Count on from 0"),
            Choice("turning", "Cards", _AT_A_TIME, self._at_a_time, choose),
            Space(),
            _onward("turn", label, partial(self._turn, drill)),
        ]

    def _asking(self, c: Canvas, drill: Drill) -> list[Node]:
        question = drill.question

        few = self.lesson in _FLASHED and len(question.options) <= _FEW

        def option(place: int, answer: Answer, label: str) -> Node:
            press, first = partial(self._choose, drill, answer), not (place or self._pad)
            id_ = "option", answer
            if isinstance(answer, Move):
                return IconButton(
                    id_,
                    label,
                    press,
                    keys=keys_for(self.student.rules, answer),
                    show_key=True,
                    default=first,
                    size=28,
                    icon=answer.name.lower(),
                    colour=MOVE_COLOURS[answer],
                )
            if few:
                return Sized(Button(id_, label, press, size=44), height=_LARGE)
            keys = (pygame.K_1 + place,) if not self._pad and place < 9 else ()
            return Button(id_, label, press, keys=keys, show_key=True, default=first, size=28)

        buttons = [option(at, *each) for at, each in enumerate(question.options.items())]
        moves = question.position is not None
        grid = Grid(buttons, 220 * moves, min(6, len(buttons)), gap=8) if buttons else None
        controls = self._pad.node(c, grid) if self._pad else grid
        return [*_given(drill), Heading(question.prompt, 32), Space(), controls or Space()]

    def _telling(self, drill: Drill) -> list[Node]:
        label = "See how you did" if drill.attempt else "Next"
        return [
            *_given(drill),
            Text(_verdict(drill), 34, theme.GOOD if drill.correct else theme.BAD, "bold"),
            Text(drill.question.working, 24),
            Space(),
            _onward("next", label, partial(self._next, drill)),
        ]


def _misses(drill: Drill) -> Node | None:
    workings = [Text(working, 21) for working in drill.missed]
    return Column(Space(4), Caption("To go over"), *workings, gap=8) if workings else None


def _onward(id_: str, label: str, action: partial[None]) -> Node:
    button = Button(id_, label, action, keys=_ONWARD, show_key=True, primary=True, default=True)
    return Sized(button, height=110)


def _given(drill: Drill) -> Sequence[Node]:
    return [
        Row(Text(name, 24).grown(), Text(value, 44, theme.GOLD_BRIGHT, "bold"))
        for name, value in drill.question.given
    ]


def _standing(drill: Drill) -> Node:
    name, at, of, done = "Question", drill.at + 1, len(drill.questions), len(drill.answers)
    if deck := drill.question.deck:
        name, of = "Card", len(deck)
        at = done = min(drill.turned, of)
    figures = Row(
        Figure(name, f"{at} of {of}", size=26).grown(),
        None if deck else Figure("Right", str(drill.right), size=26, align="centre").grown(),
        Figure("Time", f"{int(drill.seconds)} s", size=26, align="right").grown(),
    )
    return Column(figures, Progress(done / of), gap=6)


def _verdict(drill: Drill) -> str:
    question, given = drill.question, drill.answers[drill.at]

    def name(answer: Answer) -> str:
        if isinstance(answer, Move) or answer in question.options:
            return question.options[answer]
        return f"{answer:g}" if drill.lesson is Lesson.TRAY else count_text(answer)

    if drill.correct:
        return f"Right: {name(given)}"
    return f"The answer is {name(question.right[0])}, not {name(given)}"
