from random import Random

import pygame
import pytest

from game.engine.presets import PRESETS
from game.engine.tables import TABLES
from game.session.drills import read_mistakes
from game.storage.errors import StorageError
from game.ui.parts.felt.moves import keys_for
from tests.ui.gallery.strategy import drill_insurance, drill_right


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("game.session.drills.Random", lambda: Random(21))


def start(player, game, **options):
    player.app.open("strategy_drill", TABLES[game], **options)
    player.settle()
    return player.app.scene


def worst(question):
    return min(question.advice.values, key=question.advice.values.get)


@pytest.mark.parametrize("game", TABLES)
def test_a_drill_takes_the_tables_keys_and_answers_at_once(player, game):
    scene = start(player, game)
    assert not player.reads("AVERAGE RESULT")
    player.press(keys_for(scene.rules, scene.question.advice.best)[0])
    assert player.reads(scene.question.advice.reason)
    assert {"Right", "1 of 1"} <= set(player.texts())
    player.keys("space")
    player.click(("move", worst(scene.question)))
    assert player.reads("Better to")
    assert "1 of 2" in player.texts()
    assert len(read_mistakes(player.app.profile, game).to_revise()) == 1
    assert player.app.profile.bankroll == 100_000


def test_the_habits_drill_names_the_habit(player):
    habit = start(player, "superfun", habits_only=True).question.habit
    player.click(("move", habit))
    assert player.reads("Better to")
    assert player.reads(f"At blackjack you would {habit}.")


def test_insurance_is_drilled_with_the_tables_keys(player):
    drill_insurance(player)
    assert player.reads("Better to decline")
    assert player.reads(player.app.scene.question.advice.reason)


def test_a_gamepad_gets_through_a_drill(player):
    scene = start(player, "blackjack")
    player.keys("return" + " return return" * 3)
    assert (player.app.scene, scene.score.asked) == (scene, 3)


def test_a_double_press_neither_skips_the_answer_nor_gives_one(player):
    scene = start(player, "blackjack")
    player.keys("return")
    for answered in (True, False):
        player.press(pygame.K_RETURN)
        player.press(pygame.K_RETURN, after=0.1)
        assert (scene.played is not None, scene.score.asked) == (answered, 1)


def test_a_full_disk_is_reported_and_the_drill_goes_on(player, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full")

    scene = start(player, "blackjack")
    monkeypatch.setattr(player.app.profile, "record_drill", full)
    first = scene.question
    player.click(("move", first.advice.best))
    assert {"Right", "The disk is full"} <= set(player.texts())
    player.keys("space")
    assert scene.question.key != first.key


def test_it_says_which_rules_it_grades(player):
    rules = next(preset.rules for preset in PRESETS if not preset.rules.hole_card)
    player.app.open("strategy_drill", rules)
    player.settle()
    assert player.reads("No hole card")
    assert player.app.scene.question.position.rules is rules


def test_it_can_be_played_by_ear(player):
    drill_right(player)
    asked, answered = player.heard()[-2:]
    assert asked.startswith("You have 10 and 9. Hard 19. The dealer shows 10 and king.")
    assert answered.startswith("Right. Hit. The dealer's 20 already beats you")
