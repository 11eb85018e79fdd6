"""The commands that print an answer and end."""

import sys
import textwrap
from argparse import Namespace

from forog.cli.common import line_width, position_of, print_json, read
from forog.engine import moves as generator
from forog.engine.position import SIDES
from forog.records.lines import every_side_line
from forog.records.match import is_in_a_match, points
from forog.records.record import LEVELS, main_line, result_of, time_left
from forog.text import line_mode, rulebook


def rules(_: Namespace) -> None:
    width = line_width()
    sections = (f"{title()}\n\n{textwrap.fill(text(), width)}" for title, text in rulebook.SECTIONS)
    print(*sections, sep="\n\n")


def games(_: Namespace) -> None:
    from forog.cli import listing

    sys.stdout.writelines(f"{line}\n" for line in listing.lines())


def show(options: Namespace) -> None:
    record = read(options.file)
    if not options.json:
        print(*line_mode.summary(record), sep="\n")
        return
    game = record.game
    facts: dict[str, object] = {
        "players": {side: record.names.get(side) for side in SIDES},
        "variants": game.start.variants.names,
        "start": str(game.start),
        "moves": [str(move) for move in game.moves],
        "position": str(game.position),
        "result": result_of(game.outcome),
        "ending": game.outcome and game.outcome.ending,
    }
    if record.clock:
        facts["clock"] = {side: round(float(time_left(record, side)), 3) for side in SIDES}
    if is_in_a_match(record):
        facts["match"] = {"to": record.match} | {str(s): has for s, has in points(record).items()}
    if record.aids != "both":
        facts["aids"] = record.aids
    if side_lines := sum(1 for _ in every_side_line(main_line(record))):
        facts["side_lines"] = side_lines
    print_json(facts)


def best(options: Namespace) -> None:
    from forog.computer import best_move

    print(best_move(position_of(options), options.level or max(LEVELS), seconds=options.time))


def moves(options: Namespace) -> None:
    for move, position in generator.successors(position_of(options)):
        sys.stdout.write(f"{move}\t{position}\n")


def perft(options: Namespace) -> None:
    print(generator.perft(position_of(options), options.depth))
