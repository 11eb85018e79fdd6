"""What is said in the list of saved games, and of the players' results."""

from forog.engine.game import Ending
from forog.records.format.dates import Played, Precision
from forog.records.format.record import move_number
from forog.records.matches.players import Player
from forog.records.matches.summary import Summary
from forog.records.matches.tally import Tally
from forog.text import narration
from forog.text.message import THE_COMPUTER, Message
from forog.text.safety import harmless

_LONGEST_DATE = 20  # In characters, of one that is shown as it was written.

# The list.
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

# One game's line.
TIME = Message("{year}-{month}-{day} {hour}")
DAY = Message("{year}-{month}-{day}")
NO_DATE = Message("no date")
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

# The players' results.
RESULTS = Message("Results")
NO_RESULTS = Message("No finished game to count.")
UNNAMED = Message("Unnamed player")
AT_LEVEL = Message("{computer} at level {level}")
AGAINST = Message("{name} against {other}")
UNEVEN = Message("{pair}, with a handicap or a set-up start")
TALLY = Message("{pair}: {counts}")
WINS = Message("{count} win", "{count} wins")
DRAWS = Message("{count} draw", "{count} draws")
LOSSES = Message("{count} loss", "{count} losses")

# Deleting a game.
DELETE = Message("Delete")
DELETE_QUESTION = Message("Delete this game for good?")
ON_THE_BOARD = Message("It is on the board, which will be cleared.")
KEEP_IT = Message("Keep it")
DELETE_IT = Message("Delete it")
DELETED = Message("The game is deleted.")
NOT_DELETED = Message("The game is not deleted. {cause}")
STILL_SAVING = Message("The disk is still busy saving: try again in a moment.")


def when(played: Played | None, written: str) -> str:
    """Say when a game was played, by its players' own clock.

    `written` is its `Date` tag, which is shown as it is if it gives no certain day.
    """
    if not played or played.precision is Precision.PERIOD:
        if len(written) > _LONGEST_DATE:
            written = written[: _LONGEST_DATE - 1] + "…"
        return harmless(written) or NO_DATE()
    moment = played.moment
    day = {"year": f"{moment.year:04}", "month": f"{moment.month:02}", "day": f"{moment.day:02}"}
    if played.precision is Precision.DAY:
        return DAY(**day)
    return TIME(**day, hour=f"{moment.hour:02}:{moment.minute:02}")


def players(game: Summary) -> str:
    """Name a game's players, as in "Léa – Sam"."""
    return " – ".join(narration.names_of(game.header).values())


def facts(game: Summary) -> str:
    """Give a game's result, its length, the computer's level and the terms, on one line."""
    length = MOVE_COUNT(count=move_number(game.plies))
    return " · ".join([_result(game), length, *narration.setup(game.header)])


def _result(game: Summary) -> str:
    outcome = game.outcome
    if outcome is None:
        return UNFINISHED()
    if outcome.winner is None:
        return ENDINGS[outcome.ending]()
    return ENDINGS[outcome.ending](winner=narration.names_of(game.header)[outcome.winner])


def pair(tally: Tally) -> str:
    """Name a tally's players in a phrase, as in "Léa against Sam"."""
    first, second = tally.pair
    phrase = AGAINST(name=_name(first), other=_name(second))
    return UNEVEN(pair=phrase) if tally.is_uneven else phrase


def counts(tally: Tally) -> str:
    """Give the first player's results, as in "2 wins, 0 draws, 1 loss"."""
    return f"{WINS(count=tally.wins)}, {DRAWS(count=tally.draws)}, {LOSSES(count=tally.losses)}"


def standing(tally: Tally) -> str:
    """Give a tally's players and their results, on one line."""
    return TALLY(pair=pair(tally), counts=counts(tally))


def names(tally: Tally) -> str:
    """Name a tally's players as a game's are named, as in "Léa – Sam"."""
    return " – ".join(_name(player) for player in tally.pair)


def _name(player: Player) -> str:
    """Name a player of a tally: the computer by its level, and a person by their side or name."""
    if player.level:
        return AT_LEVEL(computer=THE_COMPUTER(), level=player.level)
    if player.side:
        return narration.PLAYER(side=player.side)
    return harmless(player.name) or UNNAMED()
