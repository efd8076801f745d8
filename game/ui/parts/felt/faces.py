"""The people: the dealer and their call, and everybody else's portrait, name and chips."""

from pygame import Surface

from game.engine.money import money
from game.ui.art import chips, dealer, portraits
from game.ui.art.cache import slow_to_draw
from game.ui.art.svg import render
from game.ui.parts.bars import between_bars
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.people import Person
from game.ui.parts.felt.pills import draw_pill, own_size
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.user_text import draw_name

PORTRAIT = 62
_PUCK = 46


def draw_dealer(c: Canvas, d: Director) -> None:
    """Where the bank passes, whoever holds it stands in the dealer's place."""
    layout, height = d.layout, c.px(d.layout.dealer_height)
    if d.round_banker is None:
        picture = dealer.dealer(d.look, d.gesture, height)
    else:
        mood: portraits.Mood = "shocked" if d.gesture == "bust" else "calm"
        picture = portraits.figure(d.name(d.round_banker), mood, height)
    c.image(picture, layout.screen.cx, layout.far, 0.5, 1)


def draw_caption(c: Canvas, d: Director) -> None:
    if not d.caption:
        return
    layout = d.layout
    apart = layout.dealer_height * 0.46
    w = min(layout.screen.cx - apart - 16, c.measure(d.caption, 24, "display") + 40)
    h = c.line_height(24) + 14
    # By the hand that rests, except upright, where a host's panel may be on that side.
    side = 1 if layout.upright else -1
    top = layout.far - layout.dealer_height * (0.86 if layout.upright else 0.6)
    top = max(top, between_bars(c).y + 2)
    box = Box.around(layout.screen.cx + side * (apart + w / 2), top + h / 2, w, h)
    tail = _tail(c.px(16), side, c.tone(theme.CREAM))
    c.image(tail, box.cx - side * (w / 2 - 1), box.cy, (1 + side) / 2)
    c.panel(box, theme.CREAM, 12)
    c.text(d.caption, box.cx, box.cy - 1, 24, theme.INK, "display", "centre", width=w - 24)


@slow_to_draw
def _tail(size: int, side: int, colour: theme.Colour) -> Surface:
    """Of a speech bubble that is on one side of its speaker."""
    markup = f'<path d="M{side} -1V1L{-side} -0.7Z" fill="rgb{colour[:3]}"/>'
    return render(markup, (-1, -1, 2, 2), (size, size))


def draw_people(c: Canvas, d: Director) -> None:
    acting = d.view.seats[d.active[0]].chair if d.active and d.active[0] >= 0 else None
    own = [chair for chair in d.layout.chairs if chair not in d.people]
    in_use = {seat.chair for seat in d.view.seats} | {chair for chair, _ in d.chips.placed}
    mine = in_use.intersection(own) or own[len(own) // 2 :][:1]
    for chair in d.layout.chairs:
        plate = d.layout.nameplate(chair)
        if person := d.people.get(chair):
            with own_size(c):
                _draw_person(c, d, chair, person, acting=chair == acting)
        elif d.people and chair in mine:
            room = Box.around(plate.cx, plate.y + 21, 96, 30)
            draw_pill(c, room, f" {d.name(chair)} ", theme.INK, theme.GOLD)
        marker = "BANK" if chair == d.view.banker else ""
        if marker or (person and person.marker):
            x, y = d.layout.spot(chair)
            at = (x, y) if marker and chair == d.round_banker else (x - 72, y - 4)
            c.image(chips.button(marker or d.people[chair].marker, c.px(_PUCK)), *at)


def _draw_person(c: Canvas, d: Director, chair: int, person: Person, *, acting: bool) -> None:
    plate, held = d.layout.nameplate(chair), d.chips_of(chair)
    edge = theme.GOLD_BRIGHT if acting else (*theme.GOLD, 200 if person.human else 90)
    card = Box(plate.x + PORTRAIT / 2, plate.y, plate.w - PORTRAIT / 2, plate.h)
    c.panel(card, theme.SOLID_PANEL, 12, edge, 2.5 if acting else 1.5)
    mood = "sad" if person.out else d.moods.get(chair, "calm")
    picture = portraits.portrait(person.name, mood, c.px(PORTRAIT))
    c.image(picture, plate.x + PORTRAIT / 2, plate.cy)
    x, room = plate.x + PORTRAIT + 8, plate.w - PORTRAIT - 14
    under = "Out" if person.out else "" if held is None else money(held)
    name = theme.GOLD_BRIGHT if person.human else theme.CREAM
    with c.spoken_as(f"{person.name} {under}"):
        draw_name(c, person.name, x, plate.cy - 11 * bool(under), 17, name, "bold", width=room)
        c.text(under, x, plate.cy + 10, 18, theme.MUTED, width=room)


def draw_remarks(c: Canvas, d: Director) -> None:
    for chair, (words, until) in d.remarks.items():
        if d.clock.now < until and chair in d.layout.chairs:
            plate = d.layout.nameplate(chair)
            room = Box(plate.x + PORTRAIT + 8, plate.y - 6, plate.w - PORTRAIT, 30)
            c.image(_tail(c.px(14), 1, c.tone(theme.CREAM)), room.x + 3, room.cy + 1, 1)
            draw_pill(c, room, words, theme.INK, theme.CREAM, align="left")
