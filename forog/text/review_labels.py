"""What is said round the verdicts of a review, and the two nudges that are also given elsewhere."""

from forog.text.message import Message

LOOK_AGAIN = Message("Look again.")  # In a guided game.
TRY_POT = Message("Look at {pot}.")  # In a review, a puzzle or a drill.

REVIEWING = Message("Reviewing move {done} of {total}.")
CHECKING = Message("Looking closer…")
AHEAD = Message("{side} ahead")  # Beside that side's bars in the graph.
FIND_BETTER = Message("Mistake {number} of {total}: find a better move for {name}.")
PLAYED = Message("{name} played {move} here.")
FIND_BETTER_FIRST = Message("The worst of {total} mistakes: find a better move for {name}.")
LET_OFF = Message("{name} later got another chance.")
THE_SAME_MOVE = Message("That is the move that was played. Try another.")
NOR_THAT = Message("Not that either.")
CANNOT_TELL = Message("The coach cannot tell whether that is good enough. There is a surer move.")
HOLDS = Message("★ Yes, that is a good move. Here is why the game's move was not.")
COMPARE = Message("Compare the two boards.")
WELL_PLAYED = Message("★ Move {number}, by {name}.")

# In print
LEGEND = Message("Bars above the line are A's good stretches, and below it B's.")
GRAPH = Message("Who stood better, by estimate:")
EXACT_GRAPH = Message("Who stood to win, by exact values:")
MOVE_BY = Message("{move}, by {name}: {verdict}")
BETTER = Message("Better is {move}.")
PRACTISE = Message("To practise it: forog puzzle --theme {code}")
