"""Setting a position up, by moving any marble to any place."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region, Size

from forog.engine.errors import NotationError
from forog.engine.game import Game
from forog.engine.notation import parse_position
from forog.engine.position import CENTRE, MARBLES, OPPONENT, POT_NAMES, WOOD, Position, Variants
from forog.flow.actions import Action, Begin, Show
from forog.flow.editing import checked, moved, places, with_its_wood
from forog.records import Record
from forog.text import labels, narration
from forog.text.message import Notice
from forog.text.refusals import explain
from forog.tui.art import bowls
from forog.tui.art.layout import plan
from forog.tui.art.marbles import Slot, draw_marble
from forog.tui.art.theme import ForogCanvas, ForogTheme
from forog.tui.kit.canvas import wrap
from forog.tui.kit.key_bar import KeyHint, draw_key_bar
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.widget import CanvasWidget

_PLACE_KEYS = ("1234560", "&é\"'(-à")  # The second are those of a French keyboard.
_ARROWS = {"left": -1, "up": -1, "right": 1, "down": 1}
_FOOT = 4


class EditorScreen(KeyScreen):
    def __init__(self, position: Position, give_back: Callable[[Action], None]) -> None:
        super().__init__()
        self.position, self._first, self._give_back = position, position, give_back
        self.place = 0
        self.held: tuple[int, str] | None = None  # Where it came from, and the marble.
        self.remark: Notice = str

    def compose(self) -> ComposeResult:
        yield EditorBoard(self)

    @property
    def fault(self) -> str:
        try:
            checked(self.position)
        except NotationError as error:
            return explain(error)
        return ""

    def press(self, key: str) -> None:
        key, position, self.remark = key.lower(), self.position, str
        if place := [keys.index(key) for keys in _PLACE_KEYS if key in list(keys)]:
            self.click(place[0])
        elif key in _ARROWS:
            self.place = (self.place + _ARROWS[key]) % (CENTRE + 1)
        elif key.upper() in list(MARBLES):
            self._pick(self.place, key.upper())
        elif key in (" ", "enter") and self.held:
            self.click(self.place)
        elif key == "tab":
            self.position = position._replace(turn=OPPONENT[position.turn])
        elif key == "v":
            limit, wood = position.variants
            self.position = with_its_wood(
                position._replace(variants=Variants(not limit, wood != limit))
            )
        elif key == "y":
            self.app.copy_to_clipboard(str(position))
            self.remark = labels.COPIED
        elif key == "escape" and self.held:
            self.held = None
        elif key == "escape" or (key == "enter" and position == self._first):
            self._give_back(Show(None))
        elif key == "enter" and not self.fault:
            self._give_back(Begin(Record(Game(position)), studying=True))
        self.redraw()

    def click(self, target: object) -> None:
        """A place is its number, and a marble is its place and its letter."""
        match target, self.held:
            case int(place) | (int(place), _), (source, marble):
                self.place = place
                if not (marble == WOOD and place == CENTRE):
                    self.position, self.held = moved(self.position, marble, source, place), None
            case (int(place), str(marble)), _:
                self._pick(place, marble)
            case int(place), _:
                self.place = place
        self.redraw()

    def _pick(self, place: int, marble: str) -> None:
        if marble in places(self.position)[place]:
            self.place, self.held = place, (place, marble)
        else:
            self.remark = lambda: labels.NONE_THERE(colour=narration.COLOURS[marble]())

    def paste(self, text: str) -> None:
        """A wooden marble in it turns that variant on."""
        variants = self.position.variants
        is_scored = text.split()[-2:-1] != ["-"]
        variants = variants._replace(wood=WOOD in text.upper()) if is_scored else variants
        try:
            self.position, self.held = parse_position(text.strip().strip("\"'"), variants), None
        except NotationError as error:
            self.remark = partial(explain, error)
        self.redraw()


class EditorBoard(CanvasWidget[ForogTheme]):
    def __init__(self, editor: EditorScreen) -> None:
        super().__init__()
        self._editor = editor

    def draw(self, canvas: ForogCanvas) -> None:
        editor, theme, top = self._editor, self.theme, canvas.height - _FOOT
        layout, held = plan(Size(canvas.width, max(top, 1))), editor.held
        bowls.draw_board(canvas, layout, is_real=False, is_festive=False)
        for n, (area, marbles) in enumerate(
            zip(layout.places, places(editor.position), strict=True)
        ):
            name = f" {_PLACE_KEYS[0][n]}: {(*POT_NAMES, labels.CENTRE())[n]} "
            is_here, taken = n == editor.place, held[1] if held and held[0] == n else ""
            if n < CENTRE or area.height >= 5:
                bowls.draw_bowl(
                    canvas, area, is_here, [(name, theme.chosen if is_here else theme.button)]
                )
            elif theme.wood:
                canvas.fill(area, theme.lit_bowl if is_here else theme.bowl)
            canvas.hotspots.append((area, n))
            slots = [
                Slot(m, "fresh" if m == taken and m not in marbles[:i] else "resting")
                for i, m in enumerate(marbles)
            ]
            lying = (
                bowls.lay_out(canvas, area, slots)
                if n < CENTRE
                else bowls.lay_out_centre(canvas, area, marbles, taken)
            )
            for at, size, slot in lying:
                draw_marble(canvas, at, size, slot)
                spot = Region(
                    at.x - size.columns // 2, at.y - size.rows // 2, size.columns, size.rows
                )
                canvas.hotspots += [(spot, (n, slot.label))] * slot.solid
        variants = narration.variants(editor.position.variants)
        canvas.write_spans(
            1, top, [(str(editor.position), theme.strong), (f"  {variants}", theme.faint)]
        )
        said = (
            editor.remark() or labels.PLACE(colour=narration.COLOURS[held[1]]())
            if held
            else editor.remark()
        )
        ink = theme.gentle if said or not editor.fault else theme.alarm
        for y, line in enumerate(
            wrap(said or editor.fault or labels.PICK(), canvas.width - 2)[:2], 1
        ):
            canvas.write(1, top + y, line, ink)
        draw_key_bar(
            canvas,
            [
                KeyHint("Tab", labels.TURN(), "tab"),
                KeyHint("y", labels.COPY(), "y"),
                KeyHint("v", labels.VARIANTS(), "v"),
                KeyHint(labels.ENTER_KEY(), labels.STUDY(), "enter"),
                KeyHint(labels.ESCAPE_KEY(), labels.CANCEL(), "escape"),
            ],
        )
