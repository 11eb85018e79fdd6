"""Going through the lessons, at a table of their own that saves nothing."""

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.notation import parse_pot
from forog.flow.table import Table
from forog.records import Record
from forog.text.lessons import LESSONS, Check, Lesson


class Tutorial:
    def __init__(self, number: int = 0) -> None:
        self.table = Table(saving=False)
        self.go_to(number)

    def go_to(self, number: int) -> None:
        self.number = min(max(number, 0), len(LESSONS) - 1)
        self.table.begin(Record(Game(self.lesson.position)))

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(LESSONS) - 1

    @property
    def tried(self) -> bool:
        return bool(self.table.ply)

    @property
    def fault(self) -> str:
        """Why the move that was tried misses the goal, or "" if it meets it."""
        failed = (check for check in self.lesson.goal if not _passes(check, self.table.game))
        return next((check.otherwise() for check in failed), "")


def _passes(check: Check, game: Game) -> bool:
    move, after = game.moves[-1], game.position
    if check.drops:  # One of these marbles falls in the pot.
        drops = rules.drops(move.pot, move.sown)
        return any((marble, parse_pot(check.pot)) in drops for marble in check.drops)
    if check.keeps:  # All of these are in the pot afterwards.
        return check.keeps in after.pots[parse_pot(check.pot)]
    if check.scores:  # One of these is scored.
        return move.scored in list(check.scores)
    if check.spoils:  # The opponent cannot score in reply.
        return not rules.scores(after)
    return rules.trios(after.centre, game.start.turn) >= check.trios
