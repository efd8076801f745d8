"""Tables are solved inside the window, which has little memory to spare."""

import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from game.cli.typed_hand import typed_position
from game.coach import memory
from game.coach.chart import chart
from game.coach.chart_edge import chart_top_edge
from game.coach.draws import NOWHERE
from game.coach.last_split import may_run_out
from game.coach.simulation import cut_card
from game.coach.solution import from_parts, solve, up_groups
from game.coach.spread import deviation
from game.coach.tree import tree
from game.coach.values import move_values
from game.engine.cards import PACK
from game.engine.play import Facts
from game.engine.tables import TABLES, rules_for


def peak_megabytes(work):
    """Of what is asked for, which is more than is ever touched."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("game", "megabytes"),
    [("blackjack", 10), ("spanish21", 13), ("free-bet", 12), ("double-exposure", 15)],
)
def test_a_solve_and_its_spread_take_little_memory(game, megabytes):
    assert peak_megabytes(lambda: deviation(TABLES[game])) < megabytes


@pytest.mark.parametrize("game", ["spanish21", "double-exposure"])
def test_the_window_solves_in_less_still(monkeypatch, game):
    monkeypatch.setattr(memory, "ups_at_once", memory.ups_at_once)  # to be put back
    memory.solve_in_less()
    assert peak_megabytes(lambda: deviation(TABLES[game])) < 9


def test_a_split_on_the_last_cards_takes_little_memory():
    tens = typed_position(rules_for("blackjack", {"decks": 1}), "TH,KS", "6C", "")
    left = ["2H", "3S", "4S", "5D", "7C", "9H", "AS", "QS", "KD", "JC"]
    tens = replace(tens, discards=tuple(set(PACK) - {*tens.known, *left}))
    assert may_run_out(tens)
    assert peak_megabytes(lambda: move_values(tens)) < 14


def test_so_does_the_cut_card_at_a_full_table_whose_shoes_run_out():
    rules = rules_for("spanish21", {"others": 6})
    chart_top_edge(rules)
    assert peak_megabytes(lambda: next(cut_card.estimates(rules))) < 13


def test_a_tree_too_large_for_its_small_integers_is_never_made():
    rules, start = replace(TABLES["free-bet"], double_ends_hand=False), Facts(0, False, 0)
    beyond_any_table = tree(replace(rules, max_doubles=3), start)
    assert beyond_any_table.doubles.max() > 30_000
    assert beyond_any_table.doubles.min() == beyond_any_table.hits.min() == NOWHERE
    with pytest.raises(AssertionError):
        tree(replace(rules, max_doubles=4), start)


@pytest.mark.parametrize(
    ("game", "ups"),
    [
        ("double-exposure", 10),
        *((game, 5) for game, rules in TABLES.items() if rules.dealer_shows),
    ],
)
def test_showings_in_groups_come_to_the_same_as_all_at_once(monkeypatch, game, ups):
    monkeypatch.setattr(memory, "ups_at_once", ups)
    rules = TABLES[game]
    assert len(up_groups(rules)) > 1
    by_deal, spread = sum(from_parts(lambda part: part.by_deal, rules)), deviation(rules)
    cells = chart.__wrapped__(rules).cells
    monkeypatch.setattr(memory, "ups_at_once", 55)
    np.testing.assert_allclose(by_deal, solve(rules).by_deal, atol=1e-14)
    assert spread == pytest.approx(deviation(rules), abs=1e-12)
    whole = chart.__wrapped__(rules).cells
    assert {key: cell.code for key, cell in cells.items()} == {k: c.code for k, c in whole.items()}
    assert all(cells[key].frequency == pytest.approx(whole[key].frequency) for key in whole)


def test_threads_take_turns_to_solve():
    rules, inside, met = TABLES["casino-pontoon"], threading.Event(), threading.Event()

    def wait_for_company(_):
        inside.set()
        return met.wait(0.3)

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(from_parts, wait_for_company, rules)
        inside.wait()
        from_parts(lambda _: met.set(), rules)
    assert first.result() == [False]
