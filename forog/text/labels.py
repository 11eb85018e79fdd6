"""The labels of the full-screen board and of its dialogs."""

from forog.text.message import Message

# The board
LAST_MOVE = Message("Last: {move}")
CENTRE = Message("Central pot")
IN_HAND = Message("In hand")
LIFT_FIRST = Message("Lift one of your pots first.")
FINISH_FIRST = Message(
    "A marble is already placed: take it back, or press Escape to put the hand back."
)
NEXT_POT = Message("The next marble falls in {pot}.")
OTHER_SIDES = Message("{name} is to move, so a move of {side}'s is refused, up to its Enter.")
NOT_IN_A_MOVE = Message('"{key}" is no part of a move, so this one is refused, up to its Enter.')
NO_SIDE_LINE = Message("This game has no side line.")
TIME_STANDS = Message("A loss on time cannot be taken back.")
RESULT_COUNTED = Message("This result stands: the next game has begun.")
DRAW_STANDS = Message("As agreed for this game, nobody may take back.")
NEWEST_GAME = Message("That game already has its rematch. This is the newest game since.")
NEW_GAME_FROM_HERE = Message("This is a new game from that position, outside any match.")
RECORD_IS_FULL = Message(
    "That would take this game's file past 1 MB. Delete some notes, or play on as a new game."
)
NO_CLOCK = Message("No clock is running.")
NO_TAKE_BACK = Message("As agreed for this game, {name} may not take back.")
NO_HINT = Message("As agreed for this game, {name} may not have a hint.")
NO_STUDY = Message("As agreed, {name} may not study until the game is over.")
NO_REVIEW = Message("As agreed, {name} may not review until the game is over.")
NO_PAGE = Message("As agreed, {name} may not save a page until the game is over.")
MORE = Message("? More")
AT_START = Message("This is the start of the game.")
AT_END = Message("There is no later move.")
TOO_SMALL = Message("Forog needs more room: {width} columns by {height} rows. Press q to quit.")

# Keys and buttons
LIFT = Message("Lift")
DROP = Message("Drop")
SCORE = Message("Score")
PLAY = Message("Play")
TAKE_BACK = Message("Take back")
PUT_BACK = Message("Put all back")
UNDO = Message("Undo")
REDO = Message("Redo")
STUDY = Message("Study")
BACK_TO_GAME = Message("Back to the game")
BACK_TO_REVIEW = Message("Back to the review")
BACK_TO_PUZZLE = Message("Back to the puzzle")
FROM_HERE = Message("Play on from here")
SIDE_LINE = Message("Side line")
NEXT_SIDE_LINE = Message("Next side line")
HINT = Message("Hint")
LET_IT_PLAY = Message("Let it play")
NEW = Message("New")
OPEN = Message("Open")
MENU = Message("Menu")
HELP = Message("Help")
QUIT = Message("Quit")
REMATCH = Message("Rematch")
EVEN_OUT = Message("With handicap")
EVEN_REMATCH = Message("Rematch, with a handicap for the loser")
PAUSE = Message("Pause")
RESUME = Message("Resume")
MOVE = Message("Move")
CHOOSE = Message("Choose")
CHANGE = Message("Change")
SCROLL = Message("Scroll")
CLOSE = Message("Close")
CANCEL = Message("Cancel")
ENTER_KEY = Message("Enter")
ESCAPE_KEY = Message("Esc")

