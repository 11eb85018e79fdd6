"""What the coach says. "By force" is kept for what the search has proven."""

from collections.abc import Sequence

from forog.computer import Mistake
from forog.computer.advice import Hint, Why
from forog.computer.oracle import Oracle
from forog.engine.game import Game
from forog.engine.position import OPPONENT
from forog.records.record import numbered
from forog.text.message import Message
from forog.text.narration import Names

REASONS = {
    Why.WINS: Message("It wins the game."),
    Why.WINS_BY_FORCE: Message("It wins by force in {moves}."),
    Why.STOPS_A_WIN: Message("It stops a win that other moves give {other}."),
    Why.COMPLETES_A_TRIO: Message("It completes a trio."),
    Why.SPOILS_A_SCORE: Message("It takes away a score that other moves give {other}."),
    Why.LOOKS_BEST: Message("It looks best, by the computer's estimate."),
}
EXACTLY = {
    1: Message("By the exact tables, it wins."),
    0: Message("By the exact tables, it draws."),
    -1: Message("By the exact tables, it loses."),
}
HINT = Message("Hint: {move}. {reason}")

MOVE_BY = Message("{move}, by {name}")
LOSES_BY_FORCE = Message("It lets {other} win by force in {moves}.")
WIN_TO_DRAW = Message("By estimate, it turns a win into a draw.")
WIN_TO_LOSS = Message("By estimate, it turns a win into a loss.")
DRAW_TO_LOSS = Message("By estimate, it turns a draw into a loss.")
GIVES_GROUND = Message("By estimate, it gives much away.")
BETTER_WINS = Message("{move} wins at once.")
BETTER_BY_FORCE = Message("{move} wins by force in {moves}.")
LOOKS_BETTER = Message("{move} looks better.")
NO_MISTAKE = Message("By the computer's estimate, no move changed the course of this game.")
GRAPH = Message("Who stood better, by estimate:")

_BAR_HALVES = 4  # A graph is two rows high on each side of its axis.


def hint(advice: Hint, game: Game, names: Names) -> str:
    other = names[OPPONENT[game.position.turn]]
    reason = REASONS[advice.why](other=other, moves=advice.wins_in)
    if advice.value is not None and not advice.wins_in:
        reason = f"{EXACTLY[advice.value]()} {reason * (advice.why is not Why.LOOKS_BEST)}".strip()
    return HINT(move=advice.move, reason=reason)


def heading(mistake: Mistake, game: Game, names: Names) -> str:
    name = names[game.positions[mistake.ply - 1].turn]
    return MOVE_BY(move=numbered(mistake.ply, mistake.played), name=name)


def verdict(mistake: Mistake, game: Game, names: Names) -> str:
    changes = {(1, 0): WIN_TO_DRAW, (1, -1): WIN_TO_LOSS, (0, -1): DRAW_TO_LOSS}
    harm = changes.get((round(mistake.before), round(mistake.after)), GIVES_GROUND)()
    if Oracle(game.at(mistake.ply - 1)).value is not None:
        harm = EXACTLY[round(mistake.after)]()
    if mistake.loses_in:
        harm = LOSES_BY_FORCE(other=names[game.positions[mistake.ply].turn], moves=mistake.loses_in)
    better = {None: LOOKS_BETTER, 1: BETTER_WINS}.get(mistake.wins_in, BETTER_BY_FORCE)
    return f"{harm} {better(move=mistake.better, moves=mistake.wins_in)}"


def graph(prospects: Sequence[float], width: int) -> list[str]:
    """Five rows: A's good stretches above an axis, and B's below.

    >>> print(*graph([0, 0.25, 1, 0, -0.75], 7), sep="\\n")
    A   █
       ▄█
      ─────
          █
    B     ▀
    """
    count = len(prospects)
    stretch = min(max((width - 2) // max(count, 1), 1), 3)
    columns = min(count * stretch, width - 2)
    bars = [
        round(prospects[(2 * x + 1) * count // (2 * columns)] * _BAR_HALVES) for x in range(columns)
    ]

    def row(label: str, sign: int, floor: int) -> str:
        glyphs = " ▄█" if sign > 0 else " ▀█"
        cells = (glyphs[min(max(sign * bar - floor, 0), 2)] for bar in bars)
        return f"{label} {''.join(cells)}".rstrip()

    return [row("A", 1, 2), row(" ", 1, 0), "  " + "─" * columns, row(" ", -1, 0), row("B", -1, 2)]
