import json
import re
import subprocess
import sys
import zlib

import pytest

from game.cli.main import main
from game.coach.chart import chart
from game.engine.money import use_currency
from game.engine.presets import PRESETS
from game.engine.tables import TABLES, rules_for
from game.printing.chart_pdf import Extra, chart_pdf
from game.printing.count_tables import count_tables
from game.printing.sheet import HEIGHT, WIDTH, measure
from game.session.counting.own_count import OwnCount

_TEXT = re.compile(rb"/Helvetica(-Bold)? (\S+) Tf\n(\S+) (\S+) Td\n\((.*)\) Tj")


def words(pdf):
    """Each piece of text, with its size and its place."""
    ink = b"".join(map(zlib.decompress, pdf.split(b"\nstream\n")[1:]))
    return [
        (re.sub(r"\\(.)", r"\1", text.decode("cp1252")), bool(bold), *map(float, numbers))
        for bold, *numbers, text in _TEXT.findall(ink)
    ]


@pytest.mark.parametrize("game", TABLES)
def test_the_page_and_the_card_hold_every_code_legibly_and_spell_it_out(game):
    rules = rules_for(game)
    cells = chart(rules).cells.values()
    for card, least in ((False, 6.5), (True, 4.5)):
        pdf = chart_pdf(rules, card)
        assert pdf.count(b"/Type /Page/") == 1
        found = words(pdf)
        texts = [text for text, *_ in found]
        assert {cell.code for cell in cells} <= set(texts)
        for code in {cell.plain_code for cell in cells}:
            explained = len(texts) - texts[::-1].index(code)
            assert len(texts[explained]) > 2
        for text, bold, size, x, y in found:
            assert size >= least, text
            assert 25 < x < x + measure(text, size, bold) < WIDTH - 25
            assert 35 < y < HEIGHT - 35


@pytest.mark.parametrize("card", [False, True])
def test_tables_go_with_it_and_their_text_stays_text(card):
    rows = [("Hand", "At"), ("a) Tj \\(", "€5"), *[("hard 16", "−1")] * 300]
    texts = [
        text for text, *_ in words(chart_pdf(rules_for("blackjack"), card, [Extra("X", rows)]))
    ]
    assert {"a) Tj \\(", "€5", "–1"} <= set(texts)
    assert texts.count("hard 16") == 300


def test_a_counters_card_folds_in_four_and_loses_no_letter():
    rules, own = PRESETS[0].rules, OwnCount()
    use_currency("₹")
    try:
        extras = count_tables(rules, own.system, own.indices(rules), own.ramp)
    finally:
        use_currency("$")
    found = words(chart_pdf(rules, True, extras, "酒場"))
    texts = [text for text, *_ in found]
    assert {"Perfect Pair Blackjack: basic strategy", "60", "Hard 16 v A"} <= set(texts)
    assert "?" not in "".join(texts)
    assert max(x for *_, x, _ in found) < 29 + 2 * 179
    assert texts.count("Indices") == 1


def test_the_command_writes_it_without_pygame(tmp_path):
    path = tmp_path / "chart.pdf"
    code = f"""
import sys
from game.cli.main import main
main(["chart", "--preset", "british", "--pdf", {str(path)!r}])
assert "pygame" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
    assert "hole card: no" in " ".join(text for text, *_ in words(path.read_bytes()))


def test_the_command_says_what_is_wrong(tmp_path, capsys):
    assert main(["chart", "bj", "--card"])
    assert main(["chart", "bj", "--pdf", str(tmp_path / "no folder" / "chart.pdf")])
    first, second = capsys.readouterr().err.splitlines()
    assert "--card needs --pdf" in first
    assert "can't write" in second


def test_programs_are_told_the_exceptions(capsys):
    main(["chart", "spanish21", "--json"])
    exceptions = json.loads(capsys.readouterr().out)["sections"][0]["exceptions"]
    found = [each["when"] for each in exceptions if (each["row"], each["column"]) == ("15", "4")]
    assert found == [{"holding": [["7S", "8S"]]}, {"cards_at_least": 5}]
