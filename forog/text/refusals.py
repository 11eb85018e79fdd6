"""A sentence for each reason that the engine can give, and for each fault in a record."""

from enum import StrEnum

from forog.engine.errors import ForogError, Reason
from forog.engine.position import OPPONENT, SIDES
from forog.records import Fault
from forog.text import narration
from forog.text.message import Message
from forog.text.safety import excerpt

SENTENCES: dict[StrEnum, Message] = {
    Reason.BAD_MOVE: Message('"{text}" is not a move: write it like A1:RRR or A2:T+RTMS.'),
    Reason.BAD_POSITION: Message(
        '"{text}" is not a position: write six pots, the central pot and the side to move, '
        'like "RRR/TTT/MMM/SSS/EEE/CCC - A".'
    ),
    Reason.BAD_SIDE: Message('"{text}" is not a side: the sides are A and B.'),
    Reason.POT_COUNT: Message("A position has six pots, not {count}."),
    Reason.UNKNOWN_POT: Message('"{text}" is not a pot: the pots are A1, A2, A3, B1, B2 and B3.'),
    Reason.UNKNOWN_MARBLE: Message(
        '"{text}" is not a marble: the marbles are R, T, M, S, E, C and W.'
    ),
    Reason.UNKNOWN_VARIANT: Message(
        '"{text}" is not a variant: choose limit, wood, "limit,wood" or none.'
    ),
    Reason.COLOUR_COUNT: Message("A position has three {colour} marbles ({marble}), not {count}."),
    Reason.WOOD_MISSING: Message(
        "With the wood variant, the wooden marble (W) is in the ring once a marble is scored."
    ),
    Reason.WOOD_UNEXPECTED: Message(
        "There is one wooden marble (W), only with the wood variant and once a marble is scored."
    ),
    Reason.WOOD_IN_CENTRE: Message("The wooden marble never goes to the central pot."),
    Reason.WINNER_TO_MOVE: Message("{name} has two trios, and so cannot be the one to move."),
    Reason.THREE_TRIOS: Message("{name} cannot have three trios: the game ends at two."),
    Reason.NOTHING_TO_LIFT: Message("{name} is to move but has no marble to lift."),
    Reason.GAME_OVER: Message("The game is over."),
    Reason.NOT_YOUR_POT: Message("{name} is to move, and {pot} belongs to {other}."),
    Reason.EMPTY_POT: Message("{pot} is empty: there is nothing to lift."),
    Reason.MUST_FEED: Message(
        "{other} has no marbles: you must feed them, and {pot} does not reach."
    ),
    Reason.NOT_YOUR_COLOUR: Message(
        "The {colour} marble is not yours: you can only score your own colours."
    ),
    Reason.NOTHING_TO_SCORE: Message("{pot} holds no marble of your colours to score."),
    Reason.TOO_FEW_TO_SCORE: Message(
        "{pot} holds {count} marble: you need {threshold} to score.",
        "{pot} holds {count} marbles: you need {threshold} to score.",
    ),
    Reason.WOOD_BLOCKS: Message("{pot} holds the wooden marble: nothing can be scored from it."),
    Reason.SCORE_FIRST: Message("You can score only one marble, and only before you sow."),
    Reason.NOT_IN_HAND: Message("There is no {colour} marble ({marble}) left to take from {pot}."),
    Reason.WRONG_COUNT: Message(
        "This move sows {count} marble from {pot}, not {given}.",
        "This move sows {count} marbles from {pot}, not {given}.",
    ),
    Reason.SOWN_AFTER_WIN: Message("That score wins the game: nothing is sown after it."),
    Reason.CHOICE_LEFT: Message("There is still a choice of marble for {pot}."),
    Fault.TOO_LARGE: Message("A record is at most 1 MB."),
    Fault.NOT_TEXT: Message(
        "This is not a record: it holds binary data, or text in an unknown encoding. "
        "A record is plain text, best saved as UTF-8."
    ),
    Fault.NEWER_FORMAT: Message("This record is in a newer format: update Forog to read it."),
    Fault.NO_GAME: Message("No tag or move follows this title, so this is not a record."),
    Fault.NOT_UNDERSTOOD: Message(
        "This is not a move like A1:RRR or A2:T+RTMS, a tag, a result or a comment in braces."
    ),
    Fault.BAD_TAG: Message('A tag is one name and one value on one line, like [A "Léa"].'),
    Fault.REPEATED_TAG: Message("This tag has already been given, and a file holds one game."),
    Fault.BAD_VALUE: Message("The value must be one of these: {values}."),
    Fault.NOT_AS_WRITTEN: Message("Its value is not one that Forog writes."),
    Fault.BAD_NAME: Message(
        "A name is one line of at most {most} characters, with no control characters."
    ),
    Fault.BAD_COMMENT: Message("A comment cannot hold a closing brace, a CR or a NUL."),
    Fault.BAD_TITLE: Message("No line of a title may start like a tag or a move."),
    Fault.OPEN_COMMENT: Message("This comment has no closing brace."),
    Fault.AFTER_RESULT: Message("Nothing can be played after the result: a file holds one game."),
    Fault.WRONG_RESULT: Message("The moves contradict this result: they end in {result}."),
    Fault.TWO_RESULTS: Message("This contradicts the Result tag, which says {result}."),
    Fault.WRONG_ENDING: Message("The moves and the result do not give this ending."),
    Fault.DOCUMENT: Message("This is a formatted document: save it as plain text, or as CSV."),
    Fault.SEVERAL_GAMES: Message(
        "This file holds more than one game: put each in a file of its own."
    ),
    Fault.BAD_MARK: Message("A move can be followed by one mark: !, ?, !!, ??, !? or ?!."),
    Fault.BAD_SIDE_LINE: Message("A side line holds moves, and follows the move that it replaces."),
    Fault.UNPAIRED_BRACKET: Message("This round bracket has no partner."),
    Fault.TOO_DEEP: Message("Side lines cannot be nested more than {most} deep."),
    Fault.BAD_CLOCK: Message(
        "A clock is minutes, plus seconds a move, like 5 or 5+3, or 5+3/2+0 for A's and B's."
    ),
    Fault.BAD_TIME: Message("A time is written like 0:05:03."),
    Fault.BAD_MATCH: Message("A match is played to a whole number of points, from 1 to {most}."),
    Fault.BAD_SCORE: Message("A score is A's points and then B's, like 1.5-0.5."),
    Fault.MOVE_IN_TITLE: Message("This is read as a title, so the move in it is not played."),
    Fault.TAG_IN_TITLE: Message("This is read as a title, so the tag in it has no effect."),
    Fault.VARIANT_IN_TITLE: Message(
        'This is read as a title, so it sets no variant. For that, write [Variants "{variants}"].'
    ),
    Fault.MOVE_IN_COMMENT: Message("This is read as a comment, so the move in it is not played."),
    Fault.MOVES_ON_FIRST_LINE: Message(
        "This line begins like a title but holds moves, which are played."
    ),
    Fault.BRACE_IN_COMMENT: Message(
        "This comment may have lost its closing brace: the moves and tags in it are not read."
    ),
    Fault.UNREAD_TAG: Message("This looks like the tag {name}, but is not read as it."),
    Fault.COMMENTED_TAG_READ: Message(
        "As the file has a Forog tag, this tag is still read. To leave it out, put it in braces."
    ),
    Fault.DOUBTFUL_ENCODING: Message(
        "This file is not in Unicode, so it was read as Windows-1252."
    ),
    Fault.NOT_SETTINGS: Message("The settings file is not a JSON object: mend it or delete it."),
    Fault.NOT_MISTAKES: Message("It is not a list of mistakes that this Forog can read."),
    Fault.NOT_PROGRESS: Message("It is not a record of progress that this Forog can read."),
    Fault.BAD_SETTING: Message('The setting "{setting}" has a wrong value: mend it or delete it.'),
}


def explain(error: ForogError, names: narration.Names | None = None) -> str:
    """Say why something was refused, in the game's words and with the players' names."""
    names = names or {side: narration.PLAYER(side=side) for side in SIDES}
    facts = dict(error.data)
    side = facts.get("side")
    if side:
        facts["name"] = names[side]
        facts["other"] = names[OPPONENT[side]]
    if facts.get("marble"):
        facts["colour"] = _colour_of(facts["marble"])
    if "text" in facts:
        facts["text"] = excerpt(facts["text"])
    sentence = SENTENCES[error.reason](**facts)
    return f"{sentence} {explain(facts['cause'], names)}" if facts.get("cause") else sentence


def _colour_of(marble: str) -> str:
    """Name a marble's colour, or quote safely what was given for a marble."""
    if marble in narration.COLOURS:
        return narration.COLOURS[marble]()
    return excerpt(marble)
