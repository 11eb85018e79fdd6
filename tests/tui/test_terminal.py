"""The real program in a real pseudo-terminal."""

import re
import shlex
import shutil
import signal
import sys

import pytest

from forog.records import read_record
from forog.records.store.folder import saved_games
from forog.tui.art.palette import DARK_256
from tests.games import keys_of, short_win

pytest.importorskip("termios")

from tests.terminal import FOROG, FOROG_NOTING_THE_ECHO, Terminal, was_left_echoing


def test_a_whole_game_is_played_and_the_terminal_is_left_as_it_was():
    game = short_win()
    with Terminal([*FOROG_NOTING_THE_ECHO, "--names", "Léa", "Sam"]) as terminal:
        terminal.wait_for("Léa, lift one of your pots.")
        terminal.type("".join(keys_of(move) + "\r" for move in game.moves))
        terminal.wait_for("wins with two trios!")
        terminal.wait_for(str(game.moves[-1]))
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
        assert was_left_echoing()
        assert terminal.output.endswith(b"The game is saved. To play again, run forog.\r\n")


@pytest.mark.parametrize("options", [[], ["--level", "1"]])
def test_the_key_that_the_greeting_names_asks_who_plays(options):
    with Terminal([*FOROG, *options]) as terminal:
        terminal.wait_for("n to choose who plays")
        terminal.type("n")
        terminal.wait_for("Opponent")


def test_the_greeting_does_not_outlive_the_tutorial():
    with Terminal(FOROG) as terminal:
        terminal.wait_for("Press L to learn")
        terminal.type("L")
        terminal.wait_until(lambda: "n New" not in terminal.text)
        terminal.type("g")
        terminal.wait_for("n New")
        assert "Press L" not in terminal.text


def test_alt_and_a_key_leaves_a_dialog_open_and_escape_closes_it():
    with Terminal(FOROG) as terminal:
        terminal.wait_for("lift one of your pots.")
        terminal.type("nZo\x1bx\x1b\x1b[Aé")
        terminal.wait_for("Zoé")
        terminal.type("\x1b")
        terminal.wait_until(lambda: "Zoé" not in terminal.text)


@pytest.mark.slow
def test_the_board_has_the_terminals_size_whatever_is_exported():
    with Terminal(FOROG, COLUMNS="30", LINES="10") as terminal:
        terminal.wait_for("New to Forog?")
        terminal.resize(120, 40)
        terminal.wait_until(lambda: "Quit" in terminal.text.splitlines()[-1])


@pytest.mark.slow
def test_printed_text_fits_the_terminal_whatever_is_exported():
    with Terminal([*FOROG, "rules"], size=(40, 24), COLUMNS="200") as terminal:
        terminal.wait_for_exit()
        assert max(map(len, terminal.output.decode().splitlines())) < 40


@pytest.mark.parametrize(
    ("environment", "has_true_colour"),
    [
        ({"TERM": "foot"}, True),
        ({"TERM": "foot", "NO_COLOR": "1"}, False),
        ({"TERM": "xterm"}, False),
    ],
    ids=str,
)
@pytest.mark.slow
def test_a_modern_terminal_has_true_colour_without_colorterm(environment, has_true_colour):
    with Terminal(FOROG, COLORTERM="", **environment) as terminal:
        terminal.wait_for("New to Forog?")
        assert (b"48;2;" in terminal.output) == has_true_colour


@pytest.mark.slow
def test_a_killed_game_is_resumed_with_every_move_that_was_shown_but_at_most_one():
    game = short_win()
    with Terminal(FOROG) as terminal:
        terminal.wait_for("lift one of your pots.")
        terminal.type("".join(keys_of(move) + "\r" for move in game.moves[:12]))
        terminal.wait_for(f"▶{game.moves[11]}")
    assert read_record(saved_games()[0].read_bytes()).game in (game.at(11), game.at(12))
    with Terminal(FOROG) as terminal:
        terminal.wait_for("Your last game is resumed")
        terminal.wait_for(str(game.moves[10]))


