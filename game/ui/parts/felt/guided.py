"""The host of a game's guided hands."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.position import Position
from game.engine.prompts import AskMove, AskStake, Prompt
from game.engine.rules import Rules
from game.session.guides.hands import GUIDES, GuidedHand
from game.session.guides.lesson import Lesson
from game.session.pending_bets import Stakes
from game.storage.stored_round import StoredRound
from game.ui.parts.bars import Link
from game.ui.parts.dialog import Dialog
from game.ui.parts.felt.counsel import Counsel
from game.ui.parts.felt.host import Choice, CoachMode, Host, Pause
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.controls import Action
from game.ui.toolkit.labels import Caption, Heading, Text
from game.ui.toolkit.layout import Column, Node

LABEL = "Teach me"


def start_guide(app: App, rules: Rules) -> Action | None:
    """What opens the game's guided hands, if it has any."""
    return (lambda: app.open("table", Guided(app, rules.game))) if rules.game in GUIDES else None


def lessons(app: App, rules: Rules) -> list[Choice]:
    start = start_guide(app, rules)
    return [Choice("guide", LABEL, start)] if start else []


class _Words(Dialog):
    """Space leads on through a lesson, so it closes this too."""

    def key(self, key: int) -> bool:
        if key == pygame.K_SPACE and not self.app.inputs.hammering:
            self.back()
        return key == pygame.K_SPACE


class Guided(Host):
    back_label, purse_name = "Back", "Practice"

    def __init__(self, app: App, game: str) -> None:
        self.lesson = Lesson(game)
        super().__init__(app, self.lesson.sitting)
        self._on_show = 0  # the lesson counts a hand as played while its cards are still landing
        self._looking_back = False  # at the hand just played
        self._said = ""

    @property
    def _page(self) -> tuple[str, GuidedHand, str]:
        """How far the lesson has got, the hand on show, and the words about it."""
        hands, at = self.lesson.hands, self._on_show
        hand = hands[at]
        return (
            f"Hand {at + 1} of {len(hands)}",
            hand,
            hand.after if self._looking_back else hand.before,
        )

    def detail(self) -> str:
        return "A lesson, with practice chips"

    def links(self, position: Callable[[], Position | None]) -> Sequence[Link]:
        return ()

    def status(self) -> Node:
        count, hand, words = self._page
        heading = Heading(hand.heading, 28, theme.GOLD_BRIGHT)
        if self._large_text:
            return Column(Caption(count), heading, Button("words", "Read it", self._read), gap=4)
        return Column(Caption(count), heading, Text(words, 21), gap=2)

    @property
    def _large_text(self) -> bool:
        """Then the panel is too small for the words, which get a dialog."""
        return self.app.settings.text_size > 100

    def _read(self) -> None:
        _, hand, words = self._page
        self.app.push(_Words(self.app, hand.heading, words))

    def update(self, seconds: float) -> bool:
        count, hand, words = self._page
        if words != self._said:
            self._said = words
            if self._large_text:
                self._read()
            else:
                self.app.say(words if self._looking_back else f"{count}. {hand.heading}. {words}")
        return False

    def note(self) -> str:
        return "Deal when you are ready."

    def stakes(self) -> Stakes | None:
        if self.lesson.over:
            return None
        rules, stake, (_, hand, _) = self.sitting.table.rules, self.lesson.stake, self._page
        label = "Stake" if rules.stake_after_card else "Deal"
        spots, sides = (rules.spots // 2,), hand.side_bet is not None
        return Stakes(stake, stake, self.sitting.bankroll, spots, sides, label=label)

    def round_shown(self, stored: StoredRound) -> None:
        super().round_shown(stored)
        self._looking_back = True

    def pause(self) -> Pause | None:
        if not self._looking_back:
            return None
        if not self.lesson.over:
            return Pause("", [Choice("next", "Next hand", self._go_on)])
        again = partial(self._start_again, self.sitting.game)
        choices = [Choice("done", "Done", self.app.pop), Choice("again", "Again", again)]
        return Pause("That is the lesson. Your own bankroll is as you left it.", choices)

    def _go_on(self) -> None:
        self._on_show, self._looking_back = self.lesson.played, False

    def _start_again(self, game: str) -> None:
        self.app.replace("table", Guided(self.app, game))

    @property
    def coach(self) -> CoachMode:
        return "always"

    def advises(self, prompt: Prompt) -> bool:
        return isinstance(prompt, AskMove | AskStake)

    def counsel(self, prompt: Prompt) -> Counsel:
        turn = self.lesson.turn(prompt)
        return Counsel(self.lesson.words(prompt), turn.move if turn else None)

    def left(self) -> None:
        self.lesson.profile.close()
