"""How widely a round's result varies under best play."""

from math import sqrt

import numpy as np

from game.coach.best_play import Policy, blocks, routes
from game.coach.dealer import Dealer
from game.coach.draws import Floats, Ints, reciprocal, sequence_chances, tally
from game.coach.finishes import NATURAL, finishes
from game.coach.solution import Solution, from_parts, peeked_naturals
from game.coach.tree import DOUBLE, STAND, SURRENDER, Tree
from game.engine.rules import Rules


def deviation(rules: Rules) -> float:
    """Off the top, in first bets. It is exact but for the suits of a bonus and for splits, whose
    hands are taken to have nothing in common but the dealer's finish."""
    edge, added = np.sum(from_parts(lambda part: (part.edge, _added_square(part)), rules), axis=0)
    # The hand of no cards stands for the one bet that every round starts by risking.
    return sqrt(1 + added - edge**2)


def _added_square(table: Solution) -> float:
    rules, hands, deals = table.rules, table.tree, table.deals.ravel()
    beyond = (hands.returns[deals, NATURAL] - 1) ** 2 - 1
    square = peeked_naturals(rules, table.shoe, table.ups, hands.drawn[deals]) @ beyond
    dealer = Dealer(rules, table.shoe, table.ups)
    square += _moments(hands, table.policy, table.routes(), dealer, tally([]))[1].sum()
    for value, pair in table.pairs.items():
        dealt = pair.share * sequence_chances(table.shoe, tally([value] * 2)[None]).item()
        extra = _split_squares(table, dealer, value) * dealt
        extra -= pair.share * table.play.mass[pair.state]
        square += extra @ (pair.most_hands > 1)
    return float(square)


def _moments(hands: Tree, policy: Policy, ways: Floats, dealer: Dealer, held: Ints) -> Floats:
    """[2, finish, up]: what play adds to a hand's gain, and to its square, beyond losing the
    stake that it starts with."""
    staked = hands.staked[:, None]
    found = np.zeros((2, len(finishes(hands.rules)), len(dealer.ups)))
    gains = {
        STAND: hands.returns[:] - staked,
        SURRENDER: hands.kept[:, None] - staked,
        DOUBLE: -staked - hands.price[:, None],
    }
    for move, gain in gains.items():
        taken = ways * (policy == move)
        every = np.flatnonzero(taken.any(axis=1))
        taken[every] *= sequence_chances(dealer.shoe - held, hands.drawn[every])[:, None]
        for block in blocks(len(every), dealer):
            states = every[block]
            with dealer.briefly():
                often = dealer.chances(hands.drawn[states] + held)
            often *= taken[states, None]
            for power in (1, 2):
                added = gain[states] ** power - (-staked[states]) ** power
                added = np.broadcast_to(added, often.shape[:2])
                found[power - 1] += np.einsum("nf,nfu->fu", added, often)
    return found


def _split_squares(table: Solution, dealer: Dealer, value: int) -> Floats:
    """[up]: the mean square of a split's gain, joint with the up card."""
    pair, means, squares = table.pairs[value], [], []
    finish = dealer.chances(tally([value] * 2)[None])[0]
    for _, (hands, policy) in sorted(pair.split.hands.items()):
        start = np.zeros((len(policy), 1, len(dealer.ups)))
        start[0] = 1
        ways = routes(hands, policy, start)[:, 0]
        added = _moments(hands, policy, ways, dealer, tally([value] * 2))
        means.append(added[0] * reciprocal(finish) - hands.staked[0])
        squares.append(added[1] * reciprocal(finish) + hands.staked[0] ** 2)
    matching = pair.share * (table.shoe[value - 1] - 2) / table.shoe.sum()
    rooms = pair.most_hands - 2
    new, new_squared = np.array([_new_hands(2, room, matching) for room in rooms]).T
    first, other = means[0], means[-1]
    total = squares[0] + new * (squares[-1] + 2 * first * other) + (new_squared - new) * other**2
    found: Floats = (finish * total).sum(axis=0)
    return found


def _new_hands(waiting: int, room: int, matching: float, made: int = 1) -> Floats:
    """The mean number of hands that a split adds, and its mean square."""
    if not waiting or room <= 0:
        return np.array([made, made**2], float)
    missed = _new_hands(waiting - 1, room, matching, made)
    return missed + matching * (_new_hands(waiting + 1, room - 1, matching, made + 1) - missed)
