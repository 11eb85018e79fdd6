"""The real program in a real pseudo-terminal."""

import pytest

from tests.games import keys_of, short_win

pytest.importorskip("termios")

from tests.terminal import FOROG, Terminal


def test_a_whole_game_is_played_and_the_terminal_is_left_as_it_was():
    game = short_win()
    with Terminal([*FOROG, "--names", "Léa", "Sam"]) as terminal:
        terminal.wait_for("Léa, lift one of your pots.")
        terminal.type("".join(keys_of(move) + "\r" for move in game.moves))
        terminal.wait_for("wins with two trios!")
        assert str(game.moves[-1]) in terminal.text
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
        assert terminal.echoes


def test_a_key_on_the_heels_of_escape_is_obeyed():
    with Terminal(FOROG) as terminal:
        terminal.wait_for("lift one of your pots.")
        terminal.type("1\r1r\x1bé\r2t\x1b\x1b3")
        terminal.wait_for("Player A, which marble goes in B1?")
        assert "B2:EEE" in terminal.text
