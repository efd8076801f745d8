"""The basic strategy chart, worked out from the rules in force."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, groupby

from game.coach.cell_moves import cells
from game.coach.cells import FREE, SOFT, Cell, Key, cell_key, chart_column, letter, locate
from game.coach.draws import VALUES
from game.coach.finishes import HIGHEST_DRAWN_TO, Shown, shown_values
from game.coach.solution import Solution, from_parts
from game.coach.splits import pair_facts
from game.engine import play
from game.engine.cards import Card
from game.engine.play import Facts
from game.engine.position import Position
from game.engine.rules import Move, Rules

__all__ = [
    "Cell",
    "Chart",
    "Key",
    "Row",
    "Section",
    "chart",
    "chart_column",
    "chart_move",
    "letter",
    "locate",
]

_KINDS = {
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pairs": "Pairs",
    "rescue": "After a double",
}


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    cells: tuple[Cell | None, ...]  # one for each column; None where there is no such hand


@dataclass(frozen=True, slots=True)
class Section:
    name: str  # the first part of its cells' keys
    title: str
    columns: tuple[str, ...]  # what the dealer shows or, where that is nothing, numbers of cards
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class Chart:
    rules: Rules
    sections: tuple[Section, ...]
    cells: Mapping[Key, Cell]

    def ranking(
        self, facts: Facts, shown: Shown, cards: Sequence[Card] = (), suits: bool = True
    ) -> tuple[Move, ...]:
        """The moves for a hand, best first, or none if it has no cell. Its `cards` matter only
        where a bonus is in reach."""
        key = cell_key(self.rules, facts, tuple(sorted(shown)))
        if not (cell := key and self.cells.get(key)):
            return ()
        return (cell.special(facts.cards, cards, suits) or cell).moves

    def move(self, position: Position, offered: tuple[Move, ...]) -> Move | None:
        """The chart's choice among these moves, if it has one for this hand."""
        suits = position.unsuited.isdisjoint((0, 1))
        for move in self.ranking(position.facts, shown_values(position), position.cards, suits):
            if move in offered:
                return move
        return None


def chart_move(position: Position, offered: tuple[Move, ...]) -> Move:
    """The move of a player who follows the chart, never insures, and stands on a split 21."""
    if Move.DECLINE in offered:
        return Move.DECLINE
    otherwise = Move.STAND if Move.STAND in offered else offered[0]
    return chart(position.rules).move(position, offered) or otherwise


@lru_cache(maxsize=2)
def chart(rules: Rules) -> Chart:
    parts = from_parts(lambda part: (list(cells(part)), _free_split_chance(part)), rules)
    found = {cell.key: cell for some, _ in parts for cell in some}
    found |= {cell.key: cell for cell in _free_cells(rules, sum(often for _, often in parts))}
    by_section = groupby(sorted(found, key=_reading_order), lambda key: key[0])
    sections = (_section(rules, name, list(keys), found) for name, keys in by_section)
    return Chart(rules, tuple(sections), found)


def _free_pairs(rules: Rules) -> list[int]:
    return [value for value in VALUES if play.is_free(rules, pair_facts(value), Move.SPLIT)]


def _free_split_chance(table: Solution) -> float:
    pairs, mass = (table.pairs[value] for value in _free_pairs(table.rules)), table.play.mass
    return float(sum(each.share * mass[each.state] @ (each.most_hands > 1) for each in pairs))


def _free_cells(rules: Rules, often: float) -> Iterator[Cell]:
    """Those of a hand that a free split has made, which has nothing to lose."""
    if not (free := _free_pairs(rules)):
        return
    for cell in chain(*from_parts(lambda part: list(cells(part)), rules, free=1)):
        if not cell.position.facts.pair or cell.key[1] in free:
            yield replace(cell, frequency=cell.frequency * often)


def _reading_order(key: Key) -> tuple[bool, int, str, int]:
    section, row, _ = key
    kind = list(_KINDS).index(section.partition("-")[0])
    return section.endswith(FREE), kind, section, _ace_high(row)


def _ace_high(value: int) -> int:
    return 11 if value == 1 else value


def _value_name(value: int) -> str:
    return "A" if value == 1 else str(value)


def _column_name(rules: Rules, column: int) -> str:
    if not rules.dealer_shows:
        return f"{column} cards"
    return f"soft {column - SOFT}" if column > SOFT else _value_name(column)


def _section(rules: Rules, name: str, keys: list[Key], found: dict[Key, Cell]) -> Section:
    kind, *marks = name.split("-")
    columns = sorted({column for _, _, column in keys}, key=_ace_high)

    def label(row: int) -> str:
        if kind == "pairs":
            return f"{_value_name(row)},{_value_name(row)}"
        return f"{row} or less" if (kind, row) == ("rescue", HIGHEST_DRAWN_TO) else str(row)

    return Section(
        name,
        ", ".join((_KINDS[kind], *("free hand" if m == FREE else f"{m} cards" for m in marks))),
        tuple(_column_name(rules, column) for column in columns),
        tuple(
            Row(label(row), tuple(found.get((name, row, column)) for column in columns))
            for row in dict.fromkeys(row for _, row, _ in keys)
        ),
    )
