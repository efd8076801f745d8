"""What statistics need of the solver: each set of rules' prices, and each shoe's effect.

A shoe takes a whole solve, so a round is priced after it has been saved, beside the window and
in its lulls. The history is the queue, so what a kill interrupts is taken up again.
"""

from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from game.coach import edges
from game.engine.rules import Move, Rules
from game.session.totals import Ledger, first_card_stakes
from game.storage import history
from game.storage.decisions import Decision
from game.storage.format.documents import Changes
from game.storage.format.rules_text import rules_from
from game.storage.format.totals import PRICED, PRICES, Priced, Prices
from game.storage.profile import Profile
from game.storage.stored_round import StoredRound

_SOLVER = ThreadPoolExecutor(1, "pricing")
_LOOKED_AT = 50  # rounds at a time, for one that needs pricing
_LONG_WAY = 500  # rounds that needed none, and aren't worth looking through again


@lru_cache(maxsize=512)
def prices_of(rules: Rules) -> Prices:
    return Prices(
        {0: edges.table_edge(rules)} | edges.first_card_values(rules),
        edges.round_deviation(rules),
        {
            wager: (edges.side_bet_edge(rules, wager), edges.side_bet_deviation(rules, wager))
            for wager in rules.side_bets
        },
        edges.natural_chance(rules),
        {0: edges.dealer_bust_chance(rules)} | edges.dealer_bust_chances(rules),
    )


def priced(stored: StoredRound) -> StoredRound:
    """The round with what its shoe added, against a full one, to the expected return."""
    rules, shoe, full = stored.rules, Counter(stored.shoe), prices_of(stored.rules)
    if rules.stake_after_card:
        values = edges.first_card_values(rules, shoe)
    else:
        values = {0: edges.table_edge(rules, shoe)}
    main = sum(
        stake * (values[first] - full.by_first_card[first])
        for first, stake in first_card_stakes(stored)
    )
    sides = sum(
        stake * (edges.side_bet_edge(rules, wager, shoe) - full.side_bets[wager][0])
        for bet in stored.bets
        for wager, stake in bet.sides.items()
    )
    main += sum(map(_gained_by_insuring, stored.decisions))
    return replace(stored, shoe_effect=(main, sides))


def _gained_by_insuring(decision: Decision) -> float:
    """A shoe's edge is for a player who takes no insurance."""
    if decision.move is not Move.INSURE:
        return 0
    return max(0, decision.values[Move.INSURE] - decision.values[Move.DECLINE]) * decision.bet


def unpriced(profile: Profile, most: int) -> list[StoredRound]:
    """The oldest rounds that wait for `priced`."""
    rounds = history.oldest_first(profile, after=_priced_through(profile))
    return [*islice(filter(_waits, rounds), most)]


def _waits(stored: StoredRound) -> bool:
    return stored.shoe is not None and stored.shoe_effect is None


def _priced_through(profile: Profile) -> int:
    return (profile.document(PRICED, Priced) or Priced()).through


class Pricer:
    """Works through a profile's backlog, one job at a time. For the profile's thread."""

    def __init__(self, profile: Profile) -> None:
        self.rounds_priced = 0
        self._profile = profile
        self._job: Future[StoredRound | Changes] | None = None
        self._through = _priced_through(profile)
        self._rules_known_at: int | None = None  # the rounds, when every tally last had prices

    def step(self) -> bool:
        """Saves a finished job and starts the next. It never waits; True while work remains."""
        if self._job:
            if not self._job.done():
                return True
            job, self._job = self._job, None
            self._save(job.result())
        profile = self._profile
        if self._rules_known_at != profile.rounds:
            if texts := Ledger(profile).rules_without_prices():
                self._job = _SOLVER.submit(_price_rules, *texts.popitem())
                return True
            self._rules_known_at = profile.rounds
        if self._through >= profile.rounds:
            return False
        for stored in history.page_after(profile, self._through, _LOOKED_AT):
            if _waits(stored):
                self._job = _SOLVER.submit(priced, stored)
                break
            self._through = stored.id
        if self._through - _priced_through(profile) > _LONG_WAY:
            profile.save({PRICED: Priced(self._through)})
        return True

    def _save(self, result: StoredRound | Changes) -> None:
        profile = self._profile
        if not isinstance(result, StoredRound):
            profile.save(result)
        # Another pricer may have got there first, or a restore taken the round away.
        elif history.page_after(profile, result.id - 1, 1) == [replace(result, shoe_effect=None)]:
            ledger = Ledger(profile)
            ledger.add_shoe_effect(result)
            profile.save({**ledger.changes, PRICED: Priced(result.id)}, amended=result)
            self.rounds_priced += 1


def _price_rules(id_: str, text: str) -> Changes:
    return {f"{PRICES}/{id_}": prices_of(rules_from(text))}
