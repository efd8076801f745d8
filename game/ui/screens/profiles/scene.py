"""The profiles on this machine: one list, and what can be done with the chosen one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.errors import Refused
from game.engine.money import DOLLAR, Cents, money
from game.storage import profiles, transfer, upgrade
from game.storage.errors import Poll
from game.storage.profile import Profile
from game.storage.profiles import Copy, Listed
from game.storage.recovery.deleted import KEPT_FOR
from game.storage.typed_names import MAX_NAME
from game.ui.art.chips import chip_stack
from game.ui.parts.file_picker import OpenPicker, SavePicker
from game.ui.parts.page import Page
from game.ui.parts.statistics_panels import midway
from game.ui.parts.stored_rounds import when
from game.ui.parts.text_entry import TextEntry
from game.ui.parts.working import Working, export
from game.ui.screens.profiles.badge import badge, profile_row, summary
from game.ui.screens.profiles.dialogs import Confirm, Copies, StartingBankroll
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Item
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.labels import Caption, Figure, Line, Text
from game.ui.toolkit.layout import Column, Drawn, Grid, Node, Panel, Row, Space, Split
from game.ui.toolkit.scrolling import Pages

_KEPT = f"For {KEPT_FOR.days} days, Recently deleted can bring it back as it is now."


class ProfilesScene(Page):
    title = "Profiles"

    def __init__(self, app: App, problem: str = "") -> None:
        """`problem` is why the game has opened here."""
        super().__init__(app)
        self._problem = problem
        self._next: Action | None = None  # for when the name's dialog has closed
        self._changing = False  # whether the profile in use is closed for a moment
        self._list(app.profile.id)

    def _list(self, chosen: int | None) -> None:
        self.listed, self._deleted = profiles.list_profiles(), profiles.list_deleted()
        index = next((i for i, each in enumerate(self.listed) if each.id == chosen), 0)
        self.chosen = self.listed[index] if self.listed else None
        self.memory["profiles"] = index

    def _choose(self, listed: Listed) -> None:
        self.chosen = listed

    @property
    def _as_guest(self) -> bool:
        return self.app.profile.id is None and not self._changing

    def _in_use(self, listed: Listed) -> bool:
        return listed.id == self.app.profile.id

    # Changes

    def _once_up_to_date(self, id_: int, action: Action) -> None:
        """A long record from an earlier release is first migrated, beside the window."""
        if upgrade.takes_a_while(id_):
            self._work("Bringing it up to date", partial(upgrade.migrate, id_), lambda _: action())
        else:
            action()

    def _work[T](self, title: str, job: Callable[[], T], then: Callable[[T], object]) -> None:
        self.app.push(Working(self.app, title, lambda _: job(), then, stoppable=False))

    def _switch(self, id_: int) -> None:
        self._once_up_to_date(id_, partial(self._open, id_))

    def _open(self, id_: int) -> None:
        app = self.app
        opened, notices = profiles.open_profile(id_)
        old, app.profile, self._problem = app.profile, opened, ""
        old.close(wait=False)
        self._list(id_)
        app.sounds.play("chips")
        for notice in notices:
            app.open("dialog", "Before you play", notice)

    def _ask_for_name(self, title: str, name: str, accept: Callable[[str], object]) -> None:
        self.app.push(TextEntry(self.app, title, name, accept, MAX_NAME))

    def _name_new(self, name: str) -> None:
        create = partial(self._create, profiles.check_name(name))
        self._next = partial(self.app.push, StartingBankroll(self.app, create))

    def update(self, seconds: float) -> bool:
        if action := self._next:
            self._next = None
            self.app.perform(action)
        return False

    def _create(self, name: str, bankroll: Cents) -> None:
        self._list(profiles.create(name, bankroll))

    def _rename(self, listed: Listed, name: str) -> None:
        def rename() -> None:
            profiles.rename(listed.id, name, self.app.profile)
            self._list(listed.id)

        profiles.check_name(name, listed.id)
        self._next = partial(self._once_up_to_date, listed.id, rename)

    def _replace(self, listed: Listed, change: Action, news: str) -> None:
        """Makes a change that needs the profile closed. Its last backup may take a while."""
        app, in_use = self.app, self._in_use(listed)

        def attempt() -> Refused | None:
            try:
                change()
            except Refused as refusal:
                return refusal
            return None

        def finish(refusal: Refused | None) -> None:
            self._changing = False
            (self._open if in_use else self._list)(listed.id)
            if refusal:
                raise refusal
            app.notify(news)

        if in_use:
            old, app.profile, self._changing = app.profile, Profile.in_memory(), True
            old.close(wait=False)
        self._work("One moment", attempt, finish)

    def _ask_to_reset(self, listed: Listed) -> None:
        again = f"The profile starts again with {money(listed.starting_bankroll)}"
        reset = partial(self._replace, listed, partial(profiles.reset, listed.id), again)
        text = f"{again}, and no record. {_KEPT}"
        self.app.push(Confirm(self.app, "Reset this profile?", listed.name, text, "Reset", reset))

    def _ask_to_delete(self, listed: Listed) -> None:
        change = partial(profiles.delete, listed.id)
        delete = partial(self._replace, listed, change, "The profile was deleted")
        self.app.push(
            Confirm(self.app, "Delete this profile?", listed.name, _KEPT, "Delete", delete)
        )

    def _show_backups(self, listed: Listed) -> None:
        if backups := profiles.list_backups(listed.id):
            text, choose = "Choose the moment to go back to.", partial(self._ask_to_restore, listed)
            self.app.push(Copies(self.app, "Restore a backup", text, backups, choose))
        else:
            self.app.notify("This profile has no backup yet")

    def _ask_to_restore(self, listed: Listed, backup: Copy) -> None:
        change = partial(profiles.restore_backup, listed.id, backup.path)
        restore = partial(self._replace, listed, change, "The backup was restored")
        text = f"It goes back to {when(backup.time)}: {summary(backup.holds)}. {_KEPT}"
        title = "Restore this backup?"
        self.app.push(Confirm(self.app, title, listed.name, text, "Restore", restore))

    def _show_deleted(self) -> None:
        text = f"Each is kept for {KEPT_FOR.days} days from its date. Choose one to bring it back."
        self.app.push(Copies(self.app, "Recently deleted", text, self._deleted, self._undelete))

    def _undelete(self, copy: Copy) -> None:
        self._list(profiles.undelete(copy.path))
        self.app.notify("The profile is back")

    # Files

    def _ask_where(self, listed: Listed) -> None:
        write = partial(export, self.app, listed.id, transfer.export_profile, what="the profile")
        self.app.push(SavePicker(self.app, "Export a profile", transfer.SUFFIX, write, listed.name))

    def _ask_which(self) -> None:
        self.app.push(OpenPicker(self.app, "Import a profile", transfer.SUFFIX, self._import))

    def _import(self, path: Path) -> None:
        def job(poll: Poll) -> int:
            return transfer.import_profile(path, poll)

        self.app.push(Working(self.app, "Checking the file", job, self._imported))

    def _imported(self, id_: int) -> None:
        self._list(id_)
        self.app.notify("Imported, as a new profile")

    # Drawing

    def content(self, c: Canvas) -> Node:
        new = partial(self._ask_for_name, "New profile", "", self._name_new)
        buttons = (
            Button("new", "New profile", new, size=22),
            Button("import", "Import from a file", self._ask_which, size=22),
            Button("deleted", "Recently deleted", self._show_deleted, size=22)
            if self._deleted
            else None,
        )
        listed = Panel(
            Caption("On this computer"),
            Pages("profiles", self.listed, self._row),
            Grid(buttons, gap=12),
        )
        guest = "You are playing as a guest, whose record isn't kept. Choose or make a profile."
        problem = self._problem and f"{self._problem.rstrip('.')}. "
        banner = Panel(Text(problem + guest, 22), padding=18, border=theme.GOLD)
        return Column(
            banner if self._as_guest else None,
            Split(listed, self._details(c, self.chosen)) if self.chosen else listed,
        )

    def _row(self, listed: Listed) -> Node:
        chosen, playing = listed == self.chosen, self._in_use(listed)
        row = profile_row(listed, listed.name, Caption("Playing") if playing else None)
        label = f"{listed.name}, {summary(listed)}{', playing' * playing}"
        choose = partial(self._choose, listed)
        return Item(("profile", listed.id), label, choose, row, chosen=chosen, default=chosen)

    def _details(self, c: Canvas, listed: Listed) -> Node:
        in_use = self._in_use(listed)

        def button(id_: str, label: str, action: Action, why_not: str) -> Node:
            return Button(id_, label, None if why_not else action, note=why_not, size=22)

        unread = "it can't be read" if listed.problem else ""
        rename = partial(self._ask_for_name, "Rename", listed.name, partial(self._rename, listed))
        delete = partial(self._ask_to_delete, listed)
        changes = (
            button("rename", "Rename", rename, unread),
            button("export", "Export to a file", partial(self._ask_where, listed), unread),
            button("backups", "Restore a backup", partial(self._show_backups, listed), ""),
            button("reset", "Reset", partial(self._ask_to_reset, listed), unread),
            button("delete", "Delete", delete, "it is in use" * in_use),
        )
        play = "Back to the tables" if in_use else "Play as this profile"
        switch = self.back if in_use else partial(self._switch, listed.id)
        roomy = c.text_scale == 1 and not c.portrait and not self._as_guest
        about = Column(
            badge(listed, 140) if roomy else None,
            Line(listed.name, 46, face="bold", align="centre"),
            Text(listed.problem, 24, theme.BAD, align="centre")
            if listed.problem
            else _figures(listed),
        )
        return Panel(
            about if c.portrait else midway(about),
            Button("switch", play, switch, primary=True),
            Grid(changes[:2], gap=12),
            Row(changes[2].grown(4), changes[3].grown(2), changes[4].grown(3), gap=12, fill=True),
            gap=12,
        )


def _figures(listed: Listed) -> Node:
    def draw_chips(c: Canvas, box: Box) -> None:
        c.image(chip_stack(listed.bankroll, c.px(60)), box.cx, box.bottom, 0.5, 1)

    return Row(
        Figure("Bankroll", money(listed.bankroll, cents=True), align="centre").grown(),
        Drawn(draw_chips, 120, 100) if listed.bankroll >= DOLLAR else Space(100),
        Figure("Rounds", f"{listed.rounds:,}", align="centre").grown(),
    )
