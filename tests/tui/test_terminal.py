"""The real program in a real pseudo-terminal."""

import pytest

from forog.records import read_record
from forog.records.folder import saved_games
from tests.games import keys_of, short_win

pytest.importorskip("termios")

from tests.terminal import FOROG, Terminal


def test_a_whole_game_is_played_and_the_terminal_is_left_as_it_was():
    game = short_win()
    with Terminal([*FOROG, "--names", "Léa", "Sam"]) as terminal:
        terminal.wait_for("Léa, lift one of your pots.")
        terminal.type("".join(keys_of(move) + "\r" for move in game.moves))
        terminal.wait_for("wins with two trios!")
        terminal.wait_for(str(game.moves[-1]))
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
        assert terminal.echoes


def test_a_key_on_the_heels_of_escape_is_obeyed():
    with Terminal(FOROG) as terminal:
        terminal.wait_for("lift one of your pots.")
        terminal.type("1\r1r\x1bé\r2t\x1b\x1b3")
        terminal.wait_for("Player A, which marble goes in B1?")
        terminal.wait_for("B2:EEE")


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
