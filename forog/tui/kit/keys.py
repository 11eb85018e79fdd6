"""What a character or a whole escape sequence means. One that we do not know means nothing.

A key is named by the character that it types, or else as Textual names it. "" is no key at all.
"""

import re
import sys
import unicodedata

from textual import events, messages
from textual.message import Message

_CONTROL_KEYS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x1b": "escape",
    "\x08": "backspace",
    "\x7f": "backspace",
}
# By the letter that ends a sequence, as in ESC [ A.
_BY_LETTER = {
    "A": "up",
    "B": "down",
    "C": "right",
    "D": "left",
    "H": "home",
    "F": "end",
    "P": "f1",
    "Z": "shift+tab",
}
# By the number in a sequence that ends with a tilde, as in ESC [ 3 ~.
_BY_NUMBER = {
    1: "home",
    3: "delete",
    4: "end",
    5: "pageup",
    6: "pagedown",
    7: "home",
    8: "end",
    11: "f1",
}
# By the letter after ESC O.
_OLD_KEYPAD = dict(zip("pqrstuvwxyjklmnoXM", [*"0123456789*+,-./=", "enter"], strict=True))
# The kitty protocol gives the keypad a run of private codes. The gap is Insert.
_KITTY_KEYPAD_START = 57399
_KITTY_KEYPAD_NAMES = [
    *"0123456789./*-+",
    "enter",
    *"=,",
    *("left", "right", "up", "down", "pageup", "pagedown", "home", "end", "", "delete"),
]
_KITTY_KEYPAD = dict(enumerate(_KITTY_KEYPAD_NAMES, _KITTY_KEYPAD_START))
# Ctrl+C, Q and Z, for a terminal that does not say which Latin key a Russian, Greek or Hebrew
# letter is on.
_TO_LATIN = str.maketrans("сйяψζבז", "cqzczcz")
_CTRL_A = 1
_CTRL_Z = 26
_UNPRINTABLE = ("Cc", "Cs", "Co")  # Unicode's controls, surrogates and private codes.

# A key's modifiers are sent as one more than the sum of these bits.
_SHIFT = 1
_ALT = 2 | 32  # Or Meta, as some keyboards have it.
_CTRL = 4
_CAPS_AND_NUM_LOCK = 64 | 128
_KEY_RELEASED = 3  # After the modifiers and a colon.
_MODIFY_OTHER_KEYS = 27  # xterm's way to send a modified key: ESC [ 27 ; modifiers ; code ~.

# The first number of a mouse report is one of these, plus bits for motion and for modifiers.
_LEFT_BUTTON = 0
_RIGHT_BUTTON = 2
_ANY_BUTTON_UP = 3  # Older reports do not say which.
_WHEEL_UP = 64
_WHEEL_DOWN = 65
_MOTION = 32
_MOUSE_MODIFIERS = 4 | 8 | 16
_OLD_MOUSE_OFFSET = 32  # Older reports add this to a number, to make it a printable byte.
_SURROGATE_OFFSET = 0xDC00  # A byte that is not UTF-8 is decoded as this much more.

_SYNCHRONISED_OUTPUT = re.compile(r"\[\?2026;[12]\$y")
# Fields are parted by semicolons, and the numbers within a field by colons.
_NUMBERED = re.compile(r"[\[O](?P<sgr_mouse><?)(?P<fields>(?:\d{0,7}[;:])*\d{0,7})(?P<final>[@-~])")


def events_of(spelling: str) -> list[Message]:
    """Give the events that a character or a sequence means. A sequence is spelt without its ESC."""
    if len(spelling) == 1:
        return _key_events(_name_of(ord(spelling)))
    if spelling.startswith("[M"):  # The oldest mouse report: a byte for each number.
        code, x, y = (ord(byte) % _SURROGATE_OFFSET - _OLD_MOUSE_OFFSET for byte in spelling[2:])
        return _mouse_events(code, x, y, is_release=False)
    if _SYNCHRONISED_OUTPUT.fullmatch(spelling):
        return [messages.TerminalSupportsSynchronizedOutput()]
    numbered = _NUMBERED.fullmatch(spelling)
    return _numbered_events(numbered) if numbered else []


def is_interrupt(event: Message) -> bool:
    """Tell whether an event is Ctrl+C."""
    return isinstance(event, events.Key) and event.key == "ctrl+c"


def with_alt(found: list[Message]) -> list[Message]:
    """Give what some keys mean while Alt is held: nothing, unless Ctrl is held too."""
    return [key for key in found if isinstance(key, events.Key) and key.key.startswith("ctrl+")]


