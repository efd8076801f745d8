"""Indices from the solver, with no simulation.

The table is solved for a few shoes that are tilted to different counts. Between them, move values
are all but straight lines, so where two cross is read off.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

import numpy as np

from game.coach.chart import chart
from game.coach.counting.count_spread import CountSpread
from game.coach.counting.plays import Index, Indices, Spot, follows_its_total, spots
from game.coach.counting.removal import Tilt
from game.coach.counting.systems import System, check_countable
from game.coach.draws import Floats, tally
from game.coach.finishes import Shown, up_value
from game.coach.solution import Solution, from_parts, solve_against, stock_of
from game.coach.splits import pair_facts
from game.coach.tree import MOVES
from game.engine import play
from game.engine.money import DOLLAR
from game.engine.play import Facts
from game.engine.rules import Move, Rules

_TILTS = np.array([-12, -6, 0, 6, 12])
"""Excesses, in deviations of a tag. For Hi-Lo the ends are true counts of about 10."""

_NEGLIGIBLE = 1e-10
_MOVES = (*MOVES, Move.SPLIT)
_CHANCE, _TAGS, _CARDS = range(len(_MOVES), len(_MOVES) + 3)


@dataclass(slots=True)
class _Hands:
    """Those of one spot that have the same moves."""

    example: Facts
    shown: Shown
    sums: Floats  # [each move's return; their chance; that times their tags, and cards][tilt]


@lru_cache(maxsize=16)
def find_indices(rules: Rules, system: System) -> Indices:
    """Every index, the most valuable first."""
    check_countable(rules)
    tilt = Tilt(rules, system)
    spread = CountSpread(rules, tilt)
    plays = [
        index
        for by_spot in from_parts(lambda top: _by_spot(top, tilt), rules)
        for spot, groups in by_spot.items()
        for index in _indices_at(rules, spot, groups, tilt, spread)
    ]
    plays.sort(key=lambda index: -index.gain)
    return Indices(_insurance(rules, tilt, spread) if rules.insurance else None, tuple(plays))


def insurance_gain(tens: float) -> float:
    """In first bets, when this share of the unseen cards are tens."""
    return play.insurance_stake(DOLLAR) / DOLLAR * (tens * (play.INSURANCE_PAYS + 1) - 1)


def _insurance(rules: Rules, tilt: Tilt, spread: CountSpread) -> int | None:
    shoes = np.array([tilt.shoe(excess) for excess in spread.excess - tilt.tags[0] / rules.decks])
    gains = [insurance_gain(tens) for tens in shoes[:, -1] / (rules.shoe_size - 1)]
    index, earned, _ = spread.best_index(np.array(gains))
    return index if earned > _NEGLIGIBLE else None


def _by_spot(top: Solution, tilt: Tilt) -> dict[Spot, dict[tuple[Move, ...], _Hands]]:
    rules, routes = top.rules, top.routes()
    kinds = [*top.tree.kinds, *map(pair_facts, top.pairs)]
    stocks = {t: stock_of(rules, tilt.shoe(t * tilt.deviation)) for t in _TILTS}
    tables = (solve_against(top.ups, rules, stocks[t]) if t else top for t in _TILTS)
    sums = np.stack([_sums(table, routes, tilt) for table in tables], axis=-1)
    found: dict[Spot, dict[tuple[Move, ...], _Hands]] = defaultdict(dict)
    for kind, column in zip(*np.nonzero(sums[:, :, _CHANCE].all(axis=-1)), strict=True):
        hand, shown = kinds[kind], top.ups[column]
        if hand.cards < 2 or not (moves := play.legal_moves(rules, hand, up_value(shown))):
            continue
        if not (hand.pair or follows_its_total(rules, hand, shown, moves)):
            continue
        for spot in spots(rules, hand, shown)[:1]:
            none = _Hands(hand, shown, np.zeros(sums.shape[2:]))
            found[spot].setdefault(moves, none).sums += sums[kind, column]
    return found


def _sums(table: Solution, routes: Floats, tilt: Tilt) -> Floats:
    """[kind of hand and then pair, up, figure], each hand weighted by how often it comes."""
    hands, mass = table.tree, table.play.mass
    shown = np.array([tally(up) for up in table.ups])
    figures = np.zeros((*mass.shape, _CARDS + 1))
    figures[..., : len(MOVES)] = np.moveaxis(table.play.options, 0, -1)
    figures[np.isinf(figures)] = 0
    figures[..., _CHANCE] = mass
    figures[..., _TAGS] = mass * np.add.outer(hands.drawn @ tilt.tags, shown @ tilt.tags)
    figures[..., _CARDS] = mass * np.add.outer(hands.drawn.sum(axis=1), shown.sum(axis=1))
    pairs = figures[[pair.state for pair in table.pairs.values()]]
    pairs[..., _MOVES.index(Move.SPLIT)] = [pair.returns for pair in table.pairs.values()]
    by_kind = np.zeros((len(hands.kinds), *figures.shape[1:]))
    figures *= routes[..., None]
    np.add.at(by_kind, hands.kind_of, figures)
    return np.concatenate((by_kind, pairs))


def _indices_at(
    rules: Rules,
    spot: Spot,
    groups: dict[tuple[Move, ...], _Hands],
    tilt: Tilt,
    spread: CountSpread,
) -> Iterator[Index]:
    changes = defaultdict(list)
    for moves, hands in groups.items():
        # 5,5 goes by the indices for hard 10.
        as_total = hands.example.pair and follows_its_total(
            rules, hands.example, hands.shown, moves
        )
        for change in pairwise(_best_in_turn(moves, hands.sums)):
            if Move.SPLIT in change or not as_total:
                changes[change].append(hands)
    for (low, high), alike in changes.items():
        if (high, low) in changes:  # the two are as good as each other at any count
            continue
        sums = np.sum([hands.sums for hands in alike], axis=0)
        # A hand's own cards, and the dealer's, move the count before it is played.
        tags, cards = sums[[_TAGS, _CARDS]] / sums[_CHANCE]
        running = _TILTS * tilt.deviation * rules.decks + tags
        excess = running * len(rules.pack) / (rules.shoe_size - cards)
        ahead = sums[_MOVES.index(high)] - sums[_MOVES.index(low)]
        index, earned, saved = spread.best_index(np.interp(spread.excess, excess, ahead))
        ranking = chart(rules).ranking(alike[0].example, alike[0].shown)
        # Hard 4 and soft 12 are on the chart only as pairs, which have their own indices.
        charted = next((move for move in ranking if move in (low, high)), None)
        if charted and min(earned, saved) > _NEGLIGIBLE:
            gain = saved if charted is high else earned
            yield Index(spot, high, low, index, gain, rules.dealer_shows)


def _best_in_turn(moves: tuple[Move, ...], sums: Floats) -> list[Move]:
    """The moves that are best, as the count rises."""
    tilts = np.linspace(_TILTS[0], _TILTS[-1], 49)
    values = [np.interp(tilts, _TILTS, sums[_MOVES.index(move)]) for move in moves]
    return [moves[best] for best, _ in groupby(np.argmax(values, axis=0).tolist())]