# The new-game dialog
NEW_GAME = Message("New game")
OPPONENT = Message("Opponent")
A_FRIEND = Message("a friend")
OPPONENT_MEANS = Message("Choose your opponent, then type the names.")
YOUR_NAME = Message("Your name")
NAME_OF = Message("Name of {side}")
POTS_OF = Message("Pots of {side}")
PLAYS = Message("plays {side}")
LEVEL = Message("Its level")
LEVEL_NAMES = [
    Message("beginner"),
    Message("casual"),
    Message("skilled"),
    Message("strong"),
    Message("master"),
]
FIRST_TO_MOVE = Message("First to move")
VARIANTS = Message("Variants")
VARIANTS_MEAN = Message(
    "limit: after a score, sow 5 marbles at most.\nwood: no score from the wooden marble's pot."
)
NONE = Message("none")
MATCH = Message("Match")
OPEN_RUN = Message("as long as you like")
MATCH_MEANS = Message("A win is a point, and a draw is half.")
SCORE_SO_FAR = Message("Score so far")
KEEP_SCORE = Message("keep {points}")
FRESH_SCORE = Message("start afresh")
HANDICAP = Message("Handicap")
NO_HANDICAP = Message("no handicap")
MARBLES_FOR = Message("{count} for {name}")
HANDICAP_MEANS = Message("Marbles that are scored from the start.")
CLOCK = Message("Clock")
CLOCK_OF = Message("Clock of {side}")
SAME_CLOCK = Message("the same")
TYPED_CLOCK = Message("Another clock")
CLOCK_MEANS = Message("Minutes each + seconds added at each move.")
TYPED_CLOCK_MEANS = Message("Like 7+2, or 7+2/3+0 for A and then B.")
AIDS = Message("Aids")
BOTH_PLAYERS = Message("both players")
NOBODY = Message("nobody")
AIDS_MEANS = Message("Who may take back, and ask for help.")
GUIDE = Message("Coach guides")
GUIDE_MEANS = Message("It stops a bad move, and says why.")
GUIDE_NEEDS_AIDS = Message("To be guided, {name} must have the aids.")
MORE_CHOICES = Message("More choices…")
ON = Message("on")
OFF = Message("off")
START = Message("Start")

# The game menu
GAME_MENU = Message("Game")
OPEN_GAME = Message("Open a game")
SAVED_IN = Message("Saved in {path}")
BACK_TO_BOARD = Message("Back to the board")
RESIGN = Message("Resign")
RESIGN_QUESTION = Message("{name}, do you resign? {other} will win.")
AGREE_DRAW = Message("Agree a draw")
DRAW_QUESTION = Message("{name} offers a draw. {other}, do you accept?")
ACCEPT_DRAW = Message("Accept the draw")
OFFER_QUESTION = Message("Offer the computer a draw?")
OFFER_DRAW = Message("Offer the draw")
UNDO_MOVE = Message("Undo the move")
REDO_MOVE = Message("Redo the move")
REVIEW = Message("Review")
PLAY_ON = Message("Play on")

# Study, the review and puzzles
FOLLOW = Message("Follow")
FOLLOW_BEST = Message("Follow the best line")
COMMENT = Message("Comment")
COMMENT_ON = Message("Comment on this move")
OPENING_COMMENT = Message("At the start of this side line")
LATER_COMMENT = Message("After a side line")
NEW_LINE = Message("New line")
NEW_LINE_KEY = Message("Ctrl+N")
PASTE_TOO_LONG = Message("Nothing was pasted: paste at most {most} characters at a time.")
MARK = Message("Mark")
CHANGE_MARK = Message("Mark this move: ! ? !! ?? !? ?!")
DELETE_LINE = Message("Delete this side line")
DELETE_LINE_QUESTION = Message("Delete the side line that begins with {move}, and all its notes?")
LINE_DELETED = Message("The side line is deleted. Undo brings it back.")
KEEP_IT = Message("Keep it")
SAVE = Message("Save")
THIS_GAME = Message("Make these moves the game")
THIS_GAME_MEANS = Message("Its old moves are kept as a side line.")
NEW_FOR_TWO = Message("A new game, for two players")
NEW_AGAINST = Message("A new game against the computer")
YOU_PLAY = Message("You play {side}, who is to move.")
SET_UP = Message("Set up a position")
SAVE_PAGE = Message("Save as a web page")
SAVE_REVIEW_HELP = Message("Save the review as a web page.")
SHOW_ME = Message("Show me")
PRACTISE = Message("Puzzles on this idea")
TWO_BOARDS = Message("Two boards")
WHOSE_MOVES = Message("Whose moves")
ONLY = Message("moves of {name}")
PUZZLES = Message("Puzzles")

