"""The lobby, house rules, My tables and the rules pages."""

from game.engine.tables import TABLES, rules_for
from game.storage import my_tables


def lobby_at_first(p):
    p.settle()


def lobby(p):
    p.sit("superfun", "9S TD 7H 8C")
    p.keys("space escape")


def lobby_stakes(p):
    p.click(("stakes", "blackjack"))


def my_tables_empty(p):
    p.click("my_tables")


def my_tables_saved(p):
    my_tables.save("The ferry to Calais", rules_for("blackjack", {"hole_card": False, "decks": 4}))
    p.click("my_tables")


def my_tables_edit(p):
    my_tables_saved(p)
    p.click(("link", "edit"))


def house_rules_blackjack(p):
    p.app.open("house_rules", "blackjack")
    p.click(("decks", 2))


def house_rules_moves(p):
    house_rules_blackjack(p)
    p.click(("group", "moves"))


def house_rules_payouts(p):
    house_rules_blackjack(p)
    p.click(("group", "payouts"))
    p.click(("blackjack_pays", "6:5"))


def house_rules_presets(p):
    house_rules_blackjack(p)
    p.click("presets")


def house_rules_pontoon(p):
    p.app.open("house_rules", "pontoon")
    p.click(("max_buys", 1))


def house_rules_round_open(p):
    p.sit("superfun", "7S TC 7D 9S")
    p.keys("space")
    p.click(("link", "house_rules"))
    p.click(("hit_soft_17", False))


def rules_of_pontoon(p):
    p.app.open("rules", TABLES["pontoon"])


def rules_of_blackjack(p):
    p.app.open("rules", TABLES["blackjack"])


def rules_payouts(p):
    p.app.open("rules", TABLES["spanish21"])
    p.click(("tab", "pays"))


def rules_side_bets(p):
    rules_of_blackjack(p)
    p.click(("tab", "pays"))


def glossary(p):
    rules_of_blackjack(p)
    p.click(("tab", "words"))
