"""The rule of thumb: a simple evaluation that needs no fitting."""

from forog.engine.position import COLOURS, OPPONENT, POTS, Position, Side

_WORTH_OF_A_COLOUR = (0.0, 0.25, 0.55, 1.0)  # By how many of its marbles are scored.
_WORTH_OF_A_MARBLE_AT_HOME = 0.04


def rule_of_thumb(position: Position) -> float:
    """Value a position for the side to move, as a beginner would.

    A beginner tries to score, to finish colours, and to keep their marbles in their own pots.
    """
    return _worth(position, position.turn) - _worth(position, OPPONENT[position.turn])


def _worth(position: Position, side: Side) -> float:
    """Add up what a side has scored, and what it has of its colours in its own pots."""
    colours = COLOURS[side]
    scored = sum(_WORTH_OF_A_COLOUR[position.centre.count(colour)] for colour in colours)
    at_home = "".join(position.pots[pot] for pot in POTS[side])
    return scored + _WORTH_OF_A_MARBLE_AT_HOME * sum(map(at_home.count, colours))
