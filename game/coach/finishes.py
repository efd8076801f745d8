"""What the dealer can show, and the ways to finish that the rules tell apart."""

from functools import lru_cache
from itertools import combinations_with_replacement

from game.engine import play
from game.engine.cards import VALUE
from game.engine.play import Facts
from game.engine.position import Position
from game.engine.rules import Outcome, Rules

type Shown = tuple[int, ...]
"""The values of the dealer's face-up cards, rising."""

BUST, NATURAL = -2, -1
"""The places of the last two finishes. A bust that settles in its own way has its own finish."""

HIGHEST_DRAWN_TO = 16
"""With aces as 1. A dealer never stands on it either, so all totals up to it stand alike."""

_WORST_BUST = HIGHEST_DRAWN_TO + 10
_BET = 100


def showings(rules: Rules) -> tuple[Shown, ...]:
    """All that the dealer can show, in order of the highest card."""
    every = combinations_with_replacement(sorted(set(VALUE.values())), rules.dealer_shows)
    return tuple(sorted(every, key=lambda shown: shown[::-1]))


def shown_values(position: Position) -> Shown:
    if position.hole:
        return tuple(sorted(VALUE[card] for card in position.shown))
    return (VALUE[position.up],) if position.up else ()


def up_value(shown: Shown) -> int:
    """As the engine's rules take it."""
    return shown[0] if shown else 0


def _lengths(rules: Rules) -> range:
    return range(3, (rules.max_cards or 3) + 1)


@lru_cache(maxsize=128)
def _settlements(rules: Rules, total: int, cards: int) -> tuple[Outcome, ...]:
    """What a dealer's hand does to every hand that could be standing."""
    return tuple(
        play.showdown(rules, standing, held, total, cards)
        for standing in range(HIGHEST_DRAWN_TO, 22)
        for held in _lengths(rules)
    )


@lru_cache(maxsize=64)
def _by_settlement(rules: Rules) -> dict[tuple[Outcome, ...], tuple[int, int]]:
    totals = range(_WORST_BUST, HIGHEST_DRAWN_TO, -1)
    found: dict[tuple[Outcome, ...], tuple[int, int]] = {}
    for total in totals:
        for cards in _lengths(rules):
            found.setdefault(_settlements(rules, total, cards), (total, cards))
    return dict(reversed(found.items()))


def finishes(rules: Rules) -> list[tuple[int, int]]:
    """A total and a number of cards for each finish."""
    return [*_by_settlement(rules).values(), (21, 2)]


@lru_cache(maxsize=512)
def finish_of(rules: Rules, total: int, soft: bool, cards: int) -> int | None:
    """A dealer's hand as an index into `finishes`, or None while it must draw."""
    if cards < 2 or play.dealer_draws(rules, total, soft, cards):
        return None
    known = list(_by_settlement(rules))
    if play.is_natural(rules, Facts(total, soft, cards)):
        return len(known)
    return known.index(_settlements(rules, total, min(cards, _lengths(rules)[-1])))


@lru_cache(maxsize=256)
def outcomes(rules: Rules, hand: Facts) -> tuple[Outcome, ...]:
    """What becomes of a hand that stands, against each finish."""
    decided = play.decided(rules, hand)
    natural = play.against_natural(rules, hand) if decided in (None, Outcome.NATURAL) else decided
    assert natural
    showdowns = _showdowns(rules, max(hand.total, HIGHEST_DRAWN_TO), hand.cards)
    return (*((decided,) * len(showdowns) if decided else showdowns), natural)


@lru_cache(maxsize=128)
def _showdowns(rules: Rules, total: int, cards: int) -> tuple[Outcome, ...]:
    return tuple(play.showdown(rules, total, cards, *end) for end in finishes(rules)[:NATURAL])


@lru_cache(maxsize=128)
def returned(rules: Rules, outcome: Outcome, doubles: int = 0, free: int = 0) -> float:
    """The real money that comes back to a hand, in first bets."""
    stake = 1 + doubles
    return stake - free + play.winnings(rules, outcome, stake * _BET, free * _BET) / _BET
