"""A launch checks only what it loads, so the window can meet a bad row at any moment."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from game.storage import profiles
from game.storage.format import documents
from game.ui.shell.router import scene_class
from tests.ui.driving import Player


@contextmanager
def playing_with(home, key, body):
    profiles.open_last_used()[0].close()  # which leaves a backup
    with closing(sqlite3.connect(home / "profiles/profile-1.sqlite", autocommit=True)) as db:
        db.execute("REPLACE INTO state VALUES (?, ?)", (key, body))
    with Player(profile=profiles.open_last_used()[0]) as player:
        yield player


def scenes(player):
    return [type(scene) for scene in player.app.scenes]


@pytest.mark.parametrize(
    ("key", "route"), [("tour", "lobby"), ("awards", "lobby"), ("cosmetics", "cosmetics")]
)
def test_a_restore_is_told_whatever_comes_upon_the_damage(home, key, route):
    with playing_with(home, key, b"garbled") as player:
        player.app.open(route)
        player.wait(0.2)
        assert scenes(player) == [scene_class("lobby"), scene_class("dialog")]
        assert player.reads("It was restored from the backup")


def test_the_lobby_opens_without_a_row_from_a_later_release(home):
    with playing_with(home, "tour", documents.with_checksum("tour", b"\xa3new")) as player:
        player.wait(0.1)
        assert player.reads("can't read part of the profile")
        player.keys("space")
        assert scenes(player)[-1] is scene_class("table")


def test_a_screen_that_needs_such_a_row_closes_and_says_why(home):
    with playing_with(home, "awards", documents.with_checksum("awards", b"\xa3new")) as player:
        player.click(("link", "awards"))
        assert scenes(player) == [scene_class("lobby"), scene_class("dialog")]
        assert player.reads("can't read part of the profile")
