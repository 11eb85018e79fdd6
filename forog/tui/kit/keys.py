"""What a character or a whole escape sequence means. One that we do not know means nothing."""

import re
import unicodedata

from textual import events, messages
from textual.message import Message

_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", "\x1b": "escape"}
_CONTROLS |= {"\x08": "backspace", "\x7f": "backspace"}
_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_LETTER |= {"P": "f1", "Z": "shift+tab"}
_BY_NUMBER = {1: "home", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end"}
_BY_NUMBER |= {11: "f1"}
_OLD_KEYPAD = dict(zip("pqrstuvwxyjklmnoXM", [*"0123456789*+,-./=", "enter"], strict=True))
_KITTY_KEYPAD = [*"0123456789./*-+", "enter", *"=,", "left", "right", "up", "down"]
_KITTY_KEYPAD += ["pageup", "pagedown", "home", "end", "", "delete"]
_KITTY_KEYS = dict(enumerate(_KITTY_KEYPAD, 57399))
# For a terminal that does not say which Latin key a Russian, Greek or Hebrew letter is on.
_LATIN = str.maketrans("сйяψζבז", "cqzczcz")

_SHIFT, _CTRL, _LOCKS = 1, 4, 64 | 128
_RELEASE = 3
_SYNCHRONISED_OUTPUT = re.compile(r"\[\?2026;[12]\$y")
_NUMBERED = re.compile(r"[\[O](<?)((?:\d{0,7}[;:])*\d{0,7})([@-~])")


def events_of(spelling: str) -> list[Message]:
    """A sequence is spelt without its ESC."""
    if len(spelling) == 1:
        return _key(_name(ord(spelling)))
    if spelling.startswith("[M"):  # A byte that is not UTF-8 stands as a surrogate.
        button, x, y = (ord(byte) % 0xDC00 - 32 for byte in spelling[2:])
        return _mouse(button, x, y)
    if _SYNCHRONISED_OUTPUT.fullmatch(spelling):
        return [messages.TerminalSupportsSynchronizedOutput()]
    if not (match := _NUMBERED.fullmatch(spelling)):
        return []
    fields = [[int(n or 0) for n in field.split(":")] for field in match[2].split(";")]
    firsts, final = [field[0] for field in fields], match[3]
    if final in "Mm" and len(fields) == 3:
        button, x, y = firsts
        return _mouse(button - (0 if match[1] else 32), x, y, is_release=final == "m")
    if final == "~" and len(fields) == 3 and firsts[0] == 27:  # xterm's modifyOtherKeys.
        return _modified_key([firsts[2]], fields[1], [])
    codes, modifiers, text, *_ = *fields, [0], [0]
    if match[1] or modifiers[1:] == [_RELEASE]:
        return []
    if spelling[0] == "O":
        return _key(_OLD_KEYPAD.get(final) or _BY_LETTER.get(final, ""))
    if final == "u":
        return _modified_key(codes, modifiers, text if len(fields) > 2 else [])
    return _key(_BY_NUMBER.get(firsts[0], "") if final == "~" else _BY_LETTER.get(final, ""))


def is_interrupt(event: Message) -> bool:
    return isinstance(event, events.Key) and event.key == "ctrl+c"


def _modified_key(codes: list[int], modifiers: list[int], text: list[int]) -> list[Message]:
    """The kitty protocol: a key with its shifted and its Latin form, and any text that it typed."""
    if any(text):
        return [event for code in text if len(_name(code)) == 1 for event in _key(_name(code))]
    code, shifted, latin, *_ = *codes, 0, 0
    held, name = max(modifiers[0] - 1, 0) & ~_LOCKS, _name(code)
    if held & _CTRL and len(name) == 1:
        name = name.lower() if name.isascii() else _name(latin) if latin else name.translate(_LATIN)
        return _key(f"ctrl+{name}")
    if held == _SHIFT and name == "tab":
        return _key("shift+tab")
    if held == _SHIFT and len(name) == 1:
        return _key(_name(shifted) if shifted else name.upper())
    return [] if held and len(name) == 1 else _key(name)


def _name(code: int) -> str:
    """A character, the name of a key, or "" for one that means nothing here."""
    if code in _KITTY_KEYS or code > 0x10FFFF:
        return _KITTY_KEYS.get(code, "")
    character = chr(code)
    if character in _CONTROLS:
        return _CONTROLS[character]
    if 1 <= code <= 26:
        return f"ctrl+{chr(code + 96)}"
    return "" if unicodedata.category(character) in ("Cc", "Cs", "Co") else character


def _key(name: str) -> list[Message]:
    return [events.Key(name, None)] if name else []


def _mouse(code: int, x: int, y: int, is_release: bool = False) -> list[Message]:
    """Make the event of a mouse report. Of the buttons, only the left one means anything."""
    button = code & ~0b11100  # Less Shift and so on.
    kind: type[events.MouseEvent]
    if button == 3 or (is_release and button == 0):
        kind = events.MouseUp
    elif is_release:
        return []
    elif button & 32:
        kind = events.MouseMove
    elif button == 0:
        kind = events.MouseDown
    elif button == 64:
        kind = events.MouseScrollUp
    elif button == 65:
        kind = events.MouseScrollDown
    else:
        return []
    return [kind(None, x - 1, y - 1, 0, 0, 0, False, False, False)] if x and y else []
