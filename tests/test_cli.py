import subprocess
import sys

import pytest

from forog import __version__
from forog.cli import main
from tests.games import FULL_POT, MIDGAME


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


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
