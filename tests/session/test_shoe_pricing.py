import time
from collections import Counter
from copy import replace

import pytest

from game.coach import edges
from game.engine.prompts import Deal
from game.engine.rules import Move, Wager
from game.engine.shoe import Shoe
from game.engine.table import new_table
from game.engine.tables import rules_for
from game.session import shoe_pricing, statistics
from game.session.shoe_pricing import Pricer, priced, prices_of, unpriced
from game.session.sitting import Sitting
from game.storage import history, profiles
from game.storage.profile import Profile
from tests.playing import bet
from tests.storage.playing import play

RULES = rules_for("blackjack", {"decks": 2, "penetration": 90})


def rich_table(top):
    """Every 2 to 6 has gone."""
    cards = RULES.pack * 2
    gone = tuple(card for card in cards if card[0] in "23456")
    rest = Counter(cards) - Counter(gone) - Counter(top.split())
    return replace(new_table(RULES), shoe=Shoe((*top.split(), *rest.elements()), gone, 2))


def play_round(profile, table, *commands):
    profile.commit(table, profile.bankroll)
    sitting = Sitting(profile, "blackjack")
    for command in commands:
        sitting.act(command, sitting.revision)
    return sitting


def finish(pricer):
    while pricer.step():
        time.sleep(0.001)


def figures(profile, **which):
    return statistics.summarise(statistics.read(profile, **which), prices_of)


def test_a_big_bet_on_a_rich_shoe_is_expected_to_win():
    table = rich_table("TS 7D TH TC")
    left = Counter(table.shoe.cards)
    with Profile.in_memory() as profile:
        play_round(profile, table, Deal((bet(10_000, 500),)), Move.STAND)
        assert (figures(profile).unpriced, figures(profile).split.house_edge < 0) == (1, True)
        ahead = figures(profile, priced=[*map(priced, unpriced(profile, 9))])
        finish(Pricer(profile))
        got = figures(profile)
        assert got == ahead == figures(profile, sitting=True)
    assert got.split.house_edge == round(10_000 * edges.table_edge(RULES, left)) > 0
    assert got.split.side_bets == round(500 * edges.side_bet_edge(RULES, Wager.PERFECT_PAIRS, left))
    assert (got.unpriced, got.timeline[-1].expected) == (0, got.net - got.split.luck)


def test_insuring_on_a_rich_shoe_is_not_booked_as_luck():
    table = rich_table("TS AD TH 9C")
    with Profile.in_memory() as profile:
        play_round(profile, table, Deal((bet(10_000),)), Move.INSURE, Move.STAND)
        finish(Pricer(profile))
        gain = figures(profile).split.house_edge
    insurance = 5000 * (3 * 30 / 61 - 1)
    deal = 10_000 * edges.table_edge(RULES, Counter(table.shoe.cards))
    assert gain == pytest.approx(deal + insurance, abs=1)


def test_dealing_solves_no_shoe_and_a_lull_does(monkeypatch):
    with profiles.open_last_used()[0] as profile:
        with monkeypatch.context() as patch:
            patch.setattr(edges, "table_edge", pytest.fail)
            sitting = play_round(profile, rich_table("TS 7D TH TC"), Deal((bet(500),)), Move.STAND)
        while history.one(profile, 1).shoe_effect is None:
            sitting.use_lull()
            time.sleep(0.001)
        # The profile holds every price now, so statistics need no solver.
        assert statistics.summarise(statistics.read(profile), pytest.fail).unpriced == 0


def test_late_and_rival_pricers_give_each_point_its_own_rounds_once(monkeypatch):
    monkeypatch.setattr(shoe_pricing, "priced", lambda s: replace(s, shoe_effect=(1000.0, 0.0)))
    with Profile.in_memory() as profile:
        play(profile, 30, games=["blackjack"])
        before = figures(profile).timeline
        one, other = Pricer(profile), Pricer(profile)
        while one.step() | other.step():
            time.sleep(0.001)
        dealt_on = [stored.shoe is not None for stored in history.oldest_first(profile)]
        for game in (None, "blackjack"):
            for old, new in zip(before, figures(profile, game=game).timeline, strict=True):
                assert new.expected - old.expected == 1000 * sum(dealt_on[: new.rounds])
    assert sum(dealt_on) == one.rounds_priced + other.rounds_priced > 20
