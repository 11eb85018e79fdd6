"""What is said about a game: its players, its marbles, its course and its end."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import Any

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
from forog.records.format.record import level_of
from forog.records.format.tags import TERMS
from forog.records.format.terms import spell_clock
from forog.records.matches.match import match_winner, points
from forog.text import language
from forog.text.message import COMPUTER, Message
from forog.text.safety import harmless

Names = Mapping[Side, str]

# The players and the terms.
PLAYER = Message("Player {side}")
LEVEL = Message("level {level}")
HANDICAP = Message("{name} starts {count} ahead")
FIRST_TO = Message("first to {count}", "first to {count}")
CLOCK = Message("clock {clock}")
AIDS_FOR = Message("aids for {side}")
GUIDED = Message("guided")
GUIDED_SIDE = Message("{side} guided")
NO_AIDS = Message("no aids")
BOTH = Message("{first} and {last}")
EITHER = Message("{first} or {last}")

# The words for each term of `tags.TERMS`, by its field, in the order in which they are shown.
TERM_WORDS: dict[str, Callable[[Any], str]] = {
    "match": lambda points: FIRST_TO(count=points),
    "clock": lambda clock: CLOCK(clock=spell_clock(clock)),
    "aids": lambda aids: NO_AIDS() if aids == "none" else AIDS_FOR(side=aids),
    "guide": lambda guide: GUIDED() if guide == "both" else GUIDED_SIDE(side=guide),
}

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
EXPLAINED_VARIANTS = {
    "limit": Message("limit: after a score, sow 5 at most"),
    "wood": Message("wood: a pot with W cannot score"),
}

# How a side stands.
TO_GO = Message("{count} to go", "{count} to go")
MARBLES_TO_GO = Message("{count} marble to go", "{count} marbles to go")
TWO_TRIOS = Message("two trios")
SCORES_FROM = Message("needs pot of {count}")
NO_SCORE = Message("no score")
POT_TO_SCORE = Message("{count} in a pot to score")

GOAL = Message("Goal: two of your trios in the central pot.")
SOWED = Message("{name} sowed {pot}.")
SOWED_THE_UNDERLINED = Message(
    "{name} sowed the underlined marble from {pot}.",
    "{name} sowed the underlined marbles from {pot}.",
)
SOWED_AND_SCORED = Message("{name} sowed {pot}, and scored {marble}.")
SCORED_TO_WIN = Message("{name} lifted {pot}, and scored {marble}.")
THREATENS = Message("{name} threatens to win from {pots}.")
A_MARBLE = {
    "R": Message("a ruby"),
    "T": Message("a topaz"),
    "M": Message("a magenta"),
    "S": Message("a sapphire"),
    "E": Message("an emerald"),
    "C": Message("a cyan"),
}

LIFT = Message("{name}, lift one of your pots.")
TO_MOVE = Message("{name} to move.")
WHICH_MARBLE = Message("{name}, which marble goes in {pot}?")
WHICH_SCORE = Message("{name}, which marble goes to the central pot?")
PLAY_THE_HINT = Message("Press Enter to play this hint.")
CONFIRM = Message("{name}, press Enter to play {move}.")

# A puzzle's solver has this for a name, and is spoken to without it.
YOU = Message("You")
_TO_YOU = {
    TO_MOVE: Message("Your move."),
    WHICH_MARBLE: Message("Which marble goes in {pot}?"),
    WHICH_SCORE: Message("Which marble goes to the central pot?"),
    CONFIRM: Message("Press Enter to play {move}."),
}
_YOU_WIN = Message("You win!")

# Advice before and during a move.
CAN_SCORE = Message("You can score from {pots}.")
CAN_WIN = Message("You can win from {pots}!")
MAY_SCORE_FIRST = Message("You may score first: press + and a colour.")
MAY_SCORE_INSTEAD = Message("Not scoring? + or the central pot scores that marble instead.")
SCORE_GIVEN_UP = Message("This move gives up its score. Escape begins it again.")
FEED = Message("{other} has no marbles: you must feed them.")
WOULD_REPEAT = Message("{moves} would draw: the same position for the third time.")
STAY = Message(
    "With the limit, {count} marble stays in {pot}.",
    "With the limit, {count} marbles stay in {pot}.",
)

# Looking back, and study.
LOOKING_BACK = Message("After {move}. Step forward with y, or try a move.")
AT_THE_START = Message("The start. Step forward with y, or try a move.")
ONLY_LOOKING = Message("You are looking back.")
TIME_IS_RUNNING = Message("Meanwhile, time is running for {name}.")
STEP_FORWARD = Message("Step forward with y.")
STUDYING = Message("This is study: the game stays as it was.")
COMMENT = Message("“{text}”")
HAS_SIDE_LINE = Message("Press i for a side line.")

# What a move has changed.
TRIO = Message("{name} has a trio: {colour}!")
LOWER_THRESHOLD = Message("Now {count} in a pot will do.")
WOOD_ARRIVES = Message("The wooden marble arrives in {pot}: nobody can score from its pot.")

# The computer.
CHECKING = Message("The coach is looking at {move}…")
HELD_BACK = Message("Enter plays it anyway; Escape takes it back.")
THINKING = Message("The computer is thinking…")
FINDING_A_HINT = Message("The coach is thinking…")
ITS_TURN = Message("It is the computer's turn. Press Enter to let it play.")
DECLINED = Message("The computer declines the draw: it thinks that it stands better.")
ACCEPTED_EXACTLY = Message("By the exact tables, the computer had no win.")
DECLINED_EXACTLY = Message("The computer declines the draw: by the exact tables, it wins.")

# The end of a game or a match.
ENDINGS = {
    Ending.TRIOS: Message("{winner} wins with two trios!"),
    Ending.RESIGNATION: Message("{winner} wins: {loser} resigned."),
    Ending.TIME: Message("{winner} wins: {loser} ran out of time."),
    Ending.REPETITION: Message("Draw: the same position stands for the third time."),
    Ending.DEAD: Message("Draw: with four marbles left, nobody can win."),
    Ending.AGREEMENT: Message("Draw, by agreement."),
}
SCORE = Message("Score: {a} {points} {b}.")
MATCH_WON = Message("{winner} wins the match, {points}!")

# The handicap and the clock.
HEAD_START = Message(
    "{name} starts with {count} marble scored.", "{name} starts with {count} marbles scored."
)
NO_HANDICAP = Message("This game has no handicap.")
PAUSED = Message("The clock is stopped. Press p to restart it.")
COVERED = Message("As agreed for this game, the marbles are covered meanwhile.")
SHORT_OF_TIME = Message("Time is short: {name} has {time} left.")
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
    """Return the name to show for each side, whether or not the record gives one."""
    spoken = language.current()
    return {
        side: _name_of(side, record.names.get(side, ""), side == record.computer, spoken)
        for side in SIDES
    }


@lru_cache(maxsize=16)
def _name_of(side: Side, given: str, is_computer: bool, spoken: str) -> str:
    """Choose a side's name. Each paint asks dozens of times, so it is kept for each language."""
    given = harmless(given).strip()
    if given:
        return given
    if is_computer:
        return COMPUTER()
    return PLAYER(side=side)


