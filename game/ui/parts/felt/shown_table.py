"""The table as it is on the screen: the view of what has landed so far, and all that is moving.

Everything that the player reads or hears comes from here, so nothing gives a result away early.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from game.engine.events import DEALER, PLAYER, Event, Settled, Staked
from game.engine.money import Cents
from game.engine.rules import Rules, Wager
from game.engine.view import SeatView, View
from game.ui.art import dealer
from game.ui.art.looks import Look, look_of
from game.ui.art.portraits import Mood
from game.ui.audio.sound import SoundName
from game.ui.parts.felt.hand_layout import HandPlan
from game.ui.parts.felt.layout import TableLayout
from game.ui.parts.felt.people import YOU, Person, seat_order, usual_people
from game.ui.parts.felt.sprites import CardSprite, Moment, Span
from game.ui.parts.felt.timeline import Timeline
from game.ui.shell.app import App

_BRIEF_SOUNDS = ("card", "flip", "chip", "chips")


class Pile(NamedTuple):
    """One stack of a hand's stake."""

    amount: Cents
    free: bool


class ShownTable:
    def __init__(self, app: App, rules: Rules, view: View, look: Look | None = None) -> None:
        self.app, self.rules, self.view = app, rules, view
        self.look = look or look_of(rules.game)
        self.clock = Timeline()
        self.version = 0  # changes whenever anything at rest does
        self.listeners: list[Callable[[Event], object]] = []  # told of each event as it is shown

        # What whoever runs the table may choose
        self.limits: tuple[Cents, Cents] | None = None  # for the placard
        self.spots: tuple[int, ...] = tuple(range(rules.spots))  # the player's
        self.side_bets = bool(rules.side_bets)
        self.fixed_chairs: tuple[int, ...] | None = None
        self.totals_hidden = False  # and the cards left, as in a casino
        self.has_panel = False  # where the placard would be
        self.purse_name = "Bankroll"

        self.people: Mapping[int, Person] = usual_people(rules)
        self.moods: dict[int, Mood] = {}
        self.remarks: dict[int, tuple[str, float]] = {}  # and until when
        self.early_bets: set[int] = set()  # chairs whose `Person.bet` is still to be staked
        self._won: Counter[int] = Counter()  # since `people` was read
        self.layout = TableLayout(rules, app.canvas.box, text=app.canvas.text_scale)

        self.hands: dict[int, list[list[CardSprite]]] = {}  # by seat
        self.plans: dict[int, list[HandPlan]] = {}
        self.piles: dict[int, list[list[Pile]]] = {}
        self.active: tuple[int, int] | None = None  # seat and hand
        self.round_banker = view.banker
        self.gesture: dealer.Pose = "idle"
        self.caption = ""
        self.moments: list[Moment] = []
        self.result = Span()  # when the round's total came up

        self.silent = False
        self.hurrying = False
        self._unspoken = ""

    # People

    def seat_people(self, people: Mapping[int, Person]) -> None:
        self.people, self._won = people, Counter()
        self.early_bets = {chair for chair, each in people.items() if each.bet or each.secret}
        self.version += 1

    def seat_order(self, in_use: Collection[int]) -> tuple[int, ...]:
        return self.fixed_chairs or seat_order(self.rules, self.spots, in_use)

    def name(self, chair: int) -> str:
        return self.people[chair].name if chair in self.people else YOU

    def chips_of(self, chair: int) -> Cents | None:
        person = self.people.get(chair)
        if person is None or person.chips is None:
            return None
        down = person.bet if chair in self.early_bets and not person.secret else 0
        return max(0, person.chips + self._won[chair] - down)

    def is_human(self, seat: SeatView) -> bool:
        return seat.mine or (seat.chair in self.people and self.people[seat.chair].human)

    @property
    def own_chair(self) -> int | None:
        """Where people have chairs and chips of their own, that of whoever is at the screen."""
        humans = [chair for chair, person in self.people.items() if person.human]
        playing = self.active and self.active[0] != DEALER and self.view.seats[self.active[0]]
        likely = (*([playing.chair] if playing else ()), *self.spots, *humans)
        return next((chair for chair in likely if chair in humans), None)

    @property
    def banking(self) -> bool:
        """Whether the player banks the round on show."""
        return self.round_banker == PLAYER

    @property
    def shared(self) -> bool:
        """Whether the player's seats in this round are those of people playing each other."""
        return self.own_chair is not None and sum(seat.mine for seat in self.view.seats) > 1

    @property
    def has_total(self) -> bool:
        """Whether the round's net is one person's result."""
        return not self.shared and (self.banking or any(seat.mine for seat in self.view.seats))

    @property
    def dealer_is_bust(self) -> bool:
        return self.view.dealer.total()[0] > 21

    def apply(self, event: Event) -> None:
        """The event has now been shown."""
        if isinstance(event, Staked | Settled) and event.seat != DEALER:
            chair = self.view.seats[event.seat].chair
            if isinstance(event, Settled):
                self._won[chair] += event.stake - event.free + event.net
                if self.round_banker is not None:
                    self._won[self.round_banker] -= event.net
            else:
                self._won[chair] -= event.amount - event.free
                if event.wager is Wager.MAIN:
                    self.piles[event.seat][event.hand].append(Pile(event.amount, event.free > 0))
                    self.early_bets.discard(chair)
        self.view.apply(event)
        for listener in self.listeners:
            listener(event)

    # Motion and sound

    def motion(self, seconds: float) -> float:
        """With reduced motion, things just appear in place."""
        return 0 if self.app.settings.reduced_motion else seconds

    def span(self, seconds: float, delay: float = 0) -> Span:
        return self.clock.span(self.motion(seconds), delay)

    def sound(self, name: SoundName) -> None:
        rushed = self.hurrying or self.app.settings.speed == "instant"
        if not self.silent and not (rushed and name in _BRIEF_SOUNDS):
            self.app.sounds.play(name)

    def call(self, words: str) -> None:
        """The dealer says something, which stays in the caption until they next speak."""
        self.caption = self._unspoken = words if not self.banking else ""
        self.version += 1

    def speak(self) -> None:
        """Voices the latest call. Any that it overtook within the frame goes unheard."""
        words, self._unspoken = self._unspoken, ""
        if words and not self.silent:
            self.app.sounds.say(words, self.look.dealer)
