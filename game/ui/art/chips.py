"""Chips, stacks of chips and markers. The parts are drawn on a chip 100 units across."""

from collections.abc import Iterator

import pygame
from pygame import Surface

from game.ui.art.cache import quick_to_draw, slow_to_draw
from game.ui.art.fonts import fitted_size
from game.ui.art.svg import BLACK, WHITE, Colour, mix, part, render

ALL_DENOMINATIONS = (1, 5, 25, 100, 500, 1000, 5000)
DENOMINATIONS = ALL_DENOMINATIONS[:5]
STYLES = ("classic", "ivory", "neon", "royal", "marble")
TALLEST = 12

_IVORY, _GOLD = (248, 243, 228), (236, 198, 104)
# By whole dollars (none, for odd cents): clay, edge spots and the stripe within each spot.
_COLOURS: dict[int, tuple[Colour, Colour, Colour]] = {
    0: ((232, 178, 184), _IVORY, (168, 84, 104)),
    1: ((232, 228, 216), (36, 92, 180), (150, 196, 240)),
    5: ((196, 32, 44), _IVORY, (34, 52, 110)),
    25: ((20, 136, 76), _IVORY, (226, 176, 60)),
    100: ((36, 38, 46), _IVORY, (204, 52, 48)),
    500: ((110, 58, 168), _IVORY, (236, 150, 48)),
    1000: ((236, 178, 36), (70, 42, 24), _IVORY),
    5000: ((226, 98, 32), _IVORY, (24, 110, 130)),
}
_DISC = (-50, -50, 100, 100)
# A stack is seen at a slant. Both are shares of the diameter.
_DEPTH, _THICKNESS = 0.68, 0.092
_TURNS = (0, 23, 41)  # Degrees, so that the edge spots don't line up.
_LEANS = (0, 0.014, -0.01, 0.02, 0, -0.018, 0.008)  # No hand stacks chips quite straight.


def tray_for(minimum: int) -> tuple[int, ...]:
    """The five chips, in dollars, to offer at a table whose smallest bet is so many cents."""
    if minimum < 100_00:
        return DENOMINATIONS
    return (1, 25, 100, 1000, 5000) if minimum < 500_00 else (1, 100, 500, 1000, 5000)


def chip_colours(dollars: int, style: str) -> tuple[Colour, Colour, Colour]:
    """Clay, spot and stripe. Every set keeps a value's usual colour, so none can mislead."""
    clay, spot, stripe = _COLOURS[dollars]
    match style:
        case "ivory":
            return mix(clay, _IVORY, 0.18), (236, 222, 186), mix(clay, BLACK, 0.3)
        case "neon":
            bright = pygame.Color(clay) + pygame.Color(clay)
            return mix(clay, BLACK, 0.35), mix((bright.r, bright.g, bright.b), WHITE, 0.3), WHITE
        case "royal":
            return mix(clay, BLACK, 0.15), _GOLD, mix(_GOLD, BLACK, 0.4)
        case "marble":
            return clay, mix(clay, WHITE, 0.7), _GOLD
    return clay, spot, stripe


def chip(dollars: int, diameter: int, style: str = "classic") -> Surface:
    """One chip from above."""
    return _face(dollars * 100, diameter, diameter, style)


def stack_chips(cents: int) -> tuple[int, ...]:
    """The chips for an amount, in cents, largest first. A capped stack keeps every colour.

    The two dearest chips come out only when they must, so that a large bet stands tall.
    """
    for kinds in range(len(DENOMINATIONS), len(ALL_DENOMINATIONS) + 1):
        counts, left = {}, cents
        for dollars in reversed(ALL_DENOMINATIONS[:kinds]):
            counts[dollars * 100], left = divmod(left, dollars * 100)
        counts[left] = int(left > 0)
        if sum(counts.values()) <= TALLEST:
            break
    counts = {value: min(count, TALLEST) for value, count in counts.items()}
    while sum(counts.values()) > TALLEST:
        counts[max(reversed(counts), key=counts.__getitem__)] -= 1
    return tuple(value for value, count in counts.items() for _ in range(count))


