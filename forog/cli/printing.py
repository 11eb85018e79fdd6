"""The commands that print an answer and end."""

import sys
import textwrap
from argparse import Namespace

from forog.cli.common import line_width, position_of, print_json, read
from forog.engine import moves as move_generator
from forog.engine.position import SIDES
from forog.records import Record
from forog.records.format.lines import every_side_line
from forog.records.format.record import LEVELS, main_line, result_of, time_left
from forog.records.matches.match import is_in_a_match, points
from forog.text import line_mode, rulebook
from forog.text.strategy import sections as strategy_sections


def rules(options: Namespace) -> None:
    """Print the rules, as a web page or wrapped to the terminal's width."""
    if options.html:
        from forog.pages import sheets

        sys.stdout.write(sheets.rules_page())
    else:
        _print_sections([(title(), text()) for title, text in rulebook.SECTIONS])


def strategy(options: Namespace) -> None:
    """Print the themes, each with its advice and its example."""
    if options.html:
        from forog.pages import sheets

        sys.stdout.write(sheets.strategy_page())
    else:
        _print_sections(strategy_sections())


def _print_sections(sections: list[tuple[str, str]]) -> None:
    """Print titles, each with its paragraph wrapped to the terminal's width."""
    width = line_width()
    print(*(f"{title}\n\n{textwrap.fill(text, width)}" for title, text in sections), sep="\n\n")


def games(options: Namespace) -> None:
    """Print the saved games, and then the players' results."""
    from forog.cli import listing

    for line in listing.lines():
        print(line)


def show(options: Namespace) -> None:
    """Check a record, and print what it holds."""
    record = read(options.file)
    if options.json:
        print_json(_json_facts(record))
    elif options.html:
        from forog.pages.game import game_page

        print(game_page(record), end="")
    else:
        print(*line_mode.summary(record), sep="\n")


def _json_facts(record: Record) -> dict[str, object]:
    """Describe a record for `show --json`. The later keys are there only where they apply."""
    game = record.game
    facts: dict[str, object] = {
        "players": {side: record.names.get(side) for side in SIDES},
        "variants": game.start.variants.names,
        "start": str(game.start),
        "moves": [str(move) for move in game.moves],
        "position": str(game.position),
        "result": result_of(game.outcome),
        "ending": game.outcome.ending if game.outcome else None,
    }
    if record.clock:
        facts["clock"] = {side: round(float(time_left(record, side)), 3) for side in SIDES}
    if is_in_a_match(record):
        totals = {str(side): total for side, total in points(record).items()}
        facts["match"] = {"to": record.match, **totals}
    if record.aids != "both":
        facts["aids"] = record.aids
    if record.guide:
        facts["guide"] = record.guide
    side_lines = sum(1 for _ in every_side_line(main_line(record)))
    if side_lines:
        facts["side_lines"] = side_lines
    return facts


def best(options: Namespace) -> None:
    """Print the computer's move, by default at its strongest level."""
    from forog.computer import best_move

    level = options.level or max(LEVELS)
    print(best_move(position_of(options), level, seconds=options.time))


def moves(options: Namespace) -> None:
    """Print each legal move, with the position that it leads to, as soon as it is found."""
    for move, position in move_generator.successors(position_of(options)):
        sys.stdout.write(f"{move}\t{position}\n")  # Faster than `print`: there can be millions.


def perft(options: Namespace) -> None:
    """Print the number of sequences of legal moves of a given length."""
    print(move_generator.perft(position_of(options), options.depth))
