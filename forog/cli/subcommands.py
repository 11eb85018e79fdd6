"""Every command of `forog`, each with its arguments.

To add one, add an entry to one of the two lists. To add an option, add an `Argument` to its
entry. The help goes in `text/usage.py`, and a function that checks a value goes in `values.py`.
"""

from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forog.cli import playing, printing, solving, values
from forog.engine.position import SIDES
from forog.records.format.terms import AIDS, GUIDED
from forog.text import usage
from forog.text.message import Message


class Argument:
    """An option, or a positional argument.

    `about` is its help, and `metavar` stands for its value there. They are kept as messages
    because the language is not yet known. The other keywords go to argparse's `add_argument`.
    """

    def __init__(
        self, name: str, about: Message, metavar: Message | str | None = None, **keywords: Any
    ) -> None:
        self.name = name
        self.about = about
        self.metavar = metavar
        self.keywords = keywords


@dataclass(frozen=True)
class Subcommand:
    """A command, such as `forog show`. Each also takes `--help`, `--version` and `--lang`."""

    name: str
    about: Message
    run: Callable[[Namespace], int | None]  # It returns an exit status, or None for success.
    arguments: Sequence[Argument] = ()
    exclusive_options: Sequence[Argument] = ()  # At most one of these may be given.
    aliases: Sequence[str] = ()
    # Whether it shows `options.notices` itself, as a board would hide what was printed before it.
    shows_notices: bool = False


# The coach's commands are imported only when they run, so that a game starts without them.


def _review(options: Namespace) -> None:
    from forog.cli import coaching

    coaching.review(options)


def _analyse(options: Namespace) -> None:
    from forog.cli import coaching

    coaching.analyse(options)


def _puzzle(options: Namespace) -> int:
    from forog.cli import puzzling

    return puzzling.puzzle(options)


# The arguments that several commands take.
_FILE_TO_READ = Argument("file", usage.FILE_TO_READ, metavar=usage.FILE_VALUE, type=Path)
_POSITION = Argument("position", usage.POSITION, metavar="POSITION", nargs="?")
_POSITION_OPTION = Argument("--position", usage.POSITION)
_JSON = Argument("--json", usage.JSON, action="store_true")
_HTML = Argument("--html", usage.HTML, action="store_true")
_PLAIN = Argument("--plain", usage.PLAIN, action="store_true")
_LEVEL = Argument("--level", usage.LEVEL, metavar="1-5", type=values.level)
_TIME = Argument(
    "--time", usage.TIME, metavar=usage.SECONDS_VALUE, type=values.seconds, default=1.0
)
_VARIANT = Argument(
    "--variant",
    usage.VARIANT,
    metavar=usage.VARIANT_VALUE,
    type=values.variants,
    action=values.AddVariants,
)

# In the order of `forog --help`.
FOR_PLAYERS = [
    Subcommand(
        "play",
        usage.PLAY,
        playing.play,
        arguments=[
            Argument("file", usage.FILE_TO_PLAY, metavar=usage.FILE_VALUE, nargs="?", type=Path),
            # Like each other option that asks for a new game, it is None unless it is given.
            Argument("--new", usage.NEW, action="store_true", default=None),
            Argument("--names", usage.NAMES, metavar=usage.NAME_VALUE, nargs=2, type=values.name),
            Argument("--computer", usage.COMPUTER, type=str.upper, choices=SIDES),
            Argument("--match", usage.MATCH, metavar=usage.POINTS_VALUE, type=values.match),
            Argument("--handicap", usage.HANDICAP, metavar="B2", type=values.handicap),
            Argument("--clock", usage.CLOCK, metavar="5+3", type=values.clock),
            Argument("--aids", usage.AIDS, metavar="{" + ",".join(AIDS) + "}", type=values.aids),
            Argument(
                "--guide", usage.GUIDE, metavar="{" + ",".join(GUIDED) + "}", type=values.guide
            ),
            _PLAIN,
            _POSITION_OPTION,
            _LEVEL,
            _VARIANT,
        ],
        shows_notices=True,
    ),
    Subcommand(
        "learn",
        usage.LEARN,
        playing.learn,
        arguments=[
            Argument("number", usage.LESSON, metavar="N", nargs="?", type=values.lesson),
            _PLAIN,
        ],
        shows_notices=True,
    ),
    Subcommand("rules", usage.RULES, printing.rules, arguments=[_HTML]),
    Subcommand("strategy", usage.STRATEGY, printing.strategy, arguments=[_HTML]),
    Subcommand("games", usage.GAMES, printing.games),
    Subcommand(
        "show",
        usage.SHOW,
        printing.show,
        arguments=[_FILE_TO_READ],
        exclusive_options=[_JSON, _HTML],
    ),
    Subcommand(
        "review",
        usage.REVIEW,
        _review,
        arguments=[_FILE_TO_READ, Argument("--side", usage.SIDE, type=str.upper, choices=SIDES)],
        exclusive_options=[
            Argument("--annotate", usage.ANNOTATE, action="store_true"),
            _JSON,
            _HTML,
        ],
    ),
    Subcommand(
        "study",
        usage.STUDY,
        playing.study,
        arguments=[
            Argument("file", usage.FILE_TO_STUDY, metavar=usage.FILE_VALUE, nargs="?", type=Path),
            _PLAIN,
            _POSITION_OPTION,
            _VARIANT,
        ],
        shows_notices=True,
    ),
    Subcommand(
        "analyse",
        usage.ANALYSE,
        _analyse,
        arguments=[_POSITION, _JSON, _TIME, _VARIANT],
        aliases=["analyze"],
    ),
    Subcommand(
        "puzzle",
        usage.PUZZLE,
        _puzzle,
        arguments=[
            Argument("number", usage.NUMBER, metavar="N", nargs="?", type=values.puzzle_number),
            Argument("--theme", usage.THEME, metavar=usage.THEME_VALUE, type=values.theme),
            Argument("--grade", usage.GRADE, metavar="1-5", type=values.grade),
            Argument(
                "--mine",
                usage.MINE,
                metavar=usage.NAME_VALUE,
                nargs="?",
                const="",
                type=values.name,
            ),
            Argument("--list", usage.LIST, action="store_true"),
            _PLAIN,
        ],
        exclusive_options=[_JSON, _HTML],
        shows_notices=True,
    ),
]
FOR_PROGRAMMERS = [
    Subcommand("best", usage.BEST, printing.best, arguments=[_POSITION, _TIME, _LEVEL, _VARIANT]),
    Subcommand("moves", usage.MOVES, printing.moves, arguments=[_POSITION, _VARIANT]),
    Subcommand(
        "perft",
        usage.PERFT,
        printing.perft,
        arguments=[
            Argument("depth", usage.DEPTH, metavar=usage.DEPTH_VALUE, type=values.depth),
            _POSITION,
            _VARIANT,
        ],
    ),
    Subcommand(
        "solve",
        usage.SOLVE,
        solving.solve,
        arguments=[
            Argument("--scored", usage.SCORED, metavar="N", type=values.marbles_scored, default=0),
            _VARIANT,
        ],
    ),
]
