"""What is said over a puzzle, and over a drill of the player's own mistakes."""

from forog.coach_codes import Theme
from forog.engine import rules
from forog.engine.position import OPPONENT, Position
from forog.text import narration, strategy
from forog.text.message import Message
from forog.text.safety import excerpt

PUZZLE = Message("Puzzle {number} of {total}, {grade}")
IN_THE_COURSE = Message("The course: puzzle {place} of {total}")
AMONG_SOME = Message("Puzzle {number}, {grade}: {place} of {total}")
GRADES = {
    1: Message("first steps"),
    2: Message("easy"),
    3: Message("middling"),
    4: Message("tricky"),
    5: Message("hard"),
}
WIN_IN = Message("Win with this move.", "Win within {count} moves.")
SAVE = Message("Find the way to save the game. All else loses.")
_WITH_VARIANTS = Message("Variants: {variants}.")
_THRESHOLDS = Message("You score from a pot of {own}, and the other side from {other}.")
_PURE_CALCULATION = Message("This one has no theme: it is pure calculation.")
RIGHT = Message("Right!")
REPLY = Message("The reply comes from {pot}.")
SOLVED = Message("★ Solved! That makes {count} of {total}.")
SOLVED_WITH_HELP = Message("★ Solved, but not at the first try, so it will come back later.")
ALL_DONE = Message("All are done: you have solved every one.")
WON_FROM = Message("You then won from {pot}.")
WON_WITH_THEIR_MARBLES = Message(
    "They then sent you {count} marble, and you won from {pot}.",
    "They then sent you {count} marbles, and you won from {pot}.",
)
DANGER = Message("The danger: after {wrong}, they reply from {pot} and go on to win.")
DANGER_OF_A_SCORE = Message("The danger: after {wrong}, they score from {pot} and go on to win.")
ANOTHER_WAY = Message("{pot} played another way")
TOO_SLOW = Message(
    "After their reply from {pot}, there is no win in one.",
    "After their reply from {pot}, there is no win within {count} moves.",
)
NO_WIN = Message("That does not win the game.")
REFUTED = Message("They win from {pot}.", "They reply from {pot}, and win in {count} moves.")
LOST_IN_THE_END = Message("After their reply from {pot}, the game is lost against best play.")

# Drills
ABOUT_DRILLS = Message(
    "These are positions in which your reviewed games went wrong. Find a better move in each."
)
DRILL = Message("From your games: {place} of {total}")
FIND_BETTER = Message("{name} went wrong here. Find a better move.")
SOUND = Message("That move is sound.")
THE_SAME_MOVE = Message("That is the move that was played in the game.")
CANNOT_TELL = Message("The coach cannot tell whether that is good enough, so it is not counted.")

# Why there is nothing to set
_NO_SUCH_THEME = Message('No puzzle has the theme "{theme}".')
_NO_SUCH_GRADE = Message('No puzzle of grade {grade} has the theme "{theme}".')
_NO_MISTAKE = Message("No mistake has been kept yet. Review a game first.")
_NO_MISTAKE_BY = Message("No mistake by {name} has been kept. Review one of their games first.")
_NO_MISTAKE_ON = Message('No mistake with the theme "{theme}" has been kept.')
_NO_MISTAKE_BY_ON = Message('No mistake by {name} with the theme "{theme}" has been kept.')
MISTAKES_DAMAGED = Message("Your mistakes cannot be read, and are left as they are. {problem}")
NO_SUCH_PUZZLE = Message("There is no puzzle {number}: they go from 1 to {total}.")
PROGRESS_DAMAGED = Message(
    "Your progress cannot be read. It is left as it is, and none is saved. {problem}"
)


def advice(theme: Theme | None) -> str:
    """Name a puzzle's theme and give its advice, or say that it has none."""
    if not theme:
        return _PURE_CALCULATION()
    return strategy.named_advice(theme)


def variants(position: Position) -> str:
    """Name a position's variants. With none, it is empty."""
    names = narration.variants(position.variants)
    return _WITH_VARIANTS(variants=names) if names else ""


def thresholds(position: Position) -> str:
    """Say from how full a pot each side can score."""
    own = rules.threshold(position, position.turn)
    other = rules.threshold(position, OPPONENT[position.turn])
    return _THRESHOLDS(own=own, other=other)


def no_puzzle(theme: str | None, grade: int | None) -> str:
    """Say that no puzzle has a theme, or none of some grade. Each grade has puzzles."""
    return _NO_SUCH_GRADE(theme=theme, grade=grade) if grade else _NO_SUCH_THEME(theme=theme)


def no_mistake(player: str, theme: str | None) -> str:
    """Say that no mistake is kept, of that player and that theme where they are given."""
    if player and theme:
        return _NO_MISTAKE_BY_ON(name=excerpt(player), theme=theme)
    if player:
        return _NO_MISTAKE_BY(name=excerpt(player))
    return _NO_MISTAKE_ON(theme=theme) if theme else _NO_MISTAKE()
