"""The game's themes: small named tests that tell a good move from a bad one.

Each test compares the boards after the two moves. If the good move passes, it yields a `_Clue`,
which says where to look, and whether the line that punishes the bad move bears the theme out.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from forog.coach_codes import Theme
from forog.computer.board_facts import (
    count,
    held,
    is_waiting,
    nearest_colours,
    needed_colours,
    ready_pots,
    waiting_pots,
)
from forog.computer.punishment import Punishment, Sequel
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import COLOURS, OPPONENT, POTS, RING, WOOD, Move, Position, Side

Decision = Literal["pot", "score", "order"]


class Explanation(NamedTuple):
    """What sets a good move apart from a bad one."""

    theme: Theme | None
    decision: Decision  # The first thing in which the two moves differ.
    pots: tuple[int, ...] = ()  # To mark on the board. The sentences speak of the first.
    marble: str = ""
    sequel: Sequel | None = None  # How the opponent makes use of the bad move, in its punishment.
    repeats: bool = False  # The bad move draws the game by repetition, and that is all.


class _Clue(NamedTuple):
    """One way in which a theme tells two moves apart."""

    pot: int
    marble: str = ""
    sequel: Sequel | None = None
    is_felt: bool = False  # With no sequel, whether the punishment shows the harm some other way.

    @property
    def is_borne_out(self) -> bool:
        return self.is_felt or self.sequel is not None

    def explanation(self, theme: Theme | None, decision: Decision) -> Explanation:
        pots = [self.pot]
        if self.sequel and self.sequel.pot != self.pot:
            pots.append(self.sequel.pot)
        return Explanation(theme, decision, tuple(pots), self.marble, self.sequel)


def explain(
    position: Position, played: Move, better: Move, punishment: Sequence[Move] = ()
) -> Explanation:
    """Tell why `played` is worse than `better`.

    The `punishment` is the line after `played`. If there is one, it must bear the theme out. With
    no theme, the explanation holds what that line shows: a misplaced marble, or the first score.
    """
    pair = _Pair(position, played, better, punishment)
    for theme in Theme:
        for clue in _TESTS[theme](pair):
            if clue.is_borne_out or not punishment:
                return clue.explanation(theme, pair.decision)
    for clue in _consequences(pair):
        return clue.explanation(None, pair.decision)
    return Explanation(None, pair.decision)


def explain_in(
    game: Game, played: Move, better: Move, punishment: Sequence[Move] = ()
) -> Explanation:
    """Do as `explain` does for a game's next move, which may be bad only because of its history."""
    explanation = explain(game.position, played, better, punishment)
    if game.play(played).is_drawn_by_repetition and explanation.theme is not Theme.WIN:
        return Explanation(None, explanation.decision, repeats=True)
    return explanation


def theme_of(
    position: Position, move: Move, worse: Sequence[Move], among: Sequence[Theme] = tuple(Theme)
) -> Explanation | None:
    """Tell what a good move does that none of the `worse` moves does."""
    if not worse:
        return None
    first, *others = [_Pair(position, other, move) for other in worse]
    for theme in among:
        clues = list(_TESTS[theme](first))
        if clues and all(any(_TESTS[theme](pair)) for pair in others):
            return clues[0].explanation(theme, first.decision)
    return None


def themes_for(position: Position, move: Move, other: Move) -> list[Theme]:
    """List every theme that favours a move over another, whatever follows."""
    pair = _Pair(position, other, move)
    return [theme for theme in Theme if any(_TESTS[theme](pair))]


