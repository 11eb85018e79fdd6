"""The choice of a driver to speak to the terminal. Each is Textual's, mended to use our parser."""

import sys

from textual.driver import Driver

from forog.tui.kit.sequences import InputParser


def mended(stock: type[Driver]) -> type[Driver]:
    """Give the driver to use in the place of the one that Textual has chosen.

    On POSIX it is a subclass. Those for Windows and the web are kept, with their reading swapped.
    """
    if stock.__module__ == "textual.drivers.web_driver":
        vars(sys.modules[stock.__module__])["XTermParser"] = InputParser
    elif sys.platform == "win32":
        from forog.tui.kit.windows_input import ConsoleReader

        vars(sys.modules["textual.drivers.win32"])["EventMonitor"] = ConsoleReader
    elif stock.__name__ == "LinuxDriver":
        from forog.tui.kit.posix_driver import PosixDriver

        return PosixDriver
    return stock
