"""The count at the table: shown by the tray, or asked for now and then."""

from game.coach.counting.systems import Count, why_not_countable
from game.engine.wording import signed
from game.session.counting.own_count import own_count
from game.session.table_count import TableCount
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.host import Host
from game.ui.parts.felt.pills import draw_pill
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box

_ROUNDS_BETWEEN_CHECKS = 6


class Counting:
    def __init__(self, host: Host, director: Director) -> None:
        """It counts from the table as it was saved, and then whatever the director shows."""
        self._host, self._director = host, director
        self.system = own_count(host.sitting.profile).system
        self.count = TableCount(host.sitting.table, self.system)
        self._countable = host.counts and why_not_countable(director.rules) is None
        self._checked = len(host.sitting.played)
        # The round that lies on the felt may be from before the shuffle.
        self._before = None if host.sitting.table.shoe.discards else director.view
        director.listeners.append(self.count.apply)
        director.on_sweep.append(self.count.cleared)

    def words(self) -> str:
        settings = self._host.app.settings
        if not (self._countable and settings.show_count) or self._director.totals_hidden:
            return ""
        if self._director.view is self._before and self._before.over:
            return "A new shoe"
        running = f"Running {signed(self.count.running, 'g')}"
        balanced = Count.at(self._director.rules, self.system).balanced
        return f"{running} · True {signed(self.count.true, '.1f')}" if balanced else running

    def draw(self, c: Canvas) -> None:
        if c.live and (words := self.words()):  # not behind the question that asks for it
            layout = self._director.layout
            high = 28 * min(layout.text, 1.25)
            room = layout.panel._replace(y=layout.panel.y + 10, h=high)  # above the placard
            if not layout.upright:
                room = Box.around(layout.placard[0], layout.placard[1] + 80, 300, high)
            draw_pill(c, room, words, align="left" if layout.upright else "centre")

    def check(self) -> bool:
        """Now and then, asks for the count in place of a deal. Tells whether it did."""
        app, sitting = self._host.app, self._host.sitting
        due = len(sitting.played) - self._checked >= _ROUNDS_BETWEEN_CHECKS
        if not (due and app.settings.count_checks and self._countable):
            return False
        if not sitting.table.shoe.discards:
            return False
        self._checked = len(sitting.played)
        count = Count.at(self._director.rules, self.system)
        app.open("count_check", count, self.count.running, self.count.unseen)
        return True
