"""The page of a game, to step through."""

from collections.abc import Iterator

from forog.engine.position import SIDES
from forog.pages.rendering import render
from forog.pages.steps import steps_of
from forog.records import Record
from forog.records.format.record import result_of, time_left
from forog.records.matches.match import is_in_a_match
from forog.text import line_mode, narration, page_labels, rulebook
from forog.text.safety import harmless

# Of the rulebook's sections, these are enough to follow a game.
_RULES_TO_FOLLOW = ("The goal", "Sowing", "Scoring")


def game_page(record: Record, template: str = "game.html", **facts: object) -> str:
    """Make a game's page. A template that extends it can be given more facts."""
    game, names = record.game, narration.names_of(record)
    variants = [f"Variant: {name}" for name in game.start.variants.names]
    headings = (*_RULES_TO_FOLLOW, *variants)
    return render(
        template,
        title=harmless(record.title) or page_labels.TITLE(a=names["A"], b=names["B"]),
        names=names,
        result=line_mode.RESULT(
            result=result_of(game.outcome), sentence=line_mode.status(game, names)
        ),
        about=list(_about(record)),
        steps=steps_of(record),
        rules=[(title(), text()) for title, text in rulebook.SECTIONS if title.text in headings],
        narration=narration,
        **facts,
    )


def _about(record: Record) -> Iterator[str]:
    yield from line_mode.players(record)
    if record.date:
        yield line_mode.DATE(date=harmless(record.date))
    for name, value in record.tags:
        yield harmless(f"{name}: {value}")
    if record.clock:
        seconds = (time_left(record, side) for side in SIDES)
        yield line_mode.times(seconds, narration.names_of(record))
    if is_in_a_match(record):
        yield narration.match_result(record)
