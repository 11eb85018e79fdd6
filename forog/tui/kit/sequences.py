"""The parser that cuts a terminal's input into keys, whole escape sequences and pastes.

The parts of a sequence may arrive at different times, and none of them may be obeyed as a key.
Most terminals send Alt and a key as ESC and that key. Only a pause between the two shows that
Escape itself was pressed.
"""

import re
from collections.abc import Iterator
from time import monotonic

from textual import events
from textual.message import Message

from forog.tui.kit.keys import events_of, is_interrupt, with_alt

# How long a silence ends something that is unfinished, in seconds.
_ESCAPE_PATIENCE = 0.22  # The parts of one sequence may come 150 ms apart.
_PATIENCE = 1.0
_LONGEST_INTERRUPT_WAIT = 2.0  # For the end of a paste that has a Ctrl+C in it, and no silence.
_SHORTEST_PAUSE = 0.01  # No fingers type Escape and another key as fast as this.

_LONGEST_PENDING = 1 << 16  # Beyond this, the middle of a paste or a sequence is dropped.
_TAIL_KEPT = 16  # Enough for the beginning of whatever will end it.

_ESC = "\x1b"
_CTRL_C = "\x03"

# Each introducer has a form with ESC, an 8-bit form, and that byte as an undecoded surrogate.
_CSI = r"(?:\x1b\[|[\x9b\udc9b])"
# A string, up to its terminator, is a terminal's answer to a query. Ctrl+C breaks it off.
_STRING = r"(?:\x1b[]PX^_]|[\x90\x98\x9d-\x9f\udc90\udc9d])[^\x03\x07\x1b\x9c\udc9c]*+"
_MOUSE_BYTE = r"[^\x01-\x1f]"
_SEQUENCE = re.compile(
    rf"""
      {_CSI} (?P<body>
          M{_MOUSE_BYTE}{{3}}       # The oldest mouse report.
        | \[[A-E]                   # A function key of the Linux console.
        | \d++\$                    # A shifted key of rxvt.
        | (?![M[]) [ -?]*+[@-~]     # Any other: parameters, and a final character.
      )
    | \x1b (?P<keypad> O[\d;]*+[@-~] )
    | {_STRING} (?:[\x07\x9c\udc9c]|\x1b\\)
    """,
    re.VERBOSE,
)
# As much of each of those as can come before its end.
_BEGINNING = re.compile(
    rf"""
      {_CSI} (?: M{_MOUSE_BYTE}*+ | \[ | [ -?]*+ )
    | {_STRING} (?:\x1b\Z)?
    | \x1b (?:O[\d;]*+\Z)?
    """,
    re.VERBOSE,
)
_MAY_BE_KEYS = re.compile(r"\x1b\x1b?[^[]?")  # Escape, perhaps twice, and perhaps one more key.
# The spellings of what no key sends: the mouse's reports, a paste, and answers to queries.
_NOT_A_KEY = re.compile(r"\[[<?M].*|\[.*M|\[200~|", re.DOTALL)
_PASTE_START = "200~"
_PASTE_END = re.compile(_CSI + "201~")


