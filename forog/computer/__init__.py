"""An opponent and a coach. The names below are their public API.

>>> from forog import parse_position
>>> print(best_move(parse_position("MS/TMEE/C/M/S/C RRRTTSEC A")))
A2:T+
"""

from forog.computer.analysis import Idea, analyse
from forog.computer.game_review import Review, review
from forog.computer.levels import best_move
from forog.computer.mistakes import Mistake

__all__ = ["Idea", "Mistake", "Review", "analyse", "best_move", "review"]
