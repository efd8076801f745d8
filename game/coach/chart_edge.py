"""What following the chart returns, which is a little less than best play does."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from game.coach.best_play import Policy
from game.coach.cell_moves import typical
from game.coach.chart import chart
from game.coach.draws import VALUES, Floats, sequence_chances, tally
from game.coach.finishes import NATURAL, Shown, up_value
from game.coach.solution import Solution, from_parts, peeked_naturals
from game.coach.tree import MOVES, Tree
from game.engine import play
from game.engine.cards import Card
from game.engine.play import Facts
from game.engine.rules import Move, Rules


@lru_cache(maxsize=512)
def chart_top_edge(rules: Rules) -> float:
    """Off the top of a full shoe, for one seat at flat stakes that takes no insurance."""
    return sum(from_parts(_edge, rules, follow=_policy))


def _edge(table: Solution) -> float:
    rules, edge = table.rules, 0.0
    for values in combinations_with_replacement(VALUES, 2):
        state = table.tree.after(values)
        peeked = peeked_naturals(rules, table.shoe, table.ups, tally(values)[None]).item()
        gain = _first_move(table, values) - table.play.mass[state].sum()
        edge += len(set(values)) * (gain + peeked * (table.tree.returns[state, NATURAL] - 1))
    return float(edge)


def _choice(
    rules: Rules, hand: Facts, shown: Shown, cards: tuple[Card, ...] = (), split: bool = False
) -> Move:
    if hand.cards < 2:
        return Move.HIT
    legal = play.legal_moves(rules, hand, up_value(shown))
    open_ = (move for move in chart(rules).ranking(hand, shown, cards) if move in legal)
    unlisted = Move.HIT if Move.HIT in legal and hand.total < 21 else Move.STAND
    return next((move for move in open_ if split or move is not Move.SPLIT), unlisted)


@lru_cache(maxsize=512)
def _choices(
    rules: Rules, hand: Facts, ups: tuple[Shown, ...], cards: tuple[Card, ...] = ()
) -> Policy:
    return np.array([MOVES.index(_choice(rules, hand, up, cards)) for up in ups], np.int8)


def chart_policy(hands: Tree, shown: Shown) -> Policy:
    """How the chart plays a tree without splitting."""
    return _policy(hands, (), (shown,))


def _policy(hands: Tree, held: tuple[int, ...], ups: tuple[Shown, ...]) -> Policy:
    """A split hand's one card is `held`."""
    rules = hands.rules
    policy: Policy = np.array([_choices(rules, kind, ups) for kind in hands.kinds])[hands.kind_of]
    # A split hand's first two cards may be a pair again, or in reach of a bonus.
    for value in VALUES if held else ():
        state = hands.after((value,))
        hand = hands.kinds[hands.kind_of[state]]._replace(pair=held == (value,))
        policy[state] = _choices(rules, hand, ups, typical(rules, (*held, value), (), hand).cards)
    return policy


def _first_move(table: Solution, values: tuple[int, ...]) -> float:
    """The return of the chart's move on these first two cards."""
    state = table.tree.after(values)
    hand = table.tree.kinds[table.tree.kind_of[state]]
    pair = table.pairs[values[0]]
    paired = pair.share if values[0] == values[1] else 0
    split: Floats = pair.split.values[-1] * sequence_chances(table.shoe, tally(values)[None])
    suited = [(kind.share, kind.holdings[0], kind.options) for kind in table.suited.get(state, ())]
    total = 0.0
    for share, cards, options in suited or [(1, (), table.play.options[:, state])]:
        returns = dict(zip(MOVES, options, strict=True))
        returns[Move.SPLIT] = split + table.play.mass[state]
        for is_pair, often in ((True, paired), (False, 1 - paired)):
            for up, shown in enumerate(table.ups if often else ()):
                move = _choice(table.rules, hand._replace(pair=is_pair), shown, cards, split=True)
                total += share * often * returns[move][up]
    return total
