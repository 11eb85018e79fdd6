"""Five players, from a beginner to the best that we can do."""

import random
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from forog.computer.network import network
from forog.computer.oracle import Oracle
from forog.computer.search import PROVEN, Evaluation, Node, Search, never
from forog.engine.game import Game
from forog.engine.position import COLOURS, OPPONENT, POTS, Move, Position, Side, Variants

_WORTH_OF_A_COLOUR = (0.0, 0.25, 0.55, 1.0)  # By how many of its marbles are scored.
_WORTH_OF_A_MARBLE_AT_HOME = 0.04
_CLEAR_WIN = 1.0
_OVERLOOKED = -20.0  # Puts a move behind any other that does not lose by force.
_OPENING_PLIES = 4
_AS_GOOD, _PLAIN = 0.35, 0.6  # So near the best value, and so far from where a draw ends.


def rule_of_thumb(position: Position) -> float:
    """What a beginner goes by: score, finish colours, and keep your marbles in your own pots."""

    def worth(side: Side) -> float:
        home = "".join(position.pots[pot] for pot in POTS[side])
        scored = sum(_WORTH_OF_A_COLOUR[position.centre.count(c)] for c in COLOURS[side])
        return scored + _WORTH_OF_A_MARBLE_AT_HOME * sum(map(home.count, COLOURS[side]))

    return worth(position.turn) - worth(OPPONENT[position.turn])


class Level(NamedTuple):
    trained: bool  # Whether it has the network, or only the rule of thumb.
    budget: int  # How many moves it may look at, beyond its own next one.
    misjudges: float  # By how much it typically misjudges each way to begin a move.
    overlooks: float  # The chance that it does not see that a pot can score.

    @property
    def evaluate(self) -> Evaluation:
        return network().evaluate if self.trained else rule_of_thumb


LEVELS = {
    1: Level(trained=False, budget=0, misjudges=0.1, overlooks=0.5),
    2: Level(trained=False, budget=300, misjudges=0.1, overlooks=0.1),
    3: Level(trained=True, budget=0, misjudges=0.8, overlooks=0),
    4: Level(trained=True, budget=300, misjudges=0.45, overlooks=0),
    5: Level(trained=True, budget=400_000, misjudges=0.01, overlooks=0),  # This bounds its memory.
}
# The network's values lie further apart with the limit, and closer together with the wood.
_MISJUDGING = {
    Variants(limit=True): {3: 0.9, 4: 0.6},
    Variants(wood=True): {3: 0.6, 4: 0.38},
    Variants(limit=True, wood=True): {3: 0.6, 4: 0.38},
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
    deadline, rng, player = monotonic() + seconds, random.Random(seed), LEVELS[level]

    def stop() -> bool:
        return cancelled() or monotonic() > deadline

    game = game if isinstance(game, Game) else Game(game)
    errors = _MISJUDGING.get(game.position.variants, {})
    player = player._replace(misjudges=errors.get(level, player.misjudges))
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

    chosen = max(nodes, key=perceived)
    # The steps toward a win are smaller than its errors, so it would wander for ever.
    is_won = player.trained and _CLEAR_WIN < chosen.value < PROVEN
    return max(nodes, key=lambda node: node.rating) if is_won else chosen
