"""The player's choice of a move: its buttons, the question on the felt, and the spoken offer."""

from collections.abc import Callable
from functools import partial

from game.engine.events import DEALER
from game.engine.money import money
from game.engine.play import INSURANCE_MOVES, INSURANCE_PAYS
from game.engine.prompts import AskMove
from game.engine.rules import Move
from game.engine.wording import odds_name
from game.ui.parts import rules_text
from game.ui.parts.felt import console, spoken
from game.ui.parts.felt.counsel import Counsel
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.free_room import clear_of_cards, on_the_cloth, taken_room
from game.ui.parts.felt.moves import draw_moves, keys_for, label_for, move_buttons, price
from game.ui.parts.felt.pills import draw_pill, own_size
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box

type Choose = Callable[[Move], object]

_QUESTION = 580, 46  # its size, with no buttons


def draw_choice(
    c: Canvas, d: Director, prompt: AskMove | None, choose: Choose, counsel: Counsel | None
) -> None:
    """With no prompt, the buttons hold their places but are off."""
    layout, rules = d.layout, d.rules
    if prompt and prompt.seat == DEALER:
        _draw_bankers_choice(c, d, prompt, choose, counsel)
    elif prompt and Move.INSURE in prompt.costs:
        _ask_about_insurance(c, d, prompt, choose, counsel)
    elif not d.banking:
        draw_moves(c, rules, move_buttons(layout, insuring=False), prompt, choose, counsel)


def note_for(d: Director, prompt: AskMove) -> str:
    if prompt.seat != DEALER:
        return ""
    if d.rules.banker_chooses:
        return "You bank. Twist or stick as you like: you win all ties."
    return f"You bank. {rules_text.dealer_rule(d.rules)}"


def spoken_offer(d: Director, prompt: AskMove) -> str:
    def option(move: Move) -> str:
        return f"{label_for(d.rules, move, prompt)} {price(d.rules, move, prompt)}".strip()

    held = "" if prompt.seat == DEALER else spoken.own_hands(d)
    options = spoken.listed([option(move) for move in prompt.moves], "or")
    return f"{held} {spoken.dealer_cards(d)} {options}?".strip()


def _draw_bankers_choice(
    c: Canvas, d: Director, prompt: AskMove, choose: Choose, counsel: Counsel | None
) -> None:
    if len(prompt.moves) > 1:
        buttons = zip((Move.HIT, Move.STAND), console.button_row(d.layout, 2), strict=True)
        draw_moves(c, d.rules, list(buttons), prompt, choose, counsel)
        return
    (move,) = prompt.moves
    keys = () if move is Move.TURN else keys_for(d.rules, move)
    box = console.button_row(d.layout, 3)[1]
    console.go_button(c, box, label_for(d.rules, move, prompt), partial(choose, move), keys=keys)


def _ask_about_insurance(
    c: Canvas, d: Director, prompt: AskMove, choose: Choose, counsel: Counsel | None
) -> None:
    """Mid-table. Where the cards leave room only for the question, the answers go in the strip."""
    layout, taken = d.layout, taken_room(d)
    if prompt.costs[Move.INSURE]:
        title, pays = "Insurance?", odds_name((INSURANCE_PAYS, 1))
        text = f"Pays {pays} if the dealer has blackjack."
    else:
        title, pays = "Even money?", money(prompt.bet * 3 // 2)
        text = f"Or play for {pays}, and risk a push."
    width, high = min(860, layout.screen.w - 24), 84 + 50 * (layout.text - 1)
    box = on_the_cloth(layout, taken, Box.around(*layout.lettering, width, high))
    # The coach's tag on the first answer would reach the dealer's cards.
    tagged = counsel and (counsel.values or counsel.best is Move.INSURE) and not layout.upright
    if box and not tagged:
        draw_moves(c, d.rules, move_buttons(layout, insuring=False), None, choose)
        places = list(zip(INSURANCE_MOVES, _draw_question(c, box, title, text), strict=True))
    else:
        room = clear_of_cards(layout, taken, Box.around(*layout.lettering, *_QUESTION))
        draw_pill(c, room, f"{title} {text}", theme.GOLD_BRIGHT, theme.SOLID_PANEL, theme.GOLD)
        places = move_buttons(layout, insuring=True)
    draw_moves(c, d.rules, places, prompt, choose, counsel)


def _draw_question(c: Canvas, box: Box, title: str, text: str) -> list[Box]:
    """Returns the places for its two answers."""
    c.glow(box, 14, (0, 0, 0, 200))
    c.panel(box, theme.SOLID_PANEL, 18, theme.GOLD, 2)
    buttons = Box(box.right - 470, box.y + 7, 462, box.h - 16)
    x, room, size = box.x + 22, buttons.x - box.x - 32, 19 * c.text_scale
    with own_size(c):
        c.text(title, x, box.cy - 15, 30, theme.GOLD_BRIGHT, "display", width=room)
        c.text(text, x, box.cy + 19, size, width=room)
    return buttons.columns(2, 8)
