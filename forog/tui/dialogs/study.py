"""The dialogs of study: writing a comment, and playing on."""

import re

from forog.flow.core.actions import BeginHere, Close, EditComments, PlayOn
from forog.flow.shared import comments
from forog.flow.shared.commentary import said
from forog.flow.shared.comments import Where
from forog.records.format.record import LARGEST_FILE, LEVELS, level_of, numbered
from forog.text import labels
from forog.text.safety import harmless_lines
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.player_rows import level_name
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.long_text import TextBox
from forog.tui.kit.rows import Button, Choice, Paragraph, Row

# The input parser drops the middle of a far longer paste. What it leaves is still more than this.
_LONGEST_PASTE = 30_000
_LINE_BREAK = "\r\n?|[\v\f\x85\u2028\u2029]"  # A terminal sends a pasted one as CR.
_NEW_LINE_KEY = "ctrl+n"
_LINES_BY_KEY = {"up": -1, "down": 1, "pageup": -7, "pagedown": 7}
_LABELS = {
    Where.OPENING: labels.OPENING_COMMENT,
    Where.ON_THE_MOVE: labels.COMMENT,
    Where.AFTER_A_SIDE_LINE: labels.LATER_COMMENT,
}


class CommentDialog(GameDialog):
    """A box for each comment that is shown with the move, so that each keeps its place."""

    def prepare(self) -> None:
        scene = self.controller.scene
        slots = comments.slots(scene.line, scene.ply, is_side_line=bool(scene.route))
        self._boxes = [
            TextBox(
                _LABELS[slot.where](),
                slot.text,
                placeholder="",
                longest=LARGEST_FILE,
                caret=len(slot.text),
                clean=harmless_lines,
            )
            for slot in slots
        ]
        self._unchanged = self._edit()
        self._was_paste_too_long = False
        self.cursor = [slot.where for slot in slots].index(Where.ON_THE_MOVE)

    def heading(self) -> str:
        moves = self.controller.scene.game.moves
        return numbered(len(moves), moves[-1]) if moves else labels.COMMENT()

    def rows(self) -> list[Row]:
        return [*self._boxes, Row(), Button(labels.SAVE(), self._save)]

    def footnote(self) -> str:
        """Say why a paste was not taken, or why the comments cannot be saved."""
        if self._was_paste_too_long:
            return labels.PASTE_TOO_LONG(most=_LONGEST_PASTE)
        return said(self.controller.why_not(self._edit()))

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint(labels.ENTER_KEY(), labels.SAVE(), "enter"),
            KeyHint(labels.NEW_LINE_KEY(), labels.NEW_LINE(), _NEW_LINE_KEY),
            KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        self._was_paste_too_long = False
        box = self.current
        step = _LINES_BY_KEY.get(key)
        if key == "enter":
            self._save()
        elif key == _NEW_LINE_KEY:
            self.paste("\n")
        elif step and isinstance(box, TextBox) and box.move_by_lines(step):
            self.redraw()
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        """Put pasted text in the box under the cursor, with its line breaks and its tabs."""
        box = self.current
        self._was_paste_too_long = len(text) > _LONGEST_PASTE
        if isinstance(box, TextBox) and not self._was_paste_too_long:
            with_breaks = re.sub(_LINE_BREAK, "\n", text)
            box.insert("\t".join(map(harmless_lines, with_breaks.split("\t"))))
        self.redraw()

    def _edit(self) -> EditComments:
        return EditComments(tuple(box.text for box in self._boxes))

    def _save(self) -> None:
        edit = self._edit()
        if edit == self._unchanged:
            self.give_back(Close())
        elif not self.controller.why_not(edit):
            self.give_back(edit)


class PlayOnDialog(GameDialog):
    def prepare(self) -> None:
        level = level_of(self.controller.scene.record)
        self._level = Choice(labels.LEVEL, LEVELS, level, level_name)

    def heading(self) -> str:
        return labels.FROM_HERE()

    def rows(self) -> list[Row]:
        rows: list[Row] = []
        refusal = self.controller.why_not(PlayOn())
        if not refusal:
            rows.append(self.button(labels.THIS_GAME(), PlayOn(), detail=labels.THIS_GAME_MEANS()))
        elif refusal():
            rows.append(Paragraph(refusal()))
        if not self.controller.why_not(BeginHere()):
            against_computer = BeginHere(against_computer=True, level=self._level.value)
            you_play = labels.YOU_PLAY(side=self.controller.scene.game.position.turn)
            rows += [
                self.button(labels.NEW_FOR_TWO(), BeginHere()),
                self.button(labels.NEW_AGAINST(), against_computer, detail=you_play),
                self._level,
            ]
        return rows
