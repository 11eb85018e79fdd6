"""The review's own actions, with their keys and words."""

from dataclasses import replace

from forog.flow.core import actions as act
from forog.flow.core.actions import Action
from forog.flow.core.commands import Command, When
from forog.flow.shared import common_commands
from forog.text import labels, words


class NextScreen(act.ShowMove):
    """Go on with the explanation, and after its end to the next stop."""


class ShowBoards(act.ShowMove):
    """Show the boards that the mistake and the better move lead to."""


class Reveal(Action):
    """Give up on finding a better move, and be shown it."""


class Practise(Action):
    """Open the puzzles on the player's habit."""


class NextSide(Action):
    """Review the moves of A, then of B, then of both again."""


COMMANDS = (
    # With a pot lifted this means nothing, so that its key drops the wooden marble.
    Command(keys={"w": act.SaveWebPage()}, help=labels.SAVE_REVIEW_HELP),
    *common_commands.MAKING_A_MOVE,
    Command(
        keys={"enter": NextScreen()},
        words={words.NEXT: NextScreen()},
        label=labels.NEXT,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.NEXT_SLIDE_HELP,
    ),
    Command(
        keys={"enter": Practise()},
        words={words.PRACTISE: Practise()},
        label=labels.PRACTISE,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.PRACTISE_HELP,
    ),
    Command(
        keys={"f": ShowBoards()},
        words={words.LINES: ShowBoards()},
        label=labels.TWO_BOARDS,
        help=labels.TWO_BOARDS_HELP,
    ),
    Command(
        keys={"v": Reveal()},
        words={words.SHOW: Reveal()},
        label=labels.SHOW_ME,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.SHOW_ME_HELP,
    ),
    common_commands.SKIP,
    replace(common_commands.LEAVE, keys={"g": act.Leave(), "escape": act.Leave()}),
    common_commands.PREVIOUS,
    Command(
        keys={"o": NextSide()},
        words={words.ONLY: NextSide()},
        label=labels.WHOSE_MOVES,
        footer=When.IDLE,
        help=labels.WHOSE_MOVES_HELP,
    ),
    *common_commands.LOOKING_THROUGH,
    replace(common_commands.HINT, help=labels.NAME_THE_POT_HELP),
    common_commands.STUDY,
    *common_commands.HELP_AND_QUIT,
)
