"""What may be bet at a table."""

from collections.abc import Sequence

from game.engine.errors import Refused
from game.engine.hand import Bet
from game.engine.money import DOLLAR, Cents, money
from game.engine.play import odds
from game.engine.rules import Outcome, Rules, Wager
from game.engine.tables import MAX_SIDE_BET_MULTIPLE


def limits(rules: Rules, minimum: Cents, wager: Wager = Wager.MAIN) -> tuple[Cents, Cents]:
    """The least and the most for one wager."""
    if wager is Wager.MAIN:
        return minimum, minimum * rules.max_bet_multiple
    return DOLLAR, minimum * MAX_SIDE_BET_MULTIPLE


def most_owed(rules: Rules, minimum: Cents) -> Cents:
    """The most that a banker can lose in a round: every hand a fully bought trick."""
    gain, per = odds(rules, Outcome.TRICK)
    stake = limits(rules, minimum)[1] * (1 + rules.max_doubles)
    return (rules.players - 1) * rules.max_hands * stake * gain // per


def check_amount(rules: Rules, minimum: Cents, wager: Wager, amount: Cents) -> None:
    check_within(*limits(rules, minimum, wager), wager, amount)


def check_within(low: Cents, high: Cents, wager: Wager, amount: Cents) -> None:
    what = "bet" if wager is Wager.MAIN else "side bet"
    if amount % DOLLAR:
        raise Refused("Bets are whole dollars")
    if amount < low:
        raise Refused(f"The smallest {what} is {money(low)}")
    if amount > high:
        raise Refused(f"The largest {what} is {money(high)}")


def check_funds(amount: Cents, bankroll: Cents) -> None:
    if amount > bankroll:
        raise Refused(f"That takes {money(amount)}, and you have {money(bankroll)}")


def check_bets(rules: Rules, minimum: Cents, bets: Sequence[Bet], bankroll: Cents) -> None:
    """Refuses bets that can't start a round against the house."""
    if len(bets) > rules.spots:
        raise Refused(f"This table has {rules.spots} spot{'s' * (rules.spots > 1)}")
    for bet in bets:
        for wager, amount in bet.amounts().items():
            if not amount:
                continue
            if wager is not Wager.MAIN and wager not in rules.side_bets:
                raise Refused("This table has no side bets")
            if not bet.main:
                raise Refused("A side bet needs a main bet beside it")
            check_amount(rules, minimum, wager, amount)
    if not any(bet.main for bet in bets):
        raise Refused("Place a bet first")
    check_funds(sum(bet.total for bet in bets), bankroll)


def limits_words(rules: Rules, minimum: Cents) -> str:
    return " to ".join(map(money, limits(rules, minimum)))
