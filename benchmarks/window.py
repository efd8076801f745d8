"""The real window under Xvfb (so Linux, and no GPU): launch, idle, frames and memory."""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from game.engine.tables import TABLES
from tests.ui.xserver import FROM_SOURCE, ROOT, Screen, corner_of, wait_for, x_server

_FROZEN = ROOT / "dist" / "holecard" / "holecard"
_GOLD = (222, 184, 104)
_FROM_THE_LOBBY = (
    *("tour", "daily", "tournament", "my_tables", "trainer", "course", "planner"),
    *("awards", "cosmetics", "profiles", "about"),
)
_BARE = f"""
import os, time
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 720), resizable=True, allow_high_dpi=True)
window.get_surface().fill({_GOLD})
window.flip()
time.sleep(60)
"""


def _launch_ms(
    screen: Screen, command: tuple[str, ...], home: str, button: tuple[int, int]
) -> tuple[float, float]:
    """From starting the process until the Play button shows: by the clock, and of CPU."""

    def shows_gold() -> bool:
        return math.dist(screen.pixel(*button), _GOLD) < 12

    wait_for(lambda: not shows_gold())
    start = time.perf_counter()
    with screen.running(*command, HOLECARD_HOME=home) as process:
        wait_for(shows_gold, every=0.002)
        return 1000 * (time.perf_counter() - start), 1000 * _cpu_seconds(process.pid)


def launch() -> list[tuple[str, str]]:
    commands = {"bare pygame": (sys.executable, "-c", _BARE), "from source": FROM_SOURCE}
    if _FROZEN.exists():
        commands["frozen"] = (str(_FROZEN),)
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    button = corner_of("continue")
    with x_server() as screen, tempfile.TemporaryDirectory() as home:
        for _ in range(9):
            for name, command in commands.items():
                times[name].append(_launch_ms(screen, command, home, button))
    medians = {name: [*map(median, zip(*ms, strict=True))] for name, ms in times.items()}
    bare, bare_cpu = medians["bare pygame"]
    return [
        (
            f"Launch, {name}",
            f"{ms:.0f} ms, {ms / bare:.2f} times bare; CPU {cpu:.0f} ms, {cpu / bare_cpu:.2f}",
        )
        for name, (ms, cpu) in medians.items()
    ]


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _resident_mb(pid: int | str = "self", field: str = "VmRSS") -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def idle() -> list[tuple[str, str]]:
    with x_server(1920, 1080) as screen, tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text('{"window_size": [1920, 1080]}')
        command = (*FROM_SOURCE, "--table", "blackjack")
        with screen.running(*command, HOLECARD_HOME=home, SDL_AUDIODRIVER="dummy") as game:
            time.sleep(10)
            before = _cpu_seconds(game.pid)
            time.sleep(20)
            share = (_cpu_seconds(game.pid) - before) / 20
            resident = _resident_mb(game.pid)
    return [("Idle at the betting screen, 1080p", f"{share:.2%} of a core, {resident:.0f} MB")]


