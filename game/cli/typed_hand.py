"""A position from cards as people type them, or the reason that it can't arise."""

from functools import cache

from game.cli.typed_cards import card_words, from_the_shoe
from game.engine import play
from game.engine.cards import VALUE, Card, total
from game.engine.errors import Refused
from game.engine.position import Position
from game.engine.rules import Move, Outcome, Rules
from game.engine.wording import outcome_name


def typed_position(
    rules: Rules, hand: str, up: str | None, seen: str, *, insuring: bool = False
) -> Position:
    """An unsplit hand whose extra cards were hit, or one that is being offered insurance."""
    dealer = rules.words.dealer.lower()
    held, gone = card_words("--hand", hand), card_words("--seen", seen)
    shown = card_words("--up", up or "")
    if insuring and not rules.insurance:
        raise Refused(f"there is no insurance at {rules.title}")
    if insuring and up is None:
        shown = ["A"]
    if not rules.dealer_shows and up is not None:
        raise Refused(f"the {dealer} shows no card at {rules.title}: leave out --up")
    if len(shown) != rules.dealer_shows:
        what, like = ("both cards", "10,6") if rules.dealer_shows > 1 else ("the one card", "10")
        raise Refused(f"--up must give {what} that the {dealer} shows, such as --up {like}")
    if len(held) < 2:
        raise Refused("a hand has at least two cards, such as --hand 10,6")

    words = held + shown + gone
    dealt = from_the_shoe(rules, words)
    cards, discards = dealt[: len(held)], dealt[len(held) + len(shown) :]
    dealers = dealt[len(held) : len(held) + len(shown)]
    if insuring:
        _check_insurable(cards, dealers[0])
    else:
        _check_in_play(rules, cards)
    if total(dealers) == (21, True):
        raise Refused(f"the {dealer} has {rules.words.natural.lower()}, so the round is over")
    if rules.hole_card and rules.shoe_size - len(dealt) < 2 - len(shown):
        raise Refused(f"--seen leaves no card for the {dealer} to hold face down")
    up_card, hole, *_ = *dealers, None, None
    unsuited = frozenset(at for at, word in enumerate(words) if len(word) == 1)
    facts = play.facts_of(rules, cards)
    return Position(rules, cards, facts, up_card, discards=discards, hole=hole, unsuited=unsuited)


def _check_insurable(cards: tuple[Card, ...], up: Card) -> None:
    if VALUE[up] != 1:
        raise Refused("insurance is offered only against an ace")
    if len(cards) != 2:
        raise Refused("insurance is offered only on the first two cards")


def _check_in_play(rules: Rules, cards: tuple[Card, ...]) -> None:
    facts = play.facts_of(rules, cards)
    if rules.max_cards and facts.cards > rules.max_cards:
        raise Refused(f"a hand holds {rules.max_cards} cards at most at {rules.title}")
    outcome = play.decided(rules, facts)
    if outcome is Outcome.BUST:
        raise Refused(f"that hand is bust, at {facts.total}")
    if play.is_trick(rules, facts.total, facts.cards):
        outcome = Outcome.TRICK
    if outcome:
        name = outcome_name(rules, outcome, cards=facts.cards).lower()
        raise Refused(f"that hand is finished ({name}), so it has no move to value")

    @cache
    def reachable(held: tuple[Card, ...]) -> bool:
        before = {held[:at] + held[at + 1 :] for at in range(len(held))}
        return len(held) == 2 or any(
            Move.HIT in play.legal_moves(rules, play.facts_of(rules, fewer), 0) and reachable(fewer)
            for fewer in before
        )

    if not reachable(tuple(sorted(cards))):
        raise Refused("that hand can't be reached: in any order, it ends before its last card")
