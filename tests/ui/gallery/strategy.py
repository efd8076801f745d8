"""The chart and the strategy drills. Each function sets up one picture."""

from game.cli.typed_hand import typed_position
from game.engine.tables import rules_for


def _chart(p, game, hand=None, up=None, plain=False, **house):
    rules = rules_for(game, house)
    p.app.open("chart", rules, hand and typed_position(rules, hand, up, ""), plain=plain)
    p.settle()


def chart_blackjack(p):
    _chart(p, "blackjack", "Q,6", "10", decks=2, late_surrender=True)


def chart_printing(p):
    chart_blackjack(p)
    p.click(("link", "print"))


def chart_five_cards(p):
    _chart(p, "superfun", "2,3,2,4,5", "6")


def chart_pontoon(p):
    _chart(p, "pontoon", plain=True)


def chart_spanish(p):
    _chart(p, "spanish21", "6S,8H", "5")


def chart_free_bet(p):
    _chart(p, "free-bet", "8,8", "10")


def chart_double_exposure(p):
    _chart(p, "double-exposure", "10,10", "10,5")


def _drill(p, game, hand, up, **options):
    rules = rules_for(game)
    position = typed_position(rules, hand, up, "", insuring="insuring" in options)
    p.app.open("strategy_drill", rules, position, **options)
    p.settle()
    p.wait(1)


def drill_question(p):
    _drill(p, "pontoon", "2,3,4,5", None)


def drill_wrong(p):
    _drill(p, "spanish21", "7,7", "2")
    p.keys("s")


def drill_right(p):
    _drill(p, "double-exposure", "10,9", "10,K")
    p.keys("h")


def drill_insurance(p):
    _drill(p, "blackjack", "A,K", "A", insuring=True)
    p.keys("i")
