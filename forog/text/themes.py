"""The themes in words: each one's name, its advice, and what it says of a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from forog.engine.position import OPPONENT, POT_NAMES, Move, Position
from forog.text.message import Message
from forog.text.narration import A_MARBLE, Names

if TYPE_CHECKING:
    from forog.computer.themes import Explanation

# By the values of `Theme`. Importing that would load the computer.
_THEMES = {
    "win": (Message("Take the win"), Message("If a score finishes your second trio, take it.")),
    "threat": (Message("Stop their win"), Message("Never leave them a winning score.")),
    "squeeze": (Message("The squeeze"), Message("If they cannot wait, play a waiting move.")),
    "fill": (Message("Don't fill their pot"), Message("Leave them no pot that can score.")),
    "colour": (Message("Finish a colour"), Message("Score the colour nearest to a trio.")),
    "patience": (Message("Don't rush"), Message("A score can often wait.")),
    "prepare": (Message("Get a pot ready"), Message("Build a pot that can score.")),
    "gift": (Message("No gifts"), Message("Keep the colours that they need off their side.")),
    "wait": (Message("Wait"), Message("Play a move that stays on your side.")),
    "hoard": (Message("Keep your marbles"), Message("Send few marbles to their side.")),
    "home": (Message("Your colours at home"), Message("Keep the colours that you need.")),
}
_THEN_SCORES = Message("{other} can then go on to score {marble} from {pot}.")
_NO_THEME = Message("No simple idea explains this one.")


def name(theme: str) -> str:
    """Give a theme's name, as a title."""
    return _THEMES[theme][0]()


def advice(theme: str) -> str:
    """Give a theme's one sentence of advice."""
    return _THEMES[theme][1]()


def strategy() -> list[tuple[str, str]]:
    """Give the advice on how to play well, as titles, each with its paragraph."""
    return [(name(theme), advice(theme)) for theme in _THEMES]


def why_wrong(explanation: Explanation, position: Position, played: Move, names: Names) -> str:
    """Say what is wrong with a move, without naming a better one."""
    if explanation.theme:
        return advice(explanation.theme)
    if not explanation.marble:
        return _NO_THEME()
    return _THEN_SCORES(
        other=names[OPPONENT[position.turn]],
        marble=A_MARBLE[explanation.marble](),
        pot=POT_NAMES[explanation.pots[0]],
    )


def why_right(explanation: Explanation, position: Position, move: Move, names: Names) -> str:
    """Say what a good move does. With no theme, it is empty."""
    return advice(explanation.theme) if explanation.theme else ""