class InputParser:
    """A parser with the methods of Textual's own, so that any of Textual's drivers can use it."""

    def __init__(self, debug: bool = False) -> None:
        self._pending = ""  # The unfinished sequence or paste.
        self._pauses: set[int] = set()  # The places in it that follow an ESC and a pause.
        self._in_paste = False
        self._heard_at = 0.0
        self._interrupted_at: float | None = None  # When a Ctrl+C came in an unfinished paste.

    def feed(self, text: str) -> list[Message]:
        """Take more input, and give the events that it completes."""
        if text:
            now = monotonic()
            if self._pending.endswith(_ESC) and now - self._heard_at > _SHORTEST_PAUSE:
                self._pauses.add(len(self._pending))
            self._heard_at = now
        self._pending += text
        found = list(self._take_finished())
        if len(self._pending) > _LONGEST_PENDING:
            self._pending = self._pending[: _LONGEST_PENDING // 2] + self._pending[-_TAIL_KEPT:]
        return found

    def tick(self) -> list[Message]:
        """Give up on what has been left unfinished. Call it whenever no input is waiting."""
        silence = monotonic() - self._heard_at
        if self._is_interrupt_due(silence):
            self._interrupted_at = None
            return events_of(_CTRL_C)
        unfinished = self._pending
        may_be_keys = not self._in_paste and _MAY_BE_KEYS.fullmatch(unfinished)
        patience = _ESCAPE_PATIENCE if may_be_keys else _PATIENCE
        if silence < patience:
            return []
        found: list[Message] = []
        if self._in_paste:
            found = [self._end_paste(unfinished)]
        elif may_be_keys:
            at = 0
            while at < len(unfinished):
                keys, at = self._key_at(at)
                found += keys
        self._forget(len(unfinished))
        return found

    def _is_interrupt_due(self, silence: float) -> bool:
        """Tell whether to obey a pasted Ctrl+C. It is only text, unless the paste does not end."""
        if self._interrupted_at is None:
            return False
        waited = monotonic() - self._interrupted_at
        return silence > _ESCAPE_PATIENCE or waited > _LONGEST_INTERRUPT_WAIT

    def _take_finished(self) -> Iterator[Message]:
        """Yield the events of all the input that is whole, and leave the rest pending."""
        text = self._pending
        at = 0
        while at < len(text):
            if self._in_paste:
                end = _PASTE_END.search(text, at)
                if not end:
                    self._note_interrupt(text[at:])
                    break
                yield self._end_paste(text[at : end.start()])
                at = end.end()
                continue

            sequence = _SEQUENCE.match(text, at)
            if sequence:
                self._in_paste = sequence["body"] == _PASTE_START
                yield from events_of(_spelling(sequence))
                at = sequence.end()
                continue

            if self._is_unfinished(at):
                break  # The rest of it may be on its way.
            beginning = _BEGINNING.match(text, at)
            if beginning and not _MAY_BE_KEYS.fullmatch(beginning[0]):
                at = beginning.end()  # A control code has broken it off, so it is dropped.
            else:
                keys, at = self._key_at(at)
                yield from keys
        self._forget(at)

    def _is_unfinished(self, at: int) -> bool:
        """Tell whether all the input from a place on is the beginning of a sequence."""
        text = self._pending
        if text.startswith(_ESC * 2, at) and self._may_be_alt(at):
            at += 1
            if _SEQUENCE.match(text, at):
                return False
        beginning = _BEGINNING.match(text, at)
        return beginning is not None and beginning.end() == len(text)

    def _may_be_alt(self, at: int) -> bool:
        """Tell whether there is an ESC at a place, with more input hard on its heels."""
        text = self._pending
        return text[at] == _ESC and at + 1 < len(text) and at + 1 not in self._pauses

    def _key_at(self, at: int) -> tuple[list[Message], int]:
        """Read one key, with any ESC that stands for Alt. Give its events, and where it ends."""
        text = self._pending
        if self._may_be_alt(at):
            if text[at + 1] != _ESC:
                return with_alt(events_of(text[at + 1])), at + 2
            sequence = _SEQUENCE.match(text, at + 1)
            if sequence and not _NOT_A_KEY.fullmatch(_spelling(sequence)):
                return with_alt(events_of(_spelling(sequence))), sequence.end()
        return events_of(text[at]), at + 1

    def _forget(self, length: int) -> None:
        """Drop the beginning of the pending input, which has been dealt with."""
        self._pending = self._pending[length:]
        self._pauses = {place - length for place in self._pauses if place > length}

    def _note_interrupt(self, pasted: str) -> None:
        """Note the time if an unfinished paste has come to hold a Ctrl+C."""
        if self._interrupted_at is None and _holds_interrupt(pasted):
            self._interrupted_at = monotonic()

    def _end_paste(self, text: str) -> Message:
        """Make the event of a paste, less any sequences in it."""
        self._in_paste = False
        self._interrupted_at = None
        return events.Paste(_SEQUENCE.sub("", text))


def _holds_interrupt(text: str) -> bool:
    """Tell whether text has a Ctrl+C in it, as a control code or as a sequence."""
    if _CTRL_C in text:
        return True
    return any(
        is_interrupt(event)
        for sequence in _SEQUENCE.finditer(text)
        for event in events_of(_spelling(sequence))
    )


def _spelling(sequence: re.Match[str]) -> str:
    """Spell a sequence without its ESC. A string means nothing, so its spelling is empty."""
    if sequence["body"]:
        return "[" + sequence["body"]
    return sequence["keypad"] or ""
