"""What is said over a puzzle."""

from forog.text.message import Message

PUZZLE = Message("Puzzle {number} of {total}, {grade}")
GRADES = [
    Message("first steps"),
    Message("easy"),
    Message("middling"),
    Message("tricky"),
    Message("hard"),
]
WIN_IN = Message("Win with this move.", "Win within {count} moves.")
SAVE = Message("Find the way to save the game. All else loses.")
WITH_VARIANTS = Message("Variants: {variants}.")
THRESHOLDS = Message("You score from a pot of {own}, and the other side from {other}.")
TRY_POT = Message("Look at {pot}.")
RIGHT = Message("Right!")
REPLY = Message("The reply is {move}.")
SOLVED = Message("★ Solved! That makes {count} of {total}.")
SOLVED_WITH_HELP = Message("★ Solved, but not at the first try, so it will come back later.")
TOO_SLOW = Message(
    "After {move} and {reply}, there is no win in one.",
    "After {move} and {reply}, there is no win within {count} moves.",
)
NO_WIN = Message("{move} does not win the game.")
REFUTED = Message(
    "After {move}, {reply} wins.", "After {move}, {reply} wins by force in {count} moves."
)
NO_SUCH_PUZZLE = Message("There is no puzzle {number}: they go from 1 to {total}.")
PROGRESS_DAMAGED = Message(
    "Your progress cannot be read. It is left as it is, and none is saved. {problem}"
)
