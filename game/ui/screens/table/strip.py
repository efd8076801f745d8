"""The strip under the rail: what it offers between rounds, and the note beside its buttons."""

from collections.abc import Callable
from functools import partial

from game.engine.money import money
from game.engine.prompts import AskMove, AskStake
from game.session.pending_bets import PendingBets
from game.ui.parts.felt import console, labels
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.host import Host, Pause
from game.ui.parts.felt.layout import TableLayout
from game.ui.screens.table import choosing
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box

_LONE_BUTTON = 380
_NEWCOMER_ROUNDS = 5  # after which the hints retire


def lone_button(layout: TableLayout) -> Box:
    strip = layout.controls
    return Box.around(strip.cx, strip.cy, _LONE_BUTTON, strip.h)


def coach_button(c: Canvas, layout: TableLayout, *, betting: bool) -> Box:
    """Where the chips would be or, on an upright screen, beside them."""
    corner = console.left_corner(layout)
    width = min(corner.w, 250 * c.text_scale)
    if layout.upright:  # clear of the tags over the buttons
        return Box(corner.right - 300 if betting else corner.x, corner.y, 300, 62)
    return corner._replace(w=width).inset(0, 8)


def _is_newcomer(host: Host) -> bool:
    return host.sitting.profile.rounds < _NEWCOMER_ROUNDS


def hurry_hint(c: Canvas, host: Host) -> str:
    if not _is_newcomer(host):
        return ""
    return (
        "Space or a click hurries things along." if c.show_keys else "Touch to hurry things along."
    )


def note(host: Host, d: Director, pending: PendingBets | None) -> tuple[str, theme.Colour]:
    """While the table waits for the player, and the coach is silent."""
    prompt, banker = host.sitting.prompt, host.sitting.table.banker
    if pending and (refusal := pending.refusal()):
        return f"{refusal}.", theme.BAD
    if words := host.note():
        return words, theme.CREAM
    if isinstance(prompt, AskMove):
        words = choosing.note_for(d, prompt)
    elif pending and isinstance(prompt, AskStake):
        low, high = money(pending.stakes.low), money(pending.stakes.high)
        words = f"That is your first card. Stake {low} to {high}."
    elif banker is not None:
        words = f"{labels.banks(d.name(banker))} next."
    elif pending and not pending.stakes.fixed and _is_newcomer(host):
        words = "Pick a chip and then a spot, or just deal."
    return words, theme.MUTED


def draw_pause(
    c: Canvas, layout: TableLayout, pause: Pause, act: Callable[[Action], object]
) -> None:
    count = len(pause.choices)
    boxes = console.button_row(layout, count) if count > 1 else [lone_button(layout)] * count
    for i, (choice, box) in enumerate(zip(pause.choices, boxes, strict=True)):
        action = partial(act, choice.action)
        if i:
            Button(("choice", choice.id), choice.label, action).draw(c, box)
        else:
            console.go_button(c, box, choice.label, action)
