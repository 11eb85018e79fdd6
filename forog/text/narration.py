"""What is said about a game: its players, its marbles, its course and its end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

from forog.engine import rules
from forog.engine.game import Ending, Game, Outcome, drawing_repeats
from forog.engine.position import (
    OPPONENT,
    POT_NAMES,
    SIDES,
    WOOD,
    Position,
    Side,
    Variants,
    setup_of,
)
from forog.records import Record
from forog.records.match import match_winner, points
from forog.records.record import level_of
from forog.records.terms import spell_clock
from forog.text.message import COMPUTER, Message
from forog.text.safety import harmless

Names = Mapping[Side, str]

PLAYER = Message("Player {side}")
LEVEL = Message("level {level}")
HANDICAP = Message("handicap {handicap}")
FIRST_TO = Message("first to {count}", "first to {count}")
CLOCK = Message("clock {clock}")
AIDS_FOR = Message("aids for {side}")
NO_AIDS = Message("no aids")
BOTH = Message("{first} and {last}")
EITHER = Message("{first} or {last}")

COLOURS = {
    "R": Message("ruby"),
    "T": Message("topaz"),
    "M": Message("magenta"),
    "S": Message("sapphire"),
    "E": Message("emerald"),
    "C": Message("cyan"),
    "W": Message("wooden"),
}
VARIANTS = {"limit": Message("limit"), "wood": Message("wood")}

NO_TRIO = Message("no trio")
TRIOS = Message("{count} trio", "{count} trios")
SCORES_FROM = Message("scores from {count}")

LIFT = Message("{name}, lift one of your pots.")
WHICH_MARBLE = Message("{name}, which marble goes in {pot}?")
WHICH_SCORE = Message("{name}, which marble goes to the central pot?")
CONFIRM = Message("{name}, press Enter to play {move}.")

CAN_SCORE = Message("You can score from {pots}.")
CAN_WIN = Message("You can win from {pots}!")
MAY_SCORE_FIRST = Message("You may score first: press + and a colour.")
FEED = Message("{other} has no marbles: you must feed them.")
WOULD_REPEAT = Message("{moves} would draw: the same position for the third time.")
STAY = Message(
    "With the limit, {count} marble stays in {pot}.",
    "With the limit, {count} marbles stay in {pot}.",
)
LOOKING_BACK = Message("After {move}. Step forward with y, or try a move.")
AT_THE_START = Message("The start. Step forward with y, or try a move.")

ONLY_LOOKING = Message("You are looking back. Step forward with y.")

STUDYING = Message("This is study: the game stays as it was.")
COMMENT = Message("“{text}”")
HAS_SIDE_LINE = Message("Press i for a side line.")

TRIO = Message("{name} has a trio: {colour}!")
LOWER_THRESHOLD = Message("A pot of {count} is now enough for that side to score.")
WOOD_ARRIVES = Message("The wooden marble arrives in {pot}: nobody can score from its pot.")

THINKING = Message("The computer is thinking…")
ITS_TURN = Message("It is the computer's turn. Press Enter to let it play.")
DECLINED = Message("The computer declines the draw: it thinks that it stands better.")
DECLINED_EXACTLY = Message("The computer declines the draw: by the exact tables, it wins.")

ENDINGS = {
    Ending.TRIOS: Message("{winner} wins with two trios!"),
    Ending.RESIGNATION: Message("{winner} wins: {loser} resigned."),
    Ending.TIME: Message("{winner} wins: {loser} ran out of time."),
    Ending.REPETITION: Message("Draw: the same position stands for the third time."),
    Ending.DEAD: Message("Draw: with four marbles left, nobody can win."),
    Ending.AGREEMENT: Message("Draw, by agreement."),
}
GAME_LENGTH = Message("The game ended at move {number}.")
SCORE = Message("Score: {a} {points} {b}.")
MATCH_WON = Message("{winner} wins the match, {points}!")
HEAD_START = Message(
    "{name} starts with {count} marble scored.", "{name} starts with {count} marbles scored."
)
NO_HANDICAP = Message("This game has no handicap.")
PAUSED = Message("The clock is stopped. Press p to restart it.")
AWAITS_KEY = Message("The clock is stopped. Any key restarts it.")


def listing(items: Sequence[str], link: Message = BOTH) -> str:
    """Join words as a sentence would.

    >>> listing(["A1", "A2", "A3"], EITHER)
    'A1, A2 or A3'
    """
    if len(items) < 2:
        return "".join(items)
    return link(first=", ".join(items[:-1]), last=items[-1])


def names_of(record: Record) -> dict[Side, str]:
    def name(side: Side) -> str:
        given = harmless(record.names.get(side, "")).strip()
        return given or (COMPUTER() if side == record.computer else PLAYER(side=side))

    return {side: name(side) for side in SIDES}


def setup(record: Record) -> list[str]:
    """The computer's level and the terms, where they are not the usual ones."""
    handicap = setup_of(record.game.start).handicap
    facts = [
        HANDICAP(handicap=handicap) if handicap else "",
        LEVEL(level=level_of(record)) if record.computer else "",
        variants(record.game.start.variants),
    ]
    return [*filter(None, facts), *terms(record)]


