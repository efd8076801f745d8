"""How the table takes a result: the dealer's calls, the banners, and the rivals' faces."""

from game.engine.events import Settled
from game.engine.rules import Outcome, Wager
from game.engine.wording import outcome_name
from game.ui.art.celebration import Tone
from game.ui.art.portraits import Mood
from game.ui.audio.sound import SoundName
from game.ui.parts.felt import calls
from game.ui.parts.felt.shown_table import ShownTable
from game.ui.parts.felt.sprites import Moment
from game.ui.parts.felt.timeline import Act
from game.ui.toolkit.geometry import Point

_ORDINARY = (
    Outcome.WIN, Outcome.PUSH, Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER, Outcome.EVEN_MONEY,
)  # fmt: skip
_SHOWDOWN = (Outcome.WIN, Outcome.PUSH, Outcome.LOSE)
_FUSS_FROM = (4, 15, 50)  # smallest bets won in a round
_WIN_SOUNDS: tuple[SoundName, ...] = "small_win", "win", "big_win", "huge_win"
_REMARK_SECONDS = 1.4
# On a fine hand of their own, on going bust, and on the player's fine hand.
_REMARKS = {
    "Fox": ("As planned.", "Drat.", "Sly!"),
    "Owl": ("Quite so.", "How odd.", "Well done."),
    "Hare": ("Yes, yes!", "Too fast!", "Wow!"),
    "Otter": ("Lovely!", "Sunk.", "Splendid!"),
    "Wren": ("Oh my!", "Oh dear.", "Hooray!"),
    "Stag": ("Naturally.", "Bah!", "Bravo."),
    "Badger": ("About time.", "Hmph.", "Not bad."),
    "Cat": ("Purrfect.", "Meant to.", "Show-off."),
}


def fuss_for(table: ShownTable) -> int:
    """How much to make of the round's total, from 0 to 3. A mere even-money win gets a step less,
    so that a large bettor isn't cheered every other hand."""
    if table.limits is None or table.shared:
        return 0
    view = table.view
    bets = sum(table.piles[i][0][0].amount for i, seat in enumerate(view.seats) if seat.mine)
    steps = sum(view.net >= table.limits[0] * least for least in _FUSS_FROM)
    return max(0, steps - (view.net <= bets))


class Reactions:
    """None of them holds up play, but for a short look at the player's own luck or the dealer's."""

    def __init__(self, table: ShownTable) -> None:
        self._t = table
        self._dealer_called = False

    def begin(self) -> None:
        self._dealer_called = False

    def banner(
        self, title: str, at: Point, tone: Tone, fuss: int = 0, seconds: float = 1.2
    ) -> None:
        t = self._t
        moment = Moment(title, at, t.clock.span(seconds), tone, fuss)
        t.moments = [*(m for m in t.moments if m.at != at and m.span.end > t.clock.now), moment]

    def showdown(self, event: Settled) -> Act:
        """Calls the dealer's hand before the first that it settles."""
        t = self._t
        if self._dealer_called or event.wager is not Wager.MAIN or event.outcome not in _SHOWDOWN:
            return
        self._dealer_called, t.active = True, None
        t.call(calls.at_showdown(t.rules, t.view.dealer, totals=not t.totals_hidden))
        total = t.view.dealer.total()[0]
        if total == t.rules.push_on:
            t.gesture = "smile"
            t.sound("bell")
            self.banner(f"{total} · Bets push", t.layout.lettering, "blue", seconds=1.3)
            yield 0.8
        elif total > 21:
            t.gesture = "bust"
            t.sound("bust" if t.banking else "dealer_bust")
            title = "You bust" if t.banking else f"{t.rules.words.dealer} busts!"
            self.banner(title, t.layout.lettering, "red", fuss=not t.banking)
            yield 0.6

    def result(self, event: Settled) -> float:
        """Returns how long to dwell on it."""
        t = self._t
        seat = t.view.seats[event.seat]
        fine = event.line is not None or event.outcome not in _ORDINARY
        bust = event.outcome is Outcome.BUST
        if event.wager is Wager.MAIN and seat.chair in t.people:
            mood: Mood = "happy" if event.net > 0 else "sad" if event.net else "calm"
            t.moods[seat.chair] = "shocked" if bust else mood
            if fine or bust:
                self._remark(seat.chair, int(bust))
        if not t.is_human(seat):
            return 0.03
        if words := calls.at_result(t.rules, event):
            t.call(words)
        if bust:
            t.sound("bust")
        if not fine:
            return 0.2
        t.gesture = "smile"
        if event.line:
            t.sound("win")
            return 0.6
        t.sound("big_win")
        cards = len(t.view.hand(event.seat, event.hand).cards)
        label = t.plans[event.seat][event.hand].label
        name = outcome_name(t.rules, event.outcome, cards=cards)
        self.banner(f"{name}!", (label.cx, label.y - 38), "gold", fuss=1)
        if watching := [chair for chair in t.layout.chairs if t.name(chair) in _REMARKS]:
            self._remark(watching[t.view.cards_left % len(watching)], 2)
        return 0.6

    def end(self) -> None:
        t = self._t
        net, fuss = t.view.net, fuss_for(t)
        t.result = t.clock.span((0.4, 1.0, 1.6, 2.4)[fuss])
        t.moments, won = [], t.has_total and net > 0
        t.gesture = "smile" if won else "bust" if t.dealer_is_bust else "idle"
        if not t.has_total:
            return
        t.sound(_WIN_SOUNDS[fuss] if won else "lose" if net else "push")
        showdown = self._dealer_called and not t.dealer_is_bust
        if fuss > 1:
            t.call("Big win")
        elif showdown and (words := calls.at_end(t.rules, t.view)):
            t.call(words)

    def _remark(self, chair: int, occasion: int) -> None:
        t = self._t
        if lines := _REMARKS.get(t.name(chair).title()):
            t.remarks[chair] = lines[occasion], t.clock.span(_REMARK_SECONDS).end
