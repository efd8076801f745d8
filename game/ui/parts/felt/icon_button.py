"""A button with a picture and a colour of its own."""

from dataclasses import dataclass

from game.ui.art import icons
from game.ui.art.svg import BLACK, WHITE, mix
from game.ui.parts.felt.pills import own_size
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, focus_ring, key_name
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Control
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import Rgb

ICON = 26


@dataclass
class IconButton(Button):
    icon: str = ""
    colour: Rgb = theme.RAISED
    marked: bool = False  # ringed in gold

    def draw(self, c: Canvas, box: Box) -> None:
        state = c.control(
            Control(
                self.id,
                box,
                self.action,
                self.keys,
                self.default,
                label=self.says or self.label,
                value=self.note,
            )
        )
        fill, edge, ink = theme.SUNKEN, theme.EDGE_FAINT, theme.FAINT
        if self.action:
            fill = mix(self.colour, BLACK, 0.18) if state.pressed else self.colour
            edge, ink = mix(self.colour, WHITE, 0.8 if state.hovered else 0.28), theme.CREAM
            c.panel(box._replace(y=box.y + 3), mix(self.colour, BLACK, 0.55), 12)
        if self.marked:
            c.glow(box.inset(-2), 12, (*theme.GOLD_BRIGHT, 255))
        if state.focused:
            focus_ring(c, box, 12)
        c.panel(box, fill, 12, theme.GOLD_BRIGHT if self.marked else edge, 3 if self.marked else 2)
        keyed = self.show_key and c.show_keys and bool(self.keys)
        y = box.cy + 6 * keyed - (c.line_height(17) / 2 - 1 if self.note else 0)
        self._draw_label(c, box, y, ink)
        y += (c.line_height(self.size) + c.line_height(17)) / 2 - 4
        c.text(self.note, box.cx, y, 17, ink, align="centre", width=box.w - 10)
        if keyed:
            with own_size(c), c.lettering():
                c.text(key_name(self.keys[0]), box.right - 9, box.y + 12, 13, ink, "bold", "right")

    def _draw_label(self, c: Canvas, box: Box, y: float, ink: Rgb) -> None:
        """The picture gives way to a long word."""
        room, wanted = box.w - 20, c.measure(self.label, self.size, "bold")
        beside = ICON + 6
        if 0.8 * wanted > room - beside:
            c.text(self.label, box.cx, y, self.size, ink, "bold", "centre", width=room)
            return
        x = box.cx - min(room, wanted + beside) / 2
        c.image(icons.icon(self.icon, c.px(ICON), ink), x, y, 0)
        c.text(self.label, x + beside, y, self.size, ink, "bold", width=room - beside)
