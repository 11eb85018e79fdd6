"""Deleting a saved game, which may be the one on the board."""

from pathlib import Path

from forog.flow.actions import Begin
from forog.flow.controller import Controller
from forog.flow.saver import SLOW_WRITE
from forog.records import Record, folder
from forog.text import games, storage
from forog.text.message import Notice


def is_on_the_board(controller: Controller, path: Path) -> bool:
    return folder.leads_to(controller.view.file.path, path)


def delete_game(controller: Controller, path: Path) -> Notice | None:
    """Delete a game and clear it off the board, or else change nothing and say why."""
    saver = controller.saver
    assert saver
    saver.wait(SLOW_WRITE)
    if saver.is_busy:  # A write under way could bring the file back.
        return lambda: games.NOT_DELETED(cause=games.STILL_SAVING())
    was_on_the_board = is_on_the_board(controller, path)
    try:
        saver.delete(path, controller.view.file)
    except OSError as error:
        failure = error
        return lambda: games.NOT_DELETED(cause=storage.cause(failure))
    if was_on_the_board:
        controller.do(Begin(Record()))
        controller.tell(games.DELETED)
    return None
