"""The position editor. It ends by giving the controller one action."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size

from forog.engine.errors import NotationError
from forog.engine.position import (
    CENTRE,
    MARBLES,
    OPPONENT,
    POT_NAMES,
    RULE_SETS,
    SIDES,
    WOOD,
    start,
)
from forog.flow.controller import Controller
from forog.flow.core.actions import Action, Close, SetUp
from forog.text import labels, narration
from forog.text.message import Message, Notice
from forog.text.refusals import explain
from forog.tui import key_names
from forog.tui.art import bowls, centre
from forog.tui.art.layout import plan
from forog.tui.art.marbles import CHIP, LETTERS, Slot, draw_marble
from forog.tui.art.palette import ForogCanvas, ForogPalette
from forog.tui.dialogs.help import KeysDialog
from forog.tui.kit.canvas import wrap
from forog.tui.kit.key_bar import KeyHint, draw_key_bar
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.widget import CanvasWidget
from forog.tui.screens import draft
from forog.tui.screens.draft import SPARE

_PLACE_KEYS = "1234560"
_ARROWS = {"left": -1, "up": -1, "right": 1, "down": 1}
_ROWS_UNDER_THE_BOARD = 4


class EditorKey(NamedTuple):
    """A row of the editor's one table, from which its footer and its help are made."""

    keys: tuple[str, ...]
    help: Message | None
    label: Message | None = None


_KEYS = (
    EditorKey(tuple(_PLACE_KEYS), labels.PLACE_HELP),
    EditorKey(tuple(MARBLES.lower()), labels.PICK_HELP),
    EditorKey(("backspace",), labels.TAKE_OFF_HELP),
    EditorKey(("enter",), labels.STUDY_IT_HELP, labels.STUDY),
    EditorKey(("tab",), labels.TURN_HELP, labels.TURN),
    EditorKey(("x",), labels.EMPTY_HELP, labels.EMPTY),
    EditorKey(("n",), labels.RESET_HELP, labels.RESET),
    EditorKey(("v",), labels.VARIANTS_HELP, labels.VARIANTS),
    EditorKey(("y",), labels.COPY_HELP, labels.COPY),
    EditorKey(("?",), None, labels.HELP),
    EditorKey(("escape",), labels.CANCEL_HELP, labels.CANCEL),
)


class Marble(NamedTuple):
    """A marble in a place. On the canvas, a place itself is just its number."""

    place: int
    letter: str


class EditorScreen(KeyScreen):
    def __init__(self, controller: Controller, give_back: Callable[[Action], object]) -> None:
        super().__init__()
        self._controller = controller
        self._give_back = give_back
        self._first_position = controller.scene.game.position
        self.position = self._first_position
        self.place = 0  # Where the cursor is.
        self.held: Marble | None = None
        self.feedback: Notice | None = None

    def compose(self) -> ComposeResult:
        yield EditorBoard(self)

    @property
    def fault(self) -> str:
        return draft.fault_in(self.position)

    def press(self, key: str) -> None:
        self.feedback = None
        key = key_names.as_in_the_table(key, [each for row in _KEYS for each in row.keys])
        if len(key) == 1 and key in _PLACE_KEYS:
            self._go_to(_PLACE_KEYS.index(key))
        elif key in _ARROWS:
            self.place = (self.place + _ARROWS[key]) % (CENTRE + 1)
        elif len(key) == 1 and key.upper() in MARBLES:
            self._type_marble(key.upper())
        elif key in (" ", "enter") and self.held:
            self._go_to(self.place)
        elif key == "escape" and self.held:
            self.held = None
        else:
            self._obey_command(key)
        self.redraw()

    def _obey_command(self, key: str) -> None:
        position = self.position
        match key:
            case "backspace" | "delete":
                self._take_off()
            case "tab":
                self.position = position._replace(turn=OPPONENT[position.turn])
            case "x":
                self.position, self.held, self.place = draft.emptied(position), None, 0
            case "n":
                self.position, self.held = start(variants=position.variants), None
            case "v":
                variants = RULE_SETS[(RULE_SETS.index(position.variants) + 1) % len(RULE_SETS)]
                self.position = draft.with_its_wood(position._replace(variants=variants))
                self.held = None
            case "y":
                self.app.copy_to_clipboard(str(position))
                self.feedback = labels.COPIED
            case "?":
                self._show_help()
            case "escape":
                self._give_back(Close())
            case "enter" if position == self._first_position:
                self._give_back(Close())
            case "enter" if not self.fault:
                self._give_back(SetUp(position))

    def click(self, target: object) -> None:
        self.feedback = None
        if isinstance(target, Marble) and not self.held:
            self.held = target
            self.place = self.place if target.place == SPARE else target.place
        elif isinstance(target, Marble):
            self._go_to(target.place)
        elif isinstance(target, int):
            self._go_to(target)
        self.redraw()

    def release(self, target: object) -> None:
        """Put a marble that has been dragged to another place down there."""
        place = target.place if isinstance(target, Marble) else target
        if self.held and isinstance(place, int) and place != self.held.place:
            self.click(place)

    def paste(self, text: str) -> None:
        self.held = None
        self.feedback = None
        try:
            self.position = draft.pasted(text, self.position)
        except NotationError as error:
            self.feedback = partial(explain, error)
        self.redraw()

    def _go_to(self, place: int) -> None:
        """Move the cursor, and put any marble that is held down there."""
        if place != SPARE:
            self.place = place
        held = self.held
        if held and not (held.letter == WOOD and place == CENTRE):
            self.position = draft.moved(self.position, held.letter, held.place, place)
            self.held = None

    def _type_marble(self, letter: str) -> None:
        """Add a spare marble where the cursor is or, if there is none, pick one up from there."""
        self.held = None
        if letter in draft.marbles_in(self.position, SPARE):
            self.position = draft.moved(self.position, letter, SPARE, self.place)
        elif letter in draft.marbles_in(self.position, self.place):
            self.held = Marble(self.place, letter)
        else:
            self.feedback = partial(labels.NONE_THERE, colour=narration.COLOURS[letter]())

    def _take_off(self) -> None:
        """Take the marble that is held off the board, or else the last one under the cursor."""
        here = draft.marbles_in(self.position, self.place)
        if not self.held and here:
            self.held = Marble(self.place, here[-1])
        self._go_to(SPARE)

    def _show_help(self) -> None:
        def close(_: Action) -> None:
            self.app.pop_screen()

        keys = [(row.keys, row.help) for row in _KEYS if row.help]
        self.app.push_screen(KeysDialog(self._controller, close, labels.ABOUT_THE_EDITOR, keys))


