"""Ways of playing a hand, as the automata ask for them."""

import numpy as np

from game.coach.chart import chart
from game.coach.counting.plays import NO_INDICES, Indices, adjusted
from game.coach.simulation.automata import Held, columns
from game.coach.simulation.kinds import Ints
from game.coach.solution import solve
from game.coach.tree import MOVES
from game.engine.play import HAND_MOVES
from game.engine.rules import Move, Rules

_PLACE = {move: place for place, move in enumerate(HAND_MOVES)}


class ChartPlay:
    """The chart, and any indices. It needs no memory beyond a hand's facts."""

    def __init__(self, rules: Rules, indices: Indices = NO_INDICES) -> None:
        self._rules, self._indices = rules, indices
        self._ranking, self._columns = chart(rules).ranking, columns(rules)
        self.insure_at = indices.insurance
        self.thresholds = tuple(sorted({play.index for play in indices.plays}))
        # A count from each band.
        self._counts = [min(self.thresholds, default=0) - 1, *self.thresholds]

    def first_note(self, value: int, split: bool, free: bool) -> int:
        return 0

    def next_note(self, note: int, move: Move, value: int) -> int:
        return 0

    def moves(self, hand: Held, offers: tuple[tuple[Move, ...], ...]) -> Ints:
        rules, facts, cards, counts = self._rules, hand.facts, hand.cards, self._counts
        moves = np.empty((len(offers), len(counts)), np.int64)
        for column, (shown, offered) in enumerate(zip(self._columns, offers, strict=True)):
            ranking = (*self._ranking(facts, shown, cards), Move.STAND, *offered)
            move = next(move for move in ranking if move in offered)
            moves[column] = _PLACE[move]
            if self.thresholds and (
                plays := self._indices.bearing_on(rules, facts, shown, offered, cards)
            ):
                moves[column] = [_PLACE[adjusted(move, plays, count)] for count in counts]
        return moves


class BestPlay:
    """The strategy whose value is the table's edge, which goes by a hand's very cards. A note is
    a state of one of the solver's trees, which are numbered here end to end."""

    insure_at = None
    thresholds = ()

    def __init__(self, rules: Rules) -> None:
        table = self._table = solve(rules)
        trees = {None: (table.tree, table.policy)} | {
            (value, free): found
            for value, pair in table.pairs.items()
            for free, found in pair.split.hands.items()
        }
        sizes = [len(policy) for _, policy in trees.values()]
        starts = np.cumsum([0, *sizes[:-1]]).tolist()
        self._roots: dict[tuple[int, int] | None, int] = dict(zip(trees, starts, strict=True))
        hands, offsets = [tree for tree, _ in trees.values()], np.repeat(starts, sizes)
        self._links = {
            Move.HIT: np.hstack([tree.hits for tree in hands]) + offsets,
            Move.DOUBLE: np.hstack([tree.doubles for tree in hands]) + offsets,
        }
        self._order = [table.ups.index(shown) for shown in columns(rules)]
        policies = np.vstack([policy for _, policy in trees.values()])[:, self._order]
        self._moves = np.array([_PLACE[move] for move in MOVES], np.int8)[policies, None]
        self._chart = ChartPlay(rules) if table.suited else None

    def first_note(self, value: int, split: bool, free: bool) -> int:
        if not split:
            return self.next_note(0, Move.HIT, value)
        # No round comes to a free hand of a pair that is never split for free.
        return self._roots.get((value, free), self._roots[value, 0])

    def next_note(self, note: int, move: Move, value: int) -> int:
        return int(self._links[move].item(value - 1, note))

    def moves(self, hand: Held, offers: tuple[tuple[Move, ...], ...]) -> Ints:
        facts = hand.facts
        moves: Ints = self._moves[hand.note]
        if self._chart and hand.note in self._table.suited:
            return self._chart.moves(hand, offers)  # it has the exceptions by suit
        if facts.pair and Move.SPLIT in offers[0]:
            pair = self._table.pairs[1 if facts.soft else facts.total // 2]
            splits = facts.hands < pair.most_hands[self._order, None]
            moves = np.where(splits, _PLACE[Move.SPLIT], moves)
        return moves
