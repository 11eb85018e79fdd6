"""The screen of a board on which moves are played, in a game or in a lesson."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from forog.engine.position import POT_NAMES, Move
from forog.engine.turn import Turn
from forog.flow.table import Table
from forog.text import labels, narration
from forog.tui.controls import Controls
from forog.tui.kit.canvas import Canvas, Span, wrap
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.widget import CanvasWidget
from forog.tui.widgets.players import Players
from forog.tui.widgets.prompt import KeyBar, KeyHint, Prompt
from forog.tui.widgets.ring import Ring
from forog.tui.widgets.tray import Tray

LEAST_WIDTH, LEAST_HEIGHT = 50, 16
_QUICK_FLIGHT = 0.18


class TooSmall(CanvasWidget):
    def draw(self, canvas: Canvas) -> None:
        text = labels.TOO_SMALL(width=LEAST_WIDTH, height=LEAST_HEIGHT)
        for y, line in enumerate(wrap(text, canvas.width)):
            canvas.write(0, y, line, self.theme.text)


class BoardScreen(KeyScreen):
    HORIZONTAL_BREAKPOINTS = [
        (0, "-cramped"),
        (LEAST_WIDTH, "-narrow"),
        (76, "-wide"),
        (120, "-vast"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-flat"), (LEAST_HEIGHT, "-short"), (20, "-tall"), (34, "-lofty")]

    prompt_rows = 2

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.controls = Controls(self)
        self.ring = Ring(self.controls)

    def compose(self) -> ComposeResult:
        beside, beneath = self.record_widgets()
        yield TooSmall()
        with Horizontal():
            with Vertical():
                yield Players(self.table)
                yield self.ring
            yield from beside
        yield from beneath
        yield Tray(self.controls)
        yield Prompt(self.sentences, self.prompt_rows)
        yield KeyBar(lambda: [*self.key_hints(), *_standing_hints()])

    def record_widgets(self) -> tuple[list[CanvasWidget], list[CanvasWidget]]:
        """The widgets that say where we are: those beside the board, and those beneath it."""
        raise NotImplementedError

    def why_no_move(self) -> str:
        raise NotImplementedError

    def buttons(self) -> dict[str, str]:
        raise NotImplementedError

    def on_screen_resume(self, _: events.ScreenResume) -> None:
        self.redraw()

    def press(self, key: str) -> None:
        key = self.controls.choice if key == " " else key.lower()
        if key.startswith("point "):
            self.controls.point_at(key.removeprefix("point "))
            return
        self.controls.refusal = ""
        self.ring.flights = []
        if not self.command(key):
            before = self.controls.turn
            self.controls.press(key)
            after = self.controls.turn
            if before and after and before.pot == after.pot:
                self.animate_move(_so_far(after), _so_far(before))

    def command(self, key: str) -> bool:
        """Obey a key that is not a step of a move, and say whether it was one of those."""
        raise NotImplementedError

    def play(self, move: Move) -> None:
        turn = self.controls.turn
        self.controls.put_back()
        self.table.play(move)
        self.animate_move(move, _so_far(turn) if turn else Move(move.pot, ""))

    def animate_move(self, move: Move, shown: Move, seconds: float = _QUICK_FLIGHT) -> None:
        if self.app.settings.animation:
            self.ring.fly(move, shown, seconds)

    def sentences(self) -> list[Span]:
        raise NotImplementedError

    def question(self) -> str:
        """What the player to move is asked for now."""
        turn, name = self.controls.turn, self.table.names[self.table.game.position.turn]
        if not turn:
            return narration.LIFT(name=name)
        if self.controls.scoring:
            return narration.WHICH_SCORE(name=name)
        if turn.decided:
            return narration.CONFIRM(name=name, move=turn.finish())
        return narration.WHICH_MARBLE(name=name, pot=POT_NAMES[turn.targets[0]])

    def key_hints(self) -> list[KeyHint]:
        """The keys for the next step of a move."""
        turn = self.controls.turn
        if not turn:
            return [] if self.why_no_move() else [KeyHint("1 2 3", labels.LIFT())]
        if self.controls.scoring:
            hints = [KeyHint(" ".join(turn.scorable.lower()), labels.SCORE())]
        elif turn.decided:
            hints = [KeyHint(labels.ENTER_KEY(), labels.PLAY(), "enter")]
        else:
            hints = [KeyHint(" ".join(turn.droppable.lower()), labels.DROP())]
            hints += [KeyHint("+", labels.SCORE(), "+")] if turn.scorable else []
        return [
            *hints,
            KeyHint(labels.BACKSPACE_KEY(), labels.TAKE_BACK(), "backspace"),
            KeyHint(labels.ESCAPE_KEY(), labels.PUT_BACK(), "escape"),
        ]


def _standing_hints() -> list[KeyHint]:
    return [KeyHint("?", labels.HELP(), "?"), KeyHint("q", labels.QUIT(), "q")]


def _so_far(turn: Turn) -> Move:
    return Move(turn.pot, turn.sown, turn.scored)
