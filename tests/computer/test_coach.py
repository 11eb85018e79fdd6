"""What the coach finds: verdicts, lines, mistakes and good moves."""

import gc
import json
import random
from types import SimpleNamespace

import pytest

import forog
from forog import parse_move
from forog.coach_codes import Theme
from forog.computer import Review, analyse, review
from forog.computer.coach.advice import hint, judge_try, objection
from forog.computer.coach.analysis import Analysis
from forog.computer.coach.board_facts import lead_of
from forog.computer.coach.mistakes import misses_a_win_in_one
from forog.computer.coach.review import NeedlessLoss
from forog.computer.coach.swings import swings
from forog.computer.coach.valuation import Valuation
from forog.computer.puzzles import puzzles
from forog.computer.search import Node
from forog.engine.game import Ending
from forog.engine.position import OPPONENT, RULE_SETS
from forog.records import Record, read_record, write_record
from forog.solver import exact_value
from forog.text.graph import graph
from tests.games import (
    NAMES,
    STOP_THE_WIN,
    WIN_IN_ONE,
    random_game,
    record_at,
    scoreless_game,
    short_win,
)
from tests.solver.sampling import sample

START = str(forog.START)
SQUEEZE = "M/EE/T/-/-/C RRRTTMMSSSECC A"  # A1:M wins, and A2:EE does not.
TWO_MISSED_WINS = "TSEE/M/C/-/-/M RRRTTMSSECC A"
DEFEND = "T/RT/REC/T/-/MME RMSSSECC A"


def checked_proofs(game):
    """Play out the proofs among a game's best and third ideas, and tell how many there were."""
    analysis = Analysis(game)
    analysis.search.grow(300)
    analysis.shorten_wins(2000)
    ideas = map(analysis.idea, analysis.leaders()[::2])
    proofs = [idea for idea in ideas if idea.wins_in or idea.loses_in]
    side = game.position.turn
    for idea in proofs:
        line = game.play_all((idea.move, *idea.continuation))
        assert line.outcome.winner == (side if idea.wins_in else OPPONENT[side])
        assert len(idea.continuation) < 2 * (idea.wins_in or idea.loses_in)
    return len(proofs)


def last_plies(whole, count):
    return [whole.at(ply) for ply in range(len(whole.moves) - count, len(whole.moves))]


def test_the_proofs_at_the_end_of_a_game_are_true():
    assert sum(map(checked_proofs, last_plies(short_win(), 4)))


@pytest.mark.slow
@pytest.mark.parametrize("variants", RULE_SETS, ids=str)
def test_every_proof_ends_in_a_win(variants):
    assert sum(map(checked_proofs, last_plies(short_win(str(variants)), 14)))


def idea_of(position, move):
    analysis = Analysis(played(position))
    return analysis.idea(analysis.search.node_of(parse_move(move)))


def test_a_hint_has_a_positive_reason(monkeypatch):
    monkeypatch.setattr("forog.computer.coach.advice._HINT_BUDGET", 500)
    assert hint(played(START, "A1:RRR", "B2:EEE")).explanation.theme is Theme.SQUEEZE


def test_a_move_with_no_worse_one_beside_it_still_has_its_merit():
    idea = idea_of("M/-/C/TMEC/-/- RRRTTMSSSEEC A", "A1:M")  # Every move loses at once.
    assert idea.worse == ()
    assert idea.explanation.theme is Theme.SQUEEZE


def test_an_ideas_reasons_are_its_explanation_in_brief():
    idea = idea_of(WIN_IN_ONE, "A1:T+")
    (reason,) = idea.reasons
    assert reason._asdict() == {
        "why": "win",
        "side": "A",
        "pot": 0,
        "number": 0,
        "instead": idea.worse[0],
    }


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
        assert best.wins_in == 3
        assert len(best.continuation) == 4
        assert hint(game.play(best.move)).loses_in == 2


def test_analyse_prints_legal_lines_with_their_reasons(run):
    status, out, _ = run("analyze", DEFEND, "--json", "--time", 0.05)
    best, *_, worst = json.loads(out)["lines"]
    assert status == 0
    assert best["verdict"] != "loss"
    assert worst["verdict"] == "loss"
    assert worst["theme"] in set(Theme)
    assert json.loads(run("analyse", WIN_IN_ONE, "--json")[1])["lines"][0]["theme"] == "win"
    record_at(DEFEND).game.play_all(map(parse_move, [worst["move"], *worst["continuation"]]))
    assert "Then: " in run("analyse", "--variant", "wood", "--time", 0.05)[1]


