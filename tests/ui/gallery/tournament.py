"""A tournament's screens. Each function sets up one picture."""

from game.session.tournament.terms import Entrant
from tests.ui.screens.tournament.entering import enter

_STACKS = 1240, 985, 410, 1675, 760, 1020, 1130
_CARDS = "TS 9H 7D TC 8S 9C TD 6H 9S TH TS 8D KC QH 6C"


def tournament_set_up(p):
    p.app.open("tournament")
    p.click(("seats", 7))
    p.click(("people", 2))


def tournament_betting(p):
    enter(p, _STACKS, played=8, button=2, cuts=(9, 12))


def tournament_elimination(p):
    enter(p, _STACKS, played=8, cuts=(9, 12), cards=_CARDS)
    p.keys("space s")


def tournament_secret_bet(p):
    enter(p, _STACKS[:4], played=14, people=(Entrant("Ann"), Entrant("Wilhelmina")))
    p.keys("space 3 space")


def tournament_bet_advice(p):
    enter(p, _STACKS, played=14)
    p.click("coach")
    p.click(("answer", 1))


def tournament_last_move(p):
    enter(p, _STACKS, played=14, cards=_CARDS)
    p.keys("4 4 4 4 space a")
    p.click(("answer", 1))
    p.settle()


def tournament_lost(p):
    enter(p, (100, *_STACKS[1:]), played=14, cards=_CARDS)
    p.keys("space s space")


def tournament_result(p):
    enter(p, (*_STACKS[:6], 2400), played=14, cards=_CARDS)
    p.keys("space s space")
