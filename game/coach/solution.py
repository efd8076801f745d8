"""A whole table solved for the next round from a shoe."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations_with_replacement, groupby

import numpy as np

from game.coach import bonuses, memory
from game.coach.best_play import Follow, Play, Policy, best_play, endings, routes
from game.coach.dealer import Dealer, up_chances
from game.coach.draws import VALUES, Floats, Ints, Stock, by_value, sequence_chances, tally
from game.coach.finishes import HIGHEST_DRAWN_TO, NATURAL, Shown, showings
from game.coach.splits import Split, pair_facts, split
from game.coach.tree import HIT, Tree, tree
from game.engine import play
from game.engine.cards import VALUE, Card, best_total
from game.engine.play import Facts
from game.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Pair:
    state: int
    split: Split
    share: float  # of two cards of this value, those that are a pair
    returns: Floats  # [up], as in `Play.options`
    most_hands: Ints  # [up]: split while the seat has fewer than these; 1 for never


@dataclass(frozen=True, slots=True)
class Suited:
    """First two cards that are one card short of a bonus, in suits that are all worth the same."""

    holdings: list[tuple[Card, ...]]
    share: float  # of the hands with these values
    options: Floats  # [move, up], as in `Play.options`


@dataclass(frozen=True, slots=True)
class Solution:
    """Against some or all of the ups. Its sums are the part of the whole that is due to those."""

    rules: Rules
    shoe: Floats
    ups: tuple[Shown, ...]
    tree: Tree  # from no cards
    play: Play
    policy: Policy
    pairs: dict[int, Pair]  # by value
    suited: dict[int, list[Suited]]  # by state, the least valuable first
    deals: Ints  # [first value, second value]: the state
    by_deal: Floats  # [first value, second value]: its chance times its value

    @property
    def edge(self) -> float:
        return float(self.by_deal.sum())

    def routes(self) -> Floats:
        """[state, up]: in how many orders best play comes to each unsplit hand."""
        start = np.zeros((len(self.policy), 1, len(self.ups)))
        np.add.at(start, self.deals, 1)
        for pair in self.pairs.values():
            start[pair.state, 0] -= pair.share * (pair.most_hands > 1)
        return routes(self.tree, self.policy, start)[:, 0]


def full_stock(rules: Rules) -> Stock:
    return dict.fromkeys(rules.pack, rules.decks)


def full_shoe(rules: Rules) -> Floats:
    return by_value(full_stock(rules))


def stock_of(rules: Rules, shoe: Floats) -> Stock:
    """A shoe's cards, with each value spread evenly over its ranks and suits."""
    each = (shoe / full_shoe(rules).clip(1)).tolist()
    return {card: each[VALUE[card] - 1] * rules.decks for card in rules.pack}


def matches(rules: Rules, card: Card, stock: Stock) -> float:
    """How many cards of the stock would make a pair with this one."""
    return sum(
        max(copies, 0) for other, copies in stock.items() if play.is_pair(rules, card, other)
    )


def up_groups(rules: Rules) -> list[tuple[Shown, ...]]:
    """All the `showings`, in groups that each hold whole columns of the chart."""
    groups: list[list[Shown]] = [[]]
    most = memory.ups_at_once * max(rules.dealer_shows, 1)
    for _, column in groupby(sorted(showings(rules), key=_lowest_first), _lowest_first):
        if len(groups[-1]) + len(ups := list(column)) > most:
            groups.append([])
        groups[-1] += ups
    return [tuple(up for up in showings(rules) if up in group) for group in groups]


def _lowest_first(shown: Shown) -> tuple[int, bool]:
    """The dealer draws thousands of hands from the lowest, so only one group should have those."""
    total, soft = best_total(sum(shown), 1 in shown)
    return total if total > HIGHEST_DRAWN_TO + 1 else sum(shown), soft


def solve(rules: Rules) -> Solution:
    """Off the top of a full shoe, in one piece. `from_parts` takes less memory."""
    return solve_against(showings(rules), rules, full_stock(rules))


def from_parts[T](
    read: Callable[[Solution], T],
    rules: Rules,
    stock: Stock | None = None,
    *,
    free: int = 0,
    follow: Follow | None = None,
) -> list[T]:
    """Solves against each of the `up_groups` in turn, and keeps what is `read` from it. With
    `free`, it is for a hand that a free split has made. With `follow`, that is how hands are
    played after the first move."""
    stock = full_stock(rules) if stock is None else stock
    with memory.TURN:
        return [read(solve_against(ups, rules, stock, free, follow)) for ups in up_groups(rules)]


