"""What shows for a moment in any scene, and takes no input."""

from collections import deque

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.labels import Text
from game.ui.toolkit.layout import Node, Padded, Panel, Placed

_TOAST_SECONDS = 3.5
_NOTICE_SECONDS = 5.0


class Messages:
    """A toast answers what the player has just done. Notices bring news, one at a time, and
    the scene's bar shows them in place of its title, where they cover nothing."""

    def __init__(self) -> None:
        self.toast = ""
        self.notices: deque[Node] = deque()
        self._toast_left = 0.0
        self._notice_left = _NOTICE_SECONDS

    def show_toast(self, text: str) -> None:
        self.toast = text[:1].upper() + text[1:]
        self._toast_left = _TOAST_SECONDS + len(text) / 40

    def withdraw(self, notice: Node | None) -> None:
        """For news that is no longer true."""
        if notice and notice in self.notices:
            if notice is self.notices[0]:
                self._notice_left = _NOTICE_SECONDS
            self.notices.remove(notice)

    def update(self, seconds: float, *, dimmed: bool) -> bool:
        """Tells whether one has gone. A notice waits while its bar is `dimmed` by a dialog."""
        self._toast_left -= seconds
        self._notice_left -= seconds * bool(self.notices and not dimmed)
        before = self.toast, len(self.notices)
        if self._toast_left < 0:
            self.toast = ""
        if self._notice_left < 0:
            self.notices.popleft()
            self._notice_left = _NOTICE_SECONDS
        return before != (self.toast, len(self.notices))

    def draw(self, c: Canvas) -> None:
        if self.toast:  # just above the buttons, which most are about
            foot = 400 if c.portrait else 48 + 56 * c.text_scale
            words = Padded(Text(self.toast, 22, theme.INK, "bold", "centre"), 14, 0)
            toast = Panel(words, padding=10, fill=theme.CREAM, border=theme.CREAM)
            Placed(toast, y=1).draw(c, c.box.inset(c.box.w * 0.12, foot))
