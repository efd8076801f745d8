import argparse
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.main import main
from game.cli.typed_cards import card_words
from game.cli.typed_numbers import whole_number
from game.cli.typed_rules import typed_rules
from game.engine.cards import PACK
from game.engine.errors import Refused
from game.engine.house_rule import spell
from game.engine.presets import PRESETS
from game.engine.tables import TABLES, rules_for
from game.storage import my_tables

BLACKJACK = TABLES["blackjack"]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("A7", "A 7"),
        ("88", "8 8"),
        ("A-7", "A 7"),
        ("a+7; 3/2", "A 7 3 2"),
        ("AsKd", "AS KD"),
        ("1010", "T T"),
        ("106", "T 6"),
        ("10h10♠", "TH TS"),
        ("ace,seven", "A 7"),
        ("Ace-Six deuce", "A 6 2"),
        ("aceseven", "A 7"),
        ("TEN two three", "T 2 3"),
        ("queen of hearts, 7 of Spades", "QH 7S"),
        ("ace-of-diamonds-king", "AD K"),
    ],
)
def test_cards(typed, cards):
    assert card_words("--hand", typed) == cards.split()


@given(st.lists(st.sampled_from(PACK)), st.sampled_from(["", ",", " ", "-", ", "]), st.booleans())
def test_any_cards_however_joined(cards, between, lower):
    typed = between.join(cards).replace("T", "10")
    assert card_words("--seen", typed.lower() if lower else typed) == cards


@pytest.mark.parametrize(
    ("typed", "settings"),
    [
        ("s17,ndas,rsa,ls", "hit_soft_17=false double_after_split=false resplit_aces=true "
         "late_surrender=true"),
        ("H17 DAS", "hit_soft_17=true double_after_split=true"),
        ("enhc, es10", "hole_card=false early_surrender=ten"),
        ("late-surrender", "late_surrender=true"),
        ("Late Surrender = Yes", "late_surrender=true"),
        ("no-hole-card", "hole_card=false"),
        ("no das", "double_after_split=false"),
        ("das=off", "double_after_split=false"),
        ("s17=0", "hit_soft_17=true"),
        ("es=ten", "early_surrender=ten"),
        ("hit-soft-17=1", "hit_soft_17=true"),
        ("decks=1,charlie=0", "decks=1 charlie=0"),
        ("decks=2 s17", "decks=2 hit_soft_17=false"),
        ("2d;6:5", "decks=2 blackjack_pays=6:5"),
        ("8 decks, 6 to 5", "decks=8 blackjack_pays=6:5"),
        ("decks: 4,", "decks=4"),
        ("blackjack-pays=6/5", "blackjack_pays=6:5"),
        ("blackjack_pays=6 to 5", "blackjack_pays=6:5"),
        ("pairs_pay=25,12,6,pen=75%", "pairs_pay=25/12/6 penetration=75"),
        ("double_on=10 to 11,split_deal=in_turn", "double_on=10-11 split_deal=in-turn"),
    ],
)  # fmt: skip
def test_rules(typed, settings):
    found = typed_rules(BLACKJACK, [typed])
    assert [f"{key}={spell(value)}" for key, value in found.items()] == settings.split()


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_choice_can_be_typed(table):
    for rule in table.adjustable:
        for setting in rule.choices:
            typed = f"{rule.key.replace('_', '-')}={setting}".upper()
            assert typed_rules(table, [typed]) == {rule.key: setting}


@pytest.mark.parametrize(
    ("typed", "number"),
    [("10k", 10_000), ("1e6", 10**6), ("2.5M", 2_500_000), ("$1,000", 1000), ("1_000", 1000),
     ("1 000 000", 10**6), ("-5", -5), ("1.5e3", 1500), ("007", 7), ("9" * 40, 10**40 - 1)],
)  # fmt: skip
def test_numbers(typed, number):
    assert whole_number(typed) == number


@pytest.mark.parametrize("typed", ["", "1.5", "1,5", "10.000", "nan", "1e999", "k", "9" * 5000])
def test_what_is_no_whole_number(typed):
    with pytest.raises(argparse.ArgumentTypeError):
        whole_number(typed)


