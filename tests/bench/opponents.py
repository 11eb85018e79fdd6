"""Other players to measure the computer against. Each takes a game, a seed and some seconds."""

import random
from contextlib import suppress
from itertools import islice
from time import monotonic

import forog
from forog.computer.coach import board_facts
from forog.engine import rules
from forog.engine.moves import openings, sowings
from forog.engine.position import COLOURS, OPPONENT, POTS, WOOD

SOWINGS = 200  # For each way to begin a move, since a large pot's cannot be listed.
MOST_PLIES = 300  # Then a draw is agreed. A level game can wander for thousands.
DEEPEST = 50  # Plies of the material search.
WON = 1000  # To that search, and more if it is sooner.
UNBOUNDED = 9999


def options(position):
    """Yield moves and their results, with only the first sowings of a large pot."""
    for pot, scored in openings(position):
        yield from islice(sowings(position, pot, scored), SOWINGS)


def learner(game, seed, _seconds):
    """Play as a beginner does, with no looking ahead: score, spoil, keep marbles at home."""
    rng = random.Random(seed)
    side = game.position.turn

    def perceived(option):
        move, after = option
        at_home = sum(m in COLOURS[side] for pot in POTS[side] for m in after.pots[pot])
        trio = after.centre.count(move.scored) if move.scored else 0
        return trio, not rules.scores(after), at_home, rng.random()

    return max(options(game.position), key=perceived)[0]


def pupil(game, seed, _seconds):
    """Play by the method that `forog strategy` prints, seeing only the board after the move."""
    rng = random.Random(seed)
    position = game.position

    def perceived(option):
        move, after = option
        return (
            bool(rules.winner(after)),
            not rules.can_win(after),
            -cost(position, move, after),
            *tie_breaks(position, move, after),
            rng.random(),
        )

    return max(options(position), key=perceived)[0]


def cost(position, move, after):
    """Count what a move costs, as "When tips disagree" says."""
    side, other = position.turn, after.turn
    wanted = board_facts.nearest_colours(position.centre, other)
    sent = [marble for marble, pot in rules.drops(move.pot, move.sown) if pot in POTS[other]]
    total = sum(2 if marble in wanted else 1 for marble in sent)
    if not board_facts.waiting_pots(after, side):
        total += 1
    if board_facts.waiting_pots(after, other):
        total += 1
    total += len(board_facts.ready_pots(after, other))
    total -= len(board_facts.ready_pots(after, side))
    if move.scored:
        total -= 1
    return total


def tie_breaks(position, move, after):
    """Rank a move as "When moves cost the same" says. Higher is better."""
    side = position.turn
    _, middle_pot, _ = POTS[side]
    at_home = board_facts.held(after, side)
    return (
        -len(after.pots[middle_pot]),
        after.centre.count(move.scored) if move.scored else 0,
        board_facts.count(at_home, board_facts.needed_colours(after.centre, side)),
        WOOD not in at_home,
    )


def material_search(game, seed, seconds):
    """Play by alpha-beta, ever deeper, over a count of scored marbles that favours trios."""
    deadline = monotonic() + seconds

    def worth(centre, side):
        return sum(centre.count(colour) ** 2 for colour in COLOURS[side])

    def value(position, depth, alpha, beta):
        if monotonic() > deadline:
            raise TimeoutError
        if rules.winner(position):
            return -WON - depth
        if not depth:
            centre, side = position.centre, position.turn
            return worth(centre, side) - worth(centre, OPPONENT[side])
        for _, after in options(position):
            alpha = max(alpha, -value(after, depth - 1, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha

    moves = list(options(game.position))
    random.Random(seed).shuffle(moves)
    with suppress(TimeoutError):
        for depth in range(DEEPEST):
            best = -UNBOUNDED
            for option in list(moves):
                _, after = option
                found = -value(after, depth, -UNBOUNDED, -best)
                if found > best:  # Keep the best first, for when time runs out.
                    best = found
                    moves.remove(option)
                    moves.insert(0, option)
    return moves[0][0]


def play_out(first, second, seconds, seed, start=forog.START):
    """Play a whole game, in which `first` has the side to move."""
    game = forog.Game(start)
    rng = random.Random(seed)
    while not game.outcome and len(game.moves) < MOST_PLIES:
        player = second if len(game.moves) % 2 else first
        game = game.play(player(game, rng.getrandbits(32), seconds))
    return game if game.outcome else game.agree_draw()
