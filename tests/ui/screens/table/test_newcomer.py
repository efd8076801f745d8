"""Guided hands, and the card on leaving."""

import pygame
import pytest

from game.engine.rules import Move
from game.engine.tables import TABLES
from game.session.guides.hands import GUIDES
from game.session.review import REAL_SITTING
from game.session.tour.rooms import ROOMS
from game.ui.parts.felt.free_play import FreePlay
from game.ui.parts.felt.guided import Guided
from game.ui.screens.tour import briefing
from tests.ui.driving import Player

STAND_ON_12 = "TC KD 2H 9S TD KS 2C 9H " * 4


@pytest.fixture
def p():
    with Player(speed="instant", introduced=[]) as player:
        yield player


def on_top(p):
    return type(p.app.scene).__name__


def follow_the_lesson(p):
    """Presses the one thing on offer until it is over, and returns all that was said."""
    said = []
    while not p.enabled(("choice", "again")):
        p.click(next((id for move in Move if p.enabled(id := ("move", move))), "go"))
        p.settle()
        said += p.heard()
    return " ".join(said)


@pytest.mark.parametrize(
    "game",
    [game if game == "pontoon" else pytest.param(game, marks=pytest.mark.slow) for game in GUIDES],
)
def test_a_lesson_is_spoken_and_leaves_the_profile_alone(p, game):
    table, profile = p.sit(game), p.app.profile
    before = profile.bankroll, profile.rounds, profile.table(game)
    p.click(("choice", "guide"))
    p.settle()
    said = follow_the_lesson(p)
    for hand in GUIDES[game]:
        for words in (hand.before, hand.after, *(turn.words for turn in hand.turns)):
            assert words in said
    p.keys("space")
    assert p.app.scene is table
    assert (profile.bankroll, profile.rounds, profile.table(game)) == before


def test_space_deals_a_real_hand_past_the_offer_and_a_lesson_can_be_had_later(p):
    table = p.sit("blackjack", STAND_ON_12)
    assert p.enabled(("choice", "guide"))
    p.keys("space")
    assert isinstance(table.host, FreePlay)
    p.click(("link", "rules"))
    p.click(("link", "guide"))
    assert isinstance(p.app.scene.host, Guided)
    p.keys("space escape escape s")
    assert p.app.profile.rounds == 1


def test_an_event_offers_the_lesson_and_it_is_not_counted_as_advice(p):
    briefing.play(p.app, ROOMS[0].events[0])
    p.settle()
    host = p.app.scene.host
    p.click(("choice", "guide"))
    p.settle()
    p.keys("space h escape")
    assert p.app.scene.host is host
    assert not host.mode.score().advised
    assert p.enabled(("link", "settings"))


def test_other_hosts_rules_pages_offer_no_lesson(p):
    p.app.open("rules", TABLES["blackjack"])
    assert not p.enabled(("link", "guide"))


def test_leaving_after_a_real_sitting_offers_a_drill_of_its_mistake(p):
    p.sit("blackjack", STAND_ON_12)
    p.keys("space s " * REAL_SITTING + "escape")
    assert p.reads("Hard 12 against a 10")
    assert "Result minus $40, over 8 rounds" in " ".join(p.heard())
    p.click("drill")
    p.settle()
    asked = p.app.scene.question.position
    assert (asked.facts.total, asked.up_value) == (12, 10)
    p.press(pygame.K_ESCAPE)
    assert on_top(p) == "Lobby"


@pytest.mark.parametrize("keys", ["space s space s", "space s " * REAL_SITTING + "space"])
def test_leaving_after_a_hand_or_two_or_in_mid_round_shows_no_card(p, keys):
    p.sit("blackjack", STAND_ON_12 + "TH KH 2D 9C")
    p.keys(f"{keys} escape")
    assert on_top(p) == "Lobby"


def test_in_large_text_a_lessons_words_are_shown_whole_and_can_be_read_again(player):
    player.app.settings.text_size = 150
    player.app.open("table", Guided(player.app, "blackjack"))
    hand = player.app.scene.host.lesson.hands[0]
    player.settle()
    assert player.reads(hand.before)
    player.keys("space")
    assert not player.reads(hand.before)
    player.click("words")
    assert player.reads(hand.before)
    player.keys("return space h h s")
    assert player.reads(hand.after)


def test_a_lessons_words_keep_to_the_hand_whose_cards_are_still_landing(player):
    settings = player.app.settings
    settings.text_size, settings.speed = 150, "normal"
    player.app.open("table", Guided(player.app, "blackjack"))
    host = player.app.scene.host
    player.settle()
    player.keys("return space h h")
    player.press(pygame.K_s)
    while not host.lesson.played:
        player.wait(0.02)
    player.click("words")
    assert player.reads(host.lesson.hands[0].before)
