"""Tournaments: how often each strength of rival wins, and how long the last-round coach takes."""

import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from benchmarks.contests import Player, flat, play_event
from game.coach.chart import chart
from game.coach.styles import Style
from game.engine.money import DOLLAR
from game.engine.shoe import Shoe
from game.engine.tables import TABLES
from game.session.tournament.contest import Stack, begin
from game.session.tournament.last_bet import advise_bet
from game.session.tournament.terms import YOU, Entrant, Strength, Terms, suits_tournaments

EVENTS = 10_000
_FEWER = EVENTS // 5


def share_won(strength: Strength, field: Player, seats: int, events: int) -> str:
    """Against stand-ins for people, as a multiple of an equal share. A tie is divided."""
    rng, won, began = Random(1), 0.0, time.process_time()
    styles = list(Style)
    for event in range(events):
        rival = Entrant("owl", strength, styles[event % len(styles)])
        terms = Terms(TABLES["blackjack"], (rival, *[YOU] * (seats - 1)))
        places = play_event(terms, rng, field)
        won += (places[0] == 1) / places.count(1)
    share, each = won / events, (time.process_time() - began) / events
    error = (share * (1 - share) / events) ** 0.5
    return f"{share * seats:.2f} ± {error * seats:.2f} of its share ({each * 1000:.1f} ms an event)"


def run() -> Iterator[tuple[str, str]]:
    yield (
        f"expert against six flat $50 bettors, {EVENTS:,} events",
        share_won(Strength.EXPERT, flat(50 * DOLLAR), 7, EVENTS),
    )
    for seats, dollars in ((7, 10), (7, 200), (7, 500), (4, 50), (2, 50)):
        figure = share_won(Strength.EXPERT, flat(dollars * DOLLAR), seats, _FEWER)
        yield f"expert at {seats} seats, flat ${dollars}, {_FEWER:,} events", figure
    for strength in (Strength.REGULAR, Strength.NOVICE):
        figure = share_won(strength, flat(50 * DOLLAR), 7, _FEWER)
        yield f"{strength} at 7 seats, flat $50, {_FEWER:,} events", figure
    for rules in filter(suits_tournaments, TABLES.values()):
        chart(rules)
        seconds = []
        for seats in (2, 7):
            terms = Terms(rules, (*[Entrant("owl", Strength.REGULAR)] * (seats - 1), YOU))
            stacks = tuple(Stack((800 + 70 * chair) * DOLLAR) for chair in range(seats))
            contest = replace(begin(terms), stacks=stacks, played=terms.rounds - 1)
            began = time.process_time()
            advise_bet(contest, seats - 1, Shoe())
            seconds.append(f"{time.process_time() - began:.2f} s")
        yield f"advice on the last bet at {rules.game}, 2 and 7 seats", ", ".join(seconds)
