"""Each error of a shoe, in words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.coach.cell_names import cell_name
from game.coach.cells import locate
from game.coach.counting.systems import Count
from game.engine.cards import Card
from game.engine.money import money
from game.engine.rules import Move, Rules
from game.engine.view import View
from game.engine.wording import hand_move, total_name
from game.storage.decisions import Decision
from game.storage.stored_round import StoredRound


@dataclass(frozen=True, slots=True)
class Slip:
    round: int
    count: int  # by the exact cards, at that moment
    about: str
    chosen: str
    right: str


def cards_shown(stored: StoredRound, events: int | None = None) -> list[Card]:
    """By the end of the round, or after so many of its events."""
    view = View()
    view.apply_all(stored.events[:events])
    return list(view.shown())


def slips(rounds: Iterable[StoredRound], count: Count) -> Iterator[Slip]:
    """The rounds must be those of one shoe, from its top."""
    seen: list[Card] = []
    for number, stored in enumerate(rounds, 1):
        if (bet := stored.bet_grade) and bet.placed != bet.advised:
            yield Slip(number, bet.count, "The bet", money(bet.placed), money(bet.advised))
        for decision in stored.mistakes:
            hand = decision.position(stored.rules)
            yield Slip(
                number,
                count.after(seen + cards_shown(stored, decision.event_index)),
                _about(stored.rules, decision),
                hand_move(hand, decision.move),
                hand_move(hand, decision.best),
            )
        seen += cards_shown(stored)


def _about(rules: Rules, decision: Decision) -> str:
    if Move.INSURE in decision.values:
        return "The dealer's ace"
    hand = decision.position(rules)
    return cell_name(hand) if locate(hand) else total_name(hand.facts.total, hand.facts.soft)
