"""The tour, the daily challenge and the awards."""

from datetime import date, timedelta

from game.session.daily.diary import KEY, Day, Diary
from game.session.daily.mode import sit_down
from game.session.tour.mode import EventMode
from game.session.tour.rooms import ROOMS
from game.ui.screens.daily import table as daily_table
from game.ui.screens.tour import briefing
from tests.session.scored_play import by_chart, play, seeded, timidly
from tests.session.tour.reaching import reach
from tests.storage import playing

_DAY = date(2026, 11, 3)


def _quiet(p):
    """Lets any notices pass."""
    p.settle()
    p.wait(10)


def _tried(p, event, choose, rounds=None):
    mode = EventMode(p.app.profile, event)
    mode.sit_down()
    play(mode, choose, rounds, seeded(2))
    return mode


def tour_map(p):
    reach(p.app.profile, 3, 1, stars=2)
    p.app.open("tour")
    _quiet(p)


def tour_room(p):
    reach(p.app.profile, 7, 2, stars=2)
    p.app.open("tour_room", ROOMS[7])


def tour_briefing(p):
    _tried(p, ROOMS[0].events[0], by_chart, 1)
    p.app.open("tour_room", ROOMS[0])
    p.click("go")


def tour_table(p):
    briefing.play(p.app, _tried(p, ROOMS[0].events[2], by_chart, 4).event)
    _quiet(p)


def tour_summary(p):
    mode = _tried(p, ROOMS[0].events[0], by_chart)
    p.app.open("tour_summary", mode.event)
    _quiet(p)


def tour_prizes(p):
    reach(p.app.profile, 3)
    p.app.open("cosmetics")
    p.click(("felt", "claret"))


def daily_calendar(p):
    days = [
        Day(True, 20, 0, 100), Day(True, 20, 2000, 92), Day(False, 20), Day(True, 20, -1500, 88),
        Day(True, 7), Day(True, 20, 0, 96),
    ]  # fmt: skip
    book = Diary({date.today() - timedelta(n): day for n, day in enumerate(days, 1)})
    p.app.profile.save({KEY: book})
    p.app.open("daily")


def daily_at_the_table(p):
    play(sit_down(p.app.profile, _DAY, today=_DAY), timidly, 3)
    daily_table.play(p.app, _DAY)
    _quiet(p)


def daily_result(p):
    play(mode := sit_down(p.app.profile, _DAY, today=_DAY), timidly)
    p.app.open("daily_result", mode)
    _quiet(p)


def _until_notice(p):
    while not p.app.messages.notices:
        p.wait(0.2)


def award_on_a_page(p):
    play(mode := sit_down(p.app.profile, _DAY, today=_DAY), timidly)
    p.app.open("daily_result", mode)
    _until_notice(p)


def award_at_the_table(p):
    p.sit("blackjack", "AS 9H JS 9C")
    p.keys("space")
    _until_notice(p)


def award_in_the_lobby(p):
    award_at_the_table(p)
    p.keys("escape")


def awards(p):
    playing.play(p.app.profile, 40)
    p.app.open("awards")
    _quiet(p)


def awards_for_skill(p):
    awards(p)
    p.click(("shelf", "skill"))
