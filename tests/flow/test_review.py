"""The review, as a player goes through it."""

import json
import re

import pytest

from forog import parse_move
from forog.coach_codes import Theme
from forog.computer import GoodMove, Idea, Mistake, Review
from forog.computer.coach.advice import Judged
from forog.computer.coach.explanation import Explanation
from forog.computer.coach.mistakes import Habit
from forog.engine.moves import successors
from forog.flow.modes.review_jobs import Reviewed
from forog.records import read_record
from forog.records.store.kept_mistakes import load_mistakes
from forog.solver import exact_value
from forog.text import strategy, verdicts
from forog.text.two_boards import TwoBoards
from tests.flow.evening import Evening
from tests.games import BLUNDER, COUNTED, FILLS_THEIR_POT
from tests.solver.sampling import sample

MOVES = "A1:RRR B1:SSSR A2:TTTRR B1:T"
BETTER_MOVES = {1: "A3:MMM", 2: "B3:CCC", 3: "A3:MMMR"}
GAME = read_record(MOVES).game
NAMES = {"A": "Léa", "B": "Sam"}
NO_THEME = Explanation(None, "pot", boards=GAME.positions[:2])
_TEMPTING = parse_move("B3:CCCC")
SAMS_GOOD_MOVE = GoodMove(
    4, GAME.moves[3], _TEMPTING, NO_THEME._replace(theme=Theme.WAIT, pots=(3,))
)


@pytest.fixture
def game_file(tmp_path):
    path = tmp_path / "game.forog"
    path.write_text(BLUNDER, "utf-8")
    return path


def idea_of(move, verdict="draw", exact=False):
    return Idea(parse_move(move), verdict, exact, 0, None, None, continuation=())


def mistake_at(ply, **facts):
    played, better = idea_of(MOVES.split()[ply - 1], "loss"), idea_of(BETTER_MOVES[ply])
    plain = Mistake(
        ply, played.move, better.move, 0, -1, None, None, played, better, NO_THEME, True
    )
    return plain._replace(**facts)


def reviewing(*mistakes, **more):
    """Open a review in which the computer has found these mistakes."""
    evening = Evening(f'[A "Léa"] [B "Sam"] {MOVES}')
    evening.play("review")
    found = Review((0, 0, 0, 0), mistakes, is_finished=True, **more)
    evening.controller.answer(evening.controller.job, Reviewed(found))
    return evening


def three_mistakes():
    slips = [mistake_at(ply, is_sure=True) for ply in (1, 2)]
    return reviewing(*slips, mistake_at(3, is_sure=True, lost_the_game=True))


def test_it_opens_on_the_mistake_that_decided_the_game_and_each_takes_three_screens():
    evening = three_mistakes()
    for number, ply in enumerate([3, 1, 2], 1):
        assert evening.said.startswith(f"Mistake {number} of 3" if number > 1 else "The worst of 3")
        assert ("Léa later got another chance." in evening.said) == (ply == 1)
        assert evening.scene.ply == ply - 1
        evening.play("[v]")
        assert evening.scene.two_boards.bad == GAME.moves[ply - 1]
        evening.play("[enter]")
        assert str(evening.scene.game.moves[-1]) == BETTER_MOVES[ply]
        evening.play("[enter]")
    assert "Léa lost the game at move 2." in evening.said
    assert evening.play("[enter]") is not None


def test_with_no_theme_there_are_still_the_decision_and_the_two_boards():
    evening = reviewing(mistake_at(1))
    evening.play("[v]")
    assert evening.said.startswith("A1 was the wrong pot")
    assert tuple(board for _, _, board in evening.scene.two_boards.boards) == NO_THEME.boards


@pytest.mark.parametrize("keys", ["[f]", "[v] [enter] [f]", "[v] [enter] u"])
def test_the_two_boards_can_be_asked_for(keys):
    evening = reviewing(mistake_at(1))
    evening.play(keys)
    assert evening.scene.two_boards


