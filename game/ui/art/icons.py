"""Icons in one colour, and the colour of each move."""

from pygame import Surface

from game.engine.rules import Move
from game.ui.art.cache import slow_to_draw
from game.ui.art.svg import Colour, part, render

# Cream lettering stands out on each by at least 4.5 to 1.
MOVE_COLOURS: dict[Move, Colour] = {
    Move.HIT: (22, 118, 66),
    Move.STAND: (172, 40, 46),
    Move.DOUBLE: (152, 92, 8),
    Move.SPLIT: (34, 92, 178),
    Move.SURRENDER: (92, 88, 108),
    Move.INSURE: (108, 58, 164),
    Move.DECLINE: (70, 84, 100),
    Move.TURN: (12, 108, 122),
}


@slow_to_draw
def icon(name: str, size: int, colour: Colour) -> Surface:
    """One of the signs of assets/icons.svg. A move's is its name in lower case."""
    return render(icon_markup(name, colour), (0, 0, 24, 24), (size, size))


def icon_markup(name: str, colour: Colour) -> str:
    """An icon, 24 units square."""
    markup = part("icons", name=name, colour=colour)
    if f'id="{name}"' not in markup:
        raise ValueError(f"There is no icon called {name!r}")
    return markup
