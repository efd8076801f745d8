"""One round of any table, from the bets to the last payment.

The round is a plain procedure. It gets its cards and its players' choices from callbacks, and
has no other link to the world, so the same inputs always give the same events. A callback
that has nothing to give raises, which leaves the round standing at that point to be looked at.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.engine import play
from game.engine.cards import VALUE, Card
from game.engine.events import DEALER, Dealt, Ended, Event, Moved, Peeked, Revealed, Settled, Staked
from game.engine.hand import Bet, Hand
from game.engine.money import Cents
from game.engine.play import Facts
from game.engine.rules import Line, Move, Outcome, Rules, Wager
from game.engine.side_bets import best_line

type Draw = Callable[[], Card]
type Choose = Callable[[Round, Hand, tuple[Move, ...]], Move]
type ChooseStake = Callable[[Round, Hand], Cents]


@dataclass(frozen=True, slots=True)
class Result:
    net: tuple[Cents, ...]
    dealer: tuple[Card, ...]
    hands: tuple[tuple[tuple[Card, ...], ...], ...]
    next_banker: int | None
    natural: bool  # someone, perhaps the dealer, had one


@lru_cache(maxsize=2048)
def _judge(rules: Rules, facts: Facts, up: int) -> tuple[Outcome | None, tuple[Move, ...]]:
    return play.decided(rules, facts), play.legal_moves(rules, facts, up)


class Round:
    def __init__(
        self,
        rules: Rules,
        bets: Sequence[Bet],
        draw: Draw,
        choose: Choose,
        choose_stake: ChooseStake | None = None,
        others: Container[int] = (),
        bank: Cents | None = None,
    ) -> None:
        """`others` are the seats that aren't the player's. `bank` is what the player holds when
        they bank. Without `choose_stake`, a stake made after the first card comes from `bets`."""
        self.rules = rules
        self.bets = bets
        self._draw = draw
        self._choose = choose
        self._choose_stake = choose_stake
        self._bank = bank
        self.seats = [[Hand(seat, seat not in others)] for seat in range(len(bets))]
        self.dealer = Hand(DEALER, False)  # even a human banker may not look
        self.up = 0  # the value of the dealer's up card, if one shows
        self.net = [0] * len(bets)
        self.events: list[Event] = []
        self._insured: list[Hand] = []
        self._next_banker: int | None = None

    def play(self) -> None:
        self._deal()
        if self.rules.side_bets:
            self._settle_side_bets()
        if self.up == 1 and self.rules.insurance:
            self._offer_insurance()
        if self.rules.hole_card:
            natural = self._peek()
            if not natural:
                self._play_seats()
        else:
            self._play_seats()
            natural = self._take_second_card()
        if natural:
            self._settle_dealer_natural()
        else:
            self._play_dealer()
        self.events.append(Ended(self._next_banker))

    def hands(self) -> list[Hand]:
        return [hand for seat in self.seats for hand in seat]

    def facts(self, hand: Hand) -> Facts:
        return hand.facts(self.rules, len(self.seats[hand.seat]))

    def cost(self, hand: Hand, move: Move) -> Cents:
        """What a move adds to the stakes, in real money."""
        if move is Move.INSURE:
            return 0 if self._is_even_money(hand) else play.insurance_stake(hand.bet)
        paid = move in (Move.DOUBLE, Move.SPLIT)
        return hand.bet if paid and not play.is_free(self.rules, self.facts(hand), move) else 0

    def result(self) -> Result:
        natural = self._dealer_has_natural() or any(
            play.is_natural(self.rules, self.facts(hand)) for hand in self.hands()
        )
        hands = tuple(tuple(tuple(hand.cards) for hand in seat) for seat in self.seats)
        return Result(tuple(self.net), tuple(self.dealer.cards), hands, self._next_banker, natural)

    # Cards

    def _give(self, hand: Hand, face_up: bool) -> None:
        card = self._draw()
        hand.add(card, face_up)
        self.events.append(Dealt(hand.seat, hand.index, card if face_up or hand.mine else None))

    def _reveal(self, hand: Hand) -> None:
        if len(hand.face_up) < len(hand.cards):
            hand.face_up = hand.cards.copy()
            if not hand.mine:
                self.events.append(Revealed(hand.seat, hand.index, tuple(hand.cards)))

    def _deal(self) -> None:
        rules = self.rules
        if not rules.stake_after_card:
            self._take_bets()
        for (hand,) in self.seats:
            self._give(hand, rules.face_up)
        self._give(self.dealer, rules.dealer_shows > 0)
        if rules.dealer_shows:
            self.up = VALUE[self.dealer.cards[0]]
        if rules.stake_after_card:
            self._take_bets()
        for (hand,) in self.seats:
            self._give(hand, rules.face_up)
        if rules.hole_card:
            self._give(self.dealer, rules.dealer_shows > 1)

    # Money

    def _take_bets(self) -> None:
        for (hand,) in self.seats:
            bet = self.bets[hand.seat]
            hand.bet = self._choose_stake(self, hand) if self._choose_stake else bet.main
            self._stake(hand, Wager.MAIN, hand.bet)
            for wager, amount in bet.sides.items():
                self._stake(hand, wager, amount)

    def _stake(self, hand: Hand, wager: Wager, amount: Cents) -> None:
        purse = -amount if hand.mine else 0
        self.events.append(Staked(hand.seat, hand.index, wager, amount, purse))

    def _add_first_bet(self, hand: Hand, free: bool) -> None:
        if free:
            hand.free += 1
            self.events.append(Staked(hand.seat, hand.index, Wager.MAIN, hand.bet, 0, hand.bet))
        else:
            self._stake(hand, Wager.MAIN, hand.bet)

    def _settle(
        self,
        hand: Hand,
        wager: Wager,
        outcome: Outcome,
        stake: Cents,
        net: Cents,
        line: Line | None = None,
        free: Cents = 0,
    ) -> None:
        if self._bank is None:
            purse = stake - free + net if hand.mine else 0
        else:
            # It starts below zero if what this round has collected was lost at another table.
            net = min(net, max(0, self._bank))
            self._bank -= net
            purse = -net
        self.net[hand.seat] += net
        self.events.append(
            Settled(hand.seat, hand.index, wager, outcome, stake, net, purse, line, free)
        )

    def _pay(self, hand: Hand, outcome: Outcome) -> None:
        if self.rules.card_bonuses:
            outcome = play.card_outcome(self.rules, outcome, hand.cards, hand.doubles)
        hand.outcome, hand.paid = outcome, True
        stake, free = hand.stake, hand.free * hand.bet
        net = play.winnings(self.rules, outcome, stake, free)
        self._settle(hand, Wager.MAIN, outcome, stake, net, None, free)

    def _settle_at(
        self, hand: Hand, wager: Wager, stake: Cents, pays: int, line: Line | None = None
    ) -> None:
        """Settles a bet on the side, which wins `pays` to 1 or, at 0, loses."""
        outcome, net = (Outcome.WIN, stake * pays) if pays else (Outcome.LOSE, -stake)
        self._settle(hand, wager, outcome, stake, net, line)

    def _settle_side_bets(self) -> None:
        for (hand,) in self.seats:
            for wager, stake in self.bets[hand.seat].sides.items():
                line = best_line(wager, hand.cards[0], hand.cards[1], self.dealer.cards[0])
                pays = self.rules.side_bets[wager][line] if line else 0
                self._settle_at(hand, wager, stake, pays, line)

    # The dealer's natural

    def _dealer_has_natural(self) -> bool:
        return self.dealer.total == 21 and len(self.dealer.cards) == 2

    def _is_even_money(self, hand: Hand) -> bool:
        return play.is_even_money(self.rules, self.facts(hand))

    def _offer_insurance(self) -> None:
        for (hand,) in self.seats:
            if self._ask(hand, play.INSURANCE_MOVES) is Move.DECLINE:
                continue
            if self._is_even_money(hand):
                self._pay(hand, Outcome.EVEN_MONEY)
            else:
                self._stake(hand, Wager.INSURANCE, play.insurance_stake(hand.bet))
                self._insured.append(hand)

    def _peek(self) -> bool:
        """Tells whether the dealer has a natural."""
        if not play.may_hide_natural(self.up):
            return False
        if self.rules.dealer_shows < 2:
            self.events.append(Peeked())
        return self._settle_insurance()

    def _take_second_card(self) -> bool:
        """Tells whether it makes a natural."""
        self._give(self.dealer, True)
        return self._settle_insurance()

    def _settle_insurance(self) -> bool:
        natural = self._dealer_has_natural()
        if natural:
            self._reveal(self.dealer)
        for hand in self._insured:
            pays = play.INSURANCE_PAYS if natural else 0
            self._settle_at(hand, Wager.INSURANCE, play.insurance_stake(hand.bet), pays)
        return natural

    def _settle_dealer_natural(self) -> None:
        for hand in self.hands():
            self._reveal(hand)
            if not hand.paid:
                self._pay(hand, play.against_natural(self.rules, self.facts(hand)))

    # The seats

    def _ask(self, hand: Hand, moves: tuple[Move, ...]) -> Move:
        move = self._choose(self, hand, moves)
        self.events.append(Moved(hand.seat, hand.index, move))
        return move

    def _play_seats(self) -> None:
        # Naturals are shown, and by the house paid, before anyone plays.
        for (hand,) in self.seats:
            if hand.total == 21 and not hand.paid:
                self._decide(hand, Outcome.NATURAL)
        for seat in self.seats:
            index = 0
            while index < len(seat):
                if seat[index].outcome or self._play_turn(seat[index]):
                    index += 1

    def _play_turn(self, hand: Hand) -> bool:
        """Plays one move, and tells whether the hand is finished."""
        rules = self.rules
        if len(hand.cards) == 1:
            self._give(hand, rules.face_up)
        outcome, moves = _judge(rules, facts := self.facts(hand), self.up)
        if outcome:
            self._decide(hand, outcome)
            return True
        if not moves:
            # The same event as a chosen stand, which gives away nothing about a hidden 21.
            self.events.append(Moved(hand.seat, hand.index, Move.STAND))
            return True
        move = self._choose(self, hand, moves)
        if move is Move.SPLIT:
            self._reveal(hand)
        self.events.append(Moved(hand.seat, hand.index, move))
        match move:
            case Move.STAND:
                return True
            case Move.HIT:
                self._give(hand, True)
            case Move.DOUBLE:
                hand.doubles += 1
                self._add_first_bet(hand, play.is_free(rules, facts, move))
                self._give(hand, rules.face_up)
            case Move.SPLIT:
                self._split(hand, play.is_free(rules, facts, move))
            case Move.SURRENDER:
                self._decide(hand, Outcome.SURRENDER)
        return False

    def _split(self, hand: Hand, free: bool) -> None:
        seat = self.seats[hand.seat]
        first, second = seat[hand.index : hand.index + 1] = hand.split()
        for index, each in enumerate(seat):
            each.index = index
        self._add_first_bet(second, free)
        self._give(first, self.rules.face_up)
        if not self.rules.split_in_turn:
            self._give(second, self.rules.face_up)

    def _decide(self, hand: Hand, outcome: Outcome) -> None:
        self._reveal(hand)
        if outcome is Outcome.NATURAL and self.rules.bank_passes:
            hand.outcome = outcome  # a banker collects from everyone before paying anyone
        elif play.waits_for_dealer(self.rules, outcome, self.up):
            hand.outcome = outcome
        else:
            self._pay(hand, outcome)

    # The dealer

    def _play_dealer(self) -> None:
        rules, dealer = self.rules, self.dealer
        unpaid = [hand for seat in self.seats for hand in seat if not hand.paid]
        live = [hand for hand in unpaid if hand.outcome is None]
        if self._bank is not None:
            self._ask(dealer, (Move.TURN,))
        self._reveal(dealer)
        while live and self._dealer_draws():
            self._give(dealer, True)
        for hand in live:
            self._reveal(hand)
            hand.outcome = play.showdown(
                rules, hand.total, len(hand.cards), dealer.total, len(dealer.cards)
            )
        for hand in live:
            if hand.outcome is Outcome.LOSE:
                self._pay(hand, Outcome.LOSE)
        for hand in unpaid:
            if hand.outcome and not hand.paid:
                self._pay(hand, hand.outcome)
        if rules.bank_passes:
            self._pass_bank(unpaid)

    def _dealer_draws(self) -> bool:
        dealer = self.dealer
        held = dealer.total, dealer.soft, len(dealer.cards)
        if self._bank is None:
            return play.dealer_draws(self.rules, *held)
        moves = play.banker_moves(self.rules, *held)
        return bool(moves) and self._ask(dealer, moves) is Move.HIT

    def _pass_bank(self, hands: list[Hand]) -> None:
        claims = (hand.seat for hand in hands if hand.outcome is Outcome.NATURAL)
        self._next_banker = next(claims, 0 if self._bank == 0 else None)