def test_a_dumb_terminal_gets_line_mode_which_asks_again_after_a_refusal():
    with Terminal(FOROG, TERM="dumb") as terminal:
        terminal.type("B1\nA1\n")
        terminal.wait_for("Player B to move.")
        terminal.type("\x04")
        assert terminal.wait_for_exit() == 0
        assert b"B1 belongs to Player B" in terminal.output
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize(
    ("keys", "signal_number"),
    [("1Q", None), ("nZoé\x03", None), ("l?\x11", None), ("", signal.SIGTERM)],
)
@pytest.mark.slow
def test_every_way_out_restores_the_terminal(keys, signal_number):
    with Terminal(FOROG_NOTING_THE_ECHO) as terminal:
        terminal.wait_for("New to Forog?")
        assert not terminal.echoes
        terminal.type(keys)
        if signal_number:
            terminal.process.send_signal(signal_number)
        assert terminal.wait_for_exit() == 0
        assert was_left_echoing()
        assert b"\x1b[?1049l" in terminal.output  # Back from the alternate screen.


@pytest.mark.parametrize("controlling", [True, False], ids=["with SIGHUP", "without"])
@pytest.mark.slow
def test_closing_the_terminal_ends_the_program_with_the_game_saved(controlling):
    with Terminal(FOROG, controlling=controlling) as terminal:
        terminal.wait_for("lift one of your pots.")
        terminal.type("1\r")
        terminal.wait_for("A1:RRR")
        terminal.hang_up()
        terminal.wait_for_exit()
    assert len(read_record(saved_games()[0].read_bytes()).game.moves) == 1


@pytest.mark.parametrize(
    "environment",
    [
        {"TERM": "linux"},
        {"LC_ALL": "C"},
        {"LANG": "en_US.ISO-8859-1"},
        {"PYTHONIOENCODING": "cp437"},
    ],
    ids=str,
)
@pytest.mark.slow
def test_a_terminal_that_lacks_our_glyphs_gets_ascii(environment):
    with Terminal([*FOROG, "learn"], COLORTERM="", **environment) as terminal:
        terminal.wait_for("Lesson 1 of 13")
        terminal.type("1\r")
        terminal.wait_for("That is sowing")
        assert terminal.output.isascii()


def test_no_color_means_no_colour():
    with Terminal([*FOROG, "--lang", "fr"], NO_COLOR="1") as terminal:
        terminal.wait_for("prenez un de vos pots")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


REFUSED_OUTPUT = """
import os
from forog.cli import main
from forog.tui.app import ForogApp

def on_ready(app):
    os.dup2(os.open(os.devnull, os.O_RDONLY), 2)  # Every write fails, as on a closed terminal.
    for _ in range(100):  # More than Textual's queue holds.
        app._driver.write(" " * 10_000)
    app.exit()

ForogApp.on_ready = on_ready
os._exit(main([]))
"""


@pytest.mark.slow
def test_a_terminal_that_refuses_output_in_mid_paint_does_not_hold_the_program():
    with Terminal([sys.executable, "-c", REFUSED_OUTPUT]) as terminal:
        assert terminal.wait_for_exit() == 0


@pytest.mark.slow
def test_a_name_takes_any_script_at_a_caret_where_the_terminals_cursor_is():
    with Terminal(FOROG) as terminal:
        terminal.wait_for("New to Forog?")
        assert terminal.screen.cursor.hidden
        terminal.type("n\x1b[32;;12373:12367u\u200cb\x1b[D\x1b[D\x1b[200~e\u0301\x1b[201~")
        terminal.wait_for("さéくb")
        cursor = terminal.screen.cursor
        terminal.wait_until(lambda: terminal.screen.buffer[cursor.y][cursor.x].data[:1] == "く")
        assert not cursor.hidden
        terminal.type("\r\r1\r")  # The first Enter goes on to the second name.
        terminal.wait_for("A1:RRR")
        terminal.wait_until(lambda: terminal.screen.cursor.hidden)
        terminal.type("q")
        terminal.wait_for_exit()
    assert read_record(saved_games()[0].read_bytes()).names["A"] == "さe\u0301く\u200cb"


@pytest.mark.slow
def test_the_terminal_is_not_asked_to_report_every_key():
    with Terminal(FOROG) as terminal:
        terminal.wait_for("New to Forog?")
        assert re.findall(rb"\x1b\[>(\d+)u", terminal.output) == [b"5"]
        assert b"?1004h" not in terminal.output