def setup(record: Record, explains_variants: bool = False) -> list[str]:
    """List a game's handicap, computer's level, variants and terms, where it has them."""
    start = record.game.start
    facts = []
    given_handicap = setup_of(start).handicap
    if given_handicap:
        facts.append(
            HANDICAP(name=names_of(record)[given_handicap.side], count=given_handicap.marbles)
        )
    if record.computer:
        facts.append(LEVEL(level=level_of(record)))
    if explains_variants:
        facts += [EXPLAINED_VARIANTS[name]() for name in start.variants.names]
    elif start.variants.names:
        facts.append(variants(start.variants))
    return facts + terms(record)


def terms(record: Record) -> list[str]:
    """List a game's terms, where they are not the usual ones."""
    given = {tag.field: getattr(record, tag.field) for tag in TERMS if tag.text_in(record)}
    return [harmless(say(given[field])) for field, say in TERM_WORDS.items() if field in given]


def score(totals: Iterable[float]) -> str:
    """Spell the score of a match.

    >>> score([1.5, 0.5]), score([0, 2])
    ('1½ – ½', '0 – 2')
    """
    return " – ".join(_spell_points(total) for total in totals)


def _spell_points(total: float) -> str:
    whole = int(total)
    if total == whole:
        return str(whole)
    return f"{whole}½" if whole else "½"


def match_result(record: Record) -> str:
    """Say who has won the match, or else give its score."""
    winner = match_winner(record)
    if winner:
        winner_first = sorted(points(record).values(), reverse=True)
        return MATCH_WON(winner=names_of(record)[winner], points=score(winner_first))
    return standing(record)


def standing(record: Record) -> str:
    """Give the score of a match, with the players' names."""
    names = names_of(record)
    return SCORE(a=names["A"], b=names["B"], points=score(points(record).values()))


def handicap(record: Record) -> str:
    """Say who starts with marbles scored, or that nobody does."""
    given = setup_of(record.game.start).handicap
    if not given:
        return NO_HANDICAP()
    return HEAD_START(name=names_of(record)[given.side], count=given.marbles)


def clock_face(seconds: float) -> str:
    """Spell the time on a clock. It is rounded up, so it shows zero only once the time is up.

    >>> clock_face(300), clock_face(59.2), clock_face(9.01), clock_face(0)
    ('5:00', '1:00', '0:10', '0:00')
    """
    minutes, spare_seconds = divmod(ceil(seconds), 60)
    return f"{minutes}:{spare_seconds:02}"


