"""Five players, from a beginner to the best that we can do."""

import random
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from forog.computer.network import network
from forog.computer.oracle import Oracle
from forog.computer.search import PROVEN, Evaluation, Node, Search, never
from forog.computer.thumb import rule_of_thumb
from forog.engine.game import Game
from forog.engine.position import Move, Position

_OVERLOOKED = -20.0  # Puts a move behind any other that does not lose by force.
_OPENING_PLIES = 4
_AS_GOOD, _PLAIN = 0.35, 0.6  # So near the best value, and so far from where a draw ends.


class Level(NamedTuple):
    trained: bool  # Whether it has the network, or only the rule of thumb.
    budget: int  # How many moves it may look at, beyond its own next one.
    misjudges: float  # By how much it typically misjudges each way to begin a move.
    overlooks: float = 0  # The chance that it does not see that a pot can score.
    lapses: float = 0  # The chance that it plays a move as the casual level does.

    @property
    def evaluate(self) -> Evaluation:
        return network().evaluate if self.trained else rule_of_thumb


_CASUAL = Level(trained=False, budget=300, misjudges=0.15, overlooks=0.1)
LEVELS = {
    1: Level(trained=False, budget=0, misjudges=0.17, overlooks=0.5),
    2: _CASUAL,
    3: Level(trained=True, budget=0, misjudges=0.05, lapses=0.3),
    4: Level(trained=True, budget=1000, misjudges=0.05, lapses=0.11),
    5: Level(trained=True, budget=400_000, misjudges=0.01),  # This bounds its memory.
}


def best_move(
    game: Game | Position,
    level: int = 5,
    *,
    seconds: float = 1.0,
    seed: int | None = None,
    cancelled: Callable[[], bool] = never,
) -> Move:
    """The move that the computer would play. Given a whole game, it minds repetitions too.

    It answers within `seconds`, or sooner once `cancelled()` is true. A `seed` gives the same move
    each time, provided that neither of those cuts the thinking short.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be from 1 to {len(LEVELS)}, not {level!r}")
    deadline, game = monotonic() + seconds, game if isinstance(game, Game) else Game(game)
    # With the position mixed in, one seed can serve a whole game and not lapse at every move.
    rng = random.Random(None if seed is None else f"{seed} {game.position}")

    def stop() -> bool:
        return cancelled() or monotonic() > deadline

    player = _CASUAL if rng.random() < LEVELS[level].lapses else LEVELS[level]
    search = Search(game, player.evaluate, rng, stop)
    oracle = Oracle(game) if level == max(LEVELS) else None
    search.nodes = oracle.holding(search) if oracle else search.nodes
    if len(search.nodes) > 1:
        search.grow(player.budget)
    if level == max(LEVELS) and (varied := _opening(game, search, rng)):
        return varied.move
    return _choose(oracle.progressing(search) if oracle else search.nodes, player, rng).move


def _opening(game: Game, search: Search, rng: random.Random) -> Node | None:
    """In a game's first plies, any of the moves that are plainly as good as the best."""
    best = search.best.value
    if game.position.centre or len(game.moves) >= _OPENING_PLIES or abs(best) > PROVEN:
        return None
    by_pot: dict[int, list[Node]] = {}
    for node in search.nodes:
        if node.visits and abs(node.value - best) < _AS_GOOD and abs(abs(node.value) - 1) > _PLAIN:
            by_pot.setdefault(node.move.pot, []).append(node)
    return rng.choice(rng.choice([*by_pot.values()])) if by_pot else None


def _choose(nodes: list[Node], player: Level, rng: random.Random) -> Node:
    """All the sowings of one pot and score share one random error. A proof gets none."""
    ideas = dict.fromkeys((node.move.pot, node.move.scored) for node in nodes)
    unseen = {pot for pot, scored in ideas if not scored and rng.random() < player.overlooks}
    errors = {
        (pot, scored): _OVERLOOKED if scored and pot in unseen else rng.gauss(0, player.misjudges)
        for pot, scored in ideas
    }

    def perceived(node: Node) -> float:
        if abs(node.value) > PROVEN:
            return node.value + rng.random()
        error = errors[node.move.pot, node.move.scored] + rng.gauss(0, player.misjudges / 3)
        return node.rating + error

    return max(nodes, key=perceived)
