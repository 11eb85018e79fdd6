"""What each command does. Each imports what it needs, so that only the board loads Textual."""

import gc
import json
import os
import shutil
import sys
import textwrap
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from forog.engine import moves as generator
from forog.engine.game import Game
from forog.engine.notation import parse_position
from forog.engine.position import SIDES, START, Position, Side
from forog.flow.table import Table
from forog.records import Record, RecordError, disk, folder, read_record, write_record
from forog.records.record import LARGEST_FILE, LEVELS, USUAL_LEVEL, result_of
from forog.text import encoding, files, lines, rulebook, screens, shell
from forog.text.play import names_of
from forog.text.safety import harmless

_NEW_GAME_OPTIONS = ("new", "variant", "position", "names", "computer", "level")


class CommandError(Exception):
    """A bad file. Its message is the sentence for the player."""


def complain(sentence: str) -> None:
    print(f"forog: {sentence}", file=sys.stderr)


def play(options: Namespace) -> int:
    table = _set_table(options)
    return _sit_down(table, options, plain=options.plain or not _has_screen())


def learn(options: Namespace) -> int:
    if not _has_screen():
        complain(shell.NEEDS_SCREEN())
        return 2
    table = Table()
    table.resume()
    return _sit_down(table, options, learning=True)


def _sit_down(table: Table, options: Namespace, plain: bool = False, learning: bool = False) -> int:
    table.notices += options.notices
    try:
        if plain:
            from forog.plain import LineMode

            return LineMode(table).run(sys.stdin, interactive=sys.stdin.isatty())
        # Loading Textual makes many objects and no garbage: not looking for any saves a tenth.
        gc.disable()
        from forog.tui.app import ForogApp

        gc.freeze()
        gc.enable()
        if not table.length and not table.notices and not folder.last_game():
            table.notices.append(screens.FIRST_VISIT)
        app = ForogApp(table, options.settings, learning)
        app.run()
        return app.return_code or 0
    finally:
        _leave(table)


def _has_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


def _set_table(options: Namespace) -> Table:
    is_new = any(getattr(options, name) is not None for name in _NEW_GAME_OPTIONS)
    names = {side: name for side, name in zip(SIDES, options.names or (), strict=False) if name}
    computer: Side | None = options.computer or ("B" if options.level else None)
    level = (options.level or USUAL_LEVEL) if computer else None
    record = Record(Game(_position(options)), names, computer=computer, level=level)
    table, path = Table(record), options.file
    if not path:
        if not is_new and sys.stdin.isatty():
            table.resume()
        return table
    try:
        if not path.parent.is_dir():
            raise CommandError(files.NO_SUCH_FOLDER(path=files.shown(path.parent)))
        if not path.exists():
            table.begin(record, path)
        elif is_new:
            raise CommandError(files.ALREADY_EXISTS(path=files.shown(path)))
        else:
            table.open(path)
    except (OSError, RecordError) as error:
        raise CommandError(files.problem(path, error)) from error
    return table


def _leave(table: Table) -> None:
    """As a last resort, a game that no disk would take is printed."""
    table.notices.clear()
    unsaved = table.saver.close()
    for notice in table.news:
        print(notice, file=sys.stderr)
    for record in unsaved:
        try:
            written = write_record(record)
        except RecordError:  # Its comments make it too large, and they are still in its file.
            written = write_record(Record(record.game, record.names))
        text = "\n".join(map(harmless, written.splitlines()))
        print(table.trouble, files.COPY_BY_HAND(), "", text, sep="\n", file=sys.stderr)


def rules(_: Namespace) -> None:
    width = _line_width()
    sections = (f"{title()}\n\n{textwrap.fill(text(), width)}" for title, text in rulebook.SECTIONS)
    print(*sections, sep="\n\n")


def show(options: Namespace) -> None:
    record = _read(options.file)
    if not options.json:
        print(*lines.summary(record), sep="\n")
        return
    game = record.game
    facts = {
        "players": {side: record.names.get(side) for side in SIDES},
        "variants": game.start.variants.names,
        "start": str(game.start),
        "moves": [str(move) for move in game.moves],
        "position": str(game.position),
        "result": result_of(game.outcome),
        "ending": game.outcome and game.outcome.ending,
    }
    text = json.dumps(facts, ensure_ascii=False)
    as_it_is = sys.stdout.encoding.lower() == "utf-8" and harmless(text) == text
    print(text if as_it_is else json.dumps(facts))


def review(options: Namespace) -> None:
    from forog import computer
    from forog.text import coach

    record = _read(options.file)
    game, names = record.game, names_of(record)
    with _progress_line(len(game.moves)) as progress:
        prospects, mistakes = computer.review(game, progress=progress)
    if prospects:
        graph = "\n".join(coach.graph(prospects, _line_width()))
        graph = encoding.without_symbols(graph) if encoding.lacks_symbols() else graph
        print(*lines.players(record), "", coach.GRAPH(), graph, "", sep="\n")
    for mistake in mistakes:
        print(coach.heading(mistake, game, names), coach.verdict(mistake, game, names), sep="\n  ")
    if not mistakes:
        print(coach.NO_MISTAKE())


@contextmanager
def _progress_line(total: int) -> Iterator[Callable[[int], None]]:
    """A line that counts on a terminal, and is wiped at the end."""
    width = _line_width()

    def write(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:{width}.{width}}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda done: write(shell.PROGRESS(done=done, total=total))
    finally:
        write("")


def _line_width() -> int:
    return max(min(shutil.get_terminal_size().columns, 80) - 1, 20)


def _read(path: Path) -> Record:
    try:
        piped = str(path) == "-"
        return read_record(sys.stdin.buffer.read(LARGEST_FILE + 1) if piped else disk.read(path))
    except (OSError, RecordError) as error:
        raise CommandError(files.problem(path, error)) from error


def best(options: Namespace) -> None:
    from forog.computer import best_move

    print(best_move(_position(options), options.level or max(LEVELS), seconds=options.time))


def moves(options: Namespace) -> None:
    for move, position in generator.successors(_position(options)):
        sys.stdout.write(f"{move}\t{position}\n")


def perft(options: Namespace) -> None:
    print(generator.perft(_position(options), options.depth))


def _position(options: Namespace) -> Position:
    text = str(START) if options.position is None else options.position
    return parse_position(text, options.variant)