def test_the_good_moves_come_after_the_mistakes_even_if_one_ends_the_game():
    evening = reviewing(mistake_at(1), good_moves=(SAMS_GOOD_MOVE,))
    evening.play("[n]")
    assert "B1 was a good move: it sends nothing over to Léa." in evening.said
    evening.play("[enter]")
    assert evening.said.startswith("Léa went wrong at move 1")


def test_with_no_mistake_it_opens_on_a_good_move():
    assert reviewing(good_moves=(SAMS_GOOD_MOVE,)).said.startswith("★ Move 2, by Sam.")


@pytest.mark.parametrize(
    ("good_moves", "ending"),
    [
        ((), "Sam made use of that, and no later move could save the game."),
        (
            (SAMS_GOOD_MOVE,),
            "Sam kept the win by finding B1, at move 2: it sends nothing over to Léa.",
        ),
    ],
)
def test_a_won_game_ends_with_what_won_it(good_moves, ending):
    found = Review(mistakes=(mistake_at(3, lost_the_game=True),), good_moves=good_moves)
    assert verdicts.story(found, GAME.resign("A"), NAMES).endswith(ending)


def test_a_good_move_did_not_win_a_game_that_was_level_again_after_it():
    game = read_record(f"{MOVES} A3:MMMRT").game.resign("A")
    found = Review((0, -1, -1, -1, -1), good_moves=(SAMS_GOOD_MOVE,))
    assert "kept the win" in verdicts.story(found, game, NAMES)
    level_again = found._replace(prospects=(0, -1, -1, 0, -1))
    assert "kept the win" not in verdicts.story(level_again, game, NAMES)


def test_the_good_moves_are_printed_and_given_as_json(run, game_file, monkeypatch):
    found = Review(good_moves=(SAMS_GOOD_MOVE,), exact=True)
    monkeypatch.setattr("forog.computer.review", lambda *_, **__: found)
    game_file.write_text(MOVES)
    reason = "B1 was a good move: it sends nothing over to Player A."
    assert f"2... B1:T!, by Player B: {reason}" in run("review", game_file)[1]
    assert json.loads(run("review", game_file, "--json")[1])["good_moves"] == [
        {"ply": 4, "played": "B1:T", "theme": "wait", "reason": reason}
    ]


def test_the_printed_count_can_be_added_up_and_its_moves_played(run, game_file):
    game_file.write_text(COUNTED, "utf-8")
    printed = " ".join(run("review", game_file)[1].split())
    bad, good = (sum(map(int, pots)) for pots in re.findall(r"(\d) . (\d) . (\d)", printed)[1::2])
    assert f"Sam has {bad} marbles to fill pots with, instead of {good}." in printed
    first, rest = re.search(r"Played: (\S+), then (.*?)\.", printed).groups()
    board = read_record(COUNTED).game.at(0).play_all(map(parse_move, [first, *rest.split()]))
    assert sum(map(len, board.position.pots[3:])) == bad


def test_two_boards_from_later_say_which_move_scored():
    why = NO_THEME._replace(decision="score", lines=(GAME.moves[1:3], GAME.moves[1:3]))
    boards = TwoBoards(parse_move("A1:R+RRTT"), parse_move("A1:RRRTT"), why)
    assert boards.ways() == ["score from A1, then B1, A2", "A1, then B1, A2"]


def test_line_mode_says_whose_moves_are_reviewed(run, game_file):
    assert "moves of Léa" in run(game_file, typed="review\nonly\ngame")[1]


def test_a_player_got_no_other_chance_if_a_win_was_followed_only_by_a_draw():
    evening = reviewing(mistake_at(1, before=1, after=0), mistake_at(3, lost_the_game=True))
    evening.play("[n]")
    assert evening.said.startswith("Mistake 2 of 2")
    assert "another chance" not in evening.said


def test_a_verdict_and_a_good_move_each_end_with_their_lesson():
    waiting = NO_THEME._replace(theme=Theme.WAIT, pots=(0,))
    evening = reviewing(mistake_at(1, explanation=waiting), good_moves=(SAMS_GOOD_MOVE,))
    for keys in ("[v]", "[enter] [enter]"):
        evening.play(keys)
        assert evening.said.endswith(f"Tip: {strategy.advice(Theme.WAIT)}")
    titles = [(title, move) for title, move, _ in evening.scene.two_boards.boards]
    assert titles == [("Tempting", _TEMPTING), ("Played", GAME.moves[3])]


