"""Verdicts, lines and reasons, each checked by playing it out."""

import json
import random

import pytest

import forog
from forog import parse_move
from forog.computer import Idea, Review, analyse, review
from forog.computer.advice import hint
from forog.computer.analysis import Analysis
from forog.computer.puzzles import puzzles
from forog.computer.reasons import Why
from forog.engine.position import OPPONENT, RULE_SETS
from forog.records import Record, read_record, write_record
from forog.solver import exact_value
from forog.text import coach
from forog.text.graph import graph
from tests.computer.facts import is_true
from tests.games import MIDGAME, NAMES, STOP_THE_WIN, WIN_IN_ONE, record_at, short_win
from tests.solver.sampling import sample

DEFEND = "T/RT/REC/T/-/MME RMSSSECC A"


def check_ideas(game):
    """Check a game's best and third ideas by playing them out. Give the kinds of reason met."""
    analysis = Analysis(game)
    analysis.search.grow(300)
    analysis.shorten_wins(2000)
    seen = set()
    for idea in map(analysis.idea, analysis.leaders()[::2]):
        assert all(is_true(reason, idea, game) for reason in idea.reasons), idea
        seen |= {reason.why for reason in idea.reasons}
        line = game.play_all((idea.move, *idea.continuation))
        if moves := idea.wins_in or idea.loses_in:
            side = game.position.turn
            assert line.outcome.winner == (side if idea.wins_in else OPPONENT[side])
            assert len(idea.continuation) < 2 * moves
    return seen


def last_plies(whole, count):
    return [whole.at(ply) for ply in range(len(whole.moves) - count, len(whole.moves))]


def test_the_reasons_and_proofs_at_the_end_of_a_game_are_true():
    assert Why.ENDS_IN_A_WIN in set().union(*map(check_ideas, last_plies(short_win(), 4)))


@pytest.mark.slow
def test_every_reason_is_true_of_its_line_and_every_proof_ends_in_a_win():
    games = [game for variants in RULE_SETS for game in last_plies(short_win(str(variants)), 14)]
    assert set().union(*map(check_ideas, games)) == set(Why)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (WIN_IN_ONE, "Hint: A1:T+. It wins the game."),
        ("-/TS/MMSE/-/-/S RRRTTMEECCC A", "It wins by force in 2 moves. Léa then"),
        (STOP_THE_WIN, "The position is lost: Sam wins within 2 moves. This is the longest"),
        pytest.param(DEFEND, "Other moves let Sam win from B", marks=pytest.mark.slow),
        ("M/-/-/TMEC/-/- RRRTTMSSSEECC A", "whatever is played, Sam can win at once"),
    ],
)
def test_a_hint_says_why(position, reason):
    game = record_at(position).game
    assert reason in coach.hint(hint(game), game, NAMES)


@pytest.mark.slow
def test_ideas_differ_and_are_exact_only_where_there_are_tables(late_tables):
    assert not any(idea.exact for idea in analyse(forog.START, seconds=0))
    for position in sample(12):
        ideas = analyse(position, seconds=0)
        assert len({(idea.move.pot, idea.move.scored) for idea in ideas}) == len(ideas)
        assert ideas[0].verdict == exact_value(position)
        for idea in ideas:
            after = exact_value(forog.play(position, idea.move))
            assert idea.exact
            assert {idea.verdict, after} in ({"draw"}, {"win", "loss"})


def test_a_short_win_is_given_its_true_length_and_a_lost_position_its_longest_defence():
    for puzzle in [it for it in puzzles() if it.wins_in == 3][:2]:
        game = forog.Game(puzzle.position)
        best = hint(game)
        assert (best.wins_in, len(best.continuation)) == (3, 4)
        assert hint(game.play(best.move)).loses_in == 2


def test_analyse_prints_legal_lines_with_their_reasons(run):
    status, out, _ = run("analyze", DEFEND, "--json", "--time", 0.05)
    best, *_, worst = json.loads(out)["lines"]
    assert (status, best["verdict"] != "loss") == (0, True)
    assert (worst["verdict"], "Other moves let" in best["reason"]) == ("loss", True)
    record_at(DEFEND).game.play_all(map(parse_move, [worst["move"], *worst["continuation"]]))
    assert "Then: " in run("analyse", "--variant", "wood", "--time", 0.05)[1]


def harms(position, *moves):
    game = record_at(position).game.play_all(map(parse_move, moves))
    mistakes = review(game).mistakes
    return [coach.harm(it, game, NAMES) + coach.remedy(it, game, NAMES) for it in mistakes]


