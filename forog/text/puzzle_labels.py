"""What is said over a puzzle, and over a drill of the player's own mistakes."""

from forog.coach_codes import Theme
from forog.engine import rules
from forog.engine.position import OPPONENT, Position
from forog.text import narration, themes
from forog.text.message import Message
from forog.text.safety import excerpt

PUZZLE = Message("Puzzle {number} of {total}, {grade}")
IN_THE_COURSE = Message("Puzzle {number}: step {place} of {total} in the course")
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
REPLY = Message("The reply is {move}.")
SOLVED = Message("★ Solved! That makes {count} of {total}.")
SOLVED_WITH_HELP = Message("★ Solved, but not at the first try, so it will come back later.")
THE_KEY = Message("The key was {move}.")
TOO_SLOW = Message(
    "After {move} and {reply}, there is no win in one.",
    "After {move} and {reply}, there is no win within {count} moves.",
)
NO_WIN = Message("{move} does not win the game.")
REFUTED = Message(
    "After {move}, {reply} wins.", "After {move}, {reply} wins by force in {count} moves."
)
LOST_IN_THE_END = Message("After {move} and {reply}, the game is lost against best play.")

# Drills
ABOUT_DRILLS = Message(
    "These are positions in which your reviewed games went wrong. Find a better move in each."
)
DRILL = Message("From your games: {place} of {total}")
FIND_BETTER = Message("{name} played {move} here. Find a better move.")
LOOKS_SOUND = Message("{move} looks sound, though that is not proven.")
THE_SAME_MOVE = Message("{move} is the move that was played in the game.")
NOR_THAT = Message("{move} is a mistake too.")
LOOKS_WRONG = Message("{move} looks like a mistake too.")
CANNOT_TELL = Message("The coach cannot tell whether {move} is good enough, so it is not counted.")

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
    return themes.named_advice(theme)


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
