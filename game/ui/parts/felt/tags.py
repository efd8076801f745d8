"""The tags over the cards: totals, results, and what became of the bets on the side."""

from typing import NamedTuple

from game.engine.events import DEALER
from game.engine.money import Cents, money
from game.engine.rules import Outcome, Wager
from game.engine.view import HandView, SeatView
from game.engine.wording import LINE_NAMES, WAGER_NAMES
from game.ui.parts.felt import labels, spoken
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.pills import draw_pill, own_size
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import Colour

_BUST = (128, 24, 30)
_SIDE_TAG = 27
_BESIDE, _PLAQUE = 124, 44  # the least width, and the height, of a tag beside a hand


class SideTag(NamedTuple):
    room: Box
    name: str
    amount: str
    net: Cents


def draw_tags(c: Canvas, d: Director) -> None:
    if DEALER not in d.plans:
        return
    with c.spoken_as(spoken.dealer_cards(d)):
        _draw_dealer_tag(c, d)
    for index, seat in enumerate(d.view.seats):
        with c.spoken_as(spoken.seat_cards(d, seat)):
            for number, (hand, plan) in enumerate(zip(seat.hands, d.plans[index], strict=True)):
                _draw_hand_tag(c, d, seat, hand, plan.label, d.active == (index, number))
        for tag in side_tags(d, index):
            _draw_side_tag(c, tag)


def _draw_dealer_tag(c: Canvas, d: Director) -> None:
    room, dealer = d.plans[DEALER][0].label, d.view.dealer
    if label := None if d.totals_hidden else labels.dealer_label(d.rules, dealer):
        bust = d.dealer_is_bust and dealer.total()[0] != d.rules.push_on
        draw_pill(c, room, label, fill=_BUST if bust else theme.PILL, align="right")
    if d.round_banker is not None and dealer.cards:
        title = labels.banks(d.name(d.round_banker), over=d.view.over).upper()
        y = room.cy - (room.h if label else 0)
        with own_size(c):
            c.text(title, room.right - 4, y, 16, theme.PRINT, "black", "right", width=room.w)


def _draw_hand_tag(
    c: Canvas, d: Director, seat: SeatView, hand: HandView, room: Box, active: bool
) -> None:
    hands, totals = len(seat.hands), not d.totals_hidden
    label = labels.seat_label(d.rules, hand, hands, banking=d.banking, totals=totals)
    if label is None:
        return
    gain = -hand.net if d.banking else hand.net
    ink: Colour = theme.BAD if gain < 0 else theme.CREAM
    fill: Colour = theme.PILL
    if gain > 0:
        ink, fill = theme.INK, theme.GOLD if d.is_human(seat) or d.banking else theme.CREAM
    elif hand.outcome is Outcome.BUST:
        ink, fill = theme.CREAM, _BUST
    draw_pill(c, room, label, ink, fill, theme.GOLD_BRIGHT if active else None)


def _draw_side_tag(c: Canvas, tag: SideTag) -> None:
    room, words = tag.room, f"{tag.name} {tag.amount}"
    ink, fill = (theme.INK, theme.GOLD) if tag.net > 0 else (theme.CREAM, theme.PILL)
    figure = theme.BAD if tag.net < 0 else ink
    if room.h < _PLAQUE:
        draw_pill(c, room, words, figure, fill)
        return
    c.panel(room, fill, 10)
    with own_size(c), c.spoken_as(words):
        c.text(tag.name, room.cx, room.cy - 10, 16, ink, "bold", "centre", width=room.w - 10)
        c.text(tag.amount, room.cx, room.cy + 10, 18, figure, "bold", "centre", width=room.w - 10)


def side_tags(d: Director, index: int) -> list[SideTag]:
    """They go beside the cards or else above them, the best first, as far as there is room."""
    seat, plans = d.view.seats[index], d.plans[index]
    told = [
        (LINE_NAMES[r.line] if r.line else WAGER_NAMES[wager], money(r.net, signed=True), r.net)
        for wager, r in seat.side_results.items()
    ]
    if insured := seat.side_stakes.get(Wager.INSURANCE):
        told.append(("Insured", money(insured), 0))
    if not (told and d.is_human(seat)):
        return []
    told.sort(key=lambda tag: -tag[2])
    zone = d.layout.zone(seat.chair, [each.chair for each in d.view.seats])
    left, top = min(plan.bounds.x for plan in plans), min(plan.label.y for plan in plans)
    if len(plans) == 1 and left - zone.x > _BESIDE:
        width, step = min(150, left - zone.x), _PLAQUE + 3
        first = Box(left - 8 - width, plans[0].bounds.y + 2, width, _PLAQUE)
    else:
        width, step = min(250, zone.w), -_SIDE_TAG - 3
        first = Box(zone.cx - width / 2, top + step, width, _SIDE_TAG)
    rooms = [first._replace(y=first.y + i * step) for i in range(len(told))]
    tags = (SideTag(room, *tag) for room, tag in zip(rooms, told, strict=True))
    return [tag for tag in tags if zone.y <= tag.room.y <= zone.bottom - _SIDE_TAG]
