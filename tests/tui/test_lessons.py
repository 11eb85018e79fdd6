import pytest

from forog.text import labels, language
from forog.text.lessons import LESSONS
from tests.games import keys_of
from tests.tui.player import playing


@pytest.mark.parametrize("code", language.available())
async def test_every_lesson_is_played_wrong_then_right_on_the_smallest_board(home, code):
    language.speak(code)
    async with playing(size=(50, 16), animation=False) as player:
        await player.press("l")
        for lesson in LESSONS:
            await player.wait_for(lesson.task())
            assert player.shows_every_pot
            await player.press(*keys_of(lesson.wrong), "enter")
            assert lesson.praise() not in player.words
            await player.press(*keys_of(lesson.solution), "enter")
            await player.wait_for(lesson.praise())
            assert player.shows_every_pot
            await player.press("enter")
        await player.wait_for(labels.OPPONENT())
    assert not list(home.iterdir())


async def test_a_wrong_try_gets_a_reason_and_another_go():
    async with playing() as player:
        await player.press("l", "3", "enter")
        await player.wait_for("That went past B1.")
        await player.click_text("Try again")
        await player.wait_for("A1 3")


async def test_lessons_are_reached_from_help_and_can_be_skipped_and_left():
    async with playing() as player:
        await player.press("1", "enter", "?", "l", "n", "n", "p")
        await player.wait_for("Lesson 2 of 11")
        await player.press("g")
        await player.wait_for("Sam, lift one of your pots.")
        assert player.moves == ["A1:RRR"]
