"""Reading a record: from its tokens to a game that has been checked, move by move."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from forog.engine.errors import ForogError
from forog.engine.game import Ending, Game
from forog.engine.notation import parse_move, parse_position, parse_side, parse_variants
from forog.engine.position import OPPONENT, SIDES, START, Move
from tests.records.release_1.errors import Fault, RecordError
from tests.records.release_1.record import (
    FORMAT,
    KNOWN_TAGS,
    LEVELS,
    RESULTS,
    UNFINISHED,
    Record,
    check_name,
    result_of,
)
from tests.records.release_1.tokens import Token, decode, tokenize

T = TypeVar("T")

_TAG_NAMES = {name.lower(): name for name in KNOWN_TAGS}


def read_record(data: bytes | str) -> Record:
    """Read a `.forog` record. Whatever the data, the only error is `RecordError`."""
    source = decode(data if isinstance(data, bytes) else data.encode("utf-8-sig", "surrogatepass"))
    parts = _Parts()
    for token in tokenize(source):
        parts.add(token)
    return parts.record()


class _Parts:
    """A record's tokens, sorted by kind."""

    def __init__(self) -> None:
        self.title: Token | None = None
        self.result: Token | None = None
        self.tags: dict[str, Token] = {}
        self.other_tags: list[tuple[str, str]] = []
        self.moves: list[Token] = []
        self.comments: defaultdict[int, list[str]] = defaultdict(list)

    def add(self, token: Token) -> None:
        if token.kind == "title":
            self.title = token
        elif token.kind == "comment":
            self.comments[len(self.moves)].append(token.text[1:-1])
        elif token.kind == "tag":
            self._add_tag(token)
        elif self.result:
            raise token.fault(Fault.AFTER_RESULT)
        elif token.kind == "result":
            self.result = token
        else:
            self.moves.append(token)

    def _add_tag(self, token: Token) -> None:
        name = _TAG_NAMES.get(token.name.lower())
        if not name:
            self.other_tags.append((token.name, token.value))
            return
        if name in self.tags:
            raise token.fault(Fault.REPEATED_TAG)
        self.tags[name] = token
        # At once, because a newer format may hold things that this one would misreport.
        if name == "Forog":
            self._tag(name, _check_format)

    def _tag(self, name: str, parse: Callable[[str], T]) -> T | None:
        """A tag's value, or None if it is missing or empty."""
        token = self.tags.get(name)
        if not token or not token.value:
            return None
        with token.blamed():
            return parse(token.value)

    def record(self) -> Record:
        if self.title and not (self.tags or self.other_tags or self.moves):
            raise self.title.fault(Fault.NO_GAME)
        return Record(
            game=self._conclude(self._replay()),
            names={side: name for side in SIDES if (name := self._tag(side, check_name))},
            date=self._tag("Date", str) or "",
            title=self.title.text if self.title else "",
            comments={ply: tuple(texts) for ply, texts in self.comments.items()},
            tags=tuple(self.other_tags),
            computer=self._tag("Computer", lambda text: parse_side(text.strip())),
            level=self._tag("Level", _one_of({str(level): level for level in LEVELS})),
        )

    def _replay(self) -> Game:
        variants = self._tag("Variants", parse_variants)
        start = self._tag("Start", lambda text: parse_position(text, variants))
        played: list[Token] = []

        def moves() -> Iterator[Move]:
            for token in self.moves:
                played.append(token)
                yield parse_move(token.text)

        try:
            return Game(start or parse_position(str(START), variants)).play_all(moves())
        except ForogError as error:
            raise played[-1].error(error) from error

    def _conclude(self, game: Game) -> Game:
        """The game with the result that the record claims, if its moves allow that."""
        result = self._tag("Result", _parse_result) or UNFINISHED
        claim = self.tags.get("Result")
        if self.result and (last := _parse_result(self.result.text)) != UNFINISHED:
            if result not in (last, UNFINISHED):
                raise self.result.fault(Fault.TWO_RESULTS, result=result)
            result, claim = last, self.result
        ending = self._tag("Ending", _one_of({str(ending): ending for ending in Ending}))

        winner = next((side for side in SIDES if RESULTS[side] == result), None)
        if not game.outcome and winner:
            game = game.resign(OPPONENT[winner])
        elif not game.outcome and (result != UNFINISHED or ending == Ending.AGREEMENT):
            game = game.agree_draw()
        if claim and result not in (result_of(game.outcome), UNFINISHED):
            raise claim.fault(Fault.WRONG_RESULT, result=result_of(game.outcome))
        if ending and ending != (game.outcome and game.outcome.ending):
            raise self.tags["Ending"].fault(Fault.WRONG_ENDING)
        return game


def _one_of(values: Mapping[str, T]) -> Callable[[str], T]:
    def parse(text: str) -> T:
        if (key := text.strip().lower()) not in values:
            raise RecordError(Fault.BAD_VALUE, values=", ".join(values))
        return values[key]

    return parse


def _parse_result(text: str) -> str:
    plain = re.sub("[‐‑–—−]", "-", "".join(text.split())).replace("½", "1/2")
    return _one_of({result: result for result in (*RESULTS.values(), UNFINISHED)})(plain)


def _check_format(text: str) -> None:
    if (number := re.match(r"[0-9]+(\.[0-9]+)?", text.strip())) and float(number[0]) > FORMAT:
        raise RecordError(Fault.NEWER_FORMAT)
    _one_of({str(FORMAT): FORMAT})(text)
