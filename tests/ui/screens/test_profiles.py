import shutil
import threading
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from game.engine.money import money
from game.storage import profiles, transfer, upgrade
from game.storage.format import database
from game.storage.paths import home
from game.storage.recovery.profile_files import ProfileFiles
from game.ui.parts.file_picker import places
from tests.storage.playing import contents, everything, play
from tests.ui.records import on_disk


@pytest.fixture
def app(player):
    """At the profiles screen, playing profile 1, which has a record. Profile 2 is Ben's."""
    play(on_disk(player), 6)
    player.app.profile.maybe_back_up(wait=True)
    profiles.create("Ben")
    player.app.open("profiles")
    return player.app


def enter(player, text):
    player.click("clear")
    player.send(Event(pygame.TEXTINPUT, text=text))
    player.click("ok")


def listed():
    return [(each.name, each.rounds) for each in profiles.list_profiles()]


def test_create_and_switch(player, app):
    name = "山田 \"'); DROP TABLE rounds;/.."
    player.click("new")
    enter(player, "  ")
    assert player.reads("A name needs a letter")
    enter(player, "BEN")
    assert player.reads("Another profile has that name")
    enter(player, name)
    player.settle()
    player.click(("bankroll", 500_000))
    player.click("create")
    player.click("switch")
    assert (app.profile.name, app.profile.bankroll) == (name, 500_000)
    with profiles.open_profile(1)[0] as old:  # so its lock was given up
        assert old.rounds == 6


def test_rename_the_open_profile_and_another(player, app):
    for id_, name in ((1, "Ann"), (2, "ليلى")):
        player.click(("profile", id_))
        player.click("rename")
        enter(player, name)
        player.settle()
    assert app.profile.name == "Ann"
    assert listed() == [("Ann", 6), ("ليلى", 0)]


@pytest.mark.parametrize("verb", ["reset", "delete"])
@pytest.mark.parametrize("key", ["return", "escape"])
def test_enter_and_escape_keep_the_profile(player, app, verb, key):
    player.click(("profile", 2))
    player.click(verb)
    assert player.reads(f"{verb.title()} this profile? Ben")
    player.keys(key)
    assert [each.id for each in profiles.list_profiles()] == [1, 2]


def test_reset_starts_again_under_the_same_name(player, app):
    player.click("reset")
    player.click(("answer", 1))
    player.settle()
    assert (app.profile.name, app.profile.rounds) == ("Player", 0)
    assert sorted(listed()) == [("Ben", 0), ("Player", 0)]
    play(app.profile, 1)


def test_delete_any_but_the_open_one(player, app):
    assert not player.enabled("delete")
    player.click(("profile", 2))
    player.click("delete")
    player.click(("answer", 1))
    player.settle()
    assert listed() == [("Player", 6)]


@pytest.mark.parametrize(
    "clicks", [["switch"], ["reset", ("answer", 1)], ["delete", ("answer", 1)]]
)
def test_a_profile_open_in_another_copy_is_left_alone(player, app, clicks):
    with profiles.open_profile(2)[0]:
        for name in (("profile", 2), *clicks):
            player.click(name)
        player.settle()
        assert player.reads("in use by another copy")
    assert app.profile.id == 1
    assert listed() == [("Player", 6), ("Ben", 0)]


def test_export_then_import_gives_the_same_profile(player, app):
    original = everything(app.profile)
    player.click("export")
    player.click("save")
    player.settle()
    player.click("import")
    player.click(("entry", "Player.holecard"))
    player.settle()
    player.click("switch")
    assert app.profile.id == 3
    assert app.profile.name == "Player (2)"
    assert everything(app.profile) | {"account": original["account"]} == original


@pytest.mark.parametrize("spoil", [lambda data: b"hello", lambda data: data[:-4096]])
def test_a_wrong_or_damaged_file_changes_nothing(player, app, home, spoil):
    path = places()["Documents"] / "bad.holecard"
    transfer.export_profile(app.profile, path)
    path.write_bytes(spoil(path.read_bytes()))
    before = contents(home)
    player.click("import")
    player.click(("entry", path.name))
    player.settle()
    assert player.reads("bad.holecard can't be imported")
    assert contents(home) == before


def test_opening_a_damaged_profile_says_what_happened(player, app, home):
    (home / "profiles" / "profile-2.sqlite").write_bytes(b"rubbish")
    player.keys("escape")
    app.open("profiles")
    player.click(("profile", 2))
    assert not player.enabled("export")
    player.click("switch")
    assert player.reads("was damaged")


def test_a_reset_is_undone_from_recently_deleted(player, app):
    for id_ in ("reset", ("answer", 1), "deleted"):
        player.click(id_)
        player.settle()
    assert player.reads("6 rounds")
    player.click(("copy", 0))
    assert listed() == [("Player", 0), ("Ben", 0), ("Player (2)", 6)]


def test_a_backup_is_chosen_by_its_date_and_bankroll(player, app):
    on_disk(player).maybe_back_up(wait=True)
    then = everything(app.profile)
    play(app.profile, 2)
    player.click("backups")
    assert player.reads(f"{money(then['account'][1], cents=True)} · 6 rounds")
    player.click(("copy", 0))
    player.click(("answer", 1))
    player.settle()
    assert (app.profile.id, everything(app.profile)) == (1, then)
    play(app.profile, 1)


def test_an_export_can_be_cancelled(player, app):
    started = threading.Event()
    app.background.submit(started.wait)  # so that the export has to wait its turn
    try:
        for id_ in ("export", "save", "cancel"):
            player.click(id_)
    finally:
        started.set()
    player.settle()
    assert player.reads("Cancelled")
    assert list(places()["Documents"].iterdir()) == []


@pytest.mark.parametrize("deed", ["switch", "rename"])
def test_a_long_record_from_an_earlier_release_is_migrated_beside_the_window(
    player, app, monkeypatch, deed
):
    old = Path(__file__).parents[2] / "data" / "profile-format-1.holecard"
    shutil.copy(old, home() / "profiles" / "profile-3.sqlite")
    threads, migrate = [], database.migrate
    monkeypatch.setattr(upgrade, "QUICK_BYTES", 0)
    monkeypatch.setattr(
        database, "migrate", lambda db: (threads.append(threading.current_thread()), migrate(db))
    )
    app.replace("profiles")
    player.click(("profile", 3))
    player.click(deed)
    if deed == "rename":
        enter(player, "Cy")
    player.settle()
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()
    assert (app.profile.id == 3, listed()[2][0] == "Cy") == (deed == "switch", deed == "rename")


def test_the_window_goes_on_drawing_while_a_reset_waits_for_the_last_backup(
    player, app, monkeypatch
):
    drawn, back_up = threading.Event(), ProfileFiles._back_up
    monkeypatch.setattr(ProfileFiles, "_back_up", lambda disk: (drawn.wait(30), back_up(disk)))
    play(app.profile, 1)
    player.click("reset")
    player.click(("answer", 1))
    assert player.reads("One moment")
    drawn.set()
    player.settle()
    assert (app.profile.id, app.profile.rounds) == (1, 0)
    assert profiles.list_deleted()[0].holds.rounds == 7
