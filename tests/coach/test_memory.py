"""Tables are solved inside the window, which has little memory to spare."""

import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from game.coach import solution
from game.coach.chart import chart
from game.coach.solution import from_parts, solve, up_groups
from game.coach.spread import deviation
from game.engine.tables import TABLES


@pytest.mark.parametrize(
    ("game", "megabytes"), [("blackjack", 15), ("free-bet", 18), ("double-exposure", 20)]
)
def test_a_solve_takes_little_memory(game, megabytes):
    tracemalloc.start()
    try:
        from_parts(lambda part: part.edge, TABLES[game])
        assert tracemalloc.get_traced_memory()[1] < megabytes * 1e6
    finally:
        tracemalloc.stop()


def test_showings_in_groups_come_to_the_same_as_all_at_once(monkeypatch):
    rules = TABLES["double-exposure"]
    assert len(up_groups(rules)) > 1
    by_deal, spread = sum(from_parts(lambda part: part.by_deal, rules)), deviation(rules)
    cells = chart(rules).cells
    monkeypatch.setattr(solution, "_MOST_UPS", 55)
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
