"""The course: a few clear puzzles of each theme, one theme after another."""

from forog.coach_codes import Theme
from tests.tools.puzzle_making.books import SAVE
from tests.tools.puzzle_making.grades import difficulty
from tests.tools.puzzle_making.themed_set import is_early

LENGTH = 40
# What can be seen at a glance comes first. A theme that is not named here comes last.
FIRST_THEMES = ("win", "threat", "prepare", "fill", "wait", "squeeze", "spare", "patience")
FOR_THE_FIRST_THEME = 2  # Taking a win needs little practice.
# What a puzzle's difficulty is raised by, when it is weighed for the course.
FOR_A_VARIANT = 5
FOR_THE_WRONG_STAGE = 1.2
FOR_EACH_LIKENESS = 0.7


def course_among(puzzles):
    """Choose the course, in its order. The themes share its length evenly."""
    present = {puzzle.theme for puzzle in puzzles}
    themes = [theme for theme in dict.fromkeys((*FIRST_THEMES, *Theme)) if theme in present]
    themes.sort(key=lambda theme: theme == "wood")  # Only a variant has it, so it is the very last.
    course = lesson(puzzles, themes[0], FOR_THE_FIRST_THEME)
    for place, theme in enumerate(themes[1:], 1):
        count = round((LENGTH - len(course)) / (len(themes) - place))
        course += lesson(puzzles, theme, count)
    return course


def lesson(puzzles, theme, count):
    """Choose easy puzzles of a theme that are unlike each other, late and early by turns."""
    left = [puzzle for puzzle in puzzles if puzzle.theme == theme]
    chosen = []

    def cost(puzzle):
        total = difficulty(puzzle)
        if puzzle.position.variants.names:
            total += FOR_A_VARIANT
        if is_early(puzzle) != (len(chosen) % 2 == 1):
            total += FOR_THE_WRONG_STAGE
        for other in chosen:
            total += FOR_EACH_LIKENESS * len(traits(puzzle) & traits(other))
        return total

    while left and len(chosen) < count:
        chosen.append(min(left, key=cost))
        left.remove(chosen[-1])
    return chosen


def traits(puzzle):
    """Give the things by which a player would take two puzzles for the same trick."""
    solution = puzzle.first_moves(is_right=True)[0]
    return {
        ("saves", puzzle.goal == SAVE),
        ("pot", solution.pot % 3),
        ("marbles", len(solution.sown)),
        ("scores", bool(solution.scored)),
    }
