"""What a chart's codes mean, and what goes with it, for a screen, a terminal or paper."""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.bonuses import in_reach
from game.coach.cells import FREE, Cell, Special
from game.coach.chart import Chart
from game.engine.cards import VALUE
from game.engine.house_rule import Group
from game.engine.house_rules import DOUBLE_AFTER_SPLIT
from game.engine.rules import Move, Rules
from game.engine.tables import house_rules
from game.engine.wording import hand_move, move_name

_ORDER = list(Move)
_SUITS = ("", " in one suit", " in spades")
_NO_BEARING = ("penetration", "split_deal", "pairs_pay", "banker_chooses")


class Entry(NamedTuple):
    code: str
    meaning: str
    move: Move | None  # whose colour it has; None for an exception


def meaning(cell: Cell) -> str:
    """Of its plain code."""
    best = hand_move(cell.position, cell.best)
    if cell.fallback is None:
        return best
    # Other charts' Ph turns on doubling after a split, so "can't" must say what.
    unable = "can't split" if cell.best is Move.SPLIT else "can't"
    return f"{best}, or {hand_move(cell.position, cell.fallback).lower()} if you {unable}"


def special_meaning(special: Special) -> str:
    name = hand_move(special.position, special.best)
    if special.cards:
        return f"{name} with {special.cards} or more cards"
    held = [VALUE[card] for card in special.position.cards]
    hands = (sorted((*held, *needed)) for needed in in_reach(special.position.rules, held))
    made = " or ".join("-".join(map(str, hand)) for hand in hands)
    return f"{name} if {made}{_SUITS[special.grade]} is possible"


def legend(cells: Iterable[Cell]) -> list[Entry]:
    """Every code among these cells, spelt out."""
    plain: dict[str, dict[str, Cell]] = {}
    marks: dict[str, dict[str, None]] = {}
    lengths: dict[str, set[str]] = {}
    for cell in cells:
        plain.setdefault(cell.plain_code, {})[hand_move(cell.position, cell.best)] = cell
        for special in cell.specials:
            if special.cards:
                name = hand_move(special.position, special.best)
                lengths.setdefault(name, set()).add(special.code)
            else:
                marks.setdefault(special.code, {})[special_meaning(special)] = None
    entries = []
    for code, by_name in plain.items():
        # One letter serves for surrender and for rescue.
        *others, cell = (by_name[name] for name in sorted(by_name))
        also = "".join(
            f" (after a double, {hand_move(o.position, o.best).lower()})" for o in others
        )
        entries.append(Entry(code, meaning(cell) + also, cell.best))
    entries.sort(key=lambda entry: (_ORDER.index(entry.move or Move.TURN), entry.code))
    for name, codes in sorted(lengths.items()):
        first, *rest = sorted(codes)
        code = f"{first}–{rest[-1]}" if rest else first
        many = "that many" if rest else first[0]
        entries.append(Entry(code, f"{name} with {many} or more cards", None))
    return entries + [Entry(mark, "; ".join(marks[mark]), None) for mark in sorted(marks)]


def notes(chart: Chart) -> list[str]:
    """How to read it, and what it has no cell for."""
    rules, dealer = chart.rules, chart.rules.words.dealer.lower()
    top = ("how many cards you hold", f"the {dealer}'s card", f"the {dealer}'s hand")
    found = [f"Your hand is on the left, and {top[rules.dealer_shows]} on top."]
    if any(section.name.endswith(FREE) for section in chart.sections):
        found.append("A free hand is one that the house has staked, after a free split.")
    if DOUBLE_AFTER_SPLIT in rules.adjustable:
        may = "may" if house_rules(rules)[DOUBLE_AFTER_SPLIT.key] else "may not"
        found.append(f"Split at every P: the chart knows that you {may} double afterwards.")
    if rules.dealer_shows > 1:
        found.append("The dealer's soft hands go by their cards: A6 is soft 17.")
    if rules.insurance:
        found.append(f"Unless you count cards, never take {move_name(rules, Move.INSURE).lower()}.")
    return found


def charted_rules(rules: Rules) -> str:
    """Every house rule that bears on how to play."""
    settings = house_rules(rules)
    return " · ".join(
        f"{rule.label}: {rule.name(settings[rule.key]).lower()}"
        for rule in rules.adjustable
        if rule.group is not Group.SEATS and rule.key not in _NO_BEARING
    )
