"""Starts the kiosk. Everything that can be refused is refused before a window opens."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from game.engine.errors import Refused
from game.storage.kiosk.books import Books
from game.storage.kiosk.config import Config, load_config
from game.storage.kiosk.pin import load_pin
from game.storage.kiosk.values import at
from game.storage.paths import kiosk_folder
from game.storage.settings import Settings
from game.ui.screens.kiosk.app import Kiosk
from game.ui.screens.kiosk.logo import load_logo
from game.ui.shell.display import Display


def run_kiosk(config: Path | None) -> int:
    """Runs until the operator's exit or SIGTERM."""
    # SDL leaves alone a signal that has a handler, so SIGTERM never arrives as a quit event.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
    chosen, pin = load_config(config) if config else Config(), load_pin()
    with at(f"{config}: logo"):
        logo = load_logo(chosen.logo) if chosen.logo else None
    with _alone():
        books = Books.open()
        display = Display(Settings().window_size, full_screen=pin is not None, keep_awake=True)
        kiosk = Kiosk(display, chosen, books, pin, logo=logo)
        signal.signal(signal.SIGTERM, lambda *_: kiosk.stop())
        try:
            kiosk.run()
        finally:
            kiosk.close()
    return 0


@contextmanager
def _alone() -> Iterator[None]:
    """Two kiosks would overwrite each other's meters."""
    lock = filelock.FileLock(kiosk_folder() / "running.lock", blocking=False)
    with suppress(OSError):  # a disk that can't take the lock can't take the meters either
        try:
            lock.acquire()
        except filelock.Timeout:
            raise Refused(f"a kiosk is already running from {kiosk_folder()}") from None
    try:
        yield
    finally:
        lock.release()
