"""A hand's prospects when the shoe may run out before the dealer has finished.

Cards come from the unseen ones until the shoe is empty, and then from the discards. A state is
therefore a state of the hand's own tree, with the part of its cards that came before the shuffle.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from game.coach.best_play import FREE_CHOICE, Play, best_play, endings, settled
from game.coach.dealer import Dealer
from game.coach.dealer_hands import dealer_hands, finish_chances
from game.coach.draws import (
    NOWHERE,
    Flags,
    Floats,
    Ints,
    by_value,
    chances_after,
    distinct,
    draws,
    sequence_chances,
    tally,
)
from game.coach.finishes import HIGHEST_DRAWN_TO, NATURAL, Shown, finishes, shown_values
from game.coach.top_up import lasts, topped_up
from game.coach.tree import DOUBLE, HIT, Run, Tree
from game.coach.waiting import cards_taken, waiting_hands
from game.engine.cards import VALUE
from game.engine.play import Facts
from game.engine.position import Position
from game.engine.rules import Rules

_CARDS_A_HAND = 3
"""What a waiting hand is allowed when judging that the shoe will last. Few take more."""
_BLOCK = 30_000
"""Pairs of a hand's cards and the dealer's that are worked out at once. It bounds the memory."""
_FEW_UNSEEN = 12
"""Up to this many, what the waiting hands take is worked out for each set that the dealer draws."""


@dataclass(frozen=True, slots=True)
class ShortShoe:
    rules: Rules
    shown: Shown
    unseen: Floats
    left: int  # of the unseen cards, how many are in the shoe and not lying face down
    reserve: Floats  # what is shuffled in
    waiting: list[Facts]  # the hands that play between this one and the dealer


def hole_cards(rules: Rules) -> int:
    """How many of the unseen cards the dealer holds."""
    return (2 - rules.dealer_shows) * rules.hole_card


def short_shoe(position: Position) -> ShortShoe | None:
    """The shoe, unless it will last this hand."""
    unseen, room = position.unseen(), 21 - sum(VALUE[card] for card in position.cards)
    pips = room + max(HIGHEST_DRAWN_TO - sum(shown_values(position)), 0)
    others = position.face_down + _CARDS_A_HAND * len(position.waiting)
    if lasts(unseen, pips, others) and lasts(unseen, room, others + hole_cards(position.rules)):
        return None
    return with_reserve(position, pips)


def cards_left(position: Position) -> int:
    """In the shoe itself."""
    return max(position.unseen().total() - position.face_down - hole_cards(position.rules), 0)


def with_reserve(position: Position, pips: int) -> ShortShoe:
    """The shoe, and cards to follow it that are sure to give more than these pips."""
    rules, shown, unseen = position.rules, shown_values(position), by_value(position.unseen())
    reserve = topped_up(Counter(position.discards or rules.pack), (rules.pack,), pips)
    waiting = waiting_hands(rules, shown, position.waiting)
    return ShortShoe(rules, shown, unseen, cards_left(position), by_value(reserve), waiting)


def play_out(hands: Tree, shoe: ShortShoe) -> tuple[Tree, Floats, Play]:
    """The hand's tree with the shuffle in it, the chance of each finish if it stands now, and
    its best play. After the shuffle the count starts afresh, so from there on it is played as the
    coach will advise."""
    longer, states, early = _with_shuffle(hands, shoe)
    late = longer.drawn - early
    ends = dealer_ends(shoe, early, late)
    ends *= (sequence_chances(shoe.unseen, early) * sequence_chances(shoe.reserve, late))[:, None]
    policy = np.full((len(states), 1), FREE_CHOICE, np.int8)
    shuffled = late.any(axis=1)
    if longer.allowed[:, shuffled].sum() > shuffled.sum():
        policy[shuffled] = afresh(hands, shoe).policy()[states[shuffled]]
    ending = settled(longer, slice(None), ends[:, :, None], (shoe.shown,))
    return longer, ends[0], best_play(longer, ending, (shoe.shown,), policy)


def afresh(hands: Tree, shoe: ShortShoe) -> Play:
    """The best play for a count that starts at the shuffle."""
    face_down = shoe.unseen * (1 - shoe.left / max(shoe.unseen.sum(), 1))
    dealer = Dealer(shoe.rules, shoe.reserve + face_down + tally(shoe.shown), (shoe.shown,))
    return best_play(hands, endings(hands, dealer, tally([])), (shoe.shown,))


def _with_shuffle(hands: Tree, shoe: ShortShoe) -> tuple[Tree, Ints, Ints]:
    """The new tree, and for each of its states the old state and the cards from before the
    shuffle."""
    sets = draws(21, 21)
    size = len(sets.counts)
    states, early = np.zeros((2, 1), np.int64)  # `early` is an index into the sets
    levels: list[tuple[Ints, Ints, Ints]] = []
    runs, high = [], 0
    while len(states):
        runs.append([Run(high, high := high + len(states), 10)])
        before = sets.counts[early]
        if len(levels) < shoe.left:
            there, then_early = before < shoe.unseen, sets.children[:, early]
        else:
            there, then_early = hands.drawn[states] - before < shoe.reserve, early
        then = np.stack((hands.hits[:, states], hands.doubles[:, states]), dtype=np.int64)
        open_ = (then != NOWHERE) & there.T & hands.allowed[[HIT, DOUBLE]][:, None, states]
        codes, each = np.unique((then * size + then_early)[open_], return_inverse=True)
        links = np.full(then.shape, NOWHERE)
        links[open_] = high + each
        levels.append((states, early, links))
        states, early = np.divmod(codes, size)
    states, early, links = (np.concatenate(part, axis=-1) for part in zip(*levels, strict=True))
    return hands.of_states(states, runs, links), states, sets.counts[early]


def dealer_ends(shoe: ShortShoe, early: Ints, late: Ints) -> Floats:
    """[state, finish]: the dealer's chances once a hand has drawn these cards before the shuffle
    and these after it."""
    rules, shown = shoe.rules, shoe.shown
    hands = dealer_hands(rules, (sum(shown), 1 in shown, len(shown)))
    drawn = hands.drawn.sum(axis=1) - hole_cards(rules)  # from the shoe
    sets = np.flatnonzero(
        (hands.drawn <= shoe.unseen).all(axis=1) & (drawn >= 0) & (drawn <= shoe.left)
    )
    gone, row = distinct(early)
    cards, stops = hands.drawn[sets], hands.finish[sets] != NOWHERE
    starts = np.flatnonzero(np.bincount(hands.start_of[sets][~stops]))
    finished = hands.finish[sets, None] == np.arange(len(finishes(rules)))
    leads_to = np.hstack((finished, hands.start_of[sets, None] == starts))

    def block(some: Ints) -> Floats:
        chances = chances_after(shoe.unseen, some, cards) * hands.orders[sets]
        found: Floats = (chances * _reached(shoe, some, cards, stops, chances > 0)) @ leads_to
        return found

    blocks = np.array_split(gone, len(gone) * len(sets) // _BLOCK + 1)
    found = np.vstack([block(some) for some in blocks])
    ends, unfinished = found[row, : finished.shape[1]], found[:, finished.shape[1] :]
    later, later_row = distinct(late)
    for start, by_gone in zip(starts.tolist(), unfinished.T, strict=True):
        chance = by_gone[row]
        if len(states := np.flatnonzero(chance)):
            rows, each = np.unique(later_row[states], return_inverse=True)
            rest = finish_chances(rules, hands.starts[start], shoe.reserve, later[rows])
            ends[states] += chance[states, None] * rest[each]
    ends[:, NATURAL] *= not rules.hole_card
    return ends


def _reached(shoe: ShortShoe, gone: Ints, sets: Ints, stops: Flags, possible: Flags) -> Floats:
    """[gone, set]: the chance that the waiting hands leave the dealer all of a set on which they
    stop, or no more than a set on which they draw."""
    drawn = sets.sum(axis=1) - hole_cards(shoe.rules)
    spare = shoe.left - gone.sum(axis=1, keepdims=True) - drawn  # for the waiting hands
    rows = np.zeros(spare.shape, np.int64)
    without = gone[:1] * 0
    if shoe.waiting and shoe.unseen.sum() <= _FEW_UNSEEN:
        first, second = np.nonzero(possible)
        without, rows[possible] = distinct(gone[first] + sets[second])
    taken = cards_taken(shoe.rules, shoe.shown, shoe.waiting, shoe.unseen, without, shoe.left + 1)
    at = rows, spare.clip(0)
    exactly, at_most = taken[at], taken.cumsum(axis=1)[at]
    # The dealer holds a set that needs nothing from the shoe, whatever the others take.
    if_stops = np.where(drawn > 0, at_most, 1)
    if_draws = np.where(drawn > 0, exactly, 1 - at_most + exactly)
    reached: Floats = np.where(stops, if_stops, if_draws) * (spare >= 0)
    return reached
