"""What players ask of the computer. Each call may take a second, and changes nothing.

The computer is imported only when one is called, so two people never wait for it to load.
"""

from collections.abc import Callable

from forog.engine.game import Game
from forog.engine.position import Move
from forog.records import Record
from forog.records.record import level_of
from forog.text.narration import names_of

Cancelled = Callable[[], bool]


def reply(record: Record, game: Game, cancelled: Cancelled = lambda: False) -> Move:
    from forog.computer import best_move

    return best_move(game, level_of(record), cancelled=cancelled)


def hint(record: Record, game: Game, cancelled: Cancelled = lambda: False) -> tuple[Move, str]:
    """A good move, and the sentence that offers it."""
    from forog.computer import advice
    from forog.text import coach

    found = advice.hint(game, cancelled)
    return found.move, coach.hint(found, game, names_of(record))


def accepts_draw(record: Record, game: Game, cancelled: Cancelled = lambda: False) -> bool:
    from forog.computer import advice

    assert record.computer
    return advice.accepts_draw(game, record.computer, cancelled)
