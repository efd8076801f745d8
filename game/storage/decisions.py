"""The player's choices, as the coach priced them at the time."""

from msgspec import Struct

from game.engine.cards import Card
from game.engine.money import Cents
from game.engine.play import Facts
from game.engine.position import Position
from game.engine.rules import Move, Rules


class Decision(Struct, frozen=True):
    event_index: int  # of its `Moved` event, among the round's events
    cards: tuple[Card, ...]
    up: Card | None
    facts: Facts
    bet: Cents
    move: Move
    best: Move
    values: dict[Move, float]  # in units of `bet`
    cost: Cents  # against the best move; never negative
    mistake: bool  # worth less than the best move, if only by a fraction of a cent
    hole: Card | None = None  # only where it is dealt face up
    yardstick: str = ""  # the id of what it was measured by
    error: str = ""  # the kind of mistake, where the yardstick tells kinds apart

    def position(self, rules: Rules) -> Position:
        """The hand and the dealer's cards, with nothing else seen."""
        return Position(rules, self.cards, self.facts, self.up, hole=self.hole)


class BetGrade(Struct, frozen=True):
    """A round's bets against the player's own ramp."""

    count: int
    advised: Cents
    placed: Cents
    cost: Cents  # expected; never negative
