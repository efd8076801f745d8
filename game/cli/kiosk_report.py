"""`holecard kiosk-report`: the kiosk's meters by day."""

import argparse
import json
import sys

from game.cli.parser import Commands, add_command
from game.engine.errors import Refused


def register(commands: Commands) -> None:
    parser = add_command(commands, "kiosk-report", "Print the kiosk's meters by day, as CSV", run)
    parser.add_argument("--by-table", action="store_true", help="a row for each table each day")


def run(args: argparse.Namespace) -> int:
    from game.storage.errors import Damaged
    from game.storage.kiosk import books, report
    from game.storage.paths import kiosk_folder

    try:
        entries = books.read_entries()
    except Damaged as damage:
        raise Refused(f"the meters in {kiosk_folder()} are damaged: {damage}") from None
    if not args.json:
        report.write_csv(entries, sys.stdout, by_table=args.by_table)
        return 0
    for day, period in report.periods(entries):
        tables = {game: report.figures(meter) for game, meter in period.meters.items()}
        print(json.dumps({"date": day, **report.figures(period.total()), "tables": tables}))
    return 0
