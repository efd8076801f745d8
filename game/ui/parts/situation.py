"""A hand and the dealer's cards, as a picture."""

from collections.abc import Sequence

from game.coach.cell_names import pair_name
from game.engine import play
from game.engine.cards import Card, total
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.wording import total_name
from game.ui.art.looks import look_of
from game.ui.parts.felt.card_pictures import CardPainter
from game.ui.parts.felt.spoken import card_said, listed
from game.ui.parts.illustrations import draw_fan
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.layout import Drawn, Node

_FAN_WIDTH, _FAN_HEIGHT = 1.85, 1.16  # at most, in heights of a card


def hand_name(hand: Position) -> str:
    rules, facts = hand.rules, hand.facts
    if play.is_natural(rules, facts):
        return rules.words.natural
    name = total_name(facts.total, facts.soft)
    if facts.pair:
        name = pair_name(facts)
    if facts.doubles:
        return f"{name} · doubled"
    if facts.free:
        return f"{name} · a free hand"
    return (
        f"{name} · {facts.cards} cards"
        if facts.cards >= 3 and play.longest_told_apart(rules) > 3
        else name
    )


def dealer_label(hand: Position) -> str:
    dealer = hand.rules.words.dealer
    return f"{dealer} · {total_name(*total(hand.shown)).lower()}" if hand.hole else dealer


def _said(hand: Position, cards: tuple[Card, ...]) -> str:
    return listed([card_said(hand.rules, card) for card in cards])


def hand_said(hand: Position) -> str:
    return f"You have {_said(hand, hand.cards)}. {hand_name(hand)}."


def dealer_said(hand: Position) -> str:
    return f"The {hand.rules.words.dealer.lower()} shows {_said(hand, hand.shown) or 'no card'}."


def your_cards(hand: Position, height: float, four_colour: bool) -> Node:
    return fan(hand.rules, hand.cards, height, four_colour, hand_said(hand))


def dealers_cards(hand: Position, height: float, four_colour: bool) -> Node:
    hidden = [None] * (2 - len(hand.shown)) * hand.rules.hole_card
    return fan(hand.rules, [*hidden, *hand.shown], height, four_colour, dealer_said(hand))


def fan(
    rules: Rules, faces: Sequence[Card | None], height: float, four_colour: bool, says: str = ""
) -> Node:
    def draw(c: Canvas, box: Box) -> None:
        look = look_of(rules.game)
        painter = CardPainter(c, height, look.back, four_colour, look.back_design)
        if c.has_time_for_picture():
            draw_fan(painter, faces, (box.cx, box.cy - 0.02 * height), height)

    width = min(_FAN_WIDTH, 0.62 + 0.33 * len(faces)) * height
    return Drawn(draw, _FAN_HEIGHT * height, width, says)
