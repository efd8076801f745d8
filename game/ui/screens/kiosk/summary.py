"""The end of a visit: how it went and, for a high score, three initials."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

import pygame

from game.engine.money import money
from game.session.kiosk.board import RESULT_POINTS, SKILL_POINTS
from game.session.kiosk.visit import Result
from game.storage.kiosk.scores import INITIALS, Score
from game.ui.parts.dialog import Overlay
from game.ui.parts.page import Page
from game.ui.screens.kiosk.app import Kiosk, KioskScene
from game.ui.screens.kiosk.board import percentage, score_board
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Keypad
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.choosers import Tabs
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Figure, Heading, Line, Note, Text
from game.ui.toolkit.layout import Column, Drawn, Node, Panel, Placed, Row, Sized, Space, Split

_KEYS = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ")
HOW_POINTS_GO = (
    f"Up to {SKILL_POINTS} points are for right moves, and {RESULT_POINTS} for steady winning. "
    "Large bets earn no more than small ones."
)


class Summary(KioskScene, Page):
    def __init__(self, app: Kiosk, result: Result, score: Score | None) -> None:
        super().__init__(app)
        self.result, self._score, self._today = result, score, True
        self.title = app.config.venue or "Holecard"
        app.sounds.play("big_win" if score else "chips")

    def back_link(self) -> None:
        return None

    def back(self) -> None:
        self.app.attract()

    def _deliberately(self, action: Action) -> None:
        """A double tap on the screen before must not sweep the result away unseen."""
        if not self.app.inputs.hammering:
            action()

    def _show(self, today: bool) -> None:
        self._today = today

    def content(self, c: Canvas) -> Node:
        board = score_board(c, self.app.board, today=self._today, own=self._score)
        tabs = Tabs("board", "Scores", {True: "Today", False: "All time"}, self._today, self._show)
        return Split(self._how_it_went(), Column(board.grown(), tabs, gap=8), shares=(5, 4))

    def _how_it_went(self) -> Node:
        result = self.result
        complete = result.rounds == self.app.config.rounds
        heading = (
            "Out of chips" if result.broke else "Thanks for playing" if complete else "Cashed out"
        )
        if result.points is None:
            headline = money(result.gain, signed=True) if result.gain else "All square"
            colour = theme.gain_colour(result.gain)
        else:
            headline, colour = f"{result.points:,} points", theme.CREAM
        start = money(result.bankroll - result.gain)
        right = f"{result.decisions - result.mistakes:,} of {result.decisions:,} right"
        played = f"of {self.app.config.rounds}" if result.points is not None else "played"
        figures = (
            ("Rounds", f"{result.rounds:,}", played),
            ("Accuracy", percentage(result.accuracy), right if result.decisions else "no choices"),
            ("Biggest win", money(result.biggest_win), "in one round"),
        )
        return Panel(
            Space(),
            Heading("A high score" if self._score else heading, 56, theme.GOLD_BRIGHT, "centre"),
            Line(headline, 104, colour, "black", "centre"),
            Text(
                f"You came with {start} and leave with {money(result.bankroll)}.",
                26,
                align="centre",
            ),
            Space(),
            Row(*(Figure(*each, size=52, align="centre").grown() for each in figures), fill=True),
            Space(),
            Note(HOW_POINTS_GO, "centre") if result.points is not None else None,
            gap=8,
        )

    def actions(self, c: Canvas) -> Sequence[Node]:
        app, score = self.app, self._score
        id, label, action = "again", "Play again", app.begin_visit
        if score and not score.initials and score in app.books.entries.scores:
            id, label, action = (
                "sign",
                "Enter your initials",
                lambda: app.push(Initials(app, score)),
            )
        go = partial(self._deliberately, action)
        return [
            Button("finish", "Finish", partial(self._deliberately, self.back), size=30),
            Button(id, label, go, keys=(pygame.K_RETURN,), primary=True, default=True, size=30),
        ]


class Initials(KioskScene, Overlay):
    """The score is already on the board, and each letter is saved as it is typed."""

    title = "Your initials"

    def __init__(self, app: Kiosk, score: Score) -> None:
        super().__init__(app)
        self._score, self._letters = score, ""

    def typed(self, text: str) -> None:
        self.app.controls.focus = "done"  # so that Enter doesn't press a key on the screen
        self._type("".join(char for char in text.upper() if char in ascii_uppercase))

    def _type(self, letters: str) -> None:
        self._set((self._letters + letters)[:INITIALS])

    def _set(self, letters: str) -> None:
        self._letters = letters
        self.app.board.sign(self._score, letters)
        self.app.sounds.play("click")
        self.app.say(self._complaint() or " ".join(letters))

    def _complaint(self) -> str:
        return "" if self.app.board.allows(self._letters) else "Please choose other initials."

    def content(self, c: Canvas) -> Node:
        complaint = self._complaint()
        hidden = complaint and len(self._letters) == INITIALS
        letters = "•" * INITIALS if hidden else self._letters
        slots = (Drawn(partial(_draw_slot, letters, at), 130).grown() for at in range(INITIALS))
        return Column(
            Placed(Row(*slots), 420),
            Line(complaint, 22, theme.BAD, align="centre"),
            Sized(Keypad(_KEYS, self._type), height=344),
            gap=8,
        )

    def actions(self, c: Canvas) -> Sequence[Node]:
        delete = partial(self._set, self._letters[:-1]) if self._letters else None
        done = None if self._complaint() else self.back
        return [
            Button("delete", "Delete", delete, keys=(pygame.K_BACKSPACE,), size=30),
            Button("done", "Done", done, keys=(pygame.K_RETURN,), primary=True, size=30),
        ]


def _draw_slot(letters: str, at: int, c: Canvas, box: Box) -> None:
    next_ = at == len(letters)
    c.panel(box, theme.SUNKEN, 16, theme.GOLD_BRIGHT if next_ else theme.EDGE, 2 + next_)
    c.text(letters[at : at + 1], box.cx, box.cy, 80, face="display", align="centre")
