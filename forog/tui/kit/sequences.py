"""Cutting a terminal's input into keys, whole escape sequences and pastes, whenever it arrives."""

import re
from collections.abc import Iterator
from time import monotonic

from textual import events
from textual.message import Message

from forog.tui.kit.keys import events_of, is_interrupt

# How long a silence ends something that is unfinished, in seconds.
_ESCAPE_PATIENCE = 0.22  # The parts of one sequence may come 150 ms apart.
_PATIENCE = 1.0
_LONGEST = 1 << 16  # Of a paste or a sequence, this much is kept.

_CSI = r"(?:\x1b\[|[\x9b\udc9b])"
_STRING = r"(?:\x1b[]PX^_]|[\x90\x98\x9d-\x9f\udc90\udc9d])[^\x03\x07\x1b\x9c\udc9c]*+"
_COORDINATE = r"[^\x01-\x1f]"
_SEQUENCE = re.compile(
    rf"""
      {_CSI} (?P<body> M{_COORDINATE}{{3}} | \[[A-E] | \d++\$ | (?![M[]) [ -?]*+[@-~] )
    | \x1b (?P<keypad> O[\d;]*+[@-~] )
    | {_STRING} (?:[\x07\x9c\udc9c]|\x1b\\)
    """,
    re.VERBOSE,
)
_BEGINNING = re.compile(
    rf"{_CSI}(?:M{_COORDINATE}*+|\[|[ -?]*+)|{_STRING}(?:\x1b\Z)?|\x1b(?:O[\d;]*+\Z)?"
)
_MAY_BE_KEYS = re.compile(r"\x1b[^[]?")  # Escape, perhaps with one key typed after it.
_PASTE_START, _PASTE_END = "200~", re.compile(_CSI + "201~")


class InputParser:
    """It has the methods of Textual's own parser, so that any of Textual's drivers can use it."""

    def __init__(self, debug: bool = False) -> None:
        self._pending = ""
        self._in_paste = False
        self._heard = 0.0
        self._interrupted: float | None = None  # When a Ctrl+C came in an unfinished paste.

    def feed(self, text: str) -> list[Message]:
        if text:
            self._heard = monotonic()
        self._pending += text
        found = list(self._split())
        if len(self._pending) > _LONGEST:
            self._pending = self._pending[: _LONGEST // 2] + self._pending[-16:]
        return found

    def tick(self) -> list[Message]:
        """Give up on what has been left unfinished. Call it whenever no input is waiting."""
        pending, silence = self._pending, monotonic() - self._heard
        # Ctrl+C is only text in a paste that ends, but it must get out of one that does not.
        if self._interrupted is not None and (
            silence > _ESCAPE_PATIENCE or monotonic() - self._interrupted > 2 * _PATIENCE
        ):
            self._interrupted = None
            return [*events_of("\x03")]
        may_be_keys = not self._in_paste and _MAY_BE_KEYS.fullmatch(pending)
        if silence < (_ESCAPE_PATIENCE if may_be_keys else _PATIENCE):
            return []
        self._pending = ""
        if self._in_paste:
            return [self._end_paste(pending)]
        return [event for key in pending for event in events_of(key)] if may_be_keys else []

    def _split(self) -> Iterator[Message]:
        text, at = self._pending, 0
        while at < len(text):
            if self._in_paste:
                if not (end := _PASTE_END.search(text, at)):
                    self._note_interrupt(text[at:])
                    break
                yield self._end_paste(text[at : end.start()])
                at = end.end()
            elif whole := _SEQUENCE.match(text, at):
                self._in_paste, at = whole["body"] == _PASTE_START, whole.end()
                yield from events_of(_spelling(whole))
            elif (begun := _BEGINNING.match(text, at)) and begun.end() == len(text):
                break
            elif begun and not _MAY_BE_KEYS.fullmatch(begun[0]):  # Broken off by a control code.
                at = begun.end()
            else:
                yield from events_of(text[at])
                at += 1
        self._pending = text[at:]

    def _note_interrupt(self, pasted: str) -> None:
        keys = ("\x03" * ("\x03" in pasted), *map(_spelling, _SEQUENCE.finditer(pasted)))
        if self._interrupted is None and any(is_interrupt(e) for k in keys for e in events_of(k)):
            self._interrupted = monotonic()

    def _end_paste(self, text: str) -> Message:
        self._in_paste, self._interrupted = False, None
        return events.Paste(_SEQUENCE.sub("", text))


def _spelling(sequence: re.Match[str]) -> str:
    """A sequence without its ESC, or "" for a string, which is only ever an answer to a query."""
    return f"[{sequence['body']}" if sequence["body"] else sequence["keypad"] or ""
