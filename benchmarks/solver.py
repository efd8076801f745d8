"""How long the coach takes over a whole table and over one decision, in CPU time.

python benchmarks/solver.py [--peer COMMAND]
"""

import argparse
import shlex
import subprocess
import sys
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time

from game.coach.advice import advise
from game.coach.chart import chart
from game.coach.edges import side_bet_edge, table_edge
from game.coach.players import computer_answer
from game.engine.hand import Bet
from game.engine.machine import look, step
from game.engine.prompts import AskCards, AskDeal, AskMove, Command, Deal, Supply
from game.engine.rules import Rules, Wager
from game.engine.table import new_table
from game.engine.tables import TABLES, rules_for

REPEATS = 9
DECISIONS = 2000
_LIBERAL = {"hit_split_aces": True, "resplit_aces": True, "charlie": 7, "late_surrender": True}
RULES = {rules.title: rules for rules in TABLES.values()} | {
    "One deck, every option": rules_for("blackjack", {**_LIBERAL, "decks": 1, "hole_card": False}),
    "Free Bet, one deck": rules_for("free-bet", {"decks": 1}),
    "Double Exposure, one deck": rules_for("double-exposure", {"decks": 1, "double_on": "any"}),
    "One deck to 90%, seven seats": rules_for(
        "blackjack", {"decks": 1, "penetration": 90, "others": 6}
    ),
}


def _ms(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return (process_time() - start) * 1000


def _forget() -> None:
    """Empties every cache of the coach, even those that only list hands and hold no result."""
    for name, module in sys.modules.items():
        if name.startswith("game.coach."):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()


def _solve_ms(rules: Rules) -> float:
    _forget()
    return _ms(lambda: table_edge(rules))


def _peer_ms(command: str) -> float:
    said = subprocess.run(shlex.split(command), check=True, capture_output=True, text=True)
    return float(said.stdout.split()[0])


def _prompts(rules: Rules) -> Iterator[AskMove]:
    """The choices that come up in real play, by the coach's own moves."""
    rng, at = Random(1), look(new_table(rules), 10**12)
    while True:
        command: Command
        match prompt := at.prompt:
            case AskCards(cards):
                command = Supply(tuple(rng.sample(cards, len(cards))))
            case AskDeal():
                command = Deal(() if rules.bank_passes else (Bet(at.table.minimum),))
            case _:
                if isinstance(prompt, AskMove) and prompt.position:
                    yield prompt
                command = computer_answer(prompt, at.table)
        at = step(at.table, command, at.bankroll)


def _decision_ms(rules: Rules) -> list[float]:
    chart(rules)
    prompts = _prompts(rules)
    asked = (next(prompts) for _ in range(DECISIONS))
    return [_ms(partial(advise, p.position, p.moves, True)) for p in asked if p.position]


def run(peer: str | None = None) -> list[tuple[str, str]]:
    figures = []
    times: dict[str, list[float]] = defaultdict(list)
    # In turns, so that any other load falls on all alike.
    for _ in range(REPEATS):
        for name, rules in RULES.items():
            times[name].append(_solve_ms(rules))
        if peer:
            times["peer"].append(_peer_ms(peer))
    usual = median(times[TABLES["blackjack"].title])
    if peer:
        took = median(times["peer"])
        figures.append(("Peer: whole table", f"{took:.0f} ms; ours takes {usual / took:.2f} of it"))
    for name, rules in RULES.items():
        took = median(times[name])
        figures.append((f"{name}: whole table", f"{took:.0f} ms ({took / usual:.1f} of the first)"))
        each = _decision_ms(rules)
        spread = f"{median(each):.1f}, {quantiles(each, n=100)[-1]:.1f} and {max(each):.1f} ms"
        figures.append((f"{name}: a decision, median, 99th percentile and worst", spread))

    blackjack = TABLES["blackjack"]
    side_bet = partial(side_bet_edge, blackjack, Wager.TWENTY_ONE_PLUS_THREE)
    figures.append(("21+3: its edge", f"{median(_ms(side_bet) for _ in range(REPEATS)):.2f} ms"))
    _forget()
    tracemalloc.start()
    for rules in TABLES.values():
        chart(rules)
    kept, peak = (size / 2**20 for size in tracemalloc.get_traced_memory())
    tracemalloc.stop()
    return [*figures, ("Every chart: memory kept and peak", f"{kept:.0f} and {peak:.0f} MB")]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--peer",
        metavar="COMMAND",
        help="another solver of the default blackjack table, which first prints its milliseconds",
    )
    for label, figure in run(parser.parse_args().peer):
        print(f"{label}: {figure}")
