"""What can go wrong on disk, and the words for it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.engine.errors import Refused


class StorageError(Refused):
    """Something couldn't be read or saved. What was saved before is still there."""


class ProfileInUse(StorageError):
    """Another copy of the game has the profile open."""


class NewerFormat(StorageError):
    """A newer release wrote the file, so this one leaves it alone."""


class Damaged(StorageError):
    """A file doesn't hold what was written to it. The message is only the symptom."""


class Unreadable(StorageError):
    """A record holds just what was written to it, but not what this release expects. That is a
    newer release's doing or a fault of ours, and never grounds for a restore."""

    def __init__(self) -> None:
        super().__init__("This release can't read part of the profile. Update Holecard to see it.")


class Restored(Refused):
    """The open profile was damaged and has been replaced. The message says what was lost.

    It is no `StorageError`, so that work which shrugs off a failed save can't swallow the news.
    """


class Cancelled(Refused):
    """The player called off some long work, which has changed nothing."""


type Poll = Callable[[], None]
"""Called often during long work. It raises `Cancelled` to stop it."""


def carry_on() -> None:
    """The `Poll` of work that nobody can call off."""


_IN_USE = "another program is using the file"
_READ_ONLY = "the disk or folder is read-only"
_DISK_TROUBLE = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_NOLFS: "the disk can't hold so large a file",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "the file can't be opened (is the disk read-only or full?)",
    sqlite3.SQLITE_IOERR: "the disk reported an error (is it full or read-only?)",
    sqlite3.SQLITE_BUSY: _IN_USE,
    sqlite3.SQLITE_LOCKED: _IN_USE,
    sqlite3.SQLITE_PROTOCOL: _IN_USE,
}


@contextmanager
def trying_to(task: str) -> Iterator[None]:
    """Turns trouble with the disk into `StorageError`, and with a database into `Damaged`."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"Couldn't {task}: {(error.strerror or str(error)).lower()}") from error
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        # The low byte of an extended result code is its primary code.
        if cause := _DISK_TROUBLE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise StorageError(f"Couldn't {task}: {cause}") from error
        raise Damaged("its pages can't be read") from error
    except UnicodeDecodeError as error:  # SQLite's own message quoted a garbled schema
        raise Damaged("its pages can't be read") from error
