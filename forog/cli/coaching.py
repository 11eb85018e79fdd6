"""The commands in which the coach prints what it finds.

Each imports the computer only when it runs, so that the other commands start without it.
"""

from __future__ import annotations

import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from forog.cli.common import complain, line_width, position_of, print_json, progress_line, read
from forog.engine.game import Game
from forog.engine.position import Side
from forog.records import Record, RecordError, write_record
from forog.records.record import move_number
from forog.text import coach, encoding, line_mode, storage, usage
from forog.text.graph import graph
from forog.text.narration import Names, names_of
from forog.text.safety import harmless

if TYPE_CHECKING:
    from forog.computer import Idea, Mistake, Review

_INDENT = "  "


def analyse(options: Namespace) -> None:
    """Print the best few moves of a position, with their lines and reasons."""
    from forog import computer

    game = Game(position_of(options))
    names = names_of(Record())
    ideas = computer.analyse(game, seconds=options.time)
    if options.json:
        lines = [_idea_as_json(idea, game, names, is_best=idea is ideas[0]) for idea in ideas]
        print_json({"lines": lines})
    else:
        print(*coach.analysis(ideas, game, names), sep="\n")


def _idea_as_json(idea: Idea, game: Game, names: Names, is_best: bool) -> dict[str, object]:
    return {
        "move": str(idea.move),
        "verdict": idea.verdict,
        "exact": idea.exact,
        "wins_in": idea.wins_in,
        "continuation": [str(move) for move in idea.continuation],
        "reason": coach.explanation(idea, game, names, is_best),
    }


def review(options: Namespace) -> None:
    """Print a game's mistakes: as text, as JSON, or written into its record."""
    record = read(options.file)
    found = _review_with_progress(record.game, options.side)
    _keep_for_drills(record, found)
    if options.annotate:
        from forog.cli.annotation import annotated

        _print_record(write_record(annotated(record, found)))
    elif options.json:
        print_json({"mistakes": [_mistake_as_json(mistake, record) for mistake in found.mistakes]})
    else:
        _print_review(record, found)


def _review_with_progress(game: Game, side: Side | None) -> Review:
    """Review a game, and meanwhile show on a terminal which move it has reached."""
    from forog import computer

    total = move_number(len(game.moves))
    with progress_line() as show:

        def show_progress(plies: int) -> None:
            show(usage.PROGRESS(done=move_number(plies), total=total))

        return computer.review(game, side=side, progress=show_progress)


def _keep_for_drills(record: Record, found: Review) -> None:
    """Keep the mistakes for `forog puzzle --mine`. If that fails, the review is still printed."""
    from forog.flow.shared.mistakes import worth_keeping
    from forog.records.mistakes import keep_mistakes

    mistakes = worth_keeping(record, found)
    try:
        if mistakes:
            keep_mistakes(mistakes)
    except (OSError, RecordError) as error:
        complain(storage.MISTAKES_NOT_KEPT(cause=storage.cause(error)))


def _mistake_as_json(mistake: Mistake, record: Record) -> dict[str, object]:
    return {
        "ply": mistake.ply,
        "played": str(mistake.played),
        "better": str(mistake.better),
        "exact": mistake.played_idea.exact and mistake.better_idea.exact,
        "punishment": [str(move) for move in mistake.played_idea.continuation],
        "reason": coach.harm(mistake, record.game, names_of(record)),
    }


def _print_record(text: str) -> None:
    """Print a record. A file gets it exactly, in UTF-8. A terminal gets no control character."""
    if sys.stdout.isatty():
        print(*map(harmless, text.splitlines()), sep="\n")
    else:
        sys.stdout.buffer.write(text.encode())


def _print_review(record: Record, found: Review) -> None:
    """Print the graph, then each mistake, and then the story of the game."""
    game = record.game
    names = names_of(record)
    if found.prospects:
        print(*line_mode.players(record), "", sep="\n")
        _print_graph(found)
    for mistake in found.mistakes:
        print()
        _print_mistake(mistake, game, names)
    if found.mistakes:
        print()
        print(textwrap.fill(coach.story(found.mistakes, game, names), line_width()))
    elif found.exact and game.moves:
        print(coach.EXACTLY_NO_MISTAKE())
    else:
        print(coach.NO_MISTAKE())


def _print_graph(found: Review) -> None:
    picture = "\n".join(graph(found.prospects, line_width()))
    if encoding.lacks_symbols():
        picture = encoding.without_symbols(picture)
    print(coach.EXACT_GRAPH() if found.exact else coach.GRAPH())
    print(picture)


def _print_mistake(mistake: Mistake, game: Game, names: Names) -> None:
    """Print what was wrong with a move and what was better, each with the line that follows."""
    before = game.at(mistake.ply - 1)
    harm = coach.harm(mistake, game, names)
    remedy = coach.remedy(mistake, game, names)
    print(coach.heading(mistake, game, names))
    _print_indented(coach.described(mistake.played_idea, before, harm))
    _print_indented(coach.described(mistake.better_idea, before, remedy))


def _print_indented(paragraphs: Iterable[str]) -> None:
    """Print each paragraph one step further in than the last."""
    for depth, text in enumerate(paragraphs, 1):
        indent = _INDENT * depth
        print(textwrap.indent(textwrap.fill(text, line_width() - len(indent)), indent))
