"""Why a move is wrong or right, in words that need no notation. All of the coach uses these."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from forog.coach_codes import Theme
from forog.engine import rules
from forog.engine.position import OPPONENT, POT_NAMES, POTS, Move, Position, Side, owner
from forog.text.message import Message
from forog.text.narration import A_MARBLE, Names, listing

if TYPE_CHECKING:
    from forog.computer.coach.explanation import Explanation

_ESTIMATE = Message("{claim}, by the coach's estimate.")

_WRONG_POT = Message("{pot} was the wrong pot.")
_TOO_SOON = Message("It was too soon to score from {pot}.")
_MISSED_SCORE = Message("A score from {pot} was missed.")
_WRONG_COLOUR = Message("It was the wrong colour to score.")
_WRONG_ORDER = Message("{pot} was sown in the wrong order.")

_WRONG = {
    Theme.WIN: Message("Scoring {marble} from {pot} wins at once."),
    Theme.THREAT: Message("It lets {other} win at once, by scoring {marble} from {pot}."),
    Theme.WOOD: Message("It misses the chance to block {pot} with the wooden marble."),
    Theme.FILL: Message("It makes {pot} ready: {other} can now score from it."),
    Theme.PATIENCE: Message(
        "It hurries to score, and so sends {other} {count} marble.",
        "It hurries to score, and so sends {other} {count} marbles.",
    ),
    Theme.SQUEEZE: Message(
        "{other} had run out of waiting moves, but gets fresh marbles from {pot}."
    ),
    Theme.COLOUR: Message("It scores {scored}, though another colour is nearer to a trio."),
    Theme.PREPARE: Message("It misses the chance to have {pot} ready to score."),
    Theme.GIFT: Message("It drops {marble} in {pot}, and {other} needs that colour."),
    Theme.SPARE: Message("It leaves no waiting move: next turn, every pot spills over to {other}."),
    Theme.WAIT: Message(
        "It sends {other} {count} marble, and a waiting move sends none.",
        "It sends {other} {count} marbles, and a waiting move sends none.",
    ),
    Theme.HOARD: Message(
        "It sends {other} {count} marble, when there was no need to.",
        "It sends {other} {count} marbles, when fewer would do.",
    ),
    Theme.HOME: Message("It sends {marble} away to {pot}, and that colour is needed at home."),
}
_GIVES_A_WAITING_MOVE = Message(
    "It lets {other} wait with {pot}, and whoever cannot wait must give marbles away."
)
_HURRIES_AND_GIVES = Message(
    "It hurries to score, and sends {other} {marble} that could stay home."
)
_SEVERAL_MISPLACED = {
    Theme.GIFT: Message("It drops colours that {other} needs in {pots}."),
    Theme.HOME: Message("It sends colours that are needed at home away to {pots}."),
}
_EMPTIES_A_READY_POT = Message("It empties {pot}, which was ready, and scores nothing.")
_REPEATS = Message("It repeats a position for the third time, which draws the game.")


class _Cause(NamedTuple):
    """Where a difference in the count comes from, as a fault and as a merit."""

    fault: Message
    merit: Message


_SENDS_MORE = _Cause(
    Message("It soon costs more marbles: {other} gets {bad} of them, instead of {good}."),
    Message("it and the next moves send {other} fewer marbles"),
)
_GETS_FEWER_BACK = _Cause(
    Message("It lets {other} hold on to marbles, and send back {bad} instead of {good}."),
    Message("{other} must then send more marbles back"),
)
_THEY_SCORE = _Cause(
    Message("It lets {other} score sooner."), Message("it makes {other} wait longer to score")
)
_SCORES_LESS = _Cause(
    Message("It misses a score that was there to take."), Message("it leads to an earlier score")
)
_COUNT = Message("The count is then {own} to {theirs}, and could be {better} to {worse}.")
_COUNT_LATER = Message(
    "After a turn, the count is {own} to {theirs}, and could be {better} to {worse}.",
    "After {count} turns, the count is {own} to {theirs}, and could be {better} to {worse}.",
)

# Each is a clause, as it follows the name of its move.
_RIGHT = {
    Theme.WIN: Message("it finishes a second trio, and wins"),
    Theme.THREAT: Message("it stops {other} from winning with {pot}"),
    Theme.WOOD: Message("it blocks {pot} with the wooden marble"),
    Theme.FILL: Message("it keeps {other} from scoring with {pot}"),
    Theme.PATIENCE: Message("it holds back the score, so {other} gets fewer marbles"),
    Theme.SQUEEZE: Message("it waits, and every pot that {other} can play spills over"),
    Theme.COLOUR: Message("that colour is nearer to a trio"),
    Theme.PREPARE: Message("it leaves {pot} ready to score"),
    Theme.GIFT: Message("it keeps {marble} from {other}, who needs it"),
    Theme.SPARE: Message("it saves {pot} as a waiting move for later"),
    Theme.WAIT: Message("all its marbles stay at home"),
    Theme.HOARD: Message(
        "it sends {other} only {count} marble", "it sends {other} only {count} marbles"
    ),
    Theme.HOME: Message("it keeps {marble} at home, where it is needed"),
}
_GIVES_NO_WAITING_MOVE = Message("every pot that {other} can play then spills over")
_SCORES = Message("that is one more for a trio")
_HOLDS_UP = Message("it stands up well to the best replies")

_PLAY = Message("Play {pot}")
_SCORE = Message("Score {marble} from {pot}")
_IN_THIS_ORDER = Message("Sow {pot} in this order")
_BECAUSE = Message("{move}: {reason}.")


def claim(sentence: str, is_proven: bool) -> str:
    """State something flatly, or as an estimate. What follows it needs no more hedging."""
    return sentence if is_proven else _ESTIMATE(claim=sentence.removesuffix("."))


def decision(explanation: Explanation, played: Move, better: Move) -> str:
    """Say which decision was wrong: the pot, the score or the order."""
    if explanation.decision == "pot":
        say = _WRONG_POT
    elif explanation.decision == "order":
        say = _WRONG_ORDER
    elif played.scored:
        say = _WRONG_COLOUR if better.scored else _TOO_SOON
    else:
        say = _MISSED_SCORE
    return say(pot=POT_NAMES[played.pot])


def why_wrong(explanation: Explanation, position: Position, played: Move, names: Names) -> str:
    """Say what is wrong with a move, without naming a better one. With no theme, it is empty."""
    if explanation.repeats:
        return _REPEATS()
    if not explanation.theme:
        return ""
    if explanation.theme is Theme.COUNT:
        return _by_the_count(explanation, position.turn, names)
    say = _WRONG[explanation.theme]
    is_emptied = explanation.pots[0] == played.pot and rules.scorable(position, played.pot)
    if explanation.theme is Theme.PREPARE and is_emptied:
        say = _EMPTIES_A_READY_POT
    elif _is_about_their_waiting_move(explanation, position):
        say = _GIVES_A_WAITING_MOVE
    elif _is_about_their_colour(explanation, position):
        say = _HURRIES_AND_GIVES
    elif len(explanation.marble) > 1:
        say = _SEVERAL_MISPLACED[explanation.theme]
    return say(**_facts(explanation, position, played, names))


def merit(explanation: Explanation | None, position: Position, move: Move, names: Names) -> str:
    """Say what a good move does, as a clause."""
    if not (explanation and explanation.theme):
        return _SCORES() if move.scored else _HOLDS_UP()
    facts = _facts(explanation, position, move, names)
    if explanation.theme is Theme.COUNT:
        cause, _, _ = _cause_of_the_count(explanation, position.turn)
        return cause.merit(**facts)
    if _is_about_their_waiting_move(explanation, position):
        return _GIVES_NO_WAITING_MOVE(**facts)
    if _is_about_their_colour(explanation, position):
        return _RIGHT[Theme.GIFT](**facts)
    if explanation.theme is Theme.HOARD and facts["count"] == 0:
        return _RIGHT[Theme.WAIT]()
    return _RIGHT[explanation.theme](**facts)


def why_right(explanation: Explanation | None, position: Position, move: Move, names: Names) -> str:
    """Name a good move and say what it does, in one sentence."""
    reason = merit(explanation, position, move, names)
    if explanation and explanation.decision == "order":
        return _BECAUSE(move=_IN_THIS_ORDER(pot=POT_NAMES[move.pot]), reason=reason)
    return because(move, reason)


def because(move: Move, reason: str) -> str:
    """Name a move by its pot and its score, and add a clause."""
    say = _SCORE if move.scored else _PLAY
    in_words = say(pot=POT_NAMES[move.pot], marble=_a_marble(move.scored))
    return _BECAUSE(move=in_words, reason=reason)


def _by_the_count(explanation: Explanation, side: Side, names: Names) -> str:
    """Say where the difference comes from, and then give the count on the two boards."""
    from forog.computer.coach.board_facts import count_of

    assert explanation.boards
    bad, good = explanation.boards
    opponent = OPPONENT[side]
    cause, in_bad_line, in_good_line = _cause_of_the_count(explanation, side)
    say = _COUNT_LATER if explanation.turns else _COUNT
    count = say(
        count=explanation.turns,
        own=count_of(bad, side),
        theirs=count_of(bad, opponent),
        better=count_of(good, side),
        worse=count_of(good, opponent),
    )
    return f"{cause.fault(other=names[opponent], bad=in_bad_line, good=in_good_line)} {count}"


def _cause_of_the_count(explanation: Explanation, side: Side) -> tuple[_Cause, int, int]:
    """Find what differs most between the two lines, and give its figure in each."""
    bad, good = explanation.lines
    opponent = OPPONENT[side]
    too_many = [
        (_SENDS_MORE, _sent_to(opponent, bad), _sent_to(opponent, good)),
        (_THEY_SCORE, _scores_of(opponent, bad), _scores_of(opponent, good)),
    ]
    too_few = [
        (_GETS_FEWER_BACK, _sent_to(side, bad), _sent_to(side, good)),
        (_SCORES_LESS, _scores_of(side, bad), _scores_of(side, good)),
    ]
    harms = {cause: cause[1] - cause[2] for cause in too_many}
    harms |= {cause: cause[2] - cause[1] for cause in too_few}
    return max(harms, key=harms.__getitem__)


def _sent_to(side: Side, line: Sequence[Move]) -> int:
    """Count the marbles that the other side's moves drop in a side's pots."""
    theirs = (move for move in line if owner(move.pot) != side)
    return sum(pot in POTS[side] for move in theirs for _, pot in rules.drops(move.pot, move.sown))


def _scores_of(side: Side, line: Sequence[Move]) -> int:
    return sum(bool(move.scored) for move in line if owner(move.pot) == side)


def _is_about_their_waiting_move(explanation: Explanation, position: Position) -> bool:
    return explanation.theme is Theme.SPARE and owner(explanation.pots[0]) != position.turn


def _is_about_their_colour(explanation: Explanation, position: Position) -> bool:
    return explanation.theme is Theme.PATIENCE and owner(explanation.pots[0]) != position.turn


def _facts(
    explanation: Explanation, position: Position, move: Move, names: Names
) -> dict[str, object]:
    """Gather all that a sentence about a move may mention. `count` is the marbles sent over."""
    opponent = OPPONENT[position.turn]
    return {
        "other": names[opponent],
        "pot": POT_NAMES[explanation.pots[0]] if explanation.pots else "",
        "pots": listing([POT_NAMES[pot] for pot in sorted(set(explanation.pots))]),
        "marble": _a_marble(explanation.marble[:1]),
        "scored": _a_marble(move.scored),
        "count": _sent_to(opponent, [move]),
    }


def _a_marble(marble: str) -> str:
    """Name a marble of a colour. The wooden one is named by its own sentences."""
    return A_MARBLE[marble]() if marble in A_MARBLE else ""
