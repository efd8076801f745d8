"""What the dealer calls. Each line has a clip of the same words."""

from game.engine import play
from game.engine.events import Settled
from game.engine.prompts import AskMove
from game.engine.rules import Line, Move, Outcome, Rules, Wager
from game.engine.view import HandView, View
from game.engine.wording import LINE_NAMES, move_name

_NUMBERS = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    "twenty-one", "twenty-two",
)  # fmt: skip
_FOR_OUTCOMES = {
    Outcome.BUST: "Too many",
    Outcome.SURRENDER: "Surrender",
    Outcome.TRICK: "Five card trick",
    Outcome.CHARLIE: "Charlie",
    Outcome.TWENTY_ONE: "Twenty-one",
}
_UNCALLED = (Outcome.WIN, Outcome.LOSE, Outcome.PUSH, Outcome.EVEN_MONEY)


def _number(total: int) -> str:
    return _NUMBERS[total - 2]


def at_choice(rules: Rules, prompt: AskMove, *, totals: bool) -> str:
    """The dealer can't call a total from cards that are face down."""
    if prompt.position is None:
        return ""
    facts = prompt.position.facts
    if Move.INSURE in prompt.costs:
        return "Even money?" if play.is_even_money(rules, facts) else "Insurance?"
    if not (totals and rules.face_up):
        return ""
    return f"{'soft ' * facts.soft}{_number(facts.total)}".capitalize()


def at_move(rules: Rules, move: Move, *, free: bool) -> str:
    if move is Move.SPLIT:
        return "Free split" if free else "Split"
    if move is Move.DOUBLE and rules.double_ends_hand:
        return "Free double" if free else "Double down"
    return ""


def echo(rules: Rules, move: Move) -> str:
    """Where no total is called, the dealer echoes a twist or a stick."""
    return move_name(rules, move) if move in (Move.HIT, Move.STAND) and not rules.face_up else ""


def at_result(rules: Rules, event: Settled) -> str:
    if event.line:
        plain = event.line is Line.SUITED_THREE_OF_A_KIND
        return LINE_NAMES[Line.THREE_OF_A_KIND if plain else event.line]
    if event.wager is Wager.INSURANCE:
        return "No blackjack" if event.net < 0 else ""
    if event.wager is not Wager.MAIN or event.outcome in _UNCALLED:
        return ""
    if event.outcome in (Outcome.NATURAL, Outcome.DIAMOND_NATURAL):
        return rules.words.natural
    return _FOR_OUTCOMES.get(event.outcome, "Bonus")


def at_showdown(rules: Rules, dealer: HandView, *, totals: bool) -> str:
    """The dealer's own hand, once it is finished."""
    total, words = dealer.total()[0], rules.words
    if total == rules.push_on:
        return f"{_number(total).capitalize()}: bets push"
    if total > 21:
        return f"{words.dealer} busts"
    if total == 21 and len(dealer.cards) == 2:
        return f"{words.dealer} has {words.natural.lower()}" if rules.face_up else words.natural
    if play.is_trick(rules, total, len(dealer.cards)):
        return _FOR_OUTCOMES[Outcome.TRICK]
    if not totals:
        return ""
    if rules.face_up:
        return f"{words.dealer} has {_number(total)}"
    return f"Paying {_number(total + 1)}" if total < 21 else _number(total).capitalize()


def at_end(rules: Rules, view: View) -> str:
    """A plain loss is left to the dealer's total. One on a tie needs saying."""
    if view.net > 0:
        return "You win"
    hands = [hand for seat in view.seats if seat.mine for hand in seat.hands]
    if not hands or any(hand.total()[0] != view.dealer.total()[0] for hand in hands):
        return ""
    if all(hand.outcome is Outcome.PUSH for hand in hands):
        return "Push"
    lost = all(hand.outcome is Outcome.LOSE for hand in hands)
    return f"{rules.words.dealer} wins" if lost and rules.wins_ties else ""
