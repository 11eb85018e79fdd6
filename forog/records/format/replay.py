"""Playing through a record's moves, marks, comments and brackets, to make a checked tree."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from forog.engine import rules
from forog.engine.errors import ForogError
from forog.engine.game import Game, Outcome, checked_game, outcome_after, refuse_if_over
from forog.engine.notation import parse_move
from forog.engine.position import Move, Position
from forog.records.format.errors import Fault
from forog.records.format.lines import MARKS, Line
from forog.records.format.record import UNFINISHED, result_of
from forog.records.format.terms import parse_seconds
from forog.records.format.tokens import Token
from forog.records.format.values import parse_result

_TIME = re.compile(r"\s?\[%clk\s(?P<seconds>[^][]*+)\]\s?")
_ESCAPED_TIME = re.compile(r"\[%(%+clk)")
_MARKS_BY_NUMBER = {"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}  # PGN's.


class Replay(NamedTuple):
    """What a record's moves come to, before any resignation or agreed draw is applied."""

    game: Game
    line: Line
    result: Token | None  # The one written after the last move.


def replay(start: Position, tokens: list[Token], has_times: bool) -> Replay:
    """Play through tokens whose brackets are paired. Raises `RecordError` at the first fault.

    Unless the format `has_times`, what looks like a time in a comment is only words.
    """
    walk = _Walk(start, tokens, has_times)
    main = walk.read_line(Game(start).outcome, opening=None)
    line = main.finished()
    return Replay(checked_game(tuple(walk.positions), line.moves, main.outcome), line, main.result)


@dataclass
class _LineSoFar:
    """A line that is still being read."""

    first_ply: int
    outcome: Outcome | None  # By the rules, after the moves so far.
    moves: list[Move] = field(default_factory=list)
    comments: dict[int, list[str]] = field(default_factory=dict)
    marks: dict[int, str] = field(default_factory=dict)
    times: dict[int, float] = field(default_factory=dict)
    side_lines: list[Line] = field(default_factory=list)
    result: Token | None = None
    # How many comments the move before it had, when each side line came, and when the result did.
    comments_before_sides: list[int] = field(default_factory=list)
    comments_before_result: int = 0

    @property
    def last_ply(self) -> int:
        return self.first_ply + len(self.moves) - 1

    def comment_count(self, ply: int) -> int:
        return len(self.comments.get(ply, ()))

    def add_comment(self, text: str) -> None:
        self.comments.setdefault(self.last_ply, []).append(text)

    def finished(self) -> Line:
        comments = {ply: tuple(texts) for ply, texts in self.comments.items()}
        side_lines = tuple(self._placed_side_lines() if comments else self.side_lines)
        return Line(self.first_ply, tuple(self.moves), comments, self.marks, self.times, side_lines)

    def _placed_side_lines(self) -> Iterator[Line]:
        """Tell each side line how many comments were written after it."""
        for side, before in zip(self.side_lines, self.comments_before_sides, strict=True):
            after = self.comment_count(min(side.ply, self.last_ply)) - before
            yield replace(side, comments_after=after) if after else side


