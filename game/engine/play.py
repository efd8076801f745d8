"""The rules of play, as functions of a few facts about a hand.

The round machine calls these and the solver builds its arrays from them, so each rule is
written here and nowhere else.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import VALUE, Card, total
from game.engine.money import Cents
from game.engine.rules import Move, Odds, Outcome, Rules

HAND_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
INSURANCE_PAYS = 2


class Facts(NamedTuple):
    """All that the rules need to know about a hand."""

    total: int
    soft: bool
    cards: int
    pair: bool = False  # two cards that `is_pair` accepts
    hands: int = 1  # at this seat; more than one means that this hand came from a split
    split_aces: bool = False
    doubles: int = 0  # or buys; each added one first bet to the stake
    free: int = 0  # how many of the first bets in its stake are free


def is_pair(rules: Rules, first: Card, second: Card) -> bool:
    return first[0] == second[0] if rules.split_by_rank else VALUE[first] == VALUE[second]


def facts_of(rules: Rules, cards: Sequence[Card]) -> Facts:
    """Of a hand that has been neither split nor doubled."""
    return Facts(*total(cards), len(cards), len(cards) == 2 and is_pair(rules, *cards))


def is_natural(rules: Rules, hand: Facts) -> bool:
    return hand.cards == 2 and hand.total == 21 and (hand.hands == 1 or rules.natural_after_split)


def card_outcome(
    rules: Rules, outcome: Outcome, cards: Sequence[Card], doubles: int = 0
) -> Outcome:
    """The outcome, or a bonus that these very cards earn in its place."""
    for bonus in () if doubles else rules.card_bonuses:
        if bonus.refines is outcome and tuple(sorted(VALUE[c] for c in cards)) == bonus.values:
            suits = {card[1] for card in cards}
            if not bonus.suits or (len(suits) == 1 and suits.pop() in bonus.suits):
                return bonus.outcome
    return outcome


def longest_told_apart(rules: Rules) -> int:
    """From this many cards up, the rules treat hands of one total alike."""
    by_length = (bonus.cards for bonus in rules.bonuses)
    by_cards = (len(bonus.values) + 1 for bonus in rules.card_bonuses)
    return max(3, rules.max_cards or 0, *by_length, *by_cards)


def insurance_stake(bet: Cents) -> Cents:
    return bet // 2


def offers_even_money(rules: Rules) -> bool:
    """Even money is insurance on a natural, and comes to 1:1 only where a natural pays 3:2."""
    return rules.offers_even_money and rules.natural_pays == (3, 2)


def is_even_money(rules: Rules, hand: Facts) -> bool:
    """Whether insurance is offered to this hand as even money."""
    return is_natural(rules, hand) and offers_even_money(rules)


def decided(rules: Rules, hand: Facts) -> Outcome | None:
    """The hand's outcome if it no longer depends on a dealer who has no natural."""
    if hand.total > 21:
        return Outcome.BUST
    if is_natural(rules, hand):
        return Outcome.NATURAL
    for bonus in rules.bonuses:
        made = hand.cards >= bonus.cards and (hand.total == 21 or not bonus.needs_21)
        if made and (bonus.after_double or not hand.doubles):
            return bonus.outcome
    return None


def why_not(rules: Rules, hand: Facts, move: Move, up: int) -> str | None:
    """Why the rules forbid this move on an undecided hand, in a few words, or None. `up` is the
    value of the dealer's up card, or 0 where none shows."""
    if move is Move.STAND:
        forced = hand.total < rules.min_stand and hand.cards != rules.max_cards
        return f"not under {rules.min_stand}" if forced else None
    if hand.doubles and rules.double_ends_hand:
        rescues = move is Move.SURRENDER and rules.rescue and hand.total < 21
        return None if rescues else "already doubled"
    if hand.cards == rules.max_cards:
        return "hand is full"
    if hand.total == 21 and (rules.soft_21_stands or not hand.soft):
        return "already 21"
    if move is Move.SPLIT:
        return _why_no_split(rules, hand)
    if move is Move.SURRENDER:
        return _why_no_surrender(rules, hand, up)
    if hand.split_aces and not rules.draw_to_split_aces:
        return "one card on split aces"
    return _why_no_double(rules, hand) if move is Move.DOUBLE else None


