import json
import multiprocessing
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.counting.plays import NO_INDICES
from game.coach.counting.systems import HI_LO, Count
from game.coach.edges import round_deviation, table_edge
from game.coach.simulation import batches
from game.coach.simulation.shoes import Shoes
from game.coach.simulation.simulate import best_player, counter, simulate, simulating
from game.engine.hand import Bet
from game.engine.money import DOLLAR
from game.engine.position import position
from game.engine.round import Round
from game.engine.tables import TABLES, rules_for
from tests.coach.counting.published import ILLUSTRIOUS_18
from tests.coach.simulation.through_round import best_play

COUNTS = json.loads((Path(__file__).parents[2] / "data/counts.json").read_text())
SIX_DECKS = rules_for("blackjack", {"penetration": 75})


def sizes(quick, thorough):
    return pytest.mark.parametrize(
        "rounds", [quick, pytest.param(thorough, marks=pytest.mark.slow)]
    )


@pytest.fixture(scope="module")
def chart_player():
    return counter(SIX_DECKS, HI_LO, NO_INDICES)


@pytest.mark.parametrize(
    ("game", "rounds"),
    [
        *((game, 500_000) for game in ("blackjack", "superfun", "casino-pontoon")),
        *(pytest.param(game, 16_000_000, marks=pytest.mark.slow) for game in TABLES),
    ],
)
def test_best_play_returns_the_exact_edge(game, rounds):
    rules = rules_for(game)
    found = simulate(best_player(rules), rounds, seed=1, cores=1)
    assert found.player_ev == pytest.approx(table_edge(rules), abs=3.5 * found.standard_error)
    assert found.standard_error * rounds**0.5 == pytest.approx(round_deviation(rules), rel=0.03)


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_so_does_the_engine_itself(game):
    rules, rng, nets = rules_for(game), Random(1), []
    cards, choose = rules.pack * rules.decks, best_play(rules)
    for _ in range(30_000):
        round_ = Round(
            rules,
            (Bet(DOLLAR),),
            iter(rng.sample(cards, 40)).__next__,
            lambda round_, hand, moves: choose(position(round_, hand, (), 0), moves),
        )
        round_.play()
        nets.append(round_.net[0] / DOLLAR)
    assert fmean(nets) == pytest.approx(table_edge(rules), abs=3.5 * stdev(nets) / len(nets) ** 0.5)


@sizes(4_000_000, 80_000_000)
@pytest.mark.parametrize("case", COUNTS, ids=lambda case: case["indices"])
def test_results_by_count_match_an_independent_simulator(case, rounds):
    rules = rules_for("blackjack", case["rules"])
    indices = NO_INDICES if case["indices"] == "none" else ILLUSTRIOUS_18
    found = simulate(counter(rules, HI_LO, indices), rounds, seed=1, cores=1)
    found = found.folded(Count.at(rules).usual)
    both = (1 / rounds + 1 / case["rounds"]) ** 0.5
    for place, count in enumerate(found.counts):
        share, ev, variance = case["by_count"][str(count)].values()
        # A count stays for several rounds running, so its share is less sure than a coin's.
        assert found.shares[place] == pytest.approx(share, abs=4 * 2.5 * share**0.5 * both)
        assert found.means[place] == pytest.approx(ev, abs=4 * (variance / share) ** 0.5 * both)
        assert found.variances[place] == pytest.approx(variance, abs=4 * 2 / share**0.5 * both)


@pytest.mark.parametrize(
    ("game", "house", "seeds", "rounds"),
    [
        ("pontoon", {"decks": 1}, 16, 3000),
        pytest.param("pontoon", {"decks": 1}, 40, 20_000, marks=pytest.mark.slow),
        pytest.param("blackjack", {}, 200, 50_000, marks=pytest.mark.slow),
        pytest.param("superfun", {}, 300, 50_000, marks=pytest.mark.slow),
    ],
)
def test_the_stated_error_is_the_spread_over_seeds(game, house, seeds, rounds):
    layout = best_player(rules_for(game, house), table_shuffle=True)
    runs = [simulate(layout, rounds, seed) for seed in range(seeds)]
    spread, stated = stdev(r.player_ev for r in runs), fmean(r.standard_error for r in runs)
    assert spread == pytest.approx(stated, rel=3 / (2 * seeds) ** 0.5)


def test_a_seed_gives_the_same_result_on_any_number_of_cores(monkeypatch, chart_player):
    monkeypatch.setattr(batches, "_FIRST_BATCH", 100)
    monkeypatch.setattr("game.coach.simulation.workers._WORTH_SHARING", 0)
    alone = simulate(chart_player, 5000, seed=5, cores=1)
    assert np.array_equal(simulate(chart_player, 5000, seed=5, cores=2).sums, alone.sums)
    for other in (6, -5, 10**30):
        assert not np.array_equal(simulate(chart_player, 5000, other, cores=1).sums, alone.sums)


def test_closing_it_ends_the_workers(chart_player):
    before = set(multiprocessing.active_children())
    dealing = simulating(chart_player, 10**9, seed=1, cores=2)
    next(dealing)
    next(dealing)
    workers = set(multiprocessing.active_children()) - before
    assert len(workers) == 2
    dealing.close()
    for worker in workers:
        assert multiprocessing.connection.wait([worker.sentinel], timeout=60)


@pytest.mark.parametrize("rounds", [1, 2, 43, 44, 1001])
def test_it_plays_just_the_rounds_asked_for(chart_player, rounds):
    assert simulate(chart_player, rounds, seed=1).rounds == rounds


@given(st.lists(st.integers(1, 6), min_size=1, max_size=8), st.integers(1, 50))
def test_only_the_last_shoe_is_cut_short(lengths, most):
    lanes = [np.flatnonzero(np.array(lengths) > turn) for turn in range(max(lengths))]
    in_order = [(lane, turn) for lane, length in enumerate(lengths) for turn in range(length)]
    kept = zip(lanes, batches._first_rounds(lanes, most), strict=True)
    found = [(lane, turn) for turn, (each, count) in enumerate(kept) for lane in each[:count]]
    assert sorted(found) == in_order[:most]


def test_every_shoe_is_whole_and_no_two_are_alike(chart_player):
    shoes = Shoes(chart_player, 400, np.random.default_rng(1))
    columns = shoes.cards[: chart_player.shoe_size].T.tolist()
    whole = Counter(chart_player.pack.tolist() * chart_player.decks)
    assert all(Counter(column) == whole for column in columns)
    assert len(set(map(tuple, columns))) == len(columns) == 400


def test_hundreds_of_shoes_that_run_out_together_each_get_their_own_discards(chart_player):
    shoes, size = Shoes(chart_player, 900, np.random.default_rng(1)), chart_player.shoe_size
    before, lanes = shoes.cards[:size].copy(), np.arange(0, 900, 2)
    used = size - 1 - lanes % 17
    shoes.refill(lanes, used)
    for lane, gone in zip(lanes, used, strict=True):
        rest, discards = np.split(shoes.cards[:size, lane], [size - gone])
        assert rest.tolist() == before[gone:, lane].tolist()
        assert discards.tolist() != before[:gone, lane].tolist()
        assert sorted(discards) == sorted(before[:gone, lane])
    assert np.array_equal(shoes.cards[:size, 1::2], before[:, 1::2])
