"""The review, as a player goes through it."""

import pytest

from forog import parse_move
from forog.cli.coaching import _print_mistake
from forog.coach_codes import Theme
from forog.computer import Idea, Mistake, Review
from forog.computer.coach.advice import Judged
from forog.computer.coach.explanation import Explanation
from forog.computer.coach.mistakes import Habit
from forog.computer.coach.punishment import Sequel
from forog.engine.moves import successors
from forog.flow import offers
from forog.flow.modes.review_jobs import Reviewed
from forog.flow.modes.review_slides import Comparison
from forog.records import read_record
from forog.records.store.kept_mistakes import load_mistakes
from forog.solver import exact_value
from forog.text import coach, language, themes
from forog.text.narration import names_of
from tests.flow.evening import Evening
from tests.games import BLUNDER, FILLS_THEIR_POT
from tests.solver.sampling import sample

MOVES = "A1:RRR B1:SSSR A2:TTTRR B1:T"
BETTER_MOVES = {1: "A3:MMM", 2: "B3:CCC", 3: "A3:MMMR"}


@pytest.fixture
def game_file(tmp_path):
    path = tmp_path / "game.forog"
    path.write_text(BLUNDER, "utf-8")
    return path


def idea_of(move, verdict="draw", exact=False):
    return Idea(parse_move(move), verdict, exact, 0, None, None, (), ())


def mistake_at(ply, **facts):
    played, better = idea_of(MOVES.split()[ply - 1], "loss"), idea_of(BETTER_MOVES[ply])
    why = Explanation(None, "pot")
    plain = Mistake(ply, played.move, better.move, 0, -1, None, None, played, better, why, True)
    return plain._replace(**facts)


def reviewing(*mistakes, habits=()):
    """Open a review in which the computer has found these mistakes."""
    evening = Evening(f'[A "Léa"] [B "Sam"] {MOVES}')
    evening.play("review")
    found = Review((0, 0, 0, 0), mistakes, is_finished=True, habits=habits)
    evening.controller.answer(evening.controller.job, Reviewed(found))
    return evening


def three_mistakes(habits=()):
    slips = [mistake_at(ply, is_sure=True) for ply in (1, 2)]
    return reviewing(*slips, mistake_at(3, is_sure=True, lost_the_game=True), habits=habits)


def test_it_opens_on_the_mistake_that_decided_the_game_and_each_takes_three_screens():
    evening = three_mistakes()
    for number, move in enumerate(["2. A2:TTTRR", "1. A1:RRR", "1... B1:SSSR"], 1):
        assert evening.said.startswith(f"{number} of 3")
        assert f"played {move}" in evening.said
        assert ("elsewhere in the game" in evening.said) == (number > 1)
        assert ("comes first" in evening.said) == (number == 1)
        evening.play("[v]")
        assert "was the move to find" in evening.said
        evening.play("[enter]")
        assert f"In the game: {move}." in evening.said
        evening.play("[enter]")
    assert "Léa seems to have slipped at move 1, and lost the game at move 2." in evening.said
    assert evening.play("[enter]") is not None


@pytest.mark.parametrize(
    ("facts", "why"),
    [
        ({"lost_the_game": True, "is_loss_proven": True}, "it lost the game"),
        ({"lost_the_game": True}, "it seems to have lost the game"),
        ({"lost_the_game": True, "is_sure": False}, "it may have lost the game"),
        ({"before": 1}, "no other looks costlier"),
    ],
)
def test_it_says_why_a_mistake_comes_first_and_flatly_only_if_that_is_proven(facts, why):
    first = mistake_at(3, **facts)
    said = reviewing(mistake_at(1), first).said
    assert said.endswith(f"It comes first, as {why}.")
    assert said.count("lost the game") <= 1
    assert "comes first" not in reviewing(first).said


def screens(evening):
    """Go through the mistake on show, and give what each of its screens says."""
    said = []
    for key in ("[v]", "[enter]", "[enter]"):
        said.append(evening.said)
        evening.play(key)
    return said


def a_gift_at(ply, **facts):
    sequel = Sequel(pot=3, scored="S", turn=2)
    return mistake_at(ply, explanation=Explanation(Theme.GIFT, "pot", (3,), "S", sequel), **facts)


def test_what_a_mistake_cost_is_said_once():
    task, _, what_follows = screens(reviewing(a_gift_at(1)))
    assert task.endswith("It seems to turn a draw into a loss.")
    assert what_follows.endswith("Sam may score it within 2 turns.")


def test_a_forced_win_is_said_once_and_takes_the_place_of_a_score_that_may_come():
    mistake = a_gift_at(1, loses_in=3)
    evening = reviewing(mistake)
    task, _, what_follows = screens(evening)
    ending = "needs that colour. It lets Sam win by force in 3 moves."
    assert "by force" not in task
    assert what_follows.endswith(ending)
    assert coach.harm(mistake, evening.scene.game, evening.scene.names).endswith(ending)


