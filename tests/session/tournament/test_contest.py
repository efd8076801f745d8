from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.contests import flat, play_event
from game.coach.styles import Style
from game.engine.errors import Refused
from game.engine.tables import TABLES
from game.session.tournament.contest import after_round, begin, given_up, with_bet
from game.session.tournament.rivals import likely_bets
from game.session.tournament.terms import YOU, Entrant, Strength, Terms, usual_cuts

BLACKJACK = TABLES["blackjack"]
FOX, OWL = Entrant("fox", Strength.NOVICE), Entrant("owl", Strength.EXPERT)


def played(contest, *dollars):
    """After a round with these nets, by chair."""
    while contest.to_bet is not None:
        contest = with_bet(contest, contest.terms.minimum)
    return after_round(contest, dict(enumerate(100 * each for each in dollars)))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"rules": TABLES["pontoon"]}, "no house"),
        ({"entrants": (YOU,)}, "2 to 7 seats"),
        ({"entrants": (YOU, *[FOX] * 7)}, "2 to 7 seats"),
        ({"rounds": 14}, "15 to 30 rounds"),
        ({"rounds": 31}, "15 to 30 rounds"),
        ({"minimum": 60_000}, "within the maximum"),
        ({"cuts": (20,)}, "before the last round"),
    ],
)
def test_bad_terms_are_refused(changes, words):
    with pytest.raises(Refused, match=words):
        Terms(**{"rules": BLACKJACK, "entrants": (YOU, FOX)} | changes)


def test_bets_go_in_turn_from_a_button_that_passes_over_those_who_are_out():
    contest = begin(Terms(BLACKJACK, (YOU, FOX, OWL, FOX)), button=3)
    assert (contest.to_bet, with_bet(contest, 1000).to_bet) == (3, 0)
    contest = played(contest, 0, -995, 0, 0)
    assert contest.order == (0, 2, 3)
    assert played(contest, 0, 0, 0, 0).order == (2, 3, 0)


@pytest.mark.parametrize("amount", [900, 1050, 50_100, -1000])
def test_a_bet_keeps_to_the_limits(amount):
    with pytest.raises(Refused, match=r"from \$10 to \$500"):
        with_bet(begin(Terms(BLACKJACK, (YOU, FOX))), amount)


def test_a_short_stack_can_bet_only_its_whole_dollars():
    contest = played(begin(Terms(BLACKJACK, (YOU, FOX))), -957.5, 0)
    assert contest.limits(0) == (1000, 4200)


@pytest.mark.parametrize(
    ("nets", "left"),
    [((5, -20, 0, 9), {0, 2, 3}), ((5, -20, -20, 9), {0, 1, 2, 3}), ((5, -1000, 0, 9), {0, 2, 3})],
    ids=["lowest", "a tie spares both", "going broke serves"],
)
def test_an_elimination(nets, left):
    contest = begin(Terms(BLACKJACK, (YOU, FOX, OWL, FOX), cuts=(2,)))
    contest = played(contest, 0, 0, 0, 0)
    assert set(played(contest, *nets).order) == left


def test_places_go_by_how_long_and_then_by_chips():
    contest = begin(Terms(BLACKJACK, (YOU, FOX, OWL, FOX, OWL), cuts=(1,)))
    contest = played(played(contest, 0, -10, 0, 0, 0), 50, 0, -1000, 50, -700)
    assert contest.places() == (1, 5, 4, 1, 3)
    assert (given_up(contest).over, given_up(contest).places()[0]) == (True, 5)


def test_it_ends_with_the_rounds_the_last_rival_or_the_last_person():
    contest = begin(Terms(BLACKJACK, (YOU, FOX, OWL), rounds=15))
    assert played(contest, -1000, 0, 0).over
    assert played(contest, 0, -1000, -1000).over
    for _ in range(15):
        assert not contest.over
        contest = played(contest, 0, 0, 0)
    assert (contest.over, contest.to_bet) == (True, None)


@pytest.mark.parametrize("strength", Strength)
def test_no_rival_can_tell_a_secret_bet(strength):
    contest = replace(begin(Terms(BLACKJACK, (YOU, Entrant("owl", strength)), 15)), played=14)
    small, large = with_bet(contest, 1000), with_bet(contest, 50_000)
    assert small.public() == large.public()
    assert likely_bets(small, 1) == likely_bets(large, 1)
    assert with_bet(large, 2000).public().bets == (50_000, 2000)


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("low", [10, 15, 25, 250])
def test_rivals_bet_round_sums_until_the_last_round(strength, low):
    for style, rounds_played in product(Style, range(14)):
        field, limits = (Entrant("owl", strength, style), YOU, FOX), (100 * low, low, 50 * low)
        terms = Terms(BLACKJACK, field, 15, *(100 * each for each in limits), cuts=(9,))
        contest = replace(played(begin(terms), -37, 111, 8), played=rounds_played)
        assert all(bet % 500 == 0 for bet in likely_bets(contest, 0))


def test_an_expert_answers_an_open_bet():
    contest = played(replace(begin(Terms(BLACKJACK, (OWL, YOU), 15)), played=12), 100, 0)
    (small,), (large,) = (likely_bets(with_bet(contest, bet), 0) for bet in (1000, 40_000))
    assert small < 30_000 < large


@settings(max_examples=25)
@given(
    st.sampled_from([rules for rules in TABLES.values() if not rules.bank_passes]),
    st.lists(st.tuples(st.sampled_from(Strength), st.sampled_from(Style)), min_size=2, max_size=7),
    st.integers(15, 30),
    st.integers(0, 2**32),
)
def test_any_field_plays_to_a_winner(rules, rivals, rounds, seed):
    entrants = tuple(Entrant("fox", *rival) for rival in rivals)
    terms = Terms(rules, entrants, rounds, cuts=usual_cuts(rounds, len(entrants)))
    places = play_event(terms, Random(seed))
    assert all(place == 1 + sum(other < place for other in places) for place in places)


@pytest.mark.parametrize("events", [80, pytest.param(3000, marks=pytest.mark.slow)])
def test_an_expert_beats_flat_bettors(events):
    terms, rng = Terms(BLACKJACK, (OWL, *[YOU] * 4), 15), Random(1)
    firsts = sum(play_event(terms, rng, flat(5000))[0] == 1 for _ in range(events))
    assert firsts / events > 1.5 / 5
