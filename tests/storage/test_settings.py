import errno
import json
import os
import shutil
import stat
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.errors import StorageError
from game.storage.settings import Settings, load_settings, save_settings
from tests.storage.playing import contents

CHANGED = Settings(speed="fast", volume=0, window_size=(1920, 1080), introduced=["pontoon"])


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_a_fresh_machine_has_the_defaults_and_no_file(home):
    assert load_settings() == (Settings(), None)
    assert not home.exists()


def test_settings_come_back_however_an_editor_saved_them(path):
    save_settings(CHANGED)
    assert load_settings() == (CHANGED, None)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_settings() == (CHANGED, None)


@pytest.mark.parametrize(
    "data",
    [
        *(b"", b"{", b"[]", b"\xff"),
        *(b'{"x":' + b"[" * 60_000, b"{}" + b" " * 1_100_000),
    ],
    ids=lambda data: repr(data[:20]),
)
def test_a_damaged_file_is_set_aside_with_a_notice(path, home, data):
    path.write_bytes(data)
    settings, notice = load_settings()
    (kept,) = home.glob("damaged/*/settings.json")
    assert (settings, kept.read_bytes()) == (Settings(), data)
    assert str(kept.parent) in notice
    assert load_settings() == (Settings(), None)


def test_newer_settings_are_left_alone(path):
    path.write_text(text := '{"format": 2, "speed": 3}')
    assert "newer" in load_settings()[1]
    with pytest.raises(StorageError, match="newer"):
        save_settings(CHANGED)
    assert path.read_text() == text


def test_a_failed_save_keeps_the_old_settings(home, monkeypatch):
    def no_room(_):
        raise OSError(28, "No space left on device")

    save_settings(CHANGED)
    before = contents(home)
    with pytest.raises(StorageError, match="volume"):
        save_settings(Settings(volume=-1))
    monkeypatch.setattr("os.fsync", no_room)
    with pytest.raises(StorageError, match="no space left"):
        save_settings(Settings())
    assert contents(home) == before


def test_a_share_that_cannot_sync_a_folder_still_saves(monkeypatch):
    def files_only(handle):
        if stat.S_ISDIR(os.fstat(handle).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("os.fsync", files_only)
    save_settings(CHANGED)
    assert load_settings() == (CHANGED, None)


def test_any_edit_loads_as_settings_that_can_be_saved(path):
    save_settings(CHANGED)
    whole = path.read_bytes()

    @given(st.integers(0, len(whole)), st.integers(0, 5), st.binary(max_size=5))
    def check(at, cut, junk):
        path.write_bytes(whole[:at] + junk + whole[at + cut :])
        settings, _ = load_settings()
        path.unlink(missing_ok=True)
        save_settings(settings)
        assert load_settings() == (settings, None)

    check()


def test_the_settings_of_release_1_open_whole(path):
    shutil.copy(Path(__file__).parents[1] / "data/settings-format-1.json", path)
    assert load_settings() == (
        Settings(
            speed="fast",
            four_colour=True,
            volume=40,
            voice_volume=40,
            room_volume=20,
            window_size=(1440, 900),
            coach="warn",
            perfect_play=True,
            show_count=True,
            introduced=["blackjack", "pontoon"],
        ),
        None,
    )


@pytest.mark.parametrize("bad", [{"volume": 101}, {"speed": "warp"}, {"window_size": [0, 0]}])
def test_one_unusable_value_costs_no_other(path, bad):
    path.write_text(json.dumps({"muted": True} | bad))
    settings, notice = load_settings()
    assert settings == Settings(muted=True)
    assert next(iter(bad)) in notice


def test_what_a_later_release_added_survives_a_save(path):
    path.write_text(json.dumps(later := {"format": 1, "speed": "warp", "dealer": "Ada"}))
    save_settings(Settings(muted=True), since=load_settings()[0])
    assert json.loads(path.read_text()) == later | {"muted": True}


def test_turning_the_effects_down_leaves_the_voice_and_the_room():
    save_settings(Settings(volume=0), since=Settings())
    assert load_settings() == (Settings(volume=0), None)


def test_two_copies_keep_each_others_changes():
    save_settings(start := Settings(introduced=["blackjack"]))
    one, other = deepcopy(start), deepcopy(start)
    one.speed, other.volume = "fast", 10
    one.introduced.append("pontoon")
    other.introduced.append("superfun")
    save_settings(one, since=start)
    save_settings(other, since=start)
    both = load_settings()[0]
    assert (both.speed, both.volume) == ("fast", 10)
    assert sorted(both.introduced) == ["blackjack", "pontoon", "superfun"]


@pytest.mark.parametrize("sign", ["\0", "\x1b", "$\uffff"])
def test_a_currency_sign_that_cant_be_drawn_gives_way_to_the_default(home, sign):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"currency": sign, "speed": "fast"}))
    settings, notice = load_settings()
    assert (settings.currency, settings.speed) == ("$", "fast")
    assert "currency" in notice
