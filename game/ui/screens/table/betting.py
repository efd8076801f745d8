"""Putting chips down: the tray, the spots, and the buttons that go with them."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.money import DOLLAR, Cents, money
from game.engine.rules import MAX_SEATS, Wager
from game.engine.table import Table
from game.engine.wording import WAGER_NAMES
from game.session.pending_bets import PendingBets, Place, Stakes
from game.ui.art.chips import chip, tray_for
from game.ui.parts.felt import console
from game.ui.parts.felt.director import Director
from game.ui.parts.felt.icon_button import IconButton
from game.ui.parts.felt.layout import SIDE_RADIUS, SPOT_RADIUS
from game.ui.toolkit import theme
from game.ui.toolkit.buttons import focus_ring
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action, Control
from game.ui.toolkit.geometry import Box, Point

_TRAY_KEYS = (
    (pygame.K_1, pygame.K_KP1),
    (pygame.K_2, pygame.K_KP2),
    (pygame.K_3, pygame.K_KP3),
    (pygame.K_4, pygame.K_KP4),
    (pygame.K_5, pygame.K_KP5),
)
_TRAY_CHIP, _UPRIGHT_CHIP = 62, 74


class Betting:
    def __init__(self, director: Director) -> None:
        self._director = director
        self.pending: PendingBets | None = None  # None while no bets are taken
        self._tray: tuple[int, ...] = ()
        self._spots: tuple[int, ...] = ()
        self._chip = 0
        self._just_picked = False
        self._place: Place = 0, Wager.MAIN  # where a keyed chip goes

    def open(self, table: Table, stakes: Stakes) -> None:
        self.pending = PendingBets(table, stakes)
        self._tray = tray_for(stakes.low)
        # A new bettor doesn't get the last one's chip, which could give a secret bet away.
        if self._chip not in self._tray or stakes.spots != self._spots:
            self._chip = max(self._tray[0], *(n * (n * DOLLAR <= stakes.low) for n in self._tray))
        self._place, self._just_picked = self.pending.usual_place, False
        self._spots = stakes.spots

    def close(self, *, staked: bool) -> None:
        """What was `staked` stays on show until the round's own events take it over."""
        if pending := self.pending:
            if not staked:
                pending.clear()
            self._director.chips.place(pending.wanted() if staked else pending.amounts)
        self.pending = None

    def key(self, key: int) -> bool:
        """1 to 5 put a chip on the spot that has the focus, or else on the last one used."""
        for dollars, keys in zip(self._tray, _TRAY_KEYS, strict=False):
            if key in keys and self._places():
                focused = self._director.app.controls.focused
                chosen = (p for p in self._places() if focused and focused.id == ("spot", p))
                self._put(next(chosen, self._place), dollars)
                return True
        return False

    def pointed_side_bet(self) -> Place | None:
        controls = self._director.app.controls
        wanted = controls.focus if controls.focus_shown else controls.hover
        sides = (place for place in self._places() if place[1] is not Wager.MAIN)
        return next((place for place in sides if wanted == ("spot", place)), None)

    def _places(self) -> list[Place]:
        """Those that take chips, from left to right."""
        pending = self.pending
        if pending is None or pending.stakes.fixed:
            return []
        wagers = *pending.sides[:1], Wager.MAIN, *pending.sides[1:]
        chairs = (c for c in reversed(self._director.layout.chairs) if c in pending.stakes.spots)
        return [(chair, wager) for chair in chairs for wager in wagers]

    # Drawing

    def draw(self, c: Canvas, commit: Action, *, coach: bool) -> Box | None:
        """Where the chips take the `coach` button's corner, it returns a place in the row."""
        assert self.pending
        pending, layout = self.pending, self._director.layout
        action = None if pending.refusal() else commit
        total = money(pending.wanted().total())
        if pending.stakes.fixed:
            console.go_button(
                c, console.button_row(layout, 3)[1], pending.stakes.label, action, total
            )
            return None
        self._draw_spots(c, pending)
        changes, shared = self._changes(pending), coach and not layout.upright
        *boxes, last = console.button_row(layout, shared + len(changes) + 1)
        spare = boxes.pop(0) if shared else None
        for button, box in zip(changes, boxes, strict=True):
            button.draw(c, box)
        console.go_button(c, last, pending.stakes.label, action, total)
        self._draw_tray(c, pending)
        return spare

    def _draw_spots(self, c: Canvas, pending: PendingBets) -> None:
        for place in self._places():
            spot, wager = place
            r = SPOT_RADIUS if wager is Wager.MAIN else SIDE_RADIUS
            box = Box.around(*self._director.layout.spot(*place), 2 * r, 2 * r)
            amount, name = pending.amounts[place], WAGER_NAMES[wager]
            control = Control(
                ("spot", place),
                box.inset(-2, r - SPOT_RADIUS - 4),
                partial(self._put, place, self._chip),
                label=f"Spot {spot + 1}, {name}" if len(pending.stakes.spots) > 1 else name,
                value=money(amount) if amount else "empty",
                secondary=partial(self._take_back, place) if amount else None,
            )
            state = c.control(control)
            if state.focused:
                focus_ring(c, box, r)
            elif state.hovered and not amount:
                c.panel(box, (255, 255, 255, 26), r, theme.GOLD_BRIGHT, 3)

    def _draw_tray(self, c: Canvas, pending: PendingBets) -> None:
        d, controls = self._director, self._director.app.controls
        corner = console.left_corner(d.layout)
        tray = corner._replace(w=min(corner.w, 520))
        across = _UPRIGHT_CHIP if d.layout.upright and not c.show_keys else _TRAY_CHIP
        size = c.px(across)
        for i, (dollars, box) in enumerate(zip(self._tray, tray.columns(5), strict=True)):
            picked = dollars == self._chip
            control = Control(
                ("chip", dollars),
                box,
                partial(self._pick, dollars),
                drop=partial(self._drop, dollars),
                label=f"{money(dollars * DOLLAR)} chip",
                value="picked" if picked else "",
            )
            state = c.control(control)
            lift = 9 if picked or state.hovered else 5
            disc = Box.around(box.cx, box.cy - lift * c.show_keys, across, across)
            if picked:
                c.panel(disc.inset(-4), (*theme.GOLD, 60), _TRAY_CHIP, theme.GOLD_BRIGHT, 3)
            if state.focused:
                focus_ring(c, disc.inset(-2), _TRAY_CHIP)
            if c.has_time_for_picture():
                c.image(chip(dollars, size, d.look.chips), disc.cx, disc.cy)
            if dollars * DOLLAR > min(pending.most, pending.stakes.funds - pending.total):
                c.panel(disc.inset(-1), (11, 13, 17, 165), _TRAY_CHIP)
            if c.show_keys:
                with c.lettering():
                    c.text(str(i + 1), box.cx, box.cy + 36, 14, theme.MUTED, "bold", "centre")
            held = controls.pressed
            if controls.dragging and controls.pointer and held and held.id == control.id:
                c.image(chip(dollars, size, d.look.chips), *controls.pointer)

    def _changes(self, pending: PendingBets) -> list[IconButton]:
        def change(
            id: str, label: str, key: int, icon: str, deed: Action | None, note: str = ""
        ) -> IconButton:
            action = partial(self._change, deed) if deed else None
            return IconButton(
                ("bet", id),
                label,
                action,
                note=note,
                keys=(key,),
                show_key=True,
                size=21,
                icon=icon,
            )

        def priced(total: Cents, deed: Callable[[PendingBets], None]) -> tuple[Action | None, str]:
            if pending.allows(deed):
                return partial(deed, pending), money(total)
            return (
                None,
                f"needs {money(total)}" if total > pending.stakes.funds else "over the limit",
            )

        if pending.stakes.high <= 2 * pending.stakes.low:
            name, icon, more = "Max bet", "chip", priced(pending.most, PendingBets.put_most)
        else:
            name, icon, more = (
                "Double bet",
                "double",
                priced(2 * pending.wanted().total(), PendingBets.double),
            )
        again = priced(pending.last.total(), PendingBets.rebet) if pending.last else (None, "")
        undo, clear = pending.undo if pending.can_undo else None, pending.total and pending.clear
        buttons = [
            change("undo", "Undo", pygame.K_BACKSPACE, "undo", undo),
            change("clear", "Clear", pygame.K_c, "clear", clear or None),
            change("double", name, pygame.K_x, icon, *more),
            change("rebet", "Rebet", pygame.K_e, "rebet", *again),
        ]
        d, spots = self._director, pending.stakes.spots
        if d.rules.others + len(spots) > MAX_SEATS and len(spots) > 1:
            spare = [spot for spot in spots if spot not in d.layout.chairs]
            deed = partial(self._add_spot, pending, spare[0]) if spare else None
            buttons.append(change("spot", "Add spot", pygame.K_o, "people", deed))
        return buttons

    # Actions

    def _add_spot(self, pending: PendingBets, spot: int) -> None:
        """A rival makes way for it."""
        wanted = pending.wanted()
        for place, amount in (wanted - pending.amounts).items():
            pending.add(place, amount)
        for chair in self._director.layout.chairs:
            if chair in pending.stakes.spots and not wanted[chair, Wager.MAIN]:
                pending.add((chair, Wager.MAIN), pending.stakes.low)
        self._place = spot, Wager.MAIN
        pending.add(self._place, pending.stakes.low)

    def _pick(self, dollars: int) -> None:
        """A chip goes down only when it is pressed again, so picking one and then a spot bets it
        once."""
        if self._just_picked and dollars == self._chip:
            self._put(self._place, dollars)
        else:
            self._chip = dollars
            self._director.app.sounds.play("click")
        self._just_picked = True

    def _drop(self, dollars: int, point: Point) -> None:
        target = self._director.app.controls.at(point)
        for place in self._places():
            if target and target.id == ("spot", place):
                self._put(place, dollars, slide=False)

    def _put(self, place: Place, dollars: int, *, slide: bool = True) -> None:
        if pending := self.pending:
            self._change(partial(pending.add, place, dollars * DOLLAR), slide=slide)
            self._place, self._chip, self._just_picked = place, dollars, False

    def _take_back(self, place: Place) -> None:
        if pending := self.pending:
            self._change(partial(pending.take_back, place, [n * DOLLAR for n in self._tray]))

    def _change(self, change: Action, *, slide: bool = True) -> None:
        pending, d = self.pending, self._director
        if pending is None:
            return
        before = pending.total
        try:
            change()
        finally:  # a change in several steps may be refused part of the way
            d.sweep()
            d.make_room({spot for spot, _ in pending.wanted()})
            d.chips.place(pending.amounts, slide=slide)
        if self._place[0] not in d.layout.chairs:
            self._place = pending.usual_place
        if pending.total < before or not slide:
            d.app.sounds.play("chip")
        d.app.say(f"{money(pending.total)} down.")
