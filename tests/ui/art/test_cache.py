from pygame import Surface

from game.ui.art.cache import PictureCache


def test_the_least_recently_used_picture_goes_when_memory_runs_out():
    drawn = []
    PictureCache.fit_to((1920, 1080))

    @PictureCache(megabytes=0.1)
    def draw(name, side=100):
        drawn.append(name)
        return Surface((side, side), depth=32)

    for name in "abacab":  # Two fit.
        draw(name)
    assert drawn == list("abcb")
    assert draw("huge", side=500) is draw("huge", side=500)


def test_a_picture_on_show_is_found_though_it_no_longer_fits():
    drawn = []

    @PictureCache(megabytes=0)
    def draw(name):
        drawn.append(name)
        return Surface((10, 10))

    on_show = draw("a")
    draw("b")
    assert draw("a") is on_show
    del on_show
    draw("b")
    draw("a")
    assert drawn == list("abba")
