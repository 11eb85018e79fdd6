"""Reading and editing comments, and reading warnings, on the board."""

import random

from rich.cells import cell_len
from textual import events

from forog.flow.core.actions import Open
from forog.records import read_record
from forog.text.safety import harmless_lines
from forog.tui.kit.long_text import TextBox
from tests.tui.player import playing

STUDIED = "1. A1:RRR {one\n\ttwo} ({Zebra} 1. A2:TTT) {Odo answers}"


async def paste(player, text):
    player.app.post_message(events.Paste(text))
    await player.settle()


async def test_editing_keeps_line_breaks_long_pastes_and_the_other_comments():
    async with playing(read_record(STUDIED), animation=False) as player:
        listed = [player.screen.index(text) for text in ("one two", "Zebra", "A2:TTT")]
        assert listed == sorted(listed)
        assert listed[-1] < player.screen.index("Odo answers")
        await player.press("x", ";", "up", "!", "down", "ctrl+e", "ctrl+n")
        await paste(player, "é" * 1500 + "\r\nend\x1b")
        await paste(player, "x" * 40_000)
        assert "Nothing was pasted" in player.words
        await player.press("ctrl+a", "#", "enter")
        first, second = player.state.record.comments[1]
        assert (first, second) == (f"#one!\n\ttwo\n{'é' * 1500}\nend?", "Odo answers")
        assert player.state.record.side_lines[0].comments_after == 1


async def test_a_long_comment_is_read_to_its_end_in_the_help():
    text = "\n".join(f"line {number}" for number in range(40))
    async with playing(read_record(f"A1:RRR {{{text}}}"), animation=False) as player:
        await player.press("?", "pagedown")
        assert ["line 30"] in [row.strip("│ ").split("  ") for row in player.rows]


async def test_each_warning_has_a_line_to_itself(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "g.forog"
    path.write_text('[Clok "5"]\n[Levle "2"]\nA1:RRR', "utf-8")
    async with playing(size=(140, 24), animation=False) as player:
        player.app.screen.do(Open(path.relative_to(tmp_path)))
        await player.settle()
        assert [row[:16] for row in player.rows[-2:]] == [" g.forog, line 1", " g.forog, line 2"]


def test_the_caret_stays_in_its_box_and_on_its_letter():
    rng = random.Random(0)
    for _ in range(60):
        text = "".join(rng.choices(["a", " ", "\n", "界", "e\u0301", "x" * 50, "\t"], k=20))
        box = TextBox("", text, "", 0, len(text), clean=harmless_lines)
        assert "".join(box._lines()) == harmless_lines(text)
        while box.move_by_lines(-1):
            row, column = box._caret_place()
            assert cell_len(box._lines()[row][:column]) <= 41
        assert box._caret_place()[0] == 0
