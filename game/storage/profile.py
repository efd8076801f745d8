"""An open profile: its bankroll, tables and documents, and the transaction that saves a change."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import Refused
from game.engine.machine import look
from game.engine.money import STARTING_BANKROLL, TOP_UP, Cents, money
from game.engine.table import Table, new_table
from game.engine.tables import rules_for
from game.engine.view import View
from game.storage.decisions import BetGrade, Decision
from game.storage.errors import Damaged, Restored, StorageError, Unreadable, trying_to
from game.storage.format import account, database, documents, tables
from game.storage.format.account import Account, read_account
from game.storage.format.documents import Changes, Count
from game.storage.format.rounds import put_round
from game.storage.format.tables import SavedTable, TableState
from game.storage.loaded_tables import LoadedTables, load_tables
from game.storage.recovery.damage import restore
from game.storage.recovery.profile_files import ProfileFiles
from game.storage.stored_round import StoredRound
from game.storage.typed_names import clean_name

LEARNT = 3  # right answers in a row


class DrillRecord(Struct, frozen=True, array_like=True):
    """How the trainer's questions on one cell have gone. Times are in seconds since 1970."""

    tries: Count = 0
    misses: Count = 0
    streak: Count = 0  # right answers since the last miss
    last_try: float = 0.0
    last_miss: float | None = None

    @property
    def learnt(self) -> bool:
        return self.streak >= LEARNT


