"""The window itself, at native pixels."""

import os
import sys

import pygame
from pygame import Surface
from pygame.event import Event

from game.engine.errors import Refused
from game.ui.art.icon import app_icon

SMALLEST = (450, 450)  # either way up
_FURNITURE = (20, 100)  # points that keep a centred window clear of Windows' title and task bars
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",  # sizes are in points, as on macOS, so 200% isn't half size
    "SDL_IME_SHOW_UI": "1",  # an input method's list of candidates
}
# On macOS the window's icon is the Dock's, and pygame has put its own there.
_ICON_SIZE = 512 if sys.platform == "darwin" else 128


class Display:
    def __init__(
        self, size: tuple[int, int], *, full_screen: bool, keep_awake: bool, maximised: bool = False
    ) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
            os.environ[name] = "holecard"  # as in the menu entry; pygame sets the script's name
        try:
            pygame.display.init()
        except pygame.error as error:
            raise Refused(f"can't open a window: {error}") from None
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise Refused("can't open a window: there is no screen (is DISPLAY set?)")
        if driver == "x11":
            # Otherwise SDL presents through GL, at 30 ms a frame with no GPU. Wayland needs it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_allow_screensaver(not keep_awake)
        if driver != "dummy":
            size = pygame.display.get_desktop_sizes()[0] if full_screen else _on_desktop(size)
        self.full_screen, self.maximised, self.minimised = full_screen, maximised, False
        self._ever_windowed = not full_screen
        self._typing = False
        self.window = pygame.Window(
            "Holecard",
            size,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=full_screen,
            maximized=maximised and not full_screen,
        )
        self.window.minimum_size = SMALLEST
        if not (full_screen or maximised):
            self._keep_on_screen()
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    def show_icon(self) -> None:
        self.window.set_icon(app_icon(_ICON_SIZE))

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        """Pointer events count in the window's points, which on HiDPI are several pixels."""
        (pixels_x, pixels_y), (points_x, points_y) = self.surface.size, self.window.size
        return point[0] * pixels_x / points_x, point[1] * pixels_y / points_y

    def watch(self, event: Event) -> None:
        """Follows what the system does to the window."""
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            if not (self.minimised or self.full_screen):
                self.maximised = event.type == pygame.WINDOWMAXIMIZED
            self.minimised = False

    def set_typing(self, typing: bool) -> None:
        """Text input is off unless it is wanted, or an input method would take the letter keys."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def set_full_screen(self, full_screen: bool, window_size: tuple[int, int]) -> None:
        self.full_screen = full_screen
        if full_screen:
            self.window.set_fullscreen(desktop=True)
            return
        self.window.set_windowed()
        if not self._ever_windowed:  # it would go back to the size and corner of the screen
            self._ever_windowed = True
            self.window.size = _on_desktop(window_size)
            self.window.position = pygame.WINDOWPOS_CENTERED
            self._keep_on_screen()
        if self.maximised:
            self.window.maximize()

    def _keep_on_screen(self) -> None:
        """Windows lets a window hang off the desktop, whose size it gives in pixels, not points.
        A 1080p laptop at 150% has only 1280 by 720 points."""
        if pygame.display.get_driver() != "windows":
            return
        size, desktop = self.window.size, pygame.display.get_desktop_sizes()[0]
        scale = self.surface.width / size[0]
        wide, high = (min(size[at], int(desktop[at] / scale) - _FURNITURE[at]) for at in (0, 1))
        if (wide, high) != size:
            self.window.size = wide, high
            self.window.position = pygame.WINDOWPOS_CENTERED


def _on_desktop(size: tuple[int, int]) -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    return min(size[0], desktop[0]), min(size[1], desktop[1])
