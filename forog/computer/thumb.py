"""The evaluation that needs no fitting."""

from forog.engine.position import COLOURS, OPPONENT, POTS, Position, Side

_WORTH_OF_A_COLOUR = (0.0, 0.25, 0.55, 1.0)  # By how many of its marbles are scored.
_WORTH_OF_A_MARBLE_AT_HOME = 0.04


def rule_of_thumb(position: Position) -> float:
    """What a beginner goes by: score, finish colours, and keep your marbles in your own pots."""

    def worth(side: Side) -> float:
        home = "".join(position.pots[pot] for pot in POTS[side])
        scored = sum(_WORTH_OF_A_COLOUR[position.centre.count(c)] for c in COLOURS[side])
        return scored + _WORTH_OF_A_MARBLE_AT_HOME * sum(map(home.count, COLOURS[side]))

    return worth(position.turn) - worth(OPPONENT[position.turn])
