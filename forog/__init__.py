"""Forog, a French sowing game. The names below are the rules engine's public API.

>>> import forog
>>> game = forog.Game().play(forog.parse_move("A1:RRR"))
>>> print(game.position)
-/RTTT/RMMM/RSSS/EEE/CCC - B
"""

from forog.engine.errors import ForogError, IllegalMoveError, NotationError, Reason
from forog.engine.game import Ending, Game, Outcome
from forog.engine.moves import legal_moves, perft, random_move
from forog.engine.notation import parse_move, parse_position, parse_variants
from forog.engine.position import COLOURS, POTS, START, Move, Position, Side, Variants
from forog.engine.rules import liftable, marbles_to_go, play
from forog.engine.turn import Turn

__version__ = "2.1.0"

__all__ = [
    "COLOURS",
    "POTS",
    "START",
    "Ending",
    "ForogError",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Outcome",
    "Position",
    "Reason",
    "Side",
    "Turn",
    "Variants",
    "legal_moves",
    "liftable",
    "marbles_to_go",
    "parse_move",
    "parse_position",
    "parse_variants",
    "perft",
    "play",
    "random_move",
]