class _Pair:
    """A bad move and a good one from the same position, side by side."""

    def __init__(
        self, position: Position, bad: Move, good: Move, punishment: Sequence[Move] = ()
    ) -> None:
        self.position = position
        self.mover = position.turn
        self.opponent = OPPONENT[position.turn]
        self.bad = bad
        self.good = good
        self.after_bad = rules.play(position, bad)
        self.after_good = rules.play(position, good)
        self.punishment = Punishment(self.after_bad, punishment)

    @property
    def decision(self) -> Decision:
        if self.bad.pot != self.good.pot:
            return "pot"
        return "score" if self.bad.scored != self.good.scored else "order"

    def fed_pots(self) -> list[int]:
        """List the opponent's pots that hold more after the bad move than after the good one."""
        bad, good = self.after_bad.pots, self.after_good.pots
        return [pot for pot in POTS[self.opponent] if len(bad[pot]) > len(good[pot])]

    def use_of_the_feeding(self) -> Sequel | None:
        """Find the opponent's score from a fed pot, or a waiting move that they owe to one."""
        fed = self.fed_pots()
        otherwise_empty = [pot for pot in fed if not self.after_good.pots[pot]]
        return self.punishment.score_from(fed) or self.punishment.wait_from(otherwise_empty)

    def misplaced(self, colours: str, pots: Sequence[int]) -> Iterator[tuple[str, int]]:
        """Give each marble of some colours that only the bad move drops in one of some pots."""
        dropped = rules.drops(self.bad.pot, self.bad.sown)
        bad, good = self.after_bad.pots, self.after_good.pots
        for colour in colours:
            for pot in pots:
                if (colour, pot) in dropped and bad[pot].count(colour) > good[pot].count(colour):
                    yield colour, pot

    def sent_over(self, colours: str) -> Iterator[tuple[str, int]]:
        """Give the misplaced marbles of which the bad move leaves more on the opponent's side."""
        bad, good = held(self.after_bad, self.opponent), held(self.after_good, self.opponent)
        for colour, pot in self.misplaced(colours, POTS[self.opponent]):
            if bad.count(colour) > good.count(colour):
                yield colour, pot


def _win(pair: _Pair) -> Iterator[_Clue]:
    """Test that the good move wins at once."""
    if rules.winner(pair.after_good) and not rules.winner(pair.after_bad):
        yield _Clue(pair.good.pot, pair.good.scored, is_felt=True)


def _threat(pair: _Pair) -> Iterator[_Clue]:
    """Test that it leaves the opponent no win in one."""
    if not rules.can_win(pair.after_good):
        for pot, colour in rules.scores(pair.after_bad):
            if rules.wins(pair.after_bad, colour):
                yield _Clue(pot, colour, is_felt=True)


def _wood(pair: _Pair) -> Iterator[_Clue]:
    """Test that it blocks a ready pot with the wooden marble, or sends over what the other keeps.

    The opponent must then score from that pot, or else the mover be stuck with the wood. It tells
    only how to sow a pot: by the tables, lifting one just to pass the wood on is usually wrong.
    """
    if pair.decision == "pot":
        return
    is_kept = WOOD in held(pair.after_bad, pair.mover)
    for marble, pot in rules.drops(pair.good.pot, pair.good.sown):
        if marble != WOOD or pot not in POTS[pair.opponent]:
            continue
        if is_kept or rules.scorable(pair.after_bad, pot):
            is_stuck = is_kept and pair.punishment.leaves_with(pair.mover, WOOD)
            yield _Clue(pot, WOOD, pair.punishment.score_from([pot]), is_felt=is_stuck)


def _fill(pair: _Pair) -> Iterator[_Clue]:
    """Test that it makes fewer of the opponent's pots ready. They must then score from one."""
    bad = ready_pots(pair.after_bad, pair.opponent)
    good = ready_pots(pair.after_good, pair.opponent)
    if len(good) < len(bad):
        for pot in bad:
            if pot not in good and not rules.scorable(pair.position, pot):
                yield _Clue(pot, sequel=pair.punishment.score_from([pot]))


def _patience(pair: _Pair) -> Iterator[_Clue]:
    """Test that it does not score yet. The opponent must then use a pot that the score fed."""
    if pair.bad.scored and not pair.good.scored and pair.fed_pots():
        yield _Clue(pair.bad.pot, pair.bad.scored, pair.use_of_the_feeding())


def _squeeze(pair: _Pair) -> Iterator[_Clue]:
    """Test that it waits when the opponent cannot. They must then use a pot that was fed."""
    if not waiting_pots(pair.after_good, pair.opponent):
        yield from _wait(pair)


def _colour(pair: _Pair) -> Iterator[_Clue]:
    """Test that it scores a colour nearer to a trio. That colour must then stay unscored."""
    bad, good = pair.bad.scored, pair.good.scored
    centre = pair.position.centre
    if bad and good and centre.count(good) > centre.count(bad):
        is_scored_later = any(move.scored == good for move in pair.punishment.own_moves)
        yield _Clue(pair.bad.pot, good, is_felt=not is_scored_later)


