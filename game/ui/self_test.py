"""`holecard --self-test`: shows that this copy is whole, by playing it with no screen."""

import importlib
import os
import sys
import tempfile
import traceback
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game import __version__
from game.coach.values import move_values
from game.engine.play import Facts
from game.engine.position import Position
from game.engine.rules import Move
from game.engine.tables import TABLES, rules_for
from game.storage import history
from game.storage.profiles import open_last_used
from game.storage.settings import Settings
from game.ui.shell import router
from game.ui.shell.app import App
from game.ui.shell.display import Display
from game.ui.shell.hooks import SceneHooks
from game.ui.shell.robot import Robot

_HITTING_SIXTEEN = -0.5346755625  # 10 and 6 against 10, off the top of six decks
_NAME = "Zoë Жанна ليلى 山田"  # so that the lobby looks for the system's fonts


class Failed(Exception):
    """A step gave the wrong result."""


def run_self_test() -> int:
    """Prints each step as it passes, and returns the exit status."""
    try:
        with tempfile.TemporaryDirectory(prefix="holecard-") as folder, _environment(folder):
            for step in _steps():
                print(f"ok  {step}", flush=True)
    except BrokenPipeError:
        raise  # nobody is reading, which is no fault of the game's
    except Exception as error:
        traceback.print_exc()
        print(f"holecard: the self-test failed: {str(error) or repr(error)}", file=sys.stderr)
        return 1
    print(f"Holecard {__version__} passed its self-test")
    return 0


@contextmanager
def _environment(folder: str) -> Iterator[None]:
    wanted = {"HOLECARD_HOME": folder, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    before = {name: os.environ[name] for name in wanted if name in os.environ}
    os.environ.update(wanted)
    try:
        yield
    finally:
        for name in wanted:
            del os.environ[name]
        os.environ.update(before)


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)


def _steps() -> Iterator[str]:
    display = Display((1280, 720), full_screen=False, keep_awake=False)
    app = App(display, open_last_used()[0], Settings(speed="fast"))
    try:
        app.profile.rename(_NAME)
        app.open("lobby")
        robot = Robot(app)
        for game in TABLES:
            yield _play(robot, game)
            if app.profile.rounds == 1:  # the other tables lead to the same screens
                yield _visit(robot)
            _return_to(robot, app.scenes[0])
        yield _visit(robot)
        for route in router.ROUTES:
            router.scene_class(route)
        yield f"found all {len(router.ROUTES)} screens"
        for _ in app.sounds.warm_up():
            pass
        _require(pygame.mixer.get_init(), "the mixer didn't start")
        yield "made the sounds"
        bankroll = app.profile.bankroll
    finally:
        app.close()
        display.window.destroy()
    yield _price()
    yield _load_speech()
    yield _reopen(bankroll)


def _play(robot: Robot, game: str) -> str:
    robot.click(("table", game))
    _require(len(robot.app.scenes) > 1, f"the {game} table didn't open")
    robot.play_round()
    return f"played a round of {game}"


def _visit(robot: Robot) -> str:
    """Each screen that the bar leads to."""
    app, start = robot.app, robot.app.scene
    links = _links(app)
    if links.pop(("link", "more"), None):
        robot.click(("link", "more"))
        links |= _links(app)
        _return_to(robot, start)
    for id, label in links.items():
        robot.click(id)
        robot.settle()
        _require(app.scene is not start, f"{label} didn't open")
        _return_to(robot, start)
    return f"opened {', '.join(links.values())}"


def _links(app: App) -> dict[Hashable, str]:
    app.lay_out()
    named = [(each.id, each.label) for each in app.controls.all]
    return {
        id: label
        for id, label in named
        if isinstance(id, tuple) and id[0] == "link" and id[1] not in ("back", "quit")
    }


def _return_to(robot: Robot, scene: SceneHooks) -> None:
    for _ in range(3):  # something may come between, as a summary does on leaving a table
        if robot.app.scene is not scene:
            robot.press(pygame.K_ESCAPE)
    _require(robot.app.scene is scene, f"{robot.app.scene.title} didn't close")


def _load_speech() -> str:
    """Only the library: a speech service may be absent, and isn't to be disturbed."""
    importlib.import_module("prism")
    return "loaded the speech library"


def _price() -> str:
    sixteen = Facts(16, False, 2, False)
    value = move_values(Position(rules_for("blackjack", {}), ("TS", "6H"), sixteen, "TD"))[Move.HIT]
    _require(abs(value - _HITTING_SIXTEEN) < 1e-8, f"hitting 16 against 10 was priced at {value}")
    return f"priced hitting 16 against 10 at {value:+.4f} bets"


def _reopen(bankroll: int) -> str:
    profile, notices = open_last_used()
    with profile:
        _require(not notices, " ".join(notices))
        games = [stored.rules.game for stored in history.oldest_first(profile)]
        _require(games == list(TABLES), f"the history came back as {games}")
        _require(profile.name == _NAME, "the name came back changed")
        _require(profile.bankroll == bankroll, "the bankroll came back changed")
    return "reopened the profile"
