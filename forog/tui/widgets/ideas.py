"""The computer's best few ideas: beside the board or, where that has no room, in one row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.geometry import Region

from forog.flow.core.actions import Follow
from forog.flow.core.jobs import Ideas
from forog.text import hints
from forog.tui.art.palette import ForogCanvas, ForogPalette
from forog.tui.kit.canvas import Span, shorten, width_of
from forog.tui.widgets.base import BoardWidget
from forog.tui.widgets.writing import wrap_words

if TYPE_CHECKING:
    from forog.computer import Idea

_KEYS = "f57"  # Of the first idea, the second and the third.
_INDENT = 2


def _verdict(idea: Idea, palette: ForogPalette) -> Span:
    return hints.short_verdict(idea), palette.accent if idea.exact else palette.gentle


class IdeaList(BoardWidget):
    """The ideas, or else the hint that is laid out."""

    def draw(self, canvas: ForogCanvas) -> None:
        palette, hand = self.palette, self.scene.hand
        hint = hand.hint if hand else None
        ideas = Ideas((hint,)) if hint else self.scene.ideas or Ideas()
        canvas.fill(canvas.size.region, palette.panel)
        title = hints.IDEAS() if ideas.is_settled else hints.IDEAS_SO_FAR()
        canvas.write(0, 0, f"─ {title} ".ljust(canvas.width, "─"), palette.faint)
        height = (canvas.height - 1) // max(len(ideas.best), 1)
        for number, idea in enumerate(ideas.best):
            area = Region(0, 1 + number * height, canvas.width, height)
            self._draw_idea(canvas, area, idea)
            if not hint:
                canvas.write(0, area.y, _KEYS[number], palette.chosen)
                canvas.hotspots.append((area, Follow(number)))

    def _draw_idea(self, canvas: ForogCanvas, area: Region, idea: Idea) -> None:
        """Draw the move with its verdict beside it, or else under it, and then the line."""
        palette, width = self.palette, area.width - _INDENT
        move, (verdict, verdicts_ink) = str(idea.move), _verdict(idea, palette)
        is_beside = len(move) + 1 + len(verdict) <= width
        continuation = " ".join(map(str, idea.continuation))
        lines = wrap_words(continuation if is_beside else f"{verdict} {continuation}", width)
        room = area.height - 1
        if 0 < room < len(lines):
            lines[room - 1] = shorten(" ".join(lines[room - 1 :]), width)

        canvas.write(_INDENT, area.y, shorten(move, width), palette.strong)
        for y, line in enumerate(lines[:room], area.y + 1):
            canvas.write(_INDENT, y, line, palette.faint)
        if is_beside:
            canvas.write(area.width - len(verdict), area.y, verdict, verdicts_ink)
        else:
            canvas.write(_INDENT, area.y + 1, verdict, verdicts_ink)


class IdeaRow(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        palette, x = self.palette, 0
        ideas = self.scene.ideas or Ideas()
        for number, idea in enumerate(ideas.best):
            spans = [
                (" " if number == 0 else "  ", palette.text),
                (_KEYS[number], palette.chosen),
                (f" {idea.move} ", palette.strong),
                _verdict(idea, palette),
            ]
            if x + width_of(spans) > canvas.width:
                return
            x = canvas.write_spans(x, 0, spans, Follow(number))
