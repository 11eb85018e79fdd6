"""The later puzzles, each of which can be found by its theme. Most come early in the game."""

import random
from collections import Counter, defaultdict, deque
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import forog
from forog.coach_codes import Theme
from forog.computer.coach.explanation import theme_of
from forog.computer.coach.themes import themes_for
from forog.computer.proofs import TooHardError
from forog.computer.puzzles import ABOUT_SCORES, rivals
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
EARLY_WANTED = 165
WINS_IN_ONE = 4  # They are too easy to be worth more.
LATE_OF_EACH_THEME = 2
FOR_A_LESSER_THEME = 3
LEAST_OF_A_THEME = 10  # A theme that has fewer puzzles than this gets more late ones.
MOST_MOVES = 30  # A person can go through so many with a theme in mind.
LONGEST_WIN = 4


def is_early(puzzle):
    return len(puzzle.position.centre) < LATE


def themes_of(puzzle):
    """List the themes by which a puzzle can be found, the most telling first."""
    position = puzzle.position
    wrong = puzzle.first_moves(is_right=False)
    solutions = puzzle.first_moves(is_right=True)
    # "Do not rush" leads to the solution only if all that is wrong is to lift a pot that can score.
    is_only_haste = all(rules.scorable(position, move.pot) for move in wrong)
    # Most themes already fail against one wrong move, which is quick to see.
    likely = [
        theme for theme in themes_for(position, solutions[0], wrong[0]) if theme not in ABOUT_SCORES
    ]
    found = []
    for theme in (*likely, *ABOUT_SCORES):
        if theme is Theme.PATIENCE and not is_only_haste:
            continue
        if all(theme_of(position, move, rivals(theme, wrong), theme) for move in solutions):
            found.append(theme)
    return found


def tagged(puzzle):
    """Give a puzzle its most telling theme, if it has any."""
    themes = themes_of(puzzle)
    return puzzle._replace(theme=themes[0] if themes else None)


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

    A save's wrong moves have no replies yet, as those are dear and most candidates are not chosen.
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
    entries = {str(move): Entry(int(move in right), reply="", loses_in=0) for move, _ in options}
    return Candidate(position, goal, {str(position): entries})


class Offer(NamedTuple):
    """A candidate under one of its themes."""

    game: int
    puzzle: Candidate
    kind: tuple
    drawback: int  # Of like offers, the one with the least is chosen.


class Choice:
    """The puzzles chosen so far. No two come from one game, and none is like an earlier one."""

    def __init__(self, games, earlier):
        self.chosen = []
        self._earlier = earlier
        self._used_games = set()
        self._kinds = Counter()
        self._offers = defaultdict(list)  # By the theme, and whether they are early.
        for game, candidates in enumerate(games):
            for candidate in candidates:
                for offer in offers_of(game, candidate):
                    self._offers[offer.puzzle.theme, is_early(candidate)].append(offer)

    def count(self, theme):
        return sum(puzzle.theme == theme for puzzle in (*self._earlier, *self.chosen))

    def add(self, theme, early):
        """Add a puzzle of a theme, of a kind that it has least of. Say whether there was one."""
        offers = self._offers[theme, early]
        offers.sort(key=lambda offer: self._kinds[offer.kind] + offer.drawback)
        while offers:
            offer = offers.pop(0)
            if self._is_fresh(offer):
                with suppress(TooHardError):
                    self.chosen.append(finished(offer.puzzle))
                    self._used_games.add(offer.game)
                    self._kinds[offer.kind] += 1
                    return True
        return False

    def _is_fresh(self, offer):
        if offer.game in self._used_games:
            return False
        others = (*self._earlier, *self.chosen)
        return not any(are_twins(offer.puzzle.position, other.position) for other in others)


def offers_of(game, candidate):
    """Offer a candidate under each of its themes. A variant, or a lesser theme, is a drawback."""
    themes = themes_of(candidate)
    if Theme.WIN in themes or Theme.THREAT in themes:  # Any other reason would be beside the point.
        themes = themes[:1]
    for rank, theme in enumerate(themes):
        puzzle = candidate._replace(theme=theme)
        drawback = len(puzzle.position.variants.names) + FOR_A_LESSER_THEME * rank
        yield Offer(game, puzzle, kind_of(puzzle), drawback)


def kind_of(puzzle):
    """Give what makes two puzzles of one theme feel like the same trick."""
    solution = puzzle.first_moves(is_right=True)[0]
    stage = len(puzzle.position.centre) // 2
    return puzzle.theme, puzzle.goal == SAVE, stage, solution.pot % 3, bool(solution.scored)


def themed_set(earlier):
    """Choose early puzzles of each theme in turn, and then a few late ones."""
    choice = Choice([game for names in GAMES for game in mined(names)], earlier)
    others = [theme for theme in Theme if theme not in (Theme.WIN, Theme.COUNT)]
    waiting = deque(others)
    while len(choice.chosen) < EARLY_WANTED:
        theme = waiting.popleft()
        if choice.add(theme, early=True):
            waiting.append(theme)
    for theme in others:
        for _ in range(max(LATE_OF_EACH_THEME, LEAST_OF_A_THEME - choice.count(theme))):
            choice.add(theme, early=False)
    for _ in range(WINS_IN_ONE):
        choice.add(Theme.WIN, early=False)
    return choice.chosen


def finished(puzzle):
    """Add the replies that a chosen candidate lacks. Raises `TooHardError` if it cannot."""
    if puzzle.goal != SAVE:
        return puzzle
    return books.with_punishments(puzzle, Tables(puzzle.position.variants))
