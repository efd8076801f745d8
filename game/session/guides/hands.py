"""Each game's guided hands, under its usual rules. The words name no sums of money."""

from dataclasses import dataclass

from game.engine.rules import Move, Wager


@dataclass(frozen=True, slots=True)
class Turn:
    holding: str  # the player's cards
    move: Move
    words: str


@dataclass(frozen=True, slots=True, kw_only=True)
class GuidedHand:
    heading: str
    before: str
    cards: str  # all that the round draws, in order
    side_bet: Wager | None = None
    staking: str = ""  # where the stake follows the first card
    turns: tuple[Turn, ...] = ()
    banking: str = ""  # where the player banks
    after: str


_BLACKJACK = (
    GuidedHand(
        heading="Nearer to 21",
        before="Beat the dealer's total, but go over 21 and you are bust. Picture cards count 10, "
        "and an ace 1 or 11. One of the dealer's cards stays hidden.",
        cards="AC KD 4H 8S 8D 7D",
        turns=(
            Turn(
                "AC 4H",
                Move.HIT,
                "Soft 15: your ace is 11 but can drop to 1, so you can't bust. Hit to take a card.",
            ),
            Turn("AC 4H 8D", Move.HIT, "The ace is now 1. 13 is too little against a king: hit."),
            Turn("AC 4H 8D 7D", Move.STAND, "20! Almost any card would bust you now, so stand."),
        ),
        after="Your 20 beats 18, and a win pays as much as you bet. The dealer has no choices: "
        "they draw until they reach 17.",
    ),
    GuidedHand(
        heading="Pairs",
        before="This time you also have a chip on Perfect Pairs, a side bet that your first two "
        "cards will match.",
        cards="8H 6C 8H QS 3S KC 9D 7C",
        side_bet=Wager.PERFECT_PAIRS,
        turns=(
            Turn(
                "8H 8H",
                Move.SPLIT,
                "Twins pay 30 to 1! But 16 is a poor hand. Split it in two, for a second bet.",
            ),
            Turn(
                "8H 3S",
                Move.DOUBLE,
                "11 is a fine start. Double: twice the bet, for just one more card.",
            ),
            Turn("8H KC", Move.STAND, "Your other hand has 18. Stand, and let the dealer draw."),
        ),
        after="The dealer went bust, so both hands win. Perfect Pairs is a long shot: over time it "
        "loses much faster than your main bet.",
    ),
    GuidedHand(
        heading="Blackjack",
        before="An ace with a 10 or a picture card, as your first two cards, is a blackjack.",
        cards="AS 9H JS 7D",
        after="A blackjack pays 3 to 2. The dealer can be dealt one too, and it beats any other "
        "hand.",
    ),
    GuidedHand(
        heading="Insurance",
        before="When the dealer shows an ace, you are offered insurance: a side bet that the "
        "hidden card makes a blackjack.",
        cards="KS AH QD 8C",
        turns=(
            Turn(
                "KS QD",
                Move.DECLINE,
                "It pays 2 to 1, but wins less than one time in three. Say no, whatever you hold.",
            ),
            Turn("KS QD", Move.STAND, "The dealer peeked, and has no blackjack. Stand on 20."),
        ),
        after="Your 20 beats 19, and insurance loses. Real hands won't all go so well! When in "
        "doubt, ask the coach.",
    ),
)
_SUPERFUN = (
    GuidedHand(
        heading="Long hands pay",
        before="Beat the dealer without going over 21, as at blackjack. But here many small "
        "cards earn a prize, whatever the dealer holds.",
        cards="2C 9S 3H KH 4D 5S 7C",
        turns=(
            Turn("2C 3H", Move.HIT, "No card can bust a 5. Hit to take another."),
            Turn("2C 3H 4D", Move.HIT, "9 on three cards, and still safe. Hit."),
            Turn("2C 3H 4D 5S", Move.HIT, "14 on four cards. A 7 would make a five-card 21: hit."),
        ),
        after="21 on five cards or more pays 2 to 1, at once. Any six cards that don't bust win "
        "too.",
    ),
    GuidedHand(
        heading="A way out",
        before="You may double on any number of cards, and take it back if it goes wrong.",
        cards="6H 8C 5D QC 2S",
        turns=(
            Turn("6H 5D", Move.DOUBLE, "11 is a fine start. Double: twice the bet, for one card."),
            Turn(
                "6H 5D 2S",
                Move.SURRENDER,
                "Only 13, and no more cards. Rescue the double, and lose just your first bet.",
            ),
        ),
        after="The dealer had 18, so the rescue saved half your stake. You may surrender any "
        "other bad hand for half, too.",
    ),
    GuidedHand(
        heading="The price",
        before="A blackjack is an ace with a 10 or a picture card. Here it always wins, but pays "
        "only 1 to 1, unless…",
        cards="AD 7H JD 9C",
        after="…both cards are diamonds. That pays 2 to 1.",
    ),
)
_PONTOON = (
    GuidedHand(
        heading="Five card trick",
        before="Beat the banker without going over 21. You see one card before you stake, and "
        "neither of the banker's.",
        cards="2H KS 9D TC 5C 9S QH 9H 2D 2S 6C",
        staking="A 2 leaves room for many more cards, and that pays here. Stake the most.",
        turns=(
            Turn("2H 5C", Move.HIT, "You can't stick under 15. Twist for a free card."),
            Turn(
                "2H 5C 2D",
                Move.DOUBLE,
                "9 on three cards is promising. Buy the next, which raises your stake.",
            ),
            Turn(
                "2H 5C 2D 2S",
                Move.DOUBLE,
                "No card can bust 11, and five cards make a trick. Buy again.",
            ),
        ),
        after="A five card trick beats any total, and pays 2 to 1. Your rivals' 19s lost to the "
        "banker's 19: the banker wins ties.",
    ),
    GuidedHand(
        heading="Pontoon",
        before="An ace with a 10 or a picture card is a pontoon, the best hand of all.",
        cards="AS TD 8S JC KH 8D JH 7S",
        staking="An ace is the best first card, so stake the most. On a 6 or a 7 you would "
        "stake the least.",
        after="A pontoon pays 2 to 1, and it wins you the bank.",
    ),
    GuidedHand(
        heading="You bank",
        before="Now the others play against you. You pay their wins and collect their losses.",
        cards="QD JS TH 7H 9C 8C KD 5H 8H",
        banking="Your turn comes last. Turn your cards over, and twist until you have 17.",
        after="You beat two hands and tied the third, so you collect from all three. The bank "
        "is yours until someone else has a pontoon.",
    ),
)
_CASINO_PONTOON = (
    GuidedHand(
        heading="In the dark",
        before="Beat the banker without going over 21. Both of the banker's cards are hidden, so "
        "you play by your own.",
        cards="9C KD 4H 8S 5D",
        turns=(
            Turn("9C 4H", Move.HIT, "You can't stick under 15. Twist for a free card."),
            Turn("9C 4H 5D", Move.STAND, "18 is enough, and most cards would bust it. Stick."),
        ),
        after="18 each, and the banker wins ties. That is the price of the big prizes to come.",
    ),
    GuidedHand(
        heading="Five card trick",
        before="Any five cards that don't bust make a trick, which beats any total.",
        cards="2H QC 3C JD 2D 4S 6C",
        turns=(
            Turn("2H 3C", Move.HIT, "Small cards are good here. Twist."),
            Turn("2H 3C 2D", Move.HIT, "7 on three cards. Twist again."),
            Turn(
                "2H 3C 2D 4S",
                Move.DOUBLE,
                "No card can bust 11, so the trick is certain. Buy it, to double your stake.",
            ),
        ),
        after="A trick pays 2 to 1, on the stake that you added too.",
    ),
    GuidedHand(
        heading="Pontoon",
        before="An ace with a 10 or a picture card is a pontoon, the best hand of all.",
        cards="AS 9H KH 9D",
        after="A pontoon pays 2 to 1 as well. Only the banker's own pontoon beats it.",
    ),
)
_SPANISH_21 = (
    GuidedHand(
        heading="21 always wins",
        before="Beat the dealer without going over 21. The 10s are out of the pack, though the "
        "picture cards stay, so you hit more than at blackjack.",
        cards="6H 4S 7H KD 8H",
        turns=(
            Turn(
                "6H 7H",
                Move.HIT,
                "At blackjack you would stand on 13 against a 4. With fewer tens about, hit.",
            ),
        ),
        after="Your 21 is paid at once, and 6-7-8 in hearts pays 2 to 1. So does 7-7-7, and a 21 "
        "on five cards or more has a bonus too.",
    ),
    GuidedHand(
        heading="A way out",
        before="You may double on any number of cards, and take it back if it goes wrong.",
        cards="2C 8D 3S QH 6D 3C",
        turns=(
            Turn("2C 3S", Move.HIT, "No card can bust a 5. Hit."),
            Turn(
                "2C 3S 6D", Move.DOUBLE, "11 on three cards. Double: twice the bet, for one card."
            ),
            Turn(
                "2C 3S 6D 3C",
                Move.SURRENDER,
                "Only 14, and no more cards. Rescue the double, and lose just your first bet.",
            ),
        ),
        after="The dealer had 18, so the rescue saved half your stake.",
    ),
)
_FREE_BET = (
    GuidedHand(
        heading="On the house",
        before="Beat the dealer without going over 21. Here the house puts up the money for most "
        "splits and doubles.",
        cards="7H 6C 7S QS 4D KC 9D 3H",
        turns=(
            Turn("7H 7S", Move.SPLIT, "Any pair but tens splits into two hands for free. Split."),
            Turn(
                "7H 4D",
                Move.DOUBLE,
                "A hard 9, 10 or 11 doubles for free: twice the bet, for one card. Double.",
            ),
            Turn("7S KC", Move.STAND, "Your other hand has 17, and the house's stake. Stand."),
        ),
        after="Your 20 won twice over, once on the house's token. Your 17 lost to 19, but its "
        "stake was free, so that cost nothing.",
    ),
    GuidedHand(
        heading="The price",
        before="Free bets have to be paid for somehow. Watch the dealer's total.",
        cards="KH 5S QD 7C JC",
        turns=(Turn("KH QD", Move.STAND, "20 is too good to break up. Stand."),),
        after="The dealer went bust on exactly 22, which is only a push: you get your bet back. "
        "Any other bust pays as usual.",
    ),
)
_DOUBLE_EXPOSURE = (
    GuidedHand(
        heading="Nothing hidden",
        before="Beat the dealer without going over 21. Both of the dealer's cards are face up, "
        "and they must draw until they reach 17.",
        cards="KH QS QD 6C 9S 8C 8D",
        turns=(
            Turn(
                "KH QD",
                Move.SPLIT,
                "The dealer must draw to 16, and will usually bust. Split even a 20!",
            ),
            Turn("KH 9S", Move.STAND, "19 will do. Stand."),
            Turn("QD 8C", Move.STAND, "Stand on this 18 too, and let the dealer take the risk."),
        ),
        after="The dealer went bust, and you won twice. Put more out when the dealer is weak.",
    ),
    GuidedHand(
        heading="The price",
        before="The dealer wins ties here, and a blackjack pays only 1 to 1.",
        cards="TC 9D 8H 9C 2S",
        turns=(
            Turn("TC 8H", Move.HIT, "18 against 18 loses if you stand. Hit: it is your only hope."),
            Turn("TC 8H 2S", Move.STAND, "A lucky 2! The dealer has to stay on 18, so stand."),
        ),
        after="20 beats 18. Never stand on a hand that you can see has lost.",
    ),
)

GUIDES = {
    "blackjack": _BLACKJACK,
    "superfun": _SUPERFUN,
    "pontoon": _PONTOON,
    "casino-pontoon": _CASINO_PONTOON,
    "spanish21": _SPANISH_21,
    "free-bet": _FREE_BET,
    "double-exposure": _DOUBLE_EXPOSURE,
}
