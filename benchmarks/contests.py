"""Whole tournaments played at speed, with nothing stored: for balancing and for the benchmark."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.coach.chart import chart_move
from game.engine import play
from game.engine.cards import Card
from game.engine.events import Began
from game.engine.hand import Bet, Hand
from game.engine.money import Cents
from game.engine.position import Position
from game.engine.round import Round
from game.engine.rules import Move
from game.session.tournament import rivals
from game.session.tournament.contest import Contest, after_round, begin, with_bet
from game.session.tournament.sight import Sight, seats_seen, staked
from game.session.tournament.terms import Strength, Terms


@dataclass(frozen=True, slots=True)
class Player:
    """A stand-in for a person. Its bet is brought within the limits."""

    bet: Callable[[Contest, int], Cents]
    move: Callable[[Position, tuple[Move, ...]], Move] = chart_move


def flat(amount: Cents) -> Player:
    return Player(lambda _, __: amount)


def _as_the_dealer(position: Position, offered: tuple[Move, ...]) -> Move:
    hand = position.facts
    draws = play.dealer_draws(position.rules, hand.total, hand.soft, hand.cards)
    wanted = Move.HIT if draws else Move.STAND, Move.STAND, Move.DECLINE, *offered
    return next(move for move in wanted if move in offered)


CHART_FLAT = Player(lambda contest, _: contest.terms.chips // 20)
CHART_SENSIBLE = Player(lambda contest, chair: rivals.likely_bets(contest, chair)[0])
COPY_DEALER = Player(CHART_FLAT.bet, _as_the_dealer)
ALL_IN = Player(lambda contest, _: contest.terms.maximum)


def play_event(terms: Terms, rng: Random, people: Player = CHART_SENSIBLE) -> tuple[int, ...]:
    """The places, by chair. Every round has a fresh shoe."""
    contest = begin(terms, rng.randrange(len(terms.entrants)))
    shoe = list(terms.rules.pack * terms.rules.decks)
    while not contest.over:
        for chair in contest.order:
            if terms.entrants[chair].person:
                bet = contest.within_limits(chair, people.bet(contest.public(), chair))
            else:
                bet = rng.choice(rivals.likely_bets(contest, chair))
            contest = with_bet(contest, bet)
        nets = _play_round(contest, shoe, rng, people)
        contest = after_round(contest, dict(zip(contest.order, nets, strict=True)))
    return contest.places()


def _play_round(contest: Contest, shoe: list[Card], rng: Random, people: Player) -> list[Cents]:
    terms = contest.terms
    chips = tuple(contest.stacks[chair].chips for chair in contest.order)
    left = len(shoe)

    def draw() -> Card:
        """Shuffles only as far as it deals."""
        nonlocal left
        left = (left or len(shoe)) - 1
        at = int(rng.random() * (left + 1))
        shoe[at], shoe[left] = shoe[left], shoe[at]
        return shoe[left]

    def choose(round_: Round, hand: Hand, moves: tuple[Move, ...]) -> Move:
        if chips[hand.seat] < 8 * hand.bet:
            spare = chips[hand.seat] - staked(round_.events, hand.seat)
            moves = tuple(move for move in moves if round_.cost(hand, move) <= spare)
        if len(moves) == 1:
            return moves[0]
        up, hole, *_ = *round_.dealer.face_up, None, None
        position = Position(terms.rules, tuple(hand.cards), round_.facts(hand), up, hole=hole)
        strength = terms.entrants[contest.order[hand.seat]].strength
        if strength is None:
            return people.move(position, moves)
        if strength is Strength.EXPERT and contest.last_round:
            events = [Began(contest.order, None, 0, 0), *round_.events]
            seats = seats_seen(events, position, hand.seat)
            sight = Sight(position, hand.seat, hand.index, seats, contest.bets, chips)
            return rivals.deciding_move(sight, moves)
        return rivals.usual_move(strength, position, moves)

    round_ = Round(terms.rules, [Bet(bet) for bet in contest.bets], draw, choose)
    round_.play()
    return round_.net
