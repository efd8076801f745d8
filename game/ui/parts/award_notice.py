"""A quiet word when an award has been earned."""

from collections.abc import Iterator
from functools import partial

from game.session.awards.cabinet import reckon
from game.session.awards.catalogue import Award
from game.storage.errors import StorageError
from game.ui.parts.emblems import medal
from game.ui.parts.news import tell_news
from game.ui.shell.app import App

_MOST_TOLD_SINGLY = 2


def announce(app: App) -> None:
    """Brings the awards up to date in idle moments, and shows any that are new. Call it only when
    every finished round has been seen, so that it gives no result away."""
    app.background.add_chore(_reckon(app))


def _reckon(app: App) -> Iterator[None]:
    profile = app.profile
    steps = reckon(profile)
    try:
        while app.profile is profile:
            yield next(steps)
    except StorageError:
        pass  # the next move will say what is wrong, and the history keeps the awards till then
    except StopIteration as done:
        if done.value is None:
            announce(app)  # behind any other chores
        elif done.value:
            _show(app, done.value)


def _show(app: App, awards: list[Award]) -> None:
    told = [(award, f"Award: {award.name}", award.text) for award in awards]
    if len(awards) > _MOST_TOLD_SINGLY:
        told = [(awards[0], f"{len(awards)} new awards", "They are in your cabinet.")]
    app.sounds.play("award")
    for award, headline, text in told:
        tell_news(app, partial(medal, award), headline, text)
