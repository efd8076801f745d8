"""An exam's shoe, kept in the profile after every move so that it can be taken up again."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from game.engine.money import Cents
from game.session.course.student import Student
from game.storage.errors import Unreadable
from game.storage.format.rounds import read_round, round_body
from game.storage.format.tables import SavedTable, TableState, replays
from game.storage.profile import Profile
from game.storage.stored_round import StoredRound


class ExamShoe(NamedTuple):
    state: TableState
    purse: Cents
    rounds: tuple[StoredRound, ...] = ()
    checks: tuple[bool, ...] = ()
    past_half_way: bool = False


class _Saved(Struct):
    table: SavedTable
    purse: Cents
    rounds: list[bytes]
    checks: tuple[bool, ...]
    past_half_way: bool


def shoe_key(student: Student) -> str:
    return f"exam/{student.system.key}"


def waiting_shoe(profile: Profile, student: Student) -> ExamShoe | None:
    """None too if it was begun under other rules, or by a release that deals differently."""
    with suppress(Unreadable):
        if saved := profile.document(shoe_key(student), _Saved):
            state, open_round = saved.table.state(), saved.table.round
            if state.table.rules is not student.rules:
                return None
            if open_round and not replays(state.table, open_round):
                return None
            rounds = tuple(read_round(*each) for each in enumerate(saved.rounds, 1))
            return ExamShoe(state, saved.purse, rounds, saved.checks, saved.past_half_way)
    return None


def keep_shoe(profile: Profile, student: Student, shoe: ExamShoe) -> None:
    table, rounds = SavedTable.of(shoe.state), [*map(round_body, shoe.rounds)]
    saved = _Saved(table, shoe.purse, rounds, shoe.checks, shoe.past_half_way)
    profile.save({shoe_key(student): saved})
