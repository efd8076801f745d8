import pygame
import pytest
from pygame.event import Event

from game.session.kiosk.lock import TRIES
from game.storage.kiosk.books import Books
from game.storage.kiosk.pin import load_pin
from game.ui.screens.kiosk.app import OPERATOR_IDLE
from tests.ui.screens.kiosk.driving import PIN, Guest


def test_the_first_start_locks_only_once_a_pin_is_given_twice():
    with Guest(pin=None) as guest:
        guest.idle(600)
        guest.enter("1357")
        guest.enter("1358")
        assert guest.reads("The two PINs differ")
        assert (load_pin(), pygame.mouse.get_visible()) == (None, True)
        guest.enter("1357")
        guest.enter("1357")
        guest.send(Event(pygame.QUIT))
        assert (guest.at, guest.app.running) == ("Attract", True)
        assert load_pin().matches("1357")


def test_the_first_start_can_be_closed():
    with Guest(pin=None) as guest:
        guest.send(Event(pygame.QUIT))
        assert not guest.app.running


def test_only_a_long_press_in_the_corner_asks_for_the_pin(guest):
    guest.arrive()
    guest.hold(seconds=2)
    guest.hold((800, 30))
    guest.tap((30, 30))
    guest.idle(5)
    assert guest.at == "GuestLobby"
    guest.hold()
    assert guest.at == "EnterPin"


def test_a_long_press_does_not_also_press_what_lies_under_it(guest):
    guest.sit("blackjack")
    guest.hold(guest.where(("link", "back")))
    guest.click("cancel")
    assert guest.at == "TableScene"


def test_the_lockout_survives_a_restart():
    with Guest() as guest:
        guest.hold()
        for _ in range(TRIES):
            guest.enter("1111")
    with Guest() as guest:
        guest.open_panel()
        assert guest.reads("Too many wrong tries")
        for _ in range(3):
            guest.idle(20)
            guest.click("delete")
        guest.enter(PIN[-3:])
        assert guest.at == "OperatorPanel"


def a_score(guest, initials):
    guest.sit("superfun", "TS TD TH 9C")
    guest.keys("3 space s")
    guest.cash_out()
    guest.click("sign")
    guest.tap_out(initials)
    guest.click("done")
    guest.click("finish")


def test_the_meters_the_volume_and_the_way_out(guest):
    a_score(guest, "AL")
    guest.hold()
    guest.enter(PIN[::-1])
    assert guest.reads("That isn't the PIN")
    guest.enter(PIN)
    for tab, name in (("tonight", "Super Fun 21"), ("days", "Fri 8 Jan 2027"), ("all", "kiosk")):
        guest.click(("tab", tab))
        assert guest.reads(f"{name} 1 1 $25 $25 $0 +$25")
    guest.click(("tab", "kiosk"))
    guest.click(("volume", 20))
    guest.click(("link", "back"))
    guest.arrive()
    assert (guest.app.sounds.volume, Books.open().entries.volume) == (0.2, 20)
    guest.open_panel()
    guest.click("exit")
    guest.enter(PIN)
    assert not guest.app.running


@pytest.mark.parametrize(
    "clicks",
    [
        ["exit"],
        ["end-visit"],
        ["new-night"],
        ["change-pin"],
        [("tab", "scores"), "clear"],
        [("tab", "scores"), ("score", 0), "remove"],
        [("tab", "scores"), ("score", 0), "ban"],
    ],
    ids=str,
)
def test_an_abandoned_panel_exits_and_erases_nothing(guest, clicks):
    a_score(guest, "AL")
    guest.arrive()
    guest.open_panel()
    for id in clicks:
        guest.click(id)
    guest.enter("1111")
    assert (guest.at, guest.app.running, len(guest.app.board.today())) == ("EnterPin", True, 1)
    guest.idle(OPERATOR_IDLE + 0.1)
    assert [type(scene).__name__ for scene in guest.app.scenes] == ["GuestLobby"]


def test_one_score_is_removed_and_its_initials_banned(guest):
    a_score(guest, "AL")
    a_score(guest, "BOB")
    guest.open_panel()
    for id in (("tab", "scores"), ("score", 1), "ban"):
        guest.click(id)
    guest.enter(PIN)
    guest.click(("link", "back"))
    assert [score.initials for score in Books.open().entries.scores] == ["AL"]
    guest.sit("superfun", "TS TD TH 9C")
    guest.keys("space s")
    guest.cash_out()
    guest.click("sign")
    guest.tap_out("BOB")
    assert (guest.reads("Please choose other initials"), guest.enabled("done")) == (True, False)


def test_ending_a_visit_plays_out_its_round(guest):
    guest.sit("blackjack", "TS TD 7H TC")
    guest.keys("space")
    guest.open_panel()
    guest.click("end-visit")
    guest.enter(PIN)
    assert (guest.at, guest.reads("leave with $995")) == ("Summary", True)


def test_a_new_night_and_a_new_pin(guest):
    a_score(guest, "AL")
    guest.open_panel()
    guest.click("new-night")
    guest.enter(PIN)
    assert (len(guest.app.board.today()), len(guest.app.board.all_time())) == (0, 1)
    guest.click("change-pin")
    for digits in (PIN, "13579", "13579"):
        guest.enter(digits)
    assert (guest.at, load_pin().matches("13579")) == ("OperatorPanel", True)
    assert guest.reads("The new PIN is saved")
    guest.click("exit")
    guest.enter(PIN)
    assert guest.app.running


def test_the_meters_are_exported(guest, home):
    a_score(guest, "AL")
    guest.open_panel()
    guest.click(("tab", "days"))
    guest.click("export")
    (file,) = (home / "reports").iterdir()
    assert file.read_text().splitlines()[1:] == ["2027-01-08,1,1,25.00,25.00,0.00,25.00"]
