"""What scenes draw on. It takes design units, and lists pictures at whole native pixels."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from pygame import Rect, Surface

from game.ui.art.fonts import Face, text_width
from game.ui.toolkit import shapes
from game.ui.toolkit.compositor import Item
from game.ui.toolkit.controls import Control, Controls, Viewport
from game.ui.toolkit.geometry import DESIGN_HEIGHT, DESIGN_WIDTH, Box
from game.ui.toolkit.pacing import Pacer
from game.ui.toolkit.theme import CREAM, HIGH_CONTRAST, Colour

type Align = Literal["left", "centre", "right"]

ANCHORS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
LEADING = 1.32
_LARGE_TEXT = 26  # larger text is easy to read already, so it grows by no more than this does
_RING = 6  # room for a focus ring at the edge of an area that scrolls


class State(NamedTuple):
    hovered: bool
    focused: bool
    pressed: bool


class Written(NamedTuple):
    """A line of text on the screen."""

    text: str
    item: Item | None  # None while it is scrolled out of sight
    colour: Colour
    cut_short: bool


class _Layer(NamedTuple):
    version: Hashable
    lists: list[list[Any]]


class Canvas:
    def __init__(self, size: tuple[int, int], controls: Controls) -> None:
        self.size = size
        self.portrait = size[1] > size[0]
        self.scale = min(max(size) / DESIGN_WIDTH, min(size) / DESIGN_HEIGHT)
        self.box = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.input = controls
        self.text_scale = 1.0
        self.high_contrast = False
        self.show_keys = True
        self.live = True  # False while drawing the scenes under a dialog
        self.memory: dict[Hashable, Any] = {}  # the scene's that is being drawn
        self._layers: dict[str, _Layer] = {}
        self._view: Viewport | None = None
        self._clip: Rect | None = None
        self._silent = False
        self.pacer = Pacer()
        self.begin(afresh=True)

    def begin(self, *, afresh: bool) -> None:
        self.pacer.begin_drawing()
        self.items: list[Item] = []
        self.controls: list[Control] = []
        self.views: list[Viewport] = []
        self.written: list[Written] = []
        self.reading: list[str] = []  # the screen, as it is read aloud
        if afresh:
            self.typing = False  # whether the top scene takes text
            self._layers.clear()

    @property
    def finger(self) -> float:
        """The least height of a control. An upright screen is usually touched."""
        return 72 if self.portrait else max(56, self.line_height(24) + 16)

    def layer(self, name: str, version: Hashable, draw: Callable[[Canvas], None]) -> None:
        """Draws something that stays as it is between inputs, until its `version` changes."""
        lists: list[list[Any]] = [self.items, self.controls, self.views, self.written, self.reading]
        kept = self._layers.get(name)
        if kept and kept.version == version:
            for each, added in zip(lists, kept.lists, strict=True):
                each += added
            return
        lengths = list(map(len, lists))
        draw(self)
        added = [each[length:] for each, length in zip(lists, lengths, strict=True)]
        self._layers[name] = _Layer(version, added)

    @contextmanager
    def scrolled(self, view: Viewport) -> Iterator[None]:
        """Shows only what falls within the view's height."""
        before = self._view, self._clip
        clip = Rect(0, self.px(view.box.y - _RING), self.size[0], self.px(view.box.h + 2 * _RING))
        view.outer = self._view
        self._view, self._clip = view, clip.clip(self._clip or clip)
        if self.live:
            self.views.append(view)
        yield
        self._view, self._clip = before

    @contextmanager
    def lettering(self) -> Iterator[None]:
        """For words that are part of a picture: they keep their size, and aren't read aloud."""
        before, self.text_scale, self._silent = (self.text_scale, self._silent), 1, True
        yield
        self.text_scale, self._silent = before

    @contextmanager
    def spoken_as(self, words: str) -> Iterator[None]:
        """These words, if there are any, are read aloud in place of the text drawn within."""
        before = self._silent
        if words and self.live and not before:
            self.reading.append(words)
        self._silent |= bool(words)
        yield
        self._silent = before

    def has_time_for_picture(self) -> bool:
        """Ask before each picture that is slow to draw, and if not leave it out: the scene will be
        drawn again."""
        return self.pacer.has_turn()

    def tone(self, colour: Colour) -> Colour:
        return HIGH_CONTRAST.get(colour, colour) if self.high_contrast else colour

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def font_px(self, size: float) -> int:
        """The pixels of text of a size, as the player has chosen to enlarge it."""
        return self.px(self._enlarged(size))

    def line_height(self, size: float) -> float:
        return self._enlarged(size) * LEADING

    def _enlarged(self, size: float) -> float:
        return size + (self.text_scale - 1) * min(size, _LARGE_TEXT)

    def control(self, control: Control) -> State:
        if not self.live:
            return State(False, False, False)
        control.view = self._view
        self.controls.append(control)
        held, id = self.input, control.id
        hovered = held.hover == id
        pressed = hovered and held.pressed is not None and held.pressed.id == id
        return State(hovered, held.focus_shown and held.focus == id, pressed)

    def _put(self, picture: Surface, x: int, y: int) -> Item | None:
        if self._clip is not None:
            top, bottom = max(y, self._clip.y), min(y + picture.height, self._clip.bottom)
            if top >= bottom:
                return None
            if bottom - top < picture.height:
                picture, y = shapes.strip(picture, top - y, bottom - top), top
        self.items.append((picture, (x, y)))
        return self.items[-1]

    def _out_of_sight(self, top: float, bottom: float) -> bool:
        clip = self._clip
        return clip is not None and (self.px(bottom) < clip.y or self.px(top) > clip.bottom)

    def image(
        self, picture: Surface, x: float, y: float, ax: float = 0.5, ay: float = 0.5
    ) -> Item | None:
        """Puts the point (`ax`, `ay`) of a picture, by default its middle, at (`x`, `y`).

        The same picture must be the same object each time, so take it from a cache.
        """
        w, h = picture.size
        return self._put(picture, round(x * self.scale - w * ax), round(y * self.scale - h * ay))

    def panel(
        self,
        box: Box,
        fill: Colour,
        radius: float = 0,
        border: Colour | None = None,
        line: float = 1.5,
    ) -> None:
        if self._out_of_sight(box.y, box.bottom):
            return
        fill, border = self.tone(fill), border and self.tone(border)
        x, y = self.px(box.x), self.px(box.y)
        w, h = max(1, self.px(box.right) - x), max(1, self.px(box.bottom) - y)
        pen = max(1, self.px(line))
        r = max(self.px(radius), pen)
        if h <= 2 * r + 2 * shapes.BAND or w < 2 * r:
            self._put(shapes.rounded(w, h, self.px(radius), fill, border, pen), x, y)
            return
        # A tall panel is laid in bands, which take next to no memory.
        bands = [(0, r, 0), (r + shapes.BAND, r, h - r)]
        bands += [(r, min(shapes.BAND, h - r - at), at) for at in range(r, h - r, shapes.BAND)]
        for top, rows, at in bands:
            self._put(shapes.panel_band(w, top, rows, r, fill, border, pen), x, y + at)

    def glow(self, box: Box, blur: float, colour: Colour) -> None:
        picture = shapes.glow(self.px(box.w), self.px(box.h), max(1, self.px(blur)), colour)
        self.image(picture, box.cx, box.cy)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = CREAM,
        face: Face = "regular",
        align: Align = "left",
        *,
        width: float | None = None,
        spacing: float = 0,
    ) -> float:
        """One line with its middle at `y`, made to fit `width`. Returns how wide it is."""
        if not text:
            return 0
        shown, px, colour = text, self.font_px(size), self.tone(colour)
        if width is not None:
            shown, px = shapes.fitted(text, face, px, self.px(size * 2 / 3), self.px(width))
        if self._out_of_sight(y - 2 * size, y + 2 * size):
            self.note(Written(text, None, colour, shown != text))
            return text_width(shown, face, px) / self.scale
        line = shapes.line_of_text(shown, face, px, colour, self.px(spacing))
        self.note(Written(text, self.image(line, x, y, ANCHORS[align]), colour, shown != text))
        return line.width / self.scale

    def note(self, written: Written) -> None:
        if self.live:
            self.written.append(written)
            if not self._silent:
                self.reading.append(written.text)

    def measure(self, text: str, size: float, face: Face = "regular") -> float:
        return text_width(text, face, self.font_px(size)) / self.scale

    def wrap(self, text: str, width: float, size: float, face: Face = "regular") -> tuple[str, ...]:
        return shapes.wrapped(text, face, self.font_px(size), self.px(width))
