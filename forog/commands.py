"""What each command does. Each imports what it needs, so that only the board loads Textual."""

import gc
import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from forog.engine import moves as generator
from forog.engine.game import Game
from forog.engine.notation import parse_position
from forog.engine.position import SIDES, START, Position
from forog.flow.table import Table
from forog.records import Record, RecordError, disk, read_record, write_record
from forog.records.record import LARGEST_FILE, result_of
from forog.text import files, lines
from forog.text.safety import harmless

_NEW_GAME_OPTIONS = ("new", "variant", "position", "names")


class CommandError(Exception):
    """A bad file. Its message is the sentence for the player."""


def play(options: Namespace) -> int:
    table = _set_table(options)
    try:
        if options.plain or not _has_screen():
            from forog.plain import LineMode

            return LineMode(table).run(sys.stdin, interactive=sys.stdin.isatty())
        # Loading Textual makes many objects and no garbage: not looking for any saves a tenth.
        gc.disable()
        from forog.tui.app import ForogApp

        gc.freeze()
        gc.enable()
        app = ForogApp(table)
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
    record = Record(Game(_position(options)), names)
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
    for notice in table.notices:
        print(notice, file=sys.stderr)
    for record in unsaved:
        text = "\n".join(map(harmless, write_record(record).splitlines()))
        print(table.trouble, files.COPY_BY_HAND(), "", text, sep="\n", file=sys.stderr)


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


def _read(path: Path) -> Record:
    try:
        piped = str(path) == "-"
        return read_record(sys.stdin.buffer.read(LARGEST_FILE + 1) if piped else disk.read(path))
    except (OSError, RecordError) as error:
        raise CommandError(files.problem(path, error)) from error


def moves(options: Namespace) -> None:
    for move, position in generator.successors(_position(options)):
        sys.stdout.write(f"{move}\t{position}\n")


def perft(options: Namespace) -> None:
    print(generator.perft(_position(options), options.depth))


def _position(options: Namespace) -> Position:
    text = str(START) if options.position is None else options.position
    return parse_position(text, options.variant)
