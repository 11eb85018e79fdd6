"""An opponent and a coach. The names below are their public API.

>>> from forog import parse_position
>>> print(best_move(parse_position("MS/TMEE/C/M/S/C RRRTTSEC A")))
A2:T+
"""

from forog.computer.coach.analysis import Idea, analyse
from forog.computer.coach.mistakes import Mistake
from forog.computer.coach.praise import GoodMove
from forog.computer.coach.review import Review, review
from forog.computer.levels import best_move

__all__ = ["GoodMove", "Idea", "Mistake", "Review", "analyse", "best_move", "review"]
