"""Each guide is played through the engine, so that its words stay true."""

import pytest

from game.coach.chart import chart_move
from game.coach.edges import first_card_values
from game.engine.cards import VALUE, total
from game.engine.errors import Refused
from game.engine.events import Settled
from game.engine.hand import Bet
from game.engine.machine import look
from game.engine.prompts import AskMove, AskStake, Deal, Stake
from game.engine.rules import Move
from game.engine.tables import TABLES
from game.session.guides.hands import GUIDES
from game.session.guides.lesson import Lesson

# By hand: the dealer's total, and each bet that the player's money rode on, with its gain.
TOLD = {
    "blackjack": [
        (18, "win 10"),
        (23, "perfect_pair 30, win 20, win 10"),
        (16, "natural 15"),
        (19, "win 10"),
    ],
    "superfun": [(19, "long_21 20"), (18, "surrender -10"), (16, "diamond_natural 20")],
    "pontoon": [(19, "trick 60"), (17, "natural 20"), (20, "lose -10, lose -10, lose -10")],
    "casino-pontoon": [(18, "lose -10"), (20, "trick 40"), (18, "natural 20")],
    "spanish21": [(14, "suited_678 20"), (18, "surrender -10")],
    "free-bet": [(19, "lose 0, win 20"), (22, "push 0")],
    "double-exposure": [(24, "win 10, win 10"), (18, "win 10")],
}


def deal(lesson):
    sitting = lesson.sitting
    bets = () if sitting.table.rules.stake_after_card else (Bet(lesson.stake),)
    sitting.act(Deal(bets), sitting.revision)


def play_hand(lesson):
    """Checks each choice against the coach's, and returns the turns that were taken."""
    sitting, taken = lesson.sitting, []
    deal(lesson)
    while sitting.table.round:
        prompt = sitting.prompt
        if sitting.computer_to_play:
            sitting.play_computer()
            continue
        assert lesson.words(prompt)
        if isinstance(prompt, AskStake):
            worth = first_card_values(sitting.table.rules)
            assert worth[VALUE[prompt.card]] > 0 > max(worth[6], worth[7])
            sitting.act(Stake(lesson.stake), sitting.revision)
            continue
        (move,) = set(prompt.moves) - {Move.INSURE}
        if turn := lesson.turn(prompt):
            legal = look(sitting.table, sitting.bankroll).prompt.moves
            assert chart_move(prompt.position, legal) is move, turn
            taken.append(turn)
        sitting.act(move, sitting.revision)
    return tuple(taken)


def test_every_game_has_a_guide():
    assert GUIDES.keys() == TABLES.keys()


@pytest.mark.parametrize("game", GUIDES)
def test_a_guide_teaches_the_charts_moves_and_ends_as_it_says(game):
    lesson, endings = Lesson(game), []
    with lesson.profile:
        for hand in lesson.hands:
            assert play_hand(lesson) == hand.turns
            stored = lesson.sitting.finished
            assert stored.script.cards == tuple(hand.cards.split())
            paid = (
                f"{e.line or e.outcome} {e.net // 100}"
                for e in stored.events
                if isinstance(e, Settled) and e.seat in stored.staked_seats
            )
            endings.append((total(stored.result.dealer)[0], ", ".join(paid)))
        assert lesson.over
    assert endings == TOLD[game]


def test_only_the_move_being_taught_is_taken():
    lesson = Lesson("blackjack")
    with lesson.profile:
        deal(lesson)
        assert isinstance(lesson.sitting.prompt, AskMove)
        with pytest.raises(Refused):
            lesson.sitting.act(Move.STAND, lesson.sitting.revision)
