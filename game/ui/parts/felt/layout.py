"""Where everything at the table goes, in design units, on a wide screen or an upright one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.engine.rules import Rules, Wager
from game.ui.art.cards import ASPECT
from game.ui.parts.felt.hand_layout import TIGHT, HandPlan, Pose, Shape, arrange
from game.ui.parts.felt.people import seat_order
from game.ui.toolkit.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Box, Point

RAIL_WIDTH = 40
RACK_WIDTH = 260
SPOT_RADIUS, SIDE_RADIUS = 41, 28
CHIP_SIZES = CHIP, SIDE_CHIP, _ = 54, 42, 30
STAKE_LABEL = 26

_DEALER_STEP = 0.62  # from one of the dealer's cards to the next, in card widths
_FURNITURE = 104  # the height of a card in the shoe or the tray
_LABEL, _SPLIT_LABEL = 33, 26
_ABOVE_SPOT, _BELOW_SPOT = 54, 60  # to the cards, and to the rail
_PLATE, _PLATE_WIDTH = 48, 184
_FIGURE = 130, 78  # the room for the money in a corner, at usual text size
_STANDINGS = 240
_BETWEEN_SEATS = 16
_OWN_SHARE = 1.4
_UPRIGHT_ROW = 4  # seats; more take two rows
_SIDES = {Wager.MAIN: 0, Wager.PERFECT_PAIRS: -1, Wager.TWENTY_ONE_PLUS_THREE: 1}


class StakePlan(NamedTuple):
    stacks: list[Point]
    chip: float
    label: Box


class TableLayout:
    def __init__(
        self, rules: Rules, screen: Box, chairs: Sequence[int] = (), text: float = 1
    ) -> None:
        """`chairs` run from the dealer's left. `text` is how much text is enlarged."""
        self.rules, self.screen, self.text = rules, screen, text
        self.chairs = tuple(chairs) or seat_order(rules, range(rules.spots))
        self.upright = screen.h > screen.w
        self._two_rows = self.upright and len(self.chairs) > _UPRIGHT_ROW
        if self.upright:
            self._lay_upright()
        else:
            self._lay_wide()
        cx = screen.cx
        self.rack: Point = cx, self.far + 8 + RACK_WIDTH / 10
        self.dealer_y = self.far + RACK_WIDTH / 5 + 14 + self.card / 2
        self.dealer_bottom = self.dealer_y + self.card / 2
        self.dealer_width = 1.3 * self.dealer_height
        self.label = _LABEL * text
        self._spots: dict[int, Point] = {}
        self._ceilings: dict[int, float] = {}
        self._pitches: dict[int, float] = {}
        self._place_seats()
        lowest = min(self.spot(chair)[1] for chair in self.chairs if self._is_middle(chair))
        clear = lowest - _ABOVE_SPOT - self.card - self.label - self.dealer_bottom
        self.lettering: Point = cx, self.dealer_bottom + max(30, clear / 2 - 12)

    def _lay_wide(self) -> None:
        screen, larger = self.screen, self.text - 1
        spare = min(screen.h - DESIGN_HEIGHT, 400)
        h = 80 + 56 * larger
        self.controls = Box.around(screen.cx, screen.h - 12 - h / 2, min(screen.w - 48, 1800), h)
        self.rail_middle = self.controls.y - 60 - min(6, 24 * larger)  # clear of the coach's tags
        self.rail_side = self.controls.y - 156 - 50 * larger
        self.far = self.dealer_height = 156 - 40 * larger + spare * 0.22
        self.card = (140 - 32 * larger + spare * 0.1) // 4 * 4
        self.shoe = Pose(screen.cx + 376, self.far + 84, _FURNITURE, -66)
        self.tray = Pose(screen.cx - 356, self.far + 88, _FURNITURE)
        reach = min(screen.cx - 14, 900)
        self.panel = Box(screen.cx - reach, 68 + 40 * larger, 364, self.far + 128 - 48 * larger)
        self.placard: Point = screen.cx - 590, self.far + 66
        self.notice = Box(screen.cx + reach - 270, self.far + 18, 264, 176)

    def _lay_upright(self) -> None:
        screen, larger = self.screen, self.text - 1
        spare = min(screen.h - DESIGN_WIDTH, 400)
        h = 92 + 32 * larger
        self.controls = Box(16, screen.h - 108 - h, screen.w - 32, h)
        self.rail_middle = self.controls.y - 92 - 88 * self.text - 60
        self.rail_side = self.rail_middle - 36
        self.far = (256 if self._two_rows else 330) + spare * 0.2
        self.dealer_height = min(self.far - 88 - 30 * larger, 230)
        self.card = 128 if self._two_rows else 168
        self.shoe = Pose(screen.w - 126, self.far + 84, _FURNITURE, -66)
        self.tray = Pose(76, self.far + (132 if self._two_rows else 108), _FURNITURE)
        # Seven standings reach down to where a banker's name would be.
        high = max(self.far - 50 - 50 * larger, 0 if self.rules.bank_passes else _STANDINGS)
        self.panel = Box(10, 84 + 50 * larger, screen.cx - 140, high)
        self.placard = 212, self.far - 22
        self.notice = Box(screen.w - 280, self.far - 58, 264, 50)

    def _place_seats(self) -> None:
        rows = [self.chairs]
        if self._two_rows:
            # Round the bank, the player is in the middle of the order, and sits in the near row.
            turn = len(self.chairs) // 2 + 1 if self.rules.bank_passes else 0
            order = self.chairs[turn:] + self.chairs[:turn]
            near = max(3, len(order) - _UPRIGHT_ROW)
            rows = [order[:-near], order[-near:]]
        ceiling = self.dealer_bottom + 8
        for row in rows:
            # At a full table, a player with one spot has more than an equal share, to split in.
            mine = [chair for chair in row if chair < self.rules.spots]
            shares = [_OWN_SHARE if [chair] == mine and len(row) > 5 else 1 for chair in row]
            pitch = min(420, (self.screen.w - 24) / sum(shares))
            edge = self.screen.cx + pitch * sum(shares) / 2
            clearing = 76 * (3 - 2 * self.text)  # for a banner, which gives way to large text
            waist = (self.dealer_bottom + clearing + self.rail_middle - _PLATE) / 2 - 8
            for chair, share in zip(row, shares, strict=True):
                x, edge = edge - pitch * share / 2, edge - pitch * share
                foot = self._seat_edge(x) if row is rows[-1] else waist
                self._spots[chair] = x, foot - _BELOW_SPOT
                self._ceilings[chair], self._pitches[chair] = ceiling, pitch * share
            ceiling = waist + _PLATE + 12

    def _seat_edge(self, x: float) -> float:
        """The rail, or a little within it where a nameplate would reach the money in a corner."""
        across, high = _FIGURE[0] * self.text, _FIGURE[1] + 52 * (self.text - 1)
        reach = abs(x - self.screen.cx) + _PLATE_WIDTH / 2
        if self.upright or reach < self.controls.w / 2 - across:
            return self.rail(x)
        return min(self.rail(x), self.controls.y - high - _PLATE)

    def _is_middle(self, chair: int) -> bool:
        return abs(self._spots[chair][0] - self.screen.cx) <= self._pitches[chair] * 0.51

    def rail(self, x: float) -> float:
        across = (x - self.screen.cx) / self.screen.cx
        return self.rail_middle + (self.rail_side - self.rail_middle) * across**2

    def spot(self, chair: int, wager: Wager = Wager.MAIN) -> Point:
        """The dealer's left is the screen's right. Insurance goes on the first side circle, whose
        own bet has been settled by then."""
        x, y = self._spots[chair]
        return x + _SIDES.get(wager, -1) * (SPOT_RADIUS + SIDE_RADIUS + 4), y

    def spare_spots(self) -> list[Point]:
        """Where empty seats are marked, so that a table for one doesn't look bare."""
        steps = (-1, 1) if self.upright else (-2, -1, 1, 2)
        across = [self.screen.cx + step * 310 for step in steps] if len(self.chairs) == 1 else []
        return [(x, self.rail(x) - _BELOW_SPOT) for x in across]

    def nameplate(self, chair: int) -> Box:
        x, y = self.spot(chair)
        return Box(x - _PLATE_WIDTH / 2, y + _BELOW_SPOT, _PLATE_WIDTH, _PLATE)

    @property
    def cut_card(self) -> Pose:
        """Where it lies once it has come out."""
        return Pose(self.shoe.x - 128, self.shoe.y + (-34 if self.upright else 34), 72, -12)

    def dealer(self, cards: int) -> HandPlan:
        w = self.card * ASPECT
        reach = 190 if self.upright else 290
        step = max(TIGHT * w, min(_DEALER_STEP * w, reach / max(1, cards - 1)))
        width = w + step * (max(2, cards) - 1)
        bounds = Box.around(self.screen.cx, self.dealer_y, width, self.card)
        poses = [Pose(bounds.x + w / 2 + i * step, bounds.cy, self.card) for i in range(cards)]
        left = min(self.tray.x + 56, bounds.x - 70)
        label = Box(left, bounds.cy - self.label / 2, bounds.x - 12 - left, self.label)
        return HandPlan(poses, bounds, label)

    def seat(self, chair: int, taken: Collection[int], hands: Sequence[Shape]) -> list[HandPlan]:
        """`taken` lists every chair with cards."""
        zone = self.zone(chair, taken)
        crowded = len(hands) > 1 and zone.w < 200 * len(hands)
        label = _SPLIT_LABEL * min(self.text, 1.2) if crowded else self.label
        return arrange(zone, hands, self.card, label)

    def zone(self, chair: int, taken: Collection[int]) -> Box:
        """The room for a seat's cards. It spreads over empty spots, but not beyond its row."""
        x, y = self.spot(chair)
        top = self._ceilings[chair]
        beside = (each for each in taken if each != chair and self._ceilings[each] == top)
        own = self._pitches[chair]
        gaps = [
            2 * abs(self.spot(other)[0] - x) * own / (own + self._pitches[other])
            for other in beside
        ]
        width = min(880, 2 * x, 2 * (self.screen.w - x), *gaps) - _BETWEEN_SEATS
        return Box(x - width / 2, top, width, y - _ABOVE_SPOT - top)

    def stakes(
        self, chair: int, hands: Sequence[HandPlan], stacks: Sequence[int]
    ) -> list[StakePlan]:
        """Each hand's stacks, level with the spot: under its own cards, if they are in one row."""
        x, y = self.spot(chair)
        cells = [plan.label for plan in hands]
        if len(hands) < 2:
            cells = [Box.around(x, y, self._pitches[chair] - _BETWEEN_SEATS, 0)]
        elif len({round(plan.bounds.bottom) for plan in hands}) > 1:
            left, right = min(cell.x for cell in cells), max(cell.right for cell in cells)
            cells = Box(left, y, right - left, 0).columns(len(hands), 2)[::-1]
        cards = min((card.h for plan in hands for card in plan.cards), default=self.card)
        room = min(cells[0].w / max(1, *stacks), 0.78 * cards)
        chip = next((size for size in CHIP_SIZES if size <= room), CHIP_SIZES[-1])
        plans = []
        for cell, count in zip(cells, stacks, strict=True):
            step = min(chip * 1.08, (cell.w - chip * 1.1) / max(1, count - 1))
            points = [(cell.cx + ((count - 1) / 2 - i) * step, y) for i in range(count)]
            label = Box(cell.x, y + _BELOW_SPOT - STAKE_LABEL - 5, cell.w, STAKE_LABEL)
            plans.append(StakePlan(points, chip, label))
        return plans
