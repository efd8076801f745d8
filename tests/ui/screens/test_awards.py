from functools import partial

import pytest

from game.session.awards.cabinet import earned_count
from game.session.awards.catalogue import AWARDS
from game.ui.parts.emblems import medal
from game.ui.parts.news import tell_news
from tests.storage import playing
from tests.ui.driving import Player


def test_an_award_is_noticed_only_once_its_round_has_been_shown(player):
    player.sit("blackjack", "AH 9H KS 9C")
    player.click("go")
    assert (player.app.profile.rounds, player.reads("A Natural")) == (1, False)
    player.settle()
    player.wait(2)
    assert player.reads("A Natural")
    assert player.enabled("go"), "the notice holds nothing up"


def test_a_long_history_is_told_in_one_notice(player):
    playing.play(profile := player.app.profile, 60)
    player.app.open("awards")
    player.wait(3)
    assert player.reads(f"{earned_count(profile)[0]} new awards")
    assert player.reads("Earned ")


def test_a_notice_takes_the_titles_place_and_waits_for_a_dialog(player):
    playing.play(player.app.profile, 60)
    player.app.open("awards")
    player.wait(3)
    player.app.open("dialog", "A question", "")
    player.wait(10)
    player.keys("escape")
    assert (player.reads("new awards"), "Awards" in player.visible()) == (True, False)
    assert "Awards" in player.texts()
    player.wait(6)
    assert (player.reads("new awards"), "Awards" in player.visible()) == (False, True)


@pytest.mark.parametrize("size", [(1600, 900), (900, 1600)])
@pytest.mark.parametrize("screen", [("lobby",), ("table", "blackjack"), ("history",)])
def test_the_longest_notice_fits_the_bar_with_large_text(screen, size):
    longest = max(AWARDS, key=lambda award: len(award.text))
    with Player(size, text_size=150) as player:
        player.app.open(*screen)
        player.settle()
        tell_news(player.app, partial(medal, longest), f"Award: {longest.name}", longest.text)
        assert longest.text in player.visible()
        assert not [line.text for line in player.app.canvas.written if line.cut_short]
