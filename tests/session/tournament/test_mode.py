from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from game.coach.styles import Style
from game.engine.errors import Refused
from game.engine.hand import Bet
from game.engine.prompts import AskMove, Deal
from game.engine.rules import Move, Outcome
from game.engine.tables import TABLES
from game.session.awards.cabinet import Cabinet
from game.session.shuffling import stacked
from game.session.tournament import saved
from game.session.tournament.mode import Tournament
from game.session.tournament.record import Record, record
from game.session.tournament.terms import YOU, Entrant, Strength, Terms
from game.storage import history, profiles
from game.storage.profile import Profile

RIVALS = [Entrant("fox", strength, Style.PRESS) for strength in Strength]
ANN, BO = Entrant("Ann"), Entrant("Bo")
SLOT = saved.OWN_SLOT


def begun(profile, game, *entrants, **terms):
    """With the button at the first chair and a known seed."""
    saved.start(profile, SLOT, Terms(TABLES[game], entrants, 15, **terms))
    state = saved.load(profile, SLOT)
    state.order, state.seed = tuple(range(len(entrants))), 7
    profile.save({saved.key(SLOT): state})
    return Tournament(profile, SLOT)


def one_commit(tournament):
    """Sits down afresh, as after a kill, and does the next thing, which is the same every time."""
    contest = tournament.contest()

    def shuffle(cards):
        return tuple(Random(tournament.state.played).sample(cards, len(cards)))

    sitting = tournament.sit(shuffle)
    if sitting.computer_to_play:
        sitting.play_computer()
    elif isinstance(sitting.prompt, AskMove):
        sitting.act(sitting.prompt.moves[-1], sitting.revision)
    elif (chair := contest.to_bet) is not None:
        tournament.place_bet(contest.within_limits(chair, 3000 + 1000 * chair))
    else:
        sitting.act(tournament.deal(), sitting.revision)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=() if game == "casino-pontoon" else pytest.mark.slow)
        for game in TABLES
        if not TABLES[game].bank_passes
    ],
)
def test_it_ends_the_same_when_reopened_after_every_commit(game):
    entrants = ANN, RIVALS[2], BO, RIVALS[0]
    with Profile.in_memory() as unbroken:
        tournament = begun(unbroken, game, *entrants, cuts=(9,))
        while not tournament.contest().over:
            one_commit(tournament)
        expected = tournament.contest()
    profile_id = profiles.create("Ann")
    with profiles.open_profile(profile_id)[0] as profile:
        begun(profile, game, *entrants, cuts=(9,))
    while True:
        with profiles.open_profile(profile_id)[0] as profile:
            tournament = Tournament(profile, SLOT)
            if tournament.contest().over:
                assert tournament.contest() == expected
                rounds = list(history.oldest_first(profile, history.Filter()))
                people = sum(expected.stacks[chair].chips for chair in (0, 2))
                assert tournament.sit().bankroll == people == 200_000 + sum(r.net for r in rounds)
                assert ({r.mode for r in rounds}, len(rounds)) == ({"tournament"}, expected.played)
                assert profile.bankroll == 100_000
                return
            one_commit(tournament)


@pytest.fixture
def profile():
    with Profile.in_memory() as profile:
        yield profile


def test_nobody_deals_out_of_turn_or_for_other_stakes(profile):
    tournament = begun(profile, "blackjack", YOU, RIVALS[0])
    sitting = tournament.sit()
    with pytest.raises(Refused, match="in turn"):
        sitting.act(Deal((Bet(1000),)), sitting.revision)
    tournament.place_bet(1000)
    deal = tournament.deal()
    raised = replace(deal, seats=(replace(deal.seats[0], bet=Bet(5000)), deal.seats[1]))
    with pytest.raises(Refused, match="in turn"):
        sitting.act(raised, sitting.revision)
    with pytest.raises(Refused, match="No more bets"):
        tournament.place_bet(2000)


def test_one_person_cannot_double_with_the_others_chips(profile):
    tournament = begun(profile, "blackjack", ANN, BO, maximum=100_000)
    sitting = tournament.sit(stacked("6S 6H 9D 5S 5H 8C"))
    tournament.place_bet(60_000)
    tournament.place_bet(1000)
    sitting.act(tournament.deal(), sitting.revision)
    assert sitting.prompt.moves == (Move.HIT, Move.STAND)
    sitting.act(Move.STAND, sitting.revision)
    assert Move.DOUBLE in sitting.prompt.moves


