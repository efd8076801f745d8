"""A player at a table: step the engine, commit, and only then hand on the events."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from game.coach.advice import Advice, advise
from game.engine.cards import Card
from game.engine.errors import Refused
from game.engine.events import Event
from game.engine.limits import most_owed
from game.engine.machine import Step, look, step
from game.engine.money import Cents
from game.engine.prompts import AskCards, AskDeal, AskMove, AskStake, Command, Deal, Prompt, Supply
from game.engine.rules import Move
from game.engine.table import Table
from game.session import tables
from game.session.modes import FREE_PLAY, Mode
from game.session.saving import save_step
from game.session.shoe_pricing import Pricer
from game.session.shuffling import Shuffler, shuffled
from game.session.yardstick import CHART, PERFECT, Yardstick
from game.storage import history
from game.storage.decisions import BetGrade, Decision
from game.storage.errors import StorageError, Unreadable
from game.storage.profile import Profile
from game.storage.stored_round import StoredRound

# The coach thinks beside the window, from the moment that a prompt is committed, so it has
# usually finished before the cards have landed.
_COACH = ThreadPoolExecutor(1, "coach")

MAX_PLAYED = 2000  # the newest rounds that a sitting keeps in memory


class Stale(Refused):
    """A command for a prompt that has already been answered, as from a double click."""


class Sitting:
    def __init__(
        self,
        profile: Profile,
        table_id: str,
        *,
        perfect: bool = False,
        shuffle: Shuffler = shuffled,
        mode: Mode = FREE_PLAY,
    ) -> None:
        """`perfect` measures moves against perfect play for the shoe, not basic strategy."""
        if profile.table_state(table_id).mode != mode.name:
            raise ValueError(f"the table {table_id} belongs to another mode")
        self.profile = profile
        self.table_id = table_id
        self.mode = mode
        self.perfect = perfect
        self.revision = 0
        self.decision: Decision | None = None  # of the last command
        self.finished: StoredRound | None = None  # by the last command
        self.played: list[StoredRound] = []
        self.listeners: list[Callable[[StoredRound], None]] = []  # told once a round is saved
        self._yardstick: Yardstick | None = None
        self._shuffle = shuffle
        self._advice: Future[Advice] | None = None
        self._computer: Future[Command] | None = None
        self.resume()

    @property
    def game(self) -> str:
        return self.table.rules.game

    @property
    def yardstick(self) -> Yardstick | None:
        """One that takes the place of the chart and of perfect play."""
        return self._yardstick

    @yardstick.setter
    def yardstick(self, yardstick: Yardstick | None) -> None:
        self._yardstick = yardstick
        self._consult_the_coach()

    @property
    def table(self) -> Table:
        return self._at.table

    @property
    def prompt(self) -> Prompt:
        return self._prompt

    @property
    def bankroll(self) -> Cents:
        """The table's purse."""
        return self._at.bankroll

    def resume(self) -> tuple[Event, ...]:
        """Takes up the table as it was last saved, and returns its open round's events."""
        self._pricer = Pricer(self.profile) if self.profile.id else None
        at = look(self.profile.table(self.table_id), self.profile.purse(self.table_id))
        # A new shoe is shuffled here and saved with the first command. Nobody has seen it, so
        # sitting down needs no write, and works on a full disk.
        self._arrive(self._supplied(at))
        return look(self.table, self.bankroll).events

    def last_round(self) -> tuple[Event, ...]:
        """The events of the round that last ended here, if the rules are still the same. It may
        have been saved, and the game stopped, before the player saw how it ended."""
        rounds, which = [], history.Filter(self.game, mode=self.mode.name)
        with suppress(Unreadable):
            rounds = history.page(self.profile, which, size=1)
        here = rounds and (rounds[0].table_id, rounds[0].rules) == (self.table_id, self.table.rules)
        return rounds[0].events if here else ()

    def act(self, command: Command, revision: int) -> tuple[Event, ...]:
        """Carries out a command offered at `revision`. Once this returns, it is on disk."""
        if revision != self.revision:
            raise Stale("That move has already been made")
        command = self.mode.command(command, self.table)
        if isinstance(self.prompt, AskMove) and command not in self.prompt.moves:
            raise Refused("That isn't on offer now")
        if isinstance(command, Deal) and not self.mode.name:
            self._keep_the_bank_funded()
        at = self._supplied(step(self.table, command, self.bankroll))
        decision, grade = self._decision(command), self._bet_grade(command)
        finished = save_step(self.profile, self.table_id, at, decision, grade, self.mode.documents)
        self.decision, self.finished = decision, finished
        self._arrive(at)
        if finished:
            self.played.append(finished)
            del self.played[:-MAX_PLAYED]
            for listener in self.listeners:
                listener(finished)
        return at.events

    def use_lull(self) -> None:
        """Call it while nothing moves. It prices finished rounds' shoes, for the statistics."""
        if self._pricer and not self.thinking:
            try:
                self._pricer.step()
            except StorageError:
                self._pricer = None  # the next command will say what is wrong

    def set_minimum(self, minimum: Cents) -> None:
        tables.set_minimum(self.profile, self.table_id, minimum)
        self.resume()

    @property
    def thinking(self) -> bool:
        """Whether `act`, `advice` or `play_computer` would have to wait for the coach."""
        job = self._advice or self._computer
        return job is not None and not job.done()

    def advice(self) -> Advice | None:
        """For the player's present choice, if they have one."""
        return self._advice.result() if self._advice else None

    @property
    def computer_to_play(self) -> bool:
        return self._computer is not None

    def play_computer(self) -> tuple[Event, ...]:
        assert self._computer
        return self.act(self._computer.result(), self.revision)

    @property
    def broke(self) -> bool:
        """Whether it is time to bet, and the player can't cover the minimum."""
        prompt = self.prompt
        betting = isinstance(prompt, AskDeal) or (isinstance(prompt, AskStake) and prompt.mine)
        return betting and self.bankroll < self.table.minimum

    def top_up(self) -> None:
        if self.mode.name:
            raise Refused("There are no top-ups here")
        if not self.broke:
            raise Refused("You can still cover the minimum")
        self.profile.top_up()
        self._arrive(look(self.table, self.profile.bankroll))

    def _keep_the_bank_funded(self) -> None:
        """A banker pays at most what they hold, so must not park money on another table."""
        table = self.table
        short = table.player_banks and self.bankroll < most_owed(table.rules, table.minimum)
        for other in self.profile.open_rounds().values():
            if other.player_banks:
                raise Refused(f"Finish your round as banker at {other.rules.title} first")
            if short:
                raise Refused(f"Finish your round of {other.rules.title} before you bank")

    def _supplied(self, at: Step) -> Step:
        """The step with any call for cards answered, as one step."""
        while isinstance(at.prompt, AskCards):
            more = step(at.table, Supply(self._shuffled(at.prompt.cards, at)), at.bankroll)
            finished = at.finished or more.finished
            at = Step(more.table, more.bankroll, at.events + more.events, more.prompt, finished)
        return at

    def _shuffled(self, cards: tuple[Card, ...], at: Step) -> tuple[Card, ...]:
        return self.mode.shuffle(cards, at) or self._shuffle(cards)

    def _arrive(self, at: Step) -> None:
        self._at, self._prompt = at, self.mode.offer(at.prompt, at.table)
        self.revision += 1
        self._computer = None
        if isinstance(prompt := self.prompt, AskMove | AskStake) and not prompt.mine:
            job = self.mode.computer(prompt, at.table)
            self._computer = _COACH.submit(job) if job else None
        self._consult_the_coach()

    def _consult_the_coach(self) -> None:
        self._advice, prompt = None, self.prompt
        if self._computer or not (isinstance(prompt, AskMove) and prompt.position):
            return
        position, moves, bet = prompt.position, prompt.moves, prompt.bet
        if self._yardstick:
            self._advice = _COACH.submit(self._yardstick.advise, position, moves, bet)
        else:
            self._advice = _COACH.submit(advise, position, moves, self.perfect, bet)

    def _bet_grade(self, command: Command) -> BetGrade | None:
        if self._yardstick and isinstance(command, Deal):
            return self._yardstick.grade_bet(self.table, command.bets)
        return None

    def _decision(self, command: Command) -> Decision | None:
        prompt, advice = self.prompt, self.advice()
        if not (advice and isinstance(prompt, AskMove) and isinstance(command, Move)):
            return None
        if not prompt.mine or prompt.position is None or len(prompt.moves) == 1:
            return None  # a forced move says nothing of skill
        if not self.mode.grades_moves():
            return None
        loss, yardstick = advice.cost(command), self._yardstick
        return Decision(
            event_index=prompt.event_index,
            cards=prompt.position.cards,
            up=prompt.position.up,
            facts=prompt.position.facts,
            bet=prompt.bet,
            move=command,
            best=advice.best,
            values=advice.values,
            cost=round(loss * prompt.bet),
            mistake=loss > 0,
            hole=prompt.position.hole,
            yardstick=yardstick.id if yardstick else PERFECT if self.perfect else CHART,
            error=yardstick.error(prompt.position, advice, command) if yardstick and loss else "",
        )
