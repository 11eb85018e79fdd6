"""Suspending, resuming and ending the real program, in real shells with job control."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from forog.records import read_record
from forog.records.store.folder import saved_games

pytest.importorskip("termios")

from tests.terminal import FOROG_NOTING_THE_ECHO, Terminal, was_left_echoing

pytestmark = pytest.mark.slow
either_front_end = pytest.mark.parametrize("mode", [[], ["--plain"]], ids=["board", "lines"])
launched_or_not = pytest.mark.parametrize("is_launched", [False, True], ids=["direct", "launched"])

SHELLS = {"bash": ["--norc", "-i"], "dash": ["-i"], "zsh": ["-f", "-i"]}
# It leaves its process's number in a file, so that a test can signal it through any launcher.
NOTED_FOROG = """
import os, sys
from forog.cli import main
with open(os.path.expanduser("~/pid"), "w") as file: print(os.getpid(), file=file)
sys.exit(main())
"""


@pytest.fixture(params=SHELLS)
def shell(request, home):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    with Shell(request.param, home) as shell:
        try:
            yield shell
        finally:
            with suppress(OSError):
                os.kill(shell.pid, signal.SIGKILL)


class Shell(Terminal):
    def __init__(self, name, home):
        super().__init__([name, *SHELLS[name]], PS1="shell> ")
        self.name = name
        self.home = home

    def start(self, mode, is_launched=False, ending=""):
        script = self.home / "noted.py"
        script.write_text(NOTED_FOROG)
        command = shlex.join([sys.executable, str(script), *mode, "--clock", "5"])
        if is_launched:
            command = shlex.join(["sh", "-c", f"{command}; true"])
        self.type(f"{command}{ending}\n")

    def begin_a_game(self, mode, is_launched=False):
        self.start(mode, is_launched)
        self.wait_for("Player A")
        self.type("A1:RRR\r")
        self.wait_until(saved_games)

    @property
    def pid(self):
        return int((self.home / "pid").read_text())

    @property
    def state(self):
        """The program's, as `ps` has it: T when it is stopped, and Z or nothing once it ends."""
        with suppress(OSError, ValueError):
            command = ["ps", "-o", "stat=", "-p", str(self.pid)]
            return subprocess.run(command, capture_output=True, text=True).stdout.strip()[:1]
        return ""

    def wait_for_the_stop(self):
        self.wait_until(lambda: self.state == "T")
        self.wait_until(lambda: self.foreground_group == self.process.pid)

    def wait_for_the_end(self):
        self.wait_until(lambda: self.state in ("", "Z"))

    def run(self, command):
        """Have the shell run a command, and wait until it has."""
        with self.more_output(b"done42"):
            self.type(f"{command}; echo done$((6 * 7))\n")

    @contextmanager
    def more_output(self, wanted):
        seen = len(self.output)
        yield
        self.wait_until(lambda: wanted in self.output[seen:])

    def check_that_it_is_usable(self):
        self.run("stty -a >~/modes")
        assert {"echo", "icanon", "isig", "icrnl"} <= set((self.home / "modes").read_text().split())
        assert is_restored(self.output)

    def come_back_and_finish(self, mode):
        self.type("fg\n")
        self.wait_until(lambda: self.state != "T")
        if not mode:
            self.screen.reset()
            self.wait_for("F O R O G")
        self.type("B2:EEE\r")
        self.wait_until(lambda: len(saved().game.moves) == 2)
        self.type("quit\r" if mode else "q")
        self.wait_for_the_end()
        self.check_that_it_is_usable()


def saved():
    return read_record(saved_games()[0].read_bytes())


def is_restored(output):
    """Whether the screen, the mouse, the cursor and the keyboard are as a shell expects them."""
    modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", output))
    return (
        all(modes.get(mode) != b"h" for mode in (b"1049", b"1000", b"1003", b"1006", b"1015"))
        and all(modes.get(mode) != b"l" for mode in (b"25", b"7"))
        and output.count(b"\x1b[>5u") == output.count(b"\x1b[<u")
        and b"Traceback" not in output
    )


@either_front_end
@launched_or_not
def test_ctrl_z_then_bg_then_fg(shell, mode, is_launched):
    shell.begin_a_game(mode, is_launched)
    shell.type("\x1a")
    shell.wait_for_the_stop()
    shell.check_that_it_is_usable()
    shell.run("bg")
    shell.wait_for_the_stop()
    shell.check_that_it_is_usable()
    shell.come_back_and_finish(mode)


