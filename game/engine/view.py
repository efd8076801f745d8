"""The table as the player sees it, built from events alone, one at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.engine.cards import Card, total
from game.engine.events import (
    DEALER,
    Began,
    Dealt,
    Ended,
    Event,
    Moved,
    Revealed,
    Settled,
    Shuffled,
    Staked,
)
from game.engine.money import Cents
from game.engine.rules import Move, Outcome, Wager


@dataclass(slots=True)
class HandView:
    cards: list[Card | None] = field(default_factory=list)
    stake: Cents = 0
    free: Cents = 0  # the part of the stake that the house put up
    doubles: int = 0
    last_move: Move | None = None
    outcome: Outcome | None = None
    net: Cents = 0

    def shown(self) -> list[Card]:
        return [card for card in self.cards if card]

    def total(self) -> tuple[int, bool]:
        """Of the cards that show."""
        return total(self.shown())

    @property
    def hidden(self) -> bool:
        return None in self.cards


@dataclass(slots=True)
class SeatView:
    chair: int
    mine: bool
    hands: list[HandView] = field(default_factory=lambda: [HandView()])
    side_stakes: dict[Wager, Cents] = field(default_factory=dict)  # insurance too; unsettled
    side_results: dict[Wager, Settled] = field(default_factory=dict)


@dataclass(slots=True)
class View:
    bankroll: Cents = 0
    banker: int | None = None
    cards_left: int = 0
    discards: int = 0
    cut_at: int | None = None
    cut_card_out: bool = False  # so a shuffle follows this round
    seats: list[SeatView] = field(default_factory=list)
    dealer: HandView = field(default_factory=HandView)
    net: Cents = 0  # the player's, on what this round has settled
    over: bool = False

    def hand(self, seat: int, index: int) -> HandView:
        return self.dealer if seat == DEALER else self.seats[seat].hands[index]

    def at_stake(self, chair: int | None = None) -> Cents:
        """The player's money that is still on the table: all of it, or one chair's."""
        return sum(
            sum(hand.stake - hand.free for hand in seat.hands if not hand.outcome)
            + sum(seat.side_stakes.values())
            for seat in self.seats
            if seat.mine and chair in (None, seat.chair)
        )

    def shown(self) -> list[Card]:
        hands = [self.dealer, *(hand for seat in self.seats for hand in seat.hands)]
        return [card for hand in hands for card in hand.shown()]

    def apply_all(self, events: Iterable[Event]) -> None:
        for event in events:
            self.apply(event)

    def apply(self, event: Event) -> None:
        match event:
            case Began(chairs, banker, cards_left, discards, _, cut_at):
                self.banker, self.cards_left, self.discards = banker, cards_left, discards
                self.cut_at, self.cut_card_out = cut_at, False
                mine = event.my_seats
                self.seats = [SeatView(chair, seat in mine) for seat, chair in enumerate(chairs)]
                self.dealer, self.net, self.over = HandView(), 0, False
            case Shuffled(cards_left):
                self.cards_left, self.discards = cards_left, 0
                self.cut_card_out &= not self.over
            case Staked(seat, hand, wager, amount, purse, free):
                self.bankroll += purse
                if wager is Wager.MAIN:
                    self.hand(seat, hand).stake += amount
                    self.hand(seat, hand).free += free
                else:
                    self.seats[seat].side_stakes[wager] = amount
            case Dealt(seat, hand, card):
                self.cards_left -= 1
                self.cut_card_out |= self.cut_at is not None and self.cards_left <= self.cut_at
                self.hand(seat, hand).cards.append(card)
            case Revealed(seat, hand, cards):
                self.hand(seat, hand).cards = list(cards)
            case Moved():
                self._move(event)
            case Settled():
                self._settle(event)
            case Ended(next_banker):
                self.over = True
                if next_banker is not None:
                    self.banker = self.seats[next_banker].chair

    def _move(self, event: Moved) -> None:
        hand = self.hand(event.seat, event.hand)
        hand.last_move = event.move
        if event.move is Move.DOUBLE:
            hand.doubles += 1
        elif event.move is Move.SPLIT:
            self.seats[event.seat].hands.insert(event.hand + 1, HandView([hand.cards.pop()]))

    def _settle(self, event: Settled) -> None:
        seat = self.seats[event.seat]
        self.bankroll += event.purse
        self.net += event.net if seat.mine else event.purse
        if event.wager is Wager.MAIN:
            hand = seat.hands[event.hand]
            hand.outcome, hand.net = event.outcome, event.net
        else:
            del seat.side_stakes[event.wager]
            seat.side_results[event.wager] = event
