"""The profiles on this machine. Each has a number, so that its name is only ever text."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.engine.errors import Refused
from game.engine.money import DOLLAR, STARTING_BANKROLL, Cents, money
from game.storage import files
from game.storage.errors import Damaged, NewerFormat, ProfileInUse, StorageError, trying_to
from game.storage.format import database
from game.storage.format.account import DEFAULT_NAME, amend_account, read_account
from game.storage.paths import home
from game.storage.profile import Profile, unreadable
from game.storage.recovery import backups, damage, deleted, last_commit
from game.storage.recovery.profile_files import ProfileFiles, known_ids
from game.storage.typed_names import MAX_NAME, clean_name, name_key

MAX_STARTING_BANKROLL: Cents = 1_000_000 * DOLLAR


class Listed(Struct, frozen=True):
    id: int
    name: str
    bankroll: Cents = 0
    rounds: int = 0
    problem: str | None = None  # why it couldn't be read
    starting_bankroll: Cents = STARTING_BANKROLL


class Copy(Struct, frozen=True):
    """A backup, or a deleted profile."""

    path: Path
    time: datetime  # local
    holds: Listed


# Opening


def open_last_used() -> tuple[Profile, list[str]]:
    """The profile to play, and notices to show. On a fresh machine, makes one."""
    id_ = last_used()
    if id_ is None:
        disk = ProfileFiles(1)
        with disk.locked(), trying_to("make a profile"):
            if not disk.path.exists():  # or another copy has just made it
                with closing(database.in_memory(DEFAULT_NAME, STARTING_BANKROLL)) as db:
                    disk.install(db)
    return open_profile(id_ or 1)


def open_profile(id_: int) -> tuple[Profile, list[str]]:
    """Opens a profile for play and makes it the last used. To switch, then close the old one."""
    if id_ != last_used():
        _require(id_)
    disk, notices = ProfileFiles(id_), []
    disk.lock()
    try:
        try:
            db = disk.open()
        except Damaged as found:
            notices.append(damage.restore(disk, found))
            db = disk.open()
        if lost := damage.lost_moves(disk, read_account(db)):
            notices.append(lost)
        profile = Profile(db, disk)
    except BaseException:
        disk.unlock()
        raise
    notices += profile.called_off()
    if _pointer() != id_:
        try:
            with trying_to("note which profile is in use"):
                files.write(_pointer_path(), f"{id_}\n".encode())
        except StorageError as error:
            notices.append(str(error))
    deleted.erase_expired()
    profile.maybe_back_up()
    return profile, notices


def read_last_used() -> Profile:
    """The last-used profile, to look at while the game may be running. Takes no lock."""
    id_ = last_used()
    if id_ is None:
        return Profile.in_memory(name=DEFAULT_NAME)
    return read(id_)


def read(id_: int) -> Profile:
    """A profile to look at, on a connection of its own."""
    try:
        with trying_to("read the profile"):
            db = database.up_to_date(database.look_at(ProfileFiles(id_).path))
            try:
                return Profile(db)
            except BaseException:
                db.close()
                raise
    except Damaged as found:
        raise unreadable(found) from found


def list_profiles() -> list[Listed]:
    return [_listed(id_, ProfileFiles(id_).path) for id_ in known_ids()]


def named(name: str) -> int:
    """The id of the profile with this name, whatever its case."""
    listed = list_profiles()
    for alike in (str, name_key):
        if found := [each.id for each in listed if alike(each.name) == alike(name)]:
            return found[0]
    names = ", ".join(each.name for each in listed)
    there = f"choose from {names}" if names else "none has been made yet"
    raise Refused(f"there is no profile {name[:MAX_NAME]!r}: {there}")


# Making and naming


def create(name: str, bankroll: Cents = STARTING_BANKROLL) -> int:
    """Makes a profile, and returns its id."""
    if not DOLLAR <= bankroll <= MAX_STARTING_BANKROLL:
        raise Refused(f"A profile starts with {money(DOLLAR)} to {money(MAX_STARTING_BANKROLL)}")
    with closing(database.in_memory(check_name(name), bankroll)) as db:
        return add(db)


def add(source: sqlite3.Connection) -> int:
    """Stores a copy of this database as a new profile, numbering its name if that is taken."""
    with _new_files() as disk, trying_to("make a profile"):
        disk.install(source, name=_unused(read_account(source).name))
    return disk.id


def check_name(name: str, own_id: int | None = None) -> str:
    """The name as it will be kept, or `Refused`."""
    name = clean_name(name)
    if name_key(name) in _names_taken(own_id):
        raise Refused("Another profile has that name")
    return name


def rename(id_: int, name: str, opened: Profile | None = None) -> None:
    """`opened` is the profile that this program has open, which may be the one."""
    name = check_name(name, id_)
    if opened and opened.id == id_:
        opened.rename(name)
        return
    with _closed(id_, "rename the profile") as disk, closing(disk.open()) as db:
        amend_account(db, name=name, revision=read_account(db).revision + 1)
        # As far ahead as it was, so that any lost moves are still told of when it is opened.
        if last := last_commit.read(disk.last_commit, name):
            last_commit.write(disk.last_commit, replace(last, revision=last.revision + 1))


# Going back. Each takes a profile that isn't open, and keeps what it replaces.


def delete(id_: int) -> None:
    with _closed(id_, "delete the profile") as disk:
        if _pointer() == id_:
            _pointer_path().unlink()
        disk.set_aside(deleted.SHELF, disk.backups.all())


def reset(id_: int) -> None:
    """It keeps only its name and its starting bankroll."""
    with _closed(id_, "reset the profile") as disk:
        old = database.peek(disk.path)
        with closing(database.in_memory(old.name, old.starting_bankroll)) as db:
            disk.install(db, deleted.SHELF, disk.backups.all())


def list_backups(id_: int) -> list[Copy]:
    """Newest first."""
    copies = []
    for path in ProfileFiles(id_).backups.all():
        with suppress(FileNotFoundError):  # a newer one has just taken its place
            copies.append(Copy(path, backups.made(path), _listed(id_, path, "immutable=1")))
    return [copy for copy in copies if not copy.holds.problem]


def restore_backup(id_: int, backup: Path) -> None:
    """The profile keeps its present name, and its other backups."""
    with (
        _closed(id_, "restore the backup") as disk,
        closing(database.up_to_date(database.connect(backup, "immutable=1"))) as db,
    ):
        database.check_quickly(db)
        then, now = database.check(db), _listed(id_, disk.path)
        revision = max(then.revision, disk.backups.newest_revision()) + 1
        name = _unused(then.name) if now.problem else now.name
        disk.install(db, deleted.SHELF, name=name, revision=revision)


def list_deleted() -> list[Copy]:
    """Newest first."""
    deleted.erase_expired()
    return [
        Copy(folder, when, _listed(0, path))
        for folder, when in deleted.folders().items()
        if (path := deleted.database_in(folder))
    ]


def undelete(folder: Path) -> int:
    """Brings back one of `list_deleted`, beside any profile that has taken its place."""
    if not (path := deleted.database_in(folder)):
        raise StorageError("That profile no longer exists")
    old = _listed(0, path)
    name = _unused(old.name)
    with _new_files() as disk, trying_to("bring the profile back"):
        deleted.bring_back(folder, disk)
    if name != old.name and not old.problem:
        with suppress(StorageError):  # it is back, if under a name that another has too
            rename(disk.id, name)
    return disk.id


@contextmanager
def _closed(id_: int, task: str) -> Iterator[ProfileFiles]:
    _require(id_)
    disk = ProfileFiles(id_)
    try:
        with disk.locked(), trying_to(task):
            yield disk
    except Damaged as found:
        raise StorageError(f"Couldn't {task}, as it is damaged: {found}") from found


@contextmanager
def _new_files() -> Iterator[ProfileFiles]:
    """Locked, under an id that no profile has."""
    for id_ in count(max([*known_ids(), _pointer() or 0]) + 1):
        disk = ProfileFiles(id_)
        with suppress(ProfileInUse), disk.locked():  # another copy may be making one too
            if not disk.path.exists():
                yield disk
                return


def _names_taken(own_id: int | None = None) -> set[str]:
    return {name_key(each.name) for each in list_profiles() if each.id != own_id}


def _unused(name: str) -> str:
    taken, chosen = _names_taken(), name
    for number in count(2):
        if name_key(chosen) not in taken:
            break
        chosen = name[: MAX_NAME - len(ending := f" ({number})")] + ending
    return chosen


def _listed(id_: int, path: Path, options: str | None = None) -> Listed:
    try:
        held = database.peek(path, options)
    except Damaged:
        problem = "Damaged: open it to restore it"
    except NewerFormat:
        problem = "From a newer Holecard"
    except StorageError as error:
        problem = str(error)
    else:
        return Listed(id_, held.name, held.bankroll, held.rounds, None, held.starting_bankroll)
    return Listed(id_, f"Profile {id_}" if id_ else "A profile", problem=problem)


def _require(id_: int) -> None:
    if id_ not in known_ids():
        raise StorageError("That profile no longer exists")


def _pointer_path() -> Path:
    return home() / "profiles" / "last-used"


def _pointer() -> int | None:
    try:
        id_ = int(_pointer_path().read_bytes())
    except OSError, ValueError:
        return None
    return id_ if 0 < id_ < 10**9 else None


def last_used() -> int | None:
    """A pointer to a profile that has vanished still counts, so that the player is told."""
    return _pointer() or next(iter(known_ids()), None)
