import pytest

from forog import Ending, Outcome
from tests.games import MIDGAME, record_at
from tests.tui.player import playing


async def test_resigning_needs_a_confirmation():
    async with playing() as player:
        await player.press(*"gr")
        await player.wait_for("Léa, do you resign? Sam will win.")
        await player.press("enter")
        assert not player.scene.game.outcome
        await player.press(*"gr", "down", "enter")
        assert player.scene.game.outcome == Outcome("B", Ending.RESIGNATION)
        await player.wait_for("Sam wins: Léa resigned.")


async def test_a_draw_is_agreed_with_the_mouse():
    async with playing() as player:
        for text in ("Menu", "Agree a draw", "Accept the draw"):
            await player.click_text(text)
        await player.wait_for("Draw, by agreement.")


async def test_a_rematch_lets_the_other_player_start_and_keeps_the_score():
    async with playing(record_at(variants="limit")) as player:
        await player.press("1", "enter", *"gr", "down", "enter")
        await player.wait_for("Score: Léa 1 – 0 Sam.")
        await player.press("r")
        assert str(player.scene.game.start) == "RRR/TTT/MMM/SSS/EEE/CCC - B"
        assert player.scene.game.start.variants.limit
        await player.press(*"gd", "down", "enter")
        await player.wait_for("Score: Léa 1½ – ½ Sam.")


async def test_help_opens_on_the_goal_and_this_turns_choices_with_the_rest_a_key_away():
    async with playing(record_at(MIDGAME), (50, 16)) as player:
        await player.press("?")
        await player.wait_for("two trios to the central pot")
        assert "2 Lift A2. With 5 marbles, you may first score" in player.words
        assert "3 Lift A3, and sow its 2 marbles as far as B2." in player.words
        assert "Lift A1" not in player.words
        await player.press("k")
        await player.wait_for("Lift that pot of yours")
        await player.press("r", "end")
        await player.wait_for("written A2:T+RTMS")
        await player.press("escape", "2", "?")
        await player.wait_for("Take back one marble.")


@pytest.mark.parametrize(
    ("keys", "about", "a_key"),
    [
        ("x", "In study you move", "Write or change the comment"),
        ("1 enter v", "The review stops", "Show the boards that the mistake"),
        ("g p", "In a puzzle", "Name the pot."),
        ("l", "Each lesson", "After a wrong move"),
        ("x z", "Move any marble", "Change whose turn it is."),
    ],
)
async def test_help_tells_about_the_mode_on_show_and_goes_back_to_it(keys, about, a_key):
    async with playing(size=(80, 50), animation=False) as player:
        await player.press(*keys.split(), "?")
        await player.wait_for(about)
        await player.press("k")
        assert a_key in player.words
        assert "Stop or restart the clock" not in player.words
        mode = type(player.state.mode)
        await player.press("escape")
        assert a_key not in player.words
        assert type(player.state.mode) is mode


async def test_enter_after_the_first_of_two_names_goes_on_to_the_second():
    async with playing(record_at(names={})) as player:
        await player.press("n", *"Maman", "enter", *"Hugo", "enter")
        assert player.state.record.names == {"A": "Maman", "B": "Hugo"}