def played(position, *moves):
    return record_at(position).game.play_all(map(parse_move, moves))


def only_mistake(game):
    (mistake,) = review(game).mistakes
    return mistake


def test_review_tells_an_estimate_from_a_proof():
    assert review(played(START, "A1:RRR")).mistakes == ()
    assert not only_mistake(played(START, "A3:MMM")).exact
    assert only_mistake(played(WIN_IN_ONE, "A1:TSEC")).exact


def test_the_loss_of_a_game_may_be_an_estimate_or_proven():
    estimate = only_mistake(played(DEFEND, "A3:REC").resign("A"))
    assert estimate.lost_the_game
    assert estimate.may_have_lost_the_game
    assert not estimate.is_loss_proven
    assert only_mistake(played("TS/-/S/-/S/RC RRTTMMMEEECC A", "A3:S").resign("A")).is_loss_proven


def test_the_tables_turn_an_estimate_into_a_fact(request):
    game = played(SQUEEZE, "A2:EE").resign("A")
    assert not only_mistake(game).exact
    request.getfixturevalue("late_tables")
    assert only_mistake(game).exact
    assert review(game).needless_loss.exact


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ('[Start "TMCC/T/RS/-/TS/- RRMMSEEEC A"] A3:SR 0-1', Ending.RESIGNATION),
        (
            '[Start "RMS/TE/R/SE/R/TTMSCCC ME A"] [Clock "5"] [Ending "time"] A3:R 0-1',
            Ending.TIME,
        ),
    ],
)
def test_a_sound_move_is_not_blamed_for_being_the_last(text, ending):
    game = read_record(text.encode()).game
    found = review(game)
    assert found.mistakes == ()
    assert found.needless_loss == NeedlessLoss("A", ending, exact=False)
    assert review(game, side="B").needless_loss is None


def test_a_lost_game_is_rightly_resigned_whoever_is_to_move():
    assert review(played(DEFEND, "A3:REC").resign("A")).needless_loss is None
    assert review(played(STOP_THE_WIN).resign("A")).needless_loss is None
    assert review(played(WIN_IN_ONE).resign("A")).needless_loss.exact


@pytest.mark.slow
def test_a_win_that_the_network_only_imagines_is_not_missed():
    position = "TMC/-/CC/RTMSE/MEE/R RTSS B"
    game = played(position, "B1:S+RTME")
    assert review(game).mistakes == ()
    assert objection(game.at(0), game.moves[0]) is None

    # Even if it had been listed, the sound B2:MEE would not be refused.
    wrongly_listed = SimpleNamespace(played=game.moves[0], better=parse_move("B3:R"), is_sure=True)
    assert judge_try(game.at(0), parse_move("B2:MEE"), wrongly_listed).verdict != "fails"


@pytest.mark.parametrize(
    ("position", "move", "win"),
    [
        ("C/TMSEE/MC/-/-/E RRRTTMSSC A", "A2:M+SETE", "A2:T+"),
        ("ME/-/RMEC/-/SE/S RRTTTMSCC A", "A3:M+REC", "A3:R+"),
    ],
)
def test_a_missed_win_in_one_is_a_mistake_even_if_the_game_stays_won(position, move, win):
    game = played(position, move)
    (mistake,) = review(game).mistakes
    assert str(mistake.better) == win
    assert mistake.explanation.theme is Theme.WIN
    assert mistake.exact


@pytest.mark.slow
def test_a_missed_win_in_one_is_listed_however_many_other_mistakes_there_are():
    game = random_game(3)
    missed = [
        ply
        for ply, move in enumerate(game.moves, 1)
        if misses_a_win_in_one(game.positions[ply - 1], move)
    ]
    plies = [mistake.ply for mistake in review(game.at(missed[0])).mistakes]
    assert len(plies) == 6
    assert plies[-1] == missed[0]


def test_a_mistake_is_compared_with_the_nearest_sound_move():
    (order,) = review(played("-/MMEC/RTMS/-/RC/- RTTSSEEC B", "B2:CR")).mistakes
    assert str(order.better) == "B2:RC"
    assert order.explanation.decision == "order"
    (pot,) = review(played(SQUEEZE, "A2:EE")).mistakes
    assert str(pot.better) == "A1:M"
    assert pot.explanation.decision == "pot"


