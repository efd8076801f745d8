"""The four typefaces."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

import fontpkg_dm_serif_display  # type: ignore[import-untyped]
import fontpkg_lato  # type: ignore[import-untyped]
import pygame

type Face = Literal["regular", "bold", "black", "display"]

FONT_FILES: dict[Face, Path] = {
    "regular": fontpkg_lato.ROOT / "files/Lato-Regular.ttf",
    "bold": fontpkg_lato.ROOT / "files/Lato-Bold.ttf",
    "black": fontpkg_lato.ROOT / "files/Lato-Black.ttf",
    "display": fontpkg_dm_serif_display.ROOT / "files/DMSerifDisplay-Regular.ttf",
}


# An open font takes nearly a megabyte. Eight cover what changes while cards are dealt.
@lru_cache(maxsize=8)
def font(face: Face, px: int) -> pygame.font.Font:
    """The face at an em size of `px` pixels."""
    pygame.font.init()
    # A font dies with the font module, so none may be handed out after `pygame.quit()`.
    if not font.cache_info().currsize:
        pygame.register_quit(font.cache_clear)
    return pygame.font.Font(FONT_FILES[face], max(1, px))


def typeset(text: str, face: Face, px: int) -> str:
    """Small heavy type runs its words together, as in "BY ROUND", once its space has been kerned
    and rounded to pixels. A quarter-em space is not kerned."""
    return text.replace(" ", "\u2005") if px < 18 and face in ("bold", "black") else text


@lru_cache(maxsize=2048)
def text_width(text: str, face: Face, px: int) -> int:
    return font(face, px).size(typeset(text, face, px))[0]


def fitted_size(text: str, face: Face, largest: float, room: float, spacing: float = 0) -> float:
    """The em size at which text, with `spacing` ems between its letters, fits its room."""
    ems = text_width(text, face, 100) / 100 + spacing * len(text)
    return min(largest, room / max(ems, 1))
