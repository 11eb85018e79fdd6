"""Going from one mode to another, and what each keeps."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

from forog.computer.puzzles import in_teaching_order
from forog.flow import modes, offers
from forog.flow.core import actions as act
from forog.flow.core.jobs import FindHint
from forog.flow.modes import study
from forog.flow.modes.review_commands import NextScreen
from forog.records import read_record
from forog.records.store import folder
from forog.records.store.progress import load_progress, progress_file
from tests.flow.evening import Evening
from tests.games import BLUNDER, MIDGAME, record_at, wrong_move

MODES = [import_module(it.name) for it in iter_modules(modes.__path__, "forog.flow.modes.")]
TABLES = {mode.__name__: mode.COMMANDS for mode in MODES if hasattr(mode, "COMMANDS")}
TABLES["study"] = study._commands(way_back=None)


@pytest.mark.parametrize("name", TABLES)
def test_every_key_of_a_mode_is_in_its_help(name):
    rows = [row for row in TABLES[name] if not row.only_in_menu]
    helped = {key for row in rows if row.help for key in row.keys}
    assert {key for row in rows for key in row.keys} - helped == {"?"}


def test_line_modes_help_tells_about_the_mode_on_show(run, tmp_path):
    (path := tmp_path / "game.forog").write_text(BLUNDER, "utf-8")
    in_a_review = run(path, typed="review\nhelp")[1]
    assert ("show: " in in_a_review, "resign: " in in_a_review) == (True, False)
    in_the_game = run(path, typed="help")[1]
    assert ("show: " in in_the_game, "resign: " in in_the_game) == (False, True)


def test_a_clock_that_runs_out_during_a_hint_ends_the_game_and_the_hint_is_dropped():
    evening = Evening('[Clock "1"]')
    evening.play("A1:RRR hint")
    job = evening.controller.job
    assert isinstance(job, FindHint)
    evening.now += 60
    evening.controller.answer(job, job.run(lambda: True, None))
    assert (evening.scene.game.outcome, evening.scene.hand) == (("A", "time"), None)


def test_study_opens_over_a_review_and_comes_back_to_the_same_screen():
    evening = Evening(BLUNDER)
    evening.play("review think [v] [enter]")
    before = evening.scene
    assert evening.play("[x] comment") is None
    assert (evening.scene.badge, evening.scene.game) == ("Study", before.game)
    evening.play("[x]")
    assert evening.scene == before
    assert "{so}" in evening.state.file.path.read_text("utf-8")


def test_a_review_carries_on_under_the_help():
    evening = Evening(BLUNDER)
    evening.play("review")
    job = evening.controller.job
    evening.play("help")
    assert job and evening.controller.job == job


def test_a_review_is_kept_for_its_own_game_and_for_no_other():
    evening = Evening("A3:MMM")
    evening.play("review think game review")
    assert (evening.controller.job, "A3:MMM here" in evening.said) == (None, True)
    evening.play("game u A1:RRR review")
    assert evening.controller.job.game == evening.state.record.game
    assert "A3:MMM" not in evening.said


@pytest.mark.parametrize(("tag", "side"), [("", None), ('[Computer "A"]', "B")])
def test_against_the_computer_a_review_begins_with_the_persons_moves(tag, side):
    evening = Evening(f"{tag} A1:RRR B2:EEE 1-0")
    evening.play("review")
    assert evening.controller.job.side == side


def test_line_mode_offers_only_the_words_that_would_be_obeyed():
    def offered():
        return [word.name() for word in offers.words_to_offer(evening.controller)]

    evening = Evening(BLUNDER)
    evening.play("review think")
    assert {"show", "hint"} <= set(offered())
    evening.play("[v]")
    assert ("show" in offered(), "next" in offered()) == (False, True)
    assert not evening.controller.why_not(NextScreen())


def test_a_position_that_is_set_up_is_saved_apart_and_leaves_the_game_on_the_board():
    evening = Evening()
    evening.play("A1:RRR study")
    game = evening.state.file.path
    evening.controller.do(act.SetUp(record_at(MIDGAME).game.start))
    assert (evening.play(""), folder.saved_games()) == (None, [game])
    evening.play("A3:MC game")
    assert (evening.scene.game, folder.last_game()) == (read_record("A1:RRR").game, game)
    (other,) = set(folder.saved_games()) - {game}
    assert len(read_record(other.read_bytes()).side_lines) == 1


def solve(evening):
    while "Solved" not in evening.said:
        move = evening.state.mode.puzzle.solutions(evening.scene.game.position)[0]
        assert evening.play(f"{move} think") is None


@pytest.mark.parametrize(
    "steps",
    [
        "hint hint",
        "hint hint skip previous",
        "study game",
        "hint hint game puzzle",
        "WRONG think [enter]",
    ],
)
def test_a_puzzle_whose_move_was_shown_or_missed_does_not_count(steps):
    evening, first = Evening(), in_teaching_order()[0]
    assert evening.play(f"puzzle think {steps}".replace("WRONG", str(wrong_move(first)))) is None
    solve(evening)
    assert (load_progress().solved, list(load_progress().missed)) == (frozenset(), [first.name])


def test_naming_the_pot_or_missing_the_puzzle_before_does_not_spoil_one():
    evening = Evening()
    evening.play("puzzle think hint hint skip hint")
    solve(evening)
    assert load_progress().solved == {in_teaching_order()[1].name}


def test_study_over_a_puzzle_saves_nothing_and_comes_back_to_it():
    evening, first = Evening(), in_teaching_order()[0]
    evening.play(f"puzzle think [x] {wrong_move(first)} [x]")
    assert (evening.scene.game.position, folder.saved_games()) == (first.position, [])
    assert "puzzle 1 of 40" in evening.scene.heading


def test_progress_that_cannot_be_saved_is_said_and_saved_once_it_can_be():
    evening = Evening()
    evening.play("puzzle think")
    progress_file().mkdir(parents=True)
    solve(evening)
    evening.controller.notify()
    assert "Your progress is not being saved" in evening.scene.save_warning
    progress_file().rmdir()
    assert (evening.controller.saver.close(), len(load_progress().solved)) == ([], 1)


def test_a_side_line_that_line_mode_deletes_can_be_brought_back(run, tmp_path):
    (path := tmp_path / "game.forog").write_text("A1:RRR (A2:TTT {calm})")
    assert "Undo brings it back" in run(path, typed="side\ndelete\nundo")[1]
    assert "{calm}" in path.read_text("utf-8")
