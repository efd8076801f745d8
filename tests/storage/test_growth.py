"""A later release has more tables, rules and fields, and may deal differently."""

import sqlite3
from annotationlib import get_annotations
from contextlib import closing
from dataclasses import replace

import msgspec
import pytest

from game.engine import house_rules, tables
from game.engine import round as engine_round
from game.engine.events import Event
from game.engine.hand import Bet
from game.engine.play import Facts
from game.engine.prompts import Deal
from game.engine.round import Result
from game.engine.rules import Move
from game.session import statistics
from game.session.shoe_pricing import prices_of
from game.session.sitting import Sitting
from game.storage import history, profiles
from game.storage.decisions import BetGrade, Decision
from game.storage.errors import Unreadable
from game.storage.format import documents, events, parts, rounds
from game.storage.format.rules_text import rules_from
from tests.playing import bet, stacked
from tests.storage.playing import everything, play

GAMES = ("blackjack", "superfun")


def figures(profile):
    summary = statistics.summarise(statistics.read(profile), prices_of)
    return summary.rounds, summary.net, summary.staked, summary.split, summary.fairness


def reopen():
    profile, notices = profiles.open_last_used()
    assert profile.maybe_back_up(wait=True) is None
    return profile, notices


def database(home):
    return closing(sqlite3.connect(home / "profiles" / "profile-1.sqlite", autocommit=True))


@pytest.fixture
def later_release(monkeypatch):
    def release():
        old = tables.TABLES["superfun"]
        grown = replace(old, adjustable=(*old.adjustable, house_rules.HIT_SPLIT_ACES))
        monkeypatch.setitem(tables.TABLES, "superfun", grown)
        monkeypatch.setitem(tables.TABLES, "fifth", replace(old, game="fifth", title="Fifth"))
        rules_from.cache_clear()

    yield release
    rules_from.cache_clear()


def test_a_new_table_rule_and_field_leave_the_figures_as_they_were(profile, later_release):
    play(profile, 40, games=GAMES)
    before, money = figures(profile), (profile.bankroll, profile.at_stake())
    records = [stored.record() for stored in history.oldest_first(profile)]
    profile.close()
    later_release()
    profile, notices = reopen()
    with profile:
        assert (notices, figures(profile)) == ([], before)
        assert (profile.bankroll, profile.at_stake()) == money
        assert [stored.record() for stored in history.oldest_first(profile)] == records
        play(profile, 6, games=["superfun", "fifth"])
        rounds_played, net, staked, *_ = figures(profile)
        stored = list(history.oldest_first(profile))
    assert (rounds_played, net) == (46, sum(each.net for each in stored))
    assert staked == sum(bet.main for each in stored for bet in each.bets)


def test_a_struct_takes_a_new_field_in_either_direction():
    class LaterBet(parts.SavedBet, array_like=True):
        tip: int = 0

    today = msgspec.msgpack.encode(parts.SavedBet.of(bet(500, 100)))
    later = documents.decode(today, LaterBet)
    assert (later.bet(), later.tip) == (bet(500, 100), 0)
    later.tip = 7
    assert documents.decode(msgspec.msgpack.encode(later), parts.SavedBet).bet() == bet(500, 100)


def test_every_field_of_the_engines_is_stored():
    assert set(events.SAVED_AS) == set(Event.__value__.__args__)
    saved_as = events.SAVED_AS | {
        Bet: parts.SavedBet,
        Decision: parts.SavedDecision,
        BetGrade: parts.SavedBetGrade,
        Result: rounds.SavedResult,
    }
    for kind, saved in saved_as.items():
        assert set(get_annotations(kind)) == set(saved.__struct_fields__)
    assert set(Facts._fields) == set(parts.SavedFacts.__struct_fields__)


def test_rows_that_only_a_later_release_can_read_are_never_damage(profile, home):
    play(profile, 6, games=["blackjack"])
    bankroll = profile.bankroll
    profile.close()
    with database(home) as db:
        db.execute("UPDATE rounds SET body = ? WHERE id = 2", [rounds.deflated(2, {"new": 1})])
        documents.put(db, "table/superfun", ["superfun dealer_sings=true"])
        documents.put(db, "table/baccarat", ["baccarat"])
    for _ in range(2):
        profile, notices = reopen()
        with profile:
            with pytest.raises(Unreadable, match="Update Holecard"):
                history.one(profile, 2)
            with pytest.raises(Unreadable):
                profile.commit(profile.table("superfun"), bankroll)
            assert (notices, profile.bankroll, history.one(profile, 3).id) == ([], bankroll, 3)
    assert not (home / "damaged").exists()


def deal_the_dealer_first(monkeypatch):
    deal = engine_round.Round._deal

    def burn_a_card_first(self):
        self._draw()
        deal(self)

    monkeypatch.setattr(engine_round.Round, "_deal", burn_a_card_first)


@pytest.mark.parametrize(
    ("cards", "bets", "moves", "gain"),
    [
        ("8S 6D 8H TC 3D 2C", bet(1000), [Move.SPLIT], 0),  # the answers no longer fit
        ("5S 6D 4H TC 3D 2C", bet(1000, 100), [], 0),  # they fit, but the cards differ
        ("8S 6D 8C TC 3D 2C", bet(1000, 100), [], 1000),  # a side bet that has won stays won
    ],
)
def test_an_open_round_that_no_longer_replays_is_called_off(
    profile, monkeypatch, cards, bets, moves, gain
):
    profile.commit(stacked("blackjack", cards), 50_000)
    sitting = Sitting(profile, "blackjack")
    for command in (Deal((bets,)), *moves):
        sitting.act(command, sitting.revision)
    profile.close()
    deal_the_dealer_first(monkeypatch)
    with profiles.read_last_used() as reader:
        assert (reader.bankroll, reader.at_stake()) == (50_000 + gain, 0)
    profile, (notice,) = reopen()
    with profile:
        assert "called off" in notice
        assert "has been returned" in notice
        assert (profile.bankroll, profile.table("blackjack").round) == (50_000 + gain, None)
        called_off = everything(profile)
    profile, notices = reopen()
    with profile:
        assert (notices, everything(profile)) == ([], called_off)
        play(profile, 2, games=["blackjack"])
