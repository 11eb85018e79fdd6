"""Reading a record: decode it, clean it if it was written by hand, and check it move by move."""

import re
from contextlib import suppress

from forog.engine.game import Ending, Game
from forog.engine.notation import check_position
from forog.engine.position import OPPONENT, SIDES, START, Position
from forog.records.format import doubts, tags, values
from forog.records.format.cleaning import clean, commented_tags_in_braces, is_commented_tag
from forog.records.format.decoding import check_text, decode
from forog.records.format.errors import Fault, RecordError
from forog.records.format.grammar import LIKE_A_MOVE
from forog.records.format.header import Header
from forog.records.format.lines import DEEPEST
from forog.records.format.record import RESULTS, UNFINISHED, Record, result_of
from forog.records.format.replay import replay
from forog.records.format.titles import is_title
from forog.records.format.tokens import Token, tokenize

_MOST_WARNINGS = 10
_SHORTEST_WORD = 3  # A move or its number never begins with so many letters.
_FORMAT_TAG = re.compile(r"\[\s*+forog", re.IGNORECASE)
_TAG_NAME = re.compile(r"\[\s*+(\w++)")
_COMMENT = re.compile(r"\{[^}]*+\}?")


def read_record(data: bytes | bytearray | memoryview | str) -> Record:
    """Read a `.forog` record. Whatever the data, the only error is `RecordError`."""
    warnings = []
    if isinstance(data, str):
        source = check_text(data)
    else:
        decoded = decode(bytes(data))
        source = decoded.text
        if decoded.is_guessed:
            warnings.append(RecordError(Fault.DOUBTFUL_ENCODING))
    return _read_as_it_stands(source, warnings) or _read_by_hand(clean(source), warnings)


def _read_as_it_stands(source: str, warnings: list[RecordError]) -> Record | None:
    """Read a record that gives its format and needs no cleaning, or else give None.

    This is tried first, so that nothing in a file that Forog wrote is ever changed.
    """
    if not _FORMAT_TAG.search(source):
        return None
    reader = _Reader(source, warnings, by_hand=False)
    with suppress(RecordError):
        record = reader.read()
        if reader.version is not None:
            return record
    return None


def _read_by_hand(source: str, warnings: list[RecordError]) -> Record:
    """Read a record as people write one. A refusal carries the doubts that may explain it."""
    if not _FORMAT_TAG.search(source):  # A file that has one must always give the same game.
        source = commented_tags_in_braces(source)
    reader = _Reader(source, warnings, by_hand=True)
    try:
        return reader.read()
    except RecordError as error:
        if error.reason is not Fault.NEWER_FORMAT and _holds_several_games(source):
            raise RecordError(Fault.SEVERAL_GAMES) from None
        error.warnings = _by_line(reader.warnings + reader.clues)
        raise error from None


def _holds_several_games(source: str) -> bool:
    """Tell whether the tag that heads a file comes again after some moves, to head another game."""
    source = _COMMENT.sub("", source)
    first_tag = _TAG_NAME.search(source)
    first_move = first_tag and LIKE_A_MOVE.search(source, first_tag.end())
    if not first_tag or not first_move:
        return False
    again = [tag for tag in _TAG_NAME.finditer(source, first_move.end()) if tag[1] == first_tag[1]]
    if not again or tags.named(first_tag[1]):
        return bool(again)
    with suppress(RecordError):  # An unknown tag may only be a note among the moves.
        return bool(_Reader(source[again[-1].start() :], [], by_hand=True).read().game.moves)
    return False


def _by_line(warnings: list[RecordError]) -> tuple[RecordError, ...]:
    return tuple(sorted(warnings, key=lambda warning: warning.line))


