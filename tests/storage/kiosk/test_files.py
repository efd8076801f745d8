import errno
import hashlib
import os
import shutil
from collections import Counter
from datetime import datetime
from io import StringIO
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from game.engine.errors import Refused
from game.storage.errors import NewerFormat
from game.storage.kiosk import report
from game.storage.kiosk.books import Books, read_entries
from game.storage.kiosk.meters import Meter
from game.storage.kiosk.pin import load_pin, pin_path, set_pin
from game.storage.kiosk.scores import KEPT, Score, ranked, worth_keeping
from game.storage.paths import kiosk_folder

FORMAT_1 = Path(__file__).parents[2] / "data" / "kiosk-format-1"
DAMAGE = [b"", b'{"format": 1, "visits": -1', b"\xff\x00", b"{}", b" " * 70_000, b"[" * 60_000]


@pytest.fixture
def folder(home):
    return shutil.copytree(FORMAT_1, home / "kiosk")


def test_format_1_still_opens(folder):
    pin, entries = load_pin(), Books.open().entries
    assert (pin.matches("2468"), pin.matches("2469"), pin.wrong_tries) == (True, False, 2)
    assert (entries.visits, entries.volume) == (12, 40)
    assert entries.meters == {"blackjack": Meter(9, 140, 210_000, 95_250, 101_000)}
    assert [astuple(score)[:4] for score in entries.scores] == [
        (41_250, 31, 0.875, "ADA"),
        (500, 1, None, ""),
    ]


@pytest.mark.parametrize(("name", "load"), [("pin.json", load_pin), ("books.json", Books.open)])
def test_a_newer_format_is_left_alone(folder, name, load):
    (folder / name).write_text('{"format": 9}')
    with pytest.raises(NewerFormat, match=name):
        load()
    assert (folder / name).read_text() == '{"format": 9}'


def test_there_is_no_pin_until_one_is_set():
    assert load_pin() is None


def test_a_pin_is_kept_as_a_salted_scrypt_hash():
    first, second = set_pin("90417265"), set_pin("90417265")
    assert first.salt != second.salt
    assert load_pin() == second
    assert second.scrypt == hashlib.scrypt(b"90417265", salt=second.salt, n=2**14, r=8, p=1)[:32]
    assert "90417265" not in pin_path().read_text()


@pytest.mark.parametrize("digits", ["", "123", "1" * 13, "12a4", "١٢٣٤", "1234\n"])
def test_a_pin_must_be_one_that_the_keypad_can_type(digits):
    with pytest.raises(Refused, match="4 to 12 digits"):
        set_pin(digits)


@pytest.mark.parametrize("data", DAMAGE, ids=len)
def test_a_damaged_pin_is_not_taken_for_no_pin(folder, data):
    pin_path().write_bytes(data)
    with pytest.raises(Refused, match=r"pin\.json is damaged .* holecard kiosk-pin"):
        load_pin()


@pytest.mark.parametrize("data", DAMAGE, ids=len)
def test_damaged_books_are_kept_aside(home, folder, data):
    (folder / "books.json").write_bytes(data)
    books = Books.open()
    (kept,) = home.glob("damaged/*/books.json")
    assert (books.entries.visits, books.entries.scores, kept.read_bytes()) == (0, [], data)
    assert str(kept.parent) in books.notice


class Calendar:
    def __init__(self, now="2027-01-08 20:00"):
        self.now = now

    def __call__(self):
        return datetime.fromisoformat(self.now)


def a_visit(books, game="pontoon"):
    books.count_visit()
    books.count_round(game, Meter(1, 1, 500, 750, 0))


def as_csv(**options):
    report.write_csv(read_entries(), out := StringIO(), **options)
    return out.getvalue().splitlines()


def test_format_1_keeps_its_figures_when_written_again(folder):
    a_visit(Books.open(Calendar()))
    assert as_csv() == [
        "date,visits,rounds,wagered,won,lost,net",
        "earlier,12,140,2100.00,952.50,1010.00,-57.50",
        "2027-01-08,1,1,5.00,7.50,0.00,7.50",
    ]
    entries = Books.open().entries
    assert (entries.visits, [score.initials for score in entries.scores]) == (13, ["ADA", ""])


def test_format_2_opens(home):
    shutil.copytree(FORMAT_1.with_name("kiosk-format-2"), home / "kiosk")
    books = Books.open(Calendar("2027-01-09 21:00"))
    assert as_csv(by_table=True)[1:] == [
        "earlier,blackjack,9,140,2100.00,952.50,1010.00,-57.50",
        "2027-01-08,pontoon,1,1,5.00,7.50,0.00,7.50",
        "2027-01-09,free-bet,1,1,5.00,7.50,0.00,7.50",
    ]
    assert (books.tonight().number, books.tonight().visits, books.entries.banned) == (2, 1, ["BOB"])
    assert astuple(books.entries.scores[-1]) == (-1500, 15, 0.9, "JO", 712, 2)


def test_days_turn_at_midnight_and_nights_at_six():
    books = Books.open(calendar := Calendar("2027-01-08 23:50"))
    for calendar.now in ("2027-01-08 23:50", "2027-01-09 01:00", "2027-01-09 05:59"):
        a_visit(books)
    assert [row.split(",")[:2] for row in as_csv()[1:]] == [
        ["2027-01-08", "1"],
        ["2027-01-09", "2"],
    ]
    assert (books.tonight().number, books.tonight().visits) == (1, 3)
    calendar.now = "2027-01-09 06:00"
    assert (books.tonight().number, books.tonight().visits) == (2, 0)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(1, 4), st.booleans()), max_size=8))
def test_the_days_add_up_however_the_clock_is_moved(visits):
    shutil.rmtree(kiosk_folder(), ignore_errors=True)
    books = Books.open(calendar := Calendar())
    for day, restart in visits:
        calendar.now = f"2027-01-0{day} 20:00"
        books = Books.open(calendar) if restart else books
        a_visit(books)
    days = {day: period.total().rounds for day, period in report.periods(read_entries())}
    assert days == Counter(f"2027-01-0{day}" for day, _ in visits)


def test_a_day_is_kept_while_the_disk_is_full(monkeypatch):
    books = Books.open(calendar := Calendar())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
        for calendar.now in ("2027-01-08 20:00", "2027-01-09 20:00"):
            a_visit(books)
    assert "no space" in books.trouble
    books.save()
    assert len(as_csv()) == 3


@given(st.lists(st.tuples(st.integers(1, 50), st.integers(1, 3)), max_size=100))
def test_the_best_are_kept_for_all_time_and_for_the_night(entered):
    scores = [Score(0, 15, None, points=points, night=night) for points, night in entered]
    kept = worth_keeping(scores, night=3)
    for chosen in (lambda _: True, lambda score: score.night == 3):
        best = sorted(filter(chosen, scores), key=lambda score: -score.points)[:KEPT]
        assert ranked(filter(chosen, kept), contest=True)[:KEPT] == best
