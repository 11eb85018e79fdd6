"""The commands that seat players at a table, and see that its games are saved on leaving."""

import gc
import os
import sys
from argparse import Namespace

from forog.cli.common import CommandError, complain, position_of
from forog.engine.game import Game
from forog.engine.position import SIDES, Side
from forog.flow.table import Table
from forog.records import Record, RecordError, folder, write_record
from forog.records.record import USUAL_LEVEL
from forog.text import labels, storage, usage
from forog.text.safety import harmless

_NEW_GAME_OPTIONS = ("new", "variant", "position", "names", "computer", "level")


def play(options: Namespace) -> int:
    table = _set_table(options)
    return _sit_down(table, options, plain=options.plain or not _has_screen())


def learn(options: Namespace) -> int:
    if not _has_screen():
        complain(usage.NEEDS_SCREEN())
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
            table.notices.append(labels.FIRST_VISIT)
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
    record = Record(Game(position_of(options)), names, computer=computer, level=level)
    table, path = Table(record), options.file
    if not path:
        if not is_new and sys.stdin.isatty():
            table.resume()
        return table
    try:
        if not path.parent.is_dir():
            raise CommandError(storage.NO_SUCH_FOLDER(path=storage.shown(path.parent)))
        if not path.exists():
            table.begin(record, path)
        elif is_new:
            raise CommandError(storage.ALREADY_EXISTS(path=storage.shown(path)))
        else:
            table.open(path)
    except (OSError, RecordError) as error:
        raise CommandError(storage.problem(path, error)) from error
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
        print(table.trouble, storage.COPY_BY_HAND(), "", text, sep="\n", file=sys.stderr)