class _Reader:
    """One attempt to read a text. What it has noticed can still be asked for after a refusal."""

    def __init__(self, source: str, warnings: list[RecordError], by_hand: bool) -> None:
        self.warnings = list(warnings)
        self.clues: list[RecordError] = []  # Doubts worth giving only if the record is refused.
        self.version: int | None = None  # The format, if the record gives it.
        self._source = source
        self._by_hand = by_hand
        self._titles: list[Token] = []
        self._tags: list[Token] = []
        self._play: list[Token] = []  # The moves, and all that stands among them.
        self._open_brackets: list[Token] = []

    def read(self) -> Record:
        """Make the record. Raises `RecordError`."""
        self._sort_tokens()
        has_moves = any(token.kind == "move" for token in self._play)
        if self._titles and not self._tags and not has_moves:
            raise self._titles[0].fault(Fault.NO_GAME)
        header = self._read_header()
        start = _start_in(header)
        for title in self._titles:
            if self._may_warn():
                self._warn(doubts.about_variants_in(title, start.variants))
        played = replay(start, self._play, has_times=self.version != 1)
        return Record(
            game=_with_claimed_result(played.game, header, played.result),
            names={side: header.values[side] for side in SIDES if side in header.values},
            title=self._title(),
            comments=played.line.comments,
            tags=tuple((tag.name, tag.value) for tag in header.unknown),
            marks=played.line.marks,
            times=played.line.times,
            side_lines=played.line.side_lines,
            warnings=_by_line(self.warnings),
            **header.fields(),
        )

    def _sort_tokens(self) -> None:
        """Sort the tokens into titles, tags and play, and check that the brackets are paired."""
        for token in tokenize(self._source, self._by_hand):
            if token.kind == "title":
                self._add_title(token)
            elif token.kind == "tag":
                self._add_tag(token)
            else:
                self._add_to_play(token)
        if self._open_brackets:
            raise self._open_brackets[-1].fault(Fault.UNPAIRED_BRACKET)
        self._note_if_first_line_looks_like_a_title()

    def _add_title(self, title: Token) -> None:
        self._titles.append(title)
        if self._may_warn():
            self._warn(doubts.about_title(title))
        if LIKE_A_MOVE.search(title.value):
            self._warn(title.fault(Fault.MOVES_ON_FIRST_LINE))

    def _add_tag(self, tag: Token) -> None:
        self._tags.append(tag)
        # At once, because a newer format may hold things that this one would misreport.
        if tag.name.lower() == "forog" and tag.value:
            with tag.blamed():
                self.version = values.parse_format(tag.value)

    def _add_to_play(self, token: Token) -> None:
        self._play.append(token)
        if token.kind == "comment" and self._may_warn():
            self._warn(doubts.about_comment(token))
        elif token.kind == "aside" and self._may_warn():
            self._warn(doubts.about_aside(token))
        elif token.kind == "open":
            self._open_brackets.append(token)
            if len(self._open_brackets) > DEEPEST:
                raise token.fault(Fault.TOO_DEEP, most=DEEPEST)
        elif token.kind == "close":
            if not self._open_brackets:
                raise token.fault(Fault.UNPAIRED_BRACKET)
            self._open_brackets.pop()

    def _note_if_first_line_looks_like_a_title(self) -> None:
        """Keep a clue if the first line begins with a word, and yet is read as moves."""
        first_line = self._source.lstrip().partition("\n")[0]
        if first_line[:_SHORTEST_WORD].isalpha() and self._play and not self._titles:
            whole_line = self._play[0]._replace(text=first_line)
            self.clues.append(whole_line.fault(Fault.MOVES_ON_FIRST_LINE))

    def _read_header(self) -> Header:
        header = Header(self._tags, self.version)
        rows = self._source.split("\n")
        for line, tag in {tag.line: tag for tag in header.tokens.values()}.items():
            if is_commented_tag(rows[line - 1]):
                self._warn(tag.fault(Fault.COMMENTED_TAG_READ))
        for doubt in header.doubts():
            if not self._may_warn():
                break
            self._warn(doubt)
        return header

    def _title(self) -> str:
        """Join the title's lines, without any empty cells that a spreadsheet added."""
        lines = [title.text for title in self._titles]
        if self._by_hand:
            lines = [_without_empty_cells(line) for line in lines]
        return "\n".join(lines)

    def _may_warn(self) -> bool:
        return len(self.warnings) < _MOST_WARNINGS

    def _warn(self, doubt: RecordError | None) -> None:
        if doubt:
            self.warnings.append(doubt)


def _without_empty_cells(title: str) -> str:
    """Trim a line of a title, unless what is left could not be saved as one."""
    trimmed = title.rstrip(";,\t ")
    return trimmed if trimmed and is_title(trimmed) else title


def _start_in(header: Header) -> Position:
    """Give the first position, which can be checked only once the variants are known."""
    start: Position = header.values.get("Start", START)
    start = start._replace(variants=header.values.get("Variants", START.variants))
    if "Start" in header.values:
        with header.tokens["Start"].blamed():
            check_position(start)
    return start


def _with_claimed_result(game: Game, header: Header, after_moves: Token | None) -> Game:
    """End a game as its record claims, and refuse a claim that its moves contradict."""
    result, claim = _claimed_result(header, after_moves)
    ending = header.values.get("Ending")
    if not game.outcome:
        is_on_time = not ending and header.tells_of_a_loss_on_time()
        game = _ended_by_the_players(game, result, Ending.TIME if is_on_time else ending)
    reached = result_of(game.outcome)
    if claim and result not in (reached, UNFINISHED):
        raise claim.fault(Fault.WRONG_RESULT, result=reached)
    if ending and (not game.outcome or game.outcome.ending is not ending):
        raise header.tokens["Ending"].fault(Fault.WRONG_ENDING)
    return game


def _claimed_result(header: Header, after_moves: Token | None) -> tuple[str, Token | None]:
    """Give the result in the Result tag or after the moves, and the token that claims it."""
    in_tag = header.values.get("Result", UNFINISHED)
    if after_moves:
        stated = values.parse_result(after_moves.text)
        if stated != UNFINISHED:
            if in_tag not in (stated, UNFINISHED):
                raise after_moves.fault(Fault.TWO_RESULTS, result=in_tag)
            return stated, after_moves
    return in_tag, header.tokens.get("Result")


def _ended_by_the_players(game: Game, result: str, ending: Ending | None) -> Game:
    """Apply the resignation, loss on time or agreed draw that an unfinished game's result means."""
    for winner in SIDES:
        if result == RESULTS[winner]:
            if ending is Ending.TIME:
                return game.lose_on_time(OPPONENT[winner])
            return game.resign(OPPONENT[winner])
    if result != UNFINISHED or ending is Ending.AGREEMENT:
        return game.agree_draw()
    return game
