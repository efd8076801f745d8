"""A split where the shoe may well run out, with its resplits.

There are too many ways to deal the rest of the round to follow them all, so a fixed sample of them
is played out together.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from game.coach.draws import NOWHERE, Floats, Ints
from game.coach.last_deals import MATCH, Deals
from game.coach.last_moves import Moves, after_shuffle, before_shuffle, set_count, surrender_stands
from game.coach.running_out import ShortShoe, cards_left, with_reserve
from game.coach.splits import resplits_left
from game.coach.top_up import ROUND_PIPS
from game.coach.tree import DOUBLE, HIT, SURRENDER, Tree
from game.coach.waiting import waiting_hands
from game.engine.cards import VALUE, Card
from game.engine.play import Facts
from game.engine.position import Position

DEALS = 2**17
_BATCH = 2**15
"""Deals that are played together. Each takes about 200 bytes."""
_ENOUGH = 14
"""A split seldom needs so many cards, with two more for each waiting hand."""
_FEW_SETS = 800
"""Up to this many sets of unseen cards, a hand also heeds the second card of the next one."""
_GUESS_WEIGHT = 50
"""A guess at a resplit's value counts for as much as this many deals that try it."""

type _Later = tuple[Facts, ...] | None
"""The seat's hands that have yet to play, or None after the shuffle."""
type _Known = dict[tuple[Facts, _Later], Moves]


def may_run_out(position: Position) -> bool:
    return cards_left(position) < _ENOUGH + 2 * len(position.waiting)


def split_value(position: Position, first: Tree, others: Tree) -> float:
    """The value of splitting into hands that start as these one-card trees."""
    shoe, card = with_reserve(position, ROUND_PIPS), position.cards[0]
    resplits = resplits_left(shoe.rules, VALUE[card], position.facts.hands)
    known: _Known = {}
    gained, dealt = 0.0, 0
    for start in range(0, DEALS, _BATCH):
        deals = Deals(position, shoe, range(start, start + _BATCH)).after_peek()
        dealt += (count := len(deals.left))
        seat = _Seat(
            shoe,
            card,
            others,
            deals,
            splits=np.full(count, 1 + resplits, np.int8),
            stack=np.full((2 + resplits, count), NOWHERE, np.int8),
            height=np.zeros(count, np.int64),
            known=known,
        )
        gained += float(seat.split_gains(first).sum())
    return gained / dealt


