"""The base of the board's widgets."""

from forog.flow.core.scene import Scene
from forog.tui.art.palette import ForogPalette
from forog.tui.controls import Controls
from forog.tui.kit.widget import CanvasWidget

LEAST_WIDTH_FOR_A_PANEL = 76


class BoardWidget(CanvasWidget[ForogPalette]):
    """It draws its part of the scene, and keeps nothing of the game itself."""

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.controls = controls

    @property
    def scene(self) -> Scene:
        return self.controls.scene

    @property
    def is_narrow(self) -> bool:
        """Whether the screen has no room for anything beside the board."""
        return self.app.size.width < LEAST_WIDTH_FOR_A_PANEL
