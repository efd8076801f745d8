"""A table as it was left, and whether its open round still plays as it did."""

from copy import replace
from typing import Self

from msgspec import Struct

from game.engine.errors import Refused
from game.engine.events import purse_change
from game.engine.machine import look
from game.engine.money import Cents
from game.engine.rules import Move
from game.engine.shoe import Shoe
from game.engine.table import OpenRound, Table
from game.engine.view import View
from game.storage.decisions import BetGrade, Decision
from game.storage.format.documents import Count
from game.storage.format.parts import SavedBet, SavedBetGrade, SavedDecision, cards_from
from game.storage.format.rules_text import rules_from, rules_text

FOLDER = "table"


class TableState(Struct, frozen=True):
    """The engine's table, and what a profile keeps beside it."""

    table: Table
    mode: str = ""
    purse: Cents = 0  # a mode's; free play has the bankroll
    decisions: tuple[Decision, ...] = ()  # of the open round
    bet_grade: BetGrade | None = None


class SavedOpenRound(Struct, array_like=True):
    chairs: tuple[int, ...]
    bets: list[SavedBet]
    answers: tuple[Move | Cents, ...]
    others: tuple[int, ...]
    refund: Count  # if it is called off
    shown: str | None  # the cards on view, which a replay must give again; None if not known


class SavedTable(Struct, array_like=True):
    rules: str
    minimum: Cents
    banker: int | None
    cards: str
    discards: str
    packs: int
    round: SavedOpenRound | None
    last_bets: list[SavedBet]
    decisions: list[SavedDecision]
    ran_out: bool = False
    mode: str = ""
    purse: Count = 0
    bet_grade: SavedBetGrade | None = None

    @classmethod
    def of(cls, state: TableState) -> Self:
        table, shoe = state.table, state.table.shoe
        saved_round = None
        if inputs := table.round:
            bets = [*map(SavedBet.of, inputs.bets)]
            played = inputs.chairs, bets, inputs.answers, inputs.others
            saved_round = SavedOpenRound(*played, *_refund_and_cards(table))
        return cls(
            rules_text(table.rules),
            table.minimum,
            table.banker,
            "".join(shoe.cards),
            "".join(shoe.discards),
            shoe.packs,
            saved_round,
            [*map(SavedBet.of, table.last_bets)],
            [*map(SavedDecision.of, state.decisions)],
            shoe.ran_out,
            state.mode,
            state.purse,
            SavedBetGrade.of(state.bet_grade) if state.bet_grade else None,
        )

    def state(self) -> TableState:
        shoe = Shoe(cards_from(self.cards), cards_from(self.discards), self.packs, self.ran_out)
        inputs = None
        if saved := self.round:
            bets = tuple(map(SavedBet.bet, saved.bets))
            inputs = OpenRound(saved.chairs, bets, saved.answers, saved.others)
        last_bets = tuple(map(SavedBet.bet, self.last_bets))
        table = Table(rules_from(self.rules), self.minimum, self.banker, shoe, inputs, last_bets)
        decisions = tuple(map(SavedDecision.decision, self.decisions))
        grade = self.bet_grade.grade() if self.bet_grade else None
        return TableState(table, self.mode, self.purse, decisions, grade)


def key(table_id: str) -> str:
    return f"{FOLDER}/{table_id}"


def replays(table: Table, saved: SavedOpenRound) -> bool:
    """Whether today's engine comes to the same cards and stakes from the round's inputs."""
    try:
        now = _refund_and_cards(table)
    except Refused, ValueError, LookupError:
        return False
    return saved.shown is None or now == (saved.refund, saved.shown)


def called_off(state: TableState, refund: Cents) -> TableState:
    """With a new shoe, as the player has seen the next cards of this one."""
    table = replace(state.table, round=None, shoe=Shoe())
    return TableState(table, state.mode, state.purse + refund if state.mode else 0)


def _refund_and_cards(table: Table) -> tuple[Cents, str]:
    """A refund gives back every stake, and takes back nothing that has been won."""
    events = look(table, 0).events
    view = View()
    view.apply_all(events)
    return max(view.at_stake(), -purse_change(events)), "".join(view.shown())
