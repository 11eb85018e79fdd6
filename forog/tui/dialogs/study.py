"""The dialogs of study: a comment, deleting a side line, and playing on."""

from forog.flow.actions import Begin, Comment, DeleteLine, PlayOn, Show
from forog.flow.studying import from_here
from forog.records.record import LEVELS, level_of, numbered
from forog.text import labels
from forog.text.safety import harmless
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.new_game import level_name
from forog.tui.kit.field import Field
from forog.tui.kit.rows import Button, Choice, Paragraph, Row

_LONGEST_COMMENT = 1000


class CommentDialog(GameDialog):
    def prepare(self) -> None:
        history = self.view.history
        self._old = " ".join(harmless(" ".join(history.line.comments.get(history.ply, ()))).split())
        self._field = Field(
            labels.COMMENT(), self._old, "", _LONGEST_COMMENT, len(self._old), clean=harmless
        )

    def heading(self) -> str:
        moves = self.view.game.moves
        return numbered(len(moves), moves[-1]) if moves else labels.COMMENT()

    def rows(self) -> list[Row]:
        return [self._field, Row(), Button(labels.SAVE(), self._save)]

    def footnote(self) -> str:
        """The whole of it, as its box is small; or else why it cannot be saved."""
        refusal = self.controller.why_not(Comment(self._field.text))
        return refusal() if refusal else self._field.text[-200:]

    def press(self, key: str) -> None:
        if key == "enter":
            self._save()
        else:
            super().press(key)

    def _save(self) -> None:
        comment = Comment(self._field.text)
        if not self.controller.why_not(comment):
            self.give_back(Show(None) if comment.text == self._old else comment)


class DeleteLineDialog(GameDialog):
    def heading(self) -> str:
        return labels.SIDE_LINE()

    def rows(self) -> list[Row]:
        line = self.view.history.line
        return [
            Paragraph(labels.DELETE_LINE_QUESTION(move=numbered(line.ply, line.moves[0]))),
            Row(),
            self.button(labels.KEEP_IT(), Show(None)),
            self.button(labels.DELETE_LINE(), DeleteLine()),
        ]


class PlayOnDialog(GameDialog):
    def prepare(self) -> None:
        self._level = Choice(labels.LEVEL, LEVELS, level_of(self.view.record), level_name)

    def heading(self) -> str:
        return labels.FROM_HERE()

    def rows(self) -> list[Row]:
        view, rows = self.view, list[Row]()
        if not (refusal := self.controller.why_not(PlayOn())):
            rows.append(self.button(labels.THIS_GAME(), PlayOn(), detail=labels.THIS_GAME_MEANS()))
        elif refusal():
            rows.append(Paragraph(refusal()))
        if not view.game.outcome:
            you = labels.YOU_PLAY(side=view.game.position.turn)
            rows.append(self.button(labels.NEW_FOR_TWO(), Begin(from_here(view))))
            against = Begin(from_here(view, self._level.value))
            rows += [self.button(labels.NEW_AGAINST(), against, detail=you), self._level]
        return rows
