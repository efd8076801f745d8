"""How the coach would play a hand from a split among the last cards, for many deals at once.

Among so few cards, each that one hand draws tells the next a great deal. So a hand's moves are
worked out for every set of the unseen cards that may have gone by then.
"""

from dataclasses import dataclass, replace

import numpy as np

from game.coach.best_play import Play, Policy, best_play, settled
from game.coach.chart_edge import chart_policy
from game.coach.draws import NOWHERE, Floats, Ints, reciprocal, sequence_chances, subsets, tally
from game.coach.finishes import NATURAL, Shown, finishes, up_value
from game.coach.running_out import ShortShoe, afresh, dealer_ends
from game.coach.tree import DOUBLE, HIT, MOVES, STAND, SURRENDER, Tree
from game.engine import play
from game.engine.play import Facts
from game.engine.rules import Outcome, Rules

_MOST_SETS = 6000
"""With more sets of unseen cards than this, a hand takes no notice of the others' cards."""
_DRAWS_AFTER_SHUFFLE = 5
_TIE = 1e-9  # which the chart's move wins


@dataclass(frozen=True, slots=True)
class Moves:
    """A hand's play, by the number that `set_steps` gives to the cards that have gone."""

    policy: Policy  # [set, column]
    column: Ints  # [state]
    half: Floats  # [set]: the gain of the hand's one card
    pair: Floats  # [set]: and of a second like it, unsplit


def set_count(shoe: ShortShoe) -> int:
    """How many sets of gone cards are told apart."""
    count = int((shoe.unseen + 1).prod())
    return count if count <= _MOST_SETS else 1


def set_steps(shoe: ShortShoe) -> Ints:
    """[value]: what a card adds to the number of a set."""
    return subsets(shoe.unseen)[1] if set_count(shoe) > 1 else tally([])


def surrender_stands(rules: Rules, shown: Shown) -> Floats:
    """[finish]: 1 where a hand that has surrendered keeps its half."""
    stands = np.ones(len(finishes(rules)))
    stands[NATURAL] = not play.waits_for_dealer(rules, Outcome.SURRENDER, up_value(shown))
    return stands


def after_shuffle(hands: Tree, value: int, shoe: ShortShoe) -> Moves:
    return _on_own_cards(hands, value, afresh(hands, shoe))


def before_shuffle(
    hands: Tree, value: int, shoe: ShortShoe, later: list[Facts], shuffled: Moves
) -> Moves:
    """`later` are the seat's hands that have yet to play."""
    shoe = replace(shoe, waiting=later + shoe.waiting)
    if set_count(shoe) > 1:
        return _on_every_card(hands, value, shoe, shuffled)
    ends = dealer_ends(shoe, hands.drawn, hands.drawn * 0)
    ends *= sequence_chances(shoe.unseen, hands.drawn)[:, None]
    ups = (shoe.shown,)
    best = best_play(hands, settled(hands, slice(None), ends[:, :, None], ups), ups)
    return _on_own_cards(hands, value, best)


def _on_own_cards(hands: Tree, value: int, best: Play) -> Moves:
    gains = best.best * reciprocal(best.mass) - hands.staked[:, None]
    return Moves(best.policy().T, np.arange(len(gains)), gains[0], gains[hands.after((value,))])


def _on_every_card(hands: Tree, value: int, shoe: ShortShoe, shuffled: Moves) -> Moves:
    """Hands of one kind are played alike here, and the discards are taken not to dwindle."""
    (gone, steps), count = subsets(shoe.unseen), set_count(shoe)
    sizes = gone.sum(axis=1)
    within = sizes <= shoe.left
    ends = np.zeros((count, len(finishes(shoe.rules))))
    ends[within] = dealer_ends(shoe, gone[within], gone[within] * 0)
    mass, keeps = ends.sum(axis=1), ends @ surrender_stands(shoe.rules, shoe.shown)

    _, states, column = np.unique(hands.kind_of, return_index=True, return_inverse=True)
    allowed, kind_after = hands.allowed[: len(MOVES), states], np.append(column, NOWHERE)
    draws = [
        (move, allowed[move], kind_after[links[:, states[allowed[move]]]])
        for move, links in ((HIT, hands.hits), (DOUBLE, hands.doubles))
    ]
    charted = chart_policy(hands, shown=shoe.shown)[states, 0] == np.arange(len(MOVES))[:, None]
    best = np.zeros((len(states) + 1, count))
    policy = np.zeros((count, len(states)), np.int8)

    def options(sets: Ints, chances: Floats, then: Ints) -> Floats:
        """[move, kind, set], where each [value, set] has this chance and leads to that set."""
        found = np.zeros((*allowed.shape, len(sets)))
        found[STAND] = hands.returns[states] @ ends[sets].T
        found[SURRENDER] = np.outer(hands.kept[states], keeps[sets])
        for move, kinds, links in draws:
            found[move, kinds] = sum(
                best[links[at]].take(then[at], axis=1) * chances[at]
                for at in np.flatnonzero(chances.any(axis=1))
            )
        found[DOUBLE] -= np.outer(hands.price[states], mass[sets])
        found[~allowed] = -np.inf
        return found

    for size in range(shoe.left, -1, -1):
        sets = np.flatnonzero(sizes == size)
        if size == shoe.left:
            chances, then = shoe.reserve[:, None] / shoe.reserve.sum(), np.tile(sets, (10, 1))
            taken = shuffled.policy[0, states], np.arange(len(states))
            for _ in range(_DRAWS_AFTER_SHUFFLE):
                best[:-1, sets] = options(sets, chances, then)[taken].clip(-9)
        else:
            chances = (shoe.unseen - gone[sets]).T / (shoe.unseen.sum() - size)
            then = (sets + steps[:, None]) * (chances > 0)
        found = options(sets, chances, then)
        best[:-1, sets] = found.max(axis=0)
        policy[sets] = (found + _TIE * charted[:, :, None]).argmax(axis=0).T
    half, pair = best[column[[0, hands.after((value,))]]] * reciprocal(mass) - hands.staked[0]
    return Moves(policy, column, half, pair)
