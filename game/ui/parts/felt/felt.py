"""Draws a director's table: the room and the felt, and all that lies on it or flies over it."""

from functools import partial

from game.engine.events import DEALER
from game.engine.rules import Outcome
from game.ui.parts.felt import faces, flourishes, tabletop
from game.ui.parts.felt.card_pictures import CardPainter
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.free_room import taken_room
from game.ui.parts.felt.sprites import Moment
from game.ui.parts.felt.stacks import draw_stack, draw_stakes
from game.ui.parts.felt.tags import draw_tags
from game.ui.parts.felt.warm_up import warm_up
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box

_DEAD = (Outcome.BUST, Outcome.SURRENDER)


class Felt:
    def __init__(self, director: Director) -> None:
        self.director = director
        self._warmed: object = None
        self._measured: object = None  # the version for which these two were worked out
        self._total: Box | None = None
        self._taken: list[Box] = []

    def draw_bare(self, c: Canvas) -> None:
        """Just the room and the cloth, which take a third of the time of a first drawing."""
        d = self.director
        d.fit(c)
        tabletop.draw_cloth(c, d.layout, d.look)

    def draw(self, c: Canvas, *, lettering: bool = True) -> None:
        """The lettering is left out while something else is laid in its place."""
        d = self.director
        d.fit(c)
        four_colour = d.app.settings.four_colour
        painter = CardPainter(c, d.layout.card, d.look.back, four_colour, d.look.back_design)
        if self._warmed != (wanted := (c.size, c.text_scale, four_colour, d.layout.card)):
            self._warmed = wanted
            d.app.background.draw_ahead(warm_up(c, d, painter))
        version, now = (d, d.version, d.active), d.clock.now
        fixed = d, d.layout, d.limits, d.has_panel
        c.layer("fixtures", fixed, partial(tabletop.draw_fixtures, d=d))
        if self._measured == version:
            flourishes.prepare_total(c, d, self._taken)
        else:
            self._measured = version
            self._taken = taken_room(d)
            self._total = flourishes.total_box(d, self._taken)
        total, moments = self._total, [moment for moment in d.moments if now < moment.span.end]
        if lettering and not self._lettering_is_covered(moments):
            tabletop.draw_lettering(c, d.layout)
        c.layer("under cards", version, self._draw_under_cards)
        if lettering:
            tabletop.draw_cards_left(c, d)
        tabletop.draw_cut_card(c, d)
        if total:
            flourishes.draw_rays(c, d, total)
        self._draw_cards(c, painter)
        c.layer("over cards", version, self._draw_over_cards)
        if now < d.cards.shuffling.end:
            flourishes.draw_shuffle(d, painter)
        for each in d.chips.flights:
            draw_stack(c, each.amount, each.at(now), each.size, d.look.chips, free=each.free)
        faces.draw_remarks(c, d)
        if total:
            flourishes.draw_total(c, d, total)
        for moment in moments:
            flourishes.draw_moment(c, d, moment, self._taken)

    def _lettering_is_covered(self, moments: list[Moment]) -> bool:
        printed = Box.around(*self.director.layout.lettering, tabletop.LETTERING_WIDTH - 60, 56)
        banners = (Box.around(*moment.at, 200, 60) for moment in moments)
        return any(box.overlaps(printed) for box in (*banners, self._total, *self._taken) if box)

    def _draw_under_cards(self, c: Canvas) -> None:
        d = self.director
        faces.draw_dealer(c, d)
        faces.draw_caption(c, d)
        tabletop.draw_side_circles(c, d)
        tabletop.draw_split_mats(c, d)
        tabletop.draw_furniture(c, d)
        faces.draw_people(c, d)

    def _draw_over_cards(self, c: Canvas) -> None:
        draw_stakes(c, self.director)
        draw_tags(c, self.director)

    def _draw_cards(self, c: Canvas, painter: CardPainter) -> None:
        d, now = self.director, self.director.clock.now
        if d.active and d.active[0] in d.hands:
            seat, number = d.active
            landed = len(d.view.hand(seat, number).cards)
            for card in d.hands[seat][number][:landed]:
                pose = card.pose(now)
                shape = card.target._replace(x=pose.x, y=pose.y).box
                c.glow(shape.inset(-6), 14, (*theme.GOLD_BRIGHT, 255))
        lying = [(card, False) for card in d.cards.leaving]
        # Nearest the shoe first, so that a card in the air passes over those that it meets.
        for seat, hands in sorted(d.hands.items()):
            for number, hand in enumerate(hands):
                hole = seat == DEALER and len(hand) == 2 and hand[0].face and not hand[1].face
                dead = self._is_dead(seat, number)
                lying += [(card, dead) for card in (hand[::-1] if hole else hand)]
        for card, dead in lying:
            face, width = card.showing(now)
            painter.draw(face, card.pose(now), width, moving=card.travelling(now), dead=dead)

    def _is_dead(self, seat: int, number: int) -> bool:
        d = self.director
        if seat == DEALER:
            return d.dealer_is_bust and d.view.dealer.total()[0] != d.rules.push_on
        return d.view.hand(seat, number).outcome in _DEAD