def solve_against(
    ups: tuple[Shown, ...], rules: Rules, stock: Stock, free: int = 0, follow: Follow | None = None
) -> Solution:
    shoe = by_value(stock)
    start = Facts(0, False, 0, hands=1 + free, free=free)
    hands = bonuses.with_bonuses(tree(rules, start), [((), 1)], stock)
    dealer = Dealer(rules, shoe, ups)
    dealer.rows(hands.drawn)  # the splits need many of these too
    splits = {value: _split(dealer, stock, start, value, follow) for value in VALUES}
    ends = endings(hands, dealer, tally([]))
    del dealer  # it holds more than all else together
    best = best_play(hands, ends, ups, follow(hands, (), ups) if follow else None)
    del ends
    deals = hands.hits[:, hands.hits[:, 0]]
    pairs = {value: _pair(shoe, value, *splits[value], hands, best) for value in VALUES}
    suited = _suited(hands, best, stock)

    returns = best.best[deals]
    for state, kinds in suited.items():
        returns[deals == state] = sum(kind.share * kind.options.max(axis=0) for kind in kinds)
    for value, pair in pairs.items():
        unsplit = [(kind.share, kind.options.max(axis=0)) for kind in suited.get(pair.state, ())]
        for share, otherwise in unsplit or [(1, best.best[pair.state])]:
            gained = np.maximum(pair.returns - otherwise, 0)
            returns[value - 1, value - 1] += pair.share * share * gained
    by_deal = (returns - hands.staked[0] * best.mass[deals]).sum(axis=2)
    peeked = peeked_naturals(rules, shoe, ups, hands.drawn[deals.ravel()]).reshape(deals.shape)
    by_deal += peeked * (hands.returns[deals, NATURAL] - hands.staked[0])
    return Solution(rules, shoe, ups, hands, best, best.policy(), pairs, suited, deals, by_deal)


def peeked_naturals(rules: Rules, shoe: Floats, ups: tuple[Shown, ...], dealt: Ints) -> Floats:
    """The chance of each of these deals and of a natural that ends the round before any play."""
    natural = up_chances(np.maximum(shoe - dealt, 0), ups)[1].sum(axis=1)
    return sequence_chances(shoe, dealt) * natural * rules.hole_card


def _split(
    dealer: Dealer, stock: Stock, start: Facts, value: int, follow: Follow | None
) -> tuple[Split, float]:
    """The split of a pair of this value, and the share of two such cards that are a pair."""
    cards = {card: copies for card, copies in stock.items() if VALUE[card] == value and copies > 0}
    # How many cards match one that is drawn at random, itself among them.
    alike = sum(copies * matches(dealer.rules, card, cards) for card, copies in cards.items())
    alike /= sum(cards.values()) or 1
    suits = list(bonuses.suitings((value,), bonuses.by_suit(cards)))
    pair = pair_facts(value, start.hands, start.free)
    with dealer.briefly():
        found = split(dealer, pair, suits, stock, alike - 2, follow)
    return found, float((alike - 1) / (dealer.shoe[value - 1] - 1)) if alike > 1 else 0


def _pair(shoe: Floats, value: int, found: Split, share: float, hands: Tree, best: Play) -> Pair:
    state = hands.after((value, value))
    returns = found.values * sequence_chances(shoe, tally([value, value])[None])
    returns += hands.staked[0] * best.mass[state]
    may_split = hands.kinds[0].hands < hands.rules.max_hands
    most_hands = 1 + may_split * np.vstack((best.best[state], returns)).argmax(axis=0)
    return Pair(state, found, share, returns.max(axis=0), most_hands)


def _suited(hands: Tree, best: Play, stock: Stock) -> dict[int, list[Suited]]:
    """A hit's return on such hands is the tree's, less the average bonus and plus their own."""
    found: dict[int, list[Suited]] = {}
    suits = bonuses.by_suit(stock)
    for values in combinations_with_replacement(VALUES, 2) if hands.rules.card_bonuses else ():
        last_cards = [card for card in bonuses.in_reach(hands.rules, values) if len(card) == 1]
        if not last_cards:
            continue
        state = hands.after(values)
        made = [hands.after(values + card) for card in last_cards]
        alike = defaultdict(list)
        for cards, share in bonuses.suitings(values, suits):
            extra = (
                bonuses.mean_returns(hands, then, [(cards, 1)], card, suits) - hands.returns[then]
                for then, card in zip(made, last_cards, strict=True)
            )
            # A bonus is paid at once, so it is the same against any finish.
            alike[tuple(round(float(each[0]), 12) for each in extra)].append((cards, share))
        found[state] = []
        for extras, members in sorted(alike.items()):
            options = best.options[:, state].copy()
            options[HIT] += extras @ best.mass[made]
            share = sum(share for _, share in members)
            found[state].append(Suited([cards for cards, _ in members], share, options))
    return found
