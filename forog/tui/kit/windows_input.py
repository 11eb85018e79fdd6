"""The thread that reads a Windows console, in the place of Textual's."""

import sys

if sys.platform == "win32":
    import codecs
    from collections.abc import Iterator
    from ctypes import byref, wintypes
    from typing import cast

    from textual.drivers import win32
    from textual.events import Event

    from forog.tui.kit.sequences import InputParser

    _POLL = 100  # Milliseconds.
    _MOST_RECORDS = 1024
    # The kinds of record.
    _KEY = 1
    _NEW_SIZE = 4

    _ALT = 0x12  # Its virtual key.

    class ConsoleReader(win32.EventMonitor):
        """Reads keys through our parser.

        A console gives an emoji as two records. Textual's reader ends if a read parts them.
        """

        def run(self) -> None:
            parser = InputParser()
            decoder = codecs.getincrementaldecoder("utf-16-le")(errors="ignore")
            for records in self._reads():
                units = "".join(_typed(record) for record in records)
                text = decoder.decode(units.encode("utf-16-le", "surrogatepass"))
                for event in parser.feed(text) + parser.tick():
                    self.process_event(cast(Event, event))
                for record in records:
                    if record.EventType == _NEW_SIZE:
                        size = record.Event.WindowBufferSizeEvent.dwSize
                        self.on_size_change(size.X, size.Y)

        def _reads(self) -> Iterator[list[win32.INPUT_RECORD]]:
            """Yield the records of each read, or none after a silence, until the app ends."""
            console = win32.GetStdHandle(win32.STD_INPUT_HANDLE)
            records = (win32.INPUT_RECORD * _MOST_RECORDS)()
            count = wintypes.DWORD()
            read = win32.KERNEL32.ReadConsoleInputW
            while not self.exit_event.is_set():
                if win32.wait_for_handles([console], _POLL) is None:
                    yield []
                elif read(console, byref(records), _MOST_RECORDS, byref(count)):
                    yield records[: count.value]
                else:  # The console has closed.
                    self.loop.call_soon_threadsafe(self.app.exit)
                    return

    def _typed(record: win32.INPUT_RECORD) -> str:
        """Give the UTF-16 units that a record types, if any.

        An input method's characters have no virtual key. Textual's reader drops those whenever
        Shift or Num Lock is on.
        """
        key = record.Event.KeyEvent
        unit = str(key.uChar.UnicodeChar)
        if record.EventType != _KEY or unit == "\0":  # Such as Shift by itself.
            return ""
        # A character that is typed by its number comes as Alt is released.
        is_typed = key.bKeyDown or key.wVirtualKeyCode == _ALT
        return unit * max(int(key.wRepeatCount), 1) if is_typed else ""
