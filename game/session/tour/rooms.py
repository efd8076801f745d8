"""The rooms of the tour, in order. Ids are stored in profiles; all else may be tuned.

`python -m benchmarks tour` shows how long the tour takes and how often each feat is done.
"""

from game.engine.house_rule import Setting
from game.engine.money import DOLLAR
from game.engine.rules import Outcome, Rules
from game.engine.tables import rules_for
from game.session.rivals import style_of
from game.session.scoring.deeds import SPANISH_BONUSES, Deed
from game.session.tour.terms import Cup, Event, Feat, Gate, Room
from game.session.tournament.terms import YOU, Entrant, Strength, Terms


def _rules(game: str, **house: Setting) -> Rules:
    return rules_for(game, house)


def _feat(text: str, count: int, *deeds: str) -> Feat:
    return Feat(text.format(count), count, deeds)


def _cup(
    id_: str, name: str, game: Rules, dollars: int, rounds: int, *cuts: int, **rivals: Strength
) -> Cup:
    field = [
        Entrant(rival, strength, style_of(rival.title())) for rival, strength in rivals.items()
    ]
    field.insert(len(field) // 2, YOU)
    low = dollars * DOLLAR
    return Cup(id_, name, Terms(game, tuple(field), rounds, 100 * low, low, 50 * low, cuts))


_NOVICE, _REGULAR, _EXPERT = Strength.NOVICE, Strength.REGULAR, Strength.EXPERT

# fmt: off
ROOMS = (
    Room(
        "parlour", "The Back Parlour",
        "A card table behind the shop, a pot of tea, and neighbours who play for the fun of it.",
        minimum=5 * DOLLAR, accuracy=85, rivals=("hare", "wren", "otter"), onward=Gate(5),
        events=(
            Event(
                "first-night", "First Night",
                "Plain blackjack among friends. Let the dealer take the risks.",
                _rules("blackjack", others=1), 20,
                _feat("Win on {} dealer busts", 3, Deed.DEALER_BUST),
            ),
            Event(
                "double-or-tea", "Double or Tea",
                "Two decks, and a dealer who stands on every 17. Make the most of a 10 or an 11.",
                _rules("blackjack", others=1, decks=2, hit_soft_17=False), 30,
                _feat("Win a double", 1, Deed.DOUBLE_WON),
            ),
            Event(
                "charlies-rule", "Charlie's Rule",
                "A rule of the house: any five cards that haven't bust win at once.",
                _rules("blackjack", others=2, charlie=5), 30,
                _feat("Win a hand of four cards or more", 1, Deed.LONG_WON),
            ),
        ),
        cup=_cup(
            "teapot", "The Teapot Cup", _rules("blackjack"), 5, 15,
            hare=_NOVICE, wren=_NOVICE, otter=_NOVICE,
        ),
    ),
    Room(
        "pub", "The Crown and Anchor",
        "Pontoon by the fire, as it has always been played: twist, stick, and mind the banker.",
        minimum=10 * DOLLAR, accuracy=88, rivals=("badger", "fox", "hare"), onward=Gate(12),
        events=(
            Event(
                "landlords-bank", "The Landlord's Bank",
                "The house banks, and hides both cards. Five cards under 22 pay double.",
                _rules("casino-pontoon"), 40,
                _feat("Make a five card trick", 1, Outcome.TRICK),
            ),
            Event(
                "round-the-table", "Round the Table",
                "Four friends and one bank. Turn up a pontoon, and it is yours.",
                _rules("pontoon"), 40,
                _feat("Take the bank", 1, Deed.TOOK_BANK),
            ),
            Event(
                "last-orders", "Last Orders",
                "Three of you are left, with two packs between you. Buy when the hand is right.",
                _rules("pontoon", players=3, decks=2), 45,
                _feat("Win {} hands after buying", 2, Deed.DOUBLE_WON),
            ),
        ),
        cup=_cup(
            "tankard", "The Pewter Tankard", _rules("casino-pontoon"), 10, 15,
            badger=_REGULAR, fox=_NOVICE, hare=_NOVICE,
        ),
    ),
    Room(
        "neon", "The Neon Lounge",
        "One deck, loud lights and Super Fun 21, where nearly everything is allowed.",
        minimum=15 * DOLLAR, accuracy=88, rivals=("cat", "otter", "hare", "fox"),
        onward=Gate(21, 7),
        events=(
            Event(
                "brakes-off", "Brakes Off",
                "Double on any number of cards. A blackjack always wins.",
                _rules("superfun"), 50,
                _feat("Win {} doubles", 3, Deed.DOUBLE_WON),
            ),
            Event(
                "long-way-home", "The Long Way Home",
                "Long hands pay here, so a small card is worth more than it looks.",
                _rules("superfun", hit_soft_17=False), 50,
                _feat("Win {} hands of four cards or more", 2, Deed.LONG_WON),
            ),
            Event(
                "exit-sign", "The Exit Sign",
                "Two decks, and a way out of any bad hand for half the bet.",
                _rules("superfun", decks=2), 50,
                _feat("Be dealt {} blackjacks", 2, Deed.NATURAL_DEALT),
            ),
        ),
        cup=_cup(
            "glitterball", "The Glitterball", _rules("superfun"), 15, 18,
            cat=_REGULAR, otter=_REGULAR, hare=_NOVICE, fox=_NOVICE,
        ),
    ),
    Room(
        "riverboat", "The Riverboat",
        "The captain stands your doubles and splits. Ask him about the number 22.",
        minimum=25 * DOLLAR, accuracy=90, rivals=("otter", "stag", "wren", "badger", "cat"),
        onward=Gate(29, 9),
        events=(
            Event(
                "on-the-house", "On the House",
                "Doubles on 9, 10 and 11 are free, and so are most splits. Take them.",
                _rules("free-bet", others=1), 50,
                _feat("Win {} free bets", 3, Deed.FREE_WON),
            ),
            Event(
                "paddle-wheel", "Paddle Wheel",
                "A busy table, where pairs come apart for nothing.",
                _rules("free-bet", others=3), 45,
                _feat("Split, and win with one of the hands", 1, Deed.SPLIT_WON),
            ),
            Event(
                "midnight-landing", "Midnight Landing",
                "Eight decks, and a dealer who stands on soft 17.",
                _rules("free-bet", others=2, decks=8, hit_soft_17=False), 50,
                _feat("Win {} doubles", 3, Deed.DOUBLE_WON),
            ),
        ),
        cup=_cup(
            "ships-bell", "The Ship's Bell", _rules("free-bet"), 25, 20,
            otter=_REGULAR, stag=_REGULAR, wren=_REGULAR, badger=_NOVICE, cat=_NOVICE,
        ),
    ),
    Room(
        "cantina", "The Cantina",
        "Somebody has taken the 10s out of the pack. In return, every 21 is a winner.",
        minimum=50 * DOLLAR, accuracy=90, rivals=("fox", "cat", "hare", "owl", "wren"),
        onward=Gate(38, 11),
        events=(
            Event(
                "veintiuna", "Veintiuna",
                "With no 10s you bust less often, so hit more than you are used to.",
                _rules("spanish21", others=1), 50,
                _feat("Draw to 21 {} times", 4, Deed.DREW_TO_21),
            ),
            Event(
                "siesta", "Siesta",
                "A quiet hour with two decks. Double late, and rescue it if it goes wrong.",
                _rules("spanish21", others=1, decks=2), 50,
                _feat("Win {} doubles", 2, Deed.DOUBLE_WON),
            ),
            Event(
                "fiesta", "Fiesta",
                "Everyone is after a bonus: a 21 on five cards or more, a 6-7-8 or a 7-7-7.",
                _rules("spanish21", others=2, hit_soft_17=True), 50,
                _feat("Win a bonus", 1, *SPANISH_BONUSES),
            ),
        ),
        cup=_cup(
            "copa", "La Copa", _rules("spanish21"), 50, 20,
            fox=_EXPERT, cat=_REGULAR, hare=_NOVICE, owl=_REGULAR, wren=_REGULAR,
        ),
    ),
    Room(
        "express", "The Night Express",
        "A new country at every stop, and new rules with it.",
        minimum=100 * DOLLAR, accuracy=92, rivals=("stag", "badger", "owl", "cat", "otter"),
        onward=Gate(47, 13),
        events=(
            Event(
                "boat-train", "The Boat Train",
                "No hole card: a dealer's blackjack takes your doubles and splits too.",
                _rules("blackjack", others=2, hole_card=False, hit_soft_17=False), 50,
                _feat("Be dealt {} pairs", 3, Deed.PAIR_DEALT),
            ),
            Event(
                "dining-car", "The Dining Car",
                "Pontoon against the house, with three buys a hand.",
                _rules("casino-pontoon", max_buys=3, hit_soft_17=False), 50,
                _feat("Make {} five card tricks", 2, Outcome.TRICK),
            ),
            Event(
                "the-border", "The Border",
                "Double on 9 to 11 only, but surrender early against anything but an ace.",
                _rules(
                    "blackjack", others=2, hole_card=False, hit_soft_17=False,
                    double_on="9-11", early_surrender="ten",
                ), 50,
                _feat("Win {} hands on 16 or less", 3, Deed.LOW_WON),
            ),
        ),
        cup=_cup(
            "golden-ticket", "The Golden Ticket",
            _rules("blackjack", hole_card=False, hit_soft_17=False), 100, 22, 15,
            stag=_EXPERT, badger=_REGULAR, owl=_EXPERT, cat=_REGULAR, otter=_REGULAR,
        ),
    ),
    Room(
        "observatory", "The Observatory",
        "Nothing is hidden up here, not even the dealer's second card.",
        minimum=250 * DOLLAR, accuracy=92, rivals=("owl", "wren", "fox", "stag", "hare", "cat"),
        onward=Gate(56, 15),
        events=(
            Event(
                "clear-skies", "Clear Skies",
                "You can see what you must beat. A tie won't do.",
                _rules("double-exposure", others=1), 50,
                _feat("Win {} hands by a single point", 3, Deed.WON_BY_ONE),
            ),
            Event(
                "binary-stars", "Binary Stars",
                "When the dealer is in trouble, split what you never would elsewhere.",
                _rules("double-exposure", others=2, hit_soft_17=False), 50,
                _feat("Win every hand of a split", 1, Deed.SPLIT_SWEPT),
            ),
            Event(
                "eclipse", "Eclipse",
                "Double on any two cards, even a 5, if the dealer's hand is dark enough.",
                _rules("double-exposure", others=2, double_on="any"), 50,
                _feat("Win {} doubles", 3, Deed.DOUBLE_WON),
            ),
        ),
        cup=_cup(
            "astrolabe", "The Astrolabe", _rules("double-exposure"), 250, 24, 16,
            owl=_EXPERT, wren=_EXPERT, fox=_REGULAR, stag=_REGULAR, hare=_REGULAR, cat=_REGULAR,
        ),
    ),
    Room(
        "salon", "The High-Limit Salon",
        "Thick carpet, low voices, and the best players that you have met along the way.",
        minimum=500 * DOLLAR, accuracy=95, rivals=("stag", "owl", "fox", "cat", "badger", "wren"),
        onward=Gate(65, 17),
        events=(
            Event(
                "the-best-game", "The Best Game in Town",
                "Two decks, surrender and resplit aces: blackjack as the purists like it.",
                _rules(
                    "blackjack", others=2, decks=2, penetration=75, hit_soft_17=False,
                    late_surrender=True, resplit_aces=True,
                ), 50,
                _feat("Be dealt {} blackjacks", 2, Deed.NATURAL_DEALT),
            ),
            Event(
                "diamond-hour", "The Diamond Hour",
                "Super Fun 21 once more, with no slips allowed.",
                _rules("superfun", surrender_any_time=False), 50,
                _feat("Draw to 21 {} times", 3, Deed.DREW_TO_21),
            ),
            Event(
                "private-bank", "The Private Bank",
                "Pontoon for five, behind a closed door.",
                _rules("pontoon", players=5), 45,
                _feat("Win {} rounds as the banker", 2, Deed.BANK_WON),
            ),
        ),
        cup=_cup(
            "grand-final", "The Grand Final",
            _rules("blackjack", hit_soft_17=False, late_surrender=True), 500, 30, 15, 24,
            stag=_EXPERT, owl=_EXPERT, fox=_EXPERT, cat=_EXPERT, badger=_REGULAR, wren=_REGULAR,
        ),
    ),
)
# fmt: on

ROOM_OF = {stage.id: room for room in ROOMS for stage in room.stages}
MOST_STARS = 3 * len(ROOM_OF)
