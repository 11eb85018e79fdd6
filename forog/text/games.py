"""What is said in the list of saved games, and of the players' results."""

from datetime import datetime

from forog.engine.game import Ending
from forog.records.summary import Summary
from forog.records.tally import Player, Tally
from forog.text import narration
from forog.text.message import THE_COMPUTER, Message
from forog.text.safety import harmless

SAVED_GAMES = Message("{count} saved game", "{count} saved games")
SOME_GAMES = Message("Games: {found} of {total}")
NO_SAVED_GAMES = Message("Each game is saved from its first move, and will be listed here.")
FILTER = Message("Find a name")
NO_MATCH = Message("No player has that name.")
READING = Message("Still reading: {done} of {total}")
NOT_READ_YET = Message("reading…")
UNREADABLE = Message("cannot be read: choose it to see why")
DAMAGED = Message("cannot be read: forog show says why")
GAMES = Message("Games")
TAB_KEY = Message("Tab")
DELETE_KEY = Message("Del")

TIME = Message("{year}-{month}-{day} {hour}")
MOVE_COUNT = Message("{count} move", "{count} moves")
UNFINISHED = Message("unfinished")
ENDINGS = {
    Ending.TRIOS: Message("{winner} won"),
    Ending.RESIGNATION: Message("{winner} won by resignation"),
    Ending.TIME: Message("{winner} won on time"),
    Ending.REPETITION: Message("drawn by repetition"),
    Ending.DEAD: Message("drawn with four marbles left"),
    Ending.AGREEMENT: Message("drawn by agreement"),
}

RESULTS = Message("Results")
NO_RESULTS = Message("No finished game to count.")
UNNAMED = Message("Unnamed player")
AT_LEVEL = Message("{computer} at level {level}")
AGAINST = Message("{name} against {other}")
TALLY = Message("{pair}: {counts}")
WINS = Message("{count} win", "{count} wins")
DRAWS = Message("{count} draw", "{count} draws")
LOSSES = Message("{count} loss", "{count} losses")

DELETE = Message("Delete")
DELETE_QUESTION = Message("Delete this game for good?")
ON_THE_BOARD = Message("It is on the board, which will be cleared.")
KEEP_IT = Message("Keep it")
DELETE_IT = Message("Delete it")
DELETED = Message("The game is deleted.")
NOT_DELETED = Message("The game is not deleted. {cause}")
STILL_SAVING = Message("The disk is still busy saving: try again in a moment.")


def time(seconds: float) -> str:
    """In the local time zone. It is empty for a time that no calendar holds."""
    try:
        at = datetime.fromtimestamp(seconds)
    except (OSError, OverflowError, ValueError):
        return ""
    return TIME(year=at.year, month=f"{at:%m}", day=f"{at:%d}", hour=f"{at:%H:%M}")


def players(game: Summary) -> str:
    return " – ".join(narration.names_of(game.opening).values())


def facts(game: Summary) -> str:
    """The result, the length, the computer's level and the terms."""
    result = UNFINISHED()
    if outcome := game.outcome:
        winner = outcome.winner and narration.names_of(game.opening)[outcome.winner]
        result = ENDINGS[outcome.ending](winner=winner)
    return " · ".join([result, MOVE_COUNT(count=game.moves), *narration.setup(game.opening)])


def pair(tally: Tally) -> str:
    name, other = map(_name, tally.pair)
    return AGAINST(name=name, other=other)


def counts(tally: Tally) -> str:
    return f"{WINS(count=tally.wins)}, {DRAWS(count=tally.draws)}, {LOSSES(count=tally.losses)}"


def standing(tally: Tally) -> str:
    return TALLY(pair=pair(tally), counts=counts(tally))


def names(tally: Tally) -> str:
    return " – ".join(map(_name, tally.pair))


def _name(player: Player) -> str:
    if player.level:
        return AT_LEVEL(computer=THE_COMPUTER(), level=player.level)
    if player.side:
        return narration.PLAYER(side=player.side)
    return harmless(player.name) or UNNAMED()
