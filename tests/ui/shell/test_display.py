import pygame
import pytest

from game.ui.shell.display import Display


@pytest.mark.parametrize(
    ("pixels", "scale", "points"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((1920, 1080), 1.25, (1280, 720)),
        ((1920, 1080), 1.5, (1260, 620)),
        ((1366, 768), 1, (1280, 668)),
    ],
)
def test_a_new_window_fits_a_windows_desktop(monkeypatch, pixels, scale, points):
    def surface(display):
        return pygame.Surface([side * scale for side in display.window.size])

    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [pixels])
    monkeypatch.setattr(Display, "surface", property(surface))
    window = Display((1280, 720), full_screen=False, keep_awake=False).window
    size = window.size
    window.destroy()
    assert size == points
