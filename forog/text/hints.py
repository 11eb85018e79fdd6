"""What the coach says of a move that is still to be played: a hint, or one of the best ideas."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from forog.engine.game import Game
from forog.engine.position import OPPONENT, POT_NAMES
from forog.records.format.record import numbered
from forog.text import reasons
from forog.text.message import Message, joined
from forog.text.narration import Names

if TYPE_CHECKING:
    from forog.computer import Idea
    from forog.solver.tables import Verdict

_WINS = Message("it wins the game", "it wins in {count} moves, whatever {other} does")
_LOST = Message("Best play beats you now, but {pot} puts up a fight.")
_LOOKS_LOST = Message("The game looks lost, but {pot} puts up a fight.")

_WINS_IN = Message("It wins the game.", "It wins by force in {count} moves.")
_LOSES_IN = Message(
    "{other} can then win at once.", "{other} can then win by force in {count} moves."
)
_EXACTLY: dict[Verdict, Message] = {
    "win": Message("It wins, by exact values."),
    "draw": Message("It draws, by exact values."),
    "loss": Message("It loses, by exact values."),
}
_BY_ESTIMATE: dict[Verdict, Message] = {
    "win": Message("It looks winning."),
    "draw": Message("The game then looks level."),
    "loss": Message("It looks losing."),
}
_IN_A_WORD: dict[Verdict, Message] = {
    "win": Message("win"),
    "draw": Message("draw"),
    "loss": Message("loss"),
}
_WIN_IN = Message("win {count}")
_LOSS_IN = Message("loss {count}")

_IDEA = Message("{move}: {reason}")
_LINE = Message("Then: {moves}")
IDEAS = Message("Best moves")
IDEAS_SO_FAR = Message("Thinking…")


def hint(idea: Idea, game: Game, names: Names) -> str:
    """Offer the best idea, in one short sentence."""
    if idea.wins_in:
        other = names[OPPONENT[game.position.turn]]
        return reasons.because(idea.move, _WINS(count=idea.wins_in, other=other))
    if idea.verdict == "loss":
        return (_LOST if idea.exact else _LOOKS_LOST)(pot=POT_NAMES[idea.move.pot])
    return reasons.why_right(idea.explanation, game.position, idea.move, names)


def judged(idea: Idea, game: Game, names: Names) -> str:
    """Say how the game stands after an idea, and give its flaw or its merit if it has one."""
    position = game.position
    outlook = _outlook(idea, names[OPPONENT[position.turn]])
    if idea.flaw and idea.loses_in != 1:
        return joined(outlook, reasons.why_wrong(idea.flaw, position, idea.move, names))
    if idea.explanation and idea.explanation.theme and idea.wins_in != 1:
        merit = reasons.merit(idea.explanation, position, idea.move, names)
        return f"{outlook} {merit[0].upper()}{merit[1:]}."
    return outlook


def _outlook(idea: Idea, other: str) -> str:
    if idea.wins_in:
        return _WINS_IN(count=idea.wins_in)
    if idea.loses_in:
        return _LOSES_IN(other=other, count=idea.loses_in)
    return (_EXACTLY if idea.exact else _BY_ESTIMATE)[idea.verdict]()


def short_verdict(idea: Idea) -> str:
    """Give a verdict in a word, with a tilde for an estimate or the length of a proven win."""
    if idea.wins_in:
        return _WIN_IN(count=idea.wins_in)
    if idea.loses_in:
        return _LOSS_IN(count=idea.loses_in)
    word = _IN_A_WORD[idea.verdict]()
    return word if idea.exact else f"~{word}"


def analysis(ideas: Sequence[Idea], game: Game, names: Names) -> Iterator[str]:
    """Give a paragraph for each idea, with the line that follows it."""
    first_ply = len(game.moves) + 2
    for idea in ideas:
        paragraph = _IDEA(move=idea.move, reason=judged(idea, game, names))
        line = " ".join(
            numbered(ply, move) if ply % 2 == 1 or ply == first_ply else str(move)
            for ply, move in enumerate(idea.continuation, first_ply)
        )
        yield f"{paragraph}\n  {_LINE(moves=line)}" if line else paragraph
