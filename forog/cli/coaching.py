"""The commands in which the coach prints what it finds."""

import sys
import textwrap
from argparse import Namespace

from forog import computer
from forog.cli.common import complain, line_width, position_of, print_json, progress_line, read
from forog.coach_codes import Theme
from forog.computer import GoodMove, Idea, Mistake, Review
from forog.engine.game import Game
from forog.engine.position import Side
from forog.flow.modes.review_annotation import annotated
from forog.flow.shared.mistake_keeping import worth_keeping
from forog.records import Record, RecordError, write_record
from forog.records.format.record import move_number, numbered
from forog.records.store.kept_mistakes import keep_mistakes
from forog.text import encoding, hints, line_mode, review_labels, storage, usage, verdicts
from forog.text.graph import graph
from forog.text.narration import Names, names_of
from forog.text.safety import harmless
from forog.text.two_boards import of_a_mistake

_INDENT = "  "


def analyse(options: Namespace) -> None:
    """Print the best few moves of a position, with their lines and reasons."""
    game = Game(position_of(options))
    names = names_of(Record())
    ideas = computer.analyse(game, seconds=options.time)
    if options.json:
        lines = [_idea_as_json(idea, game, names) for idea in ideas]
        print_json({"lines": lines})
    else:
        print(*hints.analysis(ideas, game, names), sep="\n")


def _idea_as_json(idea: Idea, game: Game, names: Names) -> dict[str, object]:
    explanation = idea.explanation or idea.flaw
    return {
        "move": str(idea.move),
        "verdict": idea.verdict,
        "exact": idea.exact,
        "wins_in": idea.wins_in,
        "continuation": [str(move) for move in idea.continuation],
        "theme": explanation.theme if explanation else None,
        "reason": hints.judged(idea, game, names),
    }


def review(options: Namespace) -> None:
    """Print a game's review: as text, as JSON, as a web page, or written into its record."""
    record = read(options.file)
    found = _review_with_progress(record.game, options.side)
    _keep_for_drills(record, found)
    if options.annotate:
        _print_record(write_record(annotated(record, found)))
    elif options.json:
        mistakes = [_mistake_as_json(mistake, record) for mistake in found.mistakes]
        good_moves = [_good_move_as_json(good, record, found.exact) for good in found.good_moves]
        print_json({"mistakes": mistakes, "good_moves": good_moves})
    elif options.html:
        from forog.pages.review import review_page

        print(review_page(record, found), end="")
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
        "reason": verdicts.mistake(mistake, record.game, names_of(record)),
    }


def _good_move_as_json(good: GoodMove, record: Record, is_proven: bool) -> dict[str, object]:
    return {
        "ply": good.ply,
        "played": str(good.played),
        "theme": good.explanation.theme,
        "reason": verdicts.good_move(good, record.game, names_of(record), is_proven),
    }


def _print_record(text: str) -> None:
    """Print a record. A file gets it exactly, in UTF-8. A terminal gets no control character."""
    if sys.stdout.isatty():
        print(*map(harmless, text.splitlines()), sep="\n")
    else:
        sys.stdout.buffer.write(text.encode())


def _print_review(record: Record, found: Review) -> None:
    """Print the graph, the mistakes, the good moves, any habits, and the story of the game."""
    game = record.game
    names = names_of(record)
    if found.prospects:
        print(*line_mode.players(record), "", sep="\n")
        _print_graph(found)
        print()
    for mistake in found.mistakes:
        _print_mistake(mistake, game, names)
    if tips := verdicts.tips(found):
        print(*map(_filled, tips), "", sep="\n")
    for good in found.good_moves:
        verdict = verdicts.good_move(good, game, names, found.exact)
        move = numbered(good.ply, f"{good.played}!")
        praise = review_labels.MOVE_BY(move=move, name=names[good.side], verdict=verdict)
        print(_filled(praise), end="\n\n")
    for habit in found.habits:
        print(_filled(verdicts.habit(habit, found, names)))
        code = f"{habit.theme} --mine" if habit.theme is Theme.COUNT else habit.theme
        print(review_labels.PRACTISE(code=code), end="\n\n")
    print(textwrap.fill(verdicts.story(found, game, names), line_width()))


def _print_graph(found: Review) -> None:
    picture = "\n".join(graph(found.prospects, line_width()))
    if encoding.lacks_symbols():
        picture = encoding.without_symbols(picture)
    print(review_labels.EXACT_GRAPH() if found.exact else review_labels.GRAPH())
    print(picture)


def _print_mistake(mistake: Mistake, game: Game, names: Names) -> None:
    """Print a move with its verdict, and then the boards that it and the better move lead to."""
    verdict = verdicts.mistake(mistake, game, names)
    move = numbered(mistake.ply, mistake.played)
    print(_filled(review_labels.MOVE_BY(move=move, name=names[mistake.side], verdict=verdict)))
    for board in of_a_mistake(mistake).in_words(names):
        print(
            textwrap.fill(
                board, line_width(), initial_indent=_INDENT, subsequent_indent=2 * _INDENT
            )
        )
    print()


def _filled(paragraph: str) -> str:
    return textwrap.fill(paragraph, line_width(), subsequent_indent=_INDENT)
