"""The compiled moves that the fit's games are played with."""

import pytest

from forog.engine import rules
from forog.engine.moves import successors
from forog.engine.position import RULE_SETS
from tests.games import random_game

np = pytest.importorskip("numpy")
boards = pytest.importorskip("tests.tools.fitting.boards", exc_type=ImportError)


def compiled_successors(position, most):
    board, found = boards.board_of(position), np.empty((most, boards.SIZE), np.int16)
    for pot, colour in boards.openings(board):
        yield from map(tuple, found[: boards.sowings(board, pot, colour, position.variants, found)])


@pytest.mark.slow  # Compiling alone takes seconds.
@pytest.mark.parametrize("variants", RULE_SETS, ids=str)
def test_compiled_moves_are_the_engines(variants):
    positions = [p for seed in range(3) for p in random_game(seed, str(variants)).positions[:-1]]
    for position in positions:
        assert boards.can_win(boards.board_of(position)) == rules.can_win(position)
        if not rules.can_win(position) and max(map(len, position.pots)) <= 7:
            expected = {tuple(boards.board_of(after)) for _, after in successors(position)}
            assert set(compiled_successors(position, 5040)) == expected
            assert set(compiled_successors(position, 10)) <= expected
