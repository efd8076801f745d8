"""Soaks the kiosk in random input: `python -m benchmarks.kiosk_soak`, on Linux.

It fails on a crash, an exit, a screen that guests mustn't reach, or meters that don't add up.
"""

import argparse
import os
import sys
import tempfile
import threading
import time
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

from game.ui.shell.allocator import keep_heap_small, tidy_up
from tests.ui.screens.kiosk.soaking import Crowd


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def report(done: int, crowd: Crowd, home: Path) -> None:
    tidy_up()  # as in any lull, so that readings compare
    entries = crowd.app.books.entries
    rounds = sum(meter.rounds for meter in entries.meters.values())
    disk = sum(path.stat().st_size for path in home.rglob("*") if path.is_file())
    handles = len(list(Path("/proc/self/fd").iterdir()))
    print(
        f"{done:8,} {entries.visits:7,} {rounds:7,} {resident_megabytes():7.1f} {disk:11,} "
        f"{handles:6} {threading.active_count():8} {sys.getallocatedblocks():8,} "
        f"{time.process_time():6.0f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--upright", action="store_true")
    args = parser.parse_args()
    keep_heap_small()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOLECARD_HOME"] = home
        crowd = Crowd(args.seed, upright=args.upright)
        print("  inputs  visits  rounds  RSS MB  disk bytes  files  threads  objects  CPU s")
        with crowd.guest:
            for done in range(1, args.inputs + 1):
                try:
                    crowd.act()
                except Exception as error:
                    error.add_note(f"at input {done} with seed {args.seed}")
                    raise
                if done % max(1, args.inputs // 20) == 0:
                    report(done, crowd, Path(home))
    print(f"Inputs: {dict(crowd.inputs)}\nScreens: {dict(crowd.seen)}")


if __name__ == "__main__":
    main()
