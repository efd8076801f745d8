import pygame
import pytest

from game.coach.counting.systems import HI_LO
from game.session.counting.own_count import own_count
from game.storage.paths import home
from tests.printing.test_chart_pdf import words
from tests.ui.driving import Player


@pytest.fixture
def p():
    with Player() as player:
        player.app.open("planner")
        player.settle()
        yield player


def enter(p, field, text):
    p.click(field)
    p.app.scene.text = ""
    p.app.scene.typed(text)
    p.keys("return")


def test_moving_a_bet_changes_the_figures_with_no_more_dealing(p):
    planner = p.app.scene.planner
    p.click(("tab", "ramp"))
    before, version = planner.answer(), planner.dealing.version
    assert not p.enabled("best")
    p.where(("bet", 0))
    p.app.controls.focus, p.app.controls.focus_shown = ("bet", 0), True
    p.press(pygame.K_RIGHT)
    p.settle()
    after = planner.answer()
    assert p.control(("bet", 0)).value == "$15"
    assert after.outlook.win < before.outlook.win
    assert (after.tally, planner.dealing.version) == (before.tally, version)
    p.click("best")
    assert planner.answer() == before


def test_it_prints_the_ramp_on_show(p):
    p.app.scene.planner.set_bet(0, 3500)
    for id_ in ("print", "page", "save"):
        p.click(id_)
    p.settle()
    texts = [text for text, *_ in words(next(home().rglob("*.pdf")).read_bytes())]
    assert {"$35", "Insurance", "Hard 16 v 10", "Las Vegas six-deck: basic strategy"} <= set(texts)


def test_bad_input_is_told_and_changes_nothing(p):
    plan = p.app.scene.planner.plan
    enter(p, ("count", "own"), "a b c d e f g h i j")
    assert p.reads("tag is a number")
    p.keys("escape")
    p.click(("tab", "money"))
    for field, text, cause in [
        ("bankroll", "0", "needs a bankroll"),
        ("bankroll", "lots", "whole number"),
        ("most", "5", "under the smallest"),
    ]:
        enter(p, field, text)
        assert p.reads(cause)
        p.keys("escape")
    assert p.app.scene.planner.plan == plan


def test_a_table_shuffled_every_round_has_no_plan(p):
    p.app.scene.planner.set_house_rule("penetration", "every-round")
    for tab in ("game", "ramp", "indices", "compare"):
        p.click(("tab", tab))
        assert p.reads("shuffled before every round")
    assert not p.enabled("use")


def test_a_plan_is_kept_and_can_become_the_players_own(p):
    p.click(("tab", "indices"))
    p.settle()
    p.click((("index", "insurance"), -1))
    p.click(("use", "hard/16/10/stand/hit"))
    p.settle()
    p.click("use")
    own = own_count(p.app.profile)
    indices = own.indices(own.game.rules)
    assert (own.system, indices.insurance, len(indices.plays)) == (HI_LO, 2, 20)
    assert own.ramp == p.app.scene.planner.answer().outlook.ramp
    assert p.app.settings.judge_by_count
    plan = p.app.scene.planner.plan
    p.keys("escape")
    p.app.open("planner")
    p.settle()
    assert p.app.scene.planner.plan == plan
    p.wait(1)
    p.click("sit")
    assert p.app.scene.host.sitting.table.rules is plan.game.rules
    assert p.app.scene.host.sitting.yardstick.own == own
