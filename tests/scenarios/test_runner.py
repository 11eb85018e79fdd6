"""A scenario that is badly written or untrue never passes."""

import re
from pathlib import Path

import pytest

from tests.scenarios import runner

GUIDE = Path(__file__).parents[2] / "docs" / "scenarios.md"
HEAD = '[[scenario]]\nname = "It holds"\n'
GOOD = HEAD + "expect.legal_moves = 3\n"


def run_files(folder, *texts):
    for number, text in enumerate(texts):
        (folder / f"{number}.toml").write_text(text, encoding="utf-8")
    for _, scenario in runner.collect(folder):
        runner.run(scenario)


def test_a_true_scenario_passes(tmp_path):
    run_files(tmp_path, GOOD)


@pytest.mark.parametrize(
    ("texts", "problem"),
    [
        ([], "no .toml file"),
        ([""], "no [[scenario]]"),
        (["scenario = []"], "no [[scenario]]"),
        (["scenario = [1]"], "no [[scenario]]"),
        ([GOOD.replace("[[scenario]]", "[scenario]")], "no [[scenario]]"),
        ([GOOD + GOOD.replace("scenario", "senario")], "unknown table 'senario'"),
        ([GOOD + "moves = ["], "not valid TOML"),
        ([GOOD + GOOD], "duplicate name"),
        ([GOOD, GOOD], "duplicate name, also in 0.toml"),
        (["[[scenario]]\nexpect.legal_moves = 3"], "no name"),
    ],
)
def test_a_bad_file_fails(tmp_path, texts, problem):
    with pytest.raises(runner.ScenarioError, match=re.escape(problem)):
        run_files(tmp_path, *texts)


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ("moves = ['A1:RRR']", "no expectation"),
        ("expect = {}", "no expectation"),
        ("expects.legal_moves = 3", "unknown key 'expects'"),
        ("move = ['A1:RRR']; expect.legal_moves = 3", "unknown key 'move'"),
        ("expect.legal_moves = 3; expect.postion = ''", "unknown expectation 'postion'"),
        ("expect.outcome = 'A wins'", "unknown outcome"),
        ("expect.refusal = 'illegal'", "unknown refusal"),
        ("variants = ['wod']; expect.legal_moves = 3", "unknown variant"),
        ("moves = 'A1:RRR'; expect.legal_moves = 3", "must be of type list"),
        ("moves = [1]; expect.legal_moves = 3", "must be text"),
        ("expect.legal_moves = true", "must be of type int"),
        ("expect.legal_moves = 0", "legal_moves: expected 0, got 3"),
        ("expect.position = ''", "position: expected ''"),
        ("expect.written = 'A1:RRR'", "written: expected 'A1:RRR', got None"),
        ("expect.outcome = 'A wins by trios'", "got 'going on'"),
        ("moves = ['A resigns']; expect.legal_moves = 3", "expected 'going on'"),
        ("moves = ['A resign']; expect.legal_moves = 3", "got 'bad_move'"),
        ("moves = ['A1:RRR']; expect.refusal = 'empty_pot'", "expected 'empty_pot', got None"),
        ("moves = ['A1:RR']; expect.refusal = 'empty_pot'", "got 'wrong_count'"),
        ("moves = ['A1:RR', 'A1:RR']; expect.refusal = 'wrong_count'", "before the last move"),
        ("position = ''; moves = ['A1:R']; expect.refusal = 'bad_position'", "before the last"),
        ("position = ''; expect.outcome = 'going on'", "got 'bad_position'"),
        ("position = ''; expect = {refusal = 'bad_position', legal_moves = 0}", "0, got None"),
    ],
)
def test_a_bad_scenario_fails(tmp_path, lines, problem):
    with pytest.raises(runner.ScenarioError, match=re.escape(problem)):
        run_files(tmp_path, HEAD + lines.replace("; ", "\n"))


def test_a_failure_draws_the_boards_as_the_guide_shows(tmp_path):
    lines = "moves = ['A1:RRR']\nexpect.position = 'R/RTTT/RMMM/SSS/EEE/CCC - B'"
    with pytest.raises(runner.ScenarioError, match=r"(?s)before.*expected:.*got:") as failure:
        run_files(tmp_path, HEAD + lines)
    assert f"```text\n{failure.value}\n```" in GUIDE.read_text(encoding="utf-8")


def test_the_examples_in_the_guide_pass(tmp_path):
    run_files(tmp_path, *re.findall(r"(?s)```toml\n(.*?)```", GUIDE.read_text(encoding="utf-8")))


def test_the_guide_lists_every_word_that_a_scenario_can_use():
    words = [*runner.KEYS, *runner.STEPS, *runner.OUTCOMES.values(), *runner.REFUSALS]
    words += [f"expect.{key}" for key in runner.EXPECTATIONS]
    guide = GUIDE.read_text(encoding="utf-8")
    assert [word for word in words if f"`{word}`" not in guide] == []
