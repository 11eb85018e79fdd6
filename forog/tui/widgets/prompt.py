"""The lines that speak to the players, and the keys beneath them."""

import re
from collections.abc import Iterator
from itertools import islice

from forog.flow import offers
from forog.flow.core.scene import Sentence, Tone
from forog.flow.shared.commentary import said
from forog.text import labels
from forog.text.message import joined
from forog.tui import key_names
from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.canvas import Span, width_of, wrap
from forog.tui.kit.key_bar import KeyHint, draw_key_bar
from forog.tui.kit.palette import Ink
from forog.tui.widgets.base import BoardWidget

# A comment may be as long as a file. No more of one is laid out than could overfill any prompt.
_MOST_WORDS = 1000
_LONGEST_WORD = 4000


class Prompt(BoardWidget):
    """It never grows. Long sentences run on, then take the keys' row, and are at last cut."""

    cut_short = ""  # All that it had to say, if it had no room. The help shows that.

    def draw(self, canvas: ForogCanvas) -> None:
        sentences = self._sentences()
        lines = self._lines(sentences, canvas)
        for tone, room in ((Tone.ASIDE, canvas.height - 1), (Tone.TIP, canvas.height)):
            if len(lines) > room:
                sentences = [sentence for sentence in sentences if sentence.tone is not tone]
                lines = self._lines(sentences, canvas)
        for y, line in enumerate(lines[: canvas.height]):
            _draw_line(canvas, y, line)

        self.cut_short = ""
        if len(lines) < canvas.height:
            draw_key_bar(canvas, self._key_hints())
        elif len(lines) > canvas.height:
            self.cut_short = joined(*(text for text, _ in sentences))
            more = [(f"… {labels.MORE()} ", self.palette.accent)]
            canvas.write_spans(canvas.width - width_of(more), canvas.height - 1, more, "?")

    def _sentences(self) -> list[Sentence]:
        """Give all that is to be said. A refusal takes the place of the note."""
        scene, refusal = self.scene, said(self.controls.refusal)
        first, *rest = (each for each in scene.sentences if each.tone is not Tone.NOTATION)
        if refusal not in ("", first.text):
            others = [sentence for sentence in rest if sentence.tone is not Tone.NOTE]
            rest = [Sentence(refusal, Tone.ALARM), *others]
        save_warning = Sentence(scene.save_warning, Tone.ALARM)
        # On a narrow board, the last move has a row of its own.
        last_move = Sentence("" if self.is_narrow else scene.last_move, Tone.PAST)
        opening = [first, last_move] if first.tone is Tone.RESULT else [last_move, first]
        return [sentence for sentence in (*opening, save_warning, *rest) if sentence.text]

    def _lines(self, sentences: list[Sentence], canvas: ForogCanvas) -> list[list[Span]]:
        """Set the main thing on a line of its own, with the last move, unless that is too long."""
        width = canvas.width - 2
        spans = [(text, self._ink_of(tone)) for text, tone in sentences]
        in_first_line = 2 if sentences[0].tone is Tone.PAST else 1
        lines = _run_on(spans[:in_first_line], width) + _run_on(spans[in_first_line:], width)
        if len(lines) >= canvas.height:
            return min(lines, _run_on(spans, width), key=len)
        return lines

    def _ink_of(self, tone: Tone) -> Ink:
        palette = self.palette
        inks = {
            Tone.PROMPT: palette.strong,
            Tone.RESULT: palette.chosen,
            Tone.PRAISE: palette.accent,
            Tone.NOTE: palette.gentle,
            Tone.ALARM: palette.alarm,
            Tone.ASIDE: palette.faint,
            Tone.TIP: palette.text,
            Tone.PAST: palette.text,
        }
        return inks[tone]

    def _key_hints(self) -> list[KeyHint]:
        hints = []
        for row, keys in offers.footer(self.controls.controller):
            shown = " ".join(map(key_names.shown, keys))
            clicked_key = keys[0] if len(keys) == 1 else None
            hints.append(KeyHint(shown, said(row.label), clicked_key))
        return hints


def _is_banner(ink: Ink) -> bool:
    """Say whether an ink has a background, which then fills its whole line."""
    return bool(ink.paper or ink.reverse)


def _draw_line(canvas: ForogCanvas, y: int, line: list[Span]) -> None:
    _, ink = line[0]
    if _is_banner(ink):
        canvas.write(0, y, " " * canvas.width, ink)
        canvas.write_spans((canvas.width - width_of(line)) // 2, y, line)
    else:
        canvas.write_spans(1, y, line)


def _run_on(sentences: list[Span], width: int) -> list[list[Span]]:
    """Fill each line with words. A line break begins a new line, but a sentence does not."""
    lines: list[list[Span]] = []
    is_after_a_break = False
    for text, ink in sentences:
        for word in islice(_words(text, width), _MOST_WORDS):
            if word == "\n":
                is_after_a_break = True
            elif lines and not is_after_a_break and _can_join(lines[-1], (f" {word}", ink), width):
                lines[-1].append((f" {word}", ink))
            else:
                lines.append([(word, ink)])
                is_after_a_break = False
    return lines


def _words(text: str, width: int) -> Iterator[str]:
    """Give the words and line breaks of a text. A word too long for a line comes in parts."""
    for match in re.finditer(rf"\n[\n ]*|[^\n ]{{1,{_LONGEST_WORD}}}", text):
        if match[0].startswith("\n"):
            yield "\n"
        else:
            yield from wrap(match[0], width)


def _can_join(line: list[Span], span: Span, width: int) -> bool:
    (_, lines_ink), (_, ink) = line[0], span
    return width_of([*line, span]) <= width and _is_banner(lines_ink) == _is_banner(ink)
