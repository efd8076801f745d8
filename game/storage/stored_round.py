"""A finished round in the history: what was dealt, shown, chosen and paid."""

from collections.abc import Mapping
from datetime import datetime

from msgspec import Struct

from game.engine.cards import Card
from game.engine.events import Began, Event, Moved, purse_change
from game.engine.hand import Bet
from game.engine.money import Cents
from game.engine.round import Result
from game.engine.rules import Move, Rules
from game.engine.script import Script
from game.storage.decisions import BetGrade, Decision
from game.storage.hand_records import Json, record_of

BIG_WIN_STAKES = 3
BIG_WIN_MINIMUMS = 20


class StoredRound(Struct, frozen=True):
    id: int  # counts from 1, across all tables
    time: datetime  # in UTC; `astimezone()` gives the player's
    minimum: Cents
    bankroll: Cents  # the table's purse, after the round
    script: Script
    result: Result
    events: tuple[Event, ...]
    decisions: tuple[Decision, ...]
    table_id: str
    mode: str = ""  # none for free play
    bet_grade: BetGrade | None = None
    shoe: Mapping[Card, int] | None = None  # what was left in it at the bet, unless it was full
    # What that shoe added to the expected return of the main and of the side bets, once priced.
    shoe_effect: tuple[float, float] | None = None

    @property
    def rules(self) -> Rules:
        return self.script.rules

    @property
    def began(self) -> Began:
        began = self.events[0]
        assert isinstance(began, Began)
        return began

    @property
    def net(self) -> Cents:
        """The player's gain."""
        return purse_change(self.events)

    @property
    def banked(self) -> bool:
        return self.script.bank is not None

    @property
    def seats(self) -> tuple[int, ...]:
        """The player's own seats: none when they bank."""
        return self.began.my_seats

    @property
    def staked_seats(self) -> tuple[int, ...]:
        """The seats that the player's money rode on: their own, or those they banked against."""
        return tuple(range(len(self.script.bets))) if self.banked else self.seats

    @property
    def bets(self) -> tuple[Bet, ...]:
        """The first bets at those seats."""
        return tuple(self.script.bets[seat] for seat in self.staked_seats)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """The final hands at those seats."""
        return tuple(hand for seat in self.staked_seats for hand in self.result.hands[seat])

    @property
    def moves(self) -> tuple[Move, ...]:
        """At the player's own seats, forced stands included."""
        seats = self.seats
        return tuple(e.move for e in self.events if isinstance(e, Moved) and e.seat in seats)

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if decision.mistake)

    @property
    def big_win(self) -> bool:
        staked, net = sum(bet.main for bet in self.bets), self.net
        return net > 0 and net >= min(BIG_WIN_STAKES * staked, BIG_WIN_MINIMUMS * self.minimum)

    def record(self) -> Json:
        """The hand record, with its result. `hand_records.json_line` makes it text."""
        return record_of(self.script, self.result)
