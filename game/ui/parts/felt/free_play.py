"""The host of the lobby's tables, where the player sets the rules and the stakes."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.position import Position
from game.engine.prompts import AskDeal, Prompt
from game.session.counting.yardstick import judge_by_count
from game.session.review import Review
from game.session.sitting import Sitting
from game.session.tables import table_name
from game.storage.stored_round import StoredRound
from game.ui.parts.award_notice import announce
from game.ui.parts.bars import Link
from game.ui.parts.felt import guided
from game.ui.parts.felt.counsel import Counsel
from game.ui.parts.felt.host import Choice, Host
from game.ui.parts.menu import link_to
from game.ui.shell.app import App


class FreePlay(Host):
    counts = introduces = True

    def __init__(self, app: App, table_id: str) -> None:
        super().__init__(app, Sitting(app.profile, table_id, perfect=app.settings.perfect_play))
        self.title = table_name(app.profile, table_id)
        self._judge = judge_by_count(self.sitting, app.settings.judge_by_count)
        self._review = Review()
        self.sitting.listeners.append(self._review.add)

    def links(self, position: Callable[[], Position | None]) -> Sequence[Link]:
        app, sitting = self.app, self.sitting
        return [
            *super().links(position),
            link_to(app, "house_rules", "House rules", sitting.table_id),
            link_to(app, "statistics", "Statistics", sitting.game),
            link_to(app, "settings", "Settings"),
            link_to(app, "history", "History", sitting.game),
            *(Link(*lesson) for lesson in self.lessons()),
        ]

    def rules_link(self) -> Link:
        return Link(
            "rules", "Rules", partial(self.app.open, "rules", self.sitting.table.rules, guide=True)
        )

    def lessons(self) -> Sequence[Choice]:
        return guided.lessons(self.app, self.sitting.table.rules)

    def advises(self, prompt: Prompt) -> bool:
        return super().advises(prompt) or (isinstance(prompt, AskDeal) and self._judge is not None)

    def counsel(self, prompt: Prompt) -> Counsel | None:
        if isinstance(prompt, AskDeal) and self._judge:
            return Counsel(self._judge.bet_reason(self.sitting.table))
        return super().counsel(prompt)

    def round_shown(self, stored: StoredRound) -> None:
        super().round_shown(stored)
        announce(self.app)

    def back(self) -> None:
        """The table closes at once. A round left waiting means that the sitting isn't over."""
        super().back()
        table = self.sitting.table
        if self._review.worth_showing and table.round is None:
            self.app.open("leaving", self.title, table.rules, self._review)

    def resume(self) -> None:
        sitting, settings = self.sitting, self.app.settings
        saved = sitting.profile.table(sitting.table_id)
        if (sitting.perfect, sitting.table.rules) != (settings.perfect_play, saved.rules):
            sitting.perfect = settings.perfect_play
            sitting.resume()
        self._judge = judge_by_count(sitting, settings.judge_by_count)
