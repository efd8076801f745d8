"""Draws what people have named, in any script.

The game's own fonts cover Latin, Greek and Cyrillic. For anything else a system font is looked
for, and only then. SDL_ttf shapes one span of text in one font and one direction, so a name is
cut into such spans here.
"""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Surface

from game.ui.art.cache import quick_to_draw
from game.ui.art.fonts import FONT_FILES, Face, font
from game.ui.toolkit.canvas import ANCHORS, Align, Canvas, Written
from game.ui.toolkit.theme import CREAM, Colour

# The starts of the names of families that sit well beside Lato, on Linux, Windows and macOS.
_FAVOURITES = ("notosans", "segoeui", "microsoftyahei", "yugothic", "pingfang", "dejavusans")
# The ISO 15924 codes, of scripts that need shaping, that aren't their names' first four letters.
_SCRIPT_CODES = {
    "GUJARATI": "Gujr", "GURMUKHI": "Guru", "KANNADA": "Knda", "MALAYALAM": "Mlym", "ORIYA": "Orya",
    "TAMIL": "Taml", "KHMER": "Khmr", "LAO": "Laoo", "MYANMAR": "Mymr", "TIBETAN": "Tibt",
    "SYRIAC": "Syrc", "NKO": "Nkoo", "ADLAM": "Adlm",
}  # fmt: skip


class ScriptSpan(NamedTuple):
    text: str
    script: str  # as Unicode's names for its letters begin; empty for the game's own font
    backwards: bool


@lru_cache(maxsize=256)
def printable(text: str) -> str:
    """Without what SDL can't be given: control characters, and a file name's stray bytes."""
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def draw_name(
    c: Canvas,
    name: str,
    x: float,
    y: float,
    size: float,
    colour: Colour = CREAM,
    face: Face = "regular",
    align: Align = "left",
    *,
    width: float,
) -> float:
    """As `Canvas.text`, for text that a user wrote."""
    name, face = printable(name), _face_for(name, face)
    if _is_plain(c, name, size, face):
        return c.text(name, x, y, size, colour, face, align, width=width)
    picture = _picture(name, face, c.font_px(size), c.tone(colour), c.px(width))
    c.note(Written(name, c.image(picture, x, y, ANCHORS[align]), c.tone(colour), False))
    return picture.width / c.scale


def name_width(c: Canvas, name: str, size: float, face: Face = "regular") -> float:
    name, face = printable(name), _face_for(name, face)
    if _is_plain(c, name, size, face):
        return c.measure(name, size, face)
    return _picture(name, face, c.font_px(size), CREAM, 0).width / c.scale


@lru_cache(maxsize=256)
def _face_for(name: str, face: Face) -> Face:
    """The display face has only Latin letters."""
    lacking = (c for c in name if c.isalpha() and c > "ſ" and not _has(str(FONT_FILES[face]), c))
    return "bold" if face == "display" and any(lacking) else face


def _is_plain(c: Canvas, name: str, size: float, face: Face) -> bool:
    own = name.isascii() or (name.isprintable() and all(map(_is_own, name)))
    return not name or (own and c.measure(name, size, face) > 0)


def spans(name: str) -> list[ScriptSpan]:
    """From left to right. Numbers keep their order within right-to-left text."""
    ways = [_way(letter) for letter in name]
    base = next((way for way in ways if way in ("L", "R")), "L")
    levels, last = [], base
    for at, way in enumerate(ways):
        if way in ("L", "R"):
            last = way
        elif not way:  # a space or a stop goes with its neighbours, if they agree
            ahead = next((w for w in ways[at:] if w), base)
            way = last if ahead in (last, "N") else base
        inside = base == "R" or (way == "N" and last == "R")
        levels.append(1 if way == "R" else 2 if inside else 0)
    scripts: list[str] = []
    for letter in name:
        joins = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
        scripts.append(scripts[-1] if joins and scripts else _script(letter))
    pieces = [
        (level, ScriptSpan("".join(letter for *_, letter in group), script, level == 1))
        for (level, script), group in groupby(
            zip(levels, scripts, name, strict=True), lambda t: t[:2]
        )
    ]
    return [span for _, span in _turned(_turned(pieces, 2), 1)]


def _turned(pieces: list[tuple[int, ScriptSpan]], level: int) -> list[tuple[int, ScriptSpan]]:
    """Reverses each stretch at this level or deeper: Unicode's bidirectional rule L2."""
    stretches = groupby(pieces, lambda piece: piece[0] >= level)
    return [piece for deep, stretch in stretches for piece in list(stretch)[:: -1 if deep else 1]]


def _way(letter: str) -> str:
    ways = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N"}
    return ways.get(unicodedata.bidirectional(letter), "")


def _script(letter: str) -> str:
    if _is_own(letter):
        return ""
    is_letter = unicodedata.category(letter)[0] == "L"
    return unicodedata.name(letter, "?").split()[0] if is_letter else "SIGN"


@lru_cache(maxsize=4096)
def _is_own(letter: str) -> bool:
    return letter <= "ſ" or _has(str(FONT_FILES["regular"]), letter)


def _has(file: str, letters: str) -> bool:
    from pygame import freetype  # unlike `pygame.font`, it tells a missing glyph from a box

    freetype.init()
    with suppress(OSError, pygame.error):  # a system font that can't be read has nothing
        typeface = freetype.Font(file, 20)
        return typeface.scalable and None not in typeface.get_metrics(letters)
    return False


@cache
def _system_fonts() -> list[str]:
    def rank(family: str) -> tuple[int, str]:
        starts = (at for at, start in enumerate(_FAVOURITES) if family.startswith(start))
        return next(starts, len(_FAVOURITES)), family

    files = map(pygame.font.match_font, sorted(pygame.font.get_fonts(), key=rank))
    return list(dict.fromkeys(filter(None, files)))


_found: dict[str, str] = {}  # the font that last served each script


@lru_cache(maxsize=256)
def _font_for(span: ScriptSpan) -> str | None:
    letters = "".join(c for c in span.text if unicodedata.category(c) not in ("Cf", "Mn"))

    def candidates() -> Iterator[str]:
        if span.script in _found:
            yield _found[span.script]
        yield from _system_fonts()

    file = next((file for file in candidates() if _has(file, letters)), None)
    if file:
        _found[span.script] = file
    return file


@quick_to_draw
def _picture(name: str, face: Face, px: int, colour: Colour, width: int) -> Surface:
    """Twice as tall as the text, with its baseline where the game's own font has it."""
    own = font(face, px)
    baseline, x = px + own.get_ascent() - own.get_height() // 2, 0
    parts = []
    for span in spans(name):
        file = _font_for(span) if span.script else None
        if span.script == "SIGN" and not file and span.text != name:
            continue  # an emoji that no font has is better left out than drawn as a box
        typeface = pygame.font.Font(file or FONT_FILES[face], px)
        with suppress(pygame.error):  # an SDL_ttf built without HarfBuzz can't shape
            typeface.set_direction(pygame.DIRECTION_RTL if span.backwards else pygame.DIRECTION_LTR)
            if len(code := _SCRIPT_CODES.get(span.script, span.script[:4].title())) == 4:
                typeface.set_script(code)
        if typeface.size(span.text)[0]:
            part = typeface.render(span.text, True, colour)
            parts.append((part, (x, baseline - typeface.get_ascent())))
            x += part.width
    line = Surface((max(1, x), 2 * px), SRCALPHA)
    line.fill((*colour[:3], 0))
    line.blits(parts)
    if x > width > 0:
        return pygame.transform.smoothscale(line, (width, round(line.height * max(width / x, 0.6))))
    return line