@either_front_end
@pytest.mark.parametrize("name", ["SIGTSTP", "SIGSTOP"])
def test_a_stop_from_outside_then_sigcont_then_fg(shell, mode, name):
    shell.begin_a_game(mode)
    os.kill(shell.pid, getattr(signal, name))
    shell.wait_for_the_stop()
    os.kill(shell.pid, signal.SIGCONT)
    shell.wait_for_the_stop()
    shell.check_that_it_is_usable()
    shell.come_back_and_finish(mode)


def test_sigtstp_to_a_launcher_and_the_board_together(shell):
    shell.begin_a_game([], is_launched=True)
    os.killpg(os.getpgid(shell.pid), signal.SIGTSTP)
    shell.wait_for_the_stop()
    shell.check_that_it_is_usable()
    shell.come_back_and_finish([])


@either_front_end
@pytest.mark.parametrize("ending", ["kill", "bg, kill", "hang-up"])
def test_a_suspended_game_can_be_ended(shell, mode, ending):
    shell.begin_a_game(mode)
    shell.type("\x1a")
    shell.wait_for_the_stop()
    if "bg" in ending:
        shell.run("bg")
        shell.wait_for_the_stop()
    if ending == "hang-up":
        shell.hang_up()
        shell.wait_for_the_end()
    else:
        shell.run("kill %1; kill -CONT %1" if shell.name == "dash" else "kill %1")  # As others do.
        shell.wait_for_the_end()
        shell.check_that_it_is_usable()
    assert len(saved().game.moves) == 1
    assert saved().spent


@either_front_end
@launched_or_not
def test_started_in_the_background_it_waits_for_fg(shell, mode, is_launched):
    shell.start(mode, is_launched, ending=" &")
    shell.wait_for_the_stop()
    shell.check_that_it_is_usable()
    assert b"?1049h" not in shell.output
    shell.type("fg\n")
    shell.wait_until(lambda: shell.state != "T")
    shell.wait_for("Player A")
    shell.type("A1:RRR\r")
    shell.wait_until(saved_games)


@either_front_end
@launched_or_not
def test_ctrl_z_does_nothing_to_the_terminals_only_program(mode, is_launched):
    command = [*FOROG_NOTING_THE_ECHO, *mode]
    if is_launched:
        command = ["sh", "-c", f"{shlex.join(command)}; true"]
    with Terminal(command) as terminal:
        terminal.wait_for("Player A")
        terminal.type("\x1aA1:RRR\r")
        terminal.wait_until(saved_games)
        terminal.type("quit\r" if mode else "q")
        assert terminal.wait_for_exit() == 0
        assert was_left_echoing()
        assert is_restored(terminal.output)


def test_sigstop_and_sigcont_leave_one_driver_which_restores_the_terminal():
    with Terminal(FOROG_NOTING_THE_ECHO) as terminal:
        terminal.wait_for("Player A")
        terminal.process.send_signal(signal.SIGSTOP)
        terminal.wait_until(lambda: os.waitpid(terminal.process.pid, os.WUNTRACED | os.WNOHANG)[0])
        terminal.process.send_signal(signal.SIGCONT)
        terminal.type("A1:RRR\r")
        terminal.wait_until(saved_games)
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
        assert was_left_echoing()
        assert is_restored(terminal.output)


def test_a_signal_that_does_not_interrupt_the_wait_for_a_line_is_still_obeyed(home):
    # One that comes just before the read leaves things as interrupt_main does: noted, and no more.
    program = """if True:
        import _thread, os, signal, sys, threading
        from forog.cli import main

        def signal_when_told():
            open(os.path.expanduser("~/told")).read()
            _thread.interrupt_main(signal.SIGTERM)

        os.mkfifo(os.path.expanduser("~/told"))
        threading.Thread(target=signal_when_told, daemon=True).start()
        sys.exit(main())
    """
    with Terminal([sys.executable, "-c", program, "--plain"]) as terminal:
        terminal.wait_for("Player A to move")
        terminal.settle(0.1)
        (home / "told").write_text("now")
        assert terminal.wait_for_exit() == 0
