"""What may be lifted and scored, and what a move does. Each rule of play is stated here, once.

Moves are checked by counting, never by listing: one pot can have twenty million sowings.
"""

from functools import cache

from forog.engine.errors import IllegalMoveError, Reason
from forog.engine.position import (
    COLOURS,
    OPPONENT,
    POT_NAMES,
    POTS,
    RING,
    TRIO,
    WOOD,
    Move,
    Position,
    Side,
    heap,
    owner,
    without,
)

TRIOS_TO_WIN = 2
THRESHOLD = 5
THRESHOLD_AFTER_TRIO = 4
SOWING_LIMIT = 5


@cache
def trios(centre: str, side: Side) -> int:
    return sum(centre.count(colour) == TRIO for colour in COLOURS[side])


def threshold(position: Position, side: Side) -> int:
    """How many marbles a pot must hold for `side` to score from it."""
    return THRESHOLD_AFTER_TRIO if trios(position.centre, side) else THRESHOLD


def winner(position: Position) -> Side | None:
    """The side with two trios. It can only be the one that has just moved."""
    side = OPPONENT[position.turn]
    return side if trios(position.centre, side) >= TRIOS_TO_WIN else None


@cache
def _winning_colours(centre: str, side: Side) -> tuple[str, ...]:
    return tuple(c for c in COLOURS[side] if trios(heap(centre + c), side) >= TRIOS_TO_WIN)


def wins(position: Position, scored: str) -> bool:
    """Whether scoring this marble wins the game for the side to move."""
    return scored in _winning_colours(position.centre, position.turn)


def can_win(position: Position) -> bool:
    """Whether the side to move has a winning move."""
    colours = _winning_colours(position.centre, position.turn)
    return bool(colours) and any(
        colour in scorable(position, pot) for pot in POTS[position.turn] for colour in colours
    )


def winning_pots(position: Position, side: Side) -> list[int]:
    """The pots from which a side could win at once, were it to move."""
    colours = _winning_colours(position.centre, side)
    return [pot for pot in POTS[side] if any(c in colours for c in scorable(position, pot))]


@cache
def marbles_to_go(centre: str, side: Side) -> int:
    """How many marbles a side must still score to win, at the fewest.

    >>> marbles_to_go("", "A"), marbles_to_go("RRTMSSS", "A"), marbles_to_go("RRTMSSS", "B")
    (6, 3, 3)
    """
    fullest = sorted(map(centre.count, COLOURS[side]))[-TRIOS_TO_WIN:]
    return sum(TRIO - count for count in fullest)


def has_marbles(position: Position, side: Side) -> bool:
    pots = POTS[side]
    return any(position.pots[pots.start : pots.stop])


def must_feed(position: Position) -> bool:
    return not has_marbles(position, OPPONENT[position.turn])


def landing(pot: int, drop: int) -> int:
    """The pot that receives a sowing's marble number `drop`, counted from 0."""
    return (pot + 1 + drop) % RING


def drops(pot: int, sown: str) -> list[tuple[str, int]]:
    """Each marble of a sowing, with the pot that it falls in."""
    return [(marble, landing(pot, drop)) for drop, marble in enumerate(sown)]


def marbles_sent(move: Move) -> int:
    """How many marbles a move drops on the other side."""
    return sum(owner(pot) != owner(move.pot) for _, pot in drops(move.pot, move.sown))


def why_not_lift(position: Position, pot: int) -> Reason | None:
    own = POTS[position.turn]
    if winner(position):
        return Reason.GAME_OVER
    if pot not in own:
        return Reason.NOT_YOUR_POT
    if not position.pots[pot]:
        return Reason.EMPTY_POT
    # Feeding is settled here, for any way of playing the pot: a score that does not win
    # still sows three marbles, which always reach the other side.
    if pot + len(position.pots[pot]) < own.stop and must_feed(position):
        return Reason.MUST_FEED
    return None


def why_no_score(position: Position, pot: int) -> Reason | None:
    """Why a pot's owner, on their turn, could not score from it whatever its colours."""
    if len(position.pots[pot]) < threshold(position, owner(pot)):
        return Reason.TOO_FEW_TO_SCORE
    if WOOD in position.pots[pot]:
        return Reason.WOOD_BLOCKS
    return None


