"""The list of saved games, with the players' results behind Tab."""

from functools import partial

from forog.flow.actions import Open, Page, Show
from forog.flow.deleting import delete_game, is_on_the_board
from forog.flow.game_list import Entry, GameList
from forog.records import folder
from forog.records.record import LONGEST_NAME
from forog.records.tally import Tally
from forog.text import games, labels, storage
from forog.text.message import Notice
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.list_reader import ListReader
from forog.tui.kit.field import Field
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.long_list import Contents, Item, ListPanel, Pick
from forog.tui.kit.rows import Button, Heading, Paragraph, Row

_CATCH_UP = 0.1  # Seconds between two looks at what has been read.
_NEAR = 20  # No screen shows a game that is further than this from the chosen one.


class SavedGamesDialog(GameDialog):
    """Its only rows are those of the question before a game is deleted."""

    panel: ListPanel

    def prepare(self) -> None:
        if self.controller.saver:
            self.controller.saver.wait_a_moment()
        self._list = GameList(folder.dated_games(also=self.view.file.path))
        self._filter = Field(games.FILTER(), "", "", LONGEST_NAME, caret=0)
        self.panel = ListPanel(self, self._filter, len(self._list.entries), self._contents)
        self._found: list[Entry] | list[Tally] = []
        self._shows_results = False
        self._to_delete: Entry | None = None
        self._alarm: Notice = str
        self._reader = ListReader(self._list.entries)
        self._reader.start()
        self._catch_up()

    def on_mount(self) -> None:
        self._timer = self.set_interval(_CATCH_UP, self._tick)

    def on_unmount(self) -> None:
        self._reader.stop()

    def _tick(self) -> None:
        if self._list.unread:
            self._catch_up()
        if not self._list.unread:
            self._timer.stop()
        self.redraw()

    def _catch_up(self) -> None:
        for entry, summary in self._reader.take():
            self._list.learn(entry, summary)
        self._find()

    def _find(self) -> None:
        """The cursor stays on the same item, for as long as that is listed."""
        chosen, search = self._chosen, self._list.tallies_of
        found = (search if self._shows_results else self._list.games_of)(self._filter.text)
        self._found = found.copy()
        self._choose(next((n for n, it in enumerate(found) if it is chosen), self.panel.chosen))

    def _find_afresh(self) -> None:
        self._found, self.panel.chosen = [], 0
        self._find()

    def _choose(self, number: int) -> None:
        self.panel.chosen = at = max(min(number, len(self._found) - 1), 0)
        near = self._found[max(at - _NEAR, 0) : at + _NEAR]
        self._reader.urgent = [each for each in near if isinstance(each, Entry)]

    @property
    def _chosen(self) -> Entry | Tally | None:
        return self._found[self.panel.chosen] if self._found else None

    @property
    def typing(self) -> bool:
        return not self._to_delete

    def press(self, key: str) -> None:
        self._reader.give_way()
        if self._to_delete:
            super().press(key)
            return
        self._alarm, chosen, page = str, self._chosen, max(len(self.panel.in_sight) - 1, 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        steps |= {"home": -len(self._found), "end": len(self._found)}
        if key in steps:
            self._choose(self.panel.chosen + steps[key])
        elif key in ("tab", "shift+tab"):
            self._shows_results = not self._shows_results
            self._find_afresh()
        elif key == "enter" and isinstance(chosen, Entry):
            self.give_back(Open(chosen.path))
        elif key == "delete" and isinstance(chosen, Entry):
            self._to_delete, self.cursor = chosen, 0
        elif key == "escape" and not self._filter.text:
            self.close()
        elif len(key) == 1 or key in ("backspace", "ctrl+u", "escape"):
            self._filter.press("ctrl+u" if key == "escape" else key)
            self._find_afresh()
        self.redraw()

    def paste(self, text: str) -> None:
        if self.typing:
            for character in " ".join(text.split())[:LONGEST_NAME]:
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
        if self._to_delete:
            self._to_delete = None
            self.redraw()
        else:
            super().close()

    def _delete(self, entry: Entry) -> None:
        refusal = delete_game(self.controller, entry.path)
        if not refusal:
            self._list.remove(entry)
            self._find()
        self._to_delete, self._alarm = None, refusal or games.DELETED
        self.give_back(Show(Page.SAVED_GAMES))  # The board beneath may have been cleared.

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
        if not (entry := self._to_delete):
            return []
        is_in_play = is_on_the_board(self.controller, entry.path)
        return [
            Heading(entry.title),
            Paragraph(games.time(entry.time)),
            Paragraph(games.facts(entry.summary) if entry.summary else ""),
            Paragraph(games.ON_THE_BOARD() if is_in_play else ""),
            Row(),
            Button(games.KEEP_IT(), self.close),
            Button(games.DELETE_IT(), partial(self._delete, entry)),
        ]

    def footnote(self) -> str:
        chosen = self._chosen
        return storage.shown(chosen.path.absolute()) if isinstance(chosen, Entry) else ""

    def key_hints(self) -> list[KeyHint]:
        move, _, close = hints = super().key_hints()
        if self._to_delete:
            return hints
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
        total, unread, chosen = len(self._list.entries), self._list.unread, self._chosen
        summary = chosen.summary if isinstance(chosen, Entry) else None
        tally = self._list.tallies.of(summary) if summary else None
        if_empty = games.NO_RESULTS if self._shows_results else games.NO_MATCH
        return Contents(
            length=len(self._found),
            item=lambda number: _item(self._found[number]),
            if_empty="" if unread else (if_empty if total else games.NO_SAVED_GAMES)(),
            notes=[games.standing(tally) if tally else "", self.footnote()],
            alarm=self._alarm(),
            progress=games.READING(done=total - unread, total=total) if unread else "",
        )


def _item(found: Entry | Tally) -> Item:
    if isinstance(found, Tally):
        return Item(games.pair(found), games.counts(found))
    return Item(found.title, found.detail, games.time(found.time), removable=True)