@dataclass(frozen=True, slots=True)
class _Seat:
    """The player's hands in each deal."""

    shoe: ShortShoe
    card: Card  # of the pair
    others: Tree  # of every hand but the first, which may have another stake
    deals: Deals
    splits: Ints  # [deal]: still allowed
    stack: Ints  # [hand, deal]: second cards of the hands yet to play, with the next on top
    height: Ints  # [deal]: of the stack
    known: _Known

    def split_gains(self, hands: Tree) -> Floats:
        """[deal]: splits, plays the round out, and gives the gain of the hands from that split."""
        deals, floor = self.deals, self.height.copy()
        playing: Ints = np.arange(len(floor))
        cards, gains, counted = self._split(playing), np.zeros(len(floor)), np.ones(len(floor))
        ended = []
        while len(playing):
            self._resplit(hands, playing, cards)
            gains[playing] -= hands.staked[0] * counted[playing]
            states = hands.hits[deals.values[cards], 0]
            while len(playing):
                moves = self._choose(hands, playing, states)
                at = np.flatnonzero(moves == DOUBLE)
                gains[playing[at]] -= hands.price[states[at]] * counted[playing[at]]
                at = np.flatnonzero((moves != HIT) & (moves != DOUBLE) & (counted[playing] > 0))
                ended.append((hands, playing[at], states[at], moves[at] == SURRENDER))
                playing, states = deals.move(hands, playing, states, moves)
            counted *= self.height > floor
            hands, (playing, cards) = self.others, self._next_hand()

        finish, stands = deals.finish(), surrender_stands(self.shoe.rules, self.shoe.shown)
        for hands, playing, states, gave_up in ended:
            kept = hands.kept[states] * stands[finish[playing]]
            gains[playing] += np.where(gave_up, kept, hands.returns[states, finish[playing]])
        return gains

    def _split(self, playing: Ints) -> Ints:
        """Returns the second card of the first hand."""
        cards = self.deals.draw(playing)
        second = NOWHERE if self.shoe.rules.split_in_turn else self.deals.draw(playing)
        self.stack[self.height[playing], playing] = second
        self.height[playing] += 1
        self.splits[playing] -= 1
        return cards

    def _next_hand(self) -> tuple[Ints, Ints]:
        """The deals that have one, and its second card."""
        playing = np.flatnonzero(self.height)
        self.height[playing] -= 1
        cards = self.stack[self.height[playing], playing].astype(np.int64)
        cards[cards == NOWHERE] = self.deals.draw(playing[cards == NOWHERE])
        return playing, cards

    def _resplit(self, hands: Tree, playing: Ints, cards: Ints) -> None:
        """Splits again wherever that gains, and changes the second `cards` to suit."""
        at = np.arange(len(playing))
        while len(at := at[(cards[at] == MATCH) & (self.splits[playing[at]] > 0)]):
            split, kept = np.zeros((2, len(at)))
            for some, sets, later in self._situations(playing[at]):
                first, new = (self._moves(each, later) for each in (hands, self.others))
                split[some], kept[some] = first.half[sets] + new.half[sets], first.pair[sets]
            # That guess gives both hands the same cards to come, which won't do for the last few.
            early = (self.deals.left[playing[at]] > 0) & (set_count(self.shoe) > 1)
            if early.any():
                split[early] = self._tried(hands, playing[at[early]], split[early])
            at = at[split > kept]
            cards[at] = self._split(playing[at])

    def _tried(self, hands: Tree, playing: Ints, guesses: Floats) -> Floats:
        """The mean gain of a resplit, over all the deals that look alike to the player."""
        height = self.height[playing]
        looks = self.deals.gone[playing] * len(self.stack) + self.splits[playing]
        for level, cards in enumerate(self.stack):
            looks = looks * (MATCH + 3) + (cards[playing] + 2) * (level < height)
        _, alike, counts = np.unique(looks, return_inverse=True, return_counts=True)
        order = np.argsort(alike, kind="stable")  # so that each lot gets an even spread of cards
        some = playing[order]
        trial = replace(
            self,
            deals=self.deals.only(some),
            splits=self.splits[some],
            stack=self.stack[:, some],
            height=height[order],
        )
        sums = np.bincount(alike[order], trial.split_gains(hands))
        means: Floats = (sums[alike] + _GUESS_WEIGHT * guesses) / (counts[alike] + _GUESS_WEIGHT)
        return means

    def _choose(self, hands: Tree, playing: Ints, states: Ints) -> Ints:
        chosen = np.zeros(len(playing), np.int64)
        for some, sets, later in self._situations(playing):
            moves = self._moves(hands, later)
            chosen[some] = moves.policy[sets, moves.column[states[some]]]
        return chosen

    def _situations(self, playing: Ints) -> Iterator[tuple[Ints, Ints, _Later]]:
        """Places in `playing` where the same hands wait, with their sets of gone cards."""
        shuffled, height = self.deals.left[playing] < 0, self.height[playing]
        if len(some := np.flatnonzero(shuffled)):
            yield some, some * 0, None
        card = self.stack[0][playing]
        heeded = (card != NOWHERE) & (height == 1) & (1 < set_count(self.shoe) <= _FEW_SETS)
        codes = np.where(heeded, 3 + card, height.clip(max=2))
        for code in np.flatnonzero(np.bincount(codes[~shuffled])).tolist():
            some = np.flatnonzero((codes == code) & ~shuffled)
            later = (self.others.kinds[0],) * code if code < 3 else self._dealt(code - 3)
            yield some, self.deals.gone[playing[some]], later

    def _dealt(self, card: int) -> _Later:
        """The waiting hand that has this second card, or the two that it will become."""
        if card == MATCH:
            return tuple(waiting_hands(self.shoe.rules, self.shoe.shown, ((self.card,) * 2,)))
        return (self.others.kinds[self.others.kind_of[self.others.after((card + 1,))]],)

    def _moves(self, hands: Tree, later: _Later) -> Moves:
        if (key := (hands.kinds[0], later)) not in self.known:
            given = hands, VALUE[self.card], self.shoe
            self.known[key] = (
                after_shuffle(*given)
                if later is None
                else before_shuffle(*given, list(later), self._moves(hands, None))
            )
        return self.known[key]
