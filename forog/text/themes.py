"""What the themes say of a move, with the pots and colours of its position.

What can be counted on the board is stated flatly. What only happens in one line of play "may".
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from forog.coach_codes import Theme
from forog.engine import rules
from forog.engine.position import OPPONENT, POT_NAMES, POTS, Move, Position, owner
from forog.text.message import Message
from forog.text.narration import A_MARBLE, Names
from forog.text.strategy import METHOD, TERMS, TIPS

if TYPE_CHECKING:
    from forog.computer.coach.explanation import Explanation

_WRONG = {
    Theme.WIN: Message("{name} could have finished a second trio, and won at once."),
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
    Theme.COLOUR: Message(
        "It scores {scored}, though {name} is nearer to a trio in another colour."
    ),
    Theme.PREPARE: Message("It misses the chance to have {pot} ready to score."),
    Theme.GIFT: Message("It drops {marble} in {pot}, and {other} needs that colour."),
    Theme.SPARE: Message(
        "It leaves {name} no waiting move, so the next turn may send marbles to {other}."
    ),
    Theme.WAIT: Message(
        "Emptying {pot} sends {other} {count} marble, when {name} could have waited.",
        "Emptying {pot} sends {other} {count} marbles, when {name} could have waited.",
    ),
    Theme.HOARD: Message(
        "It sends {other} {count} marble, when there was no need to.",
        "It sends {other} {count} marbles, when fewer would do.",
    ),
    Theme.HOME: Message(
        "It sends {marble} away to {pot}, though {name} needs that colour at home."
    ),
}
_GIVES_A_WAITING_MOVE = Message("It lets {other} wait: playing {pot} sends nothing back.")
_EMPTIES_A_READY_POT = Message("It empties {pot}, which was ready, and scores nothing.")
_MISPLACES = Message("It drops {marble} in {pot}.")
_REPEATS = Message("It repeats a position for the third time, which draws the game.")
_NO_THEME = Message("No simple idea explains this one.")

_MAY_SCORE = Message("{other} may go on to score from {pot}.")
_MAY_WAIT = Message("{other} may then use {pot} to wait.")
_MAY_SCORE_IT = Message(
    "{other} may score it straight away.", "{other} may score it within {count} turns."
)
# Their own sentences already tell what the opponent can do.
_SAY_IT_ALL = (Theme.FILL, Theme.SPARE)

_RIGHT = {
    Theme.WIN: Message("Scoring {marble} from {pot} finishes a second trio."),
    Theme.THREAT: Message("It does not let {other} win at once from {pot}."),
    Theme.WOOD: Message("It drops the wooden marble in {pot}: {other} cannot score from there."),
    Theme.FILL: Message("It does not make {pot} ready for {other} to score from."),
    Theme.PATIENCE: Message(
        "It is in no hurry to score from {pot}, which would send marbles to {other}."
    ),
    Theme.SQUEEZE: Message(
        "It waits, and {other} cannot: every pot of theirs spills over to {name}."
    ),
    Theme.COLOUR: Message("It scores {marble}, a colour that is nearer to its trio."),
    Theme.PREPARE: Message("It leaves {pot} ready for {name} to score from."),
    Theme.GIFT: Message("It avoids handing {other} {marble}, a colour that they need."),
    Theme.SPARE: Message("It keeps a waiting move in hand for {name}, in {pot}."),
    Theme.WAIT: Message("It is a waiting move: nothing from {lifted} goes over to {other}."),
    Theme.HOARD: Message(
        "It sends {other} only {count} marble.", "It sends {other} only {count} marbles."
    ),
    Theme.HOME: Message("It avoids sending away {marble}, a colour that {name} needs."),
}
_GIVES_NO_WAITING_MOVE = Message("It leaves {other} no waiting move: every pot spills over.")

_NAMED_ADVICE = Message("Idea: {theme}. {advice}")
_TIP = Message("{advice} For example: {example}")


def name(theme: Theme) -> str:
    """Give a theme's name, as a title."""
    return TIPS[theme].name()