def test_a_rival_sees_none_of_a_persons_face_down_cards(profile):
    tournament = begun(profile, "casino-pontoon", YOU, RIVALS[2])
    sitting = tournament.sit(stacked("2S 9H 8D 3S 7H 8C 4D TS"))
    tournament.place_bet(1000)
    for command in (tournament.deal(), Move.HIT, Move.DOUBLE, Move.STAND):
        sitting.act(command, sitting.revision)
    sight = tournament.sight(sitting.prompt, sitting.table)
    assert sight.seats[0].hands[0].cards == [None, None, "4D", None]
    assert sight.position.seen == ("4D",)


def test_giving_up_mid_round_is_last_place_and_a_played_tournament(profile):
    tournament = begun(profile, "blackjack", YOU, *RIVALS)
    sitting = tournament.sit(stacked("TS 5H 5D 5C 6S TH"))
    tournament.place_bet(1000)
    sitting.act(tournament.deal(), sitting.revision)
    for too_soon in (saved.clear, lambda *at: saved.start(*at, tournament.contest().terms)):
        with pytest.raises(Refused, match="Finish this tournament first"):
            too_soon(profile, SLOT)
    saved.give_up(profile, SLOT)
    saved.give_up(profile, SLOT)
    standing = saved.standing(profile)
    assert (standing.over, standing.finished, standing.place) == (True, False, 4)
    assert record(profile) == Record(played=1, best_place=4)


def test_a_win_is_recorded_and_attempts_are_counted(profile):
    tournament = begun(profile, "blackjack", YOU, RIVALS[2], chips=1000)
    sitting = tournament.sit(stacked("TS TH 9D TC 8H TD"))
    tournament.place_bet(1000)
    tournament.mark_advised()
    sitting.act(tournament.deal(), sitting.revision)
    sitting.act(Move.STAND, sitting.revision)
    sitting.play_computer()
    standing = saved.standing(profile)
    assert (standing.place, standing.chips, standing.accuracy, standing.advised) == (
        1,
        2000,
        1,
        True,
    )
    assert record(profile) == Record(1, 1, 1, 1)
    saved.clear(profile, SLOT)
    assert saved.standing(profile) is None
    assert begun(profile, "blackjack", YOU, RIVALS[0]).sit().last_round() == ()
    assert saved.standing(profile).attempt == 2


def test_five_people_are_too_many(profile):
    with pytest.raises(Refused, match="1 to 4 people"):
        begun(profile, "blackjack", *[ANN] * 5)


@pytest.mark.parametrize(
    ("played", "other", "graded"), [(0, RIVALS[0], 1), (14, RIVALS[0], 0), (0, BO, 0)]
)
def test_only_one_persons_moves_before_the_last_round_are_graded(profile, played, other, graded):
    tournament = begun(profile, "blackjack", ANN, other)
    profile.save({saved.key(SLOT): structs.replace(tournament.state, played=played)})
    sitting = tournament.sit(stacked("TS TH 9D 9C 8H TD"))
    while tournament.deal() is None:
        tournament.place_bet(1000)
    for command in (tournament.deal(), Move.DOUBLE):
        sitting.act(command, sitting.revision)
    assert tournament.state.mistakes == bool(sitting.decision) == graded


@pytest.mark.parametrize(("second", "naturals"), [(BO, 0), (RIVALS[0], 1)])
def test_a_hand_earns_an_award_only_if_it_must_be_the_profiles_own(second, naturals):
    profile = Profile.in_memory()
    tournament = begun(profile, "blackjack", ANN, second)
    while tournament.contest().to_bet is not None:
        tournament.place_bet(3000)
    sitting = tournament.sit(stacked("AS AH 9C JS JH 9D"))
    sitting.act(tournament.deal(), sitting.revision)
    held = Cabinet()
    held.add_round(history.one(profile, 1))
    assert held.counts.get(Outcome.NATURAL, 0) == naturals
