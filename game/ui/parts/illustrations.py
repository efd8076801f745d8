"""Pictures of the games, for menus."""

from collections.abc import Sequence

from pygame import Surface

from game.engine.cards import Card
from game.ui.art.backdrop import paint_table
from game.ui.art.cache import slow_to_draw
from game.ui.art.felt import cloth
from game.ui.art.looks import Look
from game.ui.parts.felt.card_pictures import CardPainter
from game.ui.parts.felt.hand_layout import Pose
from game.ui.toolkit import shapes
from game.ui.toolkit.geometry import Point
from game.ui.toolkit.theme import Rgb


@slow_to_draw
def tile_cloth(w: int, h: int, radius: int, colour: Rgb, *, rail: bool) -> Surface:
    """A piece of table with its corners rounded."""
    if rail:
        table = paint_table((w, h), Look(colour, colour), 0, h * 0.8, h * 0.91, w * 0.075)
        return shapes.with_corners(table, radius)
    return shapes.with_corners(cloth((w, h), colour), radius)


def draw_fan(painter: CardPainter, faces: Sequence[Card | None], at: Point, h: float) -> None:
    spread = min(1, 3 / max(1, len(faces) - 1))
    for i, face in enumerate(faces):
        out = (i - (len(faces) - 1) / 2) * spread
        painter.draw(face, Pose(at[0] + 0.29 * h * out, at[1] + 0.03 * h * out**2, h, -8 * out))
