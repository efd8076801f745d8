"""How the coach keeps within the window's memory. Launch imports this, so it needs no NumPy."""

from threading import RLock

TURN = RLock()
"""A solve or a batch of shoes holds megabytes, and several threads ask for them. They take
turns."""

ups_at_once = 20
"""Of the 55 ways to show two cards. All at once would take three times the memory."""


def solve_in_less() -> None:
    """Double Exposure then takes half the memory, and a quarter more time."""
    global ups_at_once
    ups_at_once = 10