class Profile:
    """For one thread. After a `StorageError` or `Restored`, read what it holds afresh."""

    def __init__(self, db: sqlite3.Connection, disk: ProfileFiles | None = None) -> None:
        """Use `profiles` or `in_memory`. Without files there are no backups and no lock."""
        self._disk = disk
        self._warning: str | None = None
        self._closed = False
        self._account: Account
        self._tables: LoadedTables
        self._damage: Damaged | None = None  # until a restore succeeds: the disk may be full
        self._adopt(db)

    @classmethod
    def in_memory(cls, bankroll: Cents = STARTING_BANKROLL, name: str = "Guest") -> Self:
        return cls(database.in_memory(name, bankroll))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # What it holds

    @property
    def id(self) -> int | None:
        """Its number in `profiles`, if it was opened there for play."""
        return self._disk.id if self._disk else None

    @property
    def name(self) -> str:
        return self._account.name

    @property
    def bankroll(self) -> Cents:
        """Without the stakes of open rounds."""
        return self._account.bankroll

    @property
    def top_ups(self) -> int:
        """How many times, each of `TOP_UP`."""
        return self._account.top_ups

    @property
    def sitting_top_ups(self) -> int:
        return self.top_ups - self._earlier_top_ups

    @property
    def starting_bankroll(self) -> Cents:
        return self._account.starting_bankroll

    @property
    def rounds(self) -> int:
        """In the history, whatever their mode."""
        return self._account.rounds

    @property
    def modes(self) -> tuple[str, ...]:
        """Those with rounds in the history, free play aside."""
        return self._account.modes

    @property
    def last_table(self) -> str | None:
        """The table of free play that was last dealt."""
        last = self._account.last_table
        return last if last in self._tables.states else None

    def has_table(self, table_id: str) -> bool:
        return table_id in self._tables.states

    def table_state(self, table_id: str) -> TableState:
        """A game that has never been played here has a new table."""
        return self._tables.states.get(table_id) or TableState(new_table(rules_for(table_id)))

    def table(self, table_id: str) -> Table:
        return self.table_state(table_id).table

    def purse(self, table_id: str) -> Cents:
        """The money that the table plays for, without the stakes of open rounds."""
        state = self.table_state(table_id)
        return state.purse if state.mode else self.bankroll

    def open_decisions(self, table_id: str) -> tuple[Decision, ...]:
        """The player's choices so far in that table's open round."""
        return self.table_state(table_id).decisions

    def open_rounds(self) -> dict[str, Table]:
        """The tables of free play where a round is open, by id."""
        free = ((id_, state.table) for id_, state in self._tables.states.items() if not state.mode)
        return {id_: table for id_, table in free if table.round}

    def at_stake(self) -> Cents:
        """The part of the bankroll that is in open rounds."""
        staked = 0
        for table in self.open_rounds().values():
            view = View()
            view.apply_all(look(table, self.bankroll).events)
            staked += view.at_stake()
        return staked

    def document[T](self, key: str, kind: type[T]) -> T | None:
        with self._guarded("read the profile"):
            return documents.get(self._db, key, kind)

    def documents[T](self, folder: str, kind: type[T]) -> dict[str, T]:
        """Those whose keys are `folder/name`, by name."""
        with self._guarded("read the profile"):
            return documents.under(self._db, folder, kind)

    def drills(self, game: str) -> dict[str, DrillRecord]:
        """By cell key."""
        return self.documents(f"drill/{game}", DrillRecord)

    @contextmanager
    def reading(self, task: str = "read the profile") -> Iterator[sqlite3.Connection]:
        """The database as of one moment."""
        with self._guarded(task), database.transaction(self._db):
            yield self._db

    # Changes: each is one durable transaction

    def commit(
        self,
        table: Table,
        purse: Cents,
        *,
        table_id: str | None = None,
        mode: str = "",
        decisions: tuple[Decision, ...] = (),
        bet_grade: BetGrade | None = None,
        finished: StoredRound | None = None,
        documents: Changes | None = None,
    ) -> None:
        """Saves one command: the table and its purse after it, the open round's decisions or the
        round that has ended, and any documents. With no id, it is the game's own table."""
        if purse < 0:
            raise ValueError(f"a purse of {money(purse)}")
        table_id, changes = table_id or table.rules.game, dict[str, object]()
        if table_id in self._tables.unreadable:
            raise Unreadable
        if not mode:
            changes["bankroll"] = purse
            if table.round or finished:
                changes["last_table"] = table_id
        if finished:
            changes["rounds"] = finished.id
            if mode and mode not in self.modes:
                changes["modes"] = *self.modes, mode
        state = TableState(table, mode, purse if mode else 0, decisions, bet_grade)
        self._write(
            {**(documents or {}), tables.key(table_id): SavedTable.of(state)}, finished, changes
        )
        self._tables.states[table_id] = state

    def remove_table(self, table_id: str, documents: Changes | None = None) -> None:
        self.save({**(documents or {}), tables.key(table_id): None})
        self._tables.states.pop(table_id, None)

    def save(self, documents: Changes, amended: StoredRound | None = None) -> None:
        """`amended` takes the place of the round with its id."""
        self._write(documents, amended, {})

    def top_up(self) -> None:
        self._write({}, None, {"bankroll": self.bankroll + TOP_UP, "top_ups": self.top_ups + 1})

    def rename(self, name: str) -> None:
        self._write({}, None, {"name": clean_name(name)})

    def record_drill(self, game: str, cell_key: str, correct: bool) -> None:
        key, now = f"drill/{game}/{cell_key}", datetime.now(UTC).timestamp()
        old = self.document(key, DrillRecord) or DrillRecord()
        if correct:
            new = DrillRecord(old.tries + 1, old.misses, old.streak + 1, now, old.last_miss)
        else:
            new = DrillRecord(old.tries + 1, old.misses + 1, 0, now, now)
        self.save({key: new})

    def called_off(self) -> list[str]:
        """Tells of open rounds that no longer replay, and saves their refunds if it can."""
        notices = self._tables.notices
        if notices:
            with suppress(StorageError):  # they go with the next change instead
                self.save({})
        return notices

    def _write(
        self, changed: Changes, stored: StoredRound | None, fields: dict[str, object]
    ) -> None:
        after = replace(self._account, revision=self._account.revision + 1, **fields)
        with self._guarded("save the game"):
            self._hear_from_backup()
            with database.transaction(db := self._db):
                # A failed commit may have gone through, unseen if the reload failed as well.
                if read_account(db).revision != self._account.revision:
                    raise StorageError("The saved game had moved on, so it was loaded again")
                for key, value in {**self._tables.unsaved, **changed, account.KEY: after}.items():
                    documents.put(db, key, value)
                if stored:
                    put_round(db, stored)
        self._account, self._tables.unsaved = after, {}
        if self._disk:
            self._disk.committed(after)

    # Backups and damage

    def maybe_back_up(self, *, wait: bool = False) -> str | None:
        """Starts a backup if one is due, and returns a warning if the last one failed.

        Raises `Restored` if the last one found damage. Saving does the same by itself, so
        calling this now and then only brings the news sooner.
        """
        with self._guarded("back up the profile"):
            self._hear_from_backup(wait=wait)
        if self._disk:
            self._disk.back_up_if_due(self._account.revision)
        warning, self._warning = self._warning, None
        return warning

    def close(self, *, wait: bool = True) -> None:
        """Backs up anything new, and gives up the lock. Everything is already saved."""
        if self._closed:
            return
        self._closed = True
        if self._disk:
            self._disk.close(self._db, self._account.revision, wait=wait)
        else:
            self._db.close()

    def _hear_from_backup(self, *, wait: bool = False) -> None:
        trouble = self._disk.backup_trouble(wait=wait) if self._disk else None
        if isinstance(trouble, Damaged):
            raise trouble
        if trouble:
            self._warning = str(trouble)

    @contextmanager
    def _guarded(self, task: str) -> Iterator[None]:
        if self._damage:
            raise self._restore(self._damage)
        try:
            with trying_to(task):
                yield
        except Damaged as damage:
            raise self._restore(damage) from damage
        except StorageError:
            # A failed sync can report an error for a transaction that did commit.
            with suppress(Refused), trying_to(task):
                self._load()
            raise

    def _restore(self, damage: Damaged) -> Refused:
        if self._disk is None:
            return unreadable(damage)
        self._damage = damage
        self._db.close()
        notice = restore(self._disk, damage, self._account)
        self._adopt(self._disk.open())
        return Restored(notice)

    def _adopt(self, db: sqlite3.Connection) -> None:
        self._db = db
        with trying_to("open the profile"):
            self._load()
        self._earlier_top_ups = self.top_ups
        self.earlier_rounds = self.rounds  # those before it was opened
        self._damage = None

    def _load(self) -> None:
        with database.transaction(self._db):
            found = database.check_quickly(self._db)
            self._tables = load_tables(self._db)
        self._account = replace(found, bankroll=found.bankroll + self._tables.refund)


def unreadable(damage: Damaged) -> StorageError:
    return StorageError(f"The profile is damaged ({damage}): open the game to restore it")
