import json
import shutil
from pathlib import Path

import pytest

from game.cli.main import main
from game.engine.errors import Refused
from game.engine.tables import rules_for
from game.storage import my_tables

TRIP = rules_for("blackjack", {"decks": 2, "hole_card": False})


def test_tables_are_saved_found_replaced_and_deleted():
    assert my_tables.read() == ()
    my_tables.save(" My  trip ", rules_for("superfun"))
    my_tables.save("★", rules_for("pontoon"))
    saved = my_tables.save("My Trip", TRIP)
    assert [each.name for each in my_tables.read()] == ["My Trip", "★"]
    assert my_tables.find("my-TRIP") == saved
    assert saved.rules is TRIP
    my_tables.delete("mytrip")
    assert (my_tables.find("My Trip"), len(my_tables.read())) == (None, 1)


@pytest.mark.parametrize("name", ["", "\u200b", "Atlantic  city", "las-vegas"])
def test_a_blank_name_or_a_presets_is_refused(name):
    with pytest.raises(Refused, match="name"):
        my_tables.save(name, TRIP)


def test_a_table_from_a_later_release_is_kept(home):
    my_tables.save("Trip", TRIP)
    path = home / "my-tables.json"
    later = {"name": "Later", "rules": "baccarat decks=8"}
    path.write_text(json.dumps({"tables": [later]}), encoding="utf-8-sig")
    my_tables.save("Trip", TRIP)
    assert [each.name for each in my_tables.read()] == ["Trip"]
    assert later in json.loads(path.read_bytes())["tables"]


def test_a_damaged_file_is_set_aside_not_overwritten(home):
    my_tables.save("Trip", TRIP)
    (home / "my-tables.json").write_text("{oops")
    assert my_tables.read() == ()
    with pytest.raises(Refused, match="were damaged, and are kept in"):
        my_tables.save("Trip", TRIP)
    assert [path.read_text() for path in home.glob("damaged/*/*")] == ["{oops"]
    assert my_tables.save("Trip", TRIP) == my_tables.find("trip")


def test_format_1_still_opens(home):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "data/my-tables-format-1.json", home / "my-tables.json")
    assert {each.name: each.rules for each in my_tables.read()} == {
        "Ferry": rules_for("blackjack", {"decks": 4, "hole_card": False, "blackjack_pays": "6:5"}),
        "Café": rules_for("pontoon", {"players": 6}),
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"tables": [],}', "trailing comma"),
        (b'{"tables": [{"name": "Trip"}]}', "missing required field `rules`"),
        (b'{"notes": ' + b"[" * 200_000, "damaged"),
        (b" " * 2_000_000, "over 1 MiB"),
        ("{}".encode("utf-16"), "isn't UTF-8"),
        (b'{"format": 2}', "newer Holecard"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cant_be_read_is_named_with_the_cause(home, capsys, content, cause):
    home.mkdir()
    (home / "my-tables.json").write_bytes(content)
    assert my_tables.read() == ()
    assert main(["edge", "--preset", "Trip"]) == 1
    error = capsys.readouterr().err
    assert "my-tables.json" in error
    assert cause in error


def test_a_file_that_cant_be_opened_doesnt_stop_the_lobby_from_listing(home):
    (home / "my-tables.json").mkdir(parents=True)
    assert my_tables.read() == ()
    assert my_tables.trouble().startswith("Couldn't read your tables")
