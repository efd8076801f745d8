"""What must hold of every screen in the gallery."""

from itertools import cycle, product

import pygame
import pytest

from game.ui.toolkit import theme
from game.ui.toolkit.geometry import Box
from tests.ui import audit
from tests.ui.gallery import screens, showing


def cases():
    """Every screen at every size. The quick run has each module's first, at the sizes in turn."""
    firsts = {set_up.__module__: name for name, set_up in reversed(screens().items())}
    quick = set(zip(firsts.values(), cycle(audit.SIZES), strict=False))
    for case in product(screens(), audit.SIZES):
        marks = () if case in quick else pytest.mark.slow
        yield pytest.param(*case, marks=marks, id="{}-{}x{}".format(case[0], *case[1]))


@pytest.mark.parametrize(("name", "size"), list(cases()))
def test_all_of_it_can_be_read_and_reached(name, size):
    with showing(screens()[name], size) as player:
        looks = audit.faults_in_both_looks(player.app)
        assert [f"{fault} at {look}" for look, faults in looks for fault in faults] == []


def test_an_idle_table_draws_nothing(player, monkeypatch):
    player.sit("blackjack")
    player.wait(5)
    player.settle()
    monkeypatch.setattr(player.app.scene, "draw", None)
    before = pygame.image.tobytes(player.app.display.surface, "RGB")
    player.wait(30)
    assert pygame.image.tobytes(player.app.display.surface, "RGB") == before


def test_the_audit_finds_a_covered_card(player, monkeypatch):
    scene = player.sit("blackjack", "TS 9D 7H 9C")
    player.keys("space")
    draw, layout = scene.draw, scene.director.layout

    def draw_and_cover(c):
        draw(c)
        c.panel(Box.around(layout.screen.cx, layout.dealer_bottom, 400, 20), theme.SOLID_PANEL)

    assert audit.faults(player.app) == []
    monkeypatch.setattr(scene, "draw", draw_and_cover)
    assert "9D is partly covered" in audit.faults(player.app)
