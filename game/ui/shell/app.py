"""The scene stack and the frame loop."""

import gc
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy

import pygame
from pygame.event import Event

from game.engine.errors import Refused
from game.engine.money import use_currency
from game.storage.errors import Restored, StorageError
from game.storage.profile import Profile
from game.storage.settings import Settings, save_settings
from game.ui.art.cache import PictureCache
from game.ui.audio.sound import Sounds
from game.ui.shell.allocator import GapWatch, release_gaps, tidy_up
from game.ui.shell.background import Background
from game.ui.shell.display import Display
from game.ui.shell.hooks import SceneHooks
from game.ui.shell.inputs import Inputs
from game.ui.shell.messages import Messages
from game.ui.shell.narrator import HELP, Narrator
from game.ui.shell.router import scene_class
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.compositor import Compositor
from game.ui.toolkit.controls import Action, Controls
from game.ui.toolkit.layout import Node

FRAME = 1 / 60
_DOZE = 1 / 25  # how often an idle window looks for input
_DOZE_AFTER = 1.0
_SILENT_AFTER = 3.0
_LONGEST_STEP = 0.1  # so that motion carries on from where it was after a stall
_BACKUP_CHECK_SECONDS = 20


class App:
    show_keys = True  # on buttons; a kiosk has no keyboard

    def __init__(self, display: Display, profile: Profile, settings: Settings) -> None:
        self.display = display
        self.profile = profile
        self.settings = settings
        self._saved_settings = deepcopy(settings)
        self.sounds = Sounds()
        self.narrator = Narrator()
        self.background = Background()
        self.controls = Controls()
        self.inputs = Inputs(self)
        self.canvas = self._new_canvas()
        self.compositor = Compositor()
        self.scenes: list[SceneHooks] = []
        self.now = 0.0
        self.running = True
        self.messages = Messages()
        self._stale = True  # the drawing is out of date, its kept layers too
        self._started = False
        self._shown_before: set[type] = set()
        self._unpainted = False
        self._gaps = GapWatch()
        self._littered = False  # a scene or a job has left garbage
        self._resized = False
        self._last_drawn = 0.0
        self._next_backup_check = 3.0
        self._set_volume()

    # Scenes

    @property
    def scene(self) -> SceneHooks:
        return self.scenes[-1]

    def open(self, route: str, *args: object, **kwargs: object) -> None:
        """Shows a screen over this one, by its name in `router.ROUTES`."""
        self.push(scene_class(route)(self, *args, **kwargs))

    def replace(self, route: str, *args: object, **kwargs: object) -> None:
        """Shows a screen in place of this one."""
        scene = scene_class(route)(self, *args, **kwargs)
        self._close_top()
        self.push(scene)

    def push(self, scene: SceneHooks) -> None:
        if self.scenes:
            self.scene.memory.setdefault("focus", self.controls.focus)
            self.scene.memory.setdefault("values", self.background.values_asked_for())
        self.scenes.append(scene)
        if not scene.overlay:
            self.compositor.forget()
        self._changed_scene()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._close_top()
            self.background.drop_values(but=self.scene.memory.pop("values", ()))
            self._changed_scene()
            self.scene.resume()

    def remove(self, scene: SceneHooks) -> None:
        """Closes a scene, even if it has just opened another over itself."""
        if scene is self.scene:
            self.pop()
        elif scene in self.scenes:
            self.scenes.remove(scene)
            scene.leave()

    def start_over(self, scene: SceneHooks) -> None:
        """Makes this the only scene."""
        while self.scenes:
            self._close_top()
        self.push(scene)

    def _close_top(self) -> None:
        scene = self.scenes.pop()
        scene.leave()
        if not scene.overlay:
            self.compositor.forget()

    def _changed_scene(self) -> None:
        self.controls.focus, self.messages.toast = self.scene.memory.pop("focus", None), ""
        self.controls.let_go()
        self.compositor.repaint_all()
        self.redraw()
        self._pace_pictures()
        release_gaps()
        self._littered = True  # again, once this scene's pictures have pushed out the last one's

    def _pace_pictures(self) -> None:
        if self._started and not self.scene.overlay:
            self.canvas.pacer.restart(none_at_first=type(self.scene) not in self._shown_before)
            self._shown_before.add(type(self.scene))

    # Services to scenes

    def redraw(self) -> None:
        self._stale = True

    def perform(self, action: Action | None) -> None:
        """Does what a control means. A refusal becomes a message."""
        if action:
            self.attempt(action)
        self.redraw()

    def attempt(self, action: Action) -> None:
        try:
            action()
        except Restored:
            raise  # out of the scene, which must do no more
        except Refused as refusal:
            self.sounds.play("deny")
            self.notify(str(refusal))

    @contextmanager
    def minding_the_profile(self) -> Iterator[None]:
        """Scenes and chores read the profile as they go, so any of them may meet trouble there.
        All but the lobby close, as they may show what it no longer holds."""
        try:
            yield
        except (Restored, StorageError) as trouble:
            restored = isinstance(trouble, Restored)
            if len(self.scenes) == 1 and not restored:
                raise
            self.canvas = self._new_canvas()  # the drawing may have stopped half-way
            self.start_over(self.scenes.pop(0))
            self.scene.resume()
            title = "Your profile was repaired" if restored else "That screen can't be shown"
            self.open("dialog", title, str(trouble))

    def say(self, text: str) -> None:
        """Speaks a line, after any others, if speech is on."""
        self.narrator.say(text)

    def notify(self, text: str) -> None:
        """Shows a message for a moment, and says it."""
        self.say(text)
        self.messages.show_toast(text)
        self.redraw()

    def show_notice(self, notice: Node, spoken: str) -> None:
        """Shows news in the top bar for a few seconds, after any other."""
        self.say(spoken)
        self.messages.notices.append(notice)
        self.redraw()

    def settings_changed(self) -> None:
        settings = self.settings
        self._set_volume()
        if settings.full_screen != self.display.full_screen:
            self.display.set_full_screen(settings.full_screen, settings.window_size)
        self.save_settings()

    def save_settings(self) -> None:
        self._resized = False
        save_settings(self.settings, since=self._saved_settings)
        self._saved_settings = deepcopy(self.settings)

    def _set_volume(self) -> None:
        settings = self.settings
        levels = settings.volume, settings.voice_volume, settings.room_volume
        self.sounds.set_volumes(*(0 if settings.muted else level / 100 for level in levels))

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        self.settings_changed()

    def toggle_speech(self) -> None:
        self.settings.speech = not self.settings.speech
        self.messages.show_toast(f"Speech is {'on' if self.settings.speech else 'off'}")
        if self.settings.speech:
            self.say(f"Speech is on. {HELP}")
        self.settings_changed()

    def quit(self) -> None:
        self.running = False

    # The loop

    def start(self) -> None:
        """Shows the first frame, and only then starts what it can do without."""
        # The solver's thread must hand back the interpreter well within a frame.
        sys.setswitchinterval(0.0005)
        self._started = True
        self.canvas.pacer.restart(none_at_first=True)
        self._shown_before.update(map(type, self.scenes))
        self.frame(0, ())
        gc.enable()
        self.display.show_icon()
        self.inputs.gamepads.start()
        self.background.add_chore(self.sounds.warm_up())
        self.background.submit(scene_class, "table")  # the likeliest next screen

    def run(self) -> None:
        self.start()
        last = time.perf_counter()
        while self.running:
            awake = self.background.busy or self._idle_for() < _DOZE_AFTER
            time.sleep(max(0, last + (FRAME if awake else _DOZE) - time.perf_counter()))
            now = time.perf_counter()
            self.frame(now - last, pygame.event.get())
            last = now

    def frame(self, seconds: float, events: Iterable[Event]) -> None:
        with self.minding_the_profile():
            self._step(seconds, events)

    def _step(self, seconds: float, events: Iterable[Event]) -> None:
        self.now += seconds
        if self.messages.update(seconds, dimmed=self.scene.overlay):
            self.redraw()
        for event in events:
            self.handle(event)
        if self.background.finished():
            self._littered = True
            self.redraw()
        if self.display.minimised:
            return
        self.inputs.repeat_held_key()
        self.lay_out(moved=self.scene.update(min(seconds, _LONGEST_STEP)))
        self.canvas.pacer.end_frame()
        self._stale |= self.canvas.pacer.waiting
        self.narrate()
        if self._unpainted:
            self._unpainted, self._last_drawn = False, self.now
            if self.compositor.paint(self.display.surface, self.canvas.items):
                self.display.window.flip()
        else:
            self._use_lull()
        self._gaps.release_if_due()

    def handle(self, event: Event) -> None:
        self.display.watch(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self.compositor.repaint_all()
                self.redraw()
                self._resized |= event.type == pygame.WINDOWSIZECHANGED
            case _:
                self.inputs.handle(event)

    def narrate(self) -> None:
        try:
            self.narrator.speak(self.scene, self.canvas, aloud=self.settings.speech)
        except Refused as refusal:
            self.settings.speech = False
            self.perform(self.settings_changed)
            self.notify(str(refusal))

    def _remember_window(self) -> None:
        """Once it has settled, since systems tell of a new size and of maximising in any order."""
        display = self.display
        self.settings.maximised = display.maximised
        if not (display.full_screen or display.maximised):
            self.settings.window_size = display.window.size
        self.save_settings()

    def _idle_for(self) -> float:
        return self.now - max(self._last_drawn, self.inputs.last_used)

    def _use_lull(self) -> None:
        if self._littered and not (self.background.computing or self.scene.busy):
            self._littered = False
            tidy_up()
        else:
            self.background.do_chores()
        if self._resized and self._idle_for() > _DOZE_AFTER:
            self.perform(self._remember_window)
        if self._idle_for() > _SILENT_AFTER:
            self.sounds.rest()
        if self.now > self._next_backup_check:
            self._next_backup_check = self.now + _BACKUP_CHECK_SECONDS
            self.attempt(self._check_backups)
            self._littered = True  # by the sitting's own threads, which solve after each round

    def _check_backups(self) -> None:
        if warning := self.profile.maybe_back_up():
            self.notify(warning)

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()
        if self._resized:
            self.perform(self._remember_window)
        self.background.close()
        self.profile.close()

    # Drawing

    def lay_out(self, *, moved: bool = False) -> None:
        """Brings the drawing, and with it the controls, up to date."""
        if self.canvas.size != self.display.surface.size:
            self.canvas = self._new_canvas()
            self.compositor.forget()
            self._pace_pictures()
            self.background.stop_drawing_ahead()  # for a size that has gone
            self._stale = True
        if self._stale or moved:
            afresh, self._stale = self._stale, False
            if self._draw(afresh):
                self._draw(afresh=True)  # the focus or the hover has moved to another control
            self._unpainted = True
            self.display.set_typing(self.canvas.typing)

    def _new_canvas(self) -> Canvas:
        PictureCache.fit_to(self.display.surface.size)
        return Canvas(self.display.surface.size, self.controls)

    def _draw(self, afresh: bool) -> bool:
        c = self.canvas
        c.begin(afresh=afresh)
        c.show_keys, c.high_contrast = self.show_keys, self.settings.high_contrast
        c.text_scale = self.settings.text_size / 100
        use_currency(self.settings.currency)
        first = max(i for i, scene in enumerate(self.scenes) if i == 0 or not scene.overlay)
        for scene in self.scenes[first:]:
            c.live, c.memory = scene is self.scene, scene.memory
            if scene.overlay:
                c.panel(c.box, (4, 6, 9, 180))
            scene.draw(c)
        self.messages.draw(c)
        self.controls.focus_shown |= self.settings.speech  # so that Enter presses what was named
        return self.controls.declare(c.controls, c.views)
