"""A room of the tour: its events, its cup and its regulars."""

from collections.abc import Sequence
from functools import partial

from game.engine.money import money
from game.session.tour.cups import count_cups, under_way
from game.session.tour.mode import EventMode
from game.session.tour.progress import Progress, progress, way_onward
from game.session.tour.rooms import ROOMS
from game.session.tour.terms import Cup, Event, Room
from game.ui.art import looks, medals, portraits
from game.ui.parts.award_notice import announce
from game.ui.parts.emblems import poster, square, stars
from game.ui.parts.page import Page
from game.ui.screens.tour.briefing import GO_KEYS, Briefing
from game.ui.screens.tour.goals import goals
from game.ui.shell.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import Button, Item
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.labels import Heading, Line, Note, Text
from game.ui.toolkit.layout import Column, Node, Row, Sized, Split


class RoomScene(Page):
    def __init__(self, app: App, room: Room) -> None:
        super().__init__(app)
        self.room, self.title = room, room.name
        self._arriving = True

    def resume(self) -> None:
        self._arriving = True

    def update(self, seconds: float) -> bool:
        arriving, self._arriving = self._arriving, False
        if arriving:
            self.app.perform(self._show_unseen_results)
        return arriving

    def _show_unseen_results(self) -> None:
        for cup in count_cups(self.app.profile):
            self.app.open("tour_summary", cup)
        for mode in (EventMode(self.app.profile, event) for event in self.room.events):
            if mode.seated and mode.over:
                mode.leave()
                self.app.open("tour_summary", mode.event)
        announce(self.app)

    def detail(self) -> str:
        held = progress(self.app.profile).stars(self.room)
        return f"{held} of {3 * len(self.room.stages)} stars · bets from {money(self.room.minimum)}"

    def content(self, c: Canvas) -> Node:
        room, made = self.room, progress(self.app.profile)
        regulars = (
            Column(
                square(partial(portraits.portrait, name, "calm"), 76),
                Line(name.title(), 18, theme.MUTED, align="centre"),
                gap=2,
            )
            for name in room.rivals
        )
        about = Column(
            poster(looks.ROOMS[room.look], 220).grown(),
            Text(room.story, 24),
            Row(*regulars, gap=14),
        )
        onward = None if made.has_passed(room) else Text(way_onward(made, room), colour=theme.GOLD)
        items = (self._item(made, stage, n).grown() for n, stage in enumerate(room.stages, 1))
        return Split(about, Column(*items, onward, gap=12))

    def _item(self, made: Progress, stage: Event | Cup, number: int) -> Node:
        record, cup = made.record(stage), isinstance(stage, Cup)
        shut = cup and not made.cup_is_open(self.room)
        state = f"{stage.rules.title} · {'tournament' if cup else f'{stage.rounds} rounds'}"
        if shut:
            state = "Opens when you have finished the three events"
        elif under_way(self.app.profile, stage):
            state += " · under way"
        elif record.advised:
            state += " · with advice"
        sign: Node = Heading(str(number), 40, theme.GOLD, "centre")
        if cup:
            sign = square(medals.trophy, 60)
        name = Heading(stage.name, 30, theme.MUTED if shut else theme.CREAM)
        row = Row(
            Sized(sign, 60),
            Column(name, Note(state), gap=0).grown(),
            stars(44, [star in record.stars for star in goals(stage)]),
        )
        return Item(
            ("stage", stage.id),
            f"{stage.name}. {state}. {len(record.stars)} of 3 stars",
            None if shut else partial(self.brief, stage),
            row,
            chosen=stage is made.next_stage(),
        )

    def actions(self, c: Canvas) -> Sequence[Node]:
        made = progress(self.app.profile)
        stage, after = made.next_stage(), ROOMS[ROOMS.index(self.room) + 1 :]
        go = partial(Button, "go", keys=GO_KEYS, primary=True, default=True)
        if stage in self.room.stages:
            return [go(f"Next: {stage.name}", partial(self.brief, stage))]
        if after and made.is_open(after[0]):
            return [go(f"On to {after[0].name}", partial(self.app.replace, "tour_room", after[0]))]
        return [go("To the map", self.back)]

    def brief(self, stage: Event | Cup) -> None:
        self.app.push(Briefing(self.app, stage))
