"""The chips on the felt, each stack with its amount beneath it."""

from game.engine.money import Cents, money
from game.engine.rules import Wager
from game.ui.art import chips
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.layout import CHIP, SIDE_CHIP
from game.ui.parts.felt.pills import Label, draw_pill
from game.ui.parts.felt.shown_table import Pile
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box, Point

_SIDE_LABEL = 62


def draw_stack(
    c: Canvas,
    amount: Cents,
    at: Point,
    size: float = CHIP,
    style: str = "classic",
    *,
    free: bool = False,
) -> None:
    picture = chips.free_token(c.px(size)) if free else chips.chip_stack(amount, c.px(size), style)
    c.image(picture, at[0], at[1] + 0.6 * size, 0.5, 1)


def draw_stakes(c: Canvas, d: Director) -> None:
    for index, seat in enumerate(d.view.seats):
        each = zip(seat.hands, d.piles[index], d.chips.plan(index), strict=False)
        for hand, piles, plan in each:
            if piles and not hand.outcome:
                for pile, at in zip(piles, plan.stacks, strict=True):
                    draw_stack(c, pile.amount, at, plan.chip, d.look.chips, free=pile.free)
                draw_pill(c, plan.label, _stake_label(piles))
        for wager, amount in seat.side_stakes.items():
            if len(seat.hands) == 1 and not seat.hands[0].doubles:
                _draw_bet(c, d, seat.chair, wager, amount)
    for chair, wager in d.chips.placed:
        if chair in d.layout.chairs and (amount := d.chips.down_on((chair, wager))):
            _draw_bet(c, d, chair, wager, amount)
    for chair in d.early_bets if not d.view.over else ():
        person = d.people[chair]
        if person.secret:
            x, y = d.layout.spot(chair)
            c.image(chips.covered_bet(c.px(CHIP)), x, y + 0.6 * CHIP, 0.5, 1)
            draw_pill(c, _label_room(d, chair, Wager.MAIN), "Secret")
        else:
            _draw_bet(c, d, chair, Wager.MAIN, person.bet)


def _stake_label(piles: list[Pile]) -> Label:
    free = sum(pile.amount for pile in piles if pile.free)
    real = sum(pile.amount for pile in piles) - free
    if real and free:
        return Label(f"{money(real)} + {money(free)} free", money(real + free))
    return Label(f"{money(free)} free", "Free") if free else Label(money(real), money(real))


def _label_room(d: Director, chair: int, wager: Wager) -> Box:
    room = d.layout.stakes(chair, (), (1,))[0].label
    width = 2 * _SIDE_LABEL - 40 if wager is Wager.MAIN else _SIDE_LABEL
    return Box.around(d.layout.spot(chair, wager)[0], room.cy, width, room.h)


def _draw_bet(c: Canvas, d: Director, chair: int, wager: Wager, amount: Cents) -> None:
    size = CHIP if wager is Wager.MAIN else SIDE_CHIP
    draw_stack(c, amount, d.layout.spot(chair, wager), size, d.look.chips)
    ink = theme.GOLD_BRIGHT if wager is Wager.INSURANCE else theme.CREAM
    draw_pill(c, _label_room(d, chair, wager), money(amount), ink)
