"""Runs the table of a tournament: bets in turn, the secret bet, and the last round's coach."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from game.engine.hand import Bet
from game.engine.money import Cents, money
from game.engine.position import Position
from game.engine.prompts import AskDeal, AskMove, Command, Prompt
from game.engine.rules import Move
from game.engine.wording import move_name
from game.session.pending_bets import Stakes
from game.session.tournament import saved
from game.session.tournament.chances import move_chances
from game.session.tournament.contest import Contest
from game.session.tournament.mode import Tournament
from game.storage.stored_round import StoredRound
from game.ui.art.looks import ROOMS
from game.ui.art.medals import trophy
from game.ui.parts.award_notice import announce
from game.ui.parts.bars import Link
from game.ui.parts.cosmetics import dressed
from game.ui.parts.emblems import square
from game.ui.parts.felt.counsel import Counsel
from game.ui.parts.felt.host import Choice, CoachMode, Host, Pause
from game.ui.parts.felt.people import Person
from game.ui.parts.menu import link_to
from game.ui.parts.news import tell_news
from game.ui.screens.tournament import standings, words
from game.ui.screens.tournament.bet_advice import BetAdvice
from game.ui.shell.app import App
from game.ui.toolkit.controls import Action
from game.ui.toolkit.layout import Node

_BET_SECONDS = {"relaxed": 0.7, "normal": 0.4, "fast": 0.2, "instant": 0.0}
# At the last round's cards, before a rival's bet clears them away.
_LOOK_SECONDS = {"relaxed": 2.4, "normal": 1.5, "fast": 0.9, "instant": 0.7}


class TournamentHost(Host):
    back_label = "Leave"

    def __init__(self, app: App, slot: str, title: str, room: str | None) -> None:
        self.tournament = Tournament(app.profile, slot)
        super().__init__(app, self.tournament.sit())
        self.title, self.look = title, dressed(ROOMS.get(room or "", self.look), app.profile)
        self._reopen = partial(app.replace, "tournament", slot, title=title, room=room)
        self._contest = self.tournament.contest()  # as far as the screen has got
        self._shown = len(self.tournament.state.bets)  # of its bets, which go down one by one
        self._wait = _LOOK_SECONDS[app.settings.speed] if self._contest.played else 0.0
        self._announced = False
        self._news: Node | None = None  # which holds only until the next round ends
        self._alone = False  # whether the others have been told to look away
        self._chances: tuple[int, Future[dict[Move, float]]] | None = None

    @property
    def _seen(self) -> Contest:
        """With only the bets that are on the felt, and the secret ones hidden."""
        return replace(self._contest, bets=self._contest.bets[: self._shown]).public()

    def _name(self, chair: int) -> str:
        return words.name_of(self._contest.terms.entrants[chair])

    @property
    def _shared(self) -> bool:
        contest = self._contest
        return sum(chair in contest.order for chair in contest.terms.people) > 1

    # Round the table

    def detail(self) -> str:
        terms = self._contest.terms
        return f"{terms.rules.title} · {money(terms.minimum)} to {money(terms.maximum)}"

    def links(self, position: Callable[[], Position | None]) -> Sequence[Link]:
        app, rules = self.app, self._contest.terms.rules

        def chart() -> None:
            app.open("chart", rules, position())

        usual = [
            Link("chart", "Chart", partial(self._with_help, chart)),
            link_to(app, "rules", "Rules", rules),
            link_to(app, "settings", "Settings"),
        ]
        give_up = Link("give-up", "Give up", self._ask_to_give_up)
        return usual if self._contest.over else [*usual, give_up]

    def chairs(self) -> tuple[int, ...]:
        return tuple(range(len(self._contest.stacks)))

    def people(self) -> Mapping[int, Person]:
        contest = self._seen

        def person(chair: int) -> Person:
            bet = contest.bet_of(chair)
            secret = contest.last_round and bet is not None and self.sitting.table.round is None
            return Person(
                self._name(chair),
                contest.stacks[chair].chips,
                human=chair in contest.terms.people,
                marker="FIRST" if contest.order[:1] == (chair,) and not contest.over else "",
                bet=contest.terms.minimum if secret else bet or 0,
                secret=secret,
                out=chair not in contest.order,
            )

        return {chair: person(chair) for chair in self.chairs()}

    def status(self) -> Node:
        return standings.live(self._contest)

    def note(self) -> str:
        contest, prompt = self._seen, self.sitting.prompt
        if isinstance(prompt, AskMove):
            return f"{self._name(contest.order[prompt.seat])} to play." * self._shared
        if (chair := contest.to_bet) is None:
            return ""
        if chair not in contest.terms.people:
            return f"{self._name(chair)} is betting."
        return f"{self._name(chair)} to bet. " * self._shared + words.outlook(contest, chair)

    # Between rounds

    @property
    def _bettor(self) -> int | None:
        """The person whose turn it is, once the bets before theirs are on the felt."""
        return None if self._laying_bets else self._contest.to_bet

    @property
    def _laying_bets(self) -> bool:
        return self._shown < len(self._contest.bets)

    @property
    def busy(self) -> bool:
        return self.sitting.table.round is None and (self._laying_bets or self._all_in)

    @property
    def _all_in(self) -> bool:
        return not (self._laying_bets or self._contest.over) and self._contest.to_bet is None

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        if not self._announced:
            self._announce_round()
        if not self._laying_bets or self._wait > 0:
            return False
        contest, chair = self._contest, self._contest.order[self._shown]
        amount = "in secret" if contest.last_round else money(contest.bets[self._shown])
        self._shown, self._wait = self._shown + 1, _BET_SECONDS[self.app.settings.speed]
        self.app.sounds.play("chip")
        self.app.say(f"{self._name(chair)} bets {amount}.")
        self._prompt_for_bet()
        return True

    def _prompt_for_bet(self) -> None:
        if self._bettor is not None and not self.pause():
            self.app.say(f"{self.note()} Place your bet.")

    def stakes(self) -> Stakes | None:
        if (chair := self._bettor) is None or self.sitting.table.round:
            return None
        contest = self._contest
        stack, last_to_bet = contest.stacks[chair], chair == contest.order[-1]
        last = [Bet()] * chair + [Bet(bet) for bet, _ in stack.recent[-1:]]
        label = "Deal" if last_to_bet else "Bet"
        return Stakes(*contest.limits(chair), stack.chips, (chair,), False, tuple(last), label)

    def bet(self, bets: tuple[Bet, ...]) -> None:
        self._place_bet(sum(bet.main for bet in bets))

    def _place_bet(self, amount: Cents) -> None:
        self.tournament.place_bet(amount)
        self._contest, self._alone = self.tournament.contest(), False
        self._shown, self._wait = self._shown + 1, _BET_SECONDS[self.app.settings.speed]
        self._prompt_for_bet()

    def next_command(self) -> Command | None:
        return self.tournament.deal() if self._all_in and self._wait <= 0 else None

    def pause(self) -> Pause | None:
        contest, chair = self._contest, self._bettor
        if contest.over:
            return Pause(
                "The tournament is over.", [Choice("result", "See the result", self._reopen)]
            )
        if chair is None or self._alone or not (contest.last_round and self._shared):
            return None
        name = self._name(chair)
        text = f"It is {name}'s secret bet. Everybody else, look away."
        return Pause(text, [Choice("alone", f"I am {name}", self._draw_the_curtain)])

    def _draw_the_curtain(self) -> None:
        self._alone = True
        self._prompt_for_bet()

    def round_shown(self, stored: StoredRound) -> None:
        announce(self.app)
        before, contest = self._contest, self.tournament.contest()
        self._contest, self._shown = contest, 0
        self._wait = _LOOK_SECONDS[self.app.settings.speed]
        self._tell_news([chair for chair in before.order if chair not in contest.order])
        self._announce_round()

    def _tell_news(self, out: Sequence[int]) -> None:
        contest = self._contest
        if contest.last_round and not contest.over:
            self.app.sounds.say("Final round", self.look.dealer)
        self.app.messages.withdraw(self._news)
        if not (news := words.news(contest, out)):
            return
        if out:
            face = partial(standings.face, contest.terms.entrants[out[0]], mood="sad")
            self._news = tell_news(self.app, face, *news)
        else:
            self._news = tell_news(self.app, partial(square, trophy), *news)

    def left(self) -> None:
        self.app.messages.withdraw(self._news)

    def _announce_round(self) -> None:
        self._announced, contest = True, self._contest
        if not contest.over:
            self.app.say(f"Round {contest.played + 1} of {contest.terms.rounds}.")
            self._prompt_for_bet()

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            saved.give_up(self.app.profile, self.tournament.slot)
            self._reopen()

        text = "It counts as last place. To stop for now and carry on later, choose Leave."
        self.app.open("dialog", "Give up?", text, (("Play on", None), ("Give up", give_up)))

    # The coach

    @property
    def coach(self) -> CoachMode:
        return "off" if self.app.settings.coach == "off" else "hint"

    def _with_help(self, deed: Action) -> None:
        def mark() -> None:
            self.tournament.mark_advised()
            deed()

        if self.tournament.state.advised or self._contest.over:
            deed()
            return
        text = "Your result will be marked as played with the coach's help."
        self.app.open("dialog", "Take advice?", text, (("Play on my own", None), ("Show me", mark)))

    def ask_coach(self, show: Action) -> None:
        betting = isinstance(self.sitting.prompt, AskDeal)
        self._with_help(self._advise_on_bet if betting else show)

    def _advise_on_bet(self) -> None:
        assert self._bettor is not None
        shoe = self.sitting.table.shoe
        self.app.push(BetAdvice(self.app, self._seen, self._bettor, shoe, self._place_bet))

    def advises(self, prompt: Prompt) -> bool:
        if isinstance(prompt, AskDeal):
            return self._contest.last_round and self._bettor is not None
        return super().advises(prompt)

    def counsel(self, prompt: Prompt) -> Counsel | None:
        if not (self._contest.last_round and isinstance(prompt, AskMove)):
            return super().counsel(prompt)
        sitting = self.sitting
        if self._chances is None or self._chances[0] != sitting.revision:
            sight = self.tournament.sight(prompt, sitting.table)
            job = self.app.background.submit(move_chances, sight, prompt.moves)
            self._chances = sitting.revision, job
        advice = None if sitting.thinking else sitting.advice()
        if not (advice and self._chances[1].done()):
            return None
        chances = self._chances[1].result()
        best = max(chances, key=lambda move: (round(chances[move], 6), move is advice.best))
        name = move_name(sitting.table.rules, best)
        text = (
            f"{name} gives you the best chance of finishing first: {words.chance(chances[best])}."
        )
        if not chances[best]:
            text = "First place is out of reach, so play for chips."
        elif len({round(share, 6) for share in chances.values()}) == 1:
            text = "No move changes your chance of finishing first, so play for chips."
        values = {move: f"{words.chance(share)} first" for move, share in chances.items()}
        return Counsel(text, best, values=values)
