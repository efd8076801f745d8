"""Pictures of a table, for the lobby and the tour, and samples of its cosmetics."""

from functools import partial
from typing import Literal

import pygame
from pygame import Surface

from game.ui.art import cards, chips
from game.ui.art.backdrop import paint_table
from game.ui.art.cache import quick_to_draw
from game.ui.art.dealer import dealer
from game.ui.art.felt import betting_spot, lay_cloth
from game.ui.art.looks import Look
from game.ui.art.portraits import figure

FACE_DOWN = "??"  # in a showpiece


@quick_to_draw
def poster(look: Look, size: tuple[int, int]) -> Surface:
    """The room, its dealer, and the showpiece between two stacks. Opaque, in any shape."""
    width, height = size
    far = round(min(height * 0.52, width * 0.5))
    cloth = height - far
    picture = paint_table(size, look, far, height - cloth * 0.3, height - cloth * 0.08, far * 0.16)
    # A wide picture has room for the cards beside the dealer, where they can be larger.
    beside = width > 1.45 * height
    tall = max(1, far)
    host = figure(look.banker, "calm", tall) if look.banker else dealer(look, "smile", tall)
    picture.blit(host, host.get_rect(midbottom=(width * (0.25 if beside else 0.5), far)))
    card = max(8, round(min(height * 0.54, width * 0.27) if beside else min(cloth * 0.8, far)))
    chip = max(8, round(card * 0.3 if beside else min(card * 0.4, width * 0.15)))
    y = far + cloth * 0.5
    at = (width * 0.69, height * 0.56) if beside else (width / 2, y - cloth * 0.04)
    back = partial(cards.card_back, card, look.back, look.back_design)
    hand = look.showpiece.split()
    _fan(
        picture, [back() if face == FACE_DOWN else cards.card_face(face, card) for face in hand], at
    )
    # The lower left is kept clear, for the lobby's label.
    for x, cents in zip((0.44, 0.92) if beside else (0.1, 0.9), (780_00, 135_00), strict=True):
        stack = chips.chip_stack(cents, chip, look.chips)
        picture.blit(stack, stack.get_rect(midbottom=(width * x, y + 0.9 * chip)))
    return picture


@quick_to_draw
def swatch(look: Look, kind: Literal["felt", "back", "chips"], size: int) -> Surface:
    """A square of the look's cloth, with one kind of cosmetic on show."""
    picture = Surface((size, size), depth=32)
    lay_cloth(picture, look, max(8, size // 3))
    middle = picture.get_rect().center
    if kind == "felt":
        spot = betting_spot(look, round(size * 0.6))
        picture.blit(spot, spot.get_rect(center=middle))
    elif kind == "back":
        _fan(
            picture, [cards.card_back(round(size * 0.74), look.back, look.back_design)] * 2, middle
        )
    else:
        for dollars, x, y in ((100, 0.34, 0.35), (25, 0.68, 0.42), (5, 0.46, 0.66)):
            chip = chips.chip(dollars, round(size * 0.52), look.chips)
            picture.blit(chip, chip.get_rect(center=(x * size, y * size)))
    return picture


def _fan(picture: Surface, faces: list[Surface], at: tuple[float, float]) -> None:
    spread = min(1, 2.8 / max(1, len(faces) - 1))
    for place, face in enumerate(faces):
        out = (place - (len(faces) - 1) / 2) * spread
        padded = Surface((face.width + 4, face.height + 4), pygame.SRCALPHA)  # for smooth edges
        padded.blit(face, (2, 2))
        turned = pygame.transform.rotozoom(padded, -9 * out, 1)
        centre = at[0] + 0.26 * face.height * out, at[1] + 0.025 * face.height * out**2
        box = turned.get_rect(center=centre)
        shadow = turned.copy()
        shadow.fill((0, 0, 0, 46), None, pygame.BLEND_RGBA_MULT)
        for drop in (0.012, 0.03):
            picture.blit(shadow, box.move(-face.height * drop / 2, face.height * drop))
        picture.blit(turned, box)
