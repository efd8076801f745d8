"""What the felt shows: people, stacks, prices, calls, and each game's own things."""

import pygame
import pytest
from pygame.event import Event

from game.coach.counting.systems import HI_LO
from game.engine.cards import PACK
from game.engine.events import Settled
from game.engine.rules import Line, Move, Outcome, Wager
from game.engine.tables import TABLES
from game.engine.view import HandView
from game.engine.wording import signed
from game.ui.audio.voice import clip_path
from game.ui.parts.felt import calls
from game.ui.parts.felt.reactions import fuss_for
from game.ui.shell.app import FRAME
from tests.ui.driving import Player


def captions(p, key):
    """The dealer's calls that follow a press."""
    director, heard = p.app.scene.director, []
    p.press(key)
    while p.app.scene.busy:
        p.app.frame(0 if p.app.scene.thinking else 0.05, ())
        heard += [director.caption] * (director.caption not in ("", *heard[-1:]))
    return heard


@pytest.mark.parametrize("game", [game for game in TABLES if game != "pontoon"])
def test_a_chip_and_then_a_spot_bets_that_chip_at_every_table(player, game):
    scene = player.sit(game)
    player.click(("chip", 100))
    player.click(("spot", (0, Wager.MAIN)))
    assert scene.betting.pending.total == 10_000


def test_a_right_click_takes_a_chip_back(player):
    scene = player.sit("superfun")
    player.keys("3 2")
    x, y = (n * player.app.canvas.scale for n in player.where(("spot", (0, Wager.MAIN))))
    player.send(Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_RIGHT))
    assert scene.betting.pending.total == 2500


@pytest.mark.parametrize("figures", [False, True])
def test_a_price_stays_on_its_button_whatever_the_coach_shows(figures):
    with Player(coach="always", coach_figures=figures) as p:
        p.sit("blackjack", "6S AD 5H 9C")
        p.keys("3 space")
        assert p.control(("move", Move.INSURE)).value == "costs $12.50"
        assert p.reads("avg −$") == figures
        p.keys("n")
        assert p.control(("move", Move.DOUBLE)).value == "$25 more"


def test_the_header_tells_a_banker_that_the_edge_is_against_them(player):
    player.sit("pontoon", banker=0)
    assert player.reads("4.92% against you")
    assert not player.reads("player edge")


def test_escape_closes_the_payouts_and_only_then_leaves(player):
    scene = player.sit("blackjack")
    player.click("payouts")
    assert player.reads("Straight flush")
    player.keys("escape")
    assert player.app.scene is scene
    assert not player.reads("Straight flush")


def test_the_cut_card_comes_out_and_the_count_lasts_until_the_felt_is_cleared():
    with Player(show_count=True, speed="instant") as p:
        director = p.sit("blackjack", " ".join(sorted(PACK)), decks=1, penetration=50).director
        while director.view.cards_left > 26:
            assert director.cards.cut_card is None
            p.play_round()
        running = HI_LO.total(sorted(PACK)[: len(PACK) - director.view.cards_left])
        assert running
        assert director.cards.cut_card
        assert p.reads("Shuffle next")
        assert p.reads(f"Running {signed(running, 'g')} ")
        p.keys("2")
        assert p.reads("Running 0")
        assert director.cards.cut_card is None


def test_no_count_is_shown_beside_a_round_from_the_last_shoe():
    with Player(show_count=True, speed="instant") as p:
        director = p.sit("blackjack", decks=1, penetration=50).director
        while not director.shuffle_due:
            p.play_round()
        p.keys("escape")
        p.app.open("table", "blackjack")
        p.settle()
        assert p.reads("A new shoe")
        p.keys("2")
        assert p.reads("Running 0")


def test_a_split_and_a_double_each_put_down_their_own_stack(player):
    director = player.sit("blackjack", "8S 6D 8H TC 3D TH TD").director
    player.keys("3 3 space p d")
    assert [[pile.amount for pile in hand] for hand in director.piles[0]] == [[5000, 5000], [5000]]
    assert len({at for plan in director.chips.plan(0) for at in plan.stacks}) == 3


