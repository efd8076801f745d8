"""Choosing among the felts, card backs and chips that the tour's stars have earned."""

from dataclasses import replace
from functools import partial

from game.session.tour.prizes import PRIZES, Kind, Prize, choose, chosen
from game.session.tour.progress import progress
from game.ui.art import looks
from game.ui.art.posters import FACE_DOWN
from game.ui.parts.cosmetics import dressed, swatch
from game.ui.parts.emblems import poster
from game.ui.parts.page import Page
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Item
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.labels import Caption, Note, Text
from game.ui.toolkit.layout import Column, Grid, Node, Split

_KINDS = {Kind.FELT: "Felt", Kind.BACK: "Card backs", Kind.CHIPS: "Chips"}


class CosmeticsScene(Page):
    title = "Your prizes"

    def detail(self) -> str:
        return "Earned by stars on the tour"

    def content(self, c: Canvas) -> Node:
        look = dressed(looks.look_of("blackjack"), self.app.profile)
        look = replace(look, showpiece=f"AS {FACE_DOWN} {FACE_DOWN}")
        note = Note("What you choose here goes with you to every table.", "centre")
        rows = Column(*map(self._row, Kind), gap=20)
        return Split(Column(poster(look, 340).grown(), note), rows, shares=(1, 2))

    def _row(self, kind: Kind) -> Node:
        tiles = [self._tile(kind, None), *(self._tile(kind, p) for p in PRIZES if p.kind is kind)]
        return Column(Caption(_KINDS[kind]), Grid(tiles, least=120, gap=10).grown(), gap=6).grown()

    def _tile(self, kind: Kind, prize: Prize | None) -> Node:
        profile = self.app.profile
        locked = prize is not None and prize.stars > progress(profile).stars()
        name = prize.name if prize else "The table's"
        state = f"{prize.stars} stars" if prize and locked else ""
        tile = Column(
            swatch(kind, prize, 104, locked),
            Text(name, 19, theme.MUTED if locked else theme.CREAM, "bold", "centre"),
            Text(state or " ", 17, theme.GOLD, align="centre"),
            gap=4,
        )
        return Item(
            (kind, prize.id if prize else None),
            f"{_KINDS[kind]}: {name}{f', locked until {state}' * locked}",
            partial(choose, profile, kind, prize),
            tile,
            chosen=chosen(profile).get(kind) == prize,
            padding=(6, 10),
        )
