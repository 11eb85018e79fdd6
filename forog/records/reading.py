"""Reading a record: decode it, clean it if it was written by hand, and check it move by move."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from forog.engine.game import Ending, Game
from forog.engine.notation import parse_position, parse_side
from forog.engine.position import OPPONENT, SIDES, START
from forog.records import doubts, links, tags, terms
from forog.records.cleaning import clean
from forog.records.decoding import decode
from forog.records.errors import Fault, RecordError
from forog.records.lines import DEEPEST
from forog.records.record import FORMAT, LEVELS, RESULTS, UNFINISHED, Record, check_name, result_of
from forog.records.replaying import Replay
from forog.records.tokens import LIKE_A_MOVE, Token, tokenize

T = TypeVar("T")

_MOST_WARNINGS = 10
_MOST_TAGS_COMPARED = 200  # Looking for a near miss is slow.


def read_record(data: bytes | bytearray | memoryview | str) -> Record:
    """Read a `.forog` record. Whatever the data, the only error is `RecordError`."""
    if isinstance(data, str):
        data = data.removeprefix("\ufeff").encode("utf-8-sig", "surrogatepass")
    source, is_guessed = decode(bytes(data))
    garbled = doubts.about_encoding(source) if is_guessed else None
    # A file that gives its format is read as it stands if it can be, so that it never changes.
    if re.search(r"(?i)\[\s*+forog", source):
        with suppress(RecordError):
            if (
                record := (reader := _Reader(garbled)).read(source, by_hand=False)
            ) and reader.format:
                return record
    source, reader = clean(source), _Reader(garbled)
    try:
        return reader.read(source, by_hand=True)
    except RecordError as error:
        is_plain = error.reason is Fault.NEWER_FORMAT or not error.line
        cause = error if is_plain else doubts.second_game(source, error.line) or error
        cause.warnings = tuple(sorted(reader.doubts + reader.clues, key=lambda doubt: doubt.line))
        raise cause from None


class _Reader:
    def __init__(self, doubt: RecordError | None) -> None:
        self.doubts = [doubt] if doubt else []
        self.clues: list[RecordError] = []  # Worth saying only if the record is refused.
        self.format: int | None = None
        self._titles: list[Token] = []
        self._all_tags: list[Token] = []
        self._play: list[Token] = []
        self._tags: dict[str, Token] = {}
        self._links: dict[str, str] = {}
        self._unknown: set[str] = set()

    def read(self, source: str, by_hand: bool) -> Record:
        self._sort(source, by_hand)
        if self._titles and not (self._all_tags or any(t.kind == "move" for t in self._play)):
            raise self._titles[0].fault(Fault.NO_GAME)
        unknown = tuple((tag.name, tag.value) for tag in self._all_tags if not self._take(tag))
        variants = self._tag("Variants", tags.parse_any_variants)
        start = self._tag("Start", lambda text: parse_position(text, variants))
        replay = Replay(start or parse_position(str(START), variants), self._play, self.format != 1)
        titles = (title.text.rstrip(";,\t") if by_hand else title.text for title in self._titles)
        return Record(
            game=self._conclude(replay.game, replay.result),
            names={side: name for side in SIDES if (name := self._tag(side, check_name))},
            date=self._tag("Date", str) or "",
            title=" / ".join(titles),
            comments=replay.line.comments,
            tags=unknown,
            computer=self._tag("Computer", lambda text: parse_side(text.strip())),
            level=self._tag("Level", tags.one_of({str(level): level for level in LEVELS})),
            marks=replay.line.marks,
            times=replay.line.times,
            side_lines=replay.line.side_lines,
            clock=self._tag("Clock", terms.parse_clock) or {},
            match=self._tag("Match", terms.parse_match),
            score=self._tag("Score", terms.parse_score),
            aids=self._tag("Aids", tags.parse_aids) or "both",
            spent=self._tag("Spent", terms.parse_seconds) or 0,
            identity=self._links.get("GameId", ""),
            previous=self._links.get("Follows", ""),
            started=self._links.get("Started", ""),
            followed=self._links.get("Followed", ""),
            warnings=tuple(sorted(self.doubts, key=lambda doubt: doubt.line)),
        )

    def _sort(self, source: str, by_hand: bool) -> None:
        brackets: list[Token] = []
        for token in tokenize(source, by_hand):
            if token.kind in ("title", "comment") and len(self.doubts) < _MOST_WARNINGS:
                self.doubts += filter(None, [doubts.about(token)])
            if token.kind == "tag":
                self._all_tags.append(token)
                # At once, because a newer format may hold things that this one would misreport.
                if token.name.lower() == "forog" and token.value:
                    with token.blamed():
                        self.format = tags.parse_format(token.value)
            elif token.kind == "title":
                self._titles.append(token)
                if LIKE_A_MOVE.search(token.value):
                    self.doubts.append(token.fault(Fault.MOVES_ON_FIRST_LINE))
            else:
                self._note_brackets(token, brackets)
                self._play.append(token)
        if brackets:
            raise brackets[-1].fault(Fault.UNPAIRED_BRACKET)
        if (first := source.lstrip().partition("\n")[0])[:3].isalpha() and not self._titles:
            self.clues += [
                t._replace(text=first).fault(Fault.MOVES_ON_FIRST_LINE) for t in self._play[:1]
            ]

    @staticmethod
    def _note_brackets(token: Token, brackets: list[Token]) -> None:
        if token.kind == "open":
            brackets.append(token)
            if len(brackets) > DEEPEST:
                raise token.fault(Fault.TOO_DEEP, most=DEEPEST)
        elif token.kind == "close":
            if not brackets:
                raise token.fault(Fault.UNPAIRED_BRACKET)
            brackets.pop()

    def _take(self, tag: Token) -> bool:
        """Whether it is a tag that we know. One that only looks like it earns a warning."""
        if links.has_link_name(tag.name):
            return self._take_link(tag)
        name = tags.known_as(tag.name, self.format or FORMAT)
        if name in self._tags:
            raise tag.fault(Fault.REPEATED_TAG)
        if name and (self.format or _is_plausible(name, tag.value)):
            self._tags[name] = tag
            return True
        self._unknown.add(tag.name)
        has_room = len(self.doubts) < _MOST_WARNINGS and len(self._unknown) <= _MOST_TAGS_COMPARED
        if has_room and (meant := name or tags.resembled(tag.name)):
            self.doubts.append(tag.fault(Fault.UNREAD_TAG, name=meant))
        return False

    def _take_link(self, tag: Token) -> bool:
        link = links.read_link(tag.name, tag.value, self.format or FORMAT)
        if link is None:
            return False
        name, value = link
        if name in self._links:
            return False
        self._links[name] = value
        return True

    def _tag(self, name: str, parse: Callable[[str], T]) -> T | None:
        """A tag's value, or None if it is missing or empty."""
        token = self._tags.get(name)
        if not token or not token.value:
            return None
        with token.blamed():
            return parse(token.value)

    def _conclude(self, game: Game, last: Token | None) -> Game:
        """The game with the result that the record claims, if its moves allow that."""
        result = self._tag("Result", tags.parse_result) or UNFINISHED
        claim = self._tags.get("Result")
        if last and (stated := tags.parse_result(last.text)) != UNFINISHED:
            if result not in (stated, UNFINISHED):
                raise last.fault(Fault.TWO_RESULTS, result=result)
            result, claim = stated, last
        ending = self._tag("Ending", tags.parse_ending)

        winner = next((side for side in SIDES if RESULTS[side] == result), None)
        if not game.outcome and winner:
            game = (game.lose_on_time if ending == Ending.TIME else game.resign)(OPPONENT[winner])
        elif not game.outcome and (result != UNFINISHED or ending == Ending.AGREEMENT):
            game = game.agree_draw()
        if claim and result not in (result_of(game.outcome), UNFINISHED):
            raise claim.fault(Fault.WRONG_RESULT, result=result_of(game.outcome))
        if ending and ending != (game.outcome and game.outcome.ending):
            raise self._tags["Ending"].fault(Fault.WRONG_ENDING)
        return game


def _is_plausible(name: str, value: str) -> bool:
    """Written by hand, a Match is as likely to be "Léa against Sam" as a number of points."""
    try:
        {"Match": terms.parse_match, "Score": terms.parse_score}.get(name, str)(value)
    except RecordError:
        return False
    return True
