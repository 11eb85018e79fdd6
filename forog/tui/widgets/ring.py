"""The widget that shows the six pots round the central pot."""

from collections.abc import Sequence
from time import monotonic

from textual.timer import Timer

from forog.engine.position import CENTRE, POT_NAMES, Move, owner
from forog.flow.view import View
from forog.text import labels
from forog.tui.art import bowls
from forog.tui.art.flights import Flight, flights_of, take_off
from forog.tui.art.layout import plan
from forog.tui.art.marbles import draw_marble
from forog.tui.art.pots import PotView, pot_views
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.canvas import Span
from forog.tui.kit.theme import Ink
from forog.tui.widgets.base import BoardWidget

_FRAME = 1 / 30


class Ring(BoardWidget):
    flights: Sequence[Flight] = ()
    _timer: Timer | None = None

    def fly_from(self, before: View, seconds: float) -> None:
        """Send off each marble that has been placed since an earlier view."""
        view, shown = self.view, before.turn
        move = Move(view.turn.pot, view.turn.sown, view.turn.scored) if view.turn else None
        if view.history.ply == before.history.ply + 1:
            move = view.game.moves[-1]
        self.flights = flights_of(move, shown, monotonic(), seconds) if move and seconds else ()
        if self.flights and not self._timer:
            self._timer = self.set_interval(_FRAME, self._next_frame)

    def _next_frame(self) -> None:
        self.flights = [flight for flight in self.flights if flight.landing > monotonic()]
        if self._timer and not self.flights:
            self._timer.stop()
            self._timer = None
        self.redraw()

    def draw(self, canvas: ForogCanvas) -> None:
        game, turn = self.view.game, self.view.turn
        scoring = bool(self.view.hand and self.view.hand.scoring)
        layout = plan(canvas.size)
        bowls.draw_board(canvas, layout, not self.view.history.studying, bool(self.view.champion))
        lying = []
        for pot, view in enumerate(pot_views(game, self.controls.preview, lifted=bool(turn))):
            bowls.draw_bowl(canvas, layout.places[pot], view.lit, self._label(pot, view))
            lying.append(bowls.lay_out(canvas, layout.places[pot], view.slots))
            canvas.hotspots.append((layout.places[pot], self.controls.target_of(pot)))

        place = layout.places[CENTRE]
        centre = turn.board.centre if turn else game.position.centre
        scored = turn.scored if turn else game.moves[-1].scored if game.moves else ""
        if place.height >= 5:
            ink = self._on_rim(scoring)
            bowls.draw_bowl(canvas, place, scoring, [(f" {labels.CENTRE()} ", ink)])
        elif canvas.theme.wood:
            canvas.fill(place, canvas.theme.bowl)
        lying.append(bowls.lay_out_centre(canvas, place, centre, scored))
        canvas.hotspots.append((place, self.controls.target_of_centre))

        in_the_air = []
        for flight in reversed(self.flights):
            source = layout.places[flight.source]
            in_the_air += take_off(flight, source, lying[flight.target], monotonic())
        for marbles in (*lying, in_the_air):
            for placed in marbles:
                draw_marble(canvas, *placed)

    def _on_rim(self, lit: bool) -> Ink:
        theme = self.theme
        bowl = theme.lit_bowl if lit else theme.bowl
        return theme.on_bowl._replace(paper=bowl if theme.wood else theme.page)

    def _label(self, pot: int, view: PotView) -> list[Span]:
        theme, game = self.theme, self.view.game
        plain = self._on_rim(view.lit)
        plate = theme.sides[owner(pot)]
        if game.outcome or owner(pot) != game.position.turn:
            plate = plain._replace(colour=plate.paper, bold=True) if theme.wood else plain
        name = f"▶{POT_NAMES[pot]}◀" if view.lit else f" {POT_NAMES[pot]} "
        spans = [(name, plate), (f" {view.count} ", plain._replace(bold=True))]
        if view.can_score:
            spans.append(("★ ", theme.star._replace(paper=plain.paper)))
        if view.trace:
            spans.append((f"{view.trace} ", plain))
        return spans
