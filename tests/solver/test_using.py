"""Stored tables of the first format, which every later release must read. It needs no extra."""

import os
import random

import pytest

import forog
from forog.computer import best_move, review
from forog.computer.coach.advice import answer_to_draw, hint
from forog.computer.oracle import Oracle
from forog.solver import exact_value, tables
from forog.solver.numbering import Stage, address_of
from forog.solver.storage import StageFile, tables_folder
from forog.text import hints
from tests.computer.searching import grown_search
from tests.games import NAMES, WIN_IN_ONE, record_at
from tests.solver import plain
from tests.solver.sampling import sample
from tests.test_layers import loaded_by

NONE = forog.Variants()
WON = forog.parse_position(WIN_IN_ONE)


@pytest.mark.slow
def test_the_values_are_those_of_a_plain_solver(late_tables):
    values = plain.retrograde(plain.every_position(Stage((2, 2, 2), (2, 2, 3)), NONE))
    assert all(exact_value(p) == tables.VERDICTS[value] for p, value in values.items())
    known = tables.Tables(NONE)
    assert all(known.value(p) == plain.best_of_its_moves(p, known) for p in sample(100))


def test_what_has_not_been_solved_has_no_value(late_tables):
    assert exact_value(forog.START) is None
    assert exact_value(WON._replace(variants=forog.Variants(limit=True))) is None
    assert not loaded_by("import forog.solver") & {"numpy", "numba"}


def test_no_damage_is_believed(late_tables, run):
    path = late_tables / f"{address_of(WON, 'A').stage}.table"
    whole, rng = path.read_bytes(), random.Random(0)
    flipped = [bytearray(whole) for _ in range(30)]
    for each in flipped:
        each[rng.randrange(len(whole))] ^= 1 << rng.randrange(8)
    other = (late_tables / "223-223.table").read_bytes()
    for data in [b"", whole[:-1], whole + b"0", other, *flipped]:
        path.write_bytes(data)
        tables._indexed_file.cache_clear()  # The file's time may not have changed yet.
        assert exact_value(WON) in (("win", None) if data in flipped else (None,))
    path.write_bytes(whole[:100] + bytes(len(whole) - 100))
    tables._indexed_file.cache_clear()
    status, out, err = run("best", WIN_IN_ONE)
    assert (status, out, "so it was not used" in err) == (0, "A1:T+\n", True)


def test_a_table_with_no_layers_is_not_believed(late_tables):
    StageFile(late_tables, NONE, address_of(WON, "A").stage).write([])
    assert exact_value(WON) is None
    tables.damaged.clear()


def test_a_table_of_other_rules_is_not_believed(late_tables):
    late_tables.rename(tables_folder(limit := forog.Variants(limit=True)))
    assert exact_value(WON._replace(variants=limit)) is None
    assert tables.damaged
    tables.damaged.clear()


def test_level_5_keeps_the_value_with_no_time_at_all(late_tables):
    known = tables.Tables(NONE)
    for position in sample(150):
        after = forog.play(position, best_move(position, seconds=0))
        assert known.value(after) == -known.value(position)


def test_a_won_game_is_won_from_the_tables_alone(late_tables, monkeypatch):
    monkeypatch.setattr("forog.computer.network.Networks.evaluate", lambda *_: 0.0)
    known, lengths = tables.Tables(NONE), []
    for start in sample(25, "win"):
        game = forog.Game(start)
        while not game.outcome:
            moves = forog.legal_moves(game.position)
            if game.position.turn == start.turn:
                move = best_move(game.position, seconds=0)
            else:  # The longest defence.
                move = max(moves, key=lambda m: _wait(forog.play(game.position, m), known))
            game = game.play(move)
        assert game.outcome.winner == start.turn
        lengths.append(len(game.moves))
    assert max(lengths) > 10


def _wait(position, known):
    afters = (forog.play(position, move) for move in forog.legal_moves(position))
    return min(
        0 if p.centre != position.centre else known.distance(p)
        for p in afters
        if known.value(p) == -1
    )


def test_a_holding_move_is_found_even_if_the_search_did_not_sample_it(late_tables):
    for position in sample(20, "win"):
        game = forog.Game(position)
        search, oracle = grown_search(game, 0), Oracle(game)
        search.nodes = [node for node in search.nodes if oracle.value_of(node.move) < 1]
        if search.nodes:
            assert [oracle.value_of(node.move) for node in oracle.nodes_that_hold(search)] == [1]


@pytest.mark.slow
def test_hints_draw_offers_and_reviews_are_exact_and_say_so(late_tables, run):
    drawn = next(
        (p, m)
        for p in sample(50, "draw")
        for m in forog.legal_moves(p)
        if exact_value(forog.play(p, m)) == "win"
    )
    record = record_at(str(drawn[0]))
    assert "by exact values" in hints.judged(hint(record.game), record.game, NAMES)
    spoilt = record.game.play(drawn[1])
    assert answer_to_draw(record.game, "A") == (True, True)
    assert answer_to_draw(spoilt, spoilt.position.turn) == (False, True)
    start = ("--position", drawn[0], "--computer", "B" if drawn[0].turn == "A" else "A")
    assert "By the exact tables, the computer had no win." in run(*start, typed="draw")[1]
    (mistake,) = review(spoilt).mistakes
    assert (mistake.before, mistake.after) == (0, -1)
    assert exact_value(forog.play(drawn[0], mistake.better)) == "draw"


@pytest.mark.parametrize("scored", ["15", "-1", "x"])
def test_a_wrong_number_of_marbles_is_a_wrong_call(run, scored):
    assert run("solve", f"--scored={scored}")[0] == 2


def test_a_table_is_written_though_a_virus_scanner_holds_it_for_a_moment(tmp_path, monkeypatch):
    refusals = [PermissionError(), PermissionError()]
    rename = os.replace

    def rename_unless_held(draft, path):
        if refusals:
            raise refusals.pop()
        rename(draft, path)

    monkeypatch.setattr(os, "replace", rename_unless_held)
    file = StageFile(tmp_path, NONE, Stage((2, 2, 2), (2, 2, 3)))
    file.write([b""] * 2 * file.tiles_a_layer)
    assert file.condition() == "sound"