class _Walk:
    """One walk through the tree, which keeps only the positions that lead to the move in hand."""

    def __init__(self, start: Position, tokens: list[Token], has_times: bool) -> None:
        self.positions = [start]
        self._occurrences = Counter([start])  # For draws by repetition.
        self._tokens = iter(tokens)
        self._has_times = has_times

    def read_line(self, outcome: Outcome | None, opening: Token | None) -> _LineSoFar:
        """Read the main line or, after its `opening` bracket, a side line."""
        line = _LineSoFar(len(self.positions), outcome)
        # Only a game with no move can have a side line that follows no move.
        early_bracket = None
        for token in self._tokens:
            if token.kind == "close":
                break
            if token.kind == "open" and not line.moves and not early_bracket:
                early_bracket = token
            self._add(token, line)
            if early_bracket and (line.moves or opening):
                raise early_bracket.fault(Fault.BAD_SIDE_LINE)
        if opening and not line.moves:
            raise opening.fault(Fault.BAD_SIDE_LINE)
        return line

    def _add(self, token: Token, line: _LineSoFar) -> None:
        if token.kind == "comment":
            self._add_comment(token, line)
        elif token.kind == "open":
            line.side_lines.append(self._read_side_line(token, line))
            line.comments_before_sides.append(line.comment_count(line.last_ply))
        elif token.kind == "aside":
            line.add_comment(token.value)
        elif token.kind == "sign":
            self._add_sign(token, line)
        elif line.result:
            raise token.fault(Fault.AFTER_RESULT)
        elif token.kind == "result":
            line.result = token
            line.comments_before_result = line.comment_count(line.last_ply)
        elif token.kind == "mark":
            self._add_mark(token, line)
        else:
            self._add_move(token, line)

    def _add_move(self, token: Token, line: _LineSoFar) -> None:
        try:  # Not `token.blamed()`, which is too slow to enter for every move.
            move = parse_move(token.text)
            refuse_if_over(line.outcome)
            position = rules.play(self.positions[-1], move)
        except ForogError as error:
            raise token.error(error) from error
        self._step_to(position)
        line.moves.append(move)
        line.outcome = outcome_after(move, position, self._occurrences[position])

    @staticmethod
    def _add_mark(token: Token, line: _LineSoFar) -> None:
        mark = token.text.strip("()")
        if not line.moves or line.last_ply in line.marks or mark not in MARKS:
            raise token.fault(Fault.BAD_MARK)
        line.marks[line.last_ply] = mark

    @staticmethod
    def _add_sign(token: Token, line: _LineSoFar) -> None:
        """Make a sign its move's mark if it stands for one and there is room, or else a comment."""
        mark = _MARKS_BY_NUMBER.get(token.text)
        if mark and line.moves and line.marks.get(line.last_ply, mark) == mark:
            line.marks[line.last_ply] = mark
        else:
            line.add_comment(token.text)

    def _add_comment(self, token: Token, line: _LineSoFar) -> None:
        """Add a comment's words, and the time of the move before it, if it gives one."""
        text = token.text[1:-1]
        if self._has_times:
            time = _TIME.search(text)
            if time and line.moves:
                with token.blamed():
                    line.times[line.last_ply] = parse_seconds(time["seconds"])
                gap = "\n" if "\n" in time[0] else " "
                text = f"{text[: time.start()]}{gap}{text[time.end() :]}".strip()
                if not text:
                    return
            text = _ESCAPED_TIME.sub(r"[\1", text)
        line.add_comment(text)

    def _read_side_line(self, opening: Token, parent: _LineSoFar) -> Line:
        """Read a side line in the place of its parent's last move, and come back."""
        here = self.positions[-1]
        if parent.moves:
            self._step_back()
        side = self.read_line(None if parent.moves else parent.outcome, opening)
        for _ in side.moves:
            self._step_back()
        if parent.moves:
            self._step_to(here)
        return _with_claimed_result(side)

    def _step_to(self, position: Position) -> None:
        self.positions.append(position)
        self._occurrences[position] += 1

    def _step_back(self) -> None:
        self._occurrences[self.positions.pop()] -= 1


def _with_claimed_result(side: _LineSoFar) -> Line:
    """Finish a side line. It keeps its result only if the moves themselves reach none."""
    line = side.finished()
    if not side.result:
        return line
    claimed = parse_result(side.result.text)
    reached = result_of(side.outcome)
    if claimed in (UNFINISHED, reached):
        return line
    if side.outcome:
        raise side.result.fault(Fault.WRONG_RESULT, result=reached)
    after = side.comment_count(side.last_ply) - side.comments_before_result
    return replace(line, result=claimed, comments_after_result=after)