def test_a_themes_advice_is_given_once_and_after_that_its_name():
    advice, name = themes.advice(Theme.GIFT), themes.name(Theme.GIFT)
    evening = reviewing(a_gift_at(1), a_gift_at(3), habits=(Habit("A", Theme.GIFT, 2),))
    first, second = screens(evening)[1], screens(evening)[1]
    assert (advice in first, name in first) == (True, False)
    assert (advice in second, f"before: {name}" in second) == (False, True)
    assert (advice in evening.said, name in evening.said) == (False, True)


def test_the_advice_is_not_lost_with_a_mistake_that_is_skipped():
    evening = reviewing(a_gift_at(1), a_gift_at(3))
    evening.play("[n] [v]")
    assert themes.advice(Theme.GIFT) in evening.said
    evening.play("u [v]")
    assert themes.advice(Theme.GIFT) in evening.said


def test_the_story_names_a_player_once_for_all_that_is_as_sure():
    missed_win = mistake_at(1, better_idea=idea_of("A3:MMM", "win"))
    loss = mistake_at(3, lost_the_game=True)
    names = {"A": "Léa", "B": "Sam"}
    assert coach.story(Review(mistakes=(missed_win, loss)), names) == (
        "Léa seems to have missed a win at move 1, and lost the game at move 2."
    )
    assert coach.story(
        Review(mistakes=(missed_win, loss._replace(is_loss_proven=True))), names
    ) == ("Léa seems to have missed a win at move 1. Léa lost the game at move 2.")


@pytest.mark.parametrize("spoken", ["en", "fr"])
@pytest.mark.parametrize("theme", [*Theme, None])
def test_a_printed_mistake_of_any_theme_fits_in_four_lines(capsys, monkeypatch, spoken, theme):
    monkeypatch.setenv("COLUMNS", "80")
    language.speak(spoken)
    record = read_record(f'[A "Marie-Charlotte Dupont"] [B "Jean-Baptiste Lefebvre"] {MOVES}')
    why = Explanation(theme, "pot", (3,), "C", Sequel(pot=3, scored="C", turn=4))
    for loses_in in (None, 5):
        mistake = mistake_at(3, explanation=why, loses_in=loses_in, lost_the_game=True)
        _print_mistake(mistake, record.game, names_of(record))
        assert len(capsys.readouterr().out.splitlines()) <= 4


def test_the_lines_are_not_made_until_they_are_shown(monkeypatch):
    monkeypatch.setattr(Comparison, "_line", lambda *_: pytest.fail("A line was made."))
    evening = three_mistakes()
    assert ["v"] in [keys for _, keys in offers.footer(evening.controller)]
    evening.play("[v]")
    assert ["f"] in [keys for _, keys in offers.footer(evening.controller)]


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
    evening = three_mistakes((Habit("B", Theme.THREAT, 2), Habit("A", Theme.FILL, 2)))
    assert "came up" not in evening.said
    evening.play("[end]")
    assert "came up twice for Léa" in evening.said
    evening.play("[enter] think")
    assert evening.state.mode.puzzle.theme == Theme.FILL
    evening.play("game")
    assert evening.scene.badge == "Review"


@pytest.mark.parametrize(
    ("verdict", "tried", "said"),
    [
        ("holds", idea_of("A3:RMMM", "win", exact=True), "Yes, A3:RMMM keeps the win."),
        ("holds", idea_of("A3:RMMM", "win"), "Yes, A3:RMMM is a good move."),
        ("unsure", idea_of("A3:RMMM"), "cannot tell whether A3:RMMM is good"),
        ("fails", idea_of("A3:RMMM"), "Not A3:RMMM either."),
    ],
)
def test_a_try_is_refused_or_said_to_win_only_when_the_coach_is_sure(verdict, tried, said):
    evening = three_mistakes()
    evening.play("A3:RMMM")
    judged = Judged(verdict, Explanation(None, "pot"), tried)
    evening.controller.answer(evening.controller.job, judged)
    assert said in evening.said


def test_the_reason_is_marked_on_the_board_and_the_mistake_is_kept_for_drills():
    evening = Evening(f'[Start "{FILLS_THEIR_POT}"] A2:RM B1:S+')
    evening.play("review think")
    assert not evening.scene.marked
    evening.play("[v] [enter]")
    assert (evening.scene.marked, "B1" in evening.said) == ((3,), True)
    assert len(load_mistakes()) == 1


def test_in_line_mode_the_lines_come_only_when_they_are_asked_for(run, game_file):
    status, out, _ = run(game_file, typed="review\nA3:REC\nA3:CER\nhint\nshow\n\nlines\n\n\ngame")
    said = [
        "Léa played 1. A3:REC here",
        "that was played",
        "Not A3:CER either.",
        "Look at A",
        "was the move to find",
        "In the game: 1. A3:REC.",
        "What it allows, 1 of 1",
        "Better: 1. A",
    ]
    assert (status, sorted(map(out.index, said))) == (0, [*map(out.index, said)])
    assert "Sam scores an emerald, and wins." in out or "Sam scores a cyan, and wins." in out
    to_the_end = run(game_file, typed="review\nshow\n\n\n\ngame")[1]
    assert ("What it allows" in to_the_end, "Bars above" in to_the_end) == (False, False)
    assert game_file.read_text("utf-8") == BLUNDER
    assert "Léa seems to have lost the game at move 1." in run("review", game_file)[1]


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
