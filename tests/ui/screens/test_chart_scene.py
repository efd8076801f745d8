import pygame
import pytest

from game.cli.typed_hand import typed_position
from game.engine.tables import TABLES, rules_for
from game.printing.chart_blocks import _FILLS
from game.storage.paths import home
from game.ui.art.icons import MOVE_COLOURS
from game.ui.parts.chart_legend import MOVE_TINTS
from game.ui.screens.chart import ChartScene
from tests.printing.test_chart_pdf import words


def open_from_table(player, game, cards, keys, **house):
    player.sit(game, cards, **house)
    player.keys(keys)
    player.click(("link", "chart"))
    player.settle()


def test_it_marks_the_hand_under_the_rules_in_force(player):
    open_from_table(player, "blackjack", "QS TC 6D 9S", "space", late_surrender=True)
    assert player.reads("YOUR HAND")
    assert player.reads("Hard 16 against a 10 Surrender, or hit if you can't.")
    assert player.reads("−50.0%")
    assert player.reads("Figures are for a full shoe.")
    assert player.reads("Late surrender")


def test_it_opens_on_the_page_for_the_number_of_cards_and_turns(player):
    open_from_table(player, "superfun", "2S 6C 3D 9S 2H 4C", "space h h")
    assert player.reads("Hard totals, 4 cards")
    assert player.reads("Hard 11 on 4 cards against a 6")
    player.keys("pagedown")
    assert player.reads("After a double")
    assert not player.reads("YOUR HAND")
    player.click(("page", 0))
    assert player.reads("Hard totals, 2 cards")


def test_arrows_start_from_the_hand_and_the_pointer_takes_over(player):
    open_from_table(player, "blackjack", "QS TC 6D 9S", "space")
    player.keys("down down right")
    assert player.reads("Hard 17 against an ace Stand.")
    player.hover(("pairs", 1, 8))
    assert player.reads("Pair of aces against an 8 Split")
    player.keys("left left")
    assert player.reads("Hard 17 against a 10")


def test_a_tapped_cell_stays_explained(player):
    player.app.open("chart", player.app.profile.table("pontoon").rules, None)
    player.settle()
    player.click(("soft", 21, 4))
    player.hover(("link", "back"))
    assert player.reads("Soft 21 on 4 cards Buy")


def test_it_opens_on_a_blackjack_that_is_offered_even_money(player):
    open_from_table(player, "blackjack", "AS AC KD 9S", "space")
    assert player.reads("PICK ANY CELL")


@pytest.mark.parametrize("game", ["superfun", "pontoon"])
def test_for_a_guest_only_back_leads_anywhere(player, game):
    player.app.open("chart", player.app.profile.table(game).rules, None, guest=True)
    player.settle()
    for control in list(player.app.controls.all):
        if control.id[0] != "link":
            control.action()
    assert isinstance(player.app.scene, ChartScene)
    assert [each.id for each in player.app.controls.all if each.id[0] == "link"] == [
        ("link", "back")
    ]


def open_on(player, game, hand, up, **options):
    player.app.open("chart", TABLES[game], typed_position(TABLES[game], hand, up, ""), **options)
    player.settle()


def test_a_plain_chart_marks_no_hand_and_gives_no_values(player):
    open_on(player, "blackjack", "A,7", "9", plain=True)
    assert not player.reads("YOUR HAND")
    player.click(("soft", 18, 9))
    assert player.reads("Soft 18 against a 9 Hit.")
    assert not any("%" in text for text in player.texts())


def test_the_legend_and_each_cell_spell_out_their_codes(player):
    open_on(player, "spanish21", "6,8", "5")
    assert player.reads("Split, or hit if you can't split")
    assert player.reads("Hit with that many or more cards")
    words = "Stand. Hit if 6-7-8 is possible. Hit with 5 or more cards."
    assert player.control(("hard", 14, 5)).value == words


@pytest.mark.parametrize(("allowed", "words"), [(True, "may"), (False, "may not")])
def test_a_split_is_not_left_to_depend_on_doubling_afterwards(player, allowed, words):
    player.app.open("chart", rules_for("blackjack", {"double_after_split": allowed}))
    player.settle()
    assert player.reads(f"Split at every P: the chart knows that you {words} double afterwards.")


def test_practise_drills_the_hand_on_show(player):
    open_on(player, "double-exposure", "10,9", "A,9")
    player.click(("link", "drill"))
    player.settle()
    assert player.app.scene.question.key == ("hard", 19, 120)


def test_it_prints_with_the_count_if_asked_and_escape_prints_nothing(player):
    open_on(player, "blackjack", "8,8", "6")
    player.click(("link", "print"))
    player.keys("escape")
    assert isinstance(player.app.scene, ChartScene)
    for id_ in (("link", "print"), "count", "page", "save"):
        player.click(id_)
    player.settle()
    texts = [text for text, *_ in words(next(home().rglob("*.pdf")).read_bytes())]
    assert {"Hi-Lo: true count", "$60", "Hard 16 v 10"} <= set(texts)


def test_each_move_has_the_hue_of_its_button_on_screen_and_on_paper():
    def hue(colour):
        return pygame.Color(colour).hsva[0]

    for move, tint in MOVE_TINTS.items():
        for colour in tint, _FILLS[move][0]:
            assert abs((hue(colour) - hue(MOVE_COLOURS[move]) + 180) % 360 - 180) < 16, move


def test_it_saves_a_pocket_card(player, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.parts.file_picker.places", lambda: {"Here": tmp_path})
    open_on(player, "free-bet", "8,8", "6")
    player.click(("link", "print"))
    player.click("card")
    player.click("save")
    player.settle()
    assert (tmp_path / "Free Bet Blackjack card.pdf").read_bytes().startswith(b"%PDF")
    assert isinstance(player.app.scene, ChartScene)
