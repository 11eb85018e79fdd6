"""A review written into its record, by `forog review --annotate`."""

import json
from dataclasses import replace

import pytest

from forog.records import read_record, write_record
from tests.games import BLUNDER

RECORD = read_record(BLUNDER)


@pytest.fixture
def annotate(run):
    def annotate(record, *options):
        printed = run("review", "-", "--annotate", *options, typed=write_record(record))[1]
        return read_record(printed)

    return annotate


def test_it_is_the_same_game_with_a_mark_and_a_comment(annotate):
    sent = annotate(RECORD)
    assert sent.game == RECORD.game
    assert sent.marks == {1: "??"}
    assert "lost the game" in sent.comments[1][0]


def test_it_has_the_punishment_and_the_better_line(annotate, run):
    (mistake,) = json.loads(run("review", "-", "--json", typed=BLUNDER)[1])["mistakes"]
    lines = {" ".join(map(str, line.moves[:2])) for line in annotate(RECORD).side_lines}
    assert f"A3:REC {mistake['punishment'][0]}" in lines
    assert any(line.startswith(mistake["better"]) for line in lines)


def test_a_players_own_comment_stays_first(annotate):
    assert annotate(replace(RECORD, comments={1: ("mine",)})).comments[1][0] == "mine"


def test_a_players_own_mark_stays(annotate):
    assert annotate(replace(RECORD, marks={1: "!?"})).marks == {1: "!?"}


@pytest.mark.parametrize("marks", [{}, {1: "!?"}])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_annotating_again_changes_nothing(annotate, marks, language):
    once = annotate(replace(RECORD, marks=marks))
    assert annotate(once, "--lang", language) == once


def test_a_move_with_only_the_mark_gets_its_comment(annotate):
    assert 1 in annotate(replace(RECORD, marks={1: "??"})).comments


def test_a_move_with_only_the_better_line_gets_its_comment(annotate):
    assert 1 in annotate(replace(RECORD, side_lines=annotate(RECORD).side_lines)).comments


def test_a_mark_that_was_taken_off_comes_back_with_no_second_comment(annotate):
    once = annotate(RECORD)
    assert annotate(replace(once, marks={})) == once


@pytest.mark.parametrize("name", ["{Sam", "S{a}m"])
def test_a_name_with_braces_leaves_no_doubt(annotate, name):
    sent = annotate(replace(RECORD, names={"A": name, "B": name}))
    assert sent.names["B"] == name
    assert sent.warnings == ()
    assert name.replace("{", "(").replace("}", ")") in sent.comments[1][0]
