"""The controllers that can cover the game's. Each is imported only when it is asked for."""

from functools import partial

from forog.flow.actions import Page, Show
from forog.flow.controller import Controller
from forog.flow.view import View
from forog.text import storage


class Boards:
    """Each is kept, so that a player who comes back finds it as they left it."""

    def __init__(self) -> None:
        self._kept: dict[Page, tuple[object, Controller]] = {}

    def covering(self, controller: Controller) -> Controller | None:
        """None if its page is not a board. If one cannot be made, the players are told why."""
        view = controller.view
        if view.page not in (Page.TUTORIAL, Page.REVIEW, Page.PUZZLES):
            return None
        subject = (view.record.game, view.names) if view.page is Page.REVIEW else None
        if view.page not in self._kept or self._kept[view.page][0] != subject:
            try:
                self._kept[view.page] = subject, _new(view)
            except OSError as error:
                controller.do(Show(None))
                controller.tell(partial(storage.cannot_think, error))
                return None
        return self._kept[view.page][1]


def _new(view: View) -> Controller:
    if view.page is Page.REVIEW:
        from forog.flow.review import Review

        return Review(view)
    if view.page is Page.PUZZLES:
        from forog.flow.puzzles import Puzzles

        return Puzzles(view.puzzle)
    from forog.flow.tutorial import Tutorial

    return Tutorial()