def test_skip_and_previous_follow_that_order_and_from_elsewhere_go_to_the_nearest():
    evening = three_mistakes()
    plies = []
    for key in "nnnppp":
        evening.play(f"[{key}]")
        plies.append(evening.scene.ply)
    assert plies == [0, 1, 4, 1, 0, 2]
    evening.play("y [p]")
    assert evening.scene.ply == 2


def test_it_ends_with_the_habit_of_the_player_who_lost_and_offers_puzzles_on_it():
    fills = NO_THEME._replace(theme=Theme.FILL, pots=(3,))
    evening = reviewing(
        mistake_at(1, explanation=fills),
        mistake_at(2),
        mistake_at(3, explanation=fills, lost_the_game=True),
        habits=(Habit("B", Theme.THREAT, 2), Habit("A", Theme.FILL, 2)),
    )
    assert "same idea" not in evening.said
    evening.play("[end]")
    assert "Léa missed the same idea at moves 1 and 2" in evening.said
    evening.play("[enter] think")
    assert evening.state.mode.puzzle.theme == Theme.FILL
    evening.play("game")
    assert evening.scene.badge == "Review"


@pytest.mark.parametrize(
    ("verdict", "tried", "said"),
    [
        ("holds", idea_of("A3:RMMM", "win"), "Yes, that is a good move."),
        ("unsure", idea_of("A3:RMMM"), "cannot tell whether that is good"),
        ("fails", idea_of("A3:RMMM"), "Not that either. A3 was the wrong pot"),
    ],
)
def test_a_try_is_refused_or_accepted_only_when_the_coach_is_sure(verdict, tried, said):
    evening = three_mistakes()
    evening.play("A3:RMMM")
    judged = Judged(verdict, NO_THEME, tried)
    evening.controller.answer(evening.controller.job, judged)
    assert said in evening.said


def test_a_habit_of_the_count_is_practised_on_the_players_own_mistakes():
    counted = mistake_at(1, explanation=NO_THEME._replace(theme=Theme.COUNT))
    evening = reviewing(counted, habits=(Habit("A", Theme.COUNT, 2),))
    evening.play("[end] [enter] think")
    assert evening.scene.heading == "From your games: 1 of 1"


def test_the_reason_is_marked_on_the_board_and_the_mistake_is_kept_for_drills():
    evening = Evening(f'[Start "{FILLS_THEIR_POT}"] A2:RM B1:S+')
    evening.play("review think")
    evening.play("[v]")
    assert evening.scene.two_boards.marked == (3,)
    assert "B1" in evening.said
    assert len(load_mistakes()) == 1


def test_line_mode_says_the_two_boards_in_words(run, game_file):
    _, out, _ = run(game_file, typed="review\nA3:REC\nA3:CER\nhint\nshow\n\n\ngame")
    said = [
        "Léa played 1. A3:REC here",
        "that was played",
        "Not that either.",
        "Look at A",
        "Played: A3:REC. Léa holds 3 (1 + 2 + 0) and has scored 2.",
        "Better: A",
        "Léa lost the game at move 1",
    ]
    assert sorted(map(out.index, said)) == [*map(out.index, said)]
    assert "ahead" not in out
    assert game_file.read_text("utf-8") == BLUNDER


@pytest.mark.slow
def test_a_review_accepts_every_move_that_holds_and_no_other(run, game_file, late_tables):
    def holds(option):
        return exact_value(option[1]) == "draw"

    position = next(
        p
        for p in sample(80, "draw")
        if 1 < sum(map(holds, successors(p))) < 4 < len([*successors(p)])
    )
    options = sorted(successors(position), key=holds)
    game_file.write_text(f'[Start "{position}"] {options[0][0]}')
    for option in options[-4:]:
        assert ("★ Yes" in run(game_file, typed=f"review\n{option[0]}")[1]) == holds(option)