def _why_no_double(rules: Rules, hand: Facts) -> str | None:
    if hand.doubles >= (1 if hand.split_aces else rules.max_doubles):
        return f"no {rules.words.double.lower()}s left"
    if hand.cards > 2 and not rules.double_any_cards:
        return "two cards only"
    if hand.hands > 1 and not rules.double_after_split:
        return "not after a split"
    if (totals := rules.double_totals) and (hand.soft or hand.total not in totals):
        return f"hard {totals[0]} to {totals[-1]} only"
    return None


def _why_no_split(rules: Rules, hand: Facts) -> str | None:
    if not hand.pair:
        return "not a pair"
    if hand.hands >= rules.max_hands:
        return f"{rules.max_hands} hands at most"
    if hand.split_aces and not rules.resplit_aces:
        return "aces split once"
    return None


def _why_no_surrender(rules: Rules, hand: Facts, up: int) -> str | None:
    if not (rules.late_surrender or surrenders_early(rules, up)):
        return "not against this card" if rules.early_surrender else "not at this table"
    if not rules.surrender_any_time and (hand.cards > 2 or hand.hands > 1):
        return "first two cards only"
    return None


def legal_moves(rules: Rules, hand: Facts, up: int) -> tuple[Move, ...]:
    """The player's choices; none if the hand is decided or stands by itself."""
    if decided(rules, hand):
        return ()
    moves = tuple(move for move in HAND_MOVES if why_not(rules, hand, move, up) is None)
    return () if moves == (Move.STAND,) else moves


def is_free(rules: Rules, hand: Facts, move: Move) -> bool:
    """Whether the house puts up the stake for this move."""
    if move is Move.DOUBLE:
        return hand.cards == 2 and not hand.soft and hand.total in rules.free_doubles
    return move is Move.SPLIT and (1 if hand.soft else hand.total // 2) in rules.free_splits


def surrenders_early(rules: Rules, up: int) -> bool:
    return up in rules.early_surrender


def may_hide_natural(up: int) -> bool:
    """Whether a dealer who shows this value, or with 0 no card, could have a natural."""
    return up in (0, 1, 10)


def waits_for_dealer(rules: Rules, outcome: Outcome, up: int) -> bool:
    """Whether a hand that has ended so could still meet a natural, for want of a hole card."""
    if rules.hole_card or not may_hide_natural(up):
        return False
    late = outcome is Outcome.SURRENDER and not surrenders_early(rules, up)
    return late or outcome is Outcome.NATURAL


def banker_moves(rules: Rules, total: int, soft: bool, cards: int) -> tuple[Move, ...]:
    """What a human banker may do once their cards are turned; nothing if the hand is over."""
    if not rules.banker_chooses:
        return (Move.HIT,) if dealer_draws(rules, total, soft, cards) else ()
    over = cards == rules.max_cards or total > 21 or (total == 21 and not soft)
    return () if over else (Move.HIT, Move.STAND)


def dealer_draws(rules: Rules, total: int, soft: bool, cards: int) -> bool:
    if rules.tricks and cards == rules.max_cards:
        return False
    return total < 17 or (total == 17 and soft and rules.hit_soft_17)


def is_trick(rules: Rules, total: int, cards: int) -> bool:
    return rules.tricks and cards == rules.max_cards and total <= 21


def showdown(rules: Rules, total: int, cards: int, dealer_total: int, dealer_cards: int) -> Outcome:
    """The outcome of an undecided hand against a dealer who has finished without a natural."""
    if is_trick(rules, dealer_total, dealer_cards):
        return Outcome.LOSE
    if is_trick(rules, total, cards):
        return Outcome.TRICK
    if dealer_total == rules.push_on:
        return Outcome.PUSH
    if dealer_total > 21 or total > dealer_total:
        return Outcome.WIN
    return Outcome.PUSH if total == dealer_total and not rules.wins_ties else Outcome.LOSE


def against_natural(rules: Rules, hand: Facts) -> Outcome:
    """The outcome of a hand that is not yet settled when the dealer shows a natural."""
    return rules.naturals_tie_as if is_natural(rules, hand) else Outcome.LOSE


def odds(rules: Rules, outcome: Outcome) -> Odds:
    """What an outcome gains or loses on the hand's whole stake."""
    return rules.pays[outcome]


def winnings(rules: Rules, outcome: Outcome, stake: Cents, free: Cents = 0) -> Cents:
    """What an outcome gains or loses on a stake. Its `free` part can win, but costs nothing."""
    gain, per = rules.pays[outcome]
    return (stake if gain > 0 else stake - free) * gain // per