class EditorBoard(CanvasWidget[ForogPalette]):
    def __init__(self, editor: EditorScreen) -> None:
        super().__init__()
        self._editor = editor

    def draw(self, canvas: ForogCanvas) -> None:
        bottom = canvas.height - _ROWS_UNDER_THE_BOARD
        layout = plan(Size(canvas.width, max(bottom, 1)))
        bowls.draw_board(canvas, layout, is_real=False)
        for place, area in enumerate(layout.places):
            self._draw_bowl(canvas, place, area)
            self._draw_marbles(canvas, place, area)
        if draft.marbles_in(self._editor.position, SPARE):
            self._draw_spare_marbles(canvas, bottom)
        else:
            self._draw_notation(canvas, bottom)
        self._draw_sentence(canvas, bottom + 1)
        hints = [
            KeyHint(key_names.shown(row.keys[0]), row.label(), row.keys[0])
            for row in _KEYS
            if row.label
        ]
        draw_key_bar(canvas, hints)

    def _draw_bowl(self, canvas: ForogCanvas, place: int, area: Region) -> None:
        palette, is_here = self.palette, place == self._editor.place
        ink = palette.chosen if is_here else palette.button
        if place == CENTRE:
            centre.draw_empty_centre(canvas, area, is_here)
        else:
            label = (f" {_PLACE_KEYS[place]}: {POT_NAMES[place]} ", ink)
            bowls.draw_bowl(canvas, area, is_here, [label])
        canvas.hotspots.append((area, place))

    def _draw_marbles(self, canvas: ForogCanvas, place: int, area: Region) -> None:
        marbles = draft.marbles_in(self._editor.position, place)
        if place == CENTRE:
            ink = self.palette.chosen if place == self._editor.place else self.palette.button
            names = {side: (f"{_PLACE_KEYS[CENTRE]}: {side}", ink) for side in SIDES}
            lying = centre.draw_centre(canvas, area, marbles, self._letter_held_in(place), names)
        else:
            lying = bowls.lay_out(canvas, area, self._slots(place))
        for placed in lying:
            draw_marble(canvas, placed.at, placed.size, placed.slot)
            canvas.hotspots.append((placed.area, Marble(place, placed.slot.label)))

    def _letter_held_in(self, place: int) -> str:
        held = self._editor.held
        return held.letter if held and held.place == place else ""

    def _slots(self, place: int) -> list[Slot]:
        """List a place's marbles, with the one that is held marked."""
        marbles, held = draft.marbles_in(self._editor.position, place), self._letter_held_in(place)
        slots = [Slot(marble) for marble in marbles]
        if held:
            slots[marbles.index(held)] = Slot(held, "fresh")
        return slots

    def _draw_spare_marbles(self, canvas: ForogCanvas, y: int) -> None:
        canvas.hotspots.append((Region(0, y, canvas.width, 1), SPARE))
        left = canvas.write(1, y, labels.TO_PLACE(), self.palette.faint) + 2
        slots = self._slots(SPARE)
        size = CHIP if left + len(slots) * CHIP.step <= canvas.width else LETTERS[0]
        for number, slot in enumerate(slots):
            x = left + number * size.step
            draw_marble(canvas, Offset(x, y), size, slot)
            canvas.hotspots.append((Region(x - 1, y, size.step, 1), Marble(SPARE, slot.label)))

    def _draw_notation(self, canvas: ForogCanvas, y: int) -> None:
        position = self._editor.position
        x = canvas.write(1, y, str(position), self.palette.strong)
        canvas.write(x + 2, y, narration.variants(position.variants), self.palette.faint)

    def _draw_sentence(self, canvas: ForogCanvas, top: int) -> None:
        editor, ink = self._editor, self.palette.gentle
        if editor.feedback:
            text = editor.feedback()
        elif editor.held:
            text = labels.PLACE(colour=narration.COLOURS[editor.held.letter]())
        elif draft.marbles_in(editor.position, SPARE):
            text = f"{editor.fault} {labels.FILL()}"
        elif editor.fault:
            text, ink = editor.fault, self.palette.alarm
        else:
            text = labels.PICK()
        for y, line in enumerate(wrap(text, canvas.width - 2)[:2], top):
            canvas.write(1, y, line, ink)
