"""A game's guided hands, played on a throw-away profile with chips of its own."""

from dataclasses import replace

from game.engine.cards import Card
from game.engine.hand import Bet
from game.engine.limits import limits
from game.engine.machine import Step
from game.engine.money import DOLLAR, Cents
from game.engine.prompts import AskMove, AskStake, Command, Deal, Prompt
from game.engine.rules import Move
from game.engine.table import Table, new_table
from game.engine.tables import TABLES
from game.session.guides.hands import GUIDES, GuidedHand, Turn
from game.session.modes import Mode, open_table
from game.session.shuffling import stacked
from game.session.sitting import Sitting
from game.storage.profile import Profile

_PURSE, _BET, _SIDE_BET = 200 * DOLLAR, 10 * DOLLAR, DOLLAR


class Lesson(Mode):
    """It deals the chosen cards, and offers only the move that is being taught."""

    name = "guide"

    def __init__(self, game: str) -> None:
        self.hands, self.profile = GUIDES[game], Profile.in_memory()
        open_table(self.profile, self.name, self.name, new_table(TABLES[game]), _PURSE)
        self.sitting = Sitting(self.profile, self.name, mode=self)

    @property
    def played(self) -> int:
        return self.profile.rounds

    @property
    def over(self) -> bool:
        return self.played == len(self.hands)

    @property
    def hand(self) -> GuidedHand:
        """The one in play or next to be dealt, until the lesson is over."""
        return self.hands[self.played]

    @property
    def stake(self) -> Cents:
        table = self.sitting.table
        return limits(table.rules, table.minimum)[1] if table.rules.stake_after_card else _BET

    def turn(self, prompt: Prompt) -> Turn | None:
        if not (isinstance(prompt, AskMove) and prompt.mine and prompt.position):
            return None
        holding = " ".join(prompt.position.cards)
        return next(t for t in self.hand.turns if t.holding == holding and t.move in prompt.moves)

    def words(self, prompt: Prompt) -> str:
        """What the coach says at a choice of the player's."""
        if turn := self.turn(prompt):
            return turn.words
        return self.hand.staking if isinstance(prompt, AskStake) else self.hand.banking

    def shuffle(self, cards: tuple[Card, ...], step: Step) -> tuple[Card, ...]:
        to_come = self.hands[self.played + bool(step.finished) :]
        return stacked(" ".join(hand.cards for hand in to_come))(cards)

    def command(self, command: Command, table: Table) -> Command:
        if not (isinstance(command, Deal) and (wager := self.hand.side_bet)):
            return command
        sides = {wager: _SIDE_BET}
        return Deal(tuple(Bet(bet.main, sides) if bet.main else bet for bet in command.bets))

    def offer(self, prompt: Prompt, table: Table) -> Prompt:
        if not (isinstance(prompt, AskMove) and (turn := self.turn(prompt))):
            return prompt
        if turn.move is Move.DECLINE:  # either answer leads on to the same hand
            return prompt
        return replace(prompt, moves=(turn.move,), costs={turn.move: prompt.costs[turn.move]})
