"""The list of saved games."""

from functools import cached_property, partial
from pathlib import Path

from forog.flow.actions import Open
from forog.records import RecordError, disk, folder, read_record
from forog.records.record import move_number, result_of
from forog.text import labels, narration, storage
from forog.text.safety import harmless
from forog.tui.dialogs.base import GameDialog
from forog.tui.kit.rows import Button, Lines, Paragraph, Row
from forog.tui.kit.theme import Theme

_WITHIN_SIGHT = 40  # No screen shows rows that are further than this from the cursor.


class SavedGamesDialog(GameDialog):
    """A file is read only when its row comes near the screen, so a long list opens at once."""

    def prepare(self) -> None:
        if self.controller.saver:
            self.controller.saver.wait_a_moment()
        paths, current = folder.saved_games(), self.view.file.path
        if current and current not in paths and current.exists():
            paths.insert(0, current)
        self._games = [SavedGame(self, n, path) for n, path in enumerate(paths)]

    def heading(self) -> str:
        return labels.SAVED_GAMES(count=len(self._games))

    def rows(self) -> list[Row]:
        return [*self._games] or [Paragraph(labels.NO_SAVED_GAMES())]

    def footnote(self) -> str:
        return storage.shown(self._games[self.cursor].path.absolute()) if self._games else ""


class SavedGame(Button):
    def __init__(self, dialog: GameDialog, n: int, path: Path) -> None:
        super().__init__("", partial(dialog.give_back, Open(path)))
        self._dialog, self._number, self.path = dialog, n, path

    @cached_property
    def _description(self) -> tuple[str, str]:
        try:
            record = read_record(disk.read(self.path))
        except (OSError, RecordError):
            return harmless(self.path.name), labels.UNREADABLE()
        game = record.game
        facts = [
            harmless(record.date)[:20],
            narration.variants(game.start.variants),
            labels.MOVE_COUNT(count=move_number(len(game.moves))),
            result_of(game.outcome) if game.outcome else labels.UNFINISHED(),
        ]
        return " – ".join(narration.names_of(record).values()), " · ".join(filter(None, facts))

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        if abs(self._number - self._dialog.cursor) > _WITHIN_SIGHT:
            return [[], []]
        self.label, self.detail = self._description
        return super().lines(theme, width, chosen)