@pytest.mark.parametrize(
    ("played", "better", "sentence"),
    [
        ("A2:RTTMS", "A2:T+RTMS", "A2:RTTMS passes up a topaz from A2, which A2:T+RTMS scores."),
        ("A2:T+RTMS", "A2:R+TTMS", "A2:R+TTMS scores a ruby, which is nearer to a trio."),
        ("A3:MC B2:C+TEEC", "A3:CM", "Unlike A3:CM, A3:MC puts a cyan in B2, where Sam later"),
        ("A2:RTTMS", "A3:MC", "A3:MC keeps 4 marbles of Léa's colours at home; A2:RTTMS only 2."),
        ("A2:RSTTM", "A2:SRTTM", "leaves Sam 8 marbles of their colours at home; A2:SRTTM only 7."),
    ],
)
def test_what_sets_a_mistake_apart_is_named(played, better, sentence):
    lines = ([*map(parse_move, text.split())] for text in (played, better))
    ideas = [Idea(move, "draw", False, 0, None, None, tuple(then), ()) for move, *then in lines]
    assert sentence in coach.difference(*ideas, record_at(MIDGAME).game, NAMES)


def test_review_tells_an_estimate_from_a_proof():
    assert harms(str(forog.START), "A1:RRR") == []
    assert harms(str(forog.START), "A3:MMM")[0].startswith("It looks losing.")
    assert harms(WIN_IN_ONE, "A1:TSEC")[0].endswith("Better is A1:T+. It wins the game.")
    assert "It lets Sam win at once." in harms(DEFEND, "A3:REC")[0]


@pytest.mark.slow
def test_the_move_that_lost_for_good_is_listed_however_many_others_there_are(late_tables):
    crowded = 0
    for seed, start in enumerate(sample(40, "draw")):
        game, rng = forog.Game(start), random.Random(seed)
        while not game.outcome and len(game.moves) < 60:
            game = game.play(forog.random_move(game.position, rng))
        values = [exact_value(position) for position in game.positions]
        slips = [
            n
            for n in range(1, len(values))
            if {*values[n - 1 : n + 1]} not in ({"draw"}, {"win", "loss"})
        ]
        if game.outcome and game.outcome.winner and len(slips) > 6 and crowded < 2:
            crowded += 1
            own = [n for n, p in enumerate(game.positions[:-1]) if p.turn != game.outcome.winner]
            fatal = max(n + 1 for n in own if values[n] != "loss")
            plies = [mistake.ply for mistake in review(game).mistakes]
            assert (fatal in plies, len(plies), plies) == (True, 6, sorted(plies))
    assert crowded


def test_review_reports_its_progress_and_can_be_cancelled():
    done = []
    found = review(short_win(), progress=done.append, cancelled=lambda: len(done) == 2)
    assert (done, len(found.prospects)) == ([1, 2], 2)


def test_a_review_is_shown_so_far_and_has_its_mistakes_only_once_it_is_finished():
    game, parts = record_at(DEFEND).game.play(parse_move("A3:REC")).resign("A"), [Review()]
    finished = review(game, so_far=parts.append)
    assert not any(part.is_finished or part.mistakes for part in parts)
    assert parts[-1].marks == finished.marks == ((1, "??"),)
    (mistake,) = finished.mistakes
    assert (finished.is_finished, mistake.lost_the_game) == (True, True)
    assert (mistake.played_idea.move, mistake.better_idea.move) == (game.moves[0], mistake.better)
    assert review(game, side="B").marks == ()


def test_an_annotated_record_is_the_same_game_with_marks_and_lines(run):
    game = record_at(DEFEND).game.play(parse_move("A3:REC")).resign("A")
    text = write_record(Record(game, {"B": "S}m"}, comments={1: ("mine",)}))
    sent = read_record(run("review", "-", "--annotate", typed=text)[1])
    assert (sent.game, sent.marks, sent.comments[1][0]) == (game, {1: "??"}, "mine")
    assert "lost the game" in sent.comments[1][1]
    (mistake,) = json.loads(run("review", "-", "--json", typed=text)[1])["mistakes"]
    lines = {" ".join(map(str, line.moves[:2])) for line in sent.side_lines}
    assert f"A3:REC {mistake['punishment'][0]}" in lines
    assert any(line.startswith(mistake["better"]) for line in lines)
    assert json.loads(run("review", "-", "--json", "--side", "b", typed=text)[1])["mistakes"] == []


@pytest.mark.parametrize("name", ["{Sam", "S{a}m"])
def test_a_name_with_braces_leaves_no_doubt_in_an_annotated_record(run, name):
    game = record_at(DEFEND).game.play(parse_move("A3:REC"))
    text = write_record(Record(game, {"A": name, "B": name}))
    sent = read_record(run("review", "-", "--annotate", typed=text)[1])
    assert (sent.game, sent.names["B"], sent.warnings) == (game, name, ())
    assert name.replace("{", "(").replace("}", ")") in sent.comments[1][0]


@pytest.mark.parametrize("moves", [1, 20, 500])
def test_a_graph_fits_its_width_whatever_the_length_of_the_game(moves):
    rows = graph([-1.0] * moves, 40)
    assert max(map(len, rows)) <= 40
    assert ["█" in row for row in rows] == [False, False, False, True, True]


def test_a_graph_too_narrow_for_its_game_still_shows_every_swing():
    assert all("█" in graph([0] * n + [1] + [0] * (98 - n), 40)[0] for n in range(97))
