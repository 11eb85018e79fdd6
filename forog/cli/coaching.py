"""The commands in which the coach prints what it finds."""

import sys
import textwrap
from argparse import Namespace

from forog import computer
from forog.cli.common import complain, line_width, position_of, print_json, progress_line, read
from forog.computer import Idea, Mistake, Review
from forog.engine.game import Game
from forog.engine.position import Side
from forog.flow.modes.review_annotation import annotated
from forog.flow.shared.mistake_keeping import worth_keeping
from forog.records import Record, RecordError, write_record
from forog.records.format.record import move_number
from forog.records.store.kept_mistakes import keep_mistakes
from forog.text import coach, encoding, line_mode, storage, usage
from forog.text.graph import graph
from forog.text.narration import Names, names_of
from forog.text.safety import harmless

_INDENT = "  "
_MOST_LINES = 4  # For one mistake.


def analyse(options: Namespace) -> None:
    """Print the best few moves of a position, with their lines and reasons."""
    game = Game(position_of(options))
    names = names_of(Record())
    ideas = computer.analyse(game, seconds=options.time)
    if options.json:
        lines = [_idea_as_json(idea, game, names, is_best=idea is ideas[0]) for idea in ideas]
        print_json({"lines": lines})
    else:
        print(*coach.analysis(ideas, game, names), sep="\n")


def _idea_as_json(idea: Idea, game: Game, names: Names, is_best: bool) -> dict[str, object]:
    explanation = idea.explanation or idea.flaw
    return {
        "move": str(idea.move),
        "verdict": idea.verdict,
        "exact": idea.exact,
        "wins_in": idea.wins_in,
        "continuation": [str(move) for move in idea.continuation],
        "theme": explanation.theme if explanation else None,
        "reason": coach.explanation(idea, game, names, is_best),
    }


def review(options: Namespace) -> None:
    """Print a game's mistakes: as text, as JSON, or written into its record."""
    record = read(options.file)
    found = _review_with_progress(record.game, options.side)
    _keep_for_drills(record, found)
    if options.annotate:
        _print_record(write_record(annotated(record, found)))
    elif options.json:
        print_json({"mistakes": [_mistake_as_json(mistake, record) for mistake in found.mistakes]})
    else:
        _print_review(record, found)


def _review_with_progress(game: Game, side: Side | None) -> Review:
    """Review a game, and meanwhile show on a terminal which move it has reached."""
    total = move_number(len(game.moves))
    with progress_line() as show:

        def show_progress(plies: int) -> None:
            show(usage.PROGRESS(done=move_number(plies), total=total))

        return computer.review(game, side=side, progress=show_progress)


def _keep_for_drills(record: Record, found: Review) -> None:
    """Keep the mistakes for `forog puzzle --mine`. If that fails, the review is still printed."""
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
        "decision": mistake.explanation.decision,
        "theme": mistake.explanation.theme,
        "exact": mistake.exact,
        "punishment": [str(move) for move in mistake.punishment],
        "reason": coach.harm(mistake, record.game, names_of(record)),
    }


def _print_record(text: str) -> None:
    """Print a record. A file gets it exactly, in UTF-8. A terminal gets no control character."""
    if sys.stdout.isatty():
        print(*map(harmless, text.splitlines()), sep="\n")
    else:
        sys.stdout.buffer.write(text.encode())


def _print_review(record: Record, found: Review) -> None:
    """Print the graph, then each mistake, the story of the game, and any habits."""
    game = record.game
    names = names_of(record)
    if found.prospects:
        print(*line_mode.players(record), "", sep="\n")
        _print_graph(found)
    for mistake in found.mistakes:
        print()
        _print_mistake(mistake, game, names)
    if found.prospects:
        print()
    print(textwrap.fill(coach.story(found, names), line_width()))
    for habit in found.habits:
        print()
        print(textwrap.fill(coach.habit(habit, names), line_width()))
        print(coach.PRACTISE(code=habit.theme))


def _print_graph(found: Review) -> None:
    picture = "\n".join(graph(found.prospects, line_width()))
    if encoding.lacks_symbols():
        picture = encoding.without_symbols(picture)
    print(coach.EXACT_GRAPH() if found.exact else coach.GRAPH())
    print(picture)


def _print_mistake(mistake: Mistake, game: Game, names: Names) -> None:
    """Print a move, what is wrong with it, what it cost and what is better, in a few lines.

    Where they would be too many, the cost is left out: the story of the game tells it too.
    """
    lead = coach.IDEA(move=coach.heading(mistake, names), reason=coach.fault(mistake, game, names))
    better = coach.better_move(mistake)
    lines = _wrapped(lead, coach.verdict_after_fault(mistake, names), better)
    if len(lines) > _MOST_LINES:
        lines = _wrapped(lead, better)
    print(*lines, sep="\n")


def _wrapped(*sentences: str) -> list[str]:
    paragraph = " ".join(filter(None, sentences))
    return textwrap.wrap(paragraph, line_width(), subsequent_indent=_INDENT)
