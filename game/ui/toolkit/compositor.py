"""Puts a list of pictures on the screen, redrawing only where it differs from the last list."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq

from pygame import Rect, Surface

type Item = tuple[Surface, tuple[int, int]]

_MOST_PATCHES = 24


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Item] = []
        self._rects: list[Rect] = []  # of those
        self._trusted = False

    def repaint_all(self) -> None:
        """The screen's pixels can no longer be trusted."""
        self._trusted = False

    def forget(self) -> None:
        """Also lets go of their pictures, to make room for another screen's."""
        self._shown, self._trusted = [], False

    def paint(self, screen: Surface, items: list[Item]) -> bool:
        """Tells whether any pixel may have changed. Pictures are told apart by identity."""
        shown, self._shown = self._shown, items
        if not self._trusted:
            self._trusted = True
            screen.fblits(items)
            self._rects = list(map(_rect, items))
            return True
        if shown == items:
            return False
        # Most of a list is usually the last one's beginning and end, which need no more work.
        head = _alike(shown, items)
        tail = _alike(reversed(shown[head:]), reversed(items[head:]))
        old, new = shown[head : len(shown) - tail], items[head : len(items) - tail]
        rects = self._rects
        rects[head : len(rects) - tail] = map(_rect, new)
        for patch in _merged(_changed(old, new)):
            screen.set_clip(patch)
            screen.blits([items[i] for i in patch.collidelistall(rects)], False)
        screen.set_clip(None)
        return True


def _rect(item: Item) -> Rect:
    return Rect(item[1], item[0].size)


def _alike(old: Iterable[Item], new: Iterable[Item]) -> int:
    """How many items the two begin with in common."""
    return sum(takewhile(bool, map(eq, old, new, strict=False)))


def _changed(old: list[Item], new: list[Item]) -> list[Rect]:
    kept = set(old).intersection(new)
    changed = [item for item in old + new if item not in kept]
    was, now = [i for i in old if i in kept], [i for i in new if i in kept]
    if was != now:  # the same pictures, in another order or number, as when a stake takes flight
        for edit, i, j, k, m in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
            if edit != "equal":
                changed += was[i:j] + now[k:m]
    return list(map(_rect, changed))


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(touched))
        patches.append(rect)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
