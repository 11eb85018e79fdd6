"""The dialogs of study: writing a comment, and playing on."""

from forog.flow.core.actions import BeginHere, Close, Comment, PlayOn
from forog.flow.shared.commentary import said
from forog.records.record import LEVELS, level_of, numbered
from forog.text import labels
from forog.text.safety import harmless
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.new_game import level_name
from forog.tui.kit.field import Field
from forog.tui.kit.rows import Button, Choice, Paragraph, Row

_LONGEST_COMMENT = 1000
_SHOWN_UNDER_THE_BOX = 200


class CommentDialog(GameDialog):
    def prepare(self) -> None:
        self._old = " ".join(self.controller.scene.comments)
        self._field = Field(
            labels.COMMENT(), self._old, "", _LONGEST_COMMENT, len(self._old), clean=harmless
        )

    def heading(self) -> str:
        moves = self.controller.scene.game.moves
        return numbered(len(moves), moves[-1]) if moves else labels.COMMENT()

    def rows(self) -> list[Row]:
        return [self._field, Row(), Button(labels.SAVE(), self._save)]

    def footnote(self) -> str:
        """Say why the comment cannot be saved, or else show more of it than its box can."""
        refusal = self.controller.why_not(Comment(self._field.text))
        return said(refusal) or self._field.text[-_SHOWN_UNDER_THE_BOX:]

    def press(self, key: str) -> None:
        if key == "enter":
            self._save()
        else:
            super().press(key)

    def _save(self) -> None:
        comment = Comment(self._field.text)
        if comment.text == self._old:
            self.give_back(Close())
        elif not self.controller.why_not(comment):
            self.give_back(comment)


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