@pytest.mark.parametrize(
    ("position", "move"),
    [("RMEC/RTC/-/-/MSEE/RMS TTSC A", "A1:MREC"), ("RRRC/MMM/-/-/C/EEE TTTSSSC A", "A1:R+RCR")],
)
def test_the_count_explains_a_wrong_pot_that_no_sharper_theme_does(position, move):
    why = only_mistake(played(position, move)).explanation
    bad, good = why.boards
    assert why.theme is Theme.COUNT
    assert lead_of(good, "A") > lead_of(bad, "A")
    assert why.turns == 4


def test_a_colour_is_not_blamed_if_the_score_was_wrong():
    game = played("-/RTMEECC/RM/-/-/RMSSE TTSC B", "B3:S+SERM")
    mistake = only_mistake(game)
    assert mistake.explanation.theme is Theme.PATIENCE
    assert mistake.explanation.decision == "score"
    assert mistake.explanation.boards == (game.position, game.at(0).play(mistake.better).position)


def test_a_better_line_does_not_end_in_the_mistake(monkeypatch):
    monkeypatch.setattr("forog.computer.coach.mistakes._BETTER_LINE", 10)
    mistake = only_mistake(played("ME/-/T/MEE/R/TMSCCC RRTSS B", "B3:S+CMCTC"))
    assert not str(mistake.better_idea.continuation[-1]).startswith("B3:S+")


def test_a_likely_fall_to_a_loss_is_listed_though_it_is_not_sure():
    mistake = only_mistake(played("-/SC/RTTTMMMSSEECC/-/R/R E B", "B3:R"))
    assert not mistake.is_sure
    assert not mistake.may_have_lost_the_game
    assert mistake.mark == "??"


def test_a_move_that_holds_where_most_do_not_is_praised():
    (good,) = review(played(SQUEEZE, "A1:M")).good_moves
    assert good.ply == 1
    assert good.side == "A"
    assert good.explanation.theme is Theme.SQUEEZE


@pytest.mark.parametrize(
    ("position", "move"),
    [(SQUEEZE, "A2:EE"), (START, "A1:RRR"), (WIN_IN_ONE, "A1:T+"), (STOP_THE_WIN, "A3:EM")],
    ids=["a mistake", "an easy choice", "a win in one", "a lost game"],
)
def test_no_other_move_is_praised(position, move):
    assert review(played(position, move)).good_moves == ()


def test_only_the_side_under_review_is_praised():
    assert review(played(SQUEEZE, "A1:M"), side="B").good_moves == ()


def test_a_try_holds_or_fails():
    (mistake,) = review(played(DEFEND, "A3:REC")).mistakes
    game = played(DEFEND)
    assert judge_try(game, mistake.better, mistake).verdict == "holds"
    repeated = judge_try(game, mistake.played, mistake)
    assert repeated.verdict == "repeats"
    assert repeated.explanation.theme is Theme.THREAT
    failed = judge_try(game, parse_move("A3:CER"), mistake)
    assert failed.verdict == "fails"
    assert failed.is_exact
    assert failed.explanation.decision == "pot"
    doubted = mistake._replace(is_sure=False)
    assert judge_try(game, parse_move("A3:CER"), doubted).verdict == "unsure"


def test_the_coach_objects_only_to_a_sure_mistake():
    assert objection(played(DEFEND), parse_move("A3:REC")).explanation.theme == "threat"
    assert objection(played(WIN_IN_ONE), parse_move("A1:TSEC")).explanation.theme == "win"
    assert objection(played(WIN_IN_ONE), parse_move("A1:T+")) is None
    assert objection(played(START), parse_move("A1:RRR")) is None
    assert objection(played(STOP_THE_WIN), parse_move("A3:EM")) is None  # It was lost anyway.


def test_a_review_keeps_no_search_however_long_the_game():
    def nodes_in_memory():
        gc.collect()
        return sum(isinstance(thing, Node) for thing in gc.get_objects())

    class EnoughError(Exception):
        pass

    held = []

    def note(_):
        held.append(nodes_in_memory())
        if len(held) == 2:
            raise EnoughError

    before = nodes_in_memory()
    with pytest.raises(EnoughError):
        review(scoreless_game(300), so_far=note)
    assert held == [before, before]


def test_an_estimate_is_weighed_against_its_neighbours():
    def chances(*estimates):
        return [swing.chance for swing in swings([Valuation(value) for value in estimates])]

    # One stray estimate among draws is more likely wrong than two mistakes in a row are.
    assert max(chances(0, 0, 1.4, 0, 0)) < 0.5
    assert [round(chance) for chance in chances(0, 0, 2, -2, 2)] == [0, 1, 0, 0]


