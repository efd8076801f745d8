from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.toolkit import user_text
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Controls


def drawn(name, width=600):
    c = Canvas((1600, 900), Controls())
    used = user_text.draw_name(c, name, 0, 0, 30, width=width)
    return used, [pygame.image.tobytes(picture, "RGBA") for picture, _ in c.items]


def needs_a_font_for(text):
    file = user_text._font_for(user_text.spans(text)[0])
    # With no fonts installed pygame offers its own, which has Arabic letters but can't join them.
    if not file or Path(file).parent == Path(pygame.__file__).parent:
        pytest.skip("this machine has no font for that script")


def test_names_that_lato_can_draw_never_look_for_a_system_font(monkeypatch):
    monkeypatch.setattr(user_text, "_system_fonts", lambda: pytest.fail("looked for a font"))
    for name in ("Player", "Zoë “Ace” O’Neill/2", "Γιώργος", "Жанна", "Nguyễn"):
        assert drawn(name)[0] > 0


def test_other_scripts_are_letters_and_not_boxes():
    needs_a_font_for("山田")
    assert drawn("山田")[1] != drawn("太郎")[1]


def test_arabic_is_joined_up():
    needs_a_font_for("ببب")
    assert drawn("ببب")[0] < 0.8 * 3 * drawn("ب")[0]


@pytest.mark.parametrize(
    ("name", "left_to_right"),
    [
        ("Ann 山田", ["Ann ", "山田"]),
        ("ليلى حداد 21", ["21", " ", "حداد", " ", "ليلى"]),
        ("Dr דנה לוי!", ["Dr ", "לוי", " ", "דנה", "!"]),
    ],
)
def test_runs_come_in_the_order_that_they_are_seen(name, left_to_right):
    assert [span.text for span in user_text.spans(name)] == left_to_right


@given(
    st.text("aZ 9.(\0\n\u00ad\u200b\u200d\u202e\u0301\udc80\ufe0f山بדि😀\U0010ffff", max_size=12)
)
def test_any_text_is_drawn_within_its_width(name):
    assert drawn(name, 120)[0] <= 122
    text = user_text.printable(name)
    assert sorted("".join(span.text for span in user_text.spans(text))) == sorted(text)


def test_a_heading_in_cyrillic_takes_a_face_that_has_it():
    def drawn(face):
        c = Canvas((1600, 900), Controls())
        user_text.draw_name(c, "Паб", 0, 0, 30, face=face, width=400)
        return c.items

    assert drawn("display") == drawn("bold")


def test_a_sign_that_no_font_has_is_left_out(player, monkeypatch):
    monkeypatch.setattr(user_text, "_font_for", lambda _: None)

    def width(name):
        return user_text._picture(name, "regular", 31, (1, 2, 3), 0).width

    assert width("The Lamb\N{BEER MUG}") == width("The Lamb")
    assert width("\N{BEER MUG}") > 1
