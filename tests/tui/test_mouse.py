"""Clicking and dragging marbles, ending the turn, and never giving a score up unawares."""

from dataclasses import replace

import pytest
from textual import events

from forog.engine.position import CENTRE
from forog.flow.core.actions import Drop, EndTurn, PickUp, Score
from forog.tui.mouse import Spot
from forog.tui.widgets.tray import Tray
from tests.games import FILLS_THEIR_POT, FULL_POT, MIDGAME, record_at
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
        assert player.scene.turn.scored == scored
        assert player.scene.turn.sown == sown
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
        assert player.moves == ["A1:RRR"]
        assert player.scene.badge == ""
        await player.press(*"gzn1r2", "enter", "j", "enter")
        assert str(player.state.record.game.start) == "RR/RTTT/MMM/SSS/EEE/CCC - A"
        assert player.scene.badge == ""


async def test_a_click_on_the_next_players_pot_ends_a_finished_turn_and_lifts_it():
    async with playing(animation=False) as player:
        for pot in (0, 1, 2, 3, 4):
            await player.click_pot(pot)
        assert player.moves == ["A1:RRR"]
        assert player.scene.turn.pot == 4


@pytest.mark.parametrize(
    ("position", "pots"),
    [(MIDGAME, (2, 5)), (None, (0, 3)), (None, (0, 1, 2, 3, 2))],
    ids=["a choice is left", "a marble is to fall there", "the player's own pot"],
)
async def test_no_other_click_on_a_pot_ends_the_turn(position, pots):
    async with playing(record_at(position) if position else None, animation=False) as player:
        for pot in pots:
            await player.click_pot(pot)
        assert player.moves == []


async def test_a_click_on_the_computers_pot_ends_the_turn_with_no_refusal():
    async with playing(replace(record_at(), computer="B", level=1), animation=False) as player:
        for pot in (0, 4):
            await player.click_pot(pot)
        assert player.moves[0] == "A1:RRR"
        assert not player.app.screen.controls.refusal


async def test_a_click_on_a_pot_does_not_play_the_move_that_the_coach_holds_back():
    async with playing(replace(record_at(FILLS_THEIR_POT), guide="A"), animation=False) as player:
        await player.press("2", "r", "m", "enter")
        await player.wait_for("Look again.")
        await player.click_pot(5)
        assert player.moves == []


@pytest.mark.parametrize("size", [(50, 16), (80, 24), (140, 40)])
@pytest.mark.parametrize(
    ("position", "keys"), [(MIDGAME, "2t+rtms"), (FULL_POT, "2cccrrrtttmmmssseee")]
)
async def test_nothing_under_the_board_moves_while_a_move_is_made(position, keys, size):
    async with playing(record_at(position), size, animation=False) as player:
        tray, areas = player.app.screen.query_one(Tray), {}
        for key in keys:
            await player.press(key)
            for area, target in tray.canvas.hotspots:
                assert areas.setdefault(target, area) == area
        assert tray.size.region.contains_region(areas[EndTurn()])
        assert tray.size.region.contains_region(areas[PickUp()])


@pytest.mark.parametrize("marble", [Drop("M"), Score("M")])
@pytest.mark.parametrize("where", ["off the board", "on the hand", "on its pot"])
async def test_a_drag_is_called_off_by_letting_go(marble, where):
    async with playing(record_at(MIDGAME), animation=False) as player:
        await player.press("2")
        start, pot = player.middle_of(marble), player.middle_of(Spot(1))
        await player.use_mouse(*start, events.MouseDown)
        await player.use_mouse(*pot, events.MouseMove)
        end = {"off the board": (79, 10), "on the hand": start, "on its pot": pot}[where]
        await player.use_mouse(*end, events.MouseMove, events.MouseUp)
        assert player.scene.turn.hand == "RTTMS"


async def test_a_drag_is_called_off_by_the_right_button():
    async with playing(record_at(MIDGAME), animation=False) as player:
        await player.press("2")
        await player.use_mouse(*player.middle_of(Drop("M")), events.MouseDown)
        x, y = player.middle_of(Spot(2))
        player.app.post_message(events.MouseDown(None, x, y, 0, 0, 3, False, False, False))
        await player.use_mouse(x, y, events.MouseUp)
        assert player.scene.turn.hand == "RTTMS"


async def test_a_click_that_slips_within_its_marble_still_drops_it():
    async with playing(record_at(MIDGAME), animation=False) as player:
        await player.press("2")
        x, y = player.middle_of(Drop("M"))
        await player.use_mouse(x, y, events.MouseDown)
        await player.use_mouse(x + 1, y, events.MouseMove, events.MouseUp)
        assert player.scene.turn.sown == "M"


@pytest.mark.parametrize("colour", "RTM")
async def test_a_click_in_a_groove_scores_its_colour(colour):
    async with playing(record_at(MIDGAME), animation=False) as player:
        await player.click_pot(1)
        await player.click_spot(Spot(CENTRE, colour))
        assert player.scene.turn.scored == colour
