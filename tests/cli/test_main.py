"""Whatever is wrong around a command, it says so in one line."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from game.cli.main import main
from game.engine.cards import PACK

posix = pytest.mark.skipif(sys.platform != "linux", reason="uses a Linux shell and /dev/full")


def shell(line):
    command = f'"{sys.executable}" -m game {line}'
    return subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)


@posix
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("stats >/dev/full", "No space left"),
        ("replay - <&-", "standard input is closed"),
        ("kiosk-pin <&-", "standard input is closed"),
        ("--table blackjack stats", "take no command"),
        ("--config kiosk.toml", "goes with --kiosk"),
        ("--config kiosk.toml kiosk-report", "goes with --kiosk"),
        ("history --csv -", "needs a file's name"),
        ("chart blackjack --pdf -", "needs a file's name"),
        ("edge blackjack 'two\nlines'", "two lines"),
        ("--profile Ann edge blackjack", "goes with history"),
    ],
)
def test_one_line_and_no_traceback(line, cause):
    done = shell(line)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr


_INTERRUPTED_AT_AN_IMPORT = """
import sys
def interrupt(event, details):
    if event == "import" and details[0] == sys.argv[1]:
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
from game.cli.main import main
sys.exit(main(["edge", "blackjack"]))
"""


@pytest.mark.parametrize("module", ["argparse", "game.engine.tables", "numpy"])
def test_ctrl_c_while_it_loads_prints_nothing(module):
    line = [sys.executable, "-c", _INTERRUPTED_AT_AN_IMPORT, module]
    done = subprocess.run(line, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


@pytest.mark.parametrize("command", ["stats", "history"])
def test_a_home_that_cannot_be_read_is_not_taken_for_a_new_player(command, home, capsys):
    if os.name == "nt":
        pytest.skip("Windows reports a file in the way as a folder not found")
    home.write_text("a file in the way")
    assert main([command]) == 1
    assert "not a directory" in capsys.readouterr().err


def test_standing_is_exact_when_only_the_hole_card_is_unseen(capsys):
    seen = Counter(PACK) - Counter(["TS", "8S", "TH", "9S"])
    line = f"advise blackjack --json --rule decks=1 --hand TS,8S --up TH --seen {','.join(seen)}"
    assert main(line.split()) == 0
    assert json.loads(capsys.readouterr().out)["stand"] == pytest.approx(-1)