def chip_stack(cents: int, diameter: int, style: str = "classic") -> Surface:
    """A stack whose lowest chip is centred at (width / 2, height - 0.6 * diameter)."""
    return _stack(_upwards(cents), diameter, style)


def stack_height(cents: int, diameter: float) -> float:
    """How far a stack reaches above the centre of its lowest chip."""
    return diameter * (_DEPTH / 2 + _THICKNESS * max(0, len(_upwards(cents)) - 1))


@slow_to_draw
def free_token(diameter: int) -> Surface:
    """The house's stake in a free double or split. It stands where a stack would."""
    markup = part("table/chip-shadow") + part("table/free-token")
    return render(markup, (-60, -60, 120, 120), (diameter * 1.2, diameter * 1.2))


@slow_to_draw
def covered_bet(diameter: int) -> Surface:
    """A secret bet, under a silver cover. It stands where a stack would."""
    markup = part("table/chip-shadow") + part("table/cover")
    return render(markup, (-60, -70, 120, 130), (diameter * 1.2, diameter * 1.3))


@slow_to_draw
def button(label: str, diameter: int) -> Surface:
    """The puck that marks the bank, or who bets first."""
    markup = part("table/button", label=label, size=fitted_size(label, "black", 26, 60))
    return render(part("cards/suits") + markup, _DISC, (diameter, diameter))


def warm_up(diameter: int, style: str = "classic") -> Iterator[None]:
    """Draw the parts of every stack of dollars and half dollars, a short step at a time."""
    _shadow(diameter)
    for value in (*(dollars * 100 for dollars in ALL_DENOMINATIONS), 50):
        yield
        _face(value, diameter, round(diameter * _DEPTH), style)
        for turn in _TURNS:
            yield
            _edge(value // 100, diameter, turn, style)


def _upwards(cents: int) -> tuple[int, ...]:
    """The largest chip goes on top, where its figure can be read."""
    return stack_chips(cents)[::-1]


@slow_to_draw
def _face(cents: int, width: int, height: int, style: str) -> Surface:
    dollars = cents // 100
    clay, spot, stripe = chip_colours(dollars, style)
    label = f"{dollars // 1000}K" if dollars >= 1000 else str(dollars or f"{cents}¢")
    usual = _COLOURS[dollars][dollars == 1]
    markup = part(f"chips/{style}", clay=clay, spot=spot, stripe=stripe) + part(
        "table/chip",
        clay=clay,
        ink=mix(usual, BLACK, 0.55),
        label=label,
        size=(42, 36, 27.5)[len(label) - 1],
        tall=(width / height) ** 0.4,
    )
    return render(part("cards/suits") + markup, _DISC, (width, height))


@quick_to_draw
def _stack(values: tuple[int, ...], diameter: int, style: str) -> Surface:
    shadow, depth = _shadow(diameter), round(diameter * _DEPTH)
    rises = [round(level * _THICKNESS * diameter) for level in range(len(values))]
    stack = Surface((shadow.width, diameter + max(rises, default=0)), pygame.SRCALPHA)
    if not values:
        return stack
    base = stack.height - round(0.6 * diameter)
    stack.blit(shadow, (0, base - shadow.height // 2))
    for level, (value, rise) in enumerate(zip(values, rises, strict=True)):
        left = (stack.width - diameter) // 2 + round(_LEANS[level % len(_LEANS)] * diameter)
        edge = _edge(value // 100, diameter, _TURNS[level % len(_TURNS)], style)
        stack.blit(edge, (left, base - rise))
        stack.blit(_face(value, diameter, depth, style), (left, base - rise - depth // 2))
    return stack


@slow_to_draw
def _edge(dollars: int, diameter: int, turn: int, style: str) -> Surface:
    clay, spot, _ = chip_colours(dollars, style)
    markup = part("table/chip-edge", clay=clay, spot=spot, turn=turn)
    return render(markup, (-50, 0, 100, 45), (diameter, diameter * 0.45))


@slow_to_draw
def _shadow(diameter: int) -> Surface:
    side = diameter + 2 * (diameter // 10)
    return render(part("table/chip-shadow"), (-60, -60, 120, 120), (side, side))
