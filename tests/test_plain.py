import io
import sys

from forog.cli import main
from forog.records import read_record
from forog.records.store import folder
from tests.games import MIDGAME, WIN_IN_ONE, short_win


def last_saved():
    return read_record(folder.last_game().read_bytes()).game


def test_a_whole_game_is_played_said_in_plain_words_and_saved(run):
    game = short_win()
    status, out, _ = run("play", typed="\n".join(str(move).lower() for move in game.moves))
    assert (status, last_saved()) == (0, game)
    assert out.isascii()
    assert "A2, 3 marbles: 3 topazes." in out
    assert f"Last move: {game.moves[0]}, by Player A." in out
    assert "wins with two trios!\n" in out


def test_a_pots_name_is_enough_only_when_there_is_no_choice(run):
    status, _, err = run("play", typed="a1\n\nB1\nB2\n")
    assert status == 1
    assert "Line 3: B1: There is still a choice" in err
    assert [str(move) for move in last_saved().moves] == ["A1:RRR"]


def test_undo_redo_and_resign(run):
    status, out, _ = run("--names", "Léa", "Sam", typed="A1\nundo\nredo\nboard\nRESIGN\nquit\nB2")
    assert (status, out.count("Sam to move.")) == (0, 3)
    assert (len(last_saved().moves), last_saved().outcome.winner) == (1, "A")
    assert out.endswith("The game is saved. To play again, run forog.\n")


def test_help_and_a_draw(run):
    _, out, _ = run("--position", MIDGAME, typed="help\nA3:MC\ndraw")
    assert "You can score from A2." in out
    assert "undo: step a move back." in out
    assert last_saved().outcome.ending == "agreement"


def test_piped_input_starts_a_new_game_but_continues_a_file(run, tmp_path):
    assert [run("play", typed="A1")[0] for _ in range(2)] == [0, 0]
    assert len(folder.saved_games()) == 2
    for move in ("A1", "B2"):
        run("play", tmp_path / "ours.forog", typed=move)
    assert len(last_saved().moves) == 2


def test_nonsense_and_bad_bytes_stop_a_script_with_a_sentence(run):
    status, _, err = run("play", typed=b"\xff\x1b[2J\nA1\n")
    assert status == 1
    assert "neither a move" in err
    assert "\x1b" not in err


def test_the_computer_replies_and_undo_returns_to_the_players_turn(run):
    status, out, _ = run("--computer", "b", "--level", "1", typed="1\nundo\nA2\nresign")
    assert (status, out.count("by Computer.")) == (0, 3)
    assert str(last_saved().moves[0]) == "A2:TTT"
    assert last_saved().outcome.winner == "B"


def test_the_computer_moves_when_a_game_is_opened_on_its_turn(run, tmp_path):
    (path := tmp_path / "game.forog").write_text('[Computer "B"] A1:RRR')
    assert run(path)[0] == 0
    assert len(last_saved().moves) == 2


def test_a_hint_is_played_only_when_accepted(run):
    _, out, _ = run("--position", WIN_IN_ONE, typed="hint")
    assert "it wins the game." in out
    assert folder.saved_games() == []
    assert "two trios!\n" in run("--position", WIN_IN_ONE, typed="hint\nok")[1]


def test_undoing_a_resignation_keeps_the_last_move(run):
    assert run("play", typed="A1\nresign\nundo\nB2")[0] == 0
    assert (len(last_saved().moves), last_saved().outcome) == (2, None)


def test_a_line_that_never_ends_is_refused_at_once(monkeypatch, capsys):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            buffer[:] = b"x" * len(buffer)
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    assert main(["play"]) == 1
    assert "at most 1000 characters" in capsys.readouterr().err
