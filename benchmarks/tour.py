"""The tour's balance: `python -m benchmarks.tour [TRIES]`.

Each kind of player makes a number of tries at every event and cup, through the engine's rounds and
the tour's own scoring. Whole tours are then drawn from those tries, always playing what the map
suggests next. Time is reckoned from what is dealt and decided, at the paces below.
"""

import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from benchmarks import contests
from game.coach.chart import chart_move
from game.engine import shoe as shoes
from game.engine.events import PLAYER, Began, purse_change
from game.engine.hand import Bet
from game.engine.limits import limits
from game.engine.money import DOLLAR
from game.engine.position import position
from game.engine.round import Round
from game.engine.table import new_table
from game.session.scoring.par import affordable, coach_round
from game.session.tour.cups import cup_stars
from game.session.tour.mode import EventScore
from game.session.tour.progress import Progress
from game.session.tour.rooms import ROOM_OF, ROOMS
from game.session.tour.terms import Cup, Event, Star

# In seconds. At normal speed the table takes 4.5 over a round and 1 more for each rival; the rest
# is allowed for the player to look and think, and for a cup's rivals to bet in turn.
ROUND, DECISION, RIVAL, CUP_RIVAL, BETWEEN_TRIES = 6.5, 3, 1, 2, 30
PATIENCE = 20 * 3600
TOURS = 300


@dataclass(frozen=True)
class Kind:
    name: str
    cup: contests.Player  # its moves serve in the events too
    slips: float = 0  # the share of its moves that are random ones of the rest
    all_in: bool = False


CHART = Kind("chart player", contests.CHART_SENSIBLE)
LEARNER = Kind("learner, one move in twelve wrong", contests.CHART_SENSIBLE, slips=1 / 12)
COPIER = Kind("copies the dealer", contests.COPY_DEALER)
ALL_IN = Kind("all in, chart moves", contests.ALL_IN, all_in=True)


@dataclass(frozen=True)
class Try:
    stars: list[Star]
    finished: bool
    seconds: float


def _moves(kind: Kind, score: EventScore, rng: Random) -> Callable:
    def move(known, offered):
        right = chart_move(known, offered)
        made = right if kind.cup.move is chart_move else kind.cup.move(known, offered)
        if len(offered) > 1:
            if rng.random() < kind.slips:
                made = rng.choice([other for other in offered if other is not right])
            score.add_decision(made is not right)
        return made

    return move


