"""The coach at one choice: whether its advice is on show, and what it has warned of."""

from dataclasses import replace

import pygame

from game.engine.prompts import AskMove, Prompt
from game.engine.rules import Move
from game.ui.parts.felt import console
from game.ui.parts.felt.counsel import Counsel
from game.ui.parts.felt.host import Host
from game.ui.parts.felt.icon_button import IconButton
from game.ui.parts.felt.layout import TableLayout
from game.ui.parts.felt.moves import label_for
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box


class Coaching:
    def __init__(self, host: Host, prompt: Prompt) -> None:
        self._host, self._prompt = host, prompt
        self._asked = False
        self._warned: Move | None = None
        self._told: Counsel | None = None

    @property
    def offered(self) -> bool:
        return self._host.coach != "off" and self._host.advises(self._prompt)

    @property
    def wanted(self) -> bool:
        asked = self._asked or self._warned is not None
        return self.offered and (asked or self._host.coach == "always")

    def counsel(self) -> Counsel | None:
        """What is on show."""
        counsel = self._host.counsel(self._prompt) if self.wanted else None
        if counsel is None:
            return None
        if self._warned and counsel.best and isinstance(prompt := self._prompt, AskMove):
            rules = self._host.sitting.table.rules
            yours, best = (label_for(rules, move, prompt) for move in (self._warned, counsel.best))
            again = f"{best} is better. Press {yours} again to go ahead."
            counsel = replace(counsel, text=again, figures=counsel.figures and again)
        if not counsel.figures:
            return counsel
        if self._host.app.settings.coach_figures:
            return replace(counsel, text=counsel.figures)
        return replace(counsel, values={})

    def update(self) -> bool:
        """Speaks any new advice, and tells whether there was some."""
        counsel = self.counsel()
        if counsel == self._told:
            return False
        self._told = counsel
        if counsel:
            self._host.app.say(counsel.text)
        return True

    def objects_to(self, move: Move) -> bool:
        """In the warning mode, a mistake has to be pressed twice."""
        advice = self._host.sitting.advice() if self._host.coach == "warn" else None
        if advice is None or move is self._warned or advice.cost(move) <= 0:
            return False
        self._warned = move
        return True

    def draw(self, c: Canvas, layout: TableLayout, box: Box, *, brief: bool) -> None:
        """Its button goes in `box`. A `brief` one is in a row of others, and keeps its place."""
        counsel = self.counsel()
        if counsel and self._told:
            title = "Are you sure?" if self._warned else "Coach"
            console.draw_note(c, layout, counsel.text, theme.CREAM, title)
        elif self.wanted and not counsel:
            console.draw_note(c, layout, "Thinking…", title="Coach")
        action: Action | None
        if counsel and counsel.figures:
            plain = self._host.app.settings.coach_figures
            label, word = ("Plain words", "Words") if plain else ("Show figures", "Figures")
            id, icon, action, key = "figures", "chart", self._toggle_figures, pygame.K_f
        elif self.offered and (brief or not self.wanted):
            label, word = "Ask the coach", "Coach"
            id, icon, action, key = "coach", "coach", None if self.wanted else self._ask, pygame.K_a
        else:
            return
        shown = word if brief else label
        button = IconButton(
            id, shown, action, keys=(key,), show_key=True, size=21, icon=icon, says=label
        )
        button.draw(c, box)

    def _ask(self) -> None:
        self._host.ask_coach(self._show)

    def _show(self) -> None:
        self._asked = True

    def _toggle_figures(self) -> None:
        app = self._host.app
        app.settings.coach_figures = not app.settings.coach_figures
        app.save_settings()
