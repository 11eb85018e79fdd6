import pytest

from forog import parse_move
from forog.computer import review
from forog.flow.jobs import Job, Task
from forog.text import coach
from tests.games import NAMES, STOP_THE_WIN, WIN_IN_ONE, record_at, short_win


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (WIN_IN_ONE, "Hint: A1:T+. It wins the game."),
        ("-/TS/MMSE/-/-/S RRRTTMEECCC A", "It wins by force in 2."),
        (STOP_THE_WIN, "It stops a win that other moves give Sam."),
        ("M/RTSSS/MM/TE/TEE/CC RRC A", "It completes a trio."),
        ("-/-/MSE/RRTT/SSC/EEC RTMMC A", "It takes away a score that other moves give Sam."),
        ("RRR/TTT/MMM/SSS/EEE/CCC - A", "by the computer's estimate"),
    ],
)
def test_a_hint_gives_its_plain_reason(position, reason):
    record = record_at(position)
    assert reason in Job(Task.HINT, record, record.game).run().sentence()


def verdicts(position, *moves):
    game = record_at(position).game.play_all(map(parse_move, moves))
    return [coach.verdict(mistake, game, NAMES) for mistake in review(game).mistakes]


def test_review_calls_an_estimate_an_estimate():
    start = "RRR/TTT/MMM/SSS/EEE/CCC - A"
    assert verdicts(start, "A1:RRR") == []
    (verdict,) = verdicts(start, "A3:MMM")  # The one first move that loses.
    assert verdict.startswith("By estimate")
    assert verdict.endswith("looks better.")


def test_review_says_by_force_where_it_has_a_proof():
    assert verdicts(WIN_IN_ONE, "A1:TSEC")[0].endswith("A1:T+ wins at once.")
    (verdict,) = verdicts("T/RT/REC/T/-/MME RMSSSECC A", "A3:REC")
    assert verdict.startswith("It lets Sam win by force in 1.")


def test_review_reports_its_progress_and_can_be_cancelled():
    done = []
    found = review(short_win(), progress=done.append, cancelled=lambda: len(done) == 2)
    assert (done, len(found.prospects)) == ([1, 2], 2)


@pytest.mark.parametrize("moves", [1, 20, 500])
def test_a_graph_fits_its_width_whatever_the_length_of_the_game(moves):
    rows = coach.graph([-1.0] * moves, 40)
    assert max(map(len, rows)) <= 40
    assert ["█" in row for row in rows] == [False, False, False, True, True]
