"""The commands in which the coach prints what it finds."""

from __future__ import annotations

import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from forog.cli.common import line_width, position_of, print_json, progress_line, read
from forog.engine.game import Game
from forog.records import Record, write_record
from forog.records.record import move_number
from forog.text import coach, encoding, line_mode, usage
from forog.text.graph import graph
from forog.text.narration import names_of
from forog.text.safety import harmless

if TYPE_CHECKING:
    from forog.computer import Review


def analyse(options: Namespace) -> None:
    from forog import computer

    game, names = Game(position_of(options)), names_of(Record())
    ideas = computer.analyse(game, seconds=options.time)
    if not options.json:
        print(*coach.analysis(ideas, game, names), sep="\n")
        return
    lines = [
        {
            "move": str(idea.move),
            "verdict": idea.verdict,
            "exact": idea.exact,
            "wins_in": idea.wins_in,
            "continuation": [*map(str, idea.continuation)],
            "reason": coach.explanation(idea, game, names, is_best=idea is ideas[0]),
        }
        for idea in ideas
    ]
    print_json({"lines": lines})


def review(options: Namespace) -> None:
    from forog import computer
    from forog.cli.annotation import annotated

    record = read(options.file)
    game, names, total = record.game, names_of(record), move_number(len(record.game.moves))
    with progress_line() as show:
        report = computer.review(
            game,
            side=options.side,
            progress=lambda n: show(usage.PROGRESS(done=move_number(n), total=total)),
        )
    if options.annotate:
        _print_record(write_record(annotated(record, report)))
    elif options.json:
        mistakes = [
            {
                "ply": mistake.ply,
                "played": str(mistake.played_idea.move),
                "better": str(mistake.better_idea.move),
                "exact": mistake.played_idea.exact and mistake.better_idea.exact,
                "punishment": [*map(str, mistake.played_idea.continuation)],
                "reason": coach.harm(mistake, game, names),
            }
            for mistake in report.mistakes
        ]
        print_json({"mistakes": mistakes})
    else:
        _print_review(record, report)


def _print_record(text: str) -> None:
    """A file gets it exactly, in UTF-8. A terminal gets no control character."""
    if sys.stdout.isatty():
        print(*map(harmless, text.splitlines()), sep="\n")
    else:
        sys.stdout.buffer.write(text.encode())


def _print_review(record: Record, report: Review) -> None:
    game, names = record.game, names_of(record)
    if report.prospects:
        picture = "\n".join(graph(report.prospects, line_width()))
        picture = encoding.without_symbols(picture) if encoding.lacks_symbols() else picture
        title = coach.EXACT_GRAPH() if report.exact else coach.GRAPH()
        print(*line_mode.players(record), "", title, picture, sep="\n")
    for mistake in report.mistakes:
        print(f"\n{coach.heading(mistake, game, names)}")
        for idea, say in ((mistake.played_idea, coach.harm), (mistake.better_idea, coach.remedy)):
            _indent(coach.described(idea, game.at(mistake.ply - 1), say(mistake, game, names)))
    if report.mistakes:
        print("", textwrap.fill(coach.story(report.mistakes, game, names), line_width()), sep="\n")
    else:
        print(coach.EXACTLY_NO_MISTAKE() if report.exact and game.moves else coach.NO_MISTAKE())


def _indent(paragraphs: Iterable[str]) -> None:
    for depth, text in enumerate(paragraphs, 1):
        print(textwrap.indent(textwrap.fill(text, line_width() - 2 * depth), "  " * depth))


def list_puzzles() -> None:
    from forog.computer.puzzles import puzzles

    print("number", "position", "variants", "goal", "solutions", sep="\t")
    for number, puzzle in enumerate(puzzles(), 1):
        position, goal = puzzle.position, f"win {puzzle.wins_in}" if puzzle.wins_in else "save"
        solutions = " ".join(map(str, puzzle.solutions(position)))
        print(number, position, position.variants, goal, solutions, sep="\t")
