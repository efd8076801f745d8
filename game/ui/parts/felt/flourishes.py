"""The riffle, the banners, and the celebration of a win."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.ui.art import celebration
from game.ui.parts.felt import labels
from game.ui.parts.felt.card_pictures import CardPainter
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.free_room import clear_of_cards, on_the_cloth
from game.ui.parts.felt.hand_layout import Pose
from game.ui.parts.felt.pills import draw_pill
from game.ui.parts.felt.reactions import fuss_for
from game.ui.parts.felt.sprites import Moment, ease_in_out, ease_out
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box, Point

_RIFFLED = 4
_BANNER = 62
_RISE = 18  # of a banner, as it arrives
_TOTALS = (56, 62, 72, 82)  # the height of the round's banner, by its fuss
_CONFETTI = (0, 16, 28, 36)
_COINS = (0, 0, 8, 20)
RAYS, COIN_SIZE, CONFETTI_SIZE = 460, 40, 30
KINDS_OF_CONFETTI = 12
_GOLDEN = 0.618  # spreads things evenly with no pattern to be seen


def _share(t: float, start: float, end: float) -> float:
    return ease_in_out(min(1, max(0, (t - start) / (end - start))))


def draw_shuffle(d: Director, painter: CardPainter) -> None:
    """The pack comes from the tray, parts in two, falls together, and goes to the shoe."""
    tray, shoe = d.layout.tray, d.layout.shoe
    t = 0.2 if d.app.settings.reduced_motion else d.cards.shuffling.progress(d.clock.now)
    middle = tray._replace(x=d.layout.screen.cx, y=d.layout.dealer_y)
    pack = tray.toward(middle, _share(t, 0, 0.2)).toward(shoe, _share(t, 0.8, 1))
    for i in range(_RIFFLED):
        apart = _share(t, 0.2, 0.36) - _share(t, 0.38 + 0.07 * i, 0.58 + 0.07 * i)
        side = apart if i % 2 else -apart
        pose = Pose(pack.x + 52 * side, pack.y - 3 * i, pack.h, pack.angle + 16 * side)
        painter.draw(None, pose, moving=True)


def draw_moment(c: Canvas, d: Director, moment: Moment, taken: Sequence[Box]) -> None:
    t = 1.0 if d.app.settings.reduced_motion else moment.span.progress(d.clock.now)
    ribbon = celebration.ribbon(moment.title, c.px(_BANNER), moment.tone)
    half = ribbon.width / c.scale / 2 + 8
    x = min(max(moment.at[0], half), c.box.w - half)
    box = clear_of_cards(d.layout, taken, Box.around(x, moment.at[1], 2 * half, _BANNER))
    x, y = box.cx, box.cy + _RISE * (1 - ease_out(min(1, t / 0.15)))
    _draw_shower(c, (x, y), moment.fuss, t)
    c.image(ribbon, x, y)


def total_box(d: Director, taken: Sequence[Box]) -> Box | None:
    """The room for the round's total, once there is one."""
    if not (d.view.over and d.has_total):
        return None
    return _total_room(d, taken)


def _total_room(d: Director, taken: Sequence[Box]) -> Box:
    """A large banner shrinks to stay on the cloth, or to fit over the rack."""
    heights = _TOTALS[: fuss_for(d) + 1] if d.view.net > 0 else (42,)
    boxes = [Box.around(*d.layout.lettering, 6.4 * height, height) for height in heights]
    fitting = (on_the_cloth(d.layout, taken, box) for box in reversed(boxes))
    return next(filter(None, fitting), None) or clear_of_cards(d.layout, taken, boxes[0])


def prepare_total(c: Canvas, d: Director, taken: Sequence[Box]) -> None:
    """Its banner is slow to draw, so that is done in a quiet frame before it is shown."""
    if d.ending and d.has_total and d.view.net > 0:
        _total_ribbon(c, d, _total_room(d, taken))


def _total_ribbon(c: Canvas, d: Director, box: Box) -> Surface:
    return celebration.ribbon(labels.round_total(d.view.net), c.px(box.h), "gold")


def draw_rays(c: Canvas, d: Director, box: Box) -> None:
    """Behind the cards."""
    if d.view.net > 0 and fuss_for(d) > 1:
        c.image(celebration.rays(c.px(RAYS), theme.GOLD_BRIGHT), box.cx, box.cy)


def draw_total(c: Canvas, d: Director, box: Box) -> None:
    net = d.view.net
    words = labels.round_total(net)
    if net <= 0:
        draw_pill(c, box, f"  {words}  ", fill=theme.SOLID_PANEL, border=(*theme.GOLD, 140))
        return
    t = 1.0 if d.app.settings.reduced_motion else d.result.progress(d.clock.now)
    rise = _RISE * (1 - ease_out(min(1, t * d.result.seconds / 0.2))) if t < 1 else 0
    _draw_shower(c, (box.cx, box.cy), fuss_for(d), t)
    with c.spoken_as(words):
        c.image(_total_ribbon(c, d, box), box.cx, box.cy + rise)


def _draw_shower(c: Canvas, at: Point, fuss: int, t: float) -> None:
    """Confetti and coins, thrown up from a banner."""
    pieces = _CONFETTI[fuss] + _COINS[fuss]
    for i in range(pieces if t < 1 else 0):
        life = t / (0.7 + 0.3 * (i * 0.37 % 1))
        if life >= 1:
            continue
        across, strength = 2 * (i * _GOLDEN % 1) - 1, 0.15 + 0.85 * (i * 0.414 % 1)
        x = at[0] + across * (110 + 180 * fuss) * ease_out(life)
        lift = (110 + 80 * fuss) * strength * math.cos(across)
        y = at[1] - lift * ease_out(life) + (40 + 130 * fuss) * life**3
        if i < _COINS[fuss]:
            c.image(celebration.coin(c.px(COIN_SIZE), i + int(life * 20)), x, y)
        else:
            c.image(celebration.confetti(c.px(CONFETTI_SIZE), i % KINDS_OF_CONFETTI), x, y)
