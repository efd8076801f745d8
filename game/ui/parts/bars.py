"""The title and the ways out of a screen: along the top, or on an upright screen with the buttons
along the bottom, where a hand can reach them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.parts.dialog import Overlay
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, focus_ring
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Line
from game.ui.toolkit.layout import Column, Grid, Node, Placed, Row

_EDGE = 12
_TITLE_SIZE = 30


class Link(NamedTuple):
    """Its control has the id `("link", id)`."""

    id: str
    label: str
    action: Action
    primary: bool = False  # shown as a gold button, and never put away under More


def _heights(c: Canvas) -> tuple[float, float]:
    if c.portrait:
        return c.line_height(_TITLE_SIZE) + c.line_height(19) + 16, c.finger + 2 * _EDGE
    return max(60, 2 * c.line_height(20) + 4), 0


def between_bars(c: Canvas) -> Box:
    top, bottom = _heights(c)
    return Box(0, top, c.box.w, c.box.h - top - bottom)


class _Word(Node):
    def __init__(self, link: Link, text: str) -> None:
        self._link, self._text = link, text

    def width(self, c: Canvas) -> float:
        return c.measure(self._text, 20) + 34

    def draw(self, c: Canvas, box: Box) -> None:
        link = self._link
        state = c.control(
            Control(("link", link.id), box, link.action, label=link.label, role="link")
        )
        if state.focused:
            focus_ring(c, box.inset(8, 11), 8)
        colour = theme.GOLD_BRIGHT if state.hovered else theme.CREAM
        c.text(self._text, box.cx, box.cy, 20, colour, align="centre")


def _node(c: Canvas, link: Link) -> Node:
    text = f"‹  {link.label}" if link.id == "back" else link.label
    if c.portrait or link.primary or not c.show_keys:  # bare words don't look touchable
        id = "link", link.id
        return Button(id, text, link.action, primary=link.primary, size=21, says=link.label)
    return _Word(link, text)


def _fitting(app: App, c: Canvas, links: Sequence[Link], room: float, gap: float) -> list[Link]:
    """The links, with the last few put away under More if there is no room for them."""
    plain, kept = [k for k in links if not k.primary], [k for k in links if k.primary]
    shown = plain + kept
    for count in reversed(range(len(plain))):
        if sum(_node(c, link).width(c) + gap for link in shown) <= room:
            break
        more = Link("more", "More", partial(_show_more, app, plain[count:]))
        shown = [*plain[:count], more, *kept]
    return shown


def _show_more(app: App, links: Sequence[Link]) -> None:
    app.push(More(app, links))


def draw_bars(
    app: App,
    c: Canvas,
    title: str,
    back: Link | None,
    links: Sequence[Link] = (),
    detail: str = "",
    clear: float = 0,
) -> None:
    """With `clear`, the picture shows through the top bar, and that much of its middle is left
    free for the dealer's head."""
    top, bottom = _heights(c)
    bar = Box(0, 0, c.box.w, top)
    if not clear:
        c.panel(bar, theme.BAR)
        c.panel(bar._replace(y=top, h=1), (*theme.GOLD, 70))
    elif c.high_contrast:
        for side in [bar] if c.portrait else bar.columns(2, clear):
            c.panel(side, theme.BAR)
    notice = next(iter(app.messages.notices), None)
    first = [_node(c, back)] if back else []
    taken = sum(node.width(c) for node in first)
    heading = Line(title, _TITLE_SIZE, face="display", align="centre")
    if c.portrait:
        words = Line(detail, 19, theme.MUTED, align="centre") if detail else None
        titles = Placed(notice) if notice else Placed(Column(heading, words, gap=0), c.box.w)
        titles.draw(c, bar.inset(_EDGE, 0))
        foot = Box(0, c.box.h - bottom, c.box.w, bottom)
        if first or links:
            c.panel(foot, theme.BAR)
        shown = _fitting(app, c, links, c.box.w - 2 * _EDGE - taken, 8)
        nodes = first + [_node(c, link) for link in shown]
        Row(*(n.grown(n.width(c)) for n in nodes), gap=8, fill=True).draw(c, foot.inset(_EDGE))
        return
    bar = bar.inset(_EDGE, 2)
    middle = clear or min(heading.width(c), bar.w / 2)
    left, right = bar.columns(2, middle + 24)
    room = right.w if title or detail else bar.w - taken
    gap = 0 if c.show_keys else 8
    row = Row(*(_node(c, k) for k in _fitting(app, c, links, room, gap)), gap=gap, fill=True)
    right = bar._replace(x=bar.right - row.width(c), w=row.width(c))
    if notice:
        free = left if clear else bar._replace(w=right.x - bar.x)
        Row(*first, Placed(notice, x=0 if clear else 0.5).grown(), fill=True).draw(c, free)
    elif clear:
        Row(*first, _TwoLines(title, detail), fill=True).draw(c, left)
    else:
        heading.draw(c, Box.around(bar.cx, bar.cy, middle, bar.h))
        Row(*first, Line(detail, 19, theme.MUTED).grown(), fill=True).draw(c, left)
    row.draw(c, right)


class _TwoLines(Node):
    """A title over its detail, as close as a bar needs."""

    grow = 1

    def __init__(self, title: str, detail: str) -> None:
        self._title, self._detail = title, detail

    def draw(self, c: Canvas, box: Box) -> None:
        apart = c.line_height(20) / 2 * bool(self._detail)
        Line(self._title, 23, face="display").draw(c, box._replace(y=box.y - apart + 1))
        Line(self._detail, 17, theme.MUTED).draw(c, box._replace(y=box.y + apart + 1))


class More(Overlay):
    title = "More"

    def __init__(self, app: App, links: Sequence[Link]) -> None:
        super().__init__(app)
        self._links = links

    def content(self, c: Canvas) -> Node:
        buttons = [
            Button(("link", link.id), link.label, partial(self.close_and, link.action))
            for link in self._links
        ]
        return Grid(buttons, columns=min(2, len(buttons)))

    def actions(self, c: Canvas) -> Sequence[Node]:
        return [Button("close", "Close", self.back)]
