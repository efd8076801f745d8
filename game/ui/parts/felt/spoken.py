"""The table in sentences, for speech. They are made from what is on show, and from nothing else."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.events import DEALER, Dealt, Ended, Event, Revealed, Settled, Shuffled
from game.engine.money import Cents, money
from game.engine.rules import Outcome, Rules, Wager
from game.engine.view import HandView, SeatView
from game.engine.wording import LINE_NAMES, WAGER_NAMES, outcome_name
from game.ui.parts.felt import labels
from game.ui.parts.felt.people import YOU
from game.ui.parts.felt.shown_table import ShownTable

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def listed(things: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def card_said(rules: Rules, card: Card) -> str:
    """Suits are told only where they can pay."""
    rank = _RANKS.get(card[0], card[0])
    return f"{rank} of {_SUITS[card[1]]}" if rules.card_bonuses else rank


def _cards(t: ShownTable, hand: HandView, hands: int = 1) -> str:
    names = [card_said(t.rules, card) for card in hand.shown()]
    if down := hand.cards.count(None):
        return listed([*names, f"{down} face down"])
    if t.totals_hidden or len(names) < 2:
        return listed(names)
    total = hand.total()[0]
    held = labels.total_label(t.rules, hand, hands).full if total <= 21 else f"{total}, bust"
    return f"{listed(names)}: {held.lower()}"


def _subject(name: str) -> str:
    return "You have" if name == YOU else f"{name} has"


def _dealer(t: ShownTable) -> str:
    return t.rules.words.dealer if t.round_banker is None else t.name(t.round_banker)


def dealer_cards(t: ShownTable) -> str:
    dealer = t.view.dealer
    if dealer.hidden and dealer.shown():
        return f"{_dealer(t)} shows {card_said(t.rules, dealer.shown()[0])}."
    return f"{_subject(_dealer(t))} {_cards(t, dealer)}." if dealer.cards else ""


def hand_cards(t: ShownTable, seat: SeatView, number: int) -> str:
    hand = seat.hands[number]
    if not hand.cards:
        return ""
    cards = _cards(t, hand, len(seat.hands))
    return f"{_which(t, seat, number)}{_subject(t.name(seat.chair))} {cards}."


def seat_cards(t: ShownTable, seat: SeatView) -> str:
    return " ".join(hand_cards(t, seat, number) for number in range(len(seat.hands))).strip()


def _which(t: ShownTable, seat: SeatView, number: int) -> str:
    """Tells one hand from the player's others."""
    several = seat.mine and not t.shared and sum(each.mine for each in t.view.seats) > 1
    spot = f"Spot {seat.chair + 1}. " * several
    return spot + f"Hand {number + 1} of {len(seat.hands)}. " * (len(seat.hands) > 1)


def own_hands(t: ShownTable) -> str:
    """The hand that is being played, or else all that concern the player."""
    if t.active and t.active[0] != DEALER and t.is_human(seat := t.view.seats[t.active[0]]):
        return hand_cards(t, seat, t.active[1])
    seats = [seat for seat in t.view.seats if t.banking or t.is_human(seat)]
    return " ".join(seat_cards(t, seat) for seat in seats).strip()


def after(t: ShownTable, event: Event) -> str:
    """What to say once an event has been shown. First cards wait for the choice or the result."""
    cut = isinstance(event, Dealt) and t.view.cards_left == t.view.cut_at
    return f"{_told(t, event)} {'The cut card is out.' * cut}".strip()


def _told(t: ShownTable, event: Event) -> str:
    match event:
        case Shuffled():
            return "The cards are shuffled."
        case Revealed(seat) if seat == DEALER:
            return dealer_cards(t)
        case Dealt(seat, number, card) if card:
            hand = t.view.hand(seat, number)
            if seat == DEALER and len(hand.cards) > t.rules.hole_card + 1:
                return dealer_cards(t)
            if seat != DEALER and len(hand.cards) > 2 and t.is_human(t.view.seats[seat]):
                return f"Next card: {card_said(t.rules, card)}."
        case Settled(seat) if t.banking or t.is_human(t.view.seats[seat]):
            return _result(t, event)
        case Ended():
            return _round_over(t, event)
    return ""


def _gain(net: Cents) -> str:
    return f"{'wins' if net > 0 else 'loses'} {money(abs(net))}" if net else "costs nothing"


def _result(t: ShownTable, event: Settled) -> str:
    seat = t.view.seats[event.seat]
    if event.wager is not Wager.MAIN:
        made = f"{LINE_NAMES[event.line]}. " if event.line else ""
        return f"{made}{WAGER_NAMES[event.wager]} {_gain(event.net)}."
    hand = seat.hands[event.hand]
    plain = event.outcome in (Outcome.WIN, Outcome.LOSE, Outcome.BUST, Outcome.NATURAL)
    name = outcome_name(t.rules, event.outcome, cards=len(hand.cards), doubled=hand.doubles > 0)
    return f"{hand_cards(t, seat, event.hand)} {f'{name}. ' * (not plain)}It {_gain(event.net)}."


def _round_over(t: ShownTable, event: Ended) -> str:
    heir = t.view.banker if event.next_banker is not None else None
    passes = "" if heir is None else f" {labels.takes_the_bank(t.name(heir))}."
    if not t.has_total:
        return f"The round is over.{passes}"
    return f"{labels.round_total(t.view.net)}. You have {money(t.view.bankroll)}.{passes}"
