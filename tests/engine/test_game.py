"""A game's history, and the moves that would repeat it."""

import pytest

from forog import Ending, Game, IllegalMoveError, Move, Outcome, parse_move, parse_position
from forog.engine.game import drawing_repeats
from forog.engine.moves import sowing_between, successors


def moves(text):
    return [parse_move(move) for move in text.split()]


OPENING = moves("A2:TTT B2:TEEE A1:RRRE")
CIRCLING = Game(parse_position("T/C/-/M/-/ME RRRTTMSSSEECC A"))
CIRCLE = moves("A1:T B3:ME A1:M B1:M A2:MTCE B1:T A3:M B2:MTC")
LAPPING = Game(parse_position("M/E/E/TE/T/TC RRRMMSSSCC B"))
LAP_CIRCLE = moves("B1:TE A2:E B3:TCE A1:TM B2:TT A2:TC B3:T A1:TT B1:C A2:T B2:C A3:TTTMEEE")


def test_playing_leaves_the_game_as_it_was():
    game = Game()
    game.play(OPENING[0])
    game.play_all(OPENING)
    game.resign("A")
    game.agree_draw()
    assert game == Game()


def test_a_game_cannot_be_changed():
    game = Game().play_all(OPENING)
    with pytest.raises(AttributeError):
        game.outcome = Outcome("A", Ending.TRIOS)
    assert game in {Game().play_all(OPENING)}


@pytest.mark.parametrize(("ply", "played"), [(-1, 0), (0, 0), (1, 1), (2, 2), (3, 3), (9, 3)])
def test_at_gives_the_game_after_that_many_moves(ply, played):
    assert Game().play_all(OPENING).at(ply) == Game().play_all(OPENING[:played])


def test_only_the_last_ply_keeps_the_outcome():
    game = Game().play_all(OPENING).resign("A")
    assert game.at(3).outcome == Outcome("B", Ending.RESIGNATION)
    assert game.at(2).outcome is None


def test_moves_taken_back_do_not_count_towards_a_repetition():
    assert CIRCLING.play_all(CIRCLE * 2).at(7).play(CIRCLE[7]).outcome is None


def test_playing_all_counts_the_repetitions_already_played():
    assert CIRCLING.play_all(CIRCLE).play_all(CIRCLE).outcome == Outcome(None, Ending.REPETITION)


def test_playing_all_refuses_a_move_after_the_end():
    with pytest.raises(IllegalMoveError, match="game_over"):
        CIRCLING.play_all(CIRCLE * 3)


@pytest.mark.parametrize(("game", "circle"), [(CIRCLING, CIRCLE), (LAPPING, LAP_CIRCLE)])
def test_drawing_repeats_are_exactly_the_moves_that_draw_by_repetition(game, circle):
    for move in circle * 2:
        draws = [after for _, after in successors(game.position) if game.positions.count(after) > 1]
        found = [game.play(repeat) for repeat in drawing_repeats(game)]
        assert sorted(drawn.position for drawn in found) == sorted(draws)
        game = game.play(move)
    assert game.outcome == Outcome(None, Ending.REPETITION)
    assert [drawn.outcome for drawn in found] == [game.outcome]


def test_two_spellings_of_a_lap_repeat_the_same_position():
    pot, sown, _ = LAP_CIRCLE[-1]
    respelt = Move(pot, sown[6] + sown[1:6] + sown[0] + sown[7:])
    assert respelt != LAP_CIRCLE[-1]
    game = LAPPING.play_all([*LAP_CIRCLE, *LAP_CIRCLE[:-1], respelt])
    assert game.outcome == Outcome(None, Ending.REPETITION)


def test_a_sowing_is_worked_back_from_its_result_unless_it_scores():
    before = parse_position("RRRTTTMM/M/-/SSS/EEE/CCC - A")
    for move, after in successors(before):
        assert sowing_between(before, after) == (None if move.scored else move)
