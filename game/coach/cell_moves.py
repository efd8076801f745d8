"""The cells of a solved table.

A cell holds many exact hands. Its moves are ranked by their value over those hands, each
weighted by how often best play comes to it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from sys import intern

import numpy as np

from game.coach.cells import Cell, Key, Special, cell_key, chart_column, has_pages, holding, locate
from game.coach.draws import PIPS, Floats, Ints
from game.coach.finishes import Shown
from game.coach.solution import Solution
from game.coach.tree import HIT, MOVES, STAND
from game.engine import play
from game.engine.cards import SUITS, VALUE, Card
from game.engine.play import Facts
from game.engine.position import Position
from game.engine.rules import Move, Rules

type _Ranked = tuple[tuple[Move, ...], float, Position]  # moves, frequency, most common hand

_UNLIKELY = 1e-9
"""The weight of a hand that best play never comes to, though a player may."""


def cells(table: Solution) -> Iterator[Cell]:
    columns = _Columns(table)
    routes = table.routes() + _UNLIKELY
    for pair in table.pairs.values():
        routes[pair.state] = 1 - pair.share
    for groups in _rows(table):
        by_length = [columns.ranked(states, routes) for states in groups]
        for column in set[int]().union(*by_length):
            ranked = [each[column] for each in by_length if column in each]
            moves, _, position = ranked[0]
            bonus = columns.for_a_bonus(groups[0], column, moves[0], position)
            specials = (*bonus, *_for_length(ranked))
            yield Cell(_key(position), moves, sum(each[1] for each in ranked), position, specials)
    for value in table.pairs:
        yield from columns.pair_cells(value)


def _key(position: Position) -> Key:
    key = locate(position)
    assert key
    return key


def _rows(table: Solution) -> Iterator[Sequence[Ints]]:
    """The states of each row of totals, apart by their number of cards where that can matter."""
    rules, hands = table.rules, table.tree
    # Pages or columns may already tell the number of cards.
    apart = play.longest_told_apart(rules) > 3 and rules.dealer_shows and not has_pages(rules)
    rows: dict[Key, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, kind in enumerate(hands.kinds):
        if kind.cards >= 2 + kind.doubles and (key := cell_key(rules, kind, table.ups[0])):
            rows[key][kind.cards if apart and not kind.doubles else 0].append(index)
    for lengths in rows.values():
        groups = (np.flatnonzero(np.isin(hands.kind_of, lengths[n])) for n in sorted(lengths))
        if held := [states for states in groups if table.play.mass[states].any()]:
            yield held


def _for_length(ranked: Sequence[_Ranked]) -> Iterator[Special]:
    """Each longer hand whose best move isn't what the shorter ones' ranking would give."""
    usual = ranked[0][0]
    for moves, _, position in ranked[1:]:
        if next(move for move in usual if move in moves) is not moves[0]:
            yield Special(usual := moves, position, position.facts.cards)


def _in_order(scores: dict[Move, float]) -> tuple[Move, ...]:
    """Best first. Of moves that are level but for rounding, the plainer is first."""
    allowed = (move for move in scores if scores[move] > -np.inf)
    return tuple(sorted(allowed, key=lambda move: -round(scores[move], 12)))


class _Columns:
    """Ranks moves for each column, which holds one or more of the things a dealer can show."""

    def __init__(self, table: Solution) -> None:
        self._table = table
        names = [chart_column(shown) if shown else 0 for shown in table.ups]
        self._of = np.unique(names, return_inverse=True)[1]  # [up]
        self._sum = np.eye(self._of.max() + 1)[self._of]  # [up, column]
        self._ups = [np.flatnonzero(column) for column in self._sum.T]

    def ranked(self, states: Ints, routes: Floats) -> dict[int, _Ranked]:
        table = self._table
        often = routes[states] * table.play.mass[states]
        frequency = often.sum(axis=0) @ self._sum
        if plain := [at for at, state in enumerate(states) if state not in table.suited]:
            states, often = states[plain], often[plain]
        scores = self._scores(table.play.options[:, states], routes[states], often)
        commonest, chance = often.argmax(axis=0), often.max(axis=0)
        found = {}
        for column in np.flatnonzero(chance @ self._sum).tolist():
            up = self._likeliest(column, chance)
            position = self._hand(states[commonest[up]], up)
            moves = _in_order(dict(zip(MOVES, scores[:, column].tolist(), strict=True)))
            found[column] = moves, float(frequency[column]), position
        return found

    def _scores(self, options: Floats, weight: Floats, often: Floats) -> Floats:
        """[move, column]: how far each move beats the cell's plain move, a hit or a stand, over
        the hands on which it is allowed. Only some of a cell's hands may double, for one."""
        allowed = np.isfinite(options)
        sums = (np.where(allowed, options, 0) * weight).sum(axis=1) @ self._sum
        sums[allowed.sum(axis=1) @ self._sum == 0] = -np.inf
        plain = np.where((sums[HIT] > sums[STAND])[self._of], options[HIT], options[STAND])
        ahead = (np.where(allowed, options - plain, 0) * weight).sum(axis=1) @ self._sum
        share = (allowed * often).sum(axis=1) @ self._sum
        scores: Floats = np.divide(ahead, share, out=np.full_like(ahead, -np.inf), where=share > 0)
        return scores

    def _likeliest(self, column: int, chances: Floats) -> int:
        return int(self._ups[column][chances[self._ups[column]].argmax()])

    def _hand(self, state: int, up: int, pair: bool = False) -> Position:
        table = self._table
        facts = table.tree.kinds[table.tree.kind_of[state]]._replace(pair=pair)
        if not table.rules.double_ends_hand:
            facts = facts._replace(doubles=0)  # a hand that has bought reads the same cell
        values = np.repeat(PIPS, table.tree.drawn[state]).tolist()
        return typical(table.rules, values, table.ups[up], facts)

    def _order(self, state: int, options: Floats, column: int, pair: bool) -> tuple[Move, ...]:
        """The moves of one exact hand, whose `options` are [move, up]."""
        table, ups = self._table, self._ups[column]
        scores = dict(zip(MOVES, options[:, ups].sum(axis=1).tolist(), strict=True))
        if pair and table.tree.kinds[0].hands < table.rules.max_hands:
            value = int(table.tree.drawn[state].argmax()) + 1
            scores[Move.SPLIT] = table.pairs[value].returns[ups].sum()
        return _in_order(scores)

    def pair_cells(self, value: int) -> Iterator[Cell]:
        table = self._table
        pair = table.pairs[value]
        state, chances = pair.state, pair.share * table.play.mass[pair.state]
        mixed = table.suited.get(state)
        options = mixed[0].options if mixed else table.play.options[:, state]
        for column in np.flatnonzero(chances @ self._sum).tolist():
            position = self._hand(state, self._likeliest(column, chances), True)
            moves = self._order(state, options, column, True)
            specials = tuple(self.for_a_bonus(np.array([state]), column, moves[0], position))
            yield Cell(_key(position), moves, chances[self._ups[column]].sum(), position, specials)

    def for_a_bonus(self, states: Ints, column: int, usual: Move, hand: Position) -> list[Special]:
        """The hands one card short of a bonus that should draw for it, where others don't."""
        table, pair = self._table, hand.facts.pair
        for state in table.suited if usual is not Move.HIT else ():
            if state not in states or (table.tree.drawn[state].max() == 2) != pair:
                continue
            kinds = table.suited[state]
            for grade, kind in enumerate(kinds):
                moves = self._order(state, kind.options, column, pair)
                if moves[0] is Move.HIT:
                    held = frozenset(holding(each) for k in kinds[grade:] for each in k.holdings)
                    position = _holding(hand, kind.holdings[0])
                    return [Special(moves, position, 0, held, grade)]
        return []


def _holding(position: Position, cards: tuple[Card, ...]) -> Position:
    """The position with these cards in the hand, and none of their suits showing."""
    suit = next(suit for suit in SUITS if all(card[1] != suit for card in cards))
    up, hole, *_ = *(card[0] + suit for card in position.shown), None, None
    return replace(position, cards=cards, up=up, hole=hole)


def typical(rules: Rules, values: Sequence[int], shown: Shown, facts: Facts) -> Position:
    """Real cards for these values, in mixed suits. They are a pair only if the `facts` say so."""
    tens = [card[0] for card in rules.pack if VALUE[card] == 10 and card[1] == SUITS[0]]
    cards: list[Card] = []
    for place, value in enumerate([*values, *reversed(shown)]):
        rank = (
            tens[0 if facts.pair else place % len(tens)] if value == 10 else "A23456789"[value - 1]
        )
        suits = (SUITS[(place + turn) % 4] for turn in range(4))
        cards.append(intern(min((rank + suit for suit in suits), key=cards.count)))
    held = tuple(cards[: len(values)])
    up, hole, *_ = *cards[len(values) :], None, None
    return Position(rules, held, facts._replace(cards=len(held)), up, hole=hole)
