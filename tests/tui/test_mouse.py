"""Dragging marbles, and never giving a score up unawares."""

import pytest
from textual import events

from forog.engine.position import CENTRE
from forog.flow.core.actions import Drop, Score
from forog.tui.mouse import Spot
from tests.games import MIDGAME, record_at
from tests.tui.player import playing


async def drag(player, marble, place):
    await player.use_mouse(*player.middle_of(marble), events.MouseDown)
    await player.use_mouse(*player.middle_of(Spot(place)), events.MouseMove, events.MouseUp)


@pytest.mark.parametrize(
    ("keys", "marble", "place", "scored", "sown", "said"),
    [
        ("2", Drop("M"), CENTRE, "M", "", "goes in A3?"),
        ("2", Drop("M"), 2, "", "M", "scores that marble instead"),
        ("2", Score("M"), 2, "", "M", "scores that marble instead"),
        ("", Spot(1, "M"), CENTRE, "M", "", "goes in A3?"),
        ("", Spot(1, "S"), 2, "", "S", "gives up its score"),
        ("2", Drop("S"), CENTRE, "", "", "The sapphire marble is not yours"),
        ("2r", Drop("M"), CENTRE, "", "R", "only before you sow"),
        ("2", Drop("M"), 4, "", "", "The next marble falls in A3."),
    ],
)
async def test_a_marble_goes_where_it_is_dragged_or_else_stays_in_hand(
    keys, marble, place, scored, sown, said
):
    async with playing(record_at(MIDGAME), animation=False) as player:
        await player.press(*keys)
        await drag(player, marble, place)
        assert (player.scene.turn.scored, player.scene.turn.sown) == (scored, sown)
        await player.wait_for(said)


@pytest.mark.parametrize("first_click", [Drop("R"), Spot(2)], ids=["a marble", "the next pot"])
async def test_a_click_on_the_centre_after_the_first_drop_scores_that_marble_instead(first_click):
    async with playing(record_at(MIDGAME), animation=False) as player:
        await player.click_pot(1)
        await player.click_spot(first_click)
        await player.wait_for("Not scoring?")
        await player.click_pot(CENTRE)
        assert (player.scene.turn.scored, player.scene.turn.sown) == ("R", "")


async def test_a_score_that_is_given_up_is_said_until_the_move_is_played():
    async with playing(record_at(MIDGAME)) as player:
        await player.press(*"2rttm")
        await player.wait_for("press Enter to play A2:RTTMS. This move gives up its score.")


async def test_a_position_is_copied_from_a_wooden_board_by_way_of_the_menu():
    async with playing() as player:
        await player.press("1", "enter", *"gzx", *"2rttms3mc4se5teec6msc0rr", "tab")
        await player.wait_for(MIDGAME)
        await player.press("n")
        await player.wait_for("RRR/TTT/MMM/SSS/EEE/CCC - A")
        await player.press("escape")
        assert (player.moves, player.scene.badge) == (["A1:RRR"], "")
        await player.press(*"gzn1r2", "enter", "j", "enter")
        assert (str(player.state.record.game.start), player.scene.badge) == (
            "RR/RTTT/MMM/SSS/EEE/CCC - A",
            "",
        )
