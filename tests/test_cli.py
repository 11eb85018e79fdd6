import json
import subprocess
import sys
from threading import Thread
from unittest.mock import Mock

import pytest

from forog import __version__
from tests.games import FORMAT_1, FULL_POT, MIDGAME, WIN_IN_ONE


def test_moves_prints_each_move_with_its_position(run):
    status, out, _ = run("moves")
    assert status == 0
    assert out.splitlines()[0] == "A1:RRR\t-/RTTT/RMMM/RSSS/EEE/CCC - B"
    assert len(out.splitlines()) == 3


def test_perft_takes_a_position_that_begins_with_a_dash_and_options_anywhere(run):
    assert run("perft", 2, MIDGAME.replace(" A", " B")) == (0, "8845\n", "")
    position = "RRRTTTMM/M/-/SSS/EEE/CCC - A"
    assert run("perft", 3, "--variant", "limit", position) == (0, "102079\n", "")


def test_version(run):
    assert run("--version") == (0, f"forog {__version__}\n", "")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["moves", "RRR/TTT - A"], 1, "six pots, not 2"),
        (["moves", "-/RRR"], 1, "is not a position"),
        (["moves", ""], 1, "is not a position"),
        (["moves", "RR/TTT/MMM/SSS/EEE/CCC - A"], 1, "three ruby marbles (R), not 2"),
        (["moves", "RR\x1b/TTT/MMM/SSS/EEE/CCC - A"], 1, '"?" is not a marble'),
        (["moves", "--variant", "wood", MIDGAME], 1, "the wooden marble (W) is in the ring"),
        (["--position", "RRR/TTT/MMM/SSS/EEE/CCC - C"], 1, '"C" is not a side'),
        (["moves", "--variant", "woood"], 2, '"woood" is not a variant'),
        (["perft", "-1"], 2, '"-1" is not a depth'),
        (["perft"], 2, "DEPTH"),
        (["best", "--level", "6"], 2, '"6" is not a level'),
        (["best", "--time", "nan"], 2, '"nan" is not a time'),
        (["best", "SEC/M/M/-/-/- RRRTTTMSSEECC B"], 1, "The game is over."),
        (["--computer", "C"], 2, "--computer"),
        (["--plain", "rules"], 2, "--plain"),
        (["dance"], 2, "dance"),
    ],
)
def test_bad_input_gets_a_sentence_and_a_status(run, arguments, status, cause):
    got, out, err = run(*arguments)
    assert (got, out) == (status, "")
    assert cause in err


def test_moves_stream_from_a_full_pot_and_end_quietly_when_the_pipe_closes():
    command = [sys.executable, "-m", "forog", "moves", FULL_POT]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"A2:")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_show_prints_players_moves_board_and_result(run):
    status, out, _ = run("show", FORMAT_1)
    assert status == 0
    for part in ("Side A: Léa", "1. B1:SSS A1:SRRR", "A2, 5 marbles", "Result: 0-1."):
        assert part in out


def test_show_reads_standard_input_and_prints_json(run):
    status, out, _ = run("show", "--json", "-", typed='[A "Léa"] [Variants "limit"] A1:RRR')
    assert status == 0
    assert json.loads(out) == {
        "players": {"A": "Léa", "B": None},
        "variants": ["limit"],
        "start": "RRR/TTT/MMM/SSS/EEE/CCC - A",
        "moves": ["A1:RRR"],
        "position": "-/RTTT/RMMM/RSSS/EEE/CCC - B",
        "result": "*",
        "ending": None,
    }


def test_an_illegal_move_is_reported_with_its_line_its_text_and_the_rule(run):
    status, _, err = run("show", "-", typed="1. A1:RRR\n\n  b1 : s+rss")
    assert status == 1
    assert "line 3: b1 : s+rss: B1 holds 4 marbles: you need 5 to score." in err


