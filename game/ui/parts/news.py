"""News that takes the place of the screen's title for a moment."""

from collections.abc import Callable

from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.labels import Line
from game.ui.toolkit.layout import Column, Node, Padded, Panel, Row

_PICTURE = 50


def tell_news(app: App, picture: Callable[[float], Node], headline: str, text: str) -> Node:
    """`picture` takes its size. Returns the notice."""
    words = Column(Line(headline, 21, theme.GOLD_BRIGHT, "display"), Line(text, 17), gap=0)
    row = Padded(Row(picture(_PICTURE), words.grown(), gap=12), 12, 0)
    plaque = Panel(row, padding=2, fill=theme.SOLID_PANEL, border=theme.GOLD)
    app.show_notice(plaque, f"{headline}. {text}")
    return plaque
