"""How the computer's entrants bet and play. They are given only what the whole table sees."""

import math
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from game.coach.chart import chart_move
from game.coach.styles import next_stake
from game.engine.cards import VALUE
from game.engine.money import DOLLAR, Cents
from game.engine.position import Position
from game.engine.rules import Move, Rules
from game.session.tournament.chances import move_chances
from game.session.tournament.contest import Contest
from game.session.tournament.hand_model import HandModel, card_chances
from game.session.tournament.sensible_bets import rough_chance, sensible_bets
from game.session.tournament.sight import Sight
from game.session.tournament.terms import Strength

_WORTH_LEAVING_THE_CHART = 0.005
_AS_GOOD = 0.01
_REGULARS_CHASE = 3  # rounds from the end
_EXPERTS_CHASE = 5  # and one more for each rival to pass
_STEPS = ((4000, 100), (1000, 25), (0, 5))  # from so many dollars, bets go by so many


def likely_bets(contest: Contest, chair: int) -> tuple[Cents, ...]:
    """The bets among which an entrant picks at random. A person is guessed to bet as a regular."""
    contest = contest.public()
    strength = contest.terms.entrants[chair].strength or Strength.REGULAR
    bets = _BETTORS[strength](contest, chair)
    if not contest.last_round:
        bets = tuple(map(_round_sum, bets))
    return tuple(contest.within_limits(chair, bet) for bet in bets)


def _round_sum(bet: float) -> Cents:
    """As a person would bet it. Upwards, so that a bet made to pass somebody still does."""
    step = DOLLAR * next(step for least, step in _STEPS if max(bet, 0) >= least * DOLLAR)
    return math.ceil(bet / step) * step


def _by_habit(contest: Contest, chair: int, share_of_chips: float) -> Cents:
    terms, stack = contest.terms, contest.stacks[chair]
    usual = contest.within_limits(chair, terms.chips * share_of_chips)
    limits = usual, contest.within_limits(chair, usual * 8)
    return next_stake(terms.entrants[chair].style, limits, stack.chips, stack.recent)


def _novice(contest: Contest, chair: int) -> tuple[float, ...]:
    """Hardly looks at the other stacks."""
    habit = _by_habit(contest, chair, 0.05)
    return (habit, 2 * habit, contest.terms.maximum) if contest.last_round else (habit,)


def _regular(contest: Contest, chair: int) -> tuple[float, ...]:
    """Chases the leader late, with no thought for what the leader is betting."""
    terms, chips = contest.terms, contest.stacks[chair].chips
    behind = max(_others(contest, chair).values()) - chips
    if contest.last_round:
        most = terms.maximum
        return (most, most, behind + most / 2) if behind >= 0 else (most / 4, most / 2, most)
    if contest.next_cut == contest.played + 1:
        short = min(_others(contest, chair).values()) - chips
        if short >= 0:
            return (short + terms.chips / 10,)
    if behind > 0 and terms.rounds - contest.played <= _REGULARS_CHASE:
        return (behind + terms.chips / 20,)
    return (_by_habit(contest, chair, 0.025),)


def _expert(contest: Contest, chair: int) -> tuple[float, ...]:
    """Lets the others go broke, then takes the lead in one bet, and keeps it by matching theirs."""
    terms, chips = contest.terms, contest.stacks[chair].chips
    others = _others(contest, chair)
    if contest.last_round:
        return _expert_last_bets(contest, chair)
    if_won = {other: others[other] + _expected_bet(contest, other) for other in others}
    to_cut = (contest.next_cut or 0) - contest.played
    if to_cut == 1 or (to_cut == 2 and chips <= min(others.values())):
        return (min(if_won.values()) - chips + terms.minimum,)
    if terms.rounds - contest.played > _EXPERTS_CHASE + len(others):
        return (_by_habit(contest, chair, 0),)
    leader = max(others, key=others.__getitem__)
    return (if_won[leader] - chips + terms.minimum,)


def _expert_last_bets(contest: Contest, chair: int) -> tuple[Cents, ...]:
    """The best two of the sensible bets, if they are close. Each rival is taken to bet as usual,
    or else all that it can."""
    guesses = {
        other: (_expected_bet(contest, other), contest.limits(other)[1])
        for other in _others(contest, chair)
    }
    leader = max(guesses, key=lambda other: contest.stacks[other].chips)
    ahead_of_usual = contest.stacks[leader].chips + guesses[leader][0] + contest.terms.minimum
    to_pass = contest.within_limits(chair, ahead_of_usual - contest.stacks[chair].chips)
    bets = dict.fromkeys((*sensible_bets(contest, chair), to_pass))
    chances = {bet: rough_chance(contest, chair, bet, guesses) for bet in bets}
    best = sorted(chances, key=chances.__getitem__, reverse=True)[:2]
    return tuple(bet for bet in best if chances[bet] >= chances[best[0]] - _AS_GOOD)


def _others(contest: Contest, chair: int) -> dict[int, Cents]:
    return {other: contest.stacks[other].chips for other in contest.order if other != chair}


def _expected_bet(contest: Contest, chair: int) -> Cents:
    """The bet on the table or, failing that, the last one."""
    if placed := contest.bet_of(chair):
        return placed
    recent = contest.stacks[chair].recent
    return contest.within_limits(chair, recent[-1][0] if recent else 0)


_BETTORS: dict[Strength, Callable[[Contest, int], tuple[float, ...]]] = {
    Strength.NOVICE: _novice,
    Strength.REGULAR: _regular,
    Strength.EXPERT: _expert,
}


def usual_move(strength: Strength, position: Position, offered: tuple[Move, ...]) -> Move:
    """A novice insures, never surrenders, doubles only hard totals and fears hitting 15 and 16."""
    if strength is Strength.NOVICE:
        hand = position.facts
        if Move.INSURE in offered:
            return Move.INSURE
        shunned = {Move.SURRENDER}
        if hand.soft:
            shunned.add(Move.DOUBLE)
        elif hand.total >= 15 and Move.STAND in offered:
            shunned.add(Move.HIT)
        offered = tuple(move for move in offered if move not in shunned)
    return chart_move(position, offered)


def deciding_move(sight: Sight, offered: tuple[Move, ...]) -> Move:
    """An expert's move in the last round: for first place, whatever it costs in chips."""
    position = sight.position
    usual = chart_move(position, offered)
    if any(hand.hidden for hand in sight.seats[sight.seat].hands[1:]):
        return usual  # events don't hold a rival's own face-down cards
    shown = tuple(VALUE[card] for card in position.shown)
    chances = move_chances(sight, offered, _full_shoe(position.rules, shown))
    chances[usual] += _WORTH_LEAVING_THE_CHART
    return max(offered, key=chances.__getitem__)


@lru_cache(maxsize=32)
def _full_shoe(rules: Rules, shown: tuple[int, ...]) -> HandModel:
    return HandModel(rules, card_chances(Counter(rules.pack)), shown)
