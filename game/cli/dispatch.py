"""From the words of a command line to the command that they name, or to the window."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from game.cli import window
from game.engine.errors import Refused

_KEPT = 250  # characters, at each end of a long error


def dispatch(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A pipe on Windows would otherwise take a code page with no minus sign, let alone a name.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        if sys.stdout:  # a windowed app has none
            sys.stdout.flush()
    except Refused as refusal:
        _complain(refusal)
        return 1
    except OSError as error:
        if not _reader_left(error):
            _complain(error)
        # Python's own last flush must not fail as well.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _complain(error: Exception) -> None:
    """In one short line, though it may quote any input. The cause is at one end or the other."""
    line = " ".join(str(error).splitlines())
    if len(line) > 2 * _KEPT:
        line = f"{line[:_KEPT]}…{line[-_KEPT:]}"
    print("holecard:", line, file=sys.stderr)


def _reader_left(error: OSError) -> bool:
    """As `head` and `more` may. Windows calls a closed pipe an invalid argument."""
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and invalid)


def _run(words: Sequence[str]) -> int:
    if not words:  # a double click, which shouldn't wait for a parser
        return window.game()
    from game.cli.commands import run

    return run(words)
