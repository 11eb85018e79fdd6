"""The game's themes: small named tests that tell a good move from a bad one.

Each test compares the boards after the two moves. If the good move passes, it yields a `Clue`,
which says where to look.
"""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from forog.coach_codes import Case, Theme
from forog.computer.coach.board_facts import (
    count,
    held,
    is_waiting,
    nearest_colours,
    needed_colours,
    ready_pots,
    waiting_pots,
)
from forog.engine import rules
from forog.engine.position import OPPONENT, POTS, WOOD, Move, Position, Side

Decision = Literal["pot", "score", "order"]


class Clue(NamedTuple):
    """One way in which a theme tells two moves apart."""

    pot: int
    marble: str = ""
    case: Case | None = None


def themes_for(position: Position, move: Move, other: Move) -> list[Theme]:
    """List every theme that favours a move over another."""
    pair = Pair(position, other, move)
    return [theme for theme, test in TESTS.items() if any(test(pair))]


class Pair:
    """A bad move and a good one from the same position, side by side."""

    def __init__(self, position: Position, bad: Move, good: Move) -> None:
        self.position = position
        self.mover = position.turn
        self.opponent = OPPONENT[position.turn]
        self.bad = bad
        self.good = good
        self.after_bad = rules.play(position, bad)
        self.after_good = rules.play(position, good)

    @property
    def decision(self) -> Decision:
        if self.bad.pot != self.good.pot:
            return "pot"
        return "score" if self.bad.scored != self.good.scored else "order"

    @property
    def feeds_more(self) -> bool:
        """Whether one of the opponent's pots holds more after the bad move than after the good."""
        bad, good = self.after_bad.pots, self.after_good.pots
        return any(len(bad[pot]) > len(good[pot]) for pot in POTS[self.opponent])

    @property
    def scores_a_third_colour(self) -> bool:
        """Whether the bad move scores a colour that is still behind two others."""
        centres = (self.position.centre, self.after_bad.centre)
        needed = "".join(needed_colours(centre, self.mover) for centre in centres)
        return bool(self.bad.scored) and self.bad.scored not in needed

    def sent_over(self, colours: str) -> Iterator[tuple[str, int]]:
        """Give each marble of some colours that only the bad move sends over, with its pot."""
        bad, good = self.after_bad, self.after_good
        dropped = rules.drops(self.bad.pot, self.bad.sown)
        for colour in colours:
            if held(bad, self.opponent).count(colour) <= held(good, self.opponent).count(colour):
                continue
            for pot in POTS[self.opponent]:
                is_extra = bad.pots[pot].count(colour) > good.pots[pot].count(colour)
                if is_extra and (colour, pot) in dropped:
                    yield colour, pot


def _win(pair: Pair) -> Iterator[Clue]:
    """Test that the good move wins at once."""
    if rules.winner(pair.after_good) and not rules.winner(pair.after_bad):
        yield Clue(pair.good.pot, pair.good.scored)


def _threat(pair: Pair) -> Iterator[Clue]:
    """Test that it leaves the opponent no win in one."""
    if not rules.can_win(pair.after_good):
        for pot, colour in rules.scores(pair.after_bad):
            if rules.wins(pair.after_bad, colour):
                yield Clue(pot, colour)


def _wood(pair: Pair) -> Iterator[Clue]:
    """Test that it blocks a ready pot of the opponent's with the wooden marble, or a fuller one.

    It tells only how to sow a pot: by the tables, lifting one just to pass the wood on is usually
    wrong.
    """
    if pair.decision == "pot":
        return
    bad = pair.after_bad
    blocked = next((bad.pots[pot] for pot in POTS[pair.opponent] if WOOD in bad.pots[pot]), "")
    for marble, pot in rules.drops(pair.good.pot, pair.good.sown):
        if marble != WOOD or pot not in POTS[pair.opponent]:
            continue
        if rules.scorable(bad, pot) or len(bad.pots[pot]) > len(blocked):
            yield Clue(pot, WOOD)


def _fill(pair: Pair) -> Iterator[Clue]:
    """Test that it makes fewer of the opponent's pots ready."""
    bad = ready_pots(pair.after_bad, pair.opponent)
    good = ready_pots(pair.after_good, pair.opponent)
    if len(good) < len(bad):
        for pot in bad:
            if pot not in good and not rules.scorable(pair.position, pot):
                yield Clue(pot)


def _patience(pair: Pair) -> Iterator[Clue]:
    """Test that it does not score yet, where the score is of no use or helps the opponent."""
    if pair.bad.scored and not pair.good.scored:
        if pair.scores_a_third_colour:
            yield Clue(pair.bad.pot, pair.bad.scored, Case.THIRD_COLOUR)
        elif pair.feeds_more:
            yield Clue(pair.bad.pot, pair.bad.scored)
        else:
            for gift in _gift(pair):
                yield gift._replace(case=Case.SCORE_WITH_A_GIFT)


