"""The buttons for playing a hand. Each tells its price, and the coach's figures go on tags."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine import play
from game.engine.events import DEALER
from game.engine.money import money
from game.engine.prompts import AskMove
from game.engine.rules import Move, Rules
from game.engine.wording import move_name
from game.ui.art.icons import MOVE_COLOURS
from game.ui.parts.felt import console
from game.ui.parts.felt.counsel import Counsel
from game.ui.parts.felt.icon_button import IconButton
from game.ui.parts.felt.layout import TableLayout
from game.ui.parts.felt.pills import draw_pill
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box

_KEYS = {
    Move.HIT: pygame.K_h,
    Move.STAND: pygame.K_s,
    Move.DOUBLE: pygame.K_d,
    Move.SPLIT: pygame.K_p,
    Move.SURRENDER: pygame.K_r,
    Move.INSURE: pygame.K_i,
    Move.DECLINE: pygame.K_n,
}
_WORD_KEYS = {"Twist": pygame.K_t, "Buy": pygame.K_b}
_TAG = 22


def keys_for(rules: Rules, move: Move) -> tuple[int, ...]:
    """The table's own key first, where it has one."""
    own = _WORD_KEYS.get(move_name(rules, move))
    return (own, _KEYS[move]) if own else (_KEYS[move],)


def table_moves(rules: Rules) -> tuple[Move, ...]:
    surrender = rules.late_surrender or rules.early_surrender or rules.rescue
    return tuple(move for move in play.HAND_MOVES if move is not Move.SURRENDER or surrender)


def move_buttons(layout: TableLayout, *, insuring: bool) -> list[tuple[Move, Box]]:
    """The moves that have a button at this table, and their places in the strip."""
    if insuring:
        return list(zip(play.INSURANCE_MOVES, console.button_row(layout, 2), strict=True))
    moves = table_moves(layout.rules)
    return list(zip(moves, console.button_row(layout, len(moves)), strict=True))


def label_for(rules: Rules, move: Move, prompt: AskMove | None) -> str:
    return move_name(rules, move, prompt.position.facts if prompt and prompt.position else None)


def draw_moves(
    c: Canvas,
    rules: Rules,
    buttons: Sequence[tuple[Move, Box]],
    prompt: AskMove | None,
    choose: Callable[[Move], object],
    counsel: Counsel | None = None,
) -> None:
    """With no prompt, the buttons hold their places but are off."""
    for move, box in buttons:
        offered = prompt is not None and move in prompt.moves
        best = counsel is not None and move is counsel.best
        IconButton(
            ("move", move),
            label_for(rules, move, prompt),
            partial(choose, move) if offered else None,
            note=price(rules, move, prompt) if prompt else "",
            keys=keys_for(rules, move),
            show_key=True,
            default=offered and move in (Move.HIT, Move.DECLINE),
            icon="chip"
            if move is Move.DOUBLE and not rules.double_ends_hand
            else move.name.lower(),
            colour=MOVE_COLOURS[move],
            marked=best,
        ).draw(c, box)
        if tag := (counsel.values.get(move) if counsel else None) or "Best" * best:
            high = _TAG * min(c.text_scale, 1.1 if c.portrait else 1.25)
            room = Box(box.x + 2, box.y + 6 - high, box.w - 4, high)
            colours = (theme.INK, theme.GOLD_BRIGHT) if best else (theme.CREAM, theme.SOLID_PANEL)
            draw_pill(c, room, tag, *colours)


def price(rules: Rules, move: Move, prompt: AskMove) -> str:
    """What a move costs, or why it can't be made."""
    cost, at = prompt.costs.get(move), prompt.position
    if prompt.seat == DEALER or at is None:
        return ""
    if cost is None:
        return play.why_not(rules, at.facts, move, at.up_value) or ""
    if move not in prompt.moves:
        return f"needs {money(cost)}" if cost else ""
    if play.is_free(rules, at.facts, move):
        return "free"
    if move is Move.INSURE:
        return f"costs {money(cost)}" if cost else f"wins {money(prompt.bet)} now"
    return f"{money(cost)} more" if cost else ""
