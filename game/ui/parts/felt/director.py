"""Acts out events one after another."""

import math
from collections import deque
from collections.abc import Callable, Collection, Iterable

from game.engine.events import (
    DEALER,
    Began,
    Dealt,
    Ended,
    Event,
    Moved,
    Peeked,
    Revealed,
    Settled,
    Shuffled,
    Staked,
    purse_change,
)
from game.engine.money import Cents
from game.engine.rules import Rules, Wager
from game.engine.view import View
from game.ui.art.looks import Look
from game.ui.parts.felt import calls, labels
from game.ui.parts.felt.card_flow import CardFlow
from game.ui.parts.felt.chip_flow import ChipFlow
from game.ui.parts.felt.layout import TableLayout
from game.ui.parts.felt.people import people_in
from game.ui.parts.felt.reactions import Reactions
from game.ui.parts.felt.shown_table import ShownTable
from game.ui.parts.felt.timeline import Act
from game.ui.shell.app import App
from game.ui.toolkit.canvas import Canvas

_PACE = {"relaxed": 0.7, "normal": 1.0, "fast": 1.8, "instant": math.inf}
_HURRY = 7


class Director(ShownTable):
    def __init__(self, app: App, rules: Rules, view: View, look: Look | None = None) -> None:
        super().__init__(app, rules, view, look)
        self.cards = CardFlow(self)
        self.chips = ChipFlow(self)
        self.shuffle_due: Shuffled | None = None  # waits until the last round is swept up
        self.ending = False  # all is settled, and the last chips are on their way
        self.on_sweep: list[Callable[[], object]] = []
        self._reactions = Reactions(self)
        self._acts: deque[Act] = deque()
        self._owed = 0

    @property
    def behind(self) -> bool:
        """Whether the screen has yet to catch up with the round."""
        return self._owed > 0

    @property
    def funds(self) -> Cents:
        """What whoever is at the screen has left, off the felt."""
        held = None if self.own_chair is None else self.chips_of(self.own_chair)
        return self.chips.bankroll if held is None else held - self.chips.down

    @property
    def at_stake(self) -> Cents:
        """What they have on it."""
        return self.view.at_stake(self.own_chair) + self.chips.down

    def play(self, events: Iterable[Event]) -> None:
        if events := tuple(events):
            self._owed += 1
            self._queue(self._act_out(events))

    def show(self, events: Iterable[Event]) -> None:
        """Jumps to the end of some events, whose money the bankroll already counts."""
        events = tuple(events)
        self.view.bankroll -= purse_change(events)
        self.play(events)
        self.finish()

    def finish(self) -> None:
        self.silent = True
        self.clock.advance(math.inf)
        self.speak()
        self.silent = False
        self.version += 1

    def sweep(self) -> None:
        if self.view.over or self.shuffle_due:
            self._queue(self._sweep_for_bets())

    def update(self, seconds: float) -> bool:
        running = self.clock.running
        if running:
            pace = _PACE[self.app.settings.speed] * (_HURRY if self.hurrying else 1)
            if self.clock.advance(pace if pace == math.inf else seconds * pace):
                self.version += 1
        self.speak()
        return running

    def fit(self, c: Canvas) -> None:
        if (c.box, c.text_scale) != (self.layout.screen, self.layout.text):
            self._lay_out(TableLayout(self.rules, c.box, self.layout.chairs, c.text_scale))

    def make_room(self, spots: Collection[int]) -> None:
        """Seats everybody for a round on these of the player's spots."""
        chairs = self.seat_order(spots)
        if chairs != self.layout.chairs:
            self.sweep()
            self.clock.advance(0)  # so that no cards lie at a seat that is going
            self._seat(chairs)

    def _seat(self, chairs: tuple[int, ...]) -> None:
        if chairs != self.layout.chairs:
            self._lay_out(TableLayout(self.rules, self.layout.screen, chairs, self.layout.text))

    def _lay_out(self, layout: TableLayout) -> None:
        self.layout = layout
        for seat in self.hands:
            self.cards.arrange(seat, seconds=0)
        self.version += 1

    # The queue

    def _queue(self, act: Act) -> None:
        self._acts.append(act)
        if len(self._acts) == 1:
            self.clock.after(0, self._carry_on)

    def _carry_on(self) -> None:
        while self._acts:
            wait = next(self._acts[0], None)
            if wait is not None:
                self.clock.after(wait, self._carry_on)
                return
            self._acts.popleft()

    def _act_out(self, events: tuple[Event, ...]) -> Act:
        for event in events:
            if not isinstance(event, Dealt):
                yield from self.cards.wait_for_landing()
            yield from self._act(event)
        yield from self.cards.wait_for_landing()
        self._owed -= 1
        if not self.view.over:
            self.gesture = "idle"

    def _act(self, event: Event) -> Act:
        match event:
            case Began():
                yield from self._begin(event)
            case Shuffled() if self.view.over:
                self.shuffle_due = event
            case Shuffled():
                yield from self.cards.shuffle(event)
            case Staked():
                self._call_raise(event)
                yield from self.chips.stake(event)
            case Dealt():
                yield from self.cards.deal(event)
            case Revealed():
                yield from self.cards.reveal(event)
            case Peeked():
                yield from self.cards.peek()
            case Moved():
                if event.seat == DEALER or self.is_human(self.view.seats[event.seat]):
                    self.call("" if event.seat == DEALER else calls.echo(self.rules, event.move))
                yield from self.cards.move(event)
            case Settled():
                yield from self._reactions.showdown(event)
                yield from self.chips.pay(event)
                yield self._reactions.result(event)
            case Ended():
                yield from self._end(event)

    def _call_raise(self, event: Staked) -> None:
        seat = self.view.seats[event.seat]
        # A split's stake goes on the new hand, and the move was made on the one before it.
        move = seat.hands[event.hand].last_move or seat.hands[event.hand - 1].last_move
        if move and event.wager is Wager.MAIN and self.is_human(seat):
            self.call(calls.at_move(self.rules, move, free=event.free > 0))

    # The ends of a round

    def _begin(self, event: Began) -> Act:
        yield from self._sweep()
        self.apply(event)
        self.round_banker = event.banker
        chairs = self.seat_order([event.chairs[seat] for seat in event.my_seats])
        strangers = any(event.chairs[seat] not in self.people for seat in event.others)
        if strangers or not set(event.chairs) <= set(chairs):  # a tournament's round, replayed
            chairs = event.chairs
            self.seat_people(people_in(event))
        self._seat(chairs)
        self.hands = {seat: [[]] for seat in (*range(len(event.chairs)), DEALER)}
        self.piles = {seat: [[]] for seat in range(len(event.chairs))}
        for seat in self.hands:
            self.cards.arrange(seat)
        self._reactions.begin()
        self.call("Good luck" if self.rules.stake_after_card else "No more bets")

    def _end(self, event: Ended) -> Act:
        self.active = None
        self.ending = True
        yield from self.chips.wait_for_landing()
        self.ending = False
        if event.next_banker is not None:
            heir = self.name(self.view.seats[event.next_banker].chair)
            self.sound("bell")
            self.call("The bank passes")
            self._reactions.banner(labels.takes_the_bank(heir), self.layout.lettering, "blue")
            yield 1.0
        self.apply(event)
        self._reactions.end()

    def _sweep_for_bets(self) -> Act:
        if self.view.over or self.shuffle_due:
            yield from self._sweep()
            self.call("Place your bets")

    def _sweep(self) -> Act:
        view = self.view
        cards = [card for seat in self.hands.values() for hand in seat for card in hand]
        self.view = View(view.bankroll, view.banker, view.cards_left, view.discards)
        self.hands, self.plans, self.piles, self.round_banker = {}, {}, {}, view.banker
        self.active, self.moments, self.moods, self.remarks = None, [], {}, {}
        self.gesture, self.caption = "idle", ""
        if cards:
            yield from self.cards.sweep(cards)
        for listener in self.on_sweep:
            listener()
        if due := self.shuffle_due:
            self.shuffle_due = None
            yield from self.cards.shuffle(due)
