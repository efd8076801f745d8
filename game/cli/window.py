"""The three ways into the window. No other command imports pygame."""

import gc
from contextlib import AbstractContextManager
from pathlib import Path


def game(table: str | None = None, profile: str | None = None) -> int:
    with _launching(dialog=True):
        from game.ui.launch import play

        return play(table, profile)


def kiosk(config: Path | None) -> int:
    with _launching(dialog=False):
        from game.ui.screens.kiosk.launch import run_kiosk

        return run_kiosk(config)


def self_test() -> int:
    from game.ui.self_test import run_self_test

    return run_self_test()


def _launching(*, dialog: bool) -> AbstractContextManager[None]:
    gc.disable()  # until `App.start` has shown a frame: launch leaves next to no garbage
    from game.coach.memory import solve_in_less
    from game.ui.shell.allocator import keep_heap_small
    from game.ui.shell.crash import reported

    keep_heap_small()
    solve_in_less()
    return reported(dialog=dialog)
