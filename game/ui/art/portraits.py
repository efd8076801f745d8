"""The rivals, head and shoulders. They are drawn in 200 units, about the middle."""

from typing import Literal, NamedTuple

from pygame import Surface

from game.ui.art.cache import slow_to_draw
from game.ui.art.svg import BLACK, WHITE, Colour, mix, part, render

type Mood = Literal["calm", "happy", "sad", "shocked"]


class _Sitter(NamedTuple):
    fur: Colour
    iris: Colour
    coat: Colour
    ground: Colour


# Each has a file in assets/rivals.
_SITTERS = {
    "Fox": _Sitter((228, 116, 40), (240, 184, 48), (26, 76, 62), (52, 122, 122)),
    "Owl": _Sitter((142, 98, 62), (252, 176, 36), (92, 30, 52), (56, 72, 140)),
    "Hare": _Sitter((200, 160, 112), (150, 82, 30), (40, 76, 150), (88, 134, 76)),
    "Otter": _Sitter((132, 84, 54), (70, 40, 24), (28, 44, 88), (84, 160, 190)),
    "Wren": _Sitter((170, 110, 62), (60, 34, 24), (120, 60, 140), (206, 120, 128)),
    "Stag": _Sitter((176, 108, 58), (90, 48, 24), (160, 30, 42), (36, 88, 68)),
    "Badger": _Sitter((52, 50, 60), (190, 130, 60), (122, 88, 44), (168, 62, 50)),
    "Cat": _Sitter((128, 134, 156), (132, 208, 96), (28, 26, 36), (116, 58, 140)),
}
NAMES = tuple(_SITTERS)
_SQUARE = (-100, -100, 200, 200)
_MONOGRAM_GROUNDS = ((38, 64, 122), (122, 34, 52), (26, 92, 72), (92, 52, 128), (132, 78, 26))


@slow_to_draw
def portrait(name: str, mood: Mood, diameter: int) -> Surface:
    """In a round gold frame. Anybody who isn't a rival gets a monogram."""
    return render(portrait_markup(name, mood), _SQUARE, (diameter, diameter))


@slow_to_draw
def figure(name: str, mood: Mood, height: int) -> Surface:
    """In a square with no frame, behind the table. Anybody else leaves the banker's chair empty."""
    if name.title() in _SITTERS:
        markup = _sitter(name.title(), mood) + part("people/figure")
    else:
        markup = part("people/chair")
    return render(part("cards/suits") + markup, (-110, -120, 220, 220), (height, height))


def portrait_markup(name: str, mood: Mood) -> str:
    if sitter := _SITTERS.get(name.title()):
        inside, ground = _sitter(name.title(), mood), sitter.ground
    else:
        inside = part("people/monogram", initial=_initial(name))
        ground = _MONOGRAM_GROUNDS[sum(map(ord, name)) % len(_MONOGRAM_GROUNDS)]
    frame = part("people/frame", lit=mix(ground, WHITE, 0.25), dark=mix(ground, BLACK, 0.4))
    return part("cards/suits") + inside + frame


def _initial(name: str) -> str:
    """A dot, for a letter beyond the Latin ones that the typeface has. Player 2 goes by the 2."""
    if name[-2:-1] == " " and name[-1] in "123456789":
        return name[-1]
    letter = next((sign for sign in name.upper() if sign.isalnum()), "")
    return letter if letter and ord(letter) < 0x17F else "•"


def _sitter(name: str, mood: Mood) -> str:
    fur, iris, coat, _ = _SITTERS[name]
    colours = {
        "fur": fur,
        "shade": mix(fur, (50, 16, 16), 0.36),
        "lit": mix(fur, (255, 240, 210), 0.3),
        "iris": iris,
        "coat": coat,
        "lapel": mix(coat, BLACK, 0.35),
    }
    layers = ("people/rival-features", f"rivals/{name.lower()}")
    return "".join(part(layer, mood=mood, **colours) for layer in layers)
