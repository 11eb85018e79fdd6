"""The widget that shows the six pots round the central pot."""

from collections.abc import Sequence
from time import monotonic

from textual.geometry import Region
from textual.timer import Timer

from forog.engine.position import CENTRE, POT_NAMES, RING, SIDES, TRIO, WOOD, Move, Side, owner
from forog.flow.core.finale import Finale, Mood
from forog.flow.core.scene import Scene
from forog.text import narration
from forog.tui.art import bowls, centre
from forog.tui.art.bowls import Placed
from forog.tui.art.finale import draw_finale
from forog.tui.art.flights import Flight, flights_of, take_off
from forog.tui.art.layout import Layout, plan
from forog.tui.art.marbles import draw_marble
from forog.tui.art.palette import ForogCanvas
from forog.tui.art.pots import PotView, pot_views
from forog.tui.art.sparks import Burst, draw_burst
from forog.tui.kit.canvas import Canvas, Span
from forog.tui.kit.palette import Ink
from forog.tui.mouse import Spot
from forog.tui.widgets.base import BoardWidget

_FRAME = 1 / 30  # Seconds.
_TRIO_BURST = Burst("", start=0, seconds=1.2, sparks=24, reach=3)
_BURSTS = {
    Mood.WIN: Burst("", start=0, seconds=2.5, sparks=200, reach=9),
    Mood.MATCH: Burst("", start=0, seconds=4, sparks=450, reach=12),
}


