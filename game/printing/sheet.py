"""Sheets of A4 to draw on, in points from the top left corner.

It is set in Helvetica, which every PDF reader has, so no font is embedded.
"""

from io import BytesIO
from typing import Literal, NamedTuple

import pydyf

type Rgb = tuple[int, int, int]

WIDTH, HEIGHT = 595, 842
BLACK, GREY, WHITE = (0, 0, 0), (130, 130, 130), (255, 255, 255)
LEADING = 1.25

# Letters by their width in thousandths of an em. Any other is as wide as a digit.
_WIDTHS = {
    False: {222: "ijl", 278: " !',./:;I[\\]ft·", 333: "()-r", 389: "*", 500: "Jcksvxyz", 611: "FTZ"}
    | {667: "ABEKPSVXY", 722: "CDHNRUw", 778: "GOQ", 833: "Mm", 889: "%", 944: "W"},
    True: {278: " ',./Iijl·", 333: "!():;-ft", 389: "*r", 500: "z", 611: "FLTZbdghnopqu"}
    | {667: "EPSVXY", 722: "ABCDHKNRU", 778: "GOQw", 833: "M", 889: "%m", 944: "W"},
}
_EMS = {
    bold: {letter: width / 1000 for width, letters in widths.items() for letter in letters}
    for bold, widths in _WIDTHS.items()
}
_ENCODING = "cp1252"
_FONTS = {False: "Helvetica", True: "Helvetica-Bold"}


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    def inset(self, by: float) -> Area:
        return Area(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def below(self, y: float) -> Area:
        return Area(self.x, y, self.w, self.y + self.h - y)


def can_print(text: str) -> bool:
    return text.encode(_ENCODING, "replace").decode(_ENCODING) == text


def measure(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_EMS[bold].get(letter, 0.556) for letter in text)


def wrapped(text: str, width: float, size: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


class Sheet:
    def __init__(self) -> None:
        self._pages: list[pydyf.Stream] = []
        self.turn()

    def turn(self) -> None:
        """Starts a new page."""
        self._ink = pydyf.Stream(compress=True)
        self._pages.append(self._ink)

    def box(self, area: Area, fill: Rgb, edge: Rgb = GREY, dashed: bool = False) -> None:
        self._ink.set_color_rgb(*(part / 255 for part in fill))
        self._ink.set_color_rgb(*(part / 255 for part in edge), stroke=True)
        self._ink.set_line_width(0.4)
        self._ink.set_dash([3, 2] if dashed else [], 0)
        self._ink.rectangle(area.x, HEIGHT - area.y - area.h, area.w, area.h)
        self._ink.fill_and_stroke()

    def text(
        self,
        text: str,
        area: Area,
        size: float,
        *,
        bold: bool = False,
        colour: Rgb = BLACK,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        """One line, half way down the area, and smaller if it would be wider."""
        text = text.replace("−", "–")
        size = min(size, area.w / max(measure(text, 1, bold), 0.1))
        spare = area.w - measure(text, size, bold)
        x = area.x + spare * {"left": 0, "centre": 0.5, "right": 1}[align]
        self._ink.set_color_rgb(*(part / 255 for part in colour))
        self._ink.begin_text()
        self._ink.set_font_size(_FONTS[bold], size)
        self._ink.move_text_to(x, HEIGHT - area.y - area.h / 2 - 0.35 * size)
        self._ink.show_text_string(text.encode(_ENCODING, "replace"))
        self._ink.end_text()

    def paragraph(self, text: str, area: Area, size: float) -> float:
        """Returns where it ends."""
        y = area.y
        for line in wrapped(text, area.w, size):
            self.text(line, Area(area.x, y, area.w, size * LEADING), size)
            y += size * LEADING
        return y

    def pdf(self, title: str) -> bytes:
        document, fonts = pydyf.PDF(), pydyf.Dictionary()
        for name in _FONTS.values():
            font = {"Type": "/Font", "Subtype": "/Type1", "Encoding": "/WinAnsiEncoding"}
            fonts[name] = pydyf.Dictionary({**font, "BaseFont": f"/{name}"})
        for ink in self._pages:
            document.add_object(ink)
            page = {
                "Type": "/Page",
                "Parent": document.pages.reference,
                "MediaBox": pydyf.Array([0, 0, WIDTH, HEIGHT]),
                "Contents": ink.reference,
                "Resources": pydyf.Dictionary({"Font": fonts}),
            }
            document.add_page(pydyf.Dictionary(page))
        document.info["Title"] = pydyf.String(title)
        document.write(output := BytesIO())
        return output.getvalue()
