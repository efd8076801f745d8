"""A profile's tables as they are found on opening it."""

import sqlite3

from msgspec import Raw, Struct, field

from game.engine.money import Cents, money
from game.storage.errors import Unreadable
from game.storage.format import documents, tables
from game.storage.format.tables import SavedTable, TableState


class LoadedTables(Struct):
    states: dict[str, TableState] = field(default_factory=dict)
    unreadable: set[str] = field(default_factory=set)  # a newer release's, never to be overwritten
    # For open rounds that no longer replay, and so have been called off:
    unsaved: dict[str, SavedTable] = field(default_factory=dict)  # by key
    refund: Cents = 0  # to free play's bankroll
    notices: list[str] = field(default_factory=list)


def load_tables(db: sqlite3.Connection) -> LoadedTables:
    loaded = LoadedTables()
    for table_id, row in documents.under(db, tables.FOLDER, Raw).items():
        try:
            saved = documents.decode(bytes(row), SavedTable)
            state = saved.state()
        except Unreadable:
            loaded.unreadable.add(table_id)
            continue
        if saved.round and not tables.replays(state.table, saved.round):
            refund = saved.round.refund
            state = tables.called_off(state, refund)
            loaded.unsaved[tables.key(table_id)] = SavedTable.of(state)
            loaded.refund += 0 if state.mode else refund
            returned = f" Your {money(refund)} has been returned." if refund else ""
            loaded.notices.append(
                f"Your open round of {state.table.rules.title} was called off, as this release "
                f"deals it differently.{returned}"
            )
        loaded.states[table_id] = state
    return loaded
