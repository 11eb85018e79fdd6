"""The base of the board's widgets."""

from forog.flow.core.scene import Scene
from forog.tui.art.theme import ForogTheme
from forog.tui.controls import Controls
from forog.tui.kit.widget import CanvasWidget


class BoardWidget(CanvasWidget[ForogTheme]):
    """It draws its part of the scene, and keeps nothing of the game itself."""

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.controls = controls

    @property
    def scene(self) -> Scene:
        return self.controls.scene