def terms(record: Record) -> list[str]:
    aids = {"both": "", "none": NO_AIDS()}.get(record.aids, AIDS_FOR(side=record.aids))
    match = FIRST_TO(count=record.match) if record.match else ""
    clock = CLOCK(clock=spell_clock(record.clock)) if record.clock else ""
    return [*filter(None, (match, clock, aids))]


def score(totals: Iterable[float]) -> str:
    """
    >>> score([1.5, 0.5]), score([0, 2])
    ('1½ – ½', '0 – 2')
    """
    return " – ".join(f"{int(each) or ''}½" if each % 1 else f"{each:.0f}" for each in totals)


def match_result(record: Record) -> str:
    """Who has won the match, or else its score."""
    names, has = names_of(record), points(record)
    if winner := match_winner(record):
        return MATCH_WON(winner=names[winner], points=score(sorted(has.values(), reverse=True)))
    return SCORE(a=names["A"], b=names["B"], points=score(has.values()))


def handicap(record: Record) -> str:
    given = setup_of(record.game.start).handicap
    if not given:
        return NO_HANDICAP()
    return HEAD_START(name=names_of(record)[given.side], count=given.marbles)


def clock_face(seconds: float) -> str:
    """It shows zero only once the time is up.

    >>> clock_face(300), clock_face(59.2), clock_face(9.01), clock_face(0)
    ('5:00', '1:00', '0:10', '0:00')
    """
    return "{}:{:02}".format(*divmod(ceil(seconds), 60))


def variants(chosen: Variants) -> str:
    return ", ".join(VARIANTS[name]() for name in chosen.names)


def standing(position: Position, side: Side) -> str:
    """A side's trios and its threshold."""
    count = rules.trios(position.centre, side)
    trios = TRIOS(count=count) if count else NO_TRIO()
    if count >= rules.TRIOS_TO_WIN:
        return trios
    return f"{trios}, {SCORES_FROM(count=rules.threshold(position, side))}"


def ending(outcome: Outcome, names: Names) -> str:
    if not outcome.winner:
        return ENDINGS[outcome.ending]()
    loser = OPPONENT[outcome.winner]
    return ENDINGS[outcome.ending](winner=names[outcome.winner], loser=names[loser])


def events(game: Game, names: Names, moves: int = 1) -> Iterator[str]:
    """What the last few moves have changed in the rules of play."""
    for ply in range(max(len(game.moves) - moves, 0), len(game.moves)):
        move, before, after = game.moves[ply], game.positions[ply], game.positions[ply + 1]
        side = before.turn
        if rules.trios(after.centre, side) == 1 > rules.trios(before.centre, side):
            yield TRIO(name=names[side], colour=COLOURS[move.scored]())
            yield LOWER_THRESHOLD(count=rules.threshold(after, side))
        if WOOD in after.pots[move.pot] and WOOD not in "".join(before.pots):
            yield WOOD_ARRIVES(pot=POT_NAMES[move.pot])


def advice(game: Game, names: Names) -> str:
    """What the player to move should know before lifting a pot. It may be empty."""
    position = game.position
    scores = rules.scores(position)
    winning = [score for score in scores if rules.wins(position, score[1])]
    sentences = []
    if pots := sorted({POT_NAMES[pot] for pot, _ in winning or scores}):
        sentences.append((CAN_WIN if winning else CAN_SCORE)(pots=listing(pots, EITHER)))
    if rules.must_feed(position) and not winning:
        sentences.append(FEED(other=names[OPPONENT[position.turn]]))
    return " ".join([*sentences, repetition_warning(game)]).strip()


def repetition_warning(game: Game) -> str:
    moves = [str(move) for move in drawing_repeats(game)]
    return WOULD_REPEAT(moves=listing(moves, EITHER)) if moves else ""
