"""The lines that speak to the players, and the keys beneath them."""

from forog.flow.commentary import Sentence, Tone
from forog.tui import commands
from forog.tui.kit.canvas import Canvas, Span, width_of, wrap
from forog.tui.kit.key_bar import KeyHint, draw_key_bar
from forog.tui.kit.theme import Ink
from forog.tui.kit.widget import GrowingWidget
from forog.tui.widgets.base import BoardWidget


class Prompt(BoardWidget, GrowingWidget):
    """Sentences, each on its own lines or, to save room, run on. It grows rather than cut one."""

    def _sentences(self) -> list[Span]:
        theme, sentences = self.theme, self.controls.controller.sentences()
        if (refusal := self.controls.refusal()) not in ("", sentences[0].text):
            sentences = [
                Sentence(refusal, Tone.ALARM) if s.tone is Tone.NOTE else s for s in sentences
            ]
        inks = {
            Tone.QUESTION: theme.strong,
            Tone.RESULT: theme.chosen,
            Tone.PRAISE: theme.accent,
            Tone.NOTE: theme.gentle,
            Tone.ALARM: theme.alarm,
        }
        return [(text, inks[tone]) for text, tone in sentences]

    def _lines(self, width: int) -> list[list[Span]]:
        sentences = self._sentences()
        apart = [[(line, ink)] for text, ink in sentences for line in wrap(text, width - 2)]
        if len(apart) <= self._least_rows:
            return apart
        return min(apart, _run_on(sentences, width - 2), key=len)

    @property
    def _least_rows(self) -> int:
        return 3 if self.controls.controller.heading else 2

    def rows_needed(self, width: int) -> int:
        return max(len(self._lines(width)), self._least_rows)

    def draw(self, canvas: Canvas) -> None:
        for y, line in enumerate(self._lines(canvas.width)):
            ink = line[0][1]
            if _is_banner(ink):
                canvas.write(0, y, " " * canvas.width, ink)
            x = (canvas.width - width_of(line)) // 2 if _is_banner(ink) else 1
            canvas.write_spans(x, y, line)


def _is_banner(ink: Ink) -> bool:
    return bool(ink.paper or ink.reverse)


def _run_on(sentences: list[Span], width: int) -> list[list[Span]]:
    lines: list[list[Span]] = []
    for text, ink in sentences:
        for word in (part for whole in text.split(" ") for part in wrap(whole, width)):
            fits = lines and width_of([*lines[-1], (f" {word}", ink)]) <= width
            if fits and _is_banner(lines[-1][0][1]) == _is_banner(ink):
                lines[-1].append((f" {word}", ink))
            else:
                lines.append([(word, ink)])
    return lines


class Footer(BoardWidget):
    def draw(self, canvas: Canvas) -> None:
        hints = [
            KeyHint(" ".join(map(commands.key_name, keys)), label(), None if keys[1:] else keys[0])
            for keys, label in commands.footer(self.controls.controller)
        ]
        draw_key_bar(canvas, hints)
