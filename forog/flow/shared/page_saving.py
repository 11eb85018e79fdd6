"""Asking for the game, or its review, to be saved as a web page."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from forog.flow.core.state import State
from forog.flow.referee import fair_play
from forog.records import Record

if TYPE_CHECKING:
    from forog.computer import Review


def with_page_saved(state: State, review: Review | None = None) -> State:
    """Ask for a page. The saver's answer will be the only notice."""
    fair_play.check_page(state.record)
    page = partial(_page, state.record, review)
    return replace(state, web_pages=(*state.web_pages, page), notices=())


def _page(record: Record, review: Review | None) -> str:
    """Make the page, on the saver's thread. Most starts never need what this imports."""
    if review:
        from forog.pages.review import review_page

        return review_page(record, review)
    from forog.pages.game import game_page

    return game_page(record)