def advice(theme: Theme) -> str:
    """Give a theme's one sentence of advice."""
    return TIPS[theme].advice()


def named_advice(theme: Theme) -> str:
    """Give a theme's name, and then its advice."""
    return _NAMED_ADVICE(theme=name(theme), advice=advice(theme))


def strategy() -> list[tuple[str, str]]:
    """Give the advice on how to play well, as titles, each with its paragraph."""
    tips = [(tip.name(), _TIP(advice=tip.advice(), example=tip.example())) for tip in TIPS.values()]
    return [
        *((title(), text()) for title, text in TERMS),
        *tips,
        *((title(), text()) for title, text in METHOD),
    ]


def why_wrong(explanation: Explanation, position: Position, played: Move, names: Names) -> str:
    """Say what is wrong with a move, and what may come of it, without naming a better one."""
    flaw = _flaw(explanation, position, played)(**_facts(explanation, position, played, names))
    sequel = _sequel(explanation, names[OPPONENT[position.turn]])
    return f"{flaw} {sequel}" if sequel else flaw


def why_right(explanation: Explanation, position: Position, move: Move, names: Names) -> str:
    """Say what a good move does. With no theme, it is empty."""
    if not explanation.theme:
        return ""
    facts = _facts(explanation, position, move, names)
    if _is_about_their_waiting_move(explanation, position):
        return _GIVES_NO_WAITING_MOVE(**facts)
    if explanation.theme is Theme.HOARD and facts["count"] == 0:
        return _RIGHT[Theme.WAIT](**facts)
    return _RIGHT[explanation.theme](**facts)


def _flaw(explanation: Explanation, position: Position, played: Move) -> Message:
    """Choose the sentence that says what a bad move does."""
    if explanation.repeats:
        return _REPEATS
    if not explanation.theme:
        return _MISPLACES if explanation.marble else _NO_THEME
    if _is_about_their_waiting_move(explanation, position):
        return _GIVES_A_WAITING_MOVE
    was_ready = explanation.pots[0] == played.pot and rules.scorable(position, played.pot)
    if explanation.theme is Theme.PREPARE and was_ready:
        return _EMPTIES_A_READY_POT
    return _WRONG[explanation.theme]


def _is_about_their_waiting_move(explanation: Explanation, position: Position) -> bool:
    return explanation.theme is Theme.SPARE and owner(explanation.pots[0]) != position.turn


def _sequel(explanation: Explanation, other: str) -> str:
    """Say how the opponent makes use of a bad move in its punishment. It may be empty."""
    sequel = explanation.sequel
    if not sequel or explanation.theme in _SAY_IT_ALL:
        return ""
    if not sequel.scored:
        return _MAY_WAIT(other=other, pot=POT_NAMES[sequel.pot])
    if sequel.scored == explanation.marble:
        return _MAY_SCORE_IT(other=other, count=sequel.turn)
    return _MAY_SCORE(other=other, pot=POT_NAMES[sequel.pot])


def _facts(
    explanation: Explanation, position: Position, move: Move, names: Names
) -> dict[str, object]:
    """Gather all that a sentence about a move may mention. `count` is the marbles sent over."""
    opponent = OPPONENT[position.turn]
    return {
        "name": names[position.turn],
        "other": names[opponent],
        "pot": POT_NAMES[explanation.pots[0]] if explanation.pots else "",
        "lifted": POT_NAMES[move.pot],
        "marble": _a_marble(explanation.marble),
        "scored": _a_marble(move.scored),
        "count": sum(pot in POTS[opponent] for _, pot in rules.drops(move.pot, move.sown)),
    }


def _a_marble(marble: str) -> str:
    """Name a marble of a colour. The wooden one is named by its own sentences."""
    return A_MARBLE[marble]() if marble in A_MARBLE else ""