def scorable(position: Position, pot: int) -> str:
    """The colours that a pot's owner, on their turn, could score from it."""
    if why_no_score(position, pot):
        return ""
    return "".join([colour for colour in COLOURS[owner(pot)] if colour in position.pots[pot]])


def scores(position: Position) -> list[tuple[int, str]]:
    """Each pot from which the side to move can score, with each colour that it can score there."""
    return [(pot, colour) for pot in liftable(position) for colour in scorable(position, pot)]


def why_not_score(position: Position, pot: int, marble: str) -> Reason | None:
    if marble in list(scorable(position, pot)):
        return None
    is_own = marble in list(COLOURS[owner(pot)])
    return why_no_score(position, pot) or (Reason.NOT_IN_HAND if is_own else Reason.NOT_YOUR_COLOUR)


def refusal(reason: Reason, position: Position, pot: int, marble: str = "") -> IllegalMoveError:
    """An error that carries every fact that a sentence about a pot may need."""
    return IllegalMoveError(
        reason,
        side=position.turn,
        pot=POT_NAMES[pot],
        marble=marble,
        count=len(position.pots[pot]),
        threshold=threshold(position, position.turn),
    )


def liftable(position: Position) -> list[int]:
    """The pots that the side to move may lift.

    >>> from forog import START
    >>> liftable(START)
    [0, 1, 2]
    """
    return [pot for pot in POTS[position.turn] if not why_not_lift(position, pot)]


def sowing_length(position: Position, pot: int, scored: str) -> int:
    """How many marbles are sown from a pot, after scoring one or none."""
    count = len(position.pots[pot]) - len(scored)
    if not scored:
        return count
    if wins(position, scored):
        return 0
    return min(count, SOWING_LIMIT) if position.variants.limit else count


def check_steps(position: Position, move: Move) -> None:
    """Refuse a move, finished or not, if one of its steps so far is illegal."""
    pot, sown, scored = move
    if not 0 <= pot < RING:
        raise IllegalMoveError(Reason.NOT_YOUR_POT, side=position.turn, pot=pot)
    if reason := why_not_lift(position, pot) or (scored and why_not_score(position, pot, scored)):
        raise refusal(reason, position, pot, scored)
    if sown and scored and wins(position, scored):
        raise refusal(Reason.SOWN_AFTER_WIN, position, pot)
    hand = without(position.pots[pot], scored)
    for marble in sown:
        if marble not in hand:
            raise refusal(Reason.NOT_IN_HAND, position, pot, marble)
        hand = hand.replace(marble, "", 1)


def wrong_count(position: Position, move: Move) -> IllegalMoveError:
    needed = sowing_length(position, move.pot, move.scored)
    return IllegalMoveError(
        Reason.WRONG_COUNT, pot=POT_NAMES[move.pot], count=needed, given=len(move.sown)
    )


def lifted(position: Position, pot: int, scored: str) -> Position:
    """The position after a move, less the marbles that its player had in hand."""
    pots = list(position.pots)
    first_score = scored and not position.centre
    pots[pot] = WOOD if position.variants.wood and first_score else ""
    centre = heap(position.centre + scored)
    return Position(tuple(pots), centre, OPPONENT[position.turn], position.variants)


def sow(pots: tuple[str, ...], pot: int, sown: str, unsown: str = "") -> tuple[str, ...]:
    """The ring once marbles are dropped clockwise from `pot`, and `unsown` is put back in it."""
    ring = list(pots)
    ring[pot] += unsown
    for drop, marble in enumerate(sown):
        ring[landing(pot, drop)] += marble
    return tuple(map(heap, ring))


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises `IllegalMoveError` if the rules forbid it.

    >>> from forog import START, parse_move
    >>> print(play(START, parse_move("A3:MMM")))
    RRR/TTT/-/MSSS/MEEE/MCCC - B
    """
    check_steps(position, move)
    pot, sown, scored = move
    if len(sown) != sowing_length(position, pot, scored):
        raise wrong_count(position, move)
    pots, centre, turn, variants = lifted(position, pot, scored)
    unsown = without(position.pots[pot], scored + sown)
    return Position(sow(pots, pot, sown, unsown), centre, turn, variants)
