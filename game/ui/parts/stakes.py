"""The choice of a table's stake level."""

from collections.abc import Callable, Sequence

from game.engine.limits import limits_words
from game.engine.money import Cents, money
from game.engine.rules import Rules
from game.engine.tables import MINIMUMS
from game.ui.toolkit.choosers import Choice
from game.ui.toolkit.labels import Labelled
from game.ui.toolkit.layout import Node


def stakes_row(
    rules: Rules,
    minimum: Cents,
    choose: Callable[[Cents], object] | None,
    among: Sequence[Cents] = MINIMUMS,
) -> Node:
    levels = Choice("stakes", "Minimum bet", {each: money(each) for each in among}, minimum, choose)
    return Labelled("Stakes", levels, f"Bets from {limits_words(rules, minimum)}.")
