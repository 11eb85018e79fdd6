"""What only a Windows console does: emoji in two halves, and a close that ends the process."""

import subprocess
import sys
from threading import Event
from types import SimpleNamespace

import pytest

from forog.records import read_record
from forog.records.store.folder import saved_games

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="It needs Windows")


def test_an_emoji_that_is_split_across_reads_is_one_key_and_half_of_one_is_none(monkeypatch):
    from textual.drivers import win32

    from forog.tui.kit.windows_input import ConsoleReader

    reads = ["a\ud83d", "\ude00", "\ud83d", "b\ude00", "\x1bx", "c"]
    has_ended = Event()

    def read(console, records, most, count):
        units = reads.pop(0)
        for record, unit in zip(records._obj, units, strict=False):
            record.EventType = 1
            record.Event.KeyEvent.bKeyDown = True
            record.Event.KeyEvent.uChar.UnicodeChar = unit
        count._obj.value = len(units)
        if not reads:
            has_ended.set()
        return True

    monkeypatch.setattr(win32, "wait_for_handles", lambda handles, timeout: True)
    monkeypatch.setattr(win32, "KERNEL32", SimpleNamespace(ReadConsoleInputW=read))
    heard = []
    ConsoleReader(None, None, has_ended, heard.append).run()
    assert [event.key for event in heard] == ["a", "😀", "b", "c"]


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
