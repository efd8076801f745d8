"""A count's tags, ramp and indices, to print beside the chart."""

from game.coach.counting.plays import Indices
from game.coach.counting.ramp import Ramp
from game.coach.counting.systems import TAG_NAMES, Count, System
from game.engine.money import DOLLAR, Cents, money
from game.engine.rules import Rules
from game.engine.wording import move_name, signed
from game.printing.chart_blocks import Extra
from game.printing.sheet import can_print


def _bet(bet: Cents) -> str:
    """With no currency sign, if the type lacks it."""
    if not bet:
        return "Sit out"
    return money(bet) if can_print(money(bet)) else f"{bet // DOLLAR:,}"


def count_tables(
    rules: Rules, system: System, indices: Indices, ramp: Ramp | None = None
) -> list[Extra]:
    count = Count.at(rules, system)
    kind = "true count" if count.balanced else f"running, from {signed(count.start, 'g')}"
    tags = [signed(tag, "g") for tag in system.tags]
    tables = [Extra(f"{system.title}: {kind}", [TAG_NAMES, tags])]
    if ramp:
        steps = [(counts, _bet(bet)) for counts, bet in ramp.steps()]
        tables.append(Extra("Bets", [("Count", "Bet"), *steps]))
    rows = [
        (
            play.title,
            signed(play.index),
            move_name(rules, play.move),
            move_name(rules, play.instead_of),
        )
        for play in indices.plays
    ]
    if indices.insurance is not None:
        rows.insert(0, ("Insurance", signed(indices.insurance), "Insure", "Decline"))
    if rows:
        tables.append(Extra("Indices", [("Hand", "At", "or above", "Below"), *rows]))
    return tables
