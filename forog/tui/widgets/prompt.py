"""The lines that speak to the players, and the keys beneath them."""

from forog.flow.commentary import Sentence, Tone
from forog.text import labels
from forog.tui import commands
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.canvas import Span, width_of, wrap
from forog.tui.kit.key_bar import KeyHint, draw_key_bar
from forog.tui.kit.theme import Ink
from forog.tui.widgets.base import BoardWidget


class Prompt(BoardWidget):
    """It never grows. Long sentences run on, then take the keys' row, and are at last cut."""

    cut_short = ""  # All that it had to say, if it had no room. The help shows that.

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

    def draw(self, canvas: ForogCanvas) -> None:
        sentences, width = self._sentences(), canvas.width - 2
        lines = [[(line, ink)] for text, ink in sentences for line in wrap(text, width)]
        if len(lines) >= canvas.height:
            lines = min(lines, _run_on(sentences, width), key=len)
        for y, line in enumerate(lines[: canvas.height]):
            ink = line[0][1]
            if _is_banner(ink):
                canvas.write(0, y, " " * canvas.width, ink)
            x = (canvas.width - width_of(line)) // 2 if _is_banner(ink) else 1
            canvas.write_spans(x, y, line)
        if len(lines) < canvas.height:
            draw_key_bar(canvas, self._key_hints())
        self.cut_short = " ".join(text for text, _ in sentences) * (len(lines) > canvas.height)
        if self.cut_short:
            more = [(f"… {labels.MORE()} ", self.theme.accent)]
            canvas.write_spans(canvas.width - width_of(more), canvas.height - 1, more, "?")

    def _key_hints(self) -> list[KeyHint]:
        return [
            KeyHint(" ".join(map(commands.key_name, keys)), label(), None if keys[1:] else keys[0])
            for keys, label in commands.footer(self.controls.controller)
        ]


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