def _prepare(pair: _Pair) -> Iterator[_Clue]:
    """Test that it leaves the mover more ready pots. The mover must then not score at all."""
    bad = ready_pots(pair.after_bad, pair.mover)
    good = ready_pots(pair.after_good, pair.mover)
    if len(good) > len(bad) and not pair.bad.scored:
        scores_later = any(move.scored for move in pair.punishment.own_moves)
        for pot in good:
            if pot not in bad:
                yield _Clue(pot, is_felt=not scores_later)


def _gift(pair: _Pair) -> Iterator[_Clue]:
    """Test that it gives the opponent less of what they need.

    They must then score the very marble that they were given. If the two moves lift the same pot,
    so that nothing else differs, it is enough that they keep it to the end of the line.
    """
    centre = pair.position.centre
    bad = _worth(held(pair.after_bad, pair.opponent), centre, pair.opponent)
    good = _worth(held(pair.after_good, pair.opponent), centre, pair.opponent)
    if good < bad:
        for marble, pot in pair.sent_over(needed_colours(centre, pair.opponent)):
            is_kept = pair.decision != "pot" and pair.punishment.never_returns(marble, pot)
            yield _Clue(pot, marble, pair.punishment.score_of(marble, pot), is_felt=is_kept)


def _spare(pair: _Pair) -> Iterator[_Clue]:
    """Test that it keeps the mover a waiting move, or gives the opponent none.

    The mover must then send marbles over, or the opponent must wait.
    """
    own_bad = waiting_pots(pair.after_bad, pair.mover)
    own_good = waiting_pots(pair.after_good, pair.mover)
    theirs_bad = waiting_pots(pair.after_bad, pair.opponent)
    theirs_good = waiting_pots(pair.after_good, pair.opponent)
    if (own_bad and not own_good) or (theirs_good and not theirs_bad):
        return
    if theirs_bad and not theirs_good:
        reply = pair.punishment.waiting_reply()
        yield _Clue(reply.pot if reply else theirs_bad[0], sequel=reply)
    if own_good and not own_bad:
        next_moves = pair.punishment.own_moves[:1]
        must_give = any(not is_waiting(move) and not move.scored for move in next_moves)
        yield _Clue(own_good[0], is_felt=must_give)


def _wait(pair: _Pair) -> Iterator[_Clue]:
    """Test that it is a waiting move. The opponent must then use a pot that was fed."""
    if is_waiting(pair.good) and pair.fed_pots():
        yield _Clue(pair.bad.pot, sequel=pair.use_of_the_feeding())


def _hoard(pair: _Pair) -> Iterator[_Clue]:
    """Test that it keeps more on the mover's side. The opponent must use a pot that was fed."""
    keeps_more = len(held(pair.after_good, pair.mover)) > len(held(pair.after_bad, pair.mover))
    gives_fewer = len(held(pair.after_good, pair.opponent)) < len(
        held(pair.after_bad, pair.opponent)
    )
    if keeps_more and gives_fewer:
        yield _Clue(pair.bad.pot, sequel=pair.use_of_the_feeding())


def _home(pair: _Pair) -> Iterator[_Clue]:
    """Test that it keeps or scores more of what the mover needs.

    The marble that was sent away must then be missed: neither sent straight back, nor scored.
    """
    centre = pair.position.centre
    bad = _worth(held(pair.after_bad, pair.mover) + pair.bad.scored, centre, pair.mover)
    good = _worth(held(pair.after_good, pair.mover) + pair.good.scored, centre, pair.mover)
    if good > bad:
        for marble, pot in pair.sent_over(needed_colours(centre, pair.mover)):
            yield _Clue(pot, marble, is_felt=pair.punishment.is_missed(marble, pot))


def _worth(marbles: str, centre: str, side: Side) -> tuple[int, int]:
    """Rank some marbles by how many a side needs, and then by how many are its nearest colour."""
    return count(marbles, needed_colours(centre, side)), count(
        marbles, nearest_colours(centre, side)
    )


def _consequences(pair: _Pair) -> Iterator[_Clue]:
    """Find what the punishment shows: a misplaced marble that is scored, or else any score."""
    for marble, pot in pair.misplaced(COLOURS[pair.opponent], range(RING)):
        sequel = pair.punishment.score_of(marble, pot)
        if sequel:
            yield _Clue(pot, marble, sequel)
    sequel = pair.punishment.first_score()
    if sequel:
        yield _Clue(sequel.pot, sequel=sequel)


_TESTS: dict[Theme, Callable[[_Pair], Iterator[_Clue]]] = {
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