# The position editor
PICK = Message("Choose a place with 1 to 6, or 0 for the centre, then a marble's letter.")
PLACE = Message("Where does the {colour} marble go? Press 1 to 6, or 0 for the centre.")
NONE_THERE = Message("There is no {colour} marble there.")
PLACE_HELP = Message("Choose a pot, or with 0 the central pot. So do the arrows.")
PICK_HELP = Message(
    "Add that marble there, if one is still to place. Otherwise pick it up, to put it elsewhere."
)
TAKE_OFF_HELP = Message("Take a marble off the board.")
EMPTY_HELP = Message("Empty the board, to copy a position pot by pot.")
RESET_HELP = Message("Go back to the usual start.")
TURN_HELP = Message("Change whose turn it is.")
VARIANTS_HELP = Message("Change the variants.")
COPY_HELP = Message("Copy the position as text. Paste one to set it up.")
STUDY_IT_HELP = Message("Study this position, once it is valid.")
CANCEL_HELP = Message("Put the marble back, or else leave.")
TURN = Message("Turn")
EMPTY = Message("Empty")
RESET = Message("Reset")
TO_PLACE = Message("To place")
FILL = Message("Choose a place, and type its marbles.")
COPY = Message("Copy")
COPIED = Message("Copied, if this terminal allows it. Paste a position to set it up.")

# Settings
SETTINGS = Message("Settings")
LANGUAGE = Message("Language")
OWN_NAME = Message("English")  # A catalogue gives its own language's name.
THEME = Message("Theme")
DARK = Message("dark")
LIGHT = Message("light")
ASCII = Message("ASCII drawing")
AUTOMATIC = Message("automatic")
ANIMATION = Message("Animation")
THREATS = Message("Warn of threats")
BELL = Message("Bell")
OWN_COLOURS = Message("This terminal keeps its own background, whatever the theme.")

# The lessons
LESSON = Message("Lesson {number} of {total}: {title}")
YOUR_COLOURS = Message("Your colours")
NEXT = Message("Next")
SKIP = Message("Skip")
PREVIOUS = Message("Previous")
AGAIN = Message("Try again")
LEAVE = Message("Leave")
FINISH = Message("Play a game")
GO_ON = Message("Press Enter to go on.")
TRY_AGAIN = Message("Press Enter to try again.")

