"""The graph of who stood better, under the board. A click goes to that move."""

from bisect import bisect_left, bisect_right

from textual.geometry import Region

from forog.engine.position import Side
from forog.flow.core.actions import GoTo
from forog.flow.core.scene import Graph
from forog.text import graph as graph_text
from forog.text.review_labels import AHEAD
from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.palette import Ink
from forog.tui.widgets.base import BoardWidget


class GraphPanel(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        graph = self.scene.graph
        if not graph:
            return
        moves = len(self.scene.record.game.moves)
        plies = graph_text.plies_across(moves, canvas.width - _left() - 1)  # One for each column.
        canvas.fill(canvas.size.region, self.palette.panel)
        self._draw_bars(canvas, graph, plies)
        self._draw_axis(canvas, graph, plies)
        for x, ply in enumerate(plies, _left()):
            # A mistake is shown from the position before it, where it can be tried.
            target = GoTo(ply - 1 if ply in graph.marks else ply, ())
            canvas.hotspots.append((Region(x, 0, 1, canvas.height), target))

    def _draw_bars(self, canvas: ForogCanvas, graph: Graph, plies: list[int]) -> None:
        palette, axis = self.palette, canvas.height // 2
        canvas.write(1, 0, AHEAD(side="A"), palette.text)
        canvas.write(1, 2 * axis, AHEAD(side="B"), palette.text)
        for number, row in enumerate(graph_text.bars(graph.prospects, plies, axis)):
            side: Side = "A" if number < axis else "B"
            y = number if side == "A" else number + 1
            colour = palette.sides[side].paper or palette.text.colour
            canvas.write(_left(), y, row, palette.text._replace(colour=colour))

    def _draw_axis(self, canvas: ForogCanvas, graph: Graph, plies: list[int]) -> None:
        palette, y = self.palette, canvas.height // 2
        signs: dict[int, tuple[str, Ink]] = {}
        for ply, mark in sorted(graph.marks.items(), key=lambda item: -len(item[1])):
            start = _column_of(ply, plies)
            # Marks that touched would read as one, so the lesser is left to the list of moves.
            if ply != graph.ply and signs.keys().isdisjoint(
                range(start - 1, start + len(mark) + 1)
            ):
                signs |= {x: (sign, palette.alarm) for x, sign in enumerate(mark, start)}
        pointer = _column_of(graph.ply, plies) if graph.ply else -1
        signs[pointer] = ("▲", palette.chosen)
        canvas.write(_left(), y, graph_text.axis(plies, signs), palette.faint)
        for column, (sign, ink) in signs.items():
            canvas.write(_left() + column, y, sign, ink)


def _left() -> int:
    """Give the column in which the bars begin, after their labels and a space on each side."""
    return len(AHEAD(side="A")) + 2


def _column_of(ply: int, plies: list[int]) -> int:
    """Find the middle one of the columns that show a move, or else the nearest."""
    return min((bisect_left(plies, ply) + bisect_right(plies, ply)) // 2, len(plies) - 1)
