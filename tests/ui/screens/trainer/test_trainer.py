from random import Random

import pygame
import pytest
from pygame.event import Event

from game.coach.counting.systems import SYSTEMS, Count
from game.engine.cards import PACK
from game.engine.presets import PRESETS
from game.session.course.progress import Lesson, read_scores
from game.session.course.student import Student
from game.storage.errors import StorageError
from game.ui.screens.trainer.count_practice import Step
from tests.studying import enrol, play_by_the_count


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    for module in ("session.course.drill", "ui.screens.trainer.count_practice"):
        monkeypatch.setattr(f"game.{module}.Random", lambda: Random(21))


def start(player, *ids):
    player.app.open("trainer")
    for id_ in ids:
        player.click(id_)
        player.settle()
    return player.app.scene


def drill_of(player, lesson):
    return start(player, "course", ("lesson", lesson), "start").drill


def type_count(player, count, then="return"):
    player.keys(f"{' '.join(f'{count:g}')} {then}")


def scores(player, lesson):
    return read_scores(player.app.profile, Student.of(player.app.profile))[lesson]


def test_the_front_page_keeps_strategy_scores_and_leads_to_habits(player):
    for correct in (True, True, False):
        player.app.profile.record_drill("superfun", "hard-2/16/10", correct)
    start(player)
    assert player.reads("2 of 3 right · 1 hand to revise")
    assert "habits" in start(player, ("hands", True), ("habits", "pontoon")).title


def count_through(player, scene):
    player.press(pygame.K_SPACE)
    steps = 0
    while scene.step is Step.DEALING:
        scene.update(0.1)
        steps += 1
    player.app.redraw()
    return steps / 10


def test_cards_come_at_the_chosen_pace(player):
    scene = start(player, "running", ("pace", 0.4), ("length", 20))
    assert count_through(player, scene) == pytest.approx(20 * 0.4, abs=0.4)
    type_count(player, scene.run.running + 1)
    assert player.reads("It is")
    player.click(("pace", 0.7))
    player.click(("length", 10))
    assert count_through(player, scene) == pytest.approx(10 * 0.7, abs=0.4)
    type_count(player, scene.run.running)
    assert "1 of 2" in player.texts()


def test_the_true_count_drill_wants_the_count_for_each_deck(player):
    scene = start(player, "true")
    count_through(player, scene)
    assert player.reads(f"{scene.run.unseen / 52:g} deck")
    type_count(player, round(scene.run.running * 52 / scene.run.unseen))
    assert "1 of 1" in player.texts()


def test_ko_has_no_true_count_to_practise(player):
    enrol(player.app.profile, "ko")
    start(player)
    assert not player.enabled("true")
    player.click("course")
    assert player.reads("Counting on")
    assert not player.reads("True counts")


def test_tags_need_no_enter_and_a_pass_leads_to_the_next_lesson(player):
    drill = drill_of(player, "tags")
    type_count(player, 7, "")
    assert player.reads(", not +7")
    player.wait(0.5)
    player.keys("space")
    while not drill.attempt:
        type_count(player, drill.question.right[0], "")
    assert player.reads("19 of 20 right")
    assert scores(player, Lesson.TAGS).best_seconds == drill.attempt.seconds > 0
    player.wait(0.5)
    player.keys("return")
    assert player.app.scene.lesson is Lesson.PAIRS


def test_halves_wait_for_the_rest_of_a_tag(player):
    enrol(player.app.profile, "halves")
    drill = drill_of(player, "tags")
    player.keys("1")
    assert drill.answers == []
    player.keys(", 5")
    assert drill.answers == [1.5]


def test_the_deck_is_timed_from_its_first_card_to_its_last_and_not_while_minimised(player):
    drill = drill_of(player, "deck")
    player.click(("turning", 2))
    player.wait(0.5)
    assert drill.seconds == 0
    player.keys("space")
    player.send(Event(pygame.WINDOWMINIMIZED), after=0)
    before = drill.seconds
    player.wait(5)
    assert drill.seconds == before > 0
    player.send(Event(pygame.WINDOWRESTORED))
    for _ in range(27):  # two too many
        player.press(pygame.K_SPACE)
    taken = drill.seconds
    type_count(player, drill.question.right[0])
    assert scores(player, Lesson.DECK).best_seconds == round(taken, 1) > before