def _numbered_events(sequence: re.Match[str]) -> list[Message]:
    """Give the events of a sequence that is made of numbers and a final character."""
    fields = [_numbers_in(field) for field in sequence["fields"].split(";")]
    final = sequence["final"]
    if final in ("M", "m") and len(fields) == 3:
        code, x, y = (field[0] for field in fields)
        if not sequence["sgr_mouse"]:
            code -= _OLD_MOUSE_OFFSET
        return _mouse_events(code, x, y, is_release=final == "m")

    modifiers = fields[1] if len(fields) > 1 else [0]
    keys = _numbered_keys(sequence, fields, modifiers)
    has_typed_text = final == "u" and len(fields) > 2 and any(fields[2])  # As a Mac's Option does.
    if max(modifiers[0] - 1, 0) & _ALT and not has_typed_text:
        return with_alt(keys)
    return keys


def _numbered_keys(
    sequence: re.Match[str], fields: list[list[int]], modifiers: list[int]
) -> list[Message]:
    """Give the keys of a numbered sequence that is not the mouse's."""
    final = sequence["final"]
    codes = fields[0]
    if final == "~" and len(fields) == 3 and codes[0] == _MODIFY_OTHER_KEYS:
        return _key_events(_modified_name(fields[2][:1], modifiers[0]))
    if sequence["sgr_mouse"] or modifiers[1:] == [_KEY_RELEASED]:
        return []
    if sequence[0].startswith("O") and final in _OLD_KEYPAD:
        return _key_events(_OLD_KEYPAD[final])
    if sequence[0].startswith("[") and final == "~":
        return _key_events(_BY_NUMBER.get(codes[0], ""))
    if final == "u":  # The kitty protocol. A third field holds any text that the key has typed.
        if len(fields) > 2 and any(fields[2]):
            return _typed_events(fields[2])
        return _key_events(_modified_name(codes, modifiers[0]))
    return _key_events(_BY_LETTER.get(final, ""))


def _numbers_in(field: str) -> list[int]:
    """Read the numbers of a field. One that is left out is 0."""
    return [int(number) if number else 0 for number in field.split(":")]


def _modified_name(codes: list[int], modifiers: int) -> str:
    """Name a key that may have modifiers. `codes` are its plain, shifted and Latin forms."""
    name = _name_of(codes[0])
    shifted = codes[1] if len(codes) > 1 else 0
    latin = codes[2] if len(codes) > 2 else 0
    held = max(modifiers - 1, 0) & ~_CAPS_AND_NUM_LOCK
    if held == _SHIFT and name == "tab":
        return "shift+tab"
    if not held or len(name) != 1:  # Other named keys mean the same whatever is held.
        return name
    if held & _CTRL:
        return f"ctrl+{_latin_letter(name, latin)}"
    if held == _SHIFT:
        return _name_of(shifted) if shifted else name.upper()
    return ""


def _latin_letter(character: str, latin_code: int) -> str:
    """Find the Latin letter on a character's key, from the terminal's code if it gave one."""
    if character.isascii():
        return character.lower()
    if latin_code:
        return _name_of(latin_code)
    return character.translate(_TO_LATIN)


def _name_of(code: int) -> str:
    """Name the key that has a code point."""
    if code in _KITTY_KEYPAD:
        return _KITTY_KEYPAD[code]
    if code > sys.maxunicode:
        return ""
    character = chr(code)
    if character in _CONTROL_KEYS:
        return _CONTROL_KEYS[character]
    if _CTRL_A <= code <= _CTRL_Z:
        return "ctrl+" + chr(ord("a") + code - _CTRL_A)
    return "" if unicodedata.category(character) in _UNPRINTABLE else character


def _key_events(name: str) -> list[Message]:
    return [events.Key(name, None)] if name else []


def _typed_events(codes: list[int]) -> list[Message]:
    """Give a key for each printable character of some text, as from an input method."""
    return [events.Key(name, None) for name in map(_name_of, codes) if len(name) == 1]


def _mouse_events(code: int, x: int, y: int, is_release: bool) -> list[Message]:
    """Give the event of a mouse report, whose columns and rows count from 1."""
    button = code & ~_MOUSE_MODIFIERS
    kind = _mouse_event_class(button, is_release)
    if kind is None or x == 0 or y == 0:
        return []
    # Textual counts buttons from 1, with 0 for none. It ends a drag at a move that has none.
    number = (button + 1) % 4
    return [kind(None, x - 1, y - 1, 0, 0, number, shift=False, meta=False, ctrl=False)]


def _mouse_event_class(button: int, is_release: bool) -> type[events.MouseEvent] | None:
    """Tell what the mouse has done. Only the left button counts, and a press of the right."""
    if button == _ANY_BUTTON_UP:
        return events.MouseUp
    if is_release:
        return events.MouseUp if button == _LEFT_BUTTON else None
    if button & _MOTION:
        return events.MouseMove
    if button in (_LEFT_BUTTON, _RIGHT_BUTTON):
        return events.MouseDown
    if button == _WHEEL_UP:
        return events.MouseScrollUp
    if button == _WHEEL_DOWN:
        return events.MouseScrollDown
    return None