def _squeeze(pair: Pair) -> Iterator[Clue]:
    """Test that it waits when the opponent cannot."""
    if not waiting_pots(pair.after_good, pair.opponent):
        yield from _wait(pair)


def _colour(pair: Pair) -> Iterator[Clue]:
    """Test that it scores a colour nearer to a trio: more is scored, or else more is at home."""
    bad, good = pair.bad.scored, pair.good.scored
    if not (bad and good):
        return
    centre, home = pair.position.centre, held(pair.position, pair.mover)
    if centre.count(good) > centre.count(bad):
        yield Clue(pair.bad.pot, good)
    elif centre.count(good) == centre.count(bad) and home.count(good) > home.count(bad):
        yield Clue(pair.bad.pot, good, Case.COLOUR_AT_HOME)


def _prepare(pair: Pair) -> Iterator[Clue]:
    """Test that it leaves the mover more ready pots."""
    bad = ready_pots(pair.after_bad, pair.mover)
    good = ready_pots(pair.after_good, pair.mover)
    if len(good) > len(bad) and not pair.bad.scored:
        for pot in good:
            if pot not in bad:
                is_emptied = pot == pair.bad.pot and rules.scorable(pair.position, pot)
                yield Clue(pot, case=Case.READY_POT_EMPTIED if is_emptied else None)


def _gift(pair: Pair) -> Iterator[Clue]:
    """Test that it gives the opponent less of what they need."""
    centre = pair.position.centre
    bad = _worth(held(pair.after_bad, pair.opponent), centre, pair.opponent)
    good = _worth(held(pair.after_good, pair.opponent), centre, pair.opponent)
    if good < bad:
        for marble, pot in pair.sent_over(needed_colours(centre, pair.opponent)):
            yield Clue(pot, marble)


def _spare(pair: Pair) -> Iterator[Clue]:
    """Test that it keeps the mover a waiting move, or gives the opponent none."""
    own_bad = waiting_pots(pair.after_bad, pair.mover)
    own_good = waiting_pots(pair.after_good, pair.mover)
    theirs_bad = waiting_pots(pair.after_bad, pair.opponent)
    theirs_good = waiting_pots(pair.after_good, pair.opponent)
    if (own_bad and not own_good) or (theirs_good and not theirs_bad):
        return
    if theirs_bad and not theirs_good:
        yield Clue(theirs_bad[0], case=Case.THEIR_WAITING_MOVE)
    if own_good and not own_bad:
        yield Clue(own_good[0])


def _wait(pair: Pair) -> Iterator[Clue]:
    """Test that it is a waiting move, where the other feeds the opponent."""
    if is_waiting(pair.good) and pair.feeds_more:
        yield Clue(pair.bad.pot)


def _hoard(pair: Pair) -> Iterator[Clue]:
    """Test that it keeps more on the mover's side."""
    keeps_more = len(held(pair.after_good, pair.mover)) > len(held(pair.after_bad, pair.mover))
    gives_fewer = len(held(pair.after_good, pair.opponent)) < len(
        held(pair.after_bad, pair.opponent)
    )
    if keeps_more and gives_fewer:
        yield Clue(pair.bad.pot)


def _home(pair: Pair) -> Iterator[Clue]:
    """Test that it keeps or scores more of what the mover needs."""
    centre = pair.position.centre
    bad = _worth(held(pair.after_bad, pair.mover) + pair.bad.scored, centre, pair.mover)
    good = _worth(held(pair.after_good, pair.mover) + pair.good.scored, centre, pair.mover)
    if good > bad:
        for marble, pot in pair.sent_over(needed_colours(centre, pair.mover)):
            yield Clue(pot, marble)


def _worth(marbles: str, centre: str, side: Side) -> tuple[int, int]:
    """Rank some marbles by how many a side needs, and then by how many are its nearest colour."""
    return count(marbles, needed_colours(centre, side)), count(
        marbles, nearest_colours(centre, side)
    )


TESTS: dict[Theme, Callable[[Pair], Iterator[Clue]]] = {
    Theme.WIN: _win,
    Theme.THREAT: _threat,
    Theme.WOOD: _wood,
    Theme.FILL: _fill,
    Theme.PATIENCE: _patience,
    Theme.SQUEEZE: _squeeze,
    Theme.COLOUR: _colour,
    Theme.PREPARE: _prepare,
    Theme.GIFT: _gift,
    Theme.SPARE: _spare,
    Theme.WAIT: _wait,
    Theme.HOARD: _hoard,
    Theme.HOME: _home,
}
