"""The table's screen: the player's commands go to the host's sitting, and its events to the
director. It offers a choice only once the director has caught up."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.coach.chart import chart
from game.engine.events import Event
from game.engine.money import money
from game.engine.position import Position
from game.engine.prompts import AskDeal, AskMove, AskStake, Command, Deal, Stake
from game.engine.rules import Move
from game.session.counting.own_count import own_count
from game.storage.errors import StorageError
from game.storage.stored_round import StoredRound
from game.ui.parts.bars import Link, draw_bars
from game.ui.parts.felt import calls, console, spoken
from game.ui.parts.felt.felt import Felt
from game.ui.parts.felt.free_play import FreePlay
from game.ui.parts.felt.host import Host, Pause
from game.ui.screens.table import choosing, strip
from game.ui.screens.table.betting import Betting
from game.ui.screens.table.coaching import Coaching
from game.ui.screens.table.counting import Counting
from game.ui.screens.table.panels import Panels
from game.ui.screens.table.presses import Presses
from game.ui.screens.table.setting_up import director_for, follow_host
from game.ui.shell.app import App
from game.ui.shell.hooks import Topic
from game.ui.shell.scene import Scene
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control


class TableScene(Scene):
    def __init__(self, app: App, host: Host | str) -> None:
        """A table's id stands for free play there."""
        super().__init__(app)
        self.host = FreePlay(app, host) if isinstance(host, str) else host
        self.sitting, self.title = self.host.sitting, self.host.title
        self._presses = Presses(app)
        self._unshown: StoredRound | None = None  # saved, and still being acted out
        self._appeared = self._furnished = False  # the first frame has only the room and buttons
        self._sit()

    def _sit(self) -> None:
        """Shows the table as it is on disk."""
        host, sitting = self.host, self.sitting
        events = sitting.resume()
        self.rules = sitting.table.rules
        d = self.director = director_for(host)
        self.felt, self.betting, self._panels = Felt(d), Betting(d), Panels(host, d)
        self._pause: Pause | None = None
        self._detail = ""
        if self._panels.introducing:
            d.call("Welcome")
        self._read_status()
        self.counting = Counting(host, d)
        d.show(events)
        d.listeners.append(lambda event: self.app.say(spoken.after(d, event)))
        self._revision = sitting.revision
        self._ready = False  # the screen has caught up, and nobody else is to play
        self._coaching = Coaching(host, sitting.prompt)
        self._waiting: tuple[Command, int] | None = None
        if self._furnished:
            self._start_solving()
        self.app.sounds.room(True)
        self._catch_up()

    def _start_solving(self) -> None:
        """Not before the first frame, whose time it would double."""
        self.app.background.submit(chart, self.rules)

    def _read_status(self) -> None:
        self._status = self.host.status()
        self.director.has_panel = self._status is not None

    def resume(self) -> None:
        self.app.sounds.room(True)  # a lesson's table, over this one, silences it on leaving
        self.host.resume()
        self._refresh()

    def _refresh(self) -> None:
        """Takes up whatever the host or another screen has changed."""
        sitting, shown = self.sitting, self.sitting.table
        saved = sitting.profile.table(sitting.table_id)
        same = (saved.rules, saved.minimum) == (shown.rules, shown.minimum)
        funded = sitting.profile.purse(sitting.table_id) == sitting.bankroll
        self.director.totals_hidden = self.host.casino
        counted = own_count(sitting.profile).system == self.counting.system
        if not (same and funded and counted and sitting.revision == self._revision):
            self._sit()
        elif self._ready and isinstance(sitting.prompt, AskDeal):
            self._between_rounds()

    def leave(self) -> None:
        self.app.sounds.room(False)
        self.host.left()

    def back(self) -> None:
        self.host.back()

    # Time

    @property
    def busy(self) -> bool:
        """Whether anything is still moving, or being thought about."""
        settled = self._furnished and self._ready and not self.director.clock.running
        return not settled or self.thinking or self.host.busy

    @property
    def thinking(self) -> bool:
        return self.sitting.thinking

    @property
    def _on_top(self) -> bool:
        return bool(self.app.scenes) and self.app.scene is self

    def update(self, seconds: float) -> bool:
        if self._appeared and not self._furnished:
            self._furnished = True
            self._start_solving()
            self.app.redraw()
        # The buttons come back in the frame after the last card lands, not on top of its work,
        # and the coach's words in the frame after that.
        was_ready = self._ready
        if not self._ready and not self.director.behind:
            self._catch_up()
        moved = self.director.update(seconds)
        if not (self._ready and self._on_top):
            return moved
        if was_ready and self._furnished and not moved:
            self.app.attempt(self.sitting.use_lull)
        if was_ready and self._coaching.update():
            self.app.redraw()
        if (waiting := self._waiting) and not self.sitting.thinking:
            self._waiting = None
            self.app.perform(partial(self._give, *waiting))
        elif isinstance(self.sitting.prompt, AskDeal):
            if self.host.update(seconds):
                self.app.perform(self._refresh)
            if self._on_top and (command := self.host.next_command()):
                self.app.perform(partial(self._give, command, self.sitting.revision))
        return moved

    def _catch_up(self) -> None:
        sitting, prompt, d = self.sitting, self.sitting.prompt, self.director
        if isinstance(prompt, AskMove | AskStake):
            d.active = prompt.seat, prompt.hand if isinstance(prompt, AskMove) else 0
        if sitting.computer_to_play:
            if self._on_top and not sitting.thinking:
                self._commit(sitting.play_computer)
            return
        self._ready, d.hurrying = True, False
        self.app.redraw()
        offered = [("move", move) for move in prompt.moves] if isinstance(prompt, AskMove) else []
        if self._on_top and self.app.controls.focus not in offered:
            self.app.controls.focus = None  # so that it goes to the plainest choice
        if isinstance(prompt, AskMove):
            d.call(calls.at_choice(self.rules, prompt, totals=not d.totals_hidden))
            self.app.say(choosing.spoken_offer(d, prompt))
        elif isinstance(prompt, AskStake):
            self.app.say(f"{spoken.own_hands(d)} Place your stake.")
            self._open_betting()
        else:
            if stored := self._unshown:
                self._unshown = None
                self.app.perform(partial(self.host.round_shown, stored))
            self._between_rounds()

    def _between_rounds(self) -> None:
        follow_host(self.director, self.host)
        self._read_status()
        self._coaching.update()
        self._open_betting()

    def _open_betting(self) -> None:
        pause, prompt, pending = self.host.pause(), self.sitting.prompt, self.betting.pending
        if pause and pause.text != (self._pause and self._pause.text):
            self.app.say(pause.text)
        self._pause = pause
        takes_bets = isinstance(prompt, AskStake) == self.rules.stake_after_card and not pause
        stakes = self.host.stakes() if takes_bets else None
        if stakes != (pending and pending.stakes):
            self.betting.close(staked=False)
            self._coaching = Coaching(self.host, prompt)
            if stakes:
                self.betting.open(self.sitting.table, stakes)

    # Commands

    def key(self, key: int) -> bool:
        if key == pygame.K_SPACE and not self._ready:
            self._hurry()
            return True
        # Space is tapped to hurry, so it must never press a move that happens to have the focus.
        prompt = self.sitting.prompt
        moving = isinstance(prompt, AskMove) and (len(prompt.moves) > 1 or bool(prompt.position))
        return (key == pygame.K_SPACE and moving) or self.betting.key(key)

    def tell(self, topic: Topic) -> str:
        d = self.director
        if topic == "hand":
            return spoken.own_hands(d) or "You have no cards."
        if topic == "dealer":
            return spoken.dealer_cards(d) or "No cards have been dealt."
        funds, down = money(d.funds), money(d.at_stake)
        return f"You have {funds}, and {down} on the table. {self.counting.words()}".strip()

    def position(self) -> Position | None:
        """The player's hand, if it is on show and waiting for a choice."""
        prompt = self.sitting.prompt
        return prompt.position if self._ready and isinstance(prompt, AskMove) else None

    def _hurry(self) -> None:
        self.director.hurrying = True
        self._presses.hurried()

    def _press(self, command: Command, revision: int) -> None:
        """A press is good for the prompt that was on show, and for no later one."""
        if self._presses.deliberate():
            self._give(command, revision)

    def _press_bet(self, revision: int) -> None:
        pending = self.betting.pending
        if not (pending and revision == self.sitting.revision and self._presses.deliberate()):
            return
        if self.rules.stake_after_card:
            self._give(Stake(pending.wanted().total()), revision)
        elif not self.counting.check():
            if command := self.host.bet(pending.bets()):
                self._give(command, revision)
            else:
                self.betting.close(staked=False)
                self._refresh()

    def _press_choice(self, action: Action) -> None:
        if self._presses.deliberate():
            action()
            if self._on_top:
                self._refresh()

    def _give(self, command: Command, revision: int) -> None:
        if revision != self.sitting.revision:
            return
        if self.sitting.thinking:
            self._waiting = self._waiting or (command, revision)
        elif isinstance(command, Move) and self._coaching.objects_to(command):
            self.app.sounds.play("deny")
        else:
            self._commit(partial(self.sitting.act, command, revision))

    def _commit(self, act: Callable[[], Sequence[Event]]) -> None:
        try:
            events = act()
        except StorageError as error:
            answers = ("Try again", None), ("Leave the table", self.app.pop)
            self.app.open("dialog", "That move wasn't saved", str(error), answers)
            self._sit()
            return
        if self._ready:
            self.app.redraw()
            self._panels.put_away()
        self._ready, self._revision, self._pause = False, self.sitting.revision, None
        self._unshown = self.sitting.finished
        self._coaching = Coaching(self.host, self.sitting.prompt)
        self.betting.close(staked=True)
        self.director.play(events)

    # Drawing

    def draw(self, c: Canvas) -> None:
        d, prompt = self.director, self.sitting.prompt
        asking = self._ready and isinstance(prompt, AskMove) and Move.INSURE in prompt.costs
        if self._furnished or not c.live:
            self.felt.draw(c, lettering=not (asking or self._panels.introducing))
        else:
            self.felt.draw_bare(c)
        self._appeared = True
        turn = d, self._ready, d.layout
        c.layer("figures", (turn, d.version), self._draw_figures)
        c.layer("controls", turn, self._draw_controls)

    def _draw_figures(self, c: Canvas) -> None:
        coached = self._ready and self._coaching.wanted
        console.draw_money(c, self.director, stake=not coached)
        self.counting.draw(c)

    def _draw_controls(self, c: Canvas) -> None:
        d, host, prompt = self.director, self.host, self.sitting.prompt
        layout, revision = d.layout, self.sitting.revision
        choose = partial(self._press, revision=revision)
        in_row = None
        if not self._ready:
            choosing.draw_choice(c, d, None, choose, None)
            c.control(Control("hurry", c.box, self._hurry, focusable=False, label="Hurry"))
        elif self._pause:
            strip.draw_pause(c, layout, self._pause, self._press_choice)
        elif self.betting.pending:
            bet = partial(self._press_bet, revision)
            in_row = self.betting.draw(c, bet, coach=self._coaching.offered)
        elif isinstance(prompt, AskMove):
            choosing.draw_choice(c, d, prompt, choose, self._coaching.counsel())
        elif self.rules.stake_after_card:
            console.go_button(c, strip.lone_button(layout), "Deal", partial(choose, Deal()))
        coached = self._ready and not self._pause
        if coached:
            box = in_row or strip.coach_button(c, layout, betting=bool(self.betting.pending))
            self._coaching.draw(c, layout, box, brief=bool(in_row))
        if not (coached and self._coaching.wanted):
            console.draw_note(c, layout, *self._note(c))
        if self._status:
            self._panels.draw_status(c, self._status)
        gone = () if d.totals_hidden else tuple(self.counting.count.seen)
        self._panels.draw(c, self.betting.pointed_side_bet(), gone)
        if self._ready or not self._detail:
            self._detail = host.detail()
        back, links = Link("back", host.back_label, self.back), host.links(self.position)
        draw_bars(self.app, c, host.title, back, links, self._detail, clear=layout.dealer_width)

    def _note(self, c: Canvas) -> tuple[str, theme.Colour]:
        if self._pause:
            return self._pause.text, theme.CREAM
        if not self._ready:
            return strip.hurry_hint(c, self.host), theme.MUTED
        return strip.note(self.host, self.director, self.betting.pending)
