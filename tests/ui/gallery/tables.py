"""The tables and their crowded layouts. Each function sets up one picture."""

import pygame

from game.engine.prompts import AskMove, AskStake, Deal, Stake
from game.engine.rules import Move, Wager

_SPLITS = "".join(f"{rank}S {rank}H TS 9H 3D TD 9C " for rank in "876")
_TWELVE_HANDS = f"8C 7C 6C 5D 8C 7C 6C TC {_SPLITS}KD"


def introduction(p):
    p.app.settings.introduced.clear()
    p.sit("blackjack")


def _three_spots(p, cards, **house):
    scene = p.sit("blackjack", cards, **house)
    for spot in range(3):
        p.click(("spot", (spot, Wager.MAIN)))
    return scene


def betting(p):
    _three_spots(p, "")
    p.keys("3 3")
    p.click(("chip", 1))
    p.click(("spot", (1, Wager.TWENTY_ONE_PLUS_THREE)))
    p.settle()


def payouts(p):
    p.sit("blackjack")
    p.click("payouts")


def blackjack(p):
    p.app.settings.coach = "always"
    p.sit("blackjack", "8H QS AS TC 8D 6D KH 9S")
    p.click(("spot", (0, Wager.PERFECT_PAIRS)))
    p.click(("spot", (0, Wager.MAIN)))
    p.keys("3")
    for spot in (1, 2, 2):
        p.click(("spot", (spot, Wager.MAIN)))
    p.keys("space s")


def blackjack_moment(p):
    p.sit("superfun", "AD 9S JD 7C")
    p.keys("3")
    p.press(pygame.K_SPACE)
    _until_banner(p)


def insurance(p):
    _three_spots(p, "9S AH 5C AD 9H KH 6C 7S")
    p.keys("space i")


def insurance_alone(p):
    p.sit("superfun", "9S AD 9H 7S")
    p.keys("space")


def insurance_with_figures(p):
    p.app.settings.coach, p.app.settings.coach_figures = "always", True
    insurance_alone(p)


def four_hands_at_seven_seats(p):
    p.app.settings.coach, p.app.settings.coach_figures = "always", True
    p.sit("blackjack", "TS " * 6 + "KS 9D " + "TH " * 6 + "KS 9C" + " QS" * 12, others=6)
    p.keys("space p p p h")


def insurance_at_seven_seats(p):
    p.sit("blackjack", "TS 8H 5D 4C 9S 2H 8D AC KH 8C 6S KD 7H 4D 8S 9D", others=6)
    for wager in Wager.MAIN, Wager.PERFECT_PAIRS, Wager.TWENTY_ONE_PLUS_THREE:
        p.click(("spot", (1, wager)))
    p.keys("space")


def round_over(p):
    _three_spots(p, "6S TH 9C AD 5H 6H 9D 7S TC KD")
    p.keys("space i n n d h s")


def twelve_hands(p):
    _three_spots(p, _TWELVE_HANDS)
    p.keys("space" + " p p s s p d s" * 2 + " p p s s p d")


def eleven_cards(p):
    _three_spots(p, "9C AS 9H 7D 9D AH TS TC AD AC AS AH 6D 2S 2H 2D 2C")
    p.keys("space s" + " h" * 9)


def superfun(p):
    p.app.settings.coach = "always"
    p.sit("superfun", "2S TD 3H 6C 2D 4C")
    p.keys("3 space h h")


def pontoon_stake(p):
    p.sit("pontoon", "AH 9C 4D 7S")
    p.keys("space")


def pontoon_stake_advised(p):
    pontoon_stake(p)
    p.keys("a")


def pontoon_eight_with_splits(p):
    pairs = "8S 8H 8D 8C 8S 8H 8D"
    draws = "8C 9H TS 7D " * 3 + "8S 2H 2S 3D 2C 3C 4H 4D 4S TD "
    p.sit("pontoon", f"{pairs} TC {pairs} 7C {draws}", players=8, banker=1)
    sitting = p.app.scene.sitting
    sitting.act(Deal(), sitting.revision)
    while not (isinstance(prompt := sitting.prompt, AskMove) and prompt.mine):
        if isinstance(prompt, AskStake):
            sitting.act(Stake(1000), sitting.revision)
        else:
            move = next(m for m in (Move.SPLIT, Move.STAND, Move.HIT) if m in prompt.moves)
            sitting.act(move, sitting.revision)
    p.keys("escape")
    p.app.open("table", "pontoon")
    p.settle()
    p.keys("p")


def pontoon_eight_settled(p):
    pontoon_eight_with_splits(p)
    p.play_round()


def banking(p):
    p.sit("pontoon", "TS 9H 5D 9C KS 7H 4C 5C 3D 8H", banker=0)
    p.keys("space space")


def casino_pontoon(p):
    p.sit("casino-pontoon", "2S TD 3H KC 2D 4C 5H")
    p.keys("3 space b t")


def broke(p):
    p.sit("blackjack", "TS TD 6H 9C", bankroll=500)
    p.keys("space s")


def settings(p):
    p.app.open("settings")
    p.keys("down down")


def quitting(p):
    p.keys("escape")


def _until_banner(p):
    while not p.app.scene.director.moments:
        p.wait(0.1)
    p.wait(0.3)


def dealer_busts(p):
    p.sit("blackjack", "TS 6D 9H TC KD")
    p.keys("3 3 3 2 space")
    p.press(pygame.K_s)
    _until_banner(p)


def dealer_busts_at_twelve_hands(p):
    twelve_hands(p)
    p.press(pygame.K_s)
    _until_banner(p)


def big_win(p):
    p.sit("blackjack", "8S 6D 8H TC 3D TH TD KD")
    p.keys("4 4 space p d s")


def big_win_at_a_full_table(p):
    _three_spots(p, _TWELVE_HANDS)
    p.keys("4 space" + " p p s s p d s" * 3)


def coach_figures(p):
    p.app.settings.coach, p.app.settings.coach_figures = "always", True
    p.sit("blackjack", "9S 7D 9H TC", late_surrender=True)
    p.keys("3 space")


def seven_seats_betting(p):
    p.sit("blackjack", others=6)
    p.keys("3 2")


def seven_seats(p):
    p.app.settings.show_count = True
    p.sit(
        "blackjack",
        "TS 8H 5D AC 9S 2H 8D 6C KH 8C 6S KD 7H 4D 8S TD 3C 9D TH 7C 5H 3S KS",
        others=6,
    )
    p.keys("3 space p")


def seven_seats_settled(p):
    seven_seats(p)
    p.play_round()


def no_hole_card(p):
    p.sit("blackjack", "8S AD 8H 3C", hole_card=False, split_deal="in-turn", others=0, charlie=5)
    p.keys("3 space i p")


def spanish_bonus(p):
    p.sit("spanish21", "QS 6S 9D 9H 7S KC 8S", others=1)
    p.keys("3 space h")


def free_bets(p):
    p.sit("free-bet", "8S 6D 8H TC 3D 2H TD 9C 6H")
    p.keys("3 space p d")


def free_bet_22(p):
    free_bets(p)
    p.press(pygame.K_d)
    _until_banner(p)


def double_exposure(p):
    p.sit("double-exposure", "KS 9S 7D TD QH TH 7H 6C", others=2)
    p.keys("3 space")


def banker_chooses(p):
    p.sit("pontoon", "TS 9H 9D 9C KS 9H TC 5C", banker=0, banker_chooses=True)
    p.keys("space space")
