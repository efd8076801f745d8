"""The words of a command line, and what they ask for."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.cli import (
    advise,
    chart,
    daily,
    edge,
    history,
    indices,
    kiosk_pin,
    kiosk_report,
    plan,
    replay,
    simulate,
    stats,
    window,
)
from game.cli.house import game_id
from game.cli.parser import Parser
from game.engine.errors import Refused
from game.engine.tables import TABLES

_COMMANDS = (
    replay, advise, edge, chart, simulate, indices, plan, daily, history, stats,
    kiosk_pin, kiosk_report,
)  # fmt: skip


def run(words: Sequence[str]) -> int:
    args = _parser().parse_args(words)
    if args.config and not args.kiosk:
        raise Refused("--config goes with --kiosk")
    if args.run is not _open_window and (args.table or args.kiosk or args.self_test):
        raise Refused("--table, --kiosk and --self-test open the game, and take no command")
    if args.run is not _open_window and args.profile is not None and not args.reads_profile:
        raise Refused("--profile goes with history, stats or no command")
    status: int = args.run(args)
    return status


def _parser() -> Parser:
    parser = Parser(
        prog="holecard",
        description="Blackjack, Super Fun 21, Pontoon and more, for play money. "
        "With no command, opens the game.",
        suggest_on_error=True,
    )
    parser.add_argument("--version", action="version", version=f"holecard {__version__}")
    parser.add_argument(
        "--table", type=game_id, metavar="GAME", help=f"open a table: {', '.join(TABLES)}"
    )
    parser.add_argument("--profile", metavar="NAME", help="use this profile, not the last used")
    parser.add_argument("--kiosk", action="store_true", help="run unattended, for guests")
    parser.add_argument("--config", type=Path, metavar="FILE", help="the kiosk's TOML file")
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="play each table on a temporary profile, and report",
    )
    parser.set_defaults(run=_open_window, reads_profile=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _COMMANDS:
        module.register(commands)
    return parser


def _open_window(args: argparse.Namespace) -> int:
    if args.kiosk + args.self_test + bool(args.table) > 1:
        raise Refused("give only one of --table, --kiosk and --self-test")
    if args.profile is not None and (args.kiosk or args.self_test):
        raise Refused("--kiosk and --self-test use no profile of yours")
    if args.self_test:
        return window.self_test()
    return window.kiosk(args.config) if args.kiosk else window.game(args.table, args.profile)
