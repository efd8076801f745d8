"""Small JSON files. Each names its format, and is replaced whole."""

from pathlib import Path

import msgspec
from msgspec import Struct

from game.storage import files
from game.storage.errors import Damaged, NewerFormat

MAX_BYTES = 1024 * 1024


class _Version(Struct):
    format: int


class _OptionalVersion(_Version):
    format: int = 1


def read[T](path: Path, kind: type[T], newest_format: int, *, by_hand: bool = False) -> T | None:
    """None if there is no such file. One that may be written `by_hand` needn't name its format."""
    if not path.exists():
        return None
    if path.stat().st_size > MAX_BYTES:
        raise Damaged("the file is over 1 MiB")
    try:
        text = path.read_text(encoding="utf-8-sig")
        version = msgspec.json.decode(text, type=_OptionalVersion if by_hand else _Version)
        if version.format > newest_format:
            raise NewerFormat(f"{path} is from a newer Holecard, so it was left alone")
        return msgspec.json.decode(text, type=kind)
    except UnicodeDecodeError:
        raise Damaged("the file isn't UTF-8") from None
    except RecursionError:
        raise Damaged("the JSON is nested too deeply") from None
    except ValueError as error:
        raise Damaged(str(error)[:100]) from None


def write(path: Path, document: object, format_: int) -> None:
    fields = {"format": format_} | msgspec.to_builtins(document)
    files.write(path, msgspec.json.format(msgspec.json.encode(fields)) + b"\n")
