"""What a table and its side bets return, and how widely. A positive edge is the player's."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import perm, sqrt
from typing import NamedTuple

import numpy as np

from game.coach.dealer import Dealer, up_chances
from game.coach.draws import VALUES, Floats, Ints, Stock, by_value, reciprocal, tally
from game.coach.finishes import NATURAL, finishes
from game.coach.solution import from_parts, full_shoe, full_stock
from game.coach.spread import deviation
from game.coach.top_up import enough_for_a_round
from game.engine.cards import PACK, Card
from game.engine.rules import Rules, Wager
from game.engine.side_bets import pair_line, poker_line


class Edges(NamedTuple):
    """What the player gets back, beyond the bet."""

    main: float
    side_bets: dict[Wager, float]
    by_first_card: dict[int, float]


def edges(rules: Rules, unseen: Counter[Card] | None = None) -> Edges:
    """Of every bet, from one solve. `by_first_card` is the round's value once that is known."""
    chances, values = _by_first_card(rules, unseen)
    sides = {wager: side_bet_edge(rules, wager, unseen) for wager in rules.side_bets}
    firsts = {value: float(values[value - 1]) for value in VALUES if chances[value - 1]}
    return Edges(float(chances @ values), sides, firsts)


def table_edge(rules: Rules, unseen: Counter[Card] | None = None) -> float:
    """Under best play, for one seat at flat stakes that takes no insurance. It is for the next
    round from these cards, or off the top."""
    chances, values = _by_first_card(rules, unseen)
    return float(chances @ values)


def first_card_values(rules: Rules, unseen: Counter[Card] | None = None) -> dict[int, float]:
    """The value of that round once its first card is known, for each value that it could have."""
    return edges(rules, unseen).by_first_card


def _by_first_card(rules: Rules, unseen: Counter[Card] | None) -> tuple[Floats, Floats]:
    if unseen is None:
        return _off_the_top(rules)
    return _first_cards(rules, enough_for_a_round(rules, unseen))


@lru_cache(maxsize=512)
def _off_the_top(rules: Rules) -> tuple[Floats, Floats]:
    return _first_cards(rules, full_stock(rules))


def _first_cards(rules: Rules, stock: Stock) -> tuple[Floats, Floats]:
    """The chance of each first card, and the round's value given it."""
    chances = (shoe := by_value(stock)) / shoe.sum()
    by_deal = from_parts(lambda part: part.by_deal, rules, stock)
    return chances, np.sum(by_deal, axis=(0, 2)) * reciprocal(chances)


@lru_cache(maxsize=512)
def round_deviation(rules: Rules) -> float:
    """The standard deviation of a round off the top under best play, in first bets."""
    return deviation(rules)


def natural_chance(rules: Rules) -> float:
    """The chance that two cards off the top are a natural."""
    return float(up_chances(full_shoe(rules)[None], ((),))[1].item())


def dealer_bust_chance(rules: Rules) -> float:
    """Off the top, for a dealer who has no natural and plays the hand out."""
    busts, hands = _busts_by_first_card(rules)
    return float(busts.sum() / hands.sum())


def dealer_bust_chances(rules: Rules) -> dict[int, float]:
    """The same, by the value of the dealer's first card."""
    busts, hands = _busts_by_first_card(rules)
    return dict(zip(VALUES, (busts / hands).tolist(), strict=True))


@lru_cache(maxsize=64)
def _busts_by_first_card(rules: Rules) -> tuple[Floats, Floats]:
    dealer = Dealer(rules, full_shoe(rules), tuple((value,) for value in VALUES))
    chances = dealer.chances(tally([])[None])[0, :NATURAL]
    bust = [total > 21 for total, _ in finishes(rules)[:NATURAL]]
    return chances[bust].sum(axis=0), chances.sum(axis=0)


def side_bet_edge(rules: Rules, wager: Wager, unseen: Counter[Card] | None = None) -> float:
    """For the next deal from these cards, or off the top."""
    chances, pays = _line_chances(rules, wager, unseen)
    return float(chances @ (pays + 1) - 1)


def side_bet_deviation(rules: Rules, wager: Wager) -> float:
    chances, pays = _line_chances(rules, wager, None)
    return sqrt(chances @ (pays**2 - 1) + 1 - side_bet_edge(rules, wager) ** 2)


@dataclass(frozen=True, slots=True)
class _Winners:
    """Every set of cards that makes a line, as indices into PACK."""

    cards: Ints  # [place, set]
    repeats: Ints  # [place, set]: earlier copies of that card in the set
    orders: Floats
    lines: Ints  # indices into the pay table


@lru_cache(maxsize=2)
def _winners(wager: Wager, names: tuple[str, ...]) -> _Winners:
    pairs = wager is Wager.PERFECT_PAIRS
    line_of: Callable[..., str | None] = pair_line if pairs else poker_line
    size = 2 if pairs else 3
    place = {card: index for index, card in enumerate(PACK)}
    found = np.array(
        [
            (names.index(line), *(place[card] for card in cards))
            for cards in combinations_with_replacement(PACK, size)
            if (line := line_of(*cards))
        ]
    ).T
    cards = found[1:]
    repeats = np.array([(cards[:at] == cards[at]).sum(axis=0) for at in range(size)])
    return _Winners(cards, repeats, perm(size) / (repeats + 1).prod(axis=0), found[0])


def _line_chances(
    rules: Rules, wager: Wager, unseen: Counter[Card] | None
) -> tuple[Floats, Floats]:
    """The chance of each line, and what it pays."""
    pays = rules.side_bets[wager]
    winners = _winners(wager, tuple(pays))
    size = len(winners.cards)
    if unseen is None or unseen.total() < size:
        unseen = Counter(dict.fromkeys(rules.pack, rules.decks))
    copies = np.array([unseen[card] for card in PACK])
    ways = (copies[winners.cards] - winners.repeats).prod(axis=0) * winners.orders
    chances = np.bincount(winners.lines, ways, len(pays)) / perm(unseen.total(), size)
    return chances, np.array(list(pays.values()), float)
