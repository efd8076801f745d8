"""The words on the felt: what is printed there, and each hand's total and result."""

from game.engine import play
from game.engine.cards import VALUE
from game.engine.money import Cents, money
from game.engine.play import Facts
from game.engine.rules import Move, Outcome, Rules, Shuffle
from game.engine.shoe import shuffles_every_round
from game.engine.view import HandView
from game.engine.wording import move_name, odds_name, outcome_name, rank_name
from game.ui.parts.felt.people import YOU
from game.ui.parts.felt.pills import Label
from game.ui.parts.rules_text import counted

_PLAIN = (Outcome.WIN, Outcome.PUSH, Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER)


def felt_words(rules: Rules) -> tuple[str, str]:
    """The headline and the small print."""
    words = rules.words
    soft_17 = f"{words.hit}s soft 17" if rules.hit_soft_17 else f"{words.stand}s on soft 17"
    small = [f"{words.dealer} {soft_17}"]
    headline = natural = f"{words.natural} pays {odds_name(rules.natural_pays)}"
    if diamond := rules.pays.get(Outcome.DIAMOND_NATURAL):
        headline = f"Diamond {words.natural} pays {odds_name(diamond)}"
    elif Outcome.TWENTY_ONE in rules.pays:
        headline = "Your 21 always wins"
    elif rules.free_doubles and rules.free_splits:
        headline = "Free doubles · Free splits"
    elif rules.dealer_shows > 1:
        headline = "Both cards face up"
    if rules.tricks:
        small.insert(0, f"Five card trick pays {odds_name(play.odds(rules, Outcome.TRICK))}")
    elif diamond:
        small.insert(0, f"Your {words.natural} always wins")
    elif rules.push_on:
        small.insert(0, f"{words.dealer} {rules.push_on} pushes")
    elif headline != natural:
        small.insert(0, natural)
    elif rules.insurance:
        small.append(f"Insurance pays {odds_name((play.INSURANCE_PAYS, 1))}")
    return headline.upper(), " · ".join(small).upper()


def printed_rules(rules: Rules) -> list[str]:
    """The rules that the lettering leaves out, each in a few words."""
    double, totals = rules.words.double, rules.double_totals
    charlie = next((b.cards for b in rules.bonuses if b.outcome is Outcome.CHARLIE), 0)
    when = {
        counted(rules.decks, "deck").capitalize(): True,
        "No 10s": not any(card[0] == "T" for card in rules.pack),
        f"Dealt to {rules.penetration}%": rules.shuffle is Shuffle.AT_PENETRATION,
        "Shuffled every round": shuffles_every_round(rules),
        "No hole card": not rules.hole_card,
        f"{rules.words.dealer} wins ties": rules.wins_ties,
        f"{rules.words.stand} on {rules.min_stand} or more": rules.min_stand,
        f"{double} on {min(totals, default=0)} to {max(totals, default=0)}": totals,
        f"{double} on any cards": rules.double_any_cards and rules.double_ends_hand,
        f"{counted(rules.max_doubles, double.lower()).capitalize()} a hand": (
            not rules.double_ends_hand
        ),
        "No double after a split": not rules.double_after_split,
        "Double rescue": rules.rescue,
        f"Split to {rules.max_hands} hands": True,
        "Split cards dealt in turn": rules.split_in_turn,
        "Resplit aces": rules.resplit_aces and rules.face_up,
        "Hit split aces": rules.draw_to_split_aces and rules.face_up,
        "Surrender any time"
        if rules.surrender_any_time
        else "Late surrender": rules.late_surrender,
        "Early surrender" + ", not to an ace" * (1 not in rules.early_surrender): (
            rules.early_surrender
        ),
        f"{charlie}-card Charlie": charlie,
        "You may choose when to stick as banker": rules.banker_chooses,
    }
    return [words for words, holds in when.items() if holds]


def banks(name: str, *, over: bool = False) -> str:
    if over:
        return f"{name} banked"
    return "You bank" if name == YOU else f"{name} banks"


def takes_the_bank(name: str) -> str:
    return "You take the bank" if name == YOU else f"{name} takes the bank"


def round_total(net: Cents) -> str:
    if net:
        return f"You win {money(net)}" if net > 0 else f"You lose {money(-net)}"
    return "All square"


def total_label(rules: Rules, hand: HandView, hands: int = 1) -> Label:
    total, soft = hand.total()
    if play.is_natural(rules, Facts(total, soft, len(hand.cards), hands=hands)):
        return Label(rules.words.natural, "21")
    if play.is_trick(rules, total, len(hand.cards)):
        return Label(outcome_name(rules, Outcome.TRICK), "Trick")
    if total > 21:
        return Label(f"{total} · {'Push' if total == rules.push_on else 'Bust'}", str(total))
    return Label(f"Soft {total}", f"S{total}") if soft else Label(str(total), str(total))


def dealer_label(rules: Rules, hand: HandView) -> Label | None:
    shown = hand.shown()
    if len(shown) == 1:
        name = "Ace" if VALUE[shown[0]] == 1 else str(hand.total()[0])
        return Label(name, name)
    return total_label(rules, hand) if shown else None


def _pair_label(rules: Rules, hand: HandView) -> Label | None:
    """Two tens are first of all twenty."""
    first, second, *more = hand.shown()
    stood = hand.last_move is Move.STAND
    if more or stood or not play.is_pair(rules, first, second) or VALUE[first] == 10:
        return None
    if VALUE[first] == 1:
        return Label("Pair of aces", "Aces")
    total = hand.total()[0]
    return Label(f"{total} · Pair of {rank_name(first)}s", str(total))


def seat_label(
    rules: Rules, hand: HandView, hands: int, *, banking: bool, totals: bool = True
) -> Label | None:
    """When the player is `banking`, results are told from their side."""
    if hand.hidden:
        move = hand.last_move
        said = f"{move_name(rules, move)}s" if move and move is not Move.SPLIT else None
        return Label(said, said) if said else None
    if len(hand.cards) < 2:
        return None
    total, _ = hand.total()
    held = Label(f"{total} · Bust", str(total)) if total > 21 else total_label(rules, hand, hands)
    if hand.outcome is None:
        return (_pair_label(rules, hand) or held) if totals else None
    name = outcome_name(rules, hand.outcome, cards=len(hand.cards), doubled=hand.doubles > 0)
    name = "21 wins" if hand.outcome is Outcome.TWENTY_ONE else name
    brief = "Trick" if hand.outcome is Outcome.TRICK else str(total)
    if banking:
        told = f"{'You pay' if hand.net > 0 else 'Pays you'} {money(abs(hand.net))}"
        told = told if hand.net else "Unpaid"
        return Label(f"{brief} · {told}", f"{brief} · {money(-hand.net, signed=True)}")
    net = money(hand.net, signed=True) if hand.net else ""
    lead = f"{total} · " if totals else ""
    full = f"{lead * (hand.outcome in _PLAIN)}{name} {net}".strip()
    return Label(full, f"{brief} · {net or name}" if totals else net or name)
