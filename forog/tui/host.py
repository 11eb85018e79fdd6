"""What Forog's screens can ask of the app, beyond what the kit's own screens can."""

from typing import Any, Protocol, cast

from forog.records.store.settings import Settings
from forog.tui.art.palette import ForogPalette
from forog.tui.kit.screen import KeyScreen


class ForogHost(Protocol):
    """The `ForogApp` as its screens see it. They cannot import it, as it imports them."""

    palette: ForogPalette

    @property
    def settings(self) -> Settings: ...

    def change_settings(self, **changes: Any) -> None:
        """Put changed settings into effect, without storing them."""


def host_of(screen: KeyScreen) -> ForogHost:
    """Give the app that a screen belongs to."""
    return cast(ForogHost, screen.app)
