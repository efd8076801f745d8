"""Guided hands, and the card on leaving a table."""

from game.engine.tables import TABLES
from game.session.review import REAL_SITTING


def _lesson(p, game, keys):
    p.app.open("rules", TABLES[game], guide=True)
    p.click(("link", "guide"))
    p.settle()
    p.keys(keys)


def guide_opening(p):
    _lesson(p, "blackjack", "")


def guide_in_large_text(p):
    p.app.settings.text_size = 150
    _lesson(p, "pontoon", "return")


def guide_choice(p):
    _lesson(p, "blackjack", "space h h s space space")


def guide_soft_hand(p):
    _lesson(p, "blackjack", "space")


def guide_insurance(p):
    _lesson(p, "blackjack", "space h h s space space p d s space space space space")


def guide_stake(p):
    _lesson(p, "pontoon", "space")


def guide_ending(p):
    _lesson(p, "free-bet", "space p d s space space s")


def leaving_card(p):
    p.app.settings.speed = "instant"
    p.sit("blackjack", "AS 9H KS 8D " + "TC KD 6H 9S TH 7D QS TS " * 4)
    p.keys("space" + " space s" * (REAL_SITTING - 1) + " escape")
