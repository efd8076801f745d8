"""House rules for one of My tables. Saving them changes no table that is in play."""

from collections.abc import Sequence

from game.engine.rules import Rules
from game.engine.table import Table, new_table
from game.ui.parts.dialog import Dialog
from game.ui.screens.house_rules.scene import HouseRulesScene
from game.ui.shell.app import App
from game.ui.toolkit.buttons import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Node


class TableSetUp(HouseRulesScene):
    """It starts from `rules`. With a `name`, it edits that table."""

    has_stakes = False

    def __init__(self, app: App, rules: Rules, name: str = "") -> None:
        self._start = new_table(rules)
        super().__init__(app, rules.game)
        self.title = f"Edit {name}" if name else f"Set up a table of {rules.title}"
        self._name = self._replacing = name

    @property
    def table(self) -> Table:
        return self._start

    def back(self) -> None:
        if not self.edited:
            self.app.pop()
            return
        answers = ("Keep editing", None), ("Discard", self.app.pop), ("Save", self._ask_name)
        self.app.push(Dialog(self.app, "Save this table?", self._notice(), answers))

    def update(self, seconds: float) -> bool:
        if self._saved:
            self.app.pop()
        return False

    def _notice(self) -> str:
        return "Once it is saved, you can sit at it, drill it and print its chart."

    def actions(self, c: Canvas) -> Sequence[Node]:
        return [self._start_from(), Button("save", "Save", self._ask_name, primary=True)]
