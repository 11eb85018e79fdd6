"""The computer's five levels, from a beginner to the best that we can do, and how each chooses."""

import random
from collections.abc import Callable
from typing import NamedTuple

from forog.computer.climbing import ClimbingSearch
from forog.computer.heuristic import rule_of_thumb
from forog.computer.network import network
from forog.computer.oracle import Oracle
from forog.computer.search import Evaluation, Node, Search, never, time_limit
from forog.engine.game import Game
from forog.engine.position import Move, Position

_OVERLOOKED = -20.0  # This error puts a move behind any other that does not lose by force.
_SOWING_ERROR_DIVISOR = 3  # Each sowing has an error of its own, so many times less than its pot's.

# The top level varies its first moves, among those that are as good as its best.
_OPENING_PLIES = 4
_AS_GOOD = 0.35  # A move is as good if its value is within this of the best one's,
_CLEAR_VERDICT = 0.6  # and is further than this from the border between a draw and a win or loss.
_DRAW_BORDER = 1  # The network's values above this are wins, and below its negative are losses.


class Skill(NamedTuple):
    """How well one level plays."""

    trained: bool  # Whether it has the network, or only the rule of thumb.
    budget: int  # How many moves it may look at, beyond its own next one.
    misjudges: float  # By how much it typically misjudges each way to begin a move.
    overlooks: float = 0  # The chance that it does not see that a pot can score.
    lapses: float = 0  # The chance that it plays a move as the casual level does.

    @property
    def evaluate(self) -> Evaluation:
        return network().evaluate if self.trained else rule_of_thumb


_CASUAL = Skill(trained=False, budget=300, misjudges=0.15, overlooks=0.1)
_SKILLS = {
    1: Skill(trained=False, budget=0, misjudges=0.17, overlooks=0.5),
    2: _CASUAL,
    3: Skill(trained=True, budget=0, misjudges=0.05, lapses=0.3),
    4: Skill(trained=True, budget=1000, misjudges=0.05, lapses=0.11),
    5: Skill(trained=True, budget=400_000, misjudges=0.01),  # This budget bounds its memory.
}
_TOP_LEVEL = max(_SKILLS)


def best_move(
    game: Game | Position,
    level: int = 5,
    *,
    seconds: float = 1.0,
    seed: int | None = None,
    cancelled: Callable[[], bool] = never,
) -> Move:
    """Choose the move that the computer would play. Given a whole game, it minds repetitions too.

    It answers within `seconds`, or sooner once `cancelled()` is true. A `seed` gives the same move
    each time, provided that neither of those cuts the thinking short.
    """
    if level not in _SKILLS:
        raise ValueError(f"level must be from 1 to {_TOP_LEVEL}, not {level!r}")
    stop = time_limit(seconds, cancelled)
    if not isinstance(game, Game):
        game = Game(game)
    # With the position mixed in, one seed can serve a whole game and not lapse at every move.
    rng = random.Random(None if seed is None else f"{seed} {game.position}")

    skill = _SKILLS[level]
    if rng.random() < skill.lapses:
        skill = _CASUAL
    if level == _TOP_LEVEL:
        climbing = ClimbingSearch(game, skill.evaluate, rng, stop)
        return _choose_at_top_level(game, climbing, skill, rng).move
    search = Search(game, skill.evaluate, rng, stop)
    _think(search, skill)
    return _choose(search.nodes, skill, rng).move


def _think(search: Search, skill: Skill) -> None:
    """Spend a level's budget, unless there is nothing to choose between."""
    if len(search.nodes) > 1:
        search.grow(skill.budget)


def _choose_at_top_level(game: Game, search: Search, skill: Skill, rng: random.Random) -> Node:
    """Choose as only the top level does: with any exact tables, and with a varied opening."""
    oracle = Oracle(game)
    search.nodes = oracle.nodes_that_hold(search)
    _think(search, skill)
    opening = _varied_opening(game, search, rng)
    if opening:
        return opening
    return _choose(oracle.nodes_that_progress(search), skill, rng)


def _varied_opening(game: Game, search: Search, rng: random.Random) -> Node | None:
    """In a game's first plies, pick any of the moves that are plainly as good as the best.

    It picks the pot first, so that one with many sowings is not favoured.
    """
    best = search.best
    if game.position.centre or len(game.moves) >= _OPENING_PLIES or best.is_proven:
        return None
    by_pot: dict[int, list[Node]] = {}
    for node in search.nodes:
        if _is_plainly_as_good(node, best):
            by_pot.setdefault(node.move.pot, []).append(node)
    if not by_pot:
        return None
    sowings = rng.choice(list(by_pot.values()))
    return rng.choice(sowings)


def _is_plainly_as_good(node: Node, best: Node) -> bool:
    """Tell whether a move has been searched, is near the best, and has a verdict beyond doubt."""
    is_near_the_best = abs(node.value - best.value) < _AS_GOOD
    has_a_clear_verdict = abs(abs(node.value) - _DRAW_BORDER) > _CLEAR_VERDICT
    return node.visits > 0 and is_near_the_best and has_a_clear_verdict


def _choose(nodes: list[Node], skill: Skill, rng: random.Random) -> Node:
    """Choose the move that looks best, to a player who misjudges all but the proven ones."""
    errors = _errors_of_judgement(nodes, skill, rng)

    def perceived_value(node: Node) -> float:
        if node.is_proven:
            return node.value + rng.random()  # This only breaks ties: proofs differ by 1 or more.
        sowing_error = rng.gauss(0, skill.misjudges / _SOWING_ERROR_DIVISOR)
        return node.rating + (errors[node.move.pot, node.move.scored] + sowing_error)

    return max(nodes, key=perceived_value)


def _errors_of_judgement(
    nodes: list[Node], skill: Skill, rng: random.Random
) -> dict[tuple[int, str], float]:
    """Draw an error for each way to begin a move: a pot, and the marble scored from it, if any.

    All of its sowings share that error. Otherwise the pot with the most would usually be luckiest.
    """
    beginnings = dict.fromkeys((node.move.pot, node.move.scored) for node in nodes)
    pots = [pot for pot, scored in beginnings if not scored]
    overlooked = {pot for pot in pots if rng.random() < skill.overlooks}
    errors = {}
    for pot, scored in beginnings:
        if scored and pot in overlooked:
            errors[pot, scored] = _OVERLOOKED
        else:
            errors[pot, scored] = rng.gauss(0, skill.misjudges)
    return errors
