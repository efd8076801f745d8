"""Opens the game's window."""

from concurrent.futures import wait

import pygame

from game.storage import profiles, upgrade
from game.storage.errors import StorageError
from game.storage.profile import Profile
from game.storage.settings import load_settings
from game.ui.shell.app import App
from game.ui.shell.display import Display
from game.ui.shell.router import scene_class

_POLL = 0.05  # seconds


def play(game: str | None, profile_name: str | None = None) -> int:
    """Runs until the player quits, starting at the lobby or at a table."""
    app = open_window(game, profile_name)
    try:
        app.run()
    finally:
        app.display.window.hide()  # first, since a large profile's last backup takes a while
        app.close()
    return 0


def open_window(game: str | None, profile_name: str | None) -> App:
    """A profile that can't be opened leads to the choice of another."""
    wanted = None if profile_name is None else profiles.named(profile_name)
    settings, notice = load_settings()
    display = Display(
        settings.window_size,
        full_screen=settings.full_screen,
        maximised=settings.maximised,
        keep_awake=False,
    )
    app, notices, problem = App(display, Profile.in_memory(), settings), list[str](), ""
    try:
        if (id_ := wanted or profiles.last_used()) and upgrade.takes_a_while(id_):
            _show_upgrade(app, id_)
        opened, notices = profiles.open_profile(wanted) if wanted else profiles.open_last_used()
    except StorageError as error:
        problem = str(error)
    else:
        app.profile.close()
        app.profile = opened
    app.start_over(scene_class("lobby")(app))
    if problem:
        app.perform(lambda: app.open("profiles", problem))
    elif game:
        with app.minding_the_profile():
            app.perform(lambda: app.open("table", game))
    for text in filter(None, [*notices, notice]):
        app.open("dialog", "Before you play", text)
    return app


def _show_upgrade(app: App, id_: int) -> None:
    app.open("upgrading")
    job = app.background.submit(upgrade.migrate, id_)
    while not job.done():
        app.frame(_POLL, pygame.event.get())
        wait([job], _POLL)
