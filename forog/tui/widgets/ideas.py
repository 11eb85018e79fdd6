"""The computer's best few ideas: beside the board or, where that has no room, in one row."""

from textual.geometry import Region

from forog.flow.actions import Follow
from forog.text import coach
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.canvas import Span, shorten, width_of, wrap
from forog.tui.widgets.base import BoardWidget

_KEYS = "f56"


class IdeaList(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        theme, view = self.theme, self.view
        hint = view.hand and view.hand.hint
        ideas = (hint,) if hint else view.ideas.best if view.ideas else ()
        is_settled = hint or view.game.outcome or (view.ideas and view.ideas.settled)
        canvas.fill(canvas.size.region, theme.panel)
        title = coach.IDEAS() if is_settled else coach.IDEAS_SO_FAR()
        canvas.write(0, 0, f"─ {title} ".ljust(canvas.width, "─"), theme.faint)
        rows = (canvas.height - 1) // max(len(ideas), 1)
        for n, idea in enumerate(ideas):
            top, target = 1 + n * rows, None if hint else Follow(n)
            verdict = coach.short_verdict(idea)
            move = str(idea.move)
            then = " ".join(map(str, idea.continuation))
            canvas.write(0, top, "" if hint else _KEYS[n], theme.chosen)
            ink = theme.accent if idea.exact else theme.gentle
            is_beside = len(move) + len(verdict) + 3 <= canvas.width
            lines = wrap(then if is_beside else f"{verdict} {then}", canvas.width - 2)
            canvas.write(2, top, move, theme.strong)
            for y, line in enumerate(lines[: rows - 1], top + 1):
                is_cut = y == top + rows - 1 and len(lines) >= rows
                canvas.write(2, y, shorten(line + "…" * is_cut, canvas.width - 2), theme.faint)
            x, y = (canvas.width - len(verdict), top) if is_beside else (2, top + 1)
            canvas.write(x, y, verdict, ink)
            canvas.hotspots.append((Region(0, top, canvas.width, rows), target))


class IdeaRow(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        theme, x = self.theme, 0
        for n, idea in enumerate(self.view.ideas.best if self.view.ideas else ()):
            spans: list[Span] = [
                (" " * (1 + bool(n)), theme.text),
                (_KEYS[n], theme.chosen),
                (f" {idea.move} ", theme.strong),
                (coach.short_verdict(idea), theme.accent if idea.exact else theme.gentle),
            ]
            if x + width_of(spans) > canvas.width:
                return
            x = canvas.write_spans(x, 0, spans, Follow(n))
