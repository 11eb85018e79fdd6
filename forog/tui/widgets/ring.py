"""The widget that shows the six pots round the central pot."""

from collections.abc import Sequence
from time import monotonic

from textual.geometry import Region
from textual.timer import Timer

from forog.engine.position import CENTRE, POT_NAMES, RING, Move, owner
from forog.flow.core.scene import Scene
from forog.text import labels
from forog.tui.art import bowls
from forog.tui.art.bowls import Placed
from forog.tui.art.flights import Flight, flights_of, take_off
from forog.tui.art.layout import Layout, plan
from forog.tui.art.marbles import draw_marble
from forog.tui.art.pots import PotView, pot_views
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.canvas import Span
from forog.tui.kit.theme import Ink
from forog.tui.widgets.base import BoardWidget

_FRAME = 1 / 30  # Seconds.
_LOWEST_BOWL = 5  # A lower central pot has no rim.


class Ring(BoardWidget):
    flights: Sequence[Flight] = ()
    _timer: Timer | None = None

    # Marbles in the air

    def fly_from(self, before: Scene, seconds: float) -> None:
        """Send off each marble that has been placed since an earlier scene."""
        scene = self.scene
        if scene.ply == before.ply + 1:
            move = scene.game.moves[-1]
        elif scene.turn:
            move = Move(scene.turn.pot, scene.turn.sown, scene.turn.scored)
        else:
            self.land_at_once()
            return
        self.flights = flights_of(move, before.turn, monotonic(), seconds)
        if self.flights and not self._timer:
            self._timer = self.set_interval(_FRAME, self._next_frame)

    def land_at_once(self) -> None:
        self.flights = ()

    def _next_frame(self) -> None:
        self.flights = [flight for flight in self.flights if flight.landing > monotonic()]
        if self._timer and not self.flights:
            self._timer.stop()
            self._timer = None
        self.redraw()

    # Drawing

    def draw(self, canvas: ForogCanvas) -> None:
        scene, layout = self.scene, plan(canvas.size)
        bowls.draw_board(canvas, layout, is_real=not scene.badge, is_festive=bool(scene.champion))
        if scene.is_covered:
            self._draw_covered(canvas, layout)
            return
        views = pot_views(scene.game, self.controls.preview, lifted=bool(scene.turn))
        lying = [self._draw_pot(canvas, layout.places[pot], pot, views[pot]) for pot in range(RING)]
        lying.append(self._draw_centre(canvas, layout.places[CENTRE]))

        in_the_air = []
        for flight in reversed(self.flights):
            source = layout.places[flight.source]
            in_the_air += take_off(flight, source, lying[flight.target], monotonic())
        for marbles in (*lying, in_the_air):
            for at, size, slot in marbles:
                draw_marble(canvas, at, size, slot)

    def _draw_covered(self, canvas: ForogCanvas, layout: Layout) -> None:
        for name, area in zip(POT_NAMES, layout.places, strict=False):
            bowls.draw_bowl(canvas, area, False, [(f" {name} ", self._on_rim(is_lit=False))])
        self._draw_central_bowl(canvas, layout.places[CENTRE], is_lit=False)

    def _draw_pot(self, canvas: ForogCanvas, area: Region, pot: int, view: PotView) -> list[Placed]:
        """Draw a pot, and say where its marbles lie. They are drawn last, over every rim."""
        bowls.draw_bowl(canvas, area, view.lit, self._label(pot, view))
        canvas.hotspots.append((area, self.controls.action_of_pot(pot)))
        return bowls.lay_out(canvas, area, view.slots)

    def _draw_centre(self, canvas: ForogCanvas, area: Region) -> list[Placed]:
        game, hand = self.scene.game, self.scene.hand
        self._draw_central_bowl(canvas, area, is_lit=bool(hand and hand.is_scoring))
        canvas.hotspots.append((area, self.controls.action_of_centre()))
        if hand:
            return bowls.lay_out_centre(canvas, area, hand.turn.board.centre, hand.turn.scored)
        last_scored = game.moves[-1].scored if game.moves else ""
        return bowls.lay_out_centre(canvas, area, game.position.centre, last_scored)

    def _draw_central_bowl(self, canvas: ForogCanvas, area: Region, is_lit: bool) -> None:
        if area.height >= _LOWEST_BOWL:
            bowls.draw_bowl(canvas, area, is_lit, [(f" {labels.CENTRE()} ", self._on_rim(is_lit))])
        elif canvas.theme.wood:
            canvas.fill(area, canvas.theme.bowl)

    def _on_rim(self, is_lit: bool) -> Ink:
        theme = self.theme
        bowl = theme.lit_bowl if is_lit else theme.bowl
        return theme.on_bowl._replace(paper=bowl if theme.wood else theme.page)

    def _label(self, pot: int, view: PotView) -> list[Span]:
        """Give what stands on a pot's rim: its name, its count, and any signs."""
        plain = self._on_rim(view.lit)
        name = f"▶{POT_NAMES[pot]}◀" if view.lit else f" {POT_NAMES[pot]} "
        spans = [
            (name, self._ink_of_name(pot, plain)),
            (f" {view.count} ", plain._replace(bold=True)),
        ]
        if view.can_score:
            spans.append(("★ ", self.theme.star._replace(paper=plain.paper)))
        if view.trace:
            spans.append((f"{view.trace} ", plain))
        return spans

    def _ink_of_name(self, pot: int, plain: Ink) -> Ink:
        """Put the names of the side to move on its colour, and write the others in theirs."""
        game, sides_ink = self.scene.game, self.theme.sides[owner(pot)]
        if not game.outcome and owner(pot) == game.position.turn:
            return sides_ink
        return plain._replace(colour=sides_ink.paper, bold=True) if self.theme.wood else plain
