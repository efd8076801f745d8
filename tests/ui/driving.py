"""A whole app for tests, with no screen."""

from collections import deque
from dataclasses import replace

import pygame

from game.engine.money import use_currency
from game.engine.tables import TABLES
from game.session.counting import dealing
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.ui.shell.app import App
from game.ui.shell.display import Display
from game.ui.shell.robot import Robot
from tests.playing import stacked

dealing.MOST_ROUNDS = 500_000  # or the planner would keep every core busy for half a minute


class Player(Robot):
    """A robot that can also read the screen."""

    def __init__(self, size=(1024, 600), profile=None, **settings):
        settings = Settings(**{"introduced": list(TABLES), "muted": True} | settings)
        display = Display(size, full_screen=False, keep_awake=False)
        super().__init__(App(display, profile or Profile.in_memory(), settings))
        self.app.open("lobby")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()
        use_currency("$")
        self.app.display.window.destroy()

    def sit(self, game, cards="", bankroll=None, banker=None, **house):
        """Opens a table whose shoe begins with these cards."""
        profile, table = self.app.profile, stacked(game, cards, **house)
        table = table if banker is None else replace(table, banker=banker)
        profile.commit(table, profile.bankroll if bankroll is None else bankroll)
        self.app.open("table", game)
        self.settle()
        return self.app.scene

    def keys(self, keys):
        """Presses each key, as `"3 space h"`, and waits for it to play out."""
        for name in keys.split():
            self.press(pygame.key.key_code(name))
            self.settle()

    def texts(self):
        """Every line of text on the screen. A notice comes at no set time, so the title and
        detail that it hides are among them."""
        messages = self.app.messages
        if not (notices := messages.notices):
            return self.visible()
        messages.notices = deque()
        beneath = self.visible()
        messages.notices = notices
        return beneath + [text for text in self.visible() if text not in beneath]

    def visible(self):
        self.app.redraw()
        self.app.lay_out()
        return [written.text for written in self.app.canvas.written]

    def control(self, id):
        """It has a `label`, a `role` and a `value`."""
        self.where(id)
        return self.app.controls.find(id)

    def heard(self):
        """The lines spoken since this was last asked."""
        self.app.lay_out()
        self.app.narrate()
        lines = list(self.app.narrator.said)
        self.app.narrator.said.clear()
        return lines

    def reads(self, words):
        return words in " ".join(self.texts())

    def photograph(self, path):
        self.app.frame(0, ())
        pygame.image.save(self.app.display.surface, path)