def test_free_moves_say_so_put_down_tokens_and_push_on_the_dealers_22(player):
    director = player.sit("free-bet", "6S 6D 5H TC 9D 6H").director
    player.keys("3 space")
    assert player.control(("move", Move.DOUBLE)).value == "free"
    assert captions(player, pygame.K_d)[-2:] == ["Free double", "Twenty-two: bets push"]
    assert [pile.free for pile in director.piles[0][0]] == [False, True]
    assert player.reads("22 · Push")
    assert player.reads("All square")


def test_double_exposure_shows_and_totals_both_of_the_dealers_cards(player):
    scene = player.sit("double-exposure", "TS TD 8H 9C")
    player.keys("space")
    assert scene.director.view.dealer.cards == ["TD", "9C"]
    assert "19" in player.texts()


def test_a_spanish_bonus_is_named(player):
    player.sit("spanish21", "6S 9D 7S KC 8S")
    player.keys("space h")
    assert player.reads("6-7-8 in spades +$15")


def test_with_no_hole_card_the_dealer_holds_one_card_and_a_split_is_dealt_in_turn(player):
    director = player.sit(
        "blackjack", "8S 9D 8H 3C", hole_card=False, split_deal="in-turn"
    ).director
    player.keys("space p")
    assert [hand.cards for hand in director.view.seats[0].hands] == [["8S", "3C"], ["8H"]]
    assert director.view.dealer.cards == ["9D"]
    assert player.reads("No hole card")


def test_a_banker_who_chooses_may_stick_on_anything(player):
    player.sit("pontoon", "TS 9C KS 4C", banker=0, players=2, banker_chooses=True)
    player.keys("space space")
    assert player.enabled(("move", Move.HIT))
    player.keys("s")
    assert player.reads("20 · You pay")


def test_the_dealer_calls_the_game(player):
    player.sit("blackjack", "TS 6D 7H TC KD")
    assert player.reads("Place your bets")
    assert captions(player, pygame.K_SPACE) == ["No more bets", "Seventeen"]
    assert captions(player, pygame.K_s)[-1] == "Dealer busts"


@pytest.mark.parametrize(
    ("game", "cards", "heard"),
    [
        ("blackjack", "TS TD 8H 8C", ["Dealer has eighteen", "Push"]),
        ("blackjack", "TS TD 8H 9C", ["Dealer has nineteen"]),
        ("double-exposure", "TS TD 8H 8C", ["Dealer has eighteen", "Dealer wins"]),
        ("casino-pontoon", "TS TD 8H 8C", ["Stick", "Paying nineteen", "Banker wins"]),
    ],
)
def test_the_dealer_says_how_a_tie_ends(player, game, cards, heard):
    player.sit(game, cards)
    player.keys("space")
    assert captions(player, pygame.K_s) == heard


def test_a_first_visit_is_welcomed():
    with Player(introduced=[]) as p:
        assert p.sit("pontoon").director.caption == "Welcome"


@pytest.mark.parametrize("rules", TABLES.values())
def test_every_call_of_a_total_or_a_result_has_a_clip(rules):
    finishes = "TS 7H", "TS 8H", "TS 9H", "TS KH", "TS AH", "TS 6H 5D", "TS 6H 6D", "TS 6H KD"
    said = {calls.at_showdown(rules, HandView(cards.split()), totals=True) for cards in finishes}
    for outcome in rules.pays:
        said.add(calls.at_result(rules, Settled(0, 0, Wager.MAIN, outcome, 500, 0, 0)))
    for line in Line:
        said.add(
            calls.at_result(rules, Settled(0, 0, Wager.PERFECT_PAIRS, Outcome.WIN, 1, 5, 6, line))
        )
    said |= {calls.at_move(rules, move, free=free) for move in Move for free in (False, True)}
    said |= {calls.echo(rules, move) for move in Move}
    assert [words for words in said - {""} if not clip_path(words, "ada")] == []


