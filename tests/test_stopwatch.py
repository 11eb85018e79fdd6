"""The time that the clocks go by, on a system clock of the test's own."""

import threading
from types import SimpleNamespace

import pytest

from forog.cli import stopwatch
from forog.cli.playing import new_controller
from forog.engine.notation import parse_move
from forog.flow.core import actions as act
from forog.records import read_record


@pytest.fixture
def system(monkeypatch):
    system = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(stopwatch, "monotonic", lambda: system.now)
    return system


def after_one_move(header):
    controller = new_controller(read_record(header), is_plain=False)
    controller.do(act.Play(parse_move("A1:RRR")))
    controller.saver.wait()
    return controller


def test_a_laptops_sleep_is_not_charged_but_a_busy_machines_delays_are(system):
    controller = after_one_move('[Clock "1"]')
    for seconds in (0.25, 0.75, 8 * 3600, 0.5, 2, 0.5):
        system.now += seconds
        assert not controller.tick()
    assert controller.seconds_left("B") == 58
    controller.do(act.Pause())
    controller.saver.close()


def test_time_is_counted_while_the_main_thread_waits(monkeypatch):
    has_beaten = threading.Event()
    moments = iter(range(1000))

    def monotonic():
        moment = next(moments, 1000)
        if moment > 20:
            has_beaten.set()
        return moment / 2

    monkeypatch.setattr(stopwatch, "monotonic", monotonic)
    monkeypatch.setattr(stopwatch, "_BEAT", 0)
    watch = stopwatch.Stopwatch()
    watch.follow(True)
    assert has_beaten.wait(20)
    watch.follow(False)
    assert watch.now() > 10


@pytest.mark.parametrize(("header", "threads"), [("", 0), ('[Clock "1"]', 1)])
def test_there_is_a_thread_only_while_a_clock_runs(header, threads):
    before = set(threading.enumerate())
    controller = after_one_move(header)
    beating = [thread for thread in set(threading.enumerate()) - before if thread.daemon]
    assert len(beating) == threads
    controller.do(act.Quit())
    controller.saver.close()
    for thread in beating:
        thread.join(20)
        assert not thread.is_alive()
