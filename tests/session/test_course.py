from collections import Counter
from contextlib import closing
from fractions import Fraction
from math import floor
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach.counting.plays import INSURANCE, Selection
from game.coach.counting.ramp import Ramp
from game.coach.counting.systems import SYSTEMS, system_for, why_not_countable
from game.coach.planning.choices import Game
from game.engine.hand import Bet
from game.engine.presets import PRESETS
from game.engine.prompts import AskDeal, Deal
from game.engine.rules import Move
from game.engine.tables import TABLES
from game.session.counting.own_count import OwnCount
from game.session.counting.yardstick import judge_by_count
from game.session.course import index_cards, running_counts, tray_counts
from game.session.course.drill import Drill
from game.session.course.exam import Exam
from game.session.course.exam_errors import Slip
from game.session.course.exam_shoe import waiting_shoe
from game.session.course.progress import Attempt, Lesson, next_lesson, read_scores, save_attempt
from game.session.course.student import Student
from game.session.shuffling import stacked
from game.session.sitting import Sitting
from game.session.tables import set_rules
from game.storage.errors import StorageError
from game.storage.profile import Profile
from tests.studying import RAMP, enrol, play_by_the_count

SIX, TWO, ONE, SPANISH = PRESETS[0].rules, PRESETS[1].rules, PRESETS[5].rules, TABLES["spanish21"]
TAGS = [*SYSTEMS, "-3,1,1,2,2.5,2,1,0,-0.5,-1.5", "12,-7,3,0.5,1,9,-11,4,2,-5"]
OWN = "A23456789T"


def student(system="hi-lo", rules=SIX, ramp=RAMP, **game):
    return Student(OwnCount(Game(rules, system_for(system), **game), ramp))


def recount(who, cards):
    return sum(who.system.tags[OWN.index(c[0]) if c[0] in OWN else 9] for c in cards)


def number(text):
    return Fraction(text.replace("−", "-"))


students = st.builds(student, st.sampled_from(TAGS), st.sampled_from([SIX, TWO, ONE, SPANISH]))
rngs = st.integers(0, 10_000).map(Random)


@pytest.fixture
def profile():
    with Profile.in_memory() as profile:
        yield profile


@settings(max_examples=30)
@given(students, rngs)
def test_tags_pairs_and_the_deck_are_counted_in_the_students_own_system(who, rng):
    tags, pairs = running_counts.tags(who, rng), running_counts.pairs(who, rng)
    for question in tags + pairs:
        assert question.right == (recount(who, question.cards),)
        assert not question.options or question.right[0] in question.options
        assert set(question.cards) <= set(who.rules.pack)
    assert set(Counter(q.cards[0][0] for q in tags if q.cards[0][0] in OWN[:9]).values()) == {2}
    (deck,) = running_counts.deck(who, rng)
    assert sorted(deck.deck + deck.cards) == sorted(who.rules.pack)
    assert deck.right == (recount(who, deck.deck),)


@pytest.mark.parametrize(("system", "rules", "start"), [("ko", SIX, -20), ("halves", ONE, 0)])
def test_a_full_table_carries_its_count_until_the_shuffle(system, rules, start):
    who, count = student(system, rules), None
    for question in running_counts.full_table(who, Random(3)):
        ((name, before),) = question.given
        assert number(before) == (start if "new shoe" in name else count)
        assert len(question.hands) >= 8
        count = number(before) + sum(recount(who, hand) for hand in question.hands)
        assert question.right == (count,)


@settings(max_examples=40)
@given(students, rngs)
def test_the_tray_true_counts_and_bets_go_by_exact_decks_or_the_nearest_half(who, rng):
    pack, balanced = len(who.rules.pack), not recount(who, who.rules.pack)

    def counts(question):
        running = number(question.given[0][1])
        left = who.rules.decks - Fraction(question.discards, pack)
        by_eye = max(Fraction(round(2 * left), 2), Fraction(1, 2))
        return {floor(running / left), floor(running / by_eye)} if balanced else {running}

    for question in tray_counts.trays(who, rng):
        left = who.rules.decks - question.discards / pack
        assert question.right == (min(question.options, key=lambda each: abs(each - left)),)
    for question in tray_counts.true_counts(who, rng):
        if balanced:
            assert set(question.right) == counts(question)
        else:
            assert question.right == (number(question.given[0][1]) + recount(who, question.cards),)
    for question in tray_counts.bets(who, rng):
        assert set(question.right) == {RAMP.bet(int(count)) for count in counts(question)}
        assert list(question.options) == [1000, 2000, 4000, 8000]