@given(st.text("AaKk0123456789shde=:,;-_/ notx♠"))
def test_anything_typed_is_read_or_refused_in_one_line(text):
    for read in (lambda: card_words("--hand", text), lambda: typed_rules(BLACKJACK, [text])):
        try:
            read()
        except Refused as refusal:
            assert "\n" not in str(refusal)  # noqa: PT017


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("advise bj --hand 16 --up 10", "a total"),
        ("advise bj --hand 10,6 --up 11", "ace or a total"),
        ("advise bj --hand 10,6 --up 9 --insurance", "only against an ace"),
        ("advise bj --hand 10,2,3 --insurance", "first two cards"),
        ("advise pontoon --hand 10,6 --insurance", "no insurance"),
        ("advise double-exposure --hand 10,6 --up 10", "both cards"),
        ("advise double-exposure --hand 10,6 --up A,K", "the round is over"),
        ("advise spanish21 --hand 10h,6 --up 9", "has no 10H"),
        ("edge bj --rule surrender", "late_surrender or early_surrender"),
        ("edge bj --rule h17,s17", "twice"),
        ("edge bj --rule charlie", "needs a value"),
        ("edge bj --rule d9=no", "instead"),
        ("edge bj --rule es", "needs hole_card=false"),
        ("edge --preset vegas", "'Las Vegas six-deck' or 'Las Vegas double-deck'"),
        ("edge --preset macau", "choose from las-vegas"),
        ("edge pontoon --preset british", "not Pontoon"),
        ("edge", "give a GAME"),
    ],
)
def test_what_is_ambiguous_or_impossible_is_named(capsys, line, cause):
    assert main(line.split()) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{}", "invalid choice"),
        ("edge bj {}", "unrecognized arguments"),
        ("edge bj --json={}", "edge --help"),
        ("stats --profile {}", "profile"),
        ("replay {}", "read"),
    ],
)
def test_a_very_long_argument_is_not_echoed_whole(capsys, line, cause):
    assert main([word.format("x y" * 3000) for word in line.split()]) == 1
    said = capsys.readouterr().err
    assert cause in said
    assert len(said) < 600


def advice(capsys, *arguments):
    assert main(["advise", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_preset_goes_by_its_id_or_name_and_takes_rules_on_top(capsys):
    hand = ("--hand", "A7", "--up", "ace")
    for preset in PRESETS:
        by_id = advice(capsys, "--preset", preset.id, *hand)
        assert by_id == advice(capsys, "bj", "--preset", preset.name.upper(), *hand)
    changed = advice(capsys, "--preset", "atlantic", "--rule", "h17", *hand)
    assert changed == advice(capsys, "bj", "--rule", "8d,ls", *hand)


def test_insurance_is_valued_on_the_cards_left(capsys):
    values = advice(capsys, "bj", "--rule", "1d", "--hand", "9,7", "--seen", "2345", "--insurance")
    assert values["insure"] - values["decline"] == pytest.approx((3 * 16 / 45 - 1) / 2)


def test_my_tables_are_presets_too(capsys):
    my_tables.save("Ferry Löwe", rules_for("blackjack", {"decks": 2}))
    hand = ("--hand", "A7", "--up", "3")
    for name in ("ferry-löwe", "FERRY"):
        assert advice(capsys, "--preset", name, *hand) == advice(capsys, "bj", "--rule=2d", *hand)


def test_the_edge_of_what_is_left(capsys):
    def edge(*arguments):
        assert main(["edge", "bj", "--json", *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    # Two decks less a whole pack are one deck.
    assert edge("--rule=2d", "--seen", *PACK) == pytest.approx(edge("--rule=1d"))
    assert edge("--rule=1d", "--seen", "5555")["player_ev"] > 0.025


@pytest.mark.slow
def test_the_edge_with_a_cut_card_is_the_published_one(capsys):
    assert main(["edge", "bj", "--rule", "pen=75", "--cut-card", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["chart_ev"] == pytest.approx(-0.00639, abs=3e-4)
