"""Plays by the coach through the real session, at the extremes of each game's house rules:
`python -m benchmarks.long_play [ROUNDS]`. Some faults show only in long, consistent play."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random

from game.coach.banker import advise_banker, bankers_view
from game.engine.hand import Bet
from game.engine.machine import look
from game.engine.money import DOLLAR, Cents
from game.engine.prompts import AskMove, AskStake, Command, Deal, Stake
from game.engine.rules import Rules
from game.engine.tables import TABLES, changed_rules, with_setting
from game.session import statistics, tables
from game.session.shoe_pricing import prices_of
from game.session.sitting import Sitting
from game.storage.profile import Profile
from game.ui.shell.allocator import keep_heap_small, tidy_up

_BANKROLL = 1_000_000 * DOLLAR
_CROWDED = {"decks": 1, "penetration": 90, "others": 6, "players": 8}


@dataclass(frozen=True, slots=True)
class Findings:
    rounds: int
    repeats: int  # rounds that began as an earlier one did, with the same cards before it too
    unaccounted: Cents  # the bankroll's change, less the history's
    luck: float  # the result against the stated edge, in standard deviations
    mistakes: int
    fairness: str


def extremes(game: str) -> Iterator[Rules]:
    """Every rule at its first choice; at its last; and one deck, dealt deep to a full table."""
    usual = TABLES[game]
    for settings in (
        {rule.key: rule.first for rule in usual.adjustable},
        {rule.key: list(rule.choices)[-1] for rule in usual.adjustable},
        {rule.key: _CROWDED[rule.key] for rule in usual.adjustable if rule.key in _CROWDED},
    ):
        rules = usual
        for key, setting in settings.items():
            rules = with_setting(rules, key, setting)
        yield rules


def _by_the_coach(sitting: Sitting) -> Command:
    prompt, table = sitting.prompt, sitting.table
    if isinstance(prompt, AskMove):
        advice = sitting.advice()
        if not advice and len(prompt.moves) > 1:  # as a banker who chooses
            advice = advise_banker(bankers_view(table, look(table, sitting.bankroll).events))
        return advice.best if advice else prompt.moves[0]
    if isinstance(prompt, AskStake):
        return Stake(table.minimum)
    return Deal() if table.rules.bank_passes else Deal((Bet(table.minimum),))


def play(rules: Rules, rounds: int, seed: int = 0) -> Findings:
    rng, dealt = Random(seed), []
    with Profile.in_memory(_BANKROLL) as profile:
        tables.set_rules(profile, rules.game, rules)
        sitting = Sitting(
            profile, rules.game, shuffle=lambda cards: tuple(rng.sample(cards, len(cards)))
        )
        sitting.listeners.append(lambda stored: dealt.append(hash(stored.script.cards)))
        while len(dealt) < rounds:
            if sitting.computer_to_play:
                sitting.play_computer()
            else:
                sitting.act(_by_the_coach(sitting), sitting.revision)
        figures = statistics.summarise(statistics.read(profile), prices_of)
    now = figures.timeline[-1]
    return Findings(
        figures.rounds,
        rounds - 1 - len(set(pairwise(dealt))),
        figures.bankroll - _BANKROLL - figures.net,
        statistics.BAND * (now.net - now.expected) / (now.high - now.expected),
        figures.mistakes,
        figures.fairness.verdict,
    )


def _resident_megabytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 10**6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=10_000, help="at each table")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    keep_heap_small()
    # A seed for each table, or those with the same shoe would share their luck.
    for seed, rules in enumerate((r for game in TABLES for r in extremes(game)), args.seed):
        found = play(rules, args.rounds, seed)
        tidy_up()
        figures = f"\n  {found}; {_resident_megabytes()} MB"
        print(rules.game, changed_rules(rules), figures, flush=True)


if __name__ == "__main__":
    main()