def test_the_move_that_drops_the_estimate_shares_the_blame_for_a_slow_loss():
    # A's first move loses, but the estimates reach the border only after A's third.
    for_a = (-0.2, -1.0, -1.15, -1.13, -1.16, -1.75, -1.9, -1.9)
    estimates = [-value if ply % 2 else value for ply, value in enumerate(for_a)]
    valuations = [Valuation(estimate, depth=4) for estimate in estimates]
    first, _, second, _, third, *_ = swings([*valuations, Valuation(-1, proven=-1)])
    assert first.blame > 0.3 and third.blame > 0.3
    assert second.blame < 0.1


def test_only_the_last_fall_into_a_loss_has_the_blame():
    values = [0, 1, 0, 1, -1, 1]  # A falls, B lets the win go, and A falls for good.
    weighed = swings([Valuation(value, proven=value) for value in values])
    assert [swing.chance for swing in weighed] == [1, 1, 1, 0, 0]
    assert [swing.blame for swing in weighed] == [0, 0, 1, 0, 0]


@pytest.mark.parametrize("columns", [80, 60])
def test_a_printed_mistake_is_short_and_is_followed_by_the_habit_and_the_story(
    run, monkeypatch, columns
):
    monkeypatch.setenv("COLUMNS", str(columns))
    game = played(TWO_MISSED_WINS, "A3:C", "B1:C", "A2:M")
    text = write_record(Record(game, NAMES))
    printed = run("review", "-", "--side", "a", typed=text)[1]
    *_, first, second, tips, habit, story = printed.split("\n\n")
    assert tips.count("Tip: Before anything else") == 1
    assert max(len(first.splitlines()), len(second.splitlines())) <= 6
    assert first.startswith("1. A3:C")
    assert "moves 1 and 2" in story
    assert habit.endswith("forog puzzle --theme win")
    assert review(game.at(1)).habits == ()


def test_a_mistake_as_json_has_its_theme_and_says_whether_it_is_proven(run):
    (mistake,) = json.loads(run("review", "-", "--json", typed="A3:MMM")[1])["mistakes"]
    assert mistake["decision"] == "pot"
    assert not mistake["exact"]
    assert "estimate" in mistake["reason"]
    text = write_record(Record(played(WIN_IN_ONE, "A1:TSEC")))
    (mistake,) = json.loads(run("review", "-", "--json", typed=text)[1])["mistakes"]
    assert mistake["decision"] == "score"
    assert mistake["theme"] == "win"
    assert mistake["exact"]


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
            assert fatal in plies
            assert len(plies) == 6
            assert plies == sorted(plies)
    assert crowded


def test_review_reports_its_progress_and_can_be_cancelled():
    done = []
    found = review(short_win(), progress=done.append, cancelled=lambda: len(done) == 2)
    assert done == [1, 2]
    assert len(found.prospects) == 2


def test_a_review_is_shown_so_far_and_has_its_mistakes_only_once_it_is_finished():
    game, parts = record_at(DEFEND).game.play(parse_move("A3:REC")).resign("A"), [Review()]
    finished = review(game, so_far=parts.append)
    assert not any(part.is_finished or part.mistakes for part in parts)
    assert parts[-1].marks == finished.marks == ((1, "??"),)
    (mistake,) = finished.mistakes
    assert finished.is_finished
    assert mistake.lost_the_game
    assert mistake.played_idea.move == game.moves[0]
    assert mistake.better_idea.move == mistake.better
    assert review(game, side="B").marks == ()


def test_the_command_reviews_only_the_side_that_is_asked_for(run):
    text = write_record(Record(played(DEFEND, "A3:REC")))
    assert json.loads(run("review", "-", "--json", "--side", "a", typed=text)[1])["mistakes"]
    assert json.loads(run("review", "-", "--json", "--side", "b", typed=text)[1])["mistakes"] == []


@pytest.mark.parametrize("moves", [1, 20, 500])
def test_a_graph_fits_its_width_whatever_the_length_of_the_game(moves):
    rows = graph([-1.0] * moves, 40)
    assert max(map(len, rows)) <= 40
    assert ["█" in row for row in rows] == [False, False, False, True, True]


def test_a_graph_too_narrow_for_its_game_still_shows_every_swing():
    assert all("█" in graph([0] * n + [1] + [0] * (98 - n), 40)[0] for n in range(97))
