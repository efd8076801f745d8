"""The awards that a profile has earned.

They are reckoned from its history, onward from the last round counted. So a round just played, one
that a kill cut short of its notice, and those of an older release all take the same path.
"""

import time
from collections import Counter
from collections.abc import Generator, Iterator

from msgspec import Struct

from game.engine.rules import Move
from game.session.awards.catalogue import AWARDS, Award, Measure
from game.session.daily.diary import diary
from game.session.scoring.deeds import deeds
from game.session.tour.progress import progress
from game.session.tour.rooms import ROOMS
from game.session.tour.terms import Star
from game.session.tournament.record import record
from game.session.tournament.saved import MODE as TOURNAMENT
from game.storage import history
from game.storage.decisions import Decision
from game.storage.profile import Profile
from game.storage.stored_round import StoredRound

_KEY = "awards"
_STEP = 10  # rounds: well within a frame
_SLICE = 1000  # rounds between saves

_RIGHT_MOVES = {
    Move.DOUBLE: Measure.RIGHT_DOUBLES,
    Move.SPLIT: Measure.RIGHT_SPLITS,
    Move.SURRENDER: Measure.RIGHT_SURRENDERS,
    Move.DECLINE: Measure.RIGHT_DECLINES,
}


class Cabinet(Struct):
    after: int = 0  # the last round counted
    counts: dict[str, int] = {}
    games: list[str] = []
    run: int = 0  # right moves since the last mistake
    earned: dict[str, float] = {}  # when, in seconds since 1970
    untold: list[str] = []

    def count(self, award: Award) -> int:
        return sum(self.counts.get(name, 0) for name in award.counts)

    def add_round(self, played: StoredRound) -> None:
        self.after = played.id
        shared = played.mode == TOURNAMENT and len(played.seats) > 1  # with a friend's hands
        done = Counter[str]() if shared else deeds(played.events)
        if played.rules.game not in self.games:
            self.games.append(played.rules.game)
            done[Measure.GAMES] = 1
        best = self.counts.get(Measure.RIGHT_IN_A_ROW, 0)
        for decision in played.decisions:
            self.run = 0 if decision.mistake else self.run + 1
            done.update(_skills(decision))
            if self.run > best + done[Measure.RIGHT_IN_A_ROW]:
                done[Measure.RIGHT_IN_A_ROW] += 1
        for name, times in done.items():
            self.counts[name] = self.counts.get(name, 0) + times
        self.give(played.time.timestamp())

    def give(self, when: float) -> None:
        for award in AWARDS:
            if award.id not in self.earned and self.count(award) >= award.target:
                self.earned[award.id] = when
                self.untold.append(award.id)


def cabinet(profile: Profile) -> Cabinet:
    return profile.document(_KEY, Cabinet) or Cabinet()


def earned_count(profile: Profile) -> tuple[int, int]:
    earned = cabinet(profile).earned
    return sum(award.id in earned for award in AWARDS), len(AWARDS)


def reckon(profile: Profile) -> Generator[None, None, list[Award] | None]:
    """Counts a slice of the history, yielding every few rounds. Returns the awards that the player
    has yet to be told of, once each, or None if there is more to count."""
    held = cabinet(profile)
    end = held.after + _SLICE
    while held.after < min(end, profile.rounds):
        size = min(_STEP, profile.rounds - held.after)
        for played in reversed(history.page(profile, size=size, before=held.after + size + 1)):
            held.add_round(played)
        yield
    news = None
    if held.after >= profile.rounds:
        held.counts |= _standing(profile)
        held.give(time.time())
        news, held.untold = [award for award in AWARDS if award.id in held.untold], []
    if held != cabinet(profile):
        profile.save({_KEY: held})
    return news


def _skills(decision: Decision) -> Iterator[Measure]:
    hand = decision.facts
    if decision.mistake:
        return
    if decision.move in _RIGHT_MOVES:
        yield _RIGHT_MOVES[decision.move]
    elif decision.move is Move.HIT and hand.soft and hand.total >= 18:
        yield Measure.RIGHT_SOFT_HITS
    elif decision.move is Move.HIT and not hand.soft and hand.total == 16:
        yield Measure.RIGHT_STIFF_HITS


def _standing(profile: Profile) -> Counter[str]:
    """What the other modes keep count of."""
    made, days = progress(profile), diary(profile).scored()
    counts: dict[str, int] = {
        Measure.STARS: made.stars(),
        Measure.ACCURACY_STARS: made.count(Star.ACCURACY),
        Measure.FULL_ROOMS: sum(made.stars(room) == 3 * len(room.stages) for room in ROOMS),
        Measure.ROOMS_PASSED: made.passed,
        Measure.TOURNAMENTS_WON: made.count(Star.CHAMPION) + record(profile).won,
        Measure.FINALS_WON: int(Star.CHAMPION in made.record(ROOMS[-1].cup).stars),
        Measure.DAYS: len(days),
        Measure.PERFECT_DAYS: sum(day.mark == "perfect" for day in days),
    }
    return +Counter(counts)
