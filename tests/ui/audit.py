"""Finds what is wrong with the screen on show: text that is cut short, covered, overlapping or
faint, cards that are covered, and controls that a finger, the arrow keys or speech can't reach."""

from collections import Counter
from itertools import combinations
from unittest.mock import patch

import numpy as np
import pygame

from game.ui.parts.felt.card_pictures import CardPainter
from game.ui.parts.felt.layout import CHIP

SIZES = (1024, 600), (1920, 1080), (1080, 1920)
LEAST_CONTRAST = 4.5
FINGERTIP = 60  # design units: 72 pixels at 1080x1920, or 13 mm on a 15-inch screen
_DIRECTIONS = (-1, 0), (1, 0), (0, -1), (0, 1)


def luminance(rgb):
    """WCAG 2's relative luminance, of a colour or an array of them."""
    part = np.asarray(rgb, float) / 255
    linear = np.where(part <= 0.04045, part / 12.92, ((part + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(one, other):
    a, b = luminance(one) + 0.05, luminance(other) + 0.05
    return np.maximum(a / b, b / a)


def faults(app):
    """As sentences. Whatever scrolls is looked at all the way down."""
    _draw(app)
    # A toast may cover anything, so the screen and it are looked at apart.
    whole, toast, app.messages.toast = app.canvas.written, app.messages.toast, ""
    _draw(app)
    passing = whole[len(app.canvas.written) :]
    found = [f"{line.text!r} is cut short" for line in passing if line.cut_short]
    found += [*_control_faults(app), *_unreachable(app), *_covered_cards(app)]
    views = list(app.controls.views)
    for view in views:
        view.offset = 0
    while True:
        _draw(app)
        found += _text_faults(app)
        moved = [view.scroll(view.box.h * 0.9) for view in views]
        if not any(moved):
            break
    for view in views:
        view.offset = 0
    app.messages.toast = toast
    _draw(app)
    return list(dict.fromkeys(found))


def faults_in_both_looks(app):
    """Yields a name and the faults of the usual look, and then of large text in high contrast,
    while each is on show."""
    width, height = app.canvas.size
    for app.settings.text_size, app.settings.high_contrast in ((100, False), (150, True)):
        yield f"{width}x{height}-{app.settings.text_size}", faults(app)


def _draw(app):
    app.redraw()
    app.lay_out()


def _picture(app, items):
    surface = pygame.Surface(app.canvas.size)
    surface.fblits(items)
    return pygame.surfarray.pixels3d(surface)


def _text_faults(app):
    c = app.canvas
    screen, lines = pygame.Rect((0, 0), c.size), [line for line in c.written if line.item]
    yield from (f"{line.text!r} is cut short" for line in c.written if line.cut_short)
    inked = {line.item for line in lines}
    whole, bare = _picture(app, c.items), _picture(app, [i for i in c.items if i not in inked])
    showing = []
    for line in lines:
        picture, (x, y) = line.item
        ink = picture.get_bounding_rect(64).move(x, y)
        if not ink:
            continue
        if not screen.contains(ink):
            yield f"{line.text!r} runs off the screen"
            continue
        alpha = pygame.surfarray.array_alpha(picture)
        across, down = np.nonzero(alpha >= max(64, 0.8 * alpha.max()))
        seen, ground = (p[across + x, down + y].astype(float) for p in (whole, bare))
        opacity = (*line.colour, 255)[3] / 255
        colour = ground + opacity * (np.array(line.colour[:3]) - ground)
        visible = np.mean(abs(seen - colour).sum(1) <= abs(seen - ground).sum(1))
        if visible < 0.1:
            continue  # wholly under something that is meant to hide it
        if visible < 0.9:
            yield f"{line.text!r} is partly covered"
        showing.append((line.text, ink))
        watermark = opacity < 1 and not c.high_contrast
        if (
            not watermark
            and (ratio := np.percentile(contrast(colour, ground), 10)) < LEAST_CONTRAST
        ):
            yield f"{line.text!r} has a contrast of {ratio:.1f} to 1"
    for (one, here), (other, there) in combinations(showing, 2):
        if min(here.clip(there).size) > 1:
            yield f"{one!r} overlaps {other!r}"


def _covered_cards(app):
    """By whatever is drawn after the last of them, but for shadows, confetti and a tall stack."""
    c, lying, draw = app.canvas, [], CardPainter.draw

    def watch(painter, face, pose, *more, **how):
        draw(painter, face, pose, *more, **how)
        scrolls = c._view is not None  # and so may be cut off
        if c.live and not (scrolls or how.get("moving")):
            lying.append((face or "a card's back", pose.box, len(c.items)))

    with patch.object(CardPainter, "draw", watch):
        _draw(app)
    if not lying:
        return
    cover = pygame.Surface(c.size, pygame.SRCALPHA)
    stack = c.px(CHIP * 1.25)
    cover.fblits(item for item in c.items[lying[-1][2] :] if item[0].width > stack)
    solid = pygame.surfarray.array_alpha(cover) > 180
    for name, box, _ in lying:
        x, y, w, h = map(c.px, box.inset(2))
        if solid[x : x + w, y : y + h].any():
            yield f"{name} is partly covered"


def _control_faults(app):
    controls, screen = app.controls, app.canvas.box.inset(-1)
    counts = Counter(control.id for control in controls.all)
    yield from (f"{count} controls have the id {id!r}" for id, count in counts.items() if count > 1)
    for id in [control.id for control in controls.focusable()]:
        if controls.reveal(id):
            _draw(app)
        control = controls.find(id)
        box = control.box
        if not control.label:
            yield f"control {id!r} has no label"
        if not (screen.holds((box.x, box.y)) and screen.holds((box.right, box.bottom))):
            yield f"control {id!r} is off the screen"
        elif control.enabled and not _can_be_pressed(controls, control):
            yield f"control {id!r} is under another"
        if app.canvas.portrait and control.role != "cell" and min(box.w, box.h) < FINGERTIP:
            yield f"control {id!r} is smaller than a fingertip"


def _can_be_pressed(controls, control):
    box = control.box
    return any(controls.at((box.cx, box.y + box.h * part)) is control for part in (0.5, 0.2, 0.8))


def _unreachable(app):
    """By the arrows alone, which are all that a gamepad has."""
    controls = app.controls
    wanted = {control.id for control in controls.focusable()}
    reached, frontier = set(), {controls.focus} & wanted
    while frontier and reached | frontier != wanted:
        reached.add(id := frontier.pop())
        for dx, dy in _DIRECTIONS:
            if (start := controls.find(id)) and not (dx and start.adjust):
                end = controls.neighbour(start, dx, dy)
                frontier |= {end.id} - reached if end else set()
    return [f"the arrows don't reach {id!r}" for id in wanted - reached - frontier]