def test_a_drill_can_be_taken_by_ear(player):
    drill = drill_of(player, "true-count")
    asked = player.heard()[-1]
    assert asked.startswith("Running count ")
    assert asked.endswith("of the shoe. What is the true count?")
    type_count(player, drill.question.right[0])
    assert player.heard()[-1].startswith("Right: ")


def test_a_full_disk_is_told_and_the_drill_goes_on(player, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full")

    drill = drill_of(player, "indices")
    monkeypatch.setattr(player.app.profile, "save", full)
    player.click(("option", drill.question.right[0]))
    assert player.reads("The disk is full")
    player.keys("space")
    assert (drill.at, drill.right) == (1, 1)


def test_the_exam_hides_its_figures_asks_twice_and_ends_at_the_planner(player):
    enrol(player.app.profile, rules=PRESETS[1].rules)
    player.app.settings.show_count = True
    table = start(player, "course", ("lesson", "exam"), "start")
    exam = table.host.exam
    assert not any(map(player.reads, ("cards left", "Running", "Chart", "Ask the coach")))
    assert (player.reads("PRACTICE"), player.reads("BANKROLL")) == (True, False)
    while not exam.attempt:
        play_by_the_count(exam)
        table.resume()
        player.settle()
        player.click("go")
        type_count(player, exam.running, "return space")
    player.click("go")
    assert player.reads("Counts right: 2 of 2")
    assert player.control("next").label == "The planner"


def test_an_exam_that_was_left_is_carried_on_from_its_lesson(player):
    enrol(player.app.profile, rules=PRESETS[1].rules)
    exam = start(player, "course", ("lesson", "exam"), "start").host.exam
    play_by_the_count(exam)
    player.keys("escape")
    player.click(("answer", 1))
    player.click(("lesson", "exam"))
    assert player.control("start").label == "Carry on"
    player.click("start")
    player.settle()
    assert player.app.scene.host.exam.seen == exam.seen
    assert player.reads("Give the count")


@pytest.fixture
def check(player):
    player.app.open("count_check", Count(SYSTEMS["halves"], PACK, 6), -12, 156)
    player.settle()
    return player.app.scene


@pytest.mark.parametrize(
    ("keys", "given"),
    [
        ("- 1 2", -12),
        ("1 2 -", -12),
        ("[-] [1] [2]", -12),
        ("0 0 0 7", 7),
        ("- . 5", -0.5),
        ("1 . 2 5", 1.25),
        ("- 5 backspace backspace 3", 3),
    ],
)
def test_a_count_can_be_typed(player, check, keys, given):
    player.keys(f"{keys} return")
    assert check.given == given
    assert ("Right" in player.texts()) == (given == -12)
    assert player.reads("−12 with 3 decks left is a true count of −4.0.")
    player.keys("space")
    assert player.app.scene is not check


def test_a_count_can_be_typed_on_azerty(player, check):
    for key, text in (pygame.K_6, "-"), (pygame.K_3, "3"), (pygame.K_SEMICOLON, "."):
        down = Event(pygame.KEYDOWN, key=key, mod=0, unicode=text)
        player.send(down, Event(pygame.TEXTINPUT, text=text))
    player.keys("5 return")
    assert check.given == -3.5


def test_a_count_can_be_tapped(player, check):
    for name in (("key", "+/−"), ("key", "1"), ("key", "½"), "answer"):
        player.click(name)
    assert check.given == -1.5


def test_a_count_can_be_given_by_gamepad(player, check):
    player.keys("down down return up return")
    assert check.given == 4


def test_the_check_waits_through_stray_presses_and_can_be_skipped(player, check):
    player.keys("space return return -")
    assert (player.app.scene, check.given) == (check, None)
    assert not player.reads("12")
    player.click("skip")
    assert player.app.scene is not check
