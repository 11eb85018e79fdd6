"""What only a Windows console does: emoji in two halves, and a close that ends the process."""

import subprocess
import sys
from threading import Event
from types import SimpleNamespace

import pytest

from forog.records import read_record
from forog.records.store.folder import saved_games

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="It needs Windows")


NUM_LOCK, SHIFT = 0x20, 0x10  # In the state of the control keys.
SHIFT_KEY, ALT_KEY, A_KEY = 0x10, 0x12, 0x41


def key(unit, **fields):
    """The console's record of a key that is pressed."""
    from textual.drivers import win32

    record = win32.INPUT_RECORD(EventType=1)
    record.Event.KeyEvent = win32.KEY_EVENT_RECORD(**{"bKeyDown": True, "wRepeatCount": 1} | fields)
    record.Event.KeyEvent.uChar.UnicodeChar = unit
    return record


@pytest.fixture
def hear(monkeypatch):
    """Give the keys that come of some reads of the console, each a list of records."""
    from textual.drivers import win32

    from forog.tui.kit.windows_input import ConsoleReader

    def hear(*reads):
        waiting = list(reads)
        has_ended = Event()

        def read(console, records, most, count):
            given = waiting.pop(0)
            records._obj[: len(given)] = given
            count._obj.value = len(given)
            if not waiting:
                has_ended.set()
            return True

        monkeypatch.setattr(win32, "wait_for_handles", lambda handles, timeout: True)
        monkeypatch.setattr(win32, "KERNEL32", SimpleNamespace(ReadConsoleInputW=read))
        heard = []
        ConsoleReader(None, None, has_ended, heard.append).run()
        return [event.key for event in heard]

    return hear


def test_an_emoji_that_is_split_across_reads_is_one_key_and_half_of_one_is_none(hear):
    reads = ["a\ud83d", "\ude00", "\ud83d", "b\ude00", "\x1bx", "c"]
    assert hear(*([key(unit) for unit in units] for units in reads)) == ["a", "😀", "b", "c"]


@pytest.mark.parametrize("state", [0, NUM_LOCK, SHIFT])
def test_an_input_method_loses_no_character(hear, state):
    assert hear([key(unit, dwControlKeyState=state) for unit in "さくら"]) == list("さくら")


def test_a_character_that_is_typed_by_its_number_comes_as_alt_is_released(hear):
    assert hear([key("é", bKeyDown=False, wVirtualKeyCode=ALT_KEY)]) == ["é"]


def test_one_record_may_hold_a_repeated_character(hear):
    assert hear([key("a", wRepeatCount=2)]) == ["a", "a"]


def test_shift_by_itself_types_nothing(hear):
    assert hear([key("\0", wVirtualKeyCode=SHIFT_KEY, dwControlKeyState=SHIFT)]) == []


def test_releasing_a_letter_types_nothing(hear):
    assert hear([key("a", bKeyDown=False, wVirtualKeyCode=A_KEY)]) == []


# Windows tells a process that its console has closed by calling CtrlRoutine on a new thread.
CLOSED_IN_MID_TURN = """
import ctypes, io, sys, threading, time
from forog.cli import main

class Typing(io.StringIO):
    def readline(self, most):
        if line := super().readline(most):
            return line
        began = time.monotonic()
        while time.monotonic() == began:  # So that there is some time to save.
            pass
        threading.Thread(target=ctypes.windll.kernel32.CtrlRoutine, args=[2]).start()
        threading.Event().wait()

sys.stdin = Typing("A1\\n")
main(["--plain", "--clock", "5"])
"""


@pytest.mark.slow
def test_closing_the_console_waits_for_the_save():
    subprocess.run([sys.executable, "-c", CLOSED_IN_MID_TURN], capture_output=True, timeout=60)
    assert read_record(saved_games()[0].read_bytes()).spent