def resizing() -> list[tuple[str, str]]:
    """Drags the window's corner at a table, out to 1080p and back, twice."""
    widths = [*range(900, 1921, 20), *range(1920, 900, -20)] * 2
    with x_server(1920, 1080) as screen, tempfile.TemporaryDirectory() as home:
        command = (*FROM_SOURCE, "--table", "blackjack")
        with screen.running(*command, HOLECARD_HOME=home, SDL_AUDIODRIVER="dummy") as game:
            window = screen.focus(game)
            time.sleep(3)
            for width in widths:
                screen.xdotool("windowsize", window, width, width * 9 // 16)
                time.sleep(0.06)
            time.sleep(5)
            peak = _resident_mb(game.pid, "VmHWM")
    return [(f"Peak while resizing through {len(widths)} sizes", f"{peak:.0f} MB")]


def _open_app(size: tuple[int, int], speed: str):  # type: ignore[no-untyped-def]
    from game.coach.memory import solve_in_less
    from game.ui.shell.allocator import keep_heap_small

    keep_heap_small()
    solve_in_less()
    from game.storage.profiles import open_last_used
    from game.storage.settings import Settings
    from game.ui.shell.app import App
    from game.ui.shell.display import Display

    settings = Settings(speed=speed, coach="always", introduced=list(TABLES))  # type: ignore[arg-type]
    app = App(Display(size, full_screen=False, keep_awake=False), open_last_used()[0], settings)
    app.open("lobby")
    app.start()
    return app


def _frames(width: int, height: int, rounds: int = 2) -> dict[str, list[float]]:
    """Plays at each table, with seven seats, in real time from a cold start, and times every
    frame from a press until the buttons are back."""
    import pygame

    from game.session.tables import set_rules
    from game.ui.shell.app import FRAME
    from game.ui.shell.robot import Robot

    app = _open_app((width, height), "normal")
    robot = Robot(app)
    cost: dict[str, list[float]] = {"moving": [], "cpu": [], "wall": [], "full": []}

    def frame() -> tuple[float, float]:
        wall, cpu = time.perf_counter(), time.thread_time()
        app.frame(FRAME, pygame.event.get())
        cpu, wall = time.thread_time() - cpu, time.perf_counter() - wall
        time.sleep(max(0, FRAME - wall))
        return 1000 * cpu, 1000 * wall

    for game, rules in TABLES.items():
        if not rules.bank_passes:
            set_rules(app.profile, game, replace(rules, others=6))
        app.open("table", game)
        for _ in range(90):  # a quick player's first bet
            frame()
        goal = app.profile.rounds + rounds
        while app.profile.rounds < goal:
            robot.go_on()
            while app.scene.busy:
                moving = app.scene.director.clock.running
                cpu, wall = frame()
                cost["moving"] += [cpu] * moving
                cost["cpu"].append(cpu)
                cost["wall"].append(wall)
            app.compositor.repaint_all()
            app.redraw()
            cost["full"].append(frame()[0])
        app.pop()
    app.close()
    return cost


def _memory(rounds: int, laps: int = 10) -> dict[str, list[float]]:
    """Goes round the lobby's screens and the tables again and again, with seven seats on every
    other lap, opening every screen that each table leads to."""
    from game.session.tables import set_rules
    from game.ui.shell.robot import Robot

    app = _open_app((1920, 1080), "instant")
    robot, resident = Robot(app), []
    for lap in range(laps):
        for route in _FROM_THE_LOBBY:
            app.open(route)
            robot.settle()
            app.pop()
        for game, rules in TABLES.items():
            if not rules.bank_passes:
                set_rules(app.profile, game, replace(rules, others=6 * (lap % 2)))
            app.open("table", game)
            for _ in range(rounds // (laps * len(TABLES))):
                robot.play_round()
            for link in app.scene.host.links(lambda: None):
                link.action()
                robot.settle()
                app.pop()
            app.pop()
            robot.settle()
        resident.append(_resident_mb())
    app.close()
    return {"resident": resident, "peak": [_resident_mb(field="VmHWM")]}


def _in_child(size: tuple[int, int], call: str) -> dict[str, list[float]]:
    code = f"import json, benchmarks.window as w; print(json.dumps(w.{call}))"
    with x_server(*size) as screen, tempfile.TemporaryDirectory() as home:
        env = screen.environment(HOLECARD_HOME=home, SDL_AUDIODRIVER="dummy")
        out = subprocess.check_output([sys.executable, "-c", code], env=env, cwd=ROOT, text=True)
    return dict(json.loads(out.splitlines()[-1]))


def frames() -> list[tuple[str, str]]:
    figures = []
    for name, size in {"1080p": (1920, 1080), "4K": (3840, 2160)}.items():
        cost = _in_child(size, f"_frames{size}")
        wall, full = cost["wall"], median(cost["full"])
        figures.append((f"Full redraw, {name}", f"{full:.2f} ms of CPU"))
        for which, frames_ in (
            ("while things move", "moving"),
            ("with the buttons' return", "cpu"),
        ):
            middle, p99 = median(cost[frames_]), quantiles(cost[frames_], n=100)[98]
            text = f"median {middle:.2f} ms, 99th percentile {p99:.2f} ms, {p99 / full:.2f} of full"
            figures.append((f"A frame, {name}, {which}", text))
        late = sum(ms > 1000 / 60 for ms in wall)
        text = f"{late} of {len(wall):,}; slowest {max(wall):.1f} ms"
        figures.append((f"Frames over 16.7 ms, {name}", text))
    return figures


def memory() -> list[tuple[str, str]]:
    rounds = int(os.environ.get("HOLECARD_BENCH_ROUNDS", 10_000))
    used = _in_child((1920, 1080), f"_memory({rounds})")
    steps = ", ".join(f"{mb:.0f}" for mb in used["resident"])
    label = f"Resident at 1080p, after each tenth of {rounds:,} rounds"
    return [(label, f"{steps} MB; peak {used['peak'][0]:.1f} MB")]


def run() -> list[tuple[str, str]]:
    return [*launch(), *idle(), *resizing(), *frames(), *memory()]
