"""The answer to a mistake, on two screens: its verdict under two boards, then the better move."""

from typing import NamedTuple

from forog.computer import Mistake
from forog.engine.game import Game
from forog.engine.position import Move
from forog.flow.core.scene import Sentence, Tone
from forog.text import reasons, review_labels, verdicts
from forog.text.narration import Names
from forog.text.two_boards import TwoBoards, of_a_mistake


class Answer(NamedTuple):
    mistake: Mistake  # Its better move is the player's own, if they have found one.
    is_found: bool = False
    shows_boards: bool = True

    @property
    def two_boards(self) -> TwoBoards | None:
        return of_a_mistake(self.mistake) if self.shows_boards else None

    @property
    def move_on_show(self) -> Move:
        return self.mistake.played if self.shows_boards else self.mistake.better

    def sentences(self, game: Game, names: Names) -> list[Sentence]:
        mistake = self.mistake
        if not self.shows_boards:
            position = game.positions[mistake.ply - 1]
            better = reasons.why_right(mistake.explanation, position, mistake.better, names)
            return [Sentence(better, Tone.PROMPT)]
        opening = review_labels.HOLDS() if self.is_found else verdicts.decision(mistake)
        reason = verdicts.reason(mistake, game, names) or review_labels.COMPARE()
        return [
            Sentence(opening, Tone.PROMPT),
            Sentence(reason, Tone.NOTE),
            Sentence(reasons.tip(mistake.explanation), Tone.TIP),
        ]
