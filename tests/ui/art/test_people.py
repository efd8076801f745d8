from dataclasses import replace
from typing import get_args

import pygame
import pytest

from game.ui.art import dealer, portraits
from game.ui.art.looks import look_of


def count_different(pictures):
    return len({pygame.image.tobytes(picture, "RGBA") for picture in pictures})


def test_every_dealer_has_five_poses_that_fit_their_picture():
    looks = [replace(look_of("a new game"), dealer=name) for name in dealer.DEALERS]
    poses = get_args(dealer.Pose.__value__)
    pictures = [dealer.dealer(look, pose, 100) for look in looks for pose in poses]
    assert count_different(pictures) == 5 * len(looks)
    for picture in pictures:
        solid = picture.get_bounding_rect(200)
        assert 0 < solid.left < solid.right < picture.width
        assert 0 < solid.top < solid.bottom == picture.height


def test_every_rival_has_four_moods():
    moods = get_args(portraits.Mood.__value__)
    pictures = [portraits.portrait(name, mood, 48) for name in portraits.NAMES for mood in moods]
    assert count_different(pictures) == 4 * len(portraits.NAMES)


@pytest.mark.parametrize("name", ["You", "", "<b>&", "Жанна", "$x", "\x00"])
def test_any_other_name_gets_a_whole_monogram(name):
    assert portraits.portrait(name, "calm", 48).get_bounding_rect().size == (48, 48)


@pytest.mark.parametrize(("name", "sign"), [("Player 2", "2"), ("Pat", "P"), ("R2D2", "R")])
def test_numbered_players_are_told_apart(name, sign):
    assert f">{sign}</text>" in portraits.portrait_markup(name, "calm")
