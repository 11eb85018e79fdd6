"""What is said in a review, and the two nudges that are also given elsewhere."""

from forog.text.message import Message

LOOK_AGAIN = Message("Look again.")  # In a guided game.
TRY_POT = Message("Look at {pot}.")  # In a review, a puzzle or a drill.

REVIEWING = Message("Reviewing move {done} of {total}.")
CHECKING = Message("Looking closer…")
SO_FAR = Message("So far: {moves}")
LEGEND = Message("Bars above the line are A's good stretches, and below it B's.")
FIND_BETTER = Message("{number} of {total}. Find a better move: {name} played {move} here.")
FIND_BETTER_ELSEWHERE = Message(
    "{number} of {total}, elsewhere in the game. Find a better move: {name} played {move}."
)
THE_SAME_MOVE = Message("That is the move that was played. Try another.")
NOR_THAT = Message("Not {move} either.")
WRONG_ORDER = Message("{move} is the right idea, but the order matters.")
CANNOT_TELL = Message("The coach cannot tell whether {move} is good enough. There is a surer move.")
HOLDS = Message("★ Yes, {move} is a good move.")
KEEPS_THE_WIN = Message("★ Yes, {move} keeps the win.")
ANSWER = Message("{move} was the move to find.")
TIP = Message("Tip: {advice}")
SAME_IDEA = Message("This idea has come up before: {theme}.")
IN_THE_GAME = Message("In the game: {move}.")
PUNISHMENT = Message("What it allows, {number} of {total}: {move}.")
BETTER = Message("Better: {move}.")
YOURS = Message("Your move: {move}.")
BETTER_LINE = Message("The better line, {number} of {total}: {move}.")