class Ring(BoardWidget):
    flights: Sequence[Flight] = ()
    burst: Burst | None = None
    _timer: Timer | None = None
    _board: ForogCanvas | None = None  # With nothing on it.
    _looks_of_board: tuple[object, ...] = ()  # All that `_board` depends on.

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
        for flight in self.flights:
            if flight.target == CENTRE and scene.position.centre.count(flight.marble) == TRIO:
                self.burst = _TRIO_BURST._replace(colours=flight.marble, start=flight.landing)
        self._keep_drawing()

    def celebrate(self, finale: Finale) -> None:
        """Throw sparks for a win, once any marble in the air has landed."""
        start = max((flight.landing for flight in self.flights), default=monotonic())
        burst = _BURSTS.get(finale.mood)
        self.burst = burst._replace(colours=finale.colours, start=start) if burst else None
        self._keep_drawing()

    def land_at_once(self) -> None:
        self.flights = ()
        self.burst = None

    def _keep_drawing(self) -> None:
        if (self.flights or self.burst) and not self._timer:
            self._timer = self.set_interval(_FRAME, self._next_frame)

    def _next_frame(self) -> None:
        self.flights = [flight for flight in self.flights if flight.landing > monotonic()]
        if self.burst and self.burst.end <= monotonic():
            self.burst = None
        if self._timer and not (self.flights or self.burst):
            self._timer.stop()
            self._timer = None
        self.redraw()

    # Drawing

    def draw(self, canvas: ForogCanvas) -> None:
        scene, layout = self.scene, plan(canvas.size)
        if scene.finale and not self.flights:  # The winning marble lands first.
            self._draw_finale(canvas, layout.board, scene.finale)
            return
        self._draw_board(canvas, layout)
        if scene.is_covered:
            self._draw_covered(canvas, layout)
            return
        views = pot_views(scene.game, self.controls.preview, lifted=bool(scene.turn))
        for pot in scene.marked:
            views[pot].lit = True
        lying = [self._draw_pot(canvas, layout.places[pot], pot, views[pot]) for pot in range(RING)]
        lying.append(self._draw_centre(canvas, layout.places[CENTRE]))

        in_the_air = []
        for flight in reversed(self.flights):
            source = layout.places[flight.source]
            in_the_air += take_off(flight, source, lying[flight.target], monotonic())
        for marbles in (*lying, in_the_air):
            for at, size, slot in marbles:
                draw_marble(canvas, at, size, slot)
        if self.burst:
            grooves = centre.grooves_in(self.palette, layout.places[CENTRE], scene.position.centre)
            draw_burst(canvas, self.burst, grooves[self.burst.colours[0]].area, monotonic())

    def _draw_finale(self, canvas: ForogCanvas, board: Region, finale: Finale) -> None:
        trios = draw_finale(canvas, board, finale, self.scene.position.centre)
        canvas.hotspots.append((board, "escape"))
        if self.burst:
            draw_burst(canvas, self.burst, trios, monotonic())

    def _draw_board(self, canvas: ForogCanvas, layout: Layout) -> None:
        """Draw the bare board. It seldom changes, so the last one is copied if it will do."""
        is_real = not self.scene.badge
        looks = (canvas.size, canvas.palette, is_real)
        if not self._board or looks != self._looks_of_board:
            self._board = Canvas(canvas.size, canvas.palette, canvas.palette.page)
            self._looks_of_board = looks
            bowls.draw_board(self._board, layout, is_real)
        canvas.copy_from(self._board)

    def _draw_covered(self, canvas: ForogCanvas, layout: Layout) -> None:
        for name, area in zip(POT_NAMES, layout.places, strict=False):
            bowls.draw_bowl(canvas, area, False, [(f" {name} ", self._on_rim(is_lit=False))])
        centre.draw_empty_centre(canvas, layout.places[CENTRE], is_lit=False)

    def _draw_pot(self, canvas: ForogCanvas, area: Region, pot: int, view: PotView) -> list[Placed]:
        """Draw a pot, and say where its marbles lie. They are drawn last, over every rim."""
        is_threat = pot in self.scene.threats and view.can_score
        bowls.draw_bowl(canvas, area, view.lit, self._label(pot, view, is_threat), is_threat)
        lying = bowls.lay_out(canvas, area, view.slots)
        canvas.hotspots.append((area, Spot(pot)))
        for placed in lying:
            if placed.slot.solid:
                canvas.hotspots.append((placed.area, Spot(pot, placed.slot.label)))
        return lying

    def _draw_centre(self, canvas: ForogCanvas, area: Region) -> list[Placed]:
        scene, hand = self.scene, self.scene.hand
        centre.draw_empty_centre(canvas, area, is_lit=bool(hand and hand.is_scoring))
        canvas.hotspots.append((area, Spot(CENTRE)))
        for colour, groove in centre.grooves_in(self.palette, area, "").items():
            canvas.hotspots.append((groove.area, Spot(CENTRE, colour)))
        names = {side: (self._short_name(side), self._ink_of_owner(side)) for side in SIDES}
        last_scored = scene.game.moves[-1].scored if scene.game.moves else ""
        scored = hand.turn.scored if hand else last_scored
        return centre.draw_centre(canvas, area, scene.position.centre, scored, names)

    def _short_name(self, side: Side) -> str:
        """Give a player's first name, or the letter of a side that has none."""
        record = self.scene.record
        has_a_name = record.names.get(side, "").strip() or side == record.computer
        return self.scene.names[side].split()[0] if has_a_name else side

    def _ink_of_owner(self, side: Side) -> Ink:
        palette = self.palette
        return (
            Ink(palette.sides[side].paper, palette.bowl, bold=True)
            if palette.wood
            else palette.strong
        )

    def _on_rim(self, is_lit: bool, is_threat: bool = False) -> Ink:
        palette = self.palette
        paper = palette.floor(is_lit, is_threat) if palette.wood else palette.page
        return palette.on_bowl._replace(paper=paper)

    def _label(self, pot: int, view: PotView, is_threat: bool) -> list[Span]:
        """Give what stands on a pot's rim: its name, its count, and any signs."""
        plain = self._on_rim(view.lit, is_threat)
        name = f"▶{POT_NAMES[pot]}◀" if view.lit else f" {POT_NAMES[pot]} "
        spans = [
            (name, self._ink_of_name(pot, plain)),
            (f" {view.count} ", plain._replace(bold=True)),
        ]
        if is_threat:
            spans.append((" ! ", self.palette.threat))
        elif view.can_score:
            spans.append(("★ ", self.palette.star._replace(paper=plain.paper)))
        elif view.is_blocked:
            spans.append((narration.NO_SCORE(), self.palette.marbles[WOOD]))
        return spans

    def _ink_of_name(self, pot: int, plain: Ink) -> Ink:
        """Put the names of the side to move on its colour, and write the others in theirs."""
        game, sides_ink = self.scene.game, self.palette.sides[owner(pot)]
        if not game.outcome and owner(pot) == game.position.turn:
            return sides_ink
        return plain._replace(colour=sides_ink.paper, bold=True) if self.palette.wood else plain
