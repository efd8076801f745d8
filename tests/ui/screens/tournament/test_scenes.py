import pygame
import pytest

from game.engine.tables import TABLES
from game.session.tournament import saved
from game.session.tournament.record import RECORD_KEY, Record, record
from game.session.tournament.terms import YOU, Entrant, Strength, Terms
from game.ui.toolkit.canvas import Canvas
from tests.ui.audit import SIZES
from tests.ui.driving import Player
from tests.ui.screens.tournament.entering import enter

ANN, BO = Entrant("Ann"), Entrant("Bo")


def at(player):
    return type(player.app.scene).__name__


def play_to_the_end(player):
    while at(player) == "TableScene":
        player.go_on()
        player.settle()


@pytest.mark.parametrize(
    "steps", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
def test_from_set_up_to_result_at_each_table(steps):
    with Player(speed="instant") as player:
        player.app.open("tournament")
        for id in [("table", 1)] * steps + [("seats", 3), "start"]:
            player.click(id)
        player.settle()
        assert player.reads("Round 1 of 15")
        play_to_the_end(player)
        profile = player.app.profile
        assert player.reads(f"{profile.rounds} of 15")
        assert (record(profile).played, profile.bankroll) == (1, 100_000)
        player.click("set-up")
        assert player.control(("seats", 3)).value == "chosen"


def test_people_get_their_own_names(player):
    player.app.open("tournament")
    player.click(("people", 2))
    player.click(("name", 0))
    player.app.scene.typed("player 2")
    player.click("ok")
    assert player.reads("That name is taken")
    player.app.scene.typed("x")
    player.click("ok")
    player.click("start")
    player.settle()
    assert player.reads("player 2x")


def test_a_secret_bet_leaves_no_trace_on_the_screen():
    def after(keys):
        with Player(speed="instant") as player:
            enter(player, (1000, 1000), played=14, people=(ANN, BO), cards="2S")
            assert player.reads("It is Ann's secret bet")
            player.keys(f"space {keys} space")
            player.heard()
            assert player.reads("It is Bo's secret bet")
            player.keys("space f4")
            player.wait(5)
            return pygame.image.tobytes(player.app.display.surface, "RGB"), player.heard()

    assert after("3") == after("4 4 4 4")


def test_people_who_share_the_screen_do_not_share_a_stake_or_a_result(player):
    enter(player, (1000, 1000), people=(ANN, BO), cards="TS TH 9D KS 7H TC")
    player.keys("4 space 3 space")
    assert player.app.scene.tell("money").startswith("You have $900, and $100 on the table")
    player.keys("s")
    assert player.app.scene.tell("money").startswith("You have $975, and $25 on the table")
    player.heard()
    player.keys("s")
    told = " ".join([*player.heard(), *player.texts(), player.app.scene.director.caption])
    assert "It wins $100" in told
    assert "It loses $25" in told
    assert not any(words in told for words in ("You win", "$75", "$2,075", "Spot"))


def test_wins_against_experts_are_shown(player):
    player.app.profile.save({RECORD_KEY: Record(played=9, won=3, won_against_experts=2)})
    player.app.open("tournament")
    assert player.reads("You have won 3 of 9, 2 against experts")


def test_leaving_and_coming_back_keeps_the_bets_and_the_hand(player):
    enter(player, (1000, 1000), button=1, cards="TS 9H 7D 6C 8S")
    player.keys("3 space")
    before = player.app.scene.sitting.prompt
    player.keys("escape")
    player.app.open("tournament")
    player.settle()
    assert player.app.scene.sitting.prompt == before
    assert before.bet == 2500


@pytest.mark.parametrize("help_", ["coach", ("link", "chart")])
def test_there_is_no_advice_until_it_is_asked_for_and_that_marks_the_result(help_):
    with Player(coach="always") as player:
        enter(player, (1000, 1000), button=1, cards="TS 9H 7D 6C 8S")
        player.keys("space")
        assert not player.reads("COACH")
        for answer in (0, 1):
            player.click(help_)
            player.click(("answer", answer))
            assert saved.standing(player.app.profile).advised == bool(answer)


def test_the_coach_prices_the_last_bet_and_each_move(player):
    enter(player, (1300, 1000), played=14, cards="TS TH 7D TC 9S 9C")
    player.click("coach")
    player.click(("answer", 1))
    player.settle()
    player.click(("bet", 50_000))
    player.settle()
    player.keys("a")
    assert player.app.scene.sitting.prompt.bet == 50_000
    assert player.reads("the best chance of finishing first")
    assert sum(text.endswith("% first") for text in player.texts()) == 3


def test_giving_up(player):
    enter(player, (900, 2000))
    player.click(("link", "give-up"))
    player.click(("answer", 1))
    assert player.reads("You gave up")
    assert saved.standing(player.app.profile).place == 2


def test_one_of_the_tours_leaves_its_result_for_the_tour(player):
    terms = Terms(TABLES["superfun"], (YOU, Entrant("fox", Strength.NOVICE)), chips=1000)
    player.app.open("tournament", slot="tour/pub", terms=terms, title="The Cup", room="pub")
    player.app.settings.speed = "instant"
    player.settle()
    play_to_the_end(player)
    assert player.reads("The Cup")
    player.click("continue")
    assert (at(player), saved.standing(player.app.profile, "tour/pub").over) == ("Lobby", True)
    assert record(player.app.profile).played == 0


@pytest.mark.parametrize(("played", "bet"), [(0, "Fox bets $50."), (14, "Fox bets in secret.")])
def test_the_round_the_bets_and_the_gap_are_spoken(listener, played, bet):
    enter(listener, (1200, 1000), played=played)
    heard = " ".join(listener.heard())
    assert f"Round {played + 1} of 15. {bet} You are $200 behind Fox." in heard


def test_a_name_in_another_script_is_never_set_in_the_games_own_type(monkeypatch):
    plain, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda c, *a, **k: plain.append(a[0]) or text(c, *a, **k))
    with Player(speed="instant") as player:
        enter(player, (1240, 985, 410), played=3, people=(Entrant("山田"), BO))
        assert player.reads("山田 to bet")
    assert "Bo" in plain
    assert [line for line in plain if "山田" in line] == []


def test_an_elimination_and_the_last_round_are_news_in_the_bar():
    with Player(speed="instant") as player:
        enter(player, (1000, 100, 1000), played=13, cuts=(14,), cards="TS TH TD 9C KS KH KD 9S")
        player.keys("space s")
        assert player.reads(" is out Bets are now secret.")
        assert not player.app.messages.toast
        play_to_the_end(player)
        assert not player.reads("are now secret")


@pytest.mark.parametrize("size", SIZES)
def test_all_seven_standings_are_in_view_with_large_text(size):
    with Player(size, speed="instant", text_size=150) as player:
        enter(player, [1000] * 7)
        assert player.reads("You are level with everybody")
        assert not any(view.scroll(1) for view in player.app.controls.views)


def test_the_coach_says_so_when_no_move_can_change_the_finish():
    with Player(speed="instant") as player:
        enter(player, (100, 1000), played=14, cards="TS TH 9C KS 7H 9S")
        player.keys("space a")
        player.click(("answer", 1))
        player.settle()
        assert player.reads("No move changes your chance")
