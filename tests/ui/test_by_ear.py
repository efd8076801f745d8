"""Every game, played with the keyboard from the spoken lines alone."""

import re
from random import Random, SystemRandom

import pytest

from game.engine.money import DOLLAR
from game.engine.tables import TABLES
from game.storage import history
from game.ui.shell import narrator, speech
from tests.ui import listening
from tests.ui.xserver import wait_for

_STANDING = "Deal|Stake|No insurance|No thanks|Decline|Stand|Stick|Turn"


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    monkeypatch.setattr(SystemRandom, "shuffle", lambda _, cards: Random(4).shuffle(cards))


def ask(player, keys):
    player.keys(keys)
    return " ".join(player.heard())


def press_what_is_called(player, wanted):
    """Tabs until it hears one. Tells what follows, or None if there is none."""
    for _ in range(30):
        name = ask(player, "tab")
        if re.match(f"({wanted})", name) and "unavailable" not in name:
            return ask(player, "return")
    return None


def play_a_round(player):
    told = []
    while not re.search(r"You have \$", "".join(told[-1:])):
        assert len(told) < 12, told
        if told and "?" in told[-1]:  # a choice: the keys tell again what came with it
            assert ask(player, "f3") in told[-1]
        told.append(
            press_what_is_called(player, _STANDING) or press_what_is_called(player, "Hit|Twist")
        )
    return " ".join(told)


def dollars(words):
    return float(re.findall(r"You have \$([\d,]+(?:\.\d\d)?)", words)[-1].replace(",", ""))


@pytest.mark.parametrize(
    "game",
    [
        game if game in ("blackjack", "pontoon") else pytest.param(game, marks=pytest.mark.slow)
        for game in TABLES
    ],
)
def test_a_round(listener, game):
    listener.app.settings.speed = "instant"
    listener.settle()
    assert TABLES[game].title in press_what_is_called(listener, TABLES[game].title)
    told = play_a_round(listener)
    (stored,) = history.oldest_first(listener.app.profile)
    assert stored.rules.game == game
    assert re.search(r"It (wins|loses|costs)", told)
    assert dollars(told) * DOLLAR == stored.bankroll


@pytest.mark.parametrize(("hole", "name"), [("QH", "queen"), ("AH", "ace")])
def test_the_hole_card_is_told_only_once_it_shows(listener, hole, name):
    listener.sit("blackjack", f"TS 9D 8C {hole}")
    told = ask(listener, "space f2 f3 f4 f5")
    assert "10 and 8" in told
    assert "shows 9" in told
    assert not re.search(rf"\b{name}\b", told)
    assert re.search(rf"\b{name}\b", ask(listener, "s"))


def test_the_coach_is_heard(listener):
    listener.sit("blackjack", "TS 6D 3C TH")
    ask(listener, "space")
    assert "stand" in ask(listener, "a").lower()


@pytest.mark.slow
@pytest.mark.skipif(not listening.AVAILABLE, reason="needs speech-dispatcher and eSpeak NG")
def test_a_round_through_a_real_speech_service(player, monkeypatch, tmp_path_factory):
    with listening.speech_dispatcher(tmp_path_factory.mktemp("speech")) as (address, log):
        monkeypatch.setenv("SPEECHD_ADDRESS", address)
        monkeypatch.setattr(narrator, "Speech", speech.Speech)
        player.sit("blackjack", "TS 9D 8C 8H")
        player.heard()
        player.keys("f8 space s")
        lines = player.heard()
        assert player.app.settings.speech
        assert any("It wins" in line for line in lines)
        queued = [f"Queueing message |{line}|" for line in lines]
        wait_for(lambda: all(each in log.read_text(errors="replace") for each in queued))
