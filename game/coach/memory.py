"""How the coach keeps within the window's memory. Launch imports this, so it needs no NumPy."""

from threading import RLock

TURN = RLock()
"""A solve or a batch of shoes holds megabytes, and several threads ask for them. They take
turns."""

ups_at_once = 10
"""For each card that the dealer shows. A solve's memory grows with them, and two cards show in
55 ways."""


def solve_in_less() -> None:
    """A solve then takes about half the memory, and up to half as long again."""
    global ups_at_once
    ups_at_once = 5
