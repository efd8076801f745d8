"""What a table pays, as lists to be put in a panel."""

from collections import Counter
from collections.abc import Sequence

from game.coach.edges import side_bet_edge
from game.engine.cards import Card
from game.engine.rules import Rules, Wager
from game.engine.side_bets import DECKS_NEEDED
from game.engine.wording import LINE_NAMES, WAGER_NAMES, odds_name
from game.ui.parts import rules_text
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.labels import Caption, Note, Text
from game.ui.toolkit.layout import Column, Node, Row


def paytables(app: App, rules: Rules) -> list[Node]:
    """One for the main bet, and one for each side bet."""
    sides = [side_paytable(app, rules, wager) for wager in rules.side_bets]
    return [_paytable("Main bet", rules_text.payouts(rules)), *sides]


def side_paytable(app: App, rules: Rules, wager: Wager, gone: tuple[Card, ...] = ()) -> Node:
    """With the cards that have `gone` from the shoe, it gives the edge on those left too."""
    rows = [
        (LINE_NAMES[line], odds_name((pays, 1)))
        for line, pays in rules.side_bets[wager].items()
        if rules.decks >= DECKS_NEEDED.get(line, 1)
    ]
    usual = app.background.value(side_bet_edge, rules, wager)
    now = app.background.value(_edge_now, rules, wager, gone) if gone else None
    footer = "" if usual is None else f"New shoe: {rules_text.edge_words(usual)}."
    if now is not None:
        footer += f"\nThis shoe: {rules_text.edge_words(now)}."
    return _paytable(WAGER_NAMES[wager], rows, footer)


def _edge_now(rules: Rules, wager: Wager, gone: tuple[Card, ...]) -> float:
    return side_bet_edge(rules, wager, Counter(rules.pack * rules.decks) - Counter(gone))


def _paytable(title: str, rows: Sequence[tuple[str, str]], footer: str = "") -> Node:
    lines = (
        Row(Text(name, 20).grown(), Text(pays, 20, theme.GOLD_BRIGHT, "bold", "right"))
        for name, pays in rows
    )
    return Column(Caption(title), *lines, Note(footer) if footer else None, gap=3)
