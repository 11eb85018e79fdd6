import pytest

from forog.flow.core import actions as act
from forog.flow.core.actions import Page
from forog.records import Record
from forog.text import labels, language
from forog.text.lessons import LESSONS
from tests.games import keys_of
from tests.tui.player import playing


def assert_all_is_said(player):
    for sentence in player.scene.sentences:
        assert " ".join(sentence.text.split()) in player.words, player.screen


@pytest.mark.parametrize("code", language.available())
async def test_every_lesson_is_played_wrong_then_right_on_the_smallest_board(code):
    language.speak(code)
    async with playing(size=(50, 16), animation=False) as player:
        await player.press("l")
        for lesson in LESSONS:
            await player.wait_for(lesson.task())
            assert player.shows_every_pot
            await player.press(*keys_of(lesson.wrong), "enter")
            assert lesson.praise() not in player.words
            assert_all_is_said(player)
            await player.press("escape")
            for key in (*keys_of(lesson.solution), "enter"):
                await player.press(key)
                assert_all_is_said(player)
            await player.wait_for(lesson.praise())
            assert player.shows_every_pot
            await player.press("n")
        assert player.state.page is Page.NEW_GAME


async def click_move(player, move):
    await player.click_pot(move.pot)
    steps = [act.Score(move.scored)] if move.scored else []
    for step in (*steps, *map(act.Drop, move.sown)):
        if not player.scene.hand.turn.decided or isinstance(step, act.Score):
            await player.click_spot(step)
    await player.click_spot(act.EndTurn())


@pytest.mark.parametrize("code", language.available())
async def test_the_mouse_alone_passes_every_lesson_on_the_smallest_board(code):
    language.speak(code)
    async with playing(size=(50, 16), animation=False) as player:
        await player.press("l")
        for lesson in LESSONS:
            await click_move(player, lesson.solution)
            await player.wait_for(lesson.praise())
            await player.wait_for(labels.LEAVE())
            button = {"winning": labels.VARIANTS, "wood": labels.FINISH}.get(
                lesson.name, labels.NEXT
            )
            await player.click_text(button())
        assert player.state.page is Page.NEW_GAME


async def test_two_names_typed_after_the_tutorial_give_a_game_for_two():
    async with playing(Record(), animation=False) as player:
        await player.press("l", *"n" * 10, *"2+t", "enter", "enter")
        await player.press(*"Papa", "down", *"Léa", "enter")
        assert player.state.record.names == {"A": "Papa", "B": "Léa"}
        assert not player.state.record.computer


async def test_a_wrong_try_gets_a_reason_and_another_go():
    async with playing() as player:
        await player.press("l", "3", "enter")
        await player.wait_for("That went past B1.")
        await player.click_text("Try again")
        await player.wait_for("A1 3")


async def test_lessons_are_reached_from_help_and_can_be_skipped_and_left():
    async with playing() as player:
        await player.press("1", "enter", "?", "l", "n", "n", "p")
        await player.wait_for("Lesson 2 of 13")
        await player.press("g")
        await player.wait_for("Sam, lift one of your pots.")
        assert player.moves == ["A1:RRR"]


async def test_after_a_wrong_try_the_help_speaks_of_the_learners_pots():
    async with playing(animation=False) as player:
        await player.press("l", "3", "enter", "?")
        await player.wait_for("Lift A1")
