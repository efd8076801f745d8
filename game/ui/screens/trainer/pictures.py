"""Cards, tags and trays, as nodes."""

from collections.abc import Sequence

from game.coach.counting.systems import Count
from game.engine.cards import RANKS, Card
from game.engine.rules import Rules
from game.engine.wording import rank_name
from game.session.course.student import count_text
from game.ui.art.cards import ASPECT
from game.ui.art.looks import look_of
from game.ui.parts.felt.card_pictures import CardPainter
from game.ui.parts.felt.hand_layout import Pose
from game.ui.parts.felt.spoken import card_said, listed
from game.ui.parts.illustrations import tile_cloth
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Text
from game.ui.toolkit.layout import Column, Drawn, Grid, Node, Padded, Panel, Placed, Space

_RADIUS = 16
_INDEX = 0.27  # of a card's height: enough of it to read
_GLASS, _WALL, _BASE = (255, 255, 255, 26), (214, 226, 232, 150), (28, 24, 22)
_EDGES = (246, 241, 229), (196, 188, 174)


class OnFelt(Padded):
    def __init__(self, rules: Rules, child: Node, *, rail: bool = False) -> None:
        super().__init__(child, 16)
        self._felt, self._rail = look_of(rules.game).felt, rail

    def draw(self, c: Canvas, box: Box) -> None:
        if c.has_time_for_picture():
            felt = tile_cloth(c.px(box.w), c.px(box.h), c.px(_RADIUS), self._felt, rail=self._rail)
            c.image(felt, box.x, box.y, 0, 0)
        super().draw(c, box)


def centred_on_felt(rules: Rules, child: Node | None) -> Node:
    return OnFelt(rules, Column(Space(), child, Space(), gap=0))


def felt_label(text: str, size: float = 22) -> Node:
    words = Text(text, size, face="bold", align="centre")
    return Placed(Panel(Padded(words, 10, 0), padding=6, fill=theme.PILL, border=theme.GOLD))


def cards_said(rules: Rules, cards: Sequence[Card | None]) -> str:
    return listed([card_said(rules, card) if card else "a card face down" for card in cards])


def spread(
    rules: Rules, cards: Sequence[Card | None], h: float, four_colour: bool, *, apart: bool = False
) -> Node:
    """Side by side, or overlapping with every index in sight. They shrink to fit."""
    step = ASPECT + 0.06 if apart else _INDEX
    across = ASPECT + step * (len(cards) - 1)

    def draw(c: Canvas, box: Box) -> None:
        look, high = look_of(rules.game), min(h, box.w / across)
        painter = CardPainter(c, h, look.back, four_colour, look.back_design)
        for place, card in enumerate(cards):
            x = box.cx + (place - (len(cards) - 1) / 2) * step * high
            if c.has_time_for_picture():
                painter.draw(card, Pose(x, box.cy, high))

    return Drawn(draw, h + 10, across * h, cards_said(rules, cards))


def captioned(picture: Node, caption: str) -> Node:
    return Column(picture, felt_label(caption), gap=4)


def tray(rules: Rules, discards: int, height: float) -> Node:
    """Seen from the side. The whole shoe would fill it."""
    share = discards / rules.shoe_size

    def draw(c: Canvas, box: Box) -> None:
        box = Box.around(box.cx, box.cy, min(box.w, 0.62 * height), height)
        wall = height / 50
        inside = Box(box.x + 2 * wall, box.y, box.w - 4 * wall, box.h - 3 * wall)
        c.panel(box, _GLASS, 4)
        stack = Box(inside.x, inside.bottom - share * inside.h, inside.w, share * inside.h)
        if discards:
            c.panel(stack, _EDGES[0])
            for layer in range(1, int(stack.h / 4)):
                c.panel(stack._replace(y=stack.bottom - 4 * layer, h=1), _EDGES[1])
            c.panel(stack._replace(h=min(3, stack.h)), look_of(rules.game).back)
        for x in box.x, box.right - wall:
            c.panel(Box(x, box.y, wall, box.h), _WALL, wall / 2)
        c.panel(Box(box.x, inside.bottom, box.w, 3 * wall), _BASE, 3, _WALL)

    return Drawn(draw, height, 0.62 * height, tray_said(rules, discards))


def tray_said(rules: Rules, discards: int) -> str:
    return f"The tray holds about {discards / rules.shoe_size:.0%} of the shoe."


def tag_groups(count: Count) -> dict[float, list[Card]]:
    """A card of each rank in the pack, by tag, the highest first."""
    by_rank = {card[0]: card for card in count.pack}
    ranks = [rank for rank in RANKS[1:] + RANKS[0] if rank in by_rank]
    cards = [rank + "SHCD"[place % 4] for place, rank in enumerate(ranks)]
    tags = sorted(set(count.system.tags), reverse=True)
    return {tag: [card for card in cards if count.system.tag(card) == tag] for tag in tags}


def tag_strip(count: Count) -> Node:
    """Each tag, over the ranks that carry it."""

    def cell(tag: float, cards: list[Card]) -> Node:
        return Panel(
            Text(count_text(tag), 28, theme.gain_colour(tag), "bold", "centre"),
            Text(" ".join(map(rank_name, cards)), 20, align="centre"),
            gap=0,
            padding=8,
            fill=theme.RAISED,
        )

    return Grid([cell(*group) for group in tag_groups(count).items()], least=120, gap=8)