def variants(chosen: Variants) -> str:
    """Name the variants that are in force. Return "" if none is."""
    return ", ".join(VARIANTS[name]() for name in chosen.names)


def to_go(position: Position, side: Side, message: Message = TO_GO) -> str:
    """Say how far a side is from winning."""
    count = rules.marbles_to_go(position.centre, side)
    return message(count=count) if count else TWO_TRIOS()


def threshold(position: Position, side: Side) -> str:
    """Say how full a pot must be for a side to score. Return "" once the game is won."""
    return "" if rules.winner(position) else POT_TO_SCORE(count=rules.threshold(position, side))


def last_move(game: Game, names: Names) -> str:
    """Say who made the last move, from which pot, and what they scored. Return "" for no move."""
    if not game.moves:
        return ""
    move = game.moves[-1]
    name, pot = names[game.positions[-2].turn], POT_NAMES[move.pot]
    if not move.scored:
        return SOWED(name=name, pot=pot)
    say = SOWED_AND_SCORED if move.sown else SCORED_TO_WIN
    return say(name=name, pot=pot, marble=A_MARBLE[move.scored]())


def last_move_on_the_board(game: Game, names: Names) -> str:
    """Say the same beside a picture, and explain its underlines where a score needs no words."""
    if not game.moves or game.moves[-1].scored:
        return last_move(game, names)
    move, name = game.moves[-1], names[game.positions[-2].turn]
    return SOWED_THE_UNDERLINED(name=name, pot=POT_NAMES[move.pot], count=len(move.sown))


def goal(game: Game) -> str:
    """State the goal, until a game's first marble is scored. Return "" from then on."""
    has_scored = game.position.centre != game.start.centre
    return "" if has_scored or game.outcome else GOAL()


def threat(position: Position, pots: Sequence[int], names: Names) -> str:
    """Warn the player to move of the pots from which the other could win. Return "" for none."""
    if not pots:
        return ""
    return THREATENS(name=names[OPPONENT[position.turn]], pots=_choice_of_pots(set(pots)))


def addressed(say: Message, name: str, **facts: object) -> str:
    """Ask something of a player, by their name unless that is "You"."""
    return (_TO_YOU[say] if name == YOU() else say)(name=name, **facts)


def ending(outcome: Outcome, names: Names) -> str:
    """Say how a game ended."""
    if not outcome.winner:
        return ENDINGS[outcome.ending]()
    if names[outcome.winner] == YOU():
        return _YOU_WIN()
    loser = OPPONENT[outcome.winner]
    return ENDINGS[outcome.ending](winner=names[outcome.winner], loser=names[loser])


def events(game: Game, names: Names, moves: int = 1) -> Iterator[str]:
    """Say what the last few moves have changed in the rules of play: a first trio, or the wood."""
    first_ply = max(len(game.moves) - moves, 0)
    for ply in range(first_ply, len(game.moves)):
        move = game.moves[ply]
        before = game.positions[ply]
        after = game.positions[ply + 1]
        side = before.turn
        if rules.trios(before.centre, side) == 0 and rules.trios(after.centre, side) == 1:
            yield TRIO(name=names[side], colour=COLOURS[move.scored]())
            yield LOWER_THRESHOLD(count=rules.threshold(after, side))
        had_wood = any(WOOD in pot for pot in before.pots)
        if not had_wood and WOOD in after.pots[move.pot]:
            yield WOOD_ARRIVES(pot=POT_NAMES[move.pot])


def advice(game: Game, names: Names) -> str:
    """Say what the player to move should know before lifting a pot. Return "" if nothing."""
    position = game.position
    scoring_pots = {pot for pot, _ in rules.scores(position)}
    winning_pots = set(rules.winning_pots(position, position.turn))
    sentences = []
    if winning_pots:
        sentences.append(CAN_WIN(pots=_choice_of_pots(winning_pots)))
    elif scoring_pots:
        sentences.append(CAN_SCORE(pots=_choice_of_pots(scoring_pots)))
    if rules.must_feed(position) and not winning_pots:
        sentences.append(FEED(other=names[OPPONENT[position.turn]]))
    warning = repetition_warning(game)
    if warning:
        sentences.append(warning)
    return " ".join(sentences)


def _choice_of_pots(pots: set[int]) -> str:
    return listing([POT_NAMES[pot] for pot in sorted(pots)], EITHER)


def repetition_warning(game: Game) -> str:
    """Name the moves that would draw by repetition. Return "" if there is none."""
    moves = [str(move) for move in drawing_repeats(game)]
    return WOULD_REPEAT(moves=listing(moves, EITHER)) if moves else ""
