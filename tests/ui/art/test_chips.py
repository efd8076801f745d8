import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.art import chips

quick = settings(max_examples=40, deadline=None, derandomize=True)


@pytest.mark.parametrize(
    ("cents", "expected"),
    [
        (0, ()),
        (750, (500, 100, 100, 50)),
        (63_125, (50_000, 10_000, 2500, 500, 100, 25)),
        (5000_00, (500_00,) * 10),
        (10_000_00, (1000_00,) * 10),
        (20_000_00, (5000_00,) * 4),
        (10**12 + 100, (5000_00,) * 11 + (100,)),
    ],
)
def test_a_stack_is_greedy_with_the_largest_chip_lowest(cents, expected):
    assert chips.stack_chips(cents) == expected


@given(st.integers(0, 200_000))
@quick
def test_a_stack_is_exact_unless_it_is_capped(cents):
    stack = chips.stack_chips(cents)
    assert sum(stack) == cents or (len(stack) == chips.TALLEST and sum(stack) < cents)


@given(st.integers(100, 10**7), st.integers(20, 120))
@quick
def test_a_stack_keeps_to_its_room_and_stands_on_its_base(cents, diameter):
    stack = chips.chip_stack(cents, diameter)
    assert stack.width <= 1.2 * diameter
    assert stack.height <= 2.05 * diameter
    solid = stack.get_bounding_rect(min_alpha=200)
    assert solid.centerx == pytest.approx(stack.width / 2, abs=1 + diameter / 50)
    centre = stack.height - 0.6 * diameter
    assert solid.bottom == pytest.approx(centre + 0.44 * diameter, abs=2)
    assert centre - solid.top == pytest.approx(chips.stack_height(cents, diameter), abs=2)


def test_more_chips_stand_taller_and_none_leave_nothing():
    heights = [chips.chip_stack(500 * n, 80).get_bounding_rect(200).height for n in range(1, 5)]
    assert heights == sorted(set(heights))
    assert chips.stack_height(80_00, 80) > chips.stack_height(25_00, 80) + 20
    assert chips.chip_stack(0, 80).get_bounding_rect().size == (0, 0)


def test_after_warming_up_no_usual_stack_needs_the_renderer(monkeypatch):
    list(chips.warm_up(131))
    monkeypatch.delattr(chips, "render")
    assert len({chips.chip_stack(cents, 131).width for cents in range(100, 99_900, 650)}) == 1


@pytest.mark.parametrize("minimum", [1, 5, 10, 25, 100, 500])
def test_the_tray_can_make_the_smallest_bet_and_soon_the_largest(minimum):
    tray = chips.tray_for(minimum * 100)
    assert len(tray) == 5
    assert tray[0] == 1  # the smallest side bet
    assert minimum in tray or minimum / 2 in tray
    assert 100 * minimum <= 10 * tray[-1]


@pytest.mark.parametrize("style", chips.STYLES)
def test_every_set_tells_its_values_apart_by_colour(style):
    clays = [chips.chip_colours(dollars, style)[0] for dollars in chips.ALL_DENOMINATIONS]
    assert min(math.dist(*pair) for pair in combinations(clays, 2)) > 40
