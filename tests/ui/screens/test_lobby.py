import pygame
import pytest

from game.engine.presets import PRESETS
from game.engine.tables import TABLES, rules_for
from game.session.daily.diary import today
from game.session.tour.progress import next_goal
from game.storage import my_tables

FERRY = rules_for("blackjack", {"hole_card": False, "decks": 4})


def seat(player):
    return player.app.scene.sitting.table_id


def test_one_press_opens_a_table_and_then_the_one_last_played(player):
    assert player.control("continue").label == "Play now"
    player.keys("space")
    assert seat(player) == "blackjack"
    player.keys("escape")
    player.sit("superfun", "9S TD 7H 8C")
    player.keys("space escape")
    assert (player.control("continue").label, player.reads("Round waiting")) == ("Continue", True)
    player.keys("space")
    assert seat(player) == "superfun"


@pytest.mark.parametrize(("at", "game"), list(enumerate(TABLES)))
def test_a_number_opens_each_table(player, at, game):
    player.press(pygame.K_1 + at)
    assert seat(player) == game


def test_stakes_are_chosen_in_the_lobby(player):
    player.click(("stakes", "pontoon"))
    player.click(("stakes", 10_000))
    player.settle()
    assert player.reads("Bets from $100 to $200")
    assert player.reads("Player edge 4.92%")
    player.click("play")
    assert player.app.scene.sitting.table.minimum == 10_000


def test_a_preset_has_its_own_shoe_and_leaves_the_game_as_it_is(player):
    british = next(each for each in PRESETS if each.id == "british")
    for id in ("my_tables", ("preset", "british"), "sit"):
        player.click(id)
    assert player.app.scene.sitting.table.rules is british.rules
    assert player.app.profile.table("blackjack").rules is TABLES["blackjack"]


def test_a_table_is_set_up_saved_and_deleted(player):
    for id in ("my_tables", ("preset", "british"), ("link", "new")):
        player.click(id)
    assert not player.app.scene.rules.hole_card
    for id in ("presets", ("preset", "usual"), ("decks", 4), ("hole_card", False), "save"):
        player.click(id)
    player.app.scene.typed("Ferry")
    player.keys("return")
    assert [(each.name, each.rules) for each in my_tables.read()] == [("Ferry", FERRY)]
    assert player.control(("preset", "my-ferry")).value == "chosen"
    player.click("delete")
    player.click(("answer", 1))
    assert my_tables.read() == ()
    assert not player.enabled("delete")


def test_a_name_in_use_is_replaced_only_on_asking_twice(player):
    my_tables.save("Ferry", FERRY)
    player.app.open("house_rules", "superfun")
    player.click("save")
    player.app.scene.typed("ferry")
    player.keys("return")
    assert my_tables.find("ferry").rules is FERRY
    player.keys("return")
    assert my_tables.find("ferry").rules is TABLES["superfun"]


def test_it_gives_the_next_goal_and_the_days_challenge(player):
    player.wait(0.1)
    assert player.control("tour").label == f"The tour. {next_goal(player.app.profile).text}"
    assert player.reads(today(player.app.profile).text)


def test_one_of_my_tables_is_edited_in_place_and_no_table_in_play_changes(player):
    my_tables.save("The ferry", rules_for("blackjack", {"hole_card": False}))
    before = player.app.profile.table("blackjack").rules
    for id in ("my_tables", ("link", "edit"), ("decks", 4), "save", "ok"):
        player.click(id)
    player.settle()
    (saved,) = my_tables.read()
    assert saved.rules is rules_for("blackjack", {"hole_card": False, "decks": 4})
    assert player.app.profile.table("blackjack").rules is before
    player.click("plan")
    assert player.app.scene.planner.game.rules is saved.rules
