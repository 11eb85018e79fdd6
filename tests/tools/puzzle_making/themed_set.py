"""The later puzzles, each of which can be found by its theme. Most come early in the game."""

import random
from collections import Counter
from itertools import islice

import forog
from forog.computer.proofs import TooHardError
from forog.computer.themes import Theme, theme_of
from forog.engine import rules
from forog.engine.moves import random_move, successors
from forog.engine.position import start
from forog.solver.tables import Tables
from tests.tools.careless import careless_game
from tests.tools.puzzle_making import books
from tests.tools.puzzle_making.books import SAVE, Candidate, Entry
from tests.tools.puzzle_making.likeness import are_twins

GAMES = {"none": 700, "limit": 200, "wood": 200}  # For each set of rules.
LATE = 8  # From so many marbles scored, a position is no longer early.
LEAST_SCORED_WITH_WOOD = 4
EARLY_WANTED = 160
LEAST_OF_A_THEME = 10  # A theme that has fewer puzzles than this gets late ones too.
MOST_MOVES = 30  # A person can go through so many with a theme in mind.
LONGEST_WIN = 4


def is_early(puzzle):
    return len(puzzle.position.centre) < LATE


def tagged(puzzle):
    """Give a puzzle the theme that tells each of its solutions from every wrong move, if any."""
    wrong = puzzle.first_moves(is_right=False)
    found = set()
    for solution in puzzle.first_moves(is_right=True):
        explanation = theme_of(puzzle.position, solution, wrong)
        found.add(explanation.theme if explanation else None)
    return puzzle._replace(theme=found.pop() if len(found) == 1 else None)


def mined(names):
    """Play seeded games under one set of rules, and list the candidates of each game."""
    variants = forog.parse_variants(names)
    tables = Tables(variants)
    rng = random.Random(f"themes {names}")
    games = []
    for _ in range(GAMES[names]):
        game = careless_game(tables, first_position(variants, rng), rng)
        positions = game.positions[:-1] if game.outcome else game.positions
        candidates = (candidate_at(position, tables) for position in dict.fromkeys(positions))
        games.append([candidate for candidate in candidates if candidate])
    print(names, sum(map(len, games)), flush=True)
    return games


def first_position(variants, rng):
    """Give the start or, with the wooden marble, a position that random moves have led to.

    The tables for the beginning of that game take far the longest to make, and this needs none.
    """
    game = forog.Game(start(variants=variants))
    while variants.wood and len(game.position.centre) < LEAST_SCORED_WITH_WOOD:
        game = game.play(random_move(game.position, rng))
        if game.outcome:
            game = forog.Game(game.start)
    return game.position


def candidate_at(position, tables):
    """Make a candidate, if only one idea keeps a draw, or wins quickly.

    A save's wrong moves have no lines yet, as those are dear and most candidates are not chosen.
    """
    options = list(islice(successors(position), MOST_MOVES + 1))
    if len(options) > MOST_MOVES:
        return None
    if rules.can_win(position):
        right = [move for move, after in options if rules.winner(after)]
        return with_bare_book(position, 1, right, options)
    value = tables.value(position)
    if value == 0:
        right = [move for move, after in options if tables.value(after) == 0]
        ends_the_game = forog.Game(position).play(right[0]).outcome
        return None if ends_the_game else with_bare_book(position, SAVE, right, options)
    if rules.marbles_to_go(position.centre, position.turn) > LONGEST_WIN:
        return None
    try:
        return books.puzzle_at(position, tables, goals=range(2, LONGEST_WIN + 1))
    except TooHardError:
        return None


def with_bare_book(position, goal, right, options):
    """Make a candidate whose book says only which moves are right, if those are one idea."""
    if not books.is_one_idea(right, options):
        return None
    entries = {str(move): Entry(int(move in right), line="", loses_in=0) for move, _ in options}
    return Candidate(position, goal, {str(position): entries})


class Choice:
    """The puzzles chosen so far. No two come from one game, and none is like an earlier one."""

    def __init__(self, games, earlier):
        self.chosen = []
        self._earlier = earlier
        self._used_games = set()
        self._pool = [
            (number, tagged(candidate))
            for number, candidates in enumerate(games)
            for candidate in candidates
        ]
        random.Random("choice").shuffle(self._pool)

    def count(self, theme):
        return sum(puzzle.theme == theme for puzzle in (*self._earlier, *self.chosen))

    def add(self, theme, early):
        """Add a puzzle of a theme, of a kind that it has least of. Say whether there was one."""
        kinds = Counter(kind_of(puzzle) for puzzle in self.chosen if puzzle.theme == theme)
        suitable = [
            (game, puzzle)
            for game, puzzle in self._pool
            if puzzle.theme == theme and is_early(puzzle) == early and game not in self._used_games
        ]

        def sameness(entry):
            """Rate how well a kind is stocked. Most people play no variant, so those wait."""
            _, puzzle = entry
            return kinds[kind_of(puzzle)] + len(puzzle.position.variants.names)

        others = (*self._earlier, *self.chosen)
        for game, puzzle in sorted(suitable, key=sameness):
            self._pool.remove((game, puzzle))
            if any(are_twins(puzzle.position, other.position) for other in others):
                continue
            try:
                self.chosen.append(finished(puzzle))
            except TooHardError:
                continue
            self._used_games.add(game)
            return True
        return False


def kind_of(puzzle):
    """Give what makes two puzzles of one theme feel like the same trick."""
    solution = puzzle.first_moves(is_right=True)[0]
    stage = len(puzzle.position.centre) // 3
    return puzzle.goal == SAVE, stage, solution.pot % 3, bool(solution.scored)


def themed_set(earlier):
    """Choose early puzzles of each theme in turn, and then late ones of the rare themes."""
    choice = Choice([game for names in GAMES for game in mined(names)], earlier)
    themes = list(Theme)
    while len(choice.chosen) < EARLY_WANTED:
        theme = themes.pop(0)
        if choice.add(theme, early=True):
            themes.append(theme)
    for theme in Theme:
        while choice.count(theme) < LEAST_OF_A_THEME and choice.add(theme, early=False):
            pass
    return choice.chosen


def finished(puzzle):
    """Add the lines that a chosen candidate lacks. Raises `TooHardError` if they are too wide."""
    if puzzle.goal != SAVE:
        return puzzle
    return books.with_punishments(puzzle, Tables(puzzle.position.variants))
