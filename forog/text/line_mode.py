"""A game in plain words, for line mode and `forog show`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from forog.engine.game import Game
from forog.engine.position import COLOURS, POT_NAMES, SIDES, Position, setup_of
from forog.records.format.record import Record, level_of, result_of, time_left
from forog.records.format.writing import move_rows
from forog.records.matches.match import is_in_a_match
from forog.text import labels, narration
from forog.text.message import Message
from forog.text.safety import harmless, harmless_lines

MARBLES = {
    "R": Message("{count} ruby", "{count} rubies"),
    "T": Message("{count} topaz", "{count} topazes"),
    "M": Message("{count} magenta", "{count} magentas"),
    "S": Message("{count} sapphire", "{count} sapphires"),
    "E": Message("{count} emerald", "{count} emeralds"),
    "C": Message("{count} cyan", "{count} cyans"),
    "W": Message("the wooden marble"),
}
POT = Message("{pot}, {count} marble: {marbles}.", "{pot}, {count} marbles: {marbles}.")
EMPTY_POT = Message("{pot}: empty.")
STANDING = Message("{name}: {standing}.")
SIDE = Message("Side {side}: {name}, with {colours}.")
COMPUTER = Message("The computer plays {side}, at level {level}.")
DATE = Message("Date: {date}")
VARIANTS = Message("Variants: {variants}.")
TERMS = Message("Terms: {terms}.")
TIMES = Message("Time left: {a} {a_time}, {b} {b_time}.")
PAUSED = Message("The clock is stopped. Type pause, or a move, to restart it.")
NEXT_GAME = Message("Type rematch for the next game.")
START = Message("Start: {position}")
POSITION = Message("Position: {position}")
RESULT = Message("Result: {result}. {sentence}")
LAST_MOVE = Message("Last move: {move}, by {name}.")

WELCOME = Message("Forog. Type a move like A1:RRR, or help.")
HOW_TO_MOVE = Message(
    "A move is a pot, a colon, and the first letters of the marbles in the order in which you drop "
    "them, like A1:RRR. To score, put the marble and a plus sign first, like A2:T+RTMS. A pot's "
    "name is enough when there is no choice."
)
NOT_A_COMMAND = Message('"{text}" is neither a move like A1:RRR nor a command. Type help for both.')
SPELL_IT = Message("Write the whole move, like {move}.")
PLAY_THIS = Message("The move is {move}.")
PLAY_ANYWAY = Message("Try another move. To play {move} anyway, type it again, or ok.")
ACCEPT_HINT = Message("Type ok to play it.")
NOTHING_SUGGESTED = Message("No move has been suggested: type hint first.")
NOT_NOW = Message("That cannot be done now.")
TOO_LONG = Message("A line is at most {most} characters long.")
CUT_BY_THE_TERMINAL = Message("That line is too long for the terminal, so none of it was used.")
HAS_SIDE_LINE = Message("There is a side line here: type side.")
STEP_FORWARD = Message("Type redo to step forward.")
NO_MOVES = Message("No move has been played.")
NO_CLOCK = Message("This game has no clock.")
FOR_EXAMPLE = Message("For example: {move}")
A_MOVE = Message("a move")
TYPE = Message("Type {choices}.")
STOPPED = Message("Line {line}: {text}: {cause}")
COMMAND = Message("{word}: {meaning}")


def board(position: Position, names: narration.Names) -> Iterator[str]:
    yield from map(pot, POT_NAMES, position.pots)
    yield pot(labels.CENTRE(), position.centre)
    for side in SIDES:
        facts = (narration.to_go(position, side), narration.threshold(position, side))
        yield STANDING(name=names[side], standing=", ".join(filter(None, facts)))


def pot(name: str, marbles: str) -> str:
    if not marbles:
        return EMPTY_POT(pot=name)
    heaps = (MARBLES[marble](count=len(list(run))) for marble, run in groupby(marbles))
    return POT(pot=name, count=len(marbles), marbles=", ".join(heaps))


def players(record: Record) -> Iterator[str]:
    names = narration.names_of(record)
    for side in SIDES:
        colours = narration.listing([narration.COLOURS[colour]() for colour in COLOURS[side]])
        yield SIDE(side=side, name=names[side], colours=colours)
    if record.computer:
        yield COMPUTER(side=record.computer, level=level_of(record))
    if variants := narration.variants(record.game.start.variants):
        yield VARIANTS(variants=variants)
    if terms := narration.terms(record):
        yield TERMS(terms=", ".join(terms))
    if setup_of(record.game.start).handicap:
        yield narration.handicap(record)


def times(seconds: Iterable[float], names: narration.Names) -> str:
    a_time, b_time = map(narration.clock_face, seconds)
    return TIMES(a=names["A"], b=names["B"], a_time=a_time, b_time=b_time)


def last_move(game: Game, names: narration.Names, marks: Mapping[int, str]) -> Iterator[str]:
    if game.moves:
        move = f"{game.moves[-1]}{marks.get(len(game.moves), '')}"
        yield LAST_MOVE(move=move, name=names[game.positions[-2].turn])


def status(game: Game, names: narration.Names) -> str:
    if game.outcome:
        return narration.ending(game.outcome, names)
    return narration.addressed(narration.TO_MOVE, names[game.position.turn])


def summary(record: Record) -> Iterator[str]:
    game, names = record.game, narration.names_of(record)
    if record.title:
        yield harmless_lines(record.title)
    yield from players(record)
    if record.date:
        yield DATE(date=harmless(record.date))
    yield from (START(position=game.start), "")
    yield from map(harmless_lines, move_rows(record))
    yield from ("", *board(game.position, names), POSITION(position=game.position))
    yield RESULT(result=result_of(game.outcome), sentence=status(game, names))
    if record.clock:
        yield times((time_left(record, side) for side in SIDES), names)
    if is_in_a_match(record):
        yield narration.match_result(record)
