"""The tests' terminal refuses, on every system, what would hang or fail on macOS."""

import pytest

pytest.importorskip("termios")

from tests.terminal import Terminal


def test_a_program_cannot_be_awaited_without_reading():
    with Terminal(["true"]) as terminal, pytest.raises(AssertionError, match="unread"):
        terminal.process.wait()


@pytest.mark.parametrize(
    "use",
    [
        lambda terminal: terminal.echoes,
        lambda terminal: terminal.foreground_group,
        lambda terminal: terminal.type("q"),
        lambda terminal: terminal.resize(50, 16),
    ],
    ids=["echoes", "foreground_group", "type", "resize"],
)
def test_the_terminal_of_a_program_that_has_ended_cannot_be_used(use):
    with Terminal(["true"]) as terminal:
        terminal.wait_for_exit()
        with pytest.raises(AssertionError, match="has ended"):
            use(terminal)


def test_output_is_read_while_typing_waits_for_room():
    with Terminal(["sh", "-c", "stty raw -echo; echo ready; exec cat"]) as terminal:
        terminal.wait_for("ready")
        terminal.type("\0" * 300_000 + "done")
        terminal.wait_for("done")
