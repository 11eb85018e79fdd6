"""The review's graph, under the board. A click goes to that move."""

from bisect import bisect_left, bisect_right

from textual.geometry import Region

from forog.flow.actions import GoTo
from forog.text import graph
from forog.tui.art.theme import ForogCanvas
from forog.tui.widgets.base import BoardWidget

_LEFT = 3


class Graph(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        theme, view, middle = self.theme, self.view, canvas.height // 2
        report = view.reviewed and view.reviewed.report
        prospects, marks = (report.prospects, dict(report.marks)) if report else ((), {})
        plies = graph.plies_across(len(view.record.game.moves), canvas.width - _LEFT - 1)
        canvas.fill(canvas.size.region, theme.panel)
        canvas.write(1, 0, "A", theme.text)
        canvas.write(1, 2 * middle, "B", theme.text)
        for y, row in enumerate(graph.bars(prospects, plies, middle)):
            colour = theme.sides["A" if y < middle else "B"].paper or theme.text.colour
            canvas.write(_LEFT, y + (y >= middle), row, theme.text._replace(colour=colour))

        def column(ply: int) -> int:
            return min((bisect_left(plies, ply) + bisect_right(plies, ply)) // 2, len(plies) - 1)

        ply = view.history.ply
        here = view.slides[0].ply if view.slides else ply + (ply + 1 in marks)
        signs = {column(ply): ("?", theme.alarm) for ply in marks}
        signs[column(here) if here else -1] = "▲", theme.chosen
        canvas.write(_LEFT, middle, graph.axis(plies, signs), theme.faint)
        for x, sign in signs.items():
            canvas.write(_LEFT + x, middle, *sign)
        for x, ply in enumerate(plies, _LEFT):
            # A mistake is shown from the position before it, where it can be tried.
            canvas.hotspots.append((Region(x, 0, 1, canvas.height), GoTo(ply - (ply in marks), ())))