@pytest.mark.parametrize(
    ("keys", "fuss"),
    [("3 space h s", 0), ("4 space h s", 1), ("4 space d", 2), ("4 4 space d", 3)],
)
def test_the_celebration_grows_with_the_win(keys, fuss):
    with Player(speed="instant") as p:
        director = p.sit("blackjack", "6S 9D 4H 9C TD").director
        p.app.sounds.play = (played := []).append
        p.keys(keys)
        assert fuss_for(director) == fuss
        assert ("small_win", "win", "big_win", "huge_win")[fuss] in played


def test_a_pair_is_called_a_pair_and_twenty_is_twenty(player):
    player.sit("blackjack", "4S KS 9D 4H QH 9C")
    player.click(("spot", (0, Wager.MAIN)))
    player.click(("spot", (1, Wager.MAIN)))
    player.keys("space")
    assert {"8 · Pair of 4s", "20"} <= set(player.texts())


def test_a_side_bet_is_named_beside_its_cards(player):
    player.sit("blackjack", "8H 9D 8D 9C")
    player.click(("spot", (1, Wager.MAIN)))
    player.click(("spot", (1, Wager.PERFECT_PAIRS)))
    player.keys("space")
    assert player.reads("Coloured pair +$50")


def test_rivals_show_their_chips_as_they_stand_and_play_quickly(player):
    scene = player.sit("blackjack", "TS " * 7 + "9D " + "KH " * 7 + "9C", others=6)
    director, rivals = scene.director, scene.host.rivals.by_chair
    before = {chair: rival.chips for chair, rival in rivals.items()}
    player.press(pygame.K_SPACE)
    while scene.position() is None:
        player.app.frame(0 if scene.thinking else FRAME, ())
    assert director.clock.now < 4.5
    for seat in director.view.seats[:6]:
        assert director.chips_of(seat.chair) == before[seat.chair] - seat.hands[0].stake
    player.keys("s")
    for seat in director.view.seats[:6]:
        won = before[seat.chair] + seat.hands[0].stake
        assert director.chips_of(seat.chair) == rivals[seat.chair].chips == won
    assert set(director.moods.values()) == {"happy"}


def test_a_rival_makes_way_for_another_spot():
    with Player(speed="instant") as p:
        director = p.sit("blackjack", others=6).director
        p.click(("bet", "spot"))
        p.keys("space")
        assert [seat.mine for seat in director.view.seats] == [False] * 5 + [True] * 2
        assert director.layout.chairs == tuple(seat.chair for seat in director.view.seats)


def test_a_casino_table_hides_the_totals_the_count_and_the_cards_left():
    with Player(casino=True, show_count=True) as p:
        p.sit("blackjack", "TS 9D 7H 9C")
        p.keys("space")
        told = " ".join((*p.texts(), *p.heard()))
        assert not any(word in told for word in ("17", "Seventeen", "Running", "cards left"))


def test_hints_retire():
    with Player(speed="instant") as p:
        p.sit("blackjack")
        assert p.reads("Pick a chip")
        for _ in range(5):
            p.play_round()
        assert not p.reads("Pick a chip")


def test_the_coachs_button_stays_in_the_strip_while_staking(player):
    strip = player.sit("pontoon", "AH 9C 4D 7S").director.layout.controls
    player.keys("space")
    assert strip.holds(place := player.where("coach"))
    player.keys("a")
    assert player.where("figures") == place


@pytest.mark.parametrize(("others", "on_the_felt"), [(0, True), (6, False)])
def test_insurance_is_answered_in_the_strip_only_where_the_felt_is_full(others, on_the_felt):
    with Player((1600, 900), speed="instant") as p:
        hands = "TS " * (others + 1)
        layout = p.sit("blackjack", f"{hands}AD {hands}7C", others=others).director.layout
        p.keys("space")
        assert p.reads("Pays 2 to 1 if the dealer has blackjack")
        assert layout.controls.holds(p.where(("move", Move.INSURE))) != on_the_felt
