"""Every screen by name. Each is imported when it is first opened, so that launching waits for
none of them and no screen imports another."""

from pkgutil import resolve_name
from typing import Any

_SCREENS = "game.ui.screens"

# A scene's class takes the app, and then whatever was given to `App.open`.
ROUTES = {
    "about": f"{_SCREENS}.about:AboutScene",
    "awards": f"{_SCREENS}.awards:AwardsScene",
    "chart": f"{_SCREENS}.chart:ChartScene",
    "cosmetics": f"{_SCREENS}.cosmetics:CosmeticsScene",
    "count_check": f"{_SCREENS}.trainer.count_check:CountCheck",
    "count_practice": f"{_SCREENS}.trainer.count_practice:PracticeScene",
    "course": f"{_SCREENS}.trainer.course:CourseScene",
    "daily": f"{_SCREENS}.daily.calendar:CalendarScene",
    "daily_result": f"{_SCREENS}.daily.result:ResultScene",
    "dialog": "game.ui.parts.dialog:Dialog",
    "exam": f"{_SCREENS}.trainer.exam:exam_scene",
    "history": f"{_SCREENS}.history.scene:HistoryScene",
    "table_set_up": f"{_SCREENS}.house_rules.set_up:TableSetUp",
    "house_rules": f"{_SCREENS}.house_rules.scene:HouseRulesScene",
    "kiosk_attract": f"{_SCREENS}.kiosk.attract:Attract",
    "kiosk_closed": f"{_SCREENS}.kiosk.closed:Closed",
    "kiosk_countdown": f"{_SCREENS}.kiosk.countdown:Countdown",
    "kiosk_first_pin": f"{_SCREENS}.kiosk.pin_pads:FirstPin",
    "kiosk_lobby": f"{_SCREENS}.kiosk.guest:GuestLobby",
    "kiosk_pin": f"{_SCREENS}.kiosk.panel:ask_for_panel",
    "kiosk_summary": f"{_SCREENS}.kiosk.summary:Summary",
    "leaving": f"{_SCREENS}.leaving:LeavingCard",
    "lesson": f"{_SCREENS}.trainer.lesson:LessonScene",
    "lesson_drill": f"{_SCREENS}.trainer.lesson_drill:DrillScene",
    "lesson_result": f"{_SCREENS}.trainer.lesson_result:ResultScene",
    "lobby": f"{_SCREENS}.lobby.scene:Lobby",
    "my_tables": f"{_SCREENS}.lobby.named_tables:NamedTables",
    "planner": f"{_SCREENS}.planner.scene:PlannerScene",
    "profiles": f"{_SCREENS}.profiles.scene:ProfilesScene",
    "replay": f"{_SCREENS}.replay:ReplayScene",
    "rules": f"{_SCREENS}.rules.scene:RulesScene",
    "settings": f"{_SCREENS}.settings:SettingsScene",
    "stakes": f"{_SCREENS}.lobby.stakes:Stakes",
    "statistics": f"{_SCREENS}.statistics.scene:StatisticsScene",
    "strategy_drill": f"{_SCREENS}.trainer.strategy:StrategyScene",
    "table": f"{_SCREENS}.table.scene:TableScene",
    "tour": f"{_SCREENS}.tour.map:MapScene",
    "tour_room": f"{_SCREENS}.tour.room:RoomScene",
    "tour_summary": f"{_SCREENS}.tour.summary:SummaryScene",
    "tournament": f"{_SCREENS}.tournament.entry:tournament_scene",
    "trainer": f"{_SCREENS}.trainer.home:TrainerScene",
    "upgrading": f"{_SCREENS}.upgrading:Upgrading",
}

LOBBY_GOALS = f"{_SCREENS}.lobby.goals:catch_up"
"""The part of the lobby that imports the tour, the daily challenge and the awards."""


def scene_class(name: str) -> Any:
    return resolve_name(ROUTES[name])
