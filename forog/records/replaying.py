"""From a record's moves, marks, comments and brackets to a tree that the engine has checked."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from forog.engine import rules
from forog.engine.errors import ForogError
from forog.engine.game import Game, Outcome, checked_game, outcome_after, refuse_if_over
from forog.engine.notation import parse_move
from forog.engine.position import Move, Position
from forog.records.errors import Fault
from forog.records.lines import MARKS, Line
from forog.records.record import UNFINISHED, result_of
from forog.records.tags import parse_result
from forog.records.terms import parse_seconds
from forog.records.tokens import Token

_CLOCK = re.compile(r"\s?\[%clk\s([^][]*+)\]\s?")
_ESCAPED_CLOCK = re.compile(r"\[%(%+clk)")


class Replay:
    """It walks the tree once, keeping only the positions that lead to the move being read."""

    def __init__(self, start: Position, tokens: list[Token], has_times: bool) -> None:
        self._tokens, self._has_times = iter(tokens), has_times
        self._seen = Counter([start])
        self._positions = [start]
        self.line, outcome, self.result = self._read_line(Game(start).outcome, opening=None)
        self.game = checked_game(tuple(self._positions), self.line.moves, outcome)

    def _read_line(
        self, outcome: Outcome | None, opening: Token | None
    ) -> tuple[Line, Outcome | None, Token | None]:
        first, result = len(self._positions), None
        moves: list[Move] = []
        comments: dict[int, list[str]] = {}
        marks: dict[int, str] = {}
        times: dict[int, float] = {}
        sides: list[Line] = []
        early = None  # A side line before any move, as only a game with no move can have.
        for token in self._tokens:
            ply = first + len(moves) - 1
            if token.kind == "comment":
                for note in self._notes(token, may_be_timed=bool(moves)):
                    if isinstance(note, str):
                        comments.setdefault(ply, []).append(note)
                    else:
                        times[ply] = note
            elif token.kind == "close":
                break
            elif token.kind == "open":
                early = early or (None if moves else token)
                sides.append(self._read_side_line(token, bool(moves), outcome))
            elif result:
                raise token.fault(Fault.AFTER_RESULT)
            elif token.kind == "result":
                result = token
            elif token.kind == "mark":
                if not moves or ply in marks or token.text.strip("()") not in MARKS:
                    raise token.fault(Fault.BAD_MARK)
                marks[ply] = token.text.strip("()")
            else:
                move, outcome = self._play(token, outcome)
                moves.append(move)
            if early and (moves or opening):
                raise early.fault(Fault.BAD_SIDE_LINE)
        if opening and not moves:
            raise opening.fault(Fault.BAD_SIDE_LINE)
        texts = {ply: tuple(each) for ply, each in comments.items()}
        return Line(first, tuple(moves), texts, marks, times, tuple(sides)), outcome, result

    def _read_side_line(self, opening: Token, replaces: bool, outcome: Outcome | None) -> Line:
        replaced = [self._step_back()] if replaces else []
        line, outcome, claim = self._read_line(None if replaces else outcome, opening)
        for _ in line.moves:
            self._step_back()
        self._positions += replaced
        self._seen.update(replaced)
        result = parse_result(claim.text) if claim else UNFINISHED
        if claim and outcome and result not in (UNFINISHED, result_of(outcome)):
            raise claim.fault(Fault.WRONG_RESULT, result=result_of(outcome))
        return line if outcome or result == UNFINISHED else replace(line, result=result)

    def _step_back(self) -> Position:
        self._seen[self._positions[-1]] -= 1
        return self._positions.pop()

    def _play(self, token: Token, outcome: Outcome | None) -> tuple[Move, Outcome | None]:
        try:
            move = parse_move(token.text)
            refuse_if_over(outcome)
            position = rules.play(self._positions[-1], move)
        except ForogError as error:
            raise token.error(error) from error
        self._positions.append(position)
        self._seen[position] += 1
        return move, outcome_after(move, position, self._seen[position])

    def _notes(self, token: Token, may_be_timed: bool) -> Iterator[str | float]:
        """A comment's time and its text."""
        text = token.text[1:-1]
        if self._has_times and may_be_timed and (clock := _CLOCK.search(text)):
            with token.blamed():
                yield parse_seconds(clock[1])
            if not (text := f"{text[: clock.start()]} {text[clock.end() :]}".strip()):
                return
        yield _ESCAPED_CLOCK.sub(r"[\1", text) if self._has_times else text
