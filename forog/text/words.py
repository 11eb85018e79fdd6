"""The words that can be typed in line mode. A mode's table of commands gives each its action."""

from dataclasses import dataclass

from forog.text.message import Message


@dataclass(frozen=True)
class Word:
    """A word is understood in English, and in the players' language."""

    name: Message
    meaning: Message
    takes_text: bool = False  # More may follow it on the line.


def _word(name: str, meaning: str, takes_text: bool = False) -> Word:
    return Word(Message(name), Message(meaning), takes_text)


# Line mode's own, which work in every mode
BOARD = _word("board", "say the board again.")
POSITION = _word("position", "say the position as a text to copy.")
MOVES = _word("moves", "say the moves so far.")
TIME = _word("time", "say the time left.")
OK = _word("ok", "play the move that was suggested.")
RULES = _word("rules", "say the rules.")
HELP = _word("help", "say this again.")
QUIT = _word("quit", "leave. Every move is already saved.")

# In a game
UNDO = _word("undo", "step a move back.")
REDO = _word("redo", "step forward again.")
HINT = _word("hint", "suggest a move.")
RESIGN = _word("resign", "give the game up.")
DRAW = _word("draw", "agree a draw.")
REMATCH = _word("rematch", "when the game is over, begin the next.")
HANDICAP = _word("handicap", "the same, with a step of handicap for the loser.")
PAUSE = _word("pause", "stop or restart the clock.")
STUDY = _word("study", "try moves for both sides, in side lines.")
SIDE = _word("side", "step into the next side line.")
ANALYSE = _word("analyse", "say the best few moves, and why.")
REVIEW = _word("review", "try the game's mistakes again.")
PUZZLE = _word("puzzle", "solve puzzles.")
GAME = _word("game", "leave this, and go back to where you were.")

# In study
CONTINUE = _word("continue", "make these moves the game.")
COMPUTER = _word("computer", "play the computer from here. Add a level.", takes_text=True)
FOLLOW = _word("follow", "step through the best line. Add 2 or 3.", takes_text=True)
COMMENT = _word("comment", "make the words after it this move's comment.", takes_text=True)
MARK = _word("mark", "mark this move. Add ! ? !! ?? !? or ?!.", takes_text=True)
DELETE = _word("delete", "delete this side line.")

# In a lesson, a review or a puzzle
NEXT = _word("next", "go on.")
SKIP = _word("skip", "go to the next one.")
PREVIOUS = _word("previous", "go to the one before.")
SHOW = _word("show", "show what was wrong, and a better move.")
LINES = _word("lines", "say the boards that the mistake and the better move lead to.")
PRACTISE = _word("practise", "solve puzzles on a mistake that was made twice.")
ONLY = _word("only", "review only A's moves, then B's, then both again.")


def find(typed: str) -> Word | None:
    """Find the word of this file that has been typed, in any case."""
    typed = typed.lower().replace("analyze", "analyse")
    for word in globals().values():
        if isinstance(word, Word) and typed in (word.name.text, word.name()):
            return word
    return None
