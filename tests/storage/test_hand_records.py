import io
import json
from contextlib import suppress
from copy import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import Refused
from game.engine.machine import look, step
from game.engine.prompts import Deal, Stake
from game.engine.rules import Move
from game.engine.script import replay
from game.engine.table import new_table
from game.engine.tables import rules_for
from game.session.saving import save_step
from game.storage import hand_records, history
from game.storage.profile import Profile
from tests.playing import any_rules, stacked
from tests.storage.playing import play

PLAIN = {
    "game": "blackjack",
    "rules": {"decks": 2, "hit_soft_17": False},
    "seats": [{"bet": 10, "perfect_pairs": 1, "21+3": 1}],
    "cards": "5S TD 4H 8C TC",
    "moves": "hit stand",
}


def records_in(data):
    return list(hand_records.numbered_records(io.BufferedReader(io.BytesIO(data))))


def line(**changes):
    return json.dumps(PLAIN | changes, ensure_ascii=False).encode()


@pytest.mark.parametrize(
    "typed",
    [
        line(cards="5s,10d, 4h ,8c\t10C,"),
        line(cards="5♠ 10♦ 4♥ 8♣ t♣"),
        line(cards="5♠\ufe0f 10♦\ufe0f 4❤\ufe0f 8♣\ufe0e T♣"),
        line(cards="5♤ T♢ 4♡\u00a08♧ T♧"),
        line(moves="TWIST,Stick"),
        line(game=" BlackJack"),
        line(rules={"Decks": 2.0, "hit_soft_17": "FALSE"}),
        line(seats=[{"BET": 10.0, "Perfect_Pairs": 1, "21+3": 1e0}]),
        line(result=None, bank=None),
        line().upper().replace(b"FALSE", b"false"),
    ],
)
def test_typed_forms_read_alike(typed):
    assert hand_records.read_record(typed) == hand_records.read_record(line())


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (line(moves="split"), "illegal"),
        (line(moves="hit"), "too few moves"),
        (line(moves="hit stand hit"), "left over"),
        (line(moves="hit turn"), '"turn" isn\'t a move'),
        (line(cards="5S TD 4H 8C"), "too few cards"),
        (line(cards="5S 5S 5S 8C TC"), "3 copies of 5S"),
        (line(cards="5S 1D"), '"1D" isn\'t a card'),
        (line(cards=["5S"]), "must be text"),
        (line(colour="red"), 'unknown key "colour"'),
        (line(seats=[{"bet": 5, "tip": 1}]), 'unknown key "tip" in seat 1'),
        (line(seats=[{}]), 'no "bet"'),
        (line(seats=[]), "1 to 7 seats"),
        (line(seats=[{"bet": 1}] * 8), "1 to 7 seats"),
        *((line(seats=[{"bet": bet}]), "whole") for bet in (0, -1, 1.5, 10**6 + 1, True, "5", [])),
        (line(seats=[{"bet": float("nan")}]), "NaN"),
        (line().replace(b"10", b"1e999"), "whole"),
        (line().replace(b"10", b"9" * 5000), "too many digits"),
        (line(rules={"decks": 9}), "decks can't be"),
        (line(rules={"decks": True}), "decks can't be"),
        (line(rules={"max_buys": 1}), "no house rule"),
        (line(game="poker"), "no game"),
        (line(game="superfun", rules={}), "no side bets"),
        (line(bank=10), "house always banks"),
        (line(bank=0.001), "dollars and cents"),
        (line(extra_packs=-1), "extra_packs"),
        (line(result=3), '"result" must be a JSON object'),
        (line()[:-1] + b', "Cards": ""}', "given twice"),
        (b'{"game": "blackjack"}', '"seats" is missing'),
        (b"[1]", "must be a JSON object"),
        (line()[:-1], "not valid JSON"),
        (b'{"game": "\xe9"}', "byte 11 isn't UTF-8"),
        (b'{"game":' + b"[" * 65_000, "nested too deeply|not valid JSON"),
        (b"[" * 65_000, "in no list"),
        (line() + b" " * hand_records.MAX_LINE, "over 64 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(bad, cause):
    with pytest.raises(Refused, match=cause):
        replay(hand_records.read_record(bad)[0])


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_the_limit_on_a_line_is_exact_and_bounds_memory(ending, mark):
    sizes = [hand_records.MAX_LINE + extra for extra in (0, *range(1, 9), 3_000_000)]
    data = b"".join(mark + line().ljust(size) + ending for size in sizes) + ending + line()
    numbers, lines = zip(*records_in(data), strict=True)
    assert numbers == (*range(1, 11), 12)
    assert [len(each) > hand_records.MAX_LINE for each in lines] == [False, *[True] * 9, False]
    assert max(map(len, lines)) < hand_records.MAX_LINE + 10


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_records_read_alike_however_they_were_saved(encoding, indent, ending):
    typed = PLAIN | {"cards": "5♠ 10♦ 4♥ 8♣ t♣", "result": {"note": '}]\\"{'}}
    text = (json.dumps(typed, indent=indent, ensure_ascii=False) + "\n\n") * 2
    found = records_in(text.replace("\n", ending).encode(encoding))
    assert [number for number, _ in found] == [1, text.count("\n") // 2 + 1]
    script, _ = hand_records.read_record(line())
    assert [hand_records.read_record(record)[0] for _, record in found] == [script] * 2


@pytest.mark.parametrize("kept", [10, 21, 22, 70])
def test_a_record_that_is_cut_short_spoils_no_other(kept):
    data = b"\n".join([line()[:kept], line(), line()])
    assert records_in(data) == [(1, line()[:kept]), (2, line()), (3, line())]


@settings(max_examples=150)
@given(st.lists(st.binary(max_size=6) | st.sampled_from([line(), b"{\n", b"\xff\xfe", b'"'])))
def test_any_bytes_are_split_or_refused(pieces):
    with suppress(Refused):
        for _, record in records_in(b"".join(pieces)):
            plays_or_is_refused_in_one_printable_line(record)


def replays_to_its_result(stored):
    script, recorded = hand_records.read_record(hand_records.json_line(stored.record()).encode())
    assert script == stored.script
    assert hand_records.result_of(script.rules, replay(script).result()) == recorded


@settings(max_examples=30)
@given(any_rules(), st.integers(0, 999))
def test_every_stored_round_replays_to_its_result(rules, seed):
    with Profile.in_memory(1250) as profile:
        profile.commit(new_table(rules), profile.bankroll)
        play(profile, 15, seed, [rules.game])
        for stored in history.oldest_first(profile):
            replays_to_its_result(stored)


def test_a_broken_bank_and_an_extra_pack_replay():
    crowded = rules_for("pontoon", {"decks": 1, "players": 8})
    with Profile.in_memory() as profile:
        for seed in range(10):
            profile.commit(replace(new_table(crowded), banker=0), 750)
            play(profile, 1, seed, ["pontoon"])
        stored = min(history.oldest_first(profile), key=lambda stored: stored.net)
    assert (stored.record()["bank"], stored.bankroll) == (7.5, 0)
    replays_to_its_result(stored)
    twice = replace(stored.script, cards=stored.script.cards * 2, extra_packs=1)
    replays_to_its_result(replace(stored, script=twice))


def test_a_banker_who_spent_the_takings_elsewhere_replays():
    table = replace(stacked("pontoon", "TS 9D 6H KC 8S", players=2), banker=0)
    at = look(table, 0)
    for command in (Deal(), Stake(1000), Move.HIT):
        at = step(at.table, command, at.bankroll)
    assert at.bankroll == 1000
    at = step(at.table, Move.TURN, 0)
    with Profile.in_memory() as profile:
        save_step(profile, at.table.rules.game, at)
        replays_to_its_result(history.one(profile, 1))


def test_a_recorded_result_is_compared_however_it_is_typed():
    computed = {"net": [10], "dealer": "TD 8C", "hands": [["9S TS"]]}
    typed = {"net": [10.0], "dealer": "10♦,8c", "hands": [["9s 10s"]], "note": 1}
    assert hand_records.differences(typed, computed) == []
    assert hand_records.differences({"net": [11], "hands": [[[["x"]]]]}, computed) == [
        "net",
        "hands",
    ]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["bet", "decks", "x"]), inner),
    max_leaves=5,
)


def plays_or_is_refused_in_one_printable_line(data):
    try:
        script, _ = hand_records.read_record(data)
        message = hand_records.json_line(
            hand_records.result_of(script.rules, replay(script).result())
        )
    except Refused as refusal:
        message = str(refusal)
    assert message.isprintable()
    assert 0 < len(message) < 400


@settings(max_examples=300)
@given(st.sampled_from([*PLAIN, "bank", "extra_packs", "result"]) | st.text(), ANY_JSON)
def test_any_value_under_any_key(key, value):
    plays_or_is_refused_in_one_printable_line(json.dumps(PLAIN | {key: value}).encode())


@settings(max_examples=300)
@given(st.integers(0, len(line())), st.integers(0, 4), st.binary(max_size=4))
def test_any_slip_of_the_keyboard(at, cut, junk):
    plays_or_is_refused_in_one_printable_line(line()[:at] + junk + line()[at + cut :])
