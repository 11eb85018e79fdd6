"""A position as a picture."""

from xml.etree import ElementTree

import pytest

import forog
from forog.pages.diagram import diagram, empty_board
from forog.pages.rendering import svg_file
from forog.text import line_mode
from tests.games import FULL_POT, MIDGAME, NAMES


def places(picture, shapes):
    """List what is drawn of some shapes, each with its place."""
    uses = ElementTree.fromstring(picture).iter("use")
    return [
        (it.get("href")[1:], it.get("x"), it.get("y"))
        for it in uses
        if it.get("href")[1:] in shapes
    ]


@pytest.mark.parametrize("position", [MIDGAME, FULL_POT])
def test_every_marble_is_drawn_once(position):
    marbles = places(diagram(forog.parse_position(position)), set("RTMSEC"))
    assert sorted(letter for letter, _, _ in marbles) == sorted("RTMSEC" * 3)


def test_the_marbles_of_a_full_pot_have_each_their_own_place():
    marbles = places(diagram(forog.parse_position(FULL_POT)), set("RTMSEC"))
    assert len({(x, y) for _, x, y in marbles}) == 18


def test_the_marbles_that_moved_are_marked_and_no_others():
    move = forog.parse_move("A2:R+TTSM")
    picture = diagram(forog.play(forog.parse_position(MIDGAME), move), move=move)
    assert len(places(picture, {"moved"})) == 5


def test_the_description_is_line_modes():
    position = forog.parse_position(MIDGAME)
    description = ElementTree.fromstring(diagram(position, NAMES)).get("aria-label")
    assert description == " ".join(line_mode.board(position, NAMES))


@pytest.mark.parametrize("draw", [empty_board, lambda: diagram(forog.START, lit=[0])])
def test_a_file_holds_every_shape_that_it_uses(draw):
    parts = list(ElementTree.fromstring(svg_file(draw())).iter())
    used = {part.get("href")[1:] for part in parts if part.get("href")}
    assert "wood" in used
    assert used <= {part.get("id") for part in parts}