# Help
TUTORIAL = Message("Tutorial")
FIRST_VISIT = Message("New to Forog? Press L to learn, n to choose who plays, or click Menu.")
RULES = Message("Rules")
STRATEGY = Message("Strategy")
LIFT_TO_SOW = Message(
    "Lift {pot}, and sow its marble in {last}.",
    "Lift {pot}, and sow its {count} marbles as far as {last}.",
)
LIFT_TO_SCORE = Message("Lift {pot}. With {count} marbles, you may first score one of yours.")
ABOUT_THE_GAME = Message(
    "Be the first to bring two trios to the central pot. A trio is all three marbles of one of "
    "your colours. You can score one from a pot of 5 marbles, or of 4 once you have a trio."
)
ABOUT_STUDY = Message(
    "In study you move for both sides, with the computer's best ideas beside you. The moves go "
    "to side lines, and the game stays as it was."
)
ABOUT_THE_REVIEW = Message(
    "The review stops before each mistake, and first before the one that decided the game. Find a "
    "better move, or be shown one, and compare the two boards. The good moves come next. A move "
    "marked ?? leads to a loss, ? turns a win into a draw, and ! is good."
)
ABOUT_PUZZLES = Message(
    "In a puzzle, find the win or the way to save the game. One that you miss comes back later."
)
ABOUT_LESSONS = Message(
    "Each lesson asks for one move. Nothing here touches your game, and you can leave at any time."
)
ABOUT_THE_EDITOR = Message(
    "Move any marble to any place, to set up a position. Once it is valid, you can study it, and "
    "play on from there. Your game stays as it was."
)
KEYS = Message("Keys")
KEY_NAMES = {
    "enter": ENTER_KEY,
    "escape": ESCAPE_KEY,
    "backspace": Message("Bksp"),
    "tab": Message("Tab"),
    "home": Message("Home"),
    "end": Message("End"),
}
ARROWS = Message("Arrows, Space")
ARROWS_HELP = Message("Do all this with no letters. So does the mouse.")
PRINTED_HELP = Message("Or type a move as it is printed, like A2:T+RTMS.")
LIFT_HELP = Message('Lift that pot of yours (also & é ").')
SCORE_HELP = Message("Score: then press the marble's letter (also =).")
DROP_HELP = Message("Drop that marble in the next pot.")
PLAY_HELP = Message("End the turn, once no choice is left.")
TAKE_BACK_HELP = Message("Take back one marble.")
PUT_BACK_HELP = Message("Put the whole hand back.")
UNDO_HELP = Message("Step a move back.")
REDO_HELP = Message("Step forward again.")
ENDS_HELP = Message("Go to the start of the game, or to its end.")
STUDY_HELP = Message("Study: try moves for both sides, in side lines.")
LEAVE_STUDY_HELP = Message("Leave study.")
FROM_HERE_HELP = Message("Play on from the position on show.")
SIDE_LINE_HELP = Message("Step into the next side line. u steps back out.")
FOLLOW_HELP = Message("Lay the best line out, and step on through it.")
OTHER_IDEAS_HELP = Message("The same, for the second idea (5) or the third.")
COMMENT_HELP = Message("Write or change the comment on this move.")
MARK_HELP = Message("Change this move's mark.")
DELETE_LINE_HELP = Message("Delete the side line on show.")
SET_UP_HELP = Message("Set up a position, or copy or paste one.")
GO_ON_HELP = Message("Go on, once this one is done.")
AGAIN_HELP = Message("After a wrong move, try again.")
SKIP_HELP = Message("Go to the next one.")
PREVIOUS_HELP = Message("Go to the one before.")
LEAVE_HELP = Message("Go back to the game.")
NEXT_SLIDE_HELP = Message("Go on with the explanation.")
PRACTISE_HELP = Message("At the end, solve puzzles on a mistake that was made twice.")
TWO_BOARDS_HELP = Message("Show the boards that the mistake and the better move lead to.")
SHOW_ME_HELP = Message("Show the better move, and what was wrong.")
WHOSE_MOVES_HELP = Message("Review only A's moves, then B's, then both again.")
NAME_THE_POT_HELP = Message("Name the pot of the better move.")
PUZZLE_HINT_HELP = Message("Name the pot. Again: show the move, which counts as a miss.")
STUDY_PUZZLE_HELP = Message("Study this position. Until it is solved, that counts as a miss.")
HINT_HELP = Message("Show a good move. Enter plays it.")
REVIEW_HELP = Message("Review the game: try each mistake again, and see why.")
REMATCH_HELP = Message("When the game is over, play a rematch.")
EVEN_HELP = Message("The same, with the handicap moved a step toward the loser.")
PAUSE_HELP = Message("Stop or restart the clock.")
MENU_HELP = Message("Open the menu: resign, draw, settings.")
NEW_HELP = Message("Set up a new game, with a friend or the computer.")
OPEN_HELP = Message("Open a saved game.")
TUTORIAL_HELP = Message("Learn the game, in a few short lessons.")
QUIT_HELP = Message("Quit. So does Ctrl+C.")
SIGNS = Message("Signs on the board")
SIGN_GUIDE = [
    ("★", Message("On a pot: its owner can score from it. In the central pot: a whole trio.")),
    ("!", Message("On a pot: its owner threatens to win from it. By a clock: time is short.")),
    ("? ·", Message("The next marble will fall here; a later one will.")),
    ("│", Message("In the list of moves: a side line, which is not the game.")),
    ("~", Message("Before a verdict: it is an estimate. Without it, it is exact.")),
]
