"""The list of saved games, with the players' results behind Tab."""

from functools import partial

from forog.flow.core.actions import DeleteGame, Open, Page, Show
from forog.flow.game_list import Entry, GameList
from forog.records.format.record import LONGEST_NAME
from forog.records.matches.tally import Tally
from forog.records.store import folder
from forog.text import games, labels, storage
from forog.text.message import Notice
from forog.text.safety import harmless
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.list_reader import ListReader
from forog.tui.kit.field import Field
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.long_list import Contents, Item, ListPanel, Pick
from forog.tui.kit.rows import Button, Paragraph, Row, Subheading

_CATCH_UP_INTERVAL = 0.1  # Seconds between two looks at what has been read.


class SavedGamesDialog(GameDialog):
    """A list of games or of results, under a filter, which fills in as the files are read.

    It has rows only while it asks whether to delete a game. The panel then shows those instead.
    """

    panel: ListPanel

    def prepare(self) -> None:
        if self.controller.saver:
            self.controller.saver.wait_a_moment()  # So that the game in play is listed as it is.
        saved = folder.game_files(also=self.controller.state.file.path)
        self._list = GameList(saved.files)
        self._failures = [storage.problem(*failure) for failure in saved.failures]
        self._filter = Field(games.FILTER(), "", "", LONGEST_NAME, caret=0, clean=harmless)
        self.panel = ListPanel(self, self._filter, len(self._list.entries), self._contents)
        self._found: list[Entry | Tally] = []  # What passes the filter.
        self._shows_results = False
        self._is_touched = False  # By a key, a click or a paste.
        self._to_delete: Entry | None = None  # While the question is being asked.
        self._alarm: Notice | None = None  # What came of deleting. It stays until the next key.
        self._reader = ListReader(self._list.entries)
        self._reader.start()
        self._catch_up()

    # Following the reader

    def on_mount(self) -> None:
        self._timer = self.set_interval(_CATCH_UP_INTERVAL, self._show_progress)

    def on_unmount(self) -> None:
        self._reader.stop()

    def _show_progress(self) -> None:
        """Show what has been read lately, and stop looking once that is everything."""
        if self._list.unread:
            self._catch_up()
        if not self._list.unread:
            self._timer.stop()
        self.redraw()

    def _catch_up(self) -> None:
        """Take in what has been read, which may change the order.

        Until the player does something, the list stays at its top, where the newest game arrives.
        """
        for entry, summary in self._reader.take():
            self._list.learn(entry, summary)
        if self._is_touched:
            self._find()
        else:
            self._find_afresh()

    # The filter and the cursor

    def _find(self) -> None:
        """Apply the filter. The cursor stays on the same item, for as long as that is listed."""
        chosen = self._chosen
        if self._shows_results:
            self._found = list(self._list.tallies_of(self._filter.text))
        else:
            self._found = list(self._list.games_of(self._filter.text))
        for number, found in enumerate(self._found):
            if found is chosen:
                self.panel.follow(number)
                return
        self._choose(self.panel.chosen)

    def _find_afresh(self) -> None:
        """Apply the filter, with the cursor on the first item."""
        self._found = []
        self.panel.chosen = 0
        self._find()

    def _choose(self, number: int) -> None:
        """Put the cursor on an item, or on the nearest that there is."""
        self.panel.chosen = max(min(number, len(self._found) - 1), 0)

    @property
    def _chosen(self) -> Entry | Tally | None:
        return self._found[self.panel.chosen] if self._found else None

    # Input

    @property
    def typing(self) -> bool:
        return not self._to_delete

    def press(self, key: str) -> None:
        self._reader.give_way()
        self._is_touched = True
        if self._to_delete:
            super().press(key)
        else:
            self._alarm = None
            self._press_in_list(key)
            self.redraw()

    def _press_in_list(self, key: str) -> None:
        chosen = self._chosen
        steps = self._cursor_steps()
        if key in steps:
            self._choose(self.panel.chosen + steps[key])
        elif key in ("tab", "shift+tab"):
            self._shows_results = not self._shows_results
            self._find_afresh()
        elif key == "enter" and isinstance(chosen, Entry):
            self.give_back(Open(chosen.path))
        elif key == "delete" and isinstance(chosen, Entry):
            self._to_delete = chosen
            self.cursor = 0  # On the answer that keeps it.
        elif key == "escape" and not self._filter.text:
            self.close()
        elif key == "escape":
            self._filter.press("ctrl+u")  # Empties it.
            self._find_afresh()
        elif len(key) == 1 or key in ("backspace", "ctrl+u"):
            self._filter.press(key)
            self._find_afresh()

    def _cursor_steps(self) -> dict[str, int]:
        """Give the keys that move the cursor, and by how many items."""
        page = max(len(self.panel.in_sight) - 1, 1)
        whole = len(self._found)
        return {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "home": -whole,
            "end": whole,
        }

    def paste(self, text: str) -> None:
        if not self.typing:
            return
        self._is_touched = True
        one_line = " ".join(text.split())
        for character in one_line[:LONGEST_NAME]:
            self._filter.press(character)
        self._find_afresh()
        self.redraw()

    def click(self, target: object) -> None:
        if isinstance(target, Pick):
            self._choose(target.number)
            self.press(target.key)
        else:
            super().click(target)

    def close(self) -> None:
        """Go back from the question to the list, or from the list to the board."""
        if self._to_delete:
            self._to_delete = None
            self.redraw()
        else:
            super().close()

    def _delete(self, entry: Entry) -> None:
        """Delete a game, and go back to the list with a word on how that went."""
        refusal = self.controller.do(DeleteGame(entry.path))
        if not refusal:
            self._list.remove(entry)
            self._find()
        self._to_delete = None
        self._alarm = refusal or games.DELETED
        self.give_back(Show(Page.SAVED_GAMES))  # The board beneath may have been cleared.

    # What is shown

    def heading(self) -> str:
        total = len(self._list.entries)
        if self._to_delete:
            return games.DELETE_QUESTION()
        if self._shows_results:
            return games.RESULTS()
        if self._filter.text.strip():
            return games.SOME_GAMES(found=len(self._found), total=total)
        return games.SAVED_GAMES(count=total)

    def rows(self) -> list[Row]:
        """Ask whether to delete a game, if one is about to be."""
        entry = self._to_delete
        if not entry:
            return []
        is_in_play = folder.leads_to(self.controller.state.file.path, entry.path)
        return [
            Subheading(entry.title),
            Paragraph(entry.when),
            Paragraph(games.facts(entry.summary) if entry.summary else ""),
            Paragraph(games.ON_THE_BOARD() if is_in_play else ""),
            Row(),
            Button(games.KEEP_IT(), self.close),
            Button(games.DELETE_IT(), partial(self._delete, entry)),
        ]

    def footnote(self) -> str:
        """Give the path of the chosen game."""
        chosen = self._chosen
        return storage.shown(chosen.path.absolute()) if isinstance(chosen, Entry) else ""

    def key_hints(self) -> list[KeyHint]:
        if self._to_delete:
            return super().key_hints()
        move = KeyHint("↑ ↓", labels.MOVE())
        close = KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape")
        if self._shows_results:
            return [KeyHint(games.TAB_KEY(), games.GAMES(), "tab"), move, close]
        return [
            KeyHint(games.TAB_KEY(), games.RESULTS(), "tab"),
            KeyHint(labels.ENTER_KEY(), labels.OPEN(), "enter"),
            move,
            KeyHint(games.DELETE_KEY(), games.DELETE(), "delete"),
            close,
        ]

    def _contents(self) -> Contents:
        return Contents(
            length=len(self._found),
            item=self._item,
            if_empty=self._why_empty(),
            notes=[self._standing(), self.footnote()],
            alarm=self._alarm() if self._alarm else " ".join(self._failures),
            progress=self._progress(),
        )

    def _item(self, number: int) -> Item:
        found = self._found[number]
        if isinstance(found, Tally):
            return Item(games.pair(found), games.counts(found))
        return Item(found.title, found.detail, found.when, removable=True)

    def _why_empty(self) -> str:
        """Say why nothing is listed, once it is certain that nothing will be."""
        if self._list.unread or self._failures:
            return ""
        if not self._list.entries:
            return games.NO_SAVED_GAMES()
        return games.NO_RESULTS() if self._shows_results else games.NO_MATCH()

    def _standing(self) -> str:
        """Say how the players of the chosen game stand, over all their games."""
        chosen = self._chosen
        if not isinstance(chosen, Entry) or not chosen.summary:
            return ""
        tally = self._list.tallies.of(chosen.summary)
        return games.standing(tally) if tally else ""

    def _progress(self) -> str:
        if not self._list.unread:
            return ""
        total = len(self._list.entries)
        return games.READING(done=total - self._list.unread, total=total)
