"""Writing whole files so that a power cut leaves either the old one or the new."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from game.storage.errors import StorageError
from game.storage.paths import home

if sys.platform == "darwin":
    import fcntl

DAMAGED = "damaged"

_STAMP = "%Y-%m-%d-%H%M%S"
_OWN = (
    *("profiles", "backups", "deleted", DAMAGED, "kiosk", "logs"),
    *("settings.json", "my-tables.json"),
)


@contextmanager
def replacing(path: Path, mode: int = 0o600) -> Iterator[Path]:
    """Yields an empty file, which durably takes the place of `path` if the block succeeds."""
    path = path.resolve()
    if path.exists() and not path.is_file():
        raise OSError("it isn't an ordinary file")
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(6).hex()}.part")
    draft.touch(mode, exist_ok=False)
    try:
        yield draft
        _sync(draft, os.O_RDWR)
        draft.replace(path)
        # The file is in place. Windows can't sync a folder, nor can some network shares.
        with suppress(OSError):
            _sync(path.parent, os.O_RDONLY)
    finally:
        draft.unlink(missing_ok=True)


def exporting(path: Path) -> AbstractContextManager[Path]:
    """`replacing`, for a file that the player names. It is never one of the game's own."""
    if is_the_games_own(path):
        raise StorageError(f"{path} is among Holecard's own files: choose another place")
    return replacing(path, 0o666)  # as any program's: a kiosk's report is read by another user


def is_the_games_own(path: Path) -> bool:
    """By the files' identity, so whatever the links, letter case or drive in the path."""
    path = path.resolve()
    places = (path, *path.parents)
    if any(_same(place, home() / name) for name in _OWN for place in places):
        return True
    # One of them may be a link to this file, or another name of it.
    if path.exists() and any(
        _same(path, own) for name in _OWN for own in (home() / name).rglob("*")
    ):
        return True
    # Some of them may not exist yet.
    return any(place.name.casefold() in _OWN and _same(place.parent, home()) for place in places)


def _same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_bytes(data)


def set_aside(home: Path, *paths: Path, shelf: str = DAMAGED) -> Path:
    """Moves these files, untouched, into a new folder on the shelf, and returns it."""
    (home / shelf).mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=home / shelf, prefix=f"{datetime.now():{_STAMP}}-"))
    for path in paths:
        if path.exists():
            path.rename(folder / path.name)
    return folder


def when_set_aside(folder: Path) -> datetime:
    return datetime.strptime(folder.name.rpartition("-")[0], _STAMP)


def _sync(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":  # where fsync leaves it in the drive's cache
            with suppress(OSError):  # which not every file system can empty
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)
