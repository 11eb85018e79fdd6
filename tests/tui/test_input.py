"""From a terminal's bytes to keys, on a clock of the test's own."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from forog.text.safety import harmless
from forog.tui.kit import sequences
from forog.tui.kit.field import Field

MEANINGS = {
    "\x1b[A": ["up"],
    "\x1bOD": ["left"],
    "\x1b[1;5C": ["right"],
    "\x1b[3~": ["delete"],
    "\x1b[Z": ["shift+tab"],
    "\x1bOk": ["+"],
    "\x1b[27u": ["escape"],
    "\x1b[13;2u": ["enter"],
    "\x1b[127;2u": ["backspace"],
    "\x1b[57413;129u": ["+"],
    "\x1b[57414u": ["enter"],
    "\x1b[38:49;2u": ["1"],
    "\x1b[32;;12373:12367u": ["さ", "く"],
    "\x1b[99;5u": ["ctrl+c"],
    "\x1b[1089;5u": ["ctrl+c"],
    "\x1b[1572::99;69u": ["ctrl+c"],
    "\x1b[27;5;99~": ["ctrl+c"],
    "\x1b[<0;12;21M": [("MouseDown", 11, 20)],
    "\x1b[<2;12;21M": [("MouseDown", 11, 20)],
    "\x1b[<32;12;21M": [("MouseMove", 11, 20)],
    "\x1b[<0;12;21m": [("MouseUp", 11, 20)],
    "\x1b[<4;12;21m": [("MouseUp", 11, 20)],
    "\x1b[35;12;21M": [("MouseUp", 11, 20)],
    "\x1b[M#,5": [("MouseUp", 11, 20)],
    "\x1b[<64;12;21M": [("MouseScrollUp", 11, 20)],
    "\x1b[<65;12;21M": [("MouseScrollDown", 11, 20)],
    "\x1b[<35;12;21M": [("MouseMove", 11, 20)],
    "\x1b[32;12;21M": [("MouseDown", 11, 20)],
    "\x1b[MC\udc84*": [("MouseMove", 99, 9)],
    "\x1b[M \x841": [("MouseDown", 99, 16)],
    "\x1b[200~1\rq\x1b[31m\x1b[201~": ["pasted 1\rq"],
    "\x1b[200~\x03\x1b[201~": ["pasted \x03"],
    **{
        meaningless: []
        for meaningless in (
            "\x1b[57441u",
            "\x1b[49;1:3u",
            "\x1b[49;3u",
            "\x1b[<1;12;21M",
            "\x1b[<2;12;21m",
            "\x1b[<64;12;21m",
            "\x1b[<35;-3;21M",
            "\x1b[12;21R",
            "\x1b[?62;1;2c",
            "\x1b[[A",
            "\x1b[2$",
            "\x1bO2Q",
            "\x9b12;3R",
            "\x1b]11;rgb:1212/3333/1111\x07",
            "\x1bP1+r544e\x1b\\",
            "\x1b[201~",
            "\x1b[" + "1" * 5000 + "u",
        )
    },
}


def heard(*parts, gap=0.15):
    """What comes of input that arrives in parts, and then of a long silence."""
    now, found, parser = 0.0, [], sequences.InputParser()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sequences, "monotonic", lambda: now)
        for part in (*parts, *[""] * 10):
            found += parser.feed(part)
            now += gap
            found += parser.tick()
    return [describe(event) for event in found]


def describe(event):
    if isinstance(event, events.MouseEvent):
        return type(event).__name__, event.x, event.y
    return f"pasted {event.text}" if isinstance(event, events.Paste) else event.key


@pytest.mark.parametrize("sequence", MEANINGS, ids=lambda text: ascii(text[:24]))
def test_a_sequence_means_the_same_however_it_is_cut_and_leaves_no_key_behind(sequence):
    cuts = [(sequence[:n], sequence[n:]) for n in range(min(len(sequence), 40))]
    for parts in (*cuts, sequence[:60] if len(sequence) < 60 else [sequence]):
        assert heard("1", *parts, "2") == ["1", *MEANINGS[sequence], "2"]


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("\x1b", ["escape"]),
        ("\x1b\x1b", ["escape", "escape"]),
        ("\x1b[<35;1", []),
        ("\udcff\u200c", ["\u200c"]),
        ("\x1b[200~12", ["pasted 12"]),
    ],
)
def test_what_is_left_unfinished_is_settled_by_silence(typed, keys):
    assert heard(typed) == keys


@pytest.mark.parametrize(
    "typed",
    [
        *("\x1b" + key for key in "aq3é OP[]X_\r\t\x7f😀"),
        *("\x1b\x1b" + key for key in ("[A", "OA", "[3~", "[15~", "[Z", "[1;5C")),
        *("\x1b[" + key for key in ("97;3u", "27;3u", "13;3u", "13;33u", "1;3A", "27;3;27~")),
    ],
    ids=ascii,
)
def test_alt_and_a_key_means_nothing(typed):
    assert heard("1" + typed) == ["1"]
    assert heard(*typed, gap=0.001) == []


@pytest.mark.parametrize(
    ("parts", "keys"),
    [
        (["\x1ba2\x1b\x1b[A3"], ["2", "3"]),
        (["\x1b\x1b", "[A"], []),
        (["\x1b\x03"], ["ctrl+c"]),
        (["\x1b[99;7u"], ["ctrl+c"]),
        (["\x1b[101;3;233u"], ["é"]),
        (["\x1b", "3"], ["escape", "3"]),
        (["1\x1b", "\x1b", "é"], ["1", "escape", "escape", "é"]),
        (["\x1b\x1b", "é"], ["escape", "escape", "é"]),
        (["\x1b", "O"], ["escape", "O"]),
        (["\x1b", "P"], ["escape", "P"]),
        (["\x1b", "\x1b[A"], ["escape", "up"]),
        (["\x1b", "\x1ba"], ["escape"]),
        (["\x1b\x1b[<35;12;21M"], ["escape", ("MouseMove", 11, 20)]),
        (["\x1b\x1b[200~a\x1b[201~"], ["escape", "pasted a"]),
    ],
    ids=ascii,
)
def test_escape_is_told_from_alt_by_a_pause_or_by_what_follows(parts, keys):
    assert heard(*parts, gap=0.03) == keys


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(["\x1b[200~", *"\x1b[]OMP<;1\\\x9b"]) | st.characters()))
def test_ctrl_c_is_heard_after_any_input(junk):
    assert "ctrl+c" in heard(*junk, "\x03")


@pytest.mark.parametrize("ctrl_c", ["\x03", "\x1b[99;5u"])
def test_ctrl_c_is_heard_in_a_paste_that_goes_on_for_ever(ctrl_c):
    endless = ["more " * 2000] * 30
    assert heard("\x1b[200~", *endless, ctrl_c, *endless, gap=0.1)[0] == "ctrl+c"


def test_the_caret_moves_by_whole_letters():
    field = Field("Name", "Zoe\u0301", "", longest=6, clean=harmless)
    for key in ("left", "x", "delete", "home", "right", "backspace", "end", *"12345"):
        field.press(key)
    assert field.text == "ox1234"


def test_the_right_button_is_told_from_the_left():
    presses = sequences.InputParser().feed("\x1b[<0;12;21M\x1b[<2;12;21M")
    assert [press.button for press in presses] == [1, 3]


def test_a_move_says_whether_the_left_button_is_down():
    moves = sequences.InputParser().feed("\x1b[<32;12;21M\x1b[<35;12;21M")
    assert [move.button for move in moves] == [1, 0]
