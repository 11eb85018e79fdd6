"""Building a move one marble at a time."""

import pytest

from forog import START, IllegalMoveError, Reason, Turn, Variants, parse_position

FIVE = Turn(parse_position("RTMSE/RR/TT/MMSS/EE/CCC - A"), 0)
LIMITED = Turn(parse_position("RRTMSECC/R/TT/MMSS/EE/C - A", Variants(limit=True)), 0)
FOREIGN = Turn(parse_position("SSSEE/RRR/TTT/MMM/E/CCC - A"), 0)
WINNING = Turn(parse_position("TMSE/M/M/SS/EE/CCC RRRTT A"), 0)


def test_a_lifted_pot_offers_its_scores_and_its_drops():
    assert (FIVE.hand, FIVE.scorable, FIVE.droppable) == ("RTMSE", "RTM", "RTMSE")
    assert FIVE.targets == (1, 2, 3, 4, 5)
    assert not FIVE.decided


def test_a_score_shortens_the_sowing_and_is_offered_only_first():
    turn = FIVE.score("T")
    assert (turn.hand, turn.targets, turn.scorable) == ("RMSE", (1, 2, 3, 4), "")
    assert FIVE.drop("T").scorable == ""


def test_the_targets_go_round_through_the_lifted_pot():
    assert LIMITED.targets == (1, 2, 3, 4, 5, 0, 1, 2)


def test_the_board_shows_what_is_placed_and_not_the_hand():
    assert str(FIVE.score("R").drop("E").board) == "-/RRE/TT/MMSS/EE/CCC R A"


def test_marbles_that_leave_no_choice_are_filled_in():
    assert str(Turn(START, 1).finish()) == "A2:TTT"
    assert str(FIVE.score("R").drop("E").drop("S").drop("M").finish()) == "A1:R+ESMT"


def test_marbles_kept_back_under_limit_return_to_the_pot():
    turn = LIMITED.score("R").drop("R").drop("T").drop("M").drop("S").drop("E")
    assert (turn.droppable, turn.board.pots[0], str(turn.finish())) == ("", "CC", "A1:R+RTMSE")


def test_a_winning_score_ends_the_turn():
    turn = WINNING.score("T")
    assert (turn.targets, turn.board.pots[0], str(turn.finish())) == ((), "MSE", "A1:T+")


def test_taking_back_undoes_one_step_at_a_time():
    assert FIVE.score("R").drop("E").take_back() == FIVE.score("R")
    assert FIVE.score("R").take_back() == FIVE
    assert FIVE.take_back() == FIVE


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (lambda: Turn(START, 3), Reason.NOT_YOUR_POT),
        (lambda: Turn(START, 6), Reason.NOT_YOUR_POT),
        (lambda: Turn(START, -1), Reason.NOT_YOUR_POT),
        (lambda: Turn(START, 0).score("R"), Reason.TOO_FEW_TO_SCORE),
        (lambda: FOREIGN.check_scoring(), Reason.NOTHING_TO_SCORE),
        (lambda: FIVE.score("S"), Reason.NOT_YOUR_COLOUR),
        (lambda: FIVE.score("RT"), Reason.NOT_YOUR_COLOUR),
        (lambda: FIVE.score("R").score("T"), Reason.SCORE_FIRST),
        (lambda: FIVE.drop("R").score("T"), Reason.SCORE_FIRST),
        (lambda: FIVE.drop("R").drop("R"), Reason.NOT_IN_HAND),
        (lambda: FIVE.finish(), Reason.CHOICE_LEFT),
        (lambda: WINNING.score("T").drop("M"), Reason.SOWN_AFTER_WIN),
        (lambda: Turn(LIMITED.position, 0, "RTMSE", "R").drop("C"), Reason.WRONG_COUNT),
    ],
)
def test_an_illegal_step_is_refused_with_its_reason(step, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        step()
    assert refusal.value.reason == reason
