import gc
import weakref

from game.ui.shell import allocator, app


def steps(done, name, count=2):
    for _ in range(count):
        done.append(name)
        yield


def finish_chores(player):
    while player.app.background.busy:
        player.app.frame(0, ())


def test_only_the_newest_screen_is_drawn_ahead_and_other_chores_come_first(player):
    background, done = player.app.background, []
    background.draw_ahead(steps(done, "old"))
    background.draw_ahead(steps(done, "new"))
    background.add_chore(steps(done, "awards"))
    finish_chores(player)
    assert done == ["awards", "awards", "new", "new"]


def test_a_resize_stops_the_drawing_ahead_but_no_other_chore(player):
    background, done = player.app.background, []
    player.settle()
    background.draw_ahead(steps(done, "pictures"))
    background.add_chore(steps(done, "awards"))
    player.app.display.window.size = 900, 500
    finish_chores(player)
    assert done == ["awards", "awards"]


def test_tables_that_were_left_in_a_hurry_do_not_stay_in_memory(player):
    tables = []
    for game in ("blackjack", "superfun", "free-bet"):
        player.app.open("table", game)
        player.app.frame(0, ())
        player.app.frame(0, ())
        tables.append(weakref.ref(player.app.scene.director))
        player.app.pop()
    player.app.frame(0, ())
    gc.collect()
    assert [table() for table in tables[:-1]] == [None, None]


def test_garbage_is_collected_though_chores_remain(player, monkeypatch):
    tidied = []
    player.settle()
    monkeypatch.setattr(app, "tidy_up", lambda: tidied.append(True))
    player.app.background.add_chore(iter(lambda: None, "never"))
    player.app.open("settings")
    player.settle()
    player.wait(0.1)
    assert tidied


def test_a_screen_takes_its_results_with_it_and_leaves_those_of_the_one_beneath(player):
    background = player.app.background
    background.value(str, "beneath")
    player.app.open("settings")
    background.value(str, "above")
    player.settle()
    assert background.value(str, "above") == "above"
    player.app.pop()
    assert (str, ("above",)) not in background.values_asked_for()
    assert background.value(str, "beneath") == "beneath"


def test_gaps_are_released_by_the_work_done_and_not_by_the_clock(monkeypatch):
    released, worked = [], [1.0]
    monkeypatch.setattr(allocator, "release_gaps", lambda: released.append(worked[0]))
    monkeypatch.setattr(allocator.time, "process_time", lambda: worked[0])
    watch = allocator.GapWatch()
    for worked[0] in (1.0, 1.0, 1.001, 1.5, 1.5):
        watch.release_if_due()
    assert released == [1.0, 1.5]
