"""Making one puzzle of a position: its goal, and the book that answers every move."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import forog
from forog.computer.proofs import Prover, TooHardError
from forog.engine import rules
from forog.engine.moves import successors

SAVE = 0  # The goal of saving the game. Any other is to win in so many moves.
MOST_MOVES = 80  # In any position of a book.
MOST_REPLIES = 800  # After a wrong move of a save that is found by its theme.
WINNING_REPLIES = 8  # Of those, the quickest is chosen from so many.
MOST_RIGHT = 3  # First moves.
LARGEST_BOOK = 14  # Positions.
LONGEST_REFUTATION = 3  # A wrong move that loses more slowly is not told in how many moves.
EFFORT = 100_000  # The prover's, for each position.
EFFORT_TO_PUNISH = 1_000  # For each wrong move of a save that is found by its theme.


class Entry(NamedTuple):
    """What a book says of a move: a `Judgement`, as it is stored."""

    is_right: int
    reply: str
    loses_in: int


class Candidate(NamedTuple):
    """A puzzle that has no number yet."""

    position: forog.Position
    goal: int
    book: dict
    theme: str | None = None
    grade: int = 0

    def first_moves(self, is_right):
        """List the right first moves, or the wrong ones."""
        entries = self.book[str(self.position)].items()
        return [forog.parse_move(move) for move, entry in entries if entry.is_right == is_right]


def new_prover(position):
    prover = Prover(forog.Game(position))
    prover.effort = EFFORT
    return prover


def best_reply(prover, tables, position, most):
    """Find the move that wins soonest, or else draws, or else loses latest; and its result."""
    too_long = most + 1

    def worth(option):
        move, after = option
        value = -tables.value(after)
        if value == 1:
            lengths = (moves for moves in range(too_long) if prover.loses_within(after, moves))
            return value, -next(lengths, too_long)
        if value == -1:
            return value, prover.shortest_win(after, most) or too_long
        return value, bool(move.scored)

    return max(prover.options(position), key=worth)


def listed(position):
    """List a position's moves and their results, unless they are too many for a puzzle."""
    options = list(islice(successors(position), MOST_MOVES + 1))
    if len(options) > MOST_MOVES:
        raise TooHardError
    return options


def is_one_idea(right, options):
    """Tell whether the right moves all begin alike, and are too few to be found by luck."""
    beginnings = {(move.pot, move.scored) for move in right}
    return len(beginnings) == 1 and len(right) <= MOST_RIGHT and 3 * len(right) <= len(options)


def add_wins(book, prover, tables, position, moves_left):
    """Add every position that right play can reach, against the longest defence."""
    if moves_left < 2 or str(position) in book:
        return
    entries = book[str(position)] = {}
    if len(book) > LARGEST_BOOK:
        raise TooHardError
    for move, after in listed(position):
        is_right = prover.loses_within(after, moves_left - 1)
        reply = ""
        if not forog.Game(position).play(move).outcome:
            reply, then = best_reply(prover, tables, after, moves_left - 1)
            if is_right:
                add_wins(book, prover, tables, then, moves_left - 1)
        entries[str(move)] = Entry(int(is_right), str(reply), loses_in=0)


def puzzle_to_win(position, prover, tables, goals):
    goal = prover.shortest_win(position, max(goals))
    if goal not in goals:
        return None
    book = {}
    add_wins(book, prover, tables, position, goal)
    return Candidate(position, goal, book)


def puzzle_to_save(position, prover, right, options):
    """Make one if the right move does not end the game, and every wrong one loses quickly."""
    if forog.Game(position).play(right[0]).outcome:
        return None
    entries = {str(move): Entry(is_right=1, reply="", loses_in=0) for move in right}
    for move, after in options:
        if move not in right:
            length = prover.shortest_win(after, LONGEST_REFUTATION)
            if not length:
                return None
            reply = prover.winning_move(after, length)
            entries[str(move)] = Entry(is_right=0, reply=str(reply), loses_in=length)
    return Candidate(position, SAVE, {str(position): entries})


def puzzle_at(position, tables, goals):
    """Make a puzzle with one of the `goals`, if only one idea keeps the position's value."""
    value = tables.value(position)
    if value < 0:
        return None
    options = listed(position)
    right = [move for move, after in options if tables.value(after) == -value]
    if not is_one_idea(right, options):
        return None
    prover = new_prover(position)
    if value == 1:
        return puzzle_to_win(position, prover, tables, goals)
    if SAVE in goals:
        return puzzle_to_save(position, prover, right, options)
    return None


def with_punishments(puzzle, tables):
    """Give each wrong move of a game that is to be saved the reply that punishes it."""
    position = puzzle.position
    entries = dict(puzzle.book[str(position)])
    for move in puzzle.first_moves(is_right=False):
        entries[str(move)] = punished(rules.play(position, move), tables)
    return puzzle._replace(book={str(position): entries})


def punished(position, tables):
    """Make the entry of a move that has left the opponent a won position."""
    prover = new_prover(position)
    prover.effort = EFFORT_TO_PUNISH
    with suppress(TooHardError):
        length = prover.shortest_win(position, LONGEST_REFUTATION)
        if length:
            reply = prover.winning_move(position, length)
            return Entry(is_right=0, reply=str(reply), loses_in=length)
    return Entry(is_right=0, reply=str(winning_reply(position, tables)), loses_in=0)


def winning_reply(position, tables):
    """Find a move that keeps a win and soon scores. Raises `TooHardError` in too full a pot."""

    def moves_to_a_score(option):
        move, after = option
        return 0 if move.scored else tables.distance(after)

    options = islice(successors(position), MOST_REPLIES)
    winning = ((move, after) for move, after in options if tables.loses(after))
    some = list(islice(winning, WINNING_REPLIES))
    if not some:
        raise TooHardError
    move, _ = min(some, key=moves_to_a_score)
    return move
