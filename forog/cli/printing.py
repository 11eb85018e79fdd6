"""The commands that print an answer and end."""

import json
import sys
import textwrap
from argparse import Namespace
from pathlib import Path

from forog.cli.common import CommandError, complain, line_width, position_of, progress_line
from forog.engine import moves as generator
from forog.engine.position import SIDES
from forog.records import Record, RecordError, disk, read_record
from forog.records.lines import every_side_line
from forog.records.match import is_in_a_match, points
from forog.records.record import LARGEST_FILE, LEVELS, main_line, move_number, result_of, time_left
from forog.text import encoding, line_mode, rulebook, storage, usage
from forog.text.narration import names_of
from forog.text.safety import harmless


def rules(_: Namespace) -> None:
    width = line_width()
    sections = (f"{title()}\n\n{textwrap.fill(text(), width)}" for title, text in rulebook.SECTIONS)
    print(*sections, sep="\n\n")


def games(_: Namespace) -> None:
    from forog.cli import listing

    sys.stdout.writelines(f"{line}\n" for line in listing.lines())


def show(options: Namespace) -> None:
    record = _read(options.file)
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
    text = json.dumps(facts, ensure_ascii=False)
    as_it_is = sys.stdout.encoding.lower() == "utf-8" and harmless(text) == text
    print(text if as_it_is else json.dumps(facts))


def review(options: Namespace) -> None:
    from forog import computer
    from forog.text import coach

    record = _read(options.file)
    game, names = record.game, names_of(record)
    total = move_number(len(game.moves))
    with progress_line() as show:
        prospects, mistakes = computer.review(
            game, progress=lambda done: show(usage.PROGRESS(done=move_number(done), total=total))
        )
    if prospects:
        graph = "\n".join(coach.graph(prospects, line_width()))
        graph = encoding.without_symbols(graph) if encoding.lacks_symbols() else graph
        print(*line_mode.players(record), "", coach.GRAPH(), graph, "", sep="\n")
    for mistake in mistakes:
        print(coach.heading(mistake, game, names), coach.verdict(mistake, game, names), sep="\n  ")
    if not mistakes:
        print(coach.NO_MISTAKE())


def _read(path: Path) -> Record:
    try:
        piped = str(path) == "-"
        record = read_record(sys.stdin.buffer.read(LARGEST_FILE + 1) if piped else disk.read(path))
    except (OSError, RecordError) as error:
        raise CommandError(storage.problem(path, error)) from error
    for warning in record.warnings:
        complain(storage.problem(path, warning))
    return record


def best(options: Namespace) -> None:
    from forog.computer import best_move

    print(best_move(position_of(options), options.level or max(LEVELS), seconds=options.time))


def moves(options: Namespace) -> None:
    for move, position in generator.successors(position_of(options)):
        sys.stdout.write(f"{move}\t{position}\n")


def perft(options: Namespace) -> None:
    print(generator.perft(position_of(options), options.depth))
