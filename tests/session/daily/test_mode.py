from datetime import date, timedelta

import pytest

from game.engine.errors import Refused
from game.engine.hand import Bet
from game.engine.money import STARTING_BANKROLL
from game.engine.prompts import Deal
from game.session.daily.challenge import BET, PURSE, ROUNDS, challenge
from game.session.daily.coach import coach_rounds
from game.session.daily.diary import diary, share_line, today
from game.session.daily.mode import DailyMode, sit_down
from game.storage import history, profiles
from game.storage.profile import Profile
from tests.session.scored_play import act, by_chart, play, sit, timidly

DAY = date(2026, 11, 3)
NEXT = DAY + timedelta(1)


def par(day):
    return sum(each.round.net[0] for each in coach_rounds(challenge(day)))


@pytest.mark.parametrize("day", [DAY + timedelta(n) for n in range(6)], ids=str)
def test_however_it_is_played_the_deals_and_par_are_the_days(day):
    profile = Profile.in_memory()
    mode = sit_down(profile, day, today=day)
    sitting, score = play(mode, timidly), mode.score()
    rounds = list(history.oldest_first(profile))
    assert [r.script.cards[:3] for r in rounds] == [mode.challenge.shoe(r.id)[:3] for r in rounds]
    assert (score.rounds, score.par, score.net) == (ROUNDS, par(day), sitting.bankroll - PURSE)
    assert score.over_par == sum(each.yours.net - each.coachs.net for each in score.differences)
    assert score.clean_rounds() == [not each.mistakes for each in rounds] != [True] * ROUNDS
    assert ({each.mode for each in rounds}, profile.bankroll) == ({"daily"}, STARTING_BANKROLL)


def test_the_chart_makes_par_and_a_line_to_share():
    profile = Profile.in_memory()
    assert today(profile, DAY).text.endswith(", 20 rounds")
    play(mode := sit_down(profile, DAY, today=DAY), by_chart)
    assert (diary(profile).days[DAY].mark, mode.score().differences) == ("perfect", [])
    assert today(profile, DAY).text == "Level with par, 100% accurate"
    assert share_line(DAY, mode.score(), mode.scored) == (
        f"Holecard daily 2026-11-03, {mode.challenge.rules.title}: "
        f"Level with par, 100% accurate {'●' * 20}"
    )


def test_it_resumes_exactly_after_every_commit():
    play(straight := sit_down(Profile.in_memory(), DAY, today=DAY), timidly)
    over = False
    while not over:
        with profiles.open_last_used()[0] as profile:
            mode = sit_down(profile, DAY, today=DAY)
            act(sit(mode), timidly)
            over, score, book = mode.over, mode.score(), diary(profile)
    assert (score, book) == (straight.score(), diary(straight.profile))


def test_there_is_one_scored_try():
    profile = Profile.in_memory()
    sitting = play(first := sit_down(profile, DAY, today=DAY), timidly)
    with pytest.raises(Refused, match="last round"):
        act(sitting)
    assert sit_down(profile, DAY, today=DAY).over, "its result has yet to be seen"
    first.leave()
    kept = diary(profile), first.score()
    play(second := sit_down(profile, DAY, today=DAY), by_chart)
    assert (first.scored, second.scored, second.score().over_par) == (True, False, 0)
    assert (diary(profile), first.score()) == kept
    assert "(practice)" in share_line(DAY, second.score(), second.scored)


def test_midnight_and_a_changed_clock_give_no_new_try_and_take_none_away():
    profile = Profile.in_memory()
    play(sit_down(profile, DAY, today=DAY), rounds=3)
    assert not sit_down(profile, DAY - timedelta(1), today=DAY).scored
    sit_down(profile, date(2099, 1, 1), today=date(2099, 1, 1))
    for clock in (NEXT, date(1970, 1, 1)):
        mode = sit_down(profile, DAY, today=clock)
        assert (mode.scored, mode.score().rounds) == (True, 3)
    assert not sit_down(profile, DAY - timedelta(1), today=DAY - timedelta(1)).scored
    with pytest.raises(Refused, match="not come yet"):
        sit_down(profile, NEXT, today=DAY)
    assert sit_down(profile, NEXT, today=NEXT).scored


@pytest.mark.parametrize("bets", [(Bet(2000),), (BET, BET), ()])
def test_the_bet_is_fixed(bets):
    sitting = sit(sit_down(Profile.in_memory(), DAY, today=DAY))
    with pytest.raises(Refused, match="same bet"):
        sitting.act(Deal(bets), sitting.revision)


def test_advice_marks_the_result_though_the_player_quits_at_once():
    with profiles.open_last_used()[0] as profile:
        sit_down(profile, DAY, today=DAY).ask_advice()
    with profiles.open_last_used()[0] as profile:
        play(DailyMode(profile, DAY))
        entry = diary(profile).days[DAY]
    assert (entry.mark, entry.summary) == ("par", "Level with par, 100% accurate, with advice")