def test_the_working_of_a_true_count_tells_both_answers():
    assert tray_counts.division(student(), -3, 108) == (
        "−3 with about 2 decks left is −1.5, or −2 rounded down."
    )
    assert tray_counts.division(student(), 6, 108) == (
        "+6 with about 2 decks left is +3. By the exact 108 cards it is +2."
    )


@pytest.mark.parametrize("bets", [(1000,), (0, 1000, 5000), tuple(range(1000, 20_001, 500))])
def test_any_ramp_can_be_drilled(bets):
    for question in tray_counts.bets(student(ramp=Ramp(bets, -1)), Random(2)):
        assert set(question.right) <= set(question.options) <= set(bets)
        assert len(question.options) <= 9
        assert question.options.get(0, "Sit out") == "Sit out"


def check_cards(who, questions):
    indices = who.indices()
    by_id = {play.id: (play.index, play.move, play.instead_of) for play in indices.plays}
    by_id[INSURANCE] = indices.insurance, Move.INSURE, Move.DECLINE
    assert len(questions) == index_cards.ASKED
    for question in questions:
        index, above, below = by_id[question.topic]
        assert question.right == (above if number(question.given[0][1]) >= index else below,)
        assert question.right[0] in question.options


def cards_for(profile, who, seed=1):
    return index_cards.index_cards(who, Random(seed), index_cards.Misses.read(profile, who))


def test_index_cards_use_the_students_own_numbers(profile):
    who = student(changes=((INSURANCE, 9),), selection=Selection.NONE)
    questions = cards_for(profile, who)
    check_cards(who, questions)
    assert {number(question.given[0][1]) for question in questions} <= {7, 8, 9, 10}
    check_cards(student(), cards_for(profile, student()))
    assert student(selection=Selection.NONE).indices() == student().indices()


def test_sixteen_against_a_ten_has_three_cards_where_two_would_be_surrendered():
    indices = student().indices()
    (index,) = [p for p in indices.plays if (p.spot, p.move) == (("hard", 16, 10), Move.STAND)]
    assert len(index_cards.hand_for(SIX, indices, index, Random(1)).cards) == 3


def test_a_play_missed_at_the_table_comes_up_until_it_is_learnt(profile):
    who = enrol(profile)
    set_rules(profile, "blackjack", SIX)
    sitting = Sitting(profile, "blackjack", shuffle=stacked("TS 3D 2H 9C 5S 5D"))
    judge_by_count(sitting, True)
    sitting.act(Deal((Bet(1000),)), sitting.revision)
    sitting.act(Move.STAND, sitting.revision)
    card = "hard/12/3/stand/hit"
    for _ in range(3):
        assert index_cards.Misses.read(profile, who).due(who.indices()) == [card]
        assert [question.topic for question in cards_for(profile, who)].count(card) == 2
        index_cards.record(profile, who, card, True)
    assert index_cards.Misses.read(profile, who).due(who.indices()) == []
    assert profile.drills("blackjack") == {}


def sit_drill(profile, wrong, seconds):
    drill = Drill(profile, student(), Lesson.TAGS, running_counts.tags(student(), Random(1)))
    while not drill.attempt:
        drill.tick(seconds / 20)
        drill.answer(drill.question.right[0] + (drill.at < wrong))
        drill.tick(100)  # reading the working
        drill.next()
    return read_scores(profile, student())[Lesson.TAGS]


def test_only_a_pass_sets_a_best_time_and_each_count_has_its_own_scores(profile):
    scores = sit_drill(profile, wrong=3, seconds=10)
    assert (scores.passed, scores.best_percent, scores.best_seconds) == (False, 85, None)
    assert sit_drill(profile, wrong=2, seconds=30).best_seconds == 30
    scores = sit_drill(profile, wrong=5, seconds=40)
    assert (scores.passed, scores.best_percent, scores.best_seconds) == (True, 90, 30)
    assert next_lesson(read_scores(profile, student())) is Lesson.PAIRS
    assert next_lesson(read_scores(profile, student(TAGS[-1]))) is Lesson.TAGS


def test_a_best_outlives_the_attempts_that_are_kept(profile):
    for seconds in range(20, 130):
        save_attempt(profile, student(), Lesson.DECK, Attempt(1, 1, seconds, True))
    scores = read_scores(profile, student())[Lesson.DECK]
    assert (scores.tries, len(scores.attempts), scores.best_seconds) == (110, 100, 20)


def sit_exam(profile, who, bet=None, out_by=0):
    exam = Exam(profile, who)
    while not exam.attempt:
        play_by_the_count(exam, bet)
        if not exam.shoe_over:
            assert exam.running == who.count.running(exam.sitting.table.shoe.discards)
        exam.check(exam.running + out_by * exam.shoe_over)
    exam.close()
    return exam


