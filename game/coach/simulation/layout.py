"""A table, a count and a way of playing, as arrays: all that a worker needs in order to deal."""

from dataclasses import dataclass
from itertools import product
from typing import cast

import numpy as np

from game.coach.counting.systems import Count
from game.coach.simulation.automata import (
    SPLITS,
    DealerAutomaton,
    HandAutomaton,
    HandExplorer,
    Strategy,
    columns,
    dealer_automaton,
    gain,
)
from game.coach.simulation.kinds import Bytes, Flags, Ints, Shorts, card_kinds
from game.coach.simulation.strategies import ChartPlay
from game.engine import play
from game.engine.cards import VALUE
from game.engine.money import DOLLAR, Cents
from game.engine.rules import Rules
from game.engine.seating import computer_chairs
from game.engine.shoe import behind_cut_card, shuffles_every_round

SPARE_PACKS = 2
"""Behind each shoe, for a round that takes every card there is."""


@dataclass(frozen=True, slots=True)
class Counting:
    """The cards shown since the shuffle come down to one number, which `marks` add up to: how
    many they are times `span`, plus the running count's place within the span."""

    marks: Ints  # [kind]
    span: int
    fresh: int  # the number for no cards
    counts: range  # those that are told apart; each end takes in all beyond it
    count_at: Shorts  # [number]: a place in `counts`
    band_at: Shorts  # [number]: the strategy's band


@dataclass(frozen=True, slots=True)
class Payouts:
    """Money is in `unit`s on a first bet of a dollar."""

    unit: Cents
    gains: Ints  # [ending, finish]
    insurance: Ints  # [finish]
    most: int  # that a seat can win or lose in a round
    live: Flags  # [ending]: the dealer must play
    natural: Flags  # [ending]
    dealer_natural: Flags  # [finish]


@dataclass(frozen=True, slots=True)
class Layout:
    pack: Bytes  # of kinds
    decks: int
    kinds: int
    due_at: int | None  # shuffle once this many cards are out; None for after a natural
    dealer_shows: int
    hole_card: bool
    split_in_turn: bool
    seats: tuple[HandAutomaton, ...]  # the player's is the last
    dealer: DealerAutomaton
    column: Ints  # [dealer's first kind, second kind], flat
    insured_under: int  # kinds below this one are up cards against which the player may insure
    insure_from: int  # a place in `Counting.counts`
    counting: Counting
    payouts: Payouts

    @property
    def shoe_size(self) -> int:
        return self.decks * len(self.pack)


def lay_out(
    rules: Rules,
    count: Count,
    strategy: Strategy,
    *,
    fresh_shoes: bool = False,
) -> Layout:
    """The player sits after any computer players. `fresh_shoes` shuffles before every round,
    whatever the table does."""
    kinds, explorer, dealer = card_kinds(rules), HandExplorer(rules), dealer_automaton(rules)
    others = len(computer_chairs(rules))
    seats = (explorer.explore(ChartPlay(rules)),) * others if others else ()
    seats += (explorer.explore(strategy),)
    cut = behind_cut_card(rules)
    due_at = None if cut is None else rules.shoe_size - cut
    insures = rules.insurance and strategy.insure_at is not None
    return Layout(
        np.array(kinds.pack, np.uint8),
        rules.decks,
        len(kinds.cards),
        1 if fresh_shoes or shuffles_every_round(rules) else due_at,
        rules.dealer_shows,
        rules.hole_card,
        rules.split_in_turn,
        seats,
        dealer,
        _column_table(rules, dealer),
        sum(VALUE[card] == 1 for card in kinds.cards) if insures else 0,
        (strategy.insure_at or 0) - count.reach[0],
        _counting(rules, count, strategy.thresholds),
        _payouts(rules, explorer, dealer),
    )


def _column_table(rules: Rules, dealer: DealerAutomaton) -> Ints:
    cards, shown = card_kinds(rules).cards, columns(rules)

    def column(values: tuple[int, ...], step: int) -> int:
        if rules.hole_card and step < 0 and dealer.finishes[~step].natural_under is not None:
            return len(shown)
        return shown.index(tuple(sorted(values[: rules.dealer_shows])))

    deals = product([VALUE[card] for card in cards], repeat=2)
    return np.array(list(map(column, deals, dealer.dealt.tolist(), strict=True)))


def _counting(rules: Rules, count: Count, thresholds: tuple[int, ...]) -> Counting:
    kinds = card_kinds(rules)
    tags = np.array([count.system.tag(card) for card in kinds.cards])
    scale = 2 if (tags % 1).any() else 1
    whole = (tags * scale).astype(np.int64)
    packs = rules.decks + SPARE_PACKS
    in_pack = whole[list(kinds.pack)]
    low, high = (int(side.sum()) * packs for side in (in_pack.clip(max=0), in_pack.clip(min=0)))
    running = count.start + np.arange(low, high + 1) / scale
    counts = count.reach
    count_at, band_at = np.empty((2, packs * len(rules.pack) + 1, len(running)), np.int16)
    for shown in range(len(count_at)):
        values = np.floor(count.unrounded(cast(float, running), max(0, rules.shoe_size - shown)))
        count_at[shown] = values.clip(counts[0], counts[-1]) - counts[0]
        band_at[shown] = np.searchsorted(thresholds, values, "right")
    span = len(running)
    return Counting(whole + span, span, -low, counts, count_at.ravel(), band_at.ravel())


def _payouts(rules: Rules, explorer: HandExplorer, dealer: DealerAutomaton) -> Payouts:
    endings = explorer.endings
    gains = np.array([[gain(rules, end, finish) for finish in dealer.finishes] for end in endings])
    natural = np.array([finish.natural_under is not None for finish in dealer.finishes])
    insurance = np.where(natural, play.INSURANCE_PAYS, -1) * play.insurance_stake(DOLLAR)
    unit = int(np.gcd.reduce(np.append(gains, insurance)))
    return Payouts(
        unit,
        np.pad(gains, ((SPLITS, 0), (0, 0))) // unit,
        insurance // unit,
        int(rules.max_hands * abs(gains).max() + abs(insurance).max()) // unit,
        np.array([False] * SPLITS + [end.outcome is None for end in endings]),
        np.array([False] * SPLITS + [play.is_natural(rules, end.facts) for end in endings]),
        natural,
    )
