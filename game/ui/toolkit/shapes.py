"""Smooth panels, glows and lines of text, as cached pictures. Sizes are pixels."""

from functools import lru_cache
from itertools import chain

import pygame
from pygame import BLEND_RGBA_MULT, SRCALPHA, Surface

from game.ui.art.cache import plain_shapes, quick_to_draw, slow_to_draw
from game.ui.art.fonts import Face, font, text_width, typeset
from game.ui.toolkit.theme import Colour

_SUPERSAMPLE = 3
BAND = 64
_LONGEST_WORD = 24  # letters: anything longer is a path or an address, and may be broken


@slow_to_draw
def _corners(radius: int, fill: Colour, border: Colour | None, line: int) -> Surface:
    """A rounded square just big enough to hold its corners, and one pixel between them."""
    side = 2 * radius + 1
    big = Surface((side * _SUPERSAMPLE,) * 2, SRCALPHA)
    big.fill((*(border or fill)[:3], 0))  # so that the edge fades in its own colour, not black
    rect, round_by = big.get_rect(), radius * _SUPERSAMPLE
    pygame.draw.rect(big, border or fill, rect, border_radius=round_by)
    if border:
        inset = line * _SUPERSAMPLE
        inner = rect.inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(big, fill, inner, border_radius=max(0, round_by - inset))
    return pygame.transform.smoothscale(big, (side, side))


def _stretched(source: Surface, w: int, h: int) -> Surface:
    """A square picture grown to any size by repeating its middle row and column."""
    r = source.width // 2
    grown = Surface((w, h), SRCALPHA)
    spans = ((0, r), (r, 1), (r + 1, r))
    for (sx, sw), (x, dw) in zip(spans, ((0, r), (r, w - 2 * r), (w - r, r)), strict=True):
        for (sy, sh), (y, dh) in zip(spans, ((0, r), (r, h - 2 * r), (h - r, r)), strict=True):
            piece = source.subsurface(sx, sy, sw, sh)
            pygame.transform.scale(piece, (dw, dh), grown.subsurface(x, y, dw, dh))
    return grown


@plain_shapes
def rounded(w: int, h: int, radius: int, fill: Colour, border: Colour | None, line: int) -> Surface:
    r = min(max(radius, line if border else 0), (w - 1) // 2, (h - 1) // 2)
    if r > 0:
        return _stretched(_corners(r, fill, border, line), w, h)
    panel = Surface((w, h), SRCALPHA)
    panel.fill(border or fill)
    return panel


@plain_shapes
def panel_band(
    w: int, top: int, rows: int, radius: int, fill: Colour, border: Colour | None, line: int
) -> Surface:
    """Some rows of a panel that is 2 * `radius` + `BAND` high. A tall one repeats the middle."""
    whole = _stretched(_corners(radius, fill, border, line), w, 2 * radius + BAND)
    return whole.subsurface(0, top, w, rows).copy()


@slow_to_draw
def _glow_corners(inside: int, blur: int, colour: Colour) -> Surface:
    shrink = max(1, blur // 6)  # blurring a small picture is as good, and far quicker
    side, reach = 2 * (inside + blur) + 1, max(1, blur // shrink)
    small = Surface((side // shrink,) * 2, SRCALPHA)
    small.fill((*colour[:3], 0))
    pygame.draw.rect(small, colour, small.get_rect().inflate(-2 * reach, -2 * reach), 0, reach)
    soft = pygame.transform.gaussian_blur(small, max(1, reach // 2))  # it reaches twice that
    return pygame.transform.smoothscale(soft, (side, side))


@plain_shapes
def glow(w: int, h: int, blur: int, colour: Colour) -> Surface:
    """A soft light or shadow for a `w` by `h` thing, reaching `blur` beyond it on every side."""
    inside = max(0, min(2 * blur, (min(w, h) - 1) // 2))
    return _stretched(
        _glow_corners(inside, blur, colour), max(1, w) + 2 * blur, max(1, h) + 2 * blur
    )


@quick_to_draw
def line_of_text(text: str, face: Face, px: int, colour: Colour, spacing: int) -> Surface:
    typeface = font(face, px)
    if spacing:
        letters = [typeface.render(letter, True, colour) for letter in text]
        width = sum(letter.width + spacing for letter in letters) - spacing
        line = Surface((max(1, width), typeface.get_height()), SRCALPHA)
        x = 0
        for letter in letters:
            line.blit(letter, (x, 0))
            x += letter.width + spacing
    else:
        line = typeface.render(typeset(text, face, px), True, colour)
    return line


@plain_shapes
def strip(picture: Surface, top: int, rows: int) -> Surface:
    return picture.subsurface(0, top, picture.width, rows)


@lru_cache(maxsize=1024)
def fitted(text: str, face: Face, px: int, least: int, width: int) -> tuple[str, int]:
    """The text and size that fit a width: smaller, as far as `least`, and then cut short."""
    natural = text_width(text, face, px)
    if natural <= width:
        return text, px
    px = max(px * width // natural, least)
    while px > least and text_width(text, face, px) > width + 1:  # hinting isn't proportional
        px -= 1
    kept = len(text)
    if text_width(text, face, px) <= width + 1:
        return text, px
    while kept > 1 and text_width(text[:kept] + "…", face, px) > width:
        kept -= 1
    return text[:kept] + "…", px


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, px: int, width: int) -> tuple[str, ...]:
    typeface = font(face, px)
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in chain.from_iterable(
            _broken(each, face, px, width) for each in paragraph.split(" ")
        ):
            longer = f"{line} {word}" if line else word
            if line and typeface.size(typeset(longer, face, px))[0] > width:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return tuple(lines)


def _broken(word: str, face: Face, px: int, width: int) -> list[str]:
    if len(word) <= _LONGEST_WORD or font(face, px).size(word)[0] <= width:
        return [word]
    pieces = [""]
    for letter in word:
        if pieces[-1] and font(face, px).size(pieces[-1] + letter)[0] > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces


def with_corners(picture: Surface, radius: int, *, top_only: bool = False) -> Surface:
    cut = Surface(picture.size, SRCALPHA)
    cut.blit(picture)
    height = picture.height + radius * top_only
    mask = rounded(picture.width, height, radius, (255, 255, 255), None, 0)
    cut.blit(mask, special_flags=BLEND_RGBA_MULT)
    return cut
