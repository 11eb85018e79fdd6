"""The words on the picture of a game's end."""

from forog.text.message import Message

WIN = Message("{name} wins!")
MATCH_WON = Message("{name} wins the match!")
DRAW = Message("A draw: half a point each.")
DEFEAT = Message("{name} wins this time.")
MATCH_LOST = Message("{name} takes the match.")

SO_CLOSE = Message("So close: {name} needed just one more marble.")
TO_GO = Message("{name} had {count} marble to go.", "{name} had {count} marbles to go.")
BOTH_TO_GO = Message(
    "{a} had {count} marble to go, and {b} {other}.",
    "{a} had {count} marbles to go, and {b} {other}.",
)

REMATCH = Message("Press r for a rematch.")
AFTER_A_WIN = Message("Press r for a rematch, or v for a review.")
AFTER_A_MATCH = Message("Press r to begin another match.")
AFTER_A_DRAW = Message("Press r to settle it.")
AFTER_A_DEFEAT = Message("Press v to see why, or r to try again.")
BOARD = Message("Board")
BOARD_HELP = Message("When a game has ended, see the board as it was left.")


def margin(loser: str, marbles_to_go: int) -> str:
    """Say how close the loser came."""
    return SO_CLOSE(name=loser) if marbles_to_go == 1 else TO_GO(name=loser, count=marbles_to_go)