@pytest.mark.parametrize(
    ("command", "name", "cause"),
    [
        ("show", "missing", "no such file"),
        ("show", "", "It is a folder"),
        ("play", "missing/game", "no such folder"),
        ("play", "notes", "this is not a record"),
        ("play --new", "notes", "already exists"),
        ("play --names A B", "notes", "already exists"),
    ],
)
def test_a_bad_file_is_refused_and_left_as_it_is(run, tmp_path, command, name, cause):
    (tmp_path / "notes").write_text("Buy marbles")
    status, _, err = run(*command.split(), tmp_path / name, typed="A1")
    assert status == 1
    assert cause in err
    assert (tmp_path / "notes").read_text() == "Buy marbles"


def test_show_prints_a_records_own_text_harmlessly(run):
    record = 'T\x1b[2J\n[A "[/"] [Date "\x1b[31m"] A1:RRR {\x1b]0;x\x07\x9b}'
    for options in ([], ["--json"]):
        status, out, _ = run("show", *options, "-", typed=record)
        assert (status, "[/" in out) == (0, True)
        assert all(line.isprintable() for line in out.splitlines())


def test_output_that_is_not_utf_8_gets_the_nearest_letters(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "forog", "show", "--lang", "fr", FORMAT_1]
    assert b"Camp A : Lea" in subprocess.run(command, capture_output=True, check=True).stdout


def test_best_prints_a_move_and_nothing_else(run):
    assert run("best", WIN_IN_ONE, "--level", 1, "--time", 0.1) == (0, "A1:T+\n", "")


def test_review_prints_a_graph_and_each_mistake_with_a_better_move(run):
    status, out, err = run("review", "-", typed="A3:MMM")
    assert (status, err) == (0, "")
    assert "Who stood better" in out
    assert "1. A3:MMM, by Player A: " in out
    assert "perfect play now wins it for Player B." in " ".join(out.split())


def test_piped_text_is_utf_8_on_every_system():
    command = [sys.executable, "-m", "forog", "--lang", "fr"]
    done = subprocess.run(command, input="règles".encode(), capture_output=True, check=True)
    assert b"Notre choix" in done.stdout


@pytest.mark.parametrize(
    "words", ["--variant limit wood", "--variant=limit wood", "--variant wood --variant limit"]
)
def test_variants_add_up_and_make_no_stray_file(run, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    assert "Variants: limit, wood." in run(*words.split(), typed="A1")[1]
    assert not (tmp_path / "wood").exists()


@pytest.mark.parametrize("words", ["--names Jean Paul Sam", "play --variant limit Sam"])
def test_a_bare_word_after_names_or_variants_is_a_file_only_if_it_exists(
    run, tmp_path, monkeypatch, words
):
    monkeypatch.chdir(tmp_path)
    status, _, err = run(*words.split())
    assert (status, "write Sam.forog" in err, (tmp_path / "Sam").exists()) == (2, True, False)
    assert run(*f"{words}.forog".split())[0] == 0
    (tmp_path / "Sam").touch()
    assert "already exists" in run(*words.split())[2]


def test_a_position_is_read_as_people_type_it(run):
    assert run("moves", "– / RTTMS / MC/SE /TEEC/MSC  RR A") == run("moves", MIDGAME)


def test_line_mode_watches_the_clock_from_one_thread(run, monkeypatch):
    # A signal's exit is lost if it comes while a finished thread is being cleared away.
    make_thread = Mock(wraps=Thread)
    monkeypatch.setattr("forog.plain.reader.Thread", make_thread)
    assert run("--clock", "5", typed="A1:RRR\nB2:EEE\ntime")[0] == 0
    assert make_thread.call_count == 1


def test_the_help_lists_the_players_commands_apart_from_the_programmers(run):
    _, out, _ = run("--help")
    for_players, for_programmers = out.split("commands for programmers:")
    assert "  learn " in for_players
    assert "perft" not in for_players
    assert "  perft " in for_programmers


@pytest.mark.parametrize("number", ["0", "99", "two"])
def test_learn_refuses_what_is_no_lessons_number(run, number):
    status, _, err = run("learn", number)
    assert status == 2
    assert f'"{number}" is not a lesson' in err