@pytest.mark.parametrize(
    "flood",
    ["\x1b[200~a paste that never ends", pytest.param("1\x7f" * 20_000, marks=pytest.mark.slow)],
    ids=len,
)
def test_nothing_locks_out_ctrl_c(flood):
    with Terminal(FOROG) as terminal:
        terminal.wait_for("New to Forog?")
        terminal.type(flood + "\x03")
        assert terminal.wait_for_exit() == 0


def test_ctrl_z_gives_the_terminal_back_and_fg_repaints():
    with Terminal(["bash", "--norc", "-i"], PS1="shell> ") as terminal:
        terminal.type(shlex.join(FOROG) + "\n")
        terminal.wait_for("New to Forog?")
        terminal.type("1\x1a")
        terminal.wait_for("Stopped")
        terminal.screen.reset()
        terminal.type("fg\n")
        terminal.wait_for("press Enter to play A1:RRR")
        terminal.wait_for("F O R O G")
        terminal.type("\r")
        terminal.wait_for("Player B, lift")


@pytest.mark.parametrize("ending", ["SIGTERM", "hang-up", "hang-up without SIGHUP"])
@pytest.mark.slow
def test_line_mode_ends_as_cleanly_as_the_board(ending):
    with Terminal([*FOROG, "--plain"], controlling="without" not in ending) as terminal:
        terminal.type("A1\n")
        terminal.wait_for("Player B to move.")
        terminal.process.terminate() if ending == "SIGTERM" else terminal.hang_up()
        assert terminal.wait_for_exit() == 0
    assert len(read_record(saved_games()[0].read_bytes()).game.moves) == 1


@pytest.mark.slow
def test_an_empty_no_color_leaves_the_colours():
    with Terminal(FOROG, NO_COLOR="") as terminal:
        terminal.wait_for("New to Forog?")
        assert b"48;2;" in terminal.output


def test_line_mode_says_that_time_has_run_out_without_waiting_for_a_line():
    with Terminal([*FOROG, "--plain", "--clock", "0.002"]) as terminal:
        terminal.type("A1\n")
        terminal.wait_for("Player B ran out of time.")


@pytest.mark.parametrize("mode", [[], ["--plain"]])
@pytest.mark.parametrize("number", ["SIGTERM", "SIGTSTP"])
@pytest.mark.slow
def test_a_signal_stops_the_clock_and_keeps_the_time_spent(mode, number):
    with Terminal([*FOROG, *mode, "--clock", "5"]) as terminal:
        terminal.wait_for("Player A")
        terminal.type("A1:RRR\r")
        terminal.wait_until(saved_games)
        terminal.process.send_signal(getattr(signal, number))
        terminal.wait_until(lambda: b"Spent" in saved_games()[0].read_bytes())


@pytest.mark.parametrize("letter", ["a", "é", pytest.param("😀", marks=pytest.mark.slow)])
@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have other limits")
def test_line_mode_refuses_a_line_that_the_terminal_has_cut(letter):
    with Terminal([*FOROG, "--plain"]) as terminal:
        terminal.type(f"A1\nstudy\ncomment {letter * 5000}\nquit\n")
        terminal.wait_for_exit()
    assert b"too long for the terminal" in terminal.output
    assert letter * 10 not in saved_games()[0].read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have other limits")
def test_line_mode_keeps_the_longest_line_that_cannot_have_been_cut():
    with Terminal([*FOROG, "--plain"]) as terminal:
        terminal.type(f"A1\nstudy\ncomment {'é' * 2043}\nquit\n")  # 4,094 bytes.
        terminal.wait_for_exit()
    assert "é" * 2043 in saved_games()[0].read_text("utf-8")


@pytest.mark.parametrize(
    "multiplexer",
    ["screen -U -c /dev/null -T screen-256color", "tmux -S socket -f /dev/null new"],
    ids=["screen", "tmux"],
)
@pytest.mark.slow
def test_the_wood_is_brown_inside_a_multiplexer(multiplexer, home, monkeypatch):
    command = multiplexer.split()
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    monkeypatch.chdir(home)
    with Terminal([*command, *FOROG], SCREENDIR=str(home / "screen"), TMUX="") as terminal:
        terminal.screen.report_device_status = lambda *_, **__: None  # pyte fails on tmux's query.
        terminal.wait_for("Quit")
        papers = {cell.bg for row in terminal.screen.buffer.values() for cell in row.values()}
        terminal.type("q")
        terminal.wait_for_exit()
    assert DARK_256.wood.removeprefix("#") in papers
