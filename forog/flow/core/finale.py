"""What is shown and said when a game has ended."""

from enum import Enum, auto
from typing import NamedTuple

from forog.engine import rules
from forog.engine.position import COLOURS, OPPONENT, SIDES, Side
from forog.records import Record
from forog.records.matches.match import match_winner
from forog.text import endings, narration


class Mood(Enum):
    WIN = auto()
    MATCH = auto()  # A person has won the match.
    DRAW = auto()
    DEFEAT = auto()  # The computer has won.

    @property
    def is_festive(self) -> bool:
        return self in (Mood.WIN, Mood.MATCH)


class Finale(NamedTuple):
    mood: Mood
    winner: Side | None
    colours: str  # The two in the picture: the winner's best or, after a draw, each player's.
    title: str
    margin: str  # How close it was.
    score: str
    next_step: str


def finale_of(record: Record) -> Finale:
    """Sum up a game that is over."""
    assert record.game.outcome
    champion, centre = match_winner(record), record.game.position.centre
    winner, names = record.game.outcome.winner, narration.names_of(record)
    to_go = {side: rules.marbles_to_go(centre, side) for side in SIDES}
    best = {side: sorted(COLOURS[side], key=centre.count, reverse=True) for side in SIDES}
    if winner:
        colours = best[winner][0] + best[winner][1]
        margin = endings.margin(names[OPPONENT[winner]], to_go[OPPONENT[winner]])
    else:
        colours = best["A"][0] + best["B"][0]
        margin = endings.BOTH_TO_GO(a=names["A"], b=names["B"], count=to_go["A"], other=to_go["B"])

    hero = champion or winner  # A draw can win a match.
    if not hero:
        mood, title, next_step = Mood.DRAW, endings.DRAW, endings.AFTER_A_DRAW
    elif hero == record.computer:
        title = endings.MATCH_LOST if champion else endings.DEFEAT
        mood, next_step = Mood.DEFEAT, endings.AFTER_A_DEFEAT
    elif champion:
        mood, title, next_step = Mood.MATCH, endings.MATCH_WON, endings.AFTER_A_MATCH
    else:
        mood, title, next_step = Mood.WIN, endings.WIN, endings.AFTER_A_WIN
    if not record.game.moves:  # There is nothing to review.
        next_step = endings.REMATCH
    headline = title(name=names[hero] if hero else "")
    return Finale(mood, hero, colours, headline, margin, narration.standing(record), next_step())
