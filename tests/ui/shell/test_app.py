import gc
import weakref

import pygame

from game.ui.art.cache import plain_shapes, quick_to_draw, slow_to_draw
from tests.ui.driving import Player


def test_the_collector_that_launch_holds_back_runs_after_the_first_frame():
    gc.disable()
    try:
        with Player() as player:
            player.app.start()
            assert gc.isenabled()
    finally:
        gc.enable()


def test_a_screen_shows_before_its_pictures_and_they_all_arrive(player):
    player.settle()
    whole = pygame.image.tobytes(player.app.display.surface, "RGB")
    player.app.redraw()
    player.app.start()
    assert pygame.image.tobytes(player.app.display.surface, "RGB") != whole
    assert player.app.controls.find("continue")
    player.settle()
    assert pygame.image.tobytes(player.app.display.surface, "RGB") == whole


def test_a_dialog_or_an_exposed_window_draws_no_picture_again(player):
    app = player.app
    app.open("daily")
    player.settle()
    pictures = [weakref.ref(picture) for picture, _ in app.canvas.items]
    for cache in (plain_shapes, quick_to_draw, slow_to_draw):
        cache(pygame.Surface)((2000, 2000))  # which pushes out all the rest
    player.send(pygame.Event(pygame.WINDOWEXPOSED))
    app.open("dialog", "A title", "Some words")
    player.settle()
    shown = [picture for picture, _ in app.canvas.items]
    assert sum(picture() in shown for picture in pictures) > 0.9 * len(pictures)
