"""The base of the board's widgets."""

from forog.flow.view import View
from forog.tui.art.theme import ForogTheme
from forog.tui.controls import Controls
from forog.tui.kit.widget import CanvasWidget


class BoardWidget(CanvasWidget[ForogTheme]):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.controls = controls

    @property
    def view(self) -> View:
        return self.controls.view
