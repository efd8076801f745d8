"""No index, total or stake is covered or off the screen, however crowded the table."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.tables import rules_for
from game.ui.art.cards import ASPECT, INDEX_HEIGHT, INDEX_WIDTH
from game.ui.art.chips import stack_height
from game.ui.parts.felt.hand_layout import Shape
from game.ui.parts.felt.layout import TableLayout
from game.ui.parts.felt.people import seat_order
from game.ui.toolkit.geometry import Box

WIDE = [Box(0, 0, *size) for size in [(1600, 900), (1600, 937), (1600, 1200), (2150, 900)]]
UPRIGHT = Box(0, 0, 900, 1600)
SCREENS = [*WIDE, UPRIGHT]
TALLEST_STACK = 49_900


def index_of(pose):
    box, w, h = pose.box, pose.h * ASPECT * INDEX_WIDTH, pose.h * INDEX_HEIGHT
    return Box(box.x, box.bottom - w, h, w) if pose.angle else Box(box.x, box.y, w, h)


def check(layout, seats, dealer_cards, smallest):
    plans, boxes, stacks = [layout.dealer(dealer_cards)], [], []
    for chair, shapes in seats.items():
        hands = layout.seat(chair, list(seats), shapes)
        plans += hands
        boxes.append(layout.nameplate(chair))
        for stake in layout.stakes(chair, hands, [1 + shape.sideways for shape in shapes]):
            boxes.append(stake.label)
            high = stack_height(TALLEST_STACK, stake.chip)
            stacks += [Box(x - stake.chip / 2, y - high, stake.chip, high) for x, y in stake.stacks]
    for plan in plans:
        boxes += [plan.bounds, plan.label]
        for i, pose in enumerate(plan.cards):
            assert pose.h >= smallest
            above = [card.box for card in plan.cards[i + 1 :]]
            assert not any(map(index_of(pose).overlaps, above + stacks))
    for box in boxes:
        assert 0 <= box.x < box.right <= layout.screen.w
        assert layout.far <= box.y < box.bottom <= layout.controls.y
    for a, b in itertools.combinations(boxes, 2):
        assert not a.inset(0.01).overlaps(b)
    return plans


@pytest.mark.parametrize("screen", SCREENS)
def test_three_spots_each_split_to_four_hands(screen):
    hands = [Shape(3, True), Shape(5), Shape(2), Shape(4)]
    check(TableLayout(rules_for("blackjack"), screen), dict.fromkeys(range(3), hands), 8, 72)


@pytest.mark.parametrize("screen", WIDE)
def test_an_eleven_card_hand_between_two_others(screen):
    seats = {0: [Shape(2)], 1: [Shape(11)], 2: [Shape(11)]}
    check(TableLayout(rules_for("blackjack"), screen), seats, 12, 130)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(("hands", "smallest"), [(2, 64), (3, 52), (4, 44)])
def test_seven_seats_all_split(screen, hands, smallest):
    layout = TableLayout(rules_for("blackjack", {"others": 6}), screen)
    shapes = [Shape(3, True), Shape(4), Shape(2), Shape(3)][:hands]
    assert len(layout.chairs) == 7
    check(layout, dict.fromkeys(layout.chairs, shapes), 7, smallest)


@pytest.mark.parametrize("screen", WIDE)
def test_cards_keep_one_size_at_seven_seats_until_somebody_splits(screen):
    layout = TableLayout(rules_for("blackjack", {"others": 6}), screen)
    plans = check(layout, {chair: [Shape(3)] for chair in layout.chairs}, 3, 0)
    assert {card.h for plan in plans for card in plan.cards} == {layout.card}


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("banker", range(8))
def test_eight_at_pontoon_all_split(screen, banker):
    seats = {chair: [Shape(5), Shape(2), Shape(4)] for chair in range(8) if chair != banker}
    check(TableLayout(rules_for("pontoon", {"players": 8}), screen), seats, 5, 44)


def test_seats_and_split_hands_both_run_from_right_to_left():
    layout = TableLayout(rules_for("blackjack", {"others": 2}), WIDE[0])
    assert layout.chairs == (3, 4, 0, 1, 2)
    hands = [layout.seat(chair, layout.chairs, [Shape(2)] * 2) for chair in layout.chairs]
    across = [plan.bounds.cx for seat in hands for plan in seat]
    assert across == sorted(across, reverse=True)


@pytest.mark.parametrize(
    ("others", "in_use", "order"),
    [
        (6, [], (3, 4, 5, 6, 7, 8, 1)),
        (6, [0, 2], (3, 4, 5, 6, 7, 0, 2)),
        (5, [2], (3, 4, 5, 6, 7, 1, 2)),
        (4, [1], (3, 4, 5, 6, 0, 1, 2)),
    ],
)
def test_rivals_make_way_for_the_players_spots(others, in_use, order):
    assert seat_order(rules_for("blackjack", {"others": others}), range(3), in_use) == order


shapes = st.integers(1, 21).map(Shape) | st.builds(Shape, st.integers(3, 6), st.just(True))


@settings(max_examples=150)
@given(
    st.sampled_from(SCREENS),
    st.sampled_from([1, 1.5]),
    st.dictionaries(st.integers(0, 2), st.lists(shapes, min_size=1, max_size=4), min_size=1),
    st.integers(1, 13),
)
def test_any_hands_at_all(screen, text, seats, dealer_cards):
    check(TableLayout(rules_for("blackjack"), screen, text=text), seats, dealer_cards, 28)


@pytest.mark.parametrize("screen", WIDE)
@pytest.mark.parametrize(("text", "corner"), [(1, (120, 74)), (1.5, (180, 100))])
@pytest.mark.parametrize("players", range(2, 9))
def test_no_nameplate_reaches_the_money_in_a_corner(screen, text, corner, players):
    layout = TableLayout(rules_for("pontoon", {"players": players}), screen, text=text)
    strip, (w, h) = layout.controls, corner
    figures = [Box(x, strip.y - h, w, h) for x in (strip.x, strip.right - w)]
    for chair in layout.chairs:
        assert not any(map(layout.nameplate(chair).overlaps, figures))
