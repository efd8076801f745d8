"""`holecard chart`: basic strategy for the rules in force."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.counting_arguments import add_count_argument
from game.cli.house import add_table_arguments, heading, table_rules
from game.cli.parser import Commands, add_command
from game.engine.errors import Refused
from game.engine.rules import Move
from game.engine.tables import house_rules

if TYPE_CHECKING:
    from rich.table import Table

    from game.coach.cells import Special
    from game.coach.chart import Chart, Section

_STYLES = {
    Move.HIT: "black on pale_green3",
    Move.STAND: "black on light_coral",
    Move.DOUBLE: "black on light_goldenrod2",
    Move.SPLIT: "black on sky_blue1",
    Move.SURRENDER: "black on grey82",
}


def register(commands: Commands) -> None:
    summary = "Print the basic strategy chart, worked out from the rules"
    parser = add_command(commands, "chart", summary, run)
    add_table_arguments(parser)
    parser.add_argument("--pdf", type=Path, metavar="FILE", help="write a page to print")
    parser.add_argument("--card", action="store_true", help="with --pdf, a pocket card instead")
    add_count_argument(parser, None)


def run(args: argparse.Namespace) -> int:
    from game.coach.chart import chart

    rules = table_rules(args)
    if args.card and not args.pdf:
        raise Refused("--card needs --pdf FILE, to say where to write it")
    if args.count and not args.pdf:
        raise Refused("--count needs --pdf FILE; `holecard indices` lists a count's indices")
    if args.pdf:
        from game.cli.pdf_output import write_pdf
        from game.coach.planning.choices import Game
        from game.printing.count_tables import count_tables

        extras = args.count and count_tables(rules, args.count, Game(rules, args.count).indices())
        write_pdf(rules, args.pdf, args.card, extras or ())
    if args.json:
        print(json.dumps(_as_json(chart(rules))))
    elif args.pdf:
        print(f"Wrote {args.pdf}")
    else:
        _show(chart(rules))
    return 0


def _as_json(chart: Chart) -> dict[str, object]:
    """Each cell is its legal moves, best first."""
    sections = [
        {
            "name": section.name,
            "title": section.title,
            "rows": {
                row.label: {
                    column: cell.moves
                    for column, cell in zip(section.columns, row.cells, strict=True)
                    if cell
                }
                for row in section.rows
            },
            "exceptions": [
                {"row": row.label, "column": column, "when": _when(special), "moves": special.moves}
                for row in section.rows
                for column, cell in zip(section.columns, row.cells, strict=True)
                for special in (cell.specials if cell else ())
            ],
        }
        for section in chart.sections
    ]
    return {"game": chart.rules.game, "rules": house_rules(chart.rules), "sections": sections}


def _when(special: Special) -> dict[str, object]:
    if special.cards:
        return {"cards_at_least": special.cards}
    return {"holding": sorted(special.holdings)}


def _show(chart: Chart) -> None:
    from rich.console import Console
    from rich.text import Text

    from game.coach.chart_pages import pages
    from game.coach.chart_words import legend, notes

    console = Console(highlight=False, markup=False)
    console.print(heading(chart.rules), style="bold")
    console.print(" ".join(notes(chart)))
    for page in pages(chart):
        for section in page.sections:
            whose = f", {page.title.lower()}" * (chart.rules.dealer_shows > 1)
            console.print(f"\n{section.title}{whose}", style="bold")
            console.print(_grid(section))
    console.print()
    for code, meaning, move in legend(chart.cells.values()):
        console.print(
            Text.assemble((f" {code:<2} ", _STYLES[move] if move else "bold"), f" {meaning}")
        )


def _grid(section: Section) -> Table:
    from rich.table import Table
    from rich.text import Text

    from game.coach.chart_pages import short_heading

    headings = [short_heading(column) for column in section.columns]
    codes = [cell.code for row in section.rows for cell in row.cells if cell]
    width = max(2, *map(len, headings + codes))
    table = Table(box=None, padding=0, header_style="bold")
    table.add_column(justify="right", style="bold", min_width=11)
    for column in headings:
        table.add_column(f" {column:<{width}} ")
    for row in section.rows:
        cells = (Text(f" {c.code:<{width}} ", _STYLES[c.best]) if c else "" for c in row.cells)
        table.add_row(f"{row.label} ", *cells)
    return table
