"""Whoever runs a table. The table's screen asks its host about all that differs between free play,
an event, a tournament and the kiosk, so none of them imports or subclasses the screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from game.coach.banker import advise_banker, bankers_view
from game.coach.edges import first_card_values, table_edge
from game.engine.cards import VALUE
from game.engine.events import DEALER
from game.engine.hand import Bet
from game.engine.limits import limits, limits_words
from game.engine.machine import look
from game.engine.money import TOP_UP, money
from game.engine.position import Position
from game.engine.prompts import AskMove, AskStake, Command, Deal, Prompt
from game.session.pending_bets import Stakes, table_stakes
from game.session.rivals import Rivals
from game.session.sitting import Sitting
from game.storage.stored_round import StoredRound
from game.ui.art.looks import look_of
from game.ui.parts import rules_text
from game.ui.parts.bars import Link
from game.ui.parts.cosmetics import dressed
from game.ui.parts.felt.counsel import Counsel, for_move, for_stake
from game.ui.parts.felt.people import Person
from game.ui.parts.menu import link_to
from game.ui.shell.app import App
from game.ui.toolkit.controls import Action
from game.ui.toolkit.layout import Node

type CoachMode = Literal["off", "hint", "warn", "always"]


class Choice(NamedTuple):
    id: str
    label: str
    action: Action


class Pause(NamedTuple):
    """What is offered between rounds in place of betting. Space presses the first choice."""

    text: str
    choices: Sequence[Choice]


class Host:
    """The sitting runs ahead of the screen, so the screen reads `detail`, `status`, `people`,
    `stakes` and `pause` only when it has caught up. None of them can give a result away."""

    back_label = "Lobby"
    purse_name = "Bankroll"
    counts = False  # whether the settings' count and casino table apply
    introduces = False  # whether a first visit gets the game's introduction

    def __init__(self, app: App, sitting: Sitting, rivals: Sequence[str] = ()) -> None:
        """`rivals` names the computer players who sit down first."""
        self.app, self.sitting = app, sitting
        table = sitting.table
        self.title, self.look = table.rules.title, dressed(look_of(table.rules.game), app.profile)
        self._names = rivals
        self._rivals = (table.rules, table.minimum), Rivals(table.rules, table.minimum, rivals)

    @property
    def rivals(self) -> Rivals:
        """Other rules or stakes bring them to the table afresh."""
        terms = self.sitting.table.rules, self.sitting.table.minimum
        if terms != self._rivals[0]:
            self._rivals = terms, Rivals(*terms, self._names)
        return self._rivals[1]

    # Round the table

    def detail(self) -> str:
        table = self.sitting.table
        bets = limits_words(table.rules, table.minimum)
        edge = self.app.background.value(table_edge, table.rules)
        if edge is None:
            return bets
        if table.player_banks:
            side = "against" if edge > 0 else "for"
            return f"{bets} · as banker, the edge is {abs(edge):.2%} {side} you"
        return f"{bets} · {rules_text.edge_words(edge)}"

    def links(self, position: Callable[[], Position | None]) -> Sequence[Link]:
        """`position` gives the player's hand, if one is on show and waiting for a choice."""
        app, rules = self.app, self.sitting.table.rules
        chart = Link("chart", "Chart", lambda: app.open("chart", rules, position()))
        return [chart, self.rules_link()]

    def rules_link(self) -> Link:
        return link_to(self.app, "rules", "Rules", self.sitting.table.rules)

    def status(self) -> Node | None:
        """The content of a panel at the top left."""
        return None

    def note(self) -> str:
        """A line beside the buttons, while the coach has nothing to say."""
        return ""

    def lessons(self) -> Sequence[Choice]:
        """Offered with the game's introduction."""
        return ()

    @property
    def casino(self) -> bool:
        """Whether the totals and the cards left are hidden."""
        return self.counts and self.app.settings.casino

    def people(self) -> Mapping[int, Person]:
        return {chair: Person(r.name, r.chips) for chair, r in self.rivals.by_chair.items()}

    def chairs(self) -> tuple[int, ...] | None:
        """Fixed places from the dealer's left, in place of the table's spots and rivals."""
        return None

    # Between rounds

    def stakes(self) -> Stakes | None:
        """None while nobody at the screen is to bet."""
        return table_stakes(self.sitting.table, self.sitting.bankroll)

    def bet(self, bets: tuple[Bet, ...]) -> Command | None:
        """The command for the player's bets, or None if they have only been noted."""
        return Deal(bets, self.rivals.stakes() if self.sitting.table.banker is None else ())

    def next_command(self) -> Command | None:
        """One to carry out with no press."""
        return None

    def pause(self) -> Pause | None:
        if not self.sitting.broke:
            return None
        minimum = money(self.sitting.table.minimum)
        text = f"You can't cover the {minimum} minimum. Your statistics count each top-up."
        return Pause(text, [Choice("top-up", f"Take {money(TOP_UP)} more", self.sitting.top_up)])

    @property
    def busy(self) -> bool:
        """Whether it will act with no input."""
        return False

    def update(self, seconds: float) -> bool:
        """Lets time pass between rounds, and tells whether anything must be read again."""
        return False

    def round_shown(self, stored: StoredRound) -> None:
        """The round's last chip has landed."""
        self.rivals.settle(stored.events)

    # The coach

    @property
    def coach(self) -> CoachMode:
        return self.app.settings.coach

    def ask_coach(self, show: Action) -> None:
        show()

    def advises(self, prompt: Prompt) -> bool:
        return isinstance(prompt, AskStake) or (
            isinstance(prompt, AskMove) and (bool(prompt.position) or len(prompt.moves) > 1)
        )

    def counsel(self, prompt: Prompt) -> Counsel | None:
        """None until it has been worked out."""
        sitting, table = self.sitting, self.sitting.table
        if isinstance(prompt, AskStake):
            values = self.app.background.value(first_card_values, table.rules)
            worth = None if values is None else values[VALUE[prompt.card]]
            return None if worth is None else for_stake(worth, *limits(table.rules, table.minimum))
        if isinstance(prompt, AskMove) and prompt.seat == DEALER:
            seen = bankers_view(table, look(table, sitting.bankroll).events)
            banking = self.app.background.value(advise_banker, seen)
            return Counsel(banking.reason, banking.best, banking.figures) if banking else None
        advice = None if sitting.thinking else sitting.advice()
        return for_move(advice, prompt.bet) if advice and isinstance(prompt, AskMove) else None

    # Coming and going

    def resume(self) -> None:
        """The player is back from another screen, where settings may have been changed."""

    def back(self) -> None:
        self.app.pop()

    def left(self) -> None:
        """The screen has gone for good."""