@pytest.fixture
def seeded(monkeypatch):
    monkeypatch.setattr("game.session.course.exam.Random", lambda: Random(4))


@pytest.mark.usefixtures("seeded")
def test_the_exam_is_passed_by_the_ramp_and_the_right_count_and_costs_nothing(profile):
    who, bankroll = enrol(profile, rules=TWO), profile.bankroll
    flat = sit_exam(profile, who, bet=1000)
    assert not flat.attempt.passed
    assert flat.attempt.asked - flat.attempt.right == flat.review().errors > 0
    assert not sit_exam(profile, who, out_by=1).attempt.passed
    exam = sit_exam(profile, who)
    assert (exam.attempt.percent, exam.attempt.passed, exam.checks) == (100, True, [True, True])
    assert len(exam.seen) >= 0.65 * 104
    assert read_scores(profile, who)[Lesson.EXAM].tries == 3
    assert (profile.bankroll, profile.rounds) == (bankroll, 0)


@pytest.mark.slow
@pytest.mark.usefixtures("seeded")
@pytest.mark.parametrize("system", ["ko", "halves"])
@pytest.mark.parametrize("game", [game for game in TABLES if not why_not_countable(TABLES[game])])
def test_the_course_can_be_taken_at_any_table_that_can_be_counted(profile, game, system):
    who = enrol(profile, system, TABLES[game])
    check_cards(who, cards_for(profile, who))
    assert len(running_counts.full_table(who, Random(1))) == 5
    assert sit_exam(profile, who).attempt.percent == 100


def move_on(exam, times, bet=1000):
    """Bets flat, and stands on everything."""
    sitting = exam.sitting
    for _ in range(times):
        if isinstance(sitting.prompt, AskDeal):
            sitting.act(Deal((Bet(bet),)), sitting.revision)
        else:
            moves = sitting.prompt.moves
            sitting.act(Move.STAND if Move.STAND in moves else Move.DECLINE, sitting.revision)


@pytest.mark.usefixtures("seeded")
def test_an_exam_that_is_left_after_every_move_comes_to_the_same_result(profile):
    def sit(breaks):
        exam = Exam(profile, who)
        while not exam.attempt:
            if isinstance(exam.sitting.prompt, AskDeal) and exam.check_due:
                exam.check(exam.running)
                continue
            move_on(exam, 1)
            if breaks:
                exam.close()
                exam = Exam(profile, who)
        exam.close()
        return exam.attempt.right, exam.attempt.asked, exam.checks, exam.seen, exam.slips()

    who = enrol(profile, rules=TWO)
    assert sit(breaks=True) == sit(breaks=False)
    assert waiting_shoe(profile, who) is None
    assert (read_scores(profile, who)[Lesson.EXAM].tries, profile.rounds) == (2, 0)


@pytest.mark.usefixtures("seeded")
def test_a_count_forgotten_in_a_break_is_one_error_and_other_rules_start_a_new_shoe(profile):
    who = enrol(profile)
    with closing(Exam(profile, who)) as exam:
        while not exam.sitting.played:
            move_on(exam, 1)
    with closing(Exam(profile, who)) as exam:
        exam.check(exam.running + 1)
        assert (exam.checks, exam.check_due) == ([False], False)
    assert waiting_shoe(profile, who).checks == (False,)
    with closing(Exam(profile, who, afresh=True)) as exam:
        assert (exam.checks, exam.seen, exam.check_due) == ([], [], False)
    assert waiting_shoe(profile, student("zen")) is None
    assert waiting_shoe(profile, student(rules=TWO)) is None


def test_on_a_full_disk_the_exam_goes_on_and_knows_that_it_was_not_kept(profile, monkeypatch):
    def refuse(*_):
        raise StorageError("The disk is full")

    with closing(Exam(profile, enrol(profile))) as exam:
        monkeypatch.setattr(profile, "save", refuse)
        move_on(exam, 1)
        assert exam.sitting.played or exam.sitting.table.round
        assert not exam.kept


def test_the_exam_lists_each_error_with_the_count_at_that_moment(profile, monkeypatch):
    # You, the dealer, you, the hole card, and any draws.
    shuffle = stacked("5S 6S 6H 5H 6D")
    monkeypatch.setattr(Exam, "_shuffle", lambda _, cards: shuffle(cards))
    with closing(Exam(profile, enrol(profile, rules=TWO))) as exam:
        move_on(exam, 2, bet=2500)
        first, second = exam.slips()
    assert first == Slip(1, 0, "The bet", "$25", "$10")
    # Three small cards are in sight, and the hole card isn't: 3 / (101 / 52), rounded down.
    assert second == Slip(1, 1, "Hard 11 against a 6", "Stand", "Double")
