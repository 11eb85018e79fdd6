"""The sheets to print: the rules, the strategy and the worksheet."""

import html
import re
from pathlib import Path

import pytest

from forog.computer.puzzles import in_teaching_order, puzzles
from forog.engine.position import Move, start
from forog.pages import sheets
from forog.pages.diagram import diagram, empty_board
from forog.pages.rendering import svg_file
from forog.records.store.kept_mistakes import KeptMistake, keep_mistakes
from forog.records.store.progress import progress_file, save_result
from forog.text import rulebook, sheet_labels, strategy
from tests.computer.test_themes import EXAMPLES

START = Path(__file__).parents[2] / "docs" / "start.svg"


def numbers(found):
    return [puzzle.number for puzzle in found]


def numbers_set(page):
    return [int(number) for number in re.findall(r"<h2>\d+\. Puzzle (\d+)", page)]


def test_the_start_in_the_docs_is_what_the_code_draws():
    assert START.read_text(encoding="ascii") == svg_file(diagram(start()))


def test_the_rules_have_every_sentence_of_the_help(run):
    page = html.unescape(run("rules", "--html")[1])
    for _, text in rulebook.SECTIONS:
        assert text() in page


def test_the_rules_draw_the_start_and_a_board_to_play_on():
    page = sheets.rules_page()
    assert diagram(start()) in page
    assert empty_board() in page


def test_the_move_that_is_drawn_is_the_one_that_the_rules_tell_of():
    assert f"written {sheets.EXAMPLE_MOVE}." in rulebook.EXAMPLE[1]()


def test_each_tip_stands_with_the_position_that_is_proven_for_it(run):
    tips = run("strategy", "--html")[1].split('<section class="tip">')[1:]
    for (theme, tip), section in zip(strategy.TIPS.items(), tips, strict=True):
        assert tip.example() in html.unescape(section)
        assert diagram(EXAMPLES[theme].position) in section


@pytest.mark.parametrize(
    ("options", "theme", "grade"),
    [([], None, None), (["--theme", "gift"], "gift", None), (["--grade", "4"], None, 4)],
)
def test_a_worksheet_has_the_first_twelve_that_are_asked_for(run, options, theme, grade):
    page = run("puzzle", "--html", *options)[1]
    assert numbers_set(page) == numbers(in_teaching_order(theme, grade)[:12])


def test_a_number_begins_the_worksheet(run):
    assert numbers_set(run("puzzle", "--html", 40)[1]) == list(range(40, 52))


def test_a_worksheet_passes_over_what_is_solved(run):
    first, *rest = in_teaching_order()
    save_result(first.name, is_solved=True)
    assert numbers_set(run("puzzle", "--html")[1]) == numbers(rest[:12])


def test_a_worksheet_saves_no_progress(run):
    run("puzzle", "--html")
    assert not progress_file().exists()


def test_damaged_progress_is_told_of_and_the_worksheet_still_comes(run):
    progress_file().parent.mkdir(parents=True, exist_ok=True)
    progress_file().write_text("{")
    _, page, errors = run("puzzle", "--html")
    assert "cannot be read" in errors
    assert len(numbers_set(page)) == 12


def test_a_worksheet_with_a_list_is_a_wrong_call(run):
    assert run("puzzle", "--html", "--list")[0] == 2


def test_every_solution_is_in_words_and_only_among_the_answers():
    for puzzle in puzzles()[::10]:
        questions, answers = sheets.worksheet([puzzle]).split("<h2>Answers</h2>")
        for move in puzzle.solutions(puzzle.position):
            assert sheet_labels.how_to_play(move) in answers
            assert str(move) not in questions


def test_the_answer_to_a_longer_win_goes_on_to_the_winning_move():
    puzzle = next(puzzle for puzzle in puzzles() if puzzle.wins_in == 3)
    assert re.search(r"Play may go on: (\S+ ){3}\w\d:\w\+\.", sheets.worksheet([puzzle]))


def test_a_drill_keeps_its_players_name_as_text(run):
    keep_mistakes([KeptMistake("<b>", start(), Move(2, "MMM"), Move(0, "RRR"), (), "hoard", True)])
    assert "&lt;b&gt; went wrong here" in run("puzzle", "--html", "--mine")[1]