def try_event(event: Event, kind: Kind, rng: Random) -> Try:
    room, rules, score = ROOM_OF[event.id], event.rules, EventScore()
    purse, (low, high) = room.purse(event), limits(rules, room.minimum)
    move, banker, shoe = _moves(kind, score, rng), new_table(rules).banker, shoes.Shoe()
    pack = rules.pack * rules.decks
    while not (score.broke or score.finished(event)):
        if len(shoe.cards) < 40:
            shoe = shoes.Shoe(tuple(rng.sample(pack, len(pack))), packs=rules.decks)
        began = _seats(rules, banker)
        stake = min(high, purse // DOLLAR * DOLLAR) if kind.all_in else low
        bets = [Bet(stake if seat in began.my_seats else low) for seat in range(len(began.chairs))]
        others = set(range(len(bets))).difference(began.my_seats)
        cards, made, slips = iter(shoe.cards + pack), [], score.mistakes

        def choose(round_, hand, legal, purse=purse, made=made):
            if hand is round_.dealer:
                return legal[0]
            choice = move if hand.mine else chart_move
            known = position(round_, hand, (), 0)
            made.append(choice(known, affordable(round_, hand, legal, purse)))
            return made[-1]

        bank = purse if banker == PLAYER else None
        played = Round(rules, bets, cards.__next__, choose, others=others, bank=bank)
        played.play()
        slipped, events, result = score.mistakes > slips, [began, *played.events], played.result()
        coach = coach_round(rules, bets, shoe.cards, purse, others, made) if slipped else None
        purse += purse_change(events)
        score.add_round(events, coach, slipped)
        score.add_feat(event, events, purse)
        drawn = len(played.dealer.cards) + sum(len(hand.cards) for hand in played.hands())
        shoe = shoes.after_round(rules, shoe, drawn, result.natural)
        if result.next_banker is not None:
            banker = began.chairs[result.next_banker]
    rivals = rules.players - 1 if rules.bank_passes else rules.others
    return Try(score.stars(event), score.finished(event), _seconds(score, RIVAL * rivals))


def _seats(rules, banker: int | None) -> Began:
    if banker is None:
        return Began(tuple(range(rules.others + 1)), None, 0, 0, tuple(range(rules.others)))
    chairs = tuple((banker + left) % rules.players for left in range(1, rules.players))
    return Began(chairs, banker, 0, 0)


def try_cup(cup: Cup, kind: Kind, rng: Random) -> Try:
    terms, score = cup.terms, EventScore()

    def bet(contest, chair):
        score.rounds += 1
        return kind.cup.bet(contest, chair)

    player = contests.Player(bet, _moves(kind, score, rng))
    place = contests.play_event(terms, rng, player)[terms.people[0]]
    finished = score.rounds in (terms.rounds, *terms.cuts)
    stars = cup_stars(cup, place, score.accuracy, advised=False) if finished else []
    return Try(stars, finished, _seconds(score, CUP_RIVAL * (len(terms.entrants) - 1)))


def _seconds(score: EventScore, for_rivals: float) -> float:
    return BETWEEN_TRIES + score.rounds * (ROUND + for_rivals) + score.decisions * DECISION


class Tries:
    """A kind of player's tries at each stage, made when it is first reached."""

    def __init__(self, kind: Kind, count: int) -> None:
        stages = {stage.id: stage for room in ROOMS for stage in room.stages}

        @cache
        def at(id_: str) -> list[Try]:
            stage, rng = stages[id_], Random(f"{kind.name} {id_}")
            play = try_cup if isinstance(stage, Cup) else try_event
            tries = [play(stage, kind, rng) for _ in range(count)]
            # Otherwise a small sample might make a stage impossible.
            while sum(each.finished for each in tries) < count / 10:
                tries.append(play(stage, kind, rng))
            return tries

        self.at = at


@dataclass(frozen=True)
class Tour:
    rooms: int  # passed
    stars: int
    seconds: float
    held_up: float  # the longest spent at one room in playing stages over again


def draw_tour(tries: Tries, rng: Random) -> Tour:
    made, seconds, repeats = Progress(), 0.0, [0.0] * len(ROOMS)
    while (passed := made.passed) < len(ROOMS) and seconds < PATIENCE:
        stage = made.next_stage()
        one = rng.choice(tries.at(stage.id))
        seconds += one.seconds
        repeats[passed] += one.seconds * (made.record(stage).tries > 0)
        made.add_try(stage, one.stars, one.finished, advised=False)
    return Tour(made.passed, made.stars(), seconds, max(repeats))


def _spread(values: list[float], unit: float, name: str) -> str:
    cuts = statistics.quantiles(values, n=100)
    return f"median {cuts[49] / unit:.1f} {name}, 99th percentile {cuts[98] / unit:.1f}"


def run(count: int = 100) -> list[tuple[str, str]]:
    figures = []
    for kind in (CHART, LEARNER, ALL_IN, COPIER):
        tries, rng = Tries(kind, count), Random(1)
        tours = [draw_tour(tries, rng) for _ in range(TOURS)]
        done = [tour for tour in tours if tour.rooms == len(ROOMS)]
        beyond = sum(tour.rooms >= 3 for tour in tours)
        told = f"in 20 hours {beyond} of {TOURS} pass the third room and {len(done)} finish"
        if len(done) > 1:
            told += f"; {_spread([tour.seconds for tour in done], 3600, 'hours')}"
            told += f"; longest hold-up {_spread([tour.held_up for tour in done], 60, 'minutes')}"
            told += f"; {statistics.median(tour.stars for tour in done):.0f} stars"
        figures.append((kind.name, told))
        if kind is CHART:
            figures += [(f"  {room.name}", _room(room, tries)) for room in ROOMS]
    return figures


def _room(room, tries: Tries) -> str:
    def told(stage) -> str:
        each = tries.at(stage.id)
        stars = (Star.PODIUM, Star.CHAMPION) if isinstance(stage, Cup) else (Star.FEAT,)
        shares = (f"{star} {sum(star in t.stars for t in each) / len(each):.0%}" for star in stars)
        return f"{statistics.mean(t.seconds for t in each) / 60:.0f} min, {', '.join(shares)}"

    return "; ".join(map(told, room.stages))


if __name__ == "__main__":
    for label, figure in run(*map(int, sys.argv[1:])):
        print(f"{label}: {figure}")
