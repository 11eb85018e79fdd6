"""The closing of a Windows console, which ends the process as soon as its handlers return."""

import sys

if sys.platform == "win32":
    import ctypes
    from collections.abc import Callable, Iterator
    from contextlib import contextmanager
    from ctypes import wintypes

    _CTRL_C_EVENT = 0  # The others are Ctrl+Break, closing, logging off and shutting down.
    _Handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)

    @contextmanager
    def before_closing(save: Callable[[], None]) -> Iterator[None]:
        """Have Windows call a function, on a thread of its own, before it ends the process."""

        def handle(event: int) -> bool:
            if event != _CTRL_C_EVENT:
                save()
            return False  # The next handler has its turn.

        handler = _Handler(handle)
        set_handler = ctypes.WinDLL("kernel32").SetConsoleCtrlHandler
        set_handler(handler, True)
        try:
            yield
        finally:
            set_handler(handler, False)
