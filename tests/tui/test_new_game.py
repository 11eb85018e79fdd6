from dataclasses import replace

import pytest

from forog.records import read_record
from forog.records.format.terms import parse_clock, spell_clock
from forog.text import labels, language
from forog.text.message import THE_COMPUTER
from tests.games import WIN_IN_ONE, record_at
from tests.tui.player import playing

MORE_CHOICES = ("end", "up", "enter")


@pytest.mark.parametrize("name", ["Papa", "quentin"])
async def test_two_names_typed_at_once_give_two_people(name):
    async with playing(record_at(names={})) as player:
        await player.press("n", *name, "down", *"Léa", "enter")
        assert player.state.record.names == {"A": name, "B": "Léa"}
        assert player.state.record.computer is None


async def test_a_name_pasted_on_the_first_question_goes_to_the_first_person():
    async with playing() as player:
        await player.press("n")
        player.app.top.paste("Papa")
        await player.press("enter")
        assert player.state.record.names["A"] == "Papa"


@pytest.mark.parametrize(("keys", "side"), [([], "A"), ([*MORE_CHOICES, "right"], "B")])
async def test_the_computer_takes_no_name_on_either_side(keys, side):
    async with playing() as player:
        await player.press("n", "right", *keys, "enter")
        assert player.state.record.names == {side: "Léa"}


async def test_no_name_is_lost_when_the_opponent_changes():
    async with playing() as player:
        await player.press("n", "right", *MORE_CHOICES, "right", "home", "left", "enter")
        assert player.state.record.names == {"A": "Léa", "B": "Sam"}


async def test_the_computer_is_first_offered_at_its_easiest():
    async with playing() as player:
        await player.press("n", "right", "enter")
        assert player.state.record.level == 1


async def test_enter_keeps_the_computers_side_and_level():
    last = replace(record_at(names={"B": "Léa"}), computer="A", level=2)
    async with playing(last) as player:
        await player.press("n", "enter")
        assert player.state.record.names == last.names
        assert player.state.record.computer == "A"
        assert player.state.record.level == 2


@pytest.mark.parametrize(
    ("record", "shown"),
    [
        (record_at(), []),
        (record_at(variants="wood"), ["Variants"]),
        (record_at("RRR/TTT/MMM/SSS/EEE/C CC A"), ["Handicap"]),
        (replace(record_at(), match=3, score=(1, 0)), ["Match", "Score so far"]),
        (replace(record_at(), clock=parse_clock("5+3"), aids="none"), ["Clock", "Aids"]),
        (replace(record_at(), guide="A"), ["Coach"]),
    ],
)
async def test_only_the_terms_in_force_are_shown_at_first(record, shown):
    terms = ("Variants", "Match", "Score so far", "Handicap", "Clock", "Aids", "Coach")
    async with playing(record) as player:
        await player.press("n")
        assert [term for term in terms if term in player.words] == shown


@pytest.mark.parametrize("code", language.available())
async def test_start_stays_still_as_the_rows_above_it_are_clicked(code):
    language.speak(code)
    last = replace(record_at(variants="limit"), match=3, score=(1, 0))
    async with playing(last, (50, 16)) as player:
        await player.press("n")
        place = await player.find(labels.START())
        for text in (THE_COMPUTER, labels.LEVEL, labels.VARIANTS, labels.A_FRIEND, labels.MATCH):
            await player.click_text(text())
            assert await player.find(labels.START()) == place


@pytest.mark.parametrize(("answer", "computer"), [("a friend", None), ("the computer", "B")])
async def test_a_click_takes_the_answer_under_the_pointer(answer, computer):
    async with playing(size=(50, 16)) as player:
        for text in ("Menu", "New game", answer, "Start"):
            await player.click_text(text)
        assert not player.state.page
        assert player.state.record.computer == computer


async def test_a_click_on_the_left_arrow_steps_back():
    async with playing(size=(50, 16)) as player:
        for text in ("Menu", "New game", "the computer", "Its level", "◀ 2", "Start"):
            await player.click_text(text)
        assert player.state.record.level == 1


async def test_enter_is_not_said_to_start_where_it_opens_more_choices():
    async with playing() as player:
        await player.press("n", "up", "up")
        assert "Enter Choose" in player.words


async def test_the_new_game_dialog_sets_everything_up_from_keys_typed_ahead():
    async with playing() as player:
        await player.press(*"nZoq", "backspace", "é", "tab", *"Max", "down", "enter")
        await player.press("left", "left", "down", "right", "down", "right", "down", "right")
        await player.press("down", "left", "down", "down", "space", "down", "right", "down", "left")
        await player.press("down", "left", "enter", "2")
        assert player.scene.names == {"A": "Zoé", "B": "Max"}
        assert str(player.scene.game.start) == "RRR/MMM/TTT/CCC/EEE/SSW S B"
        assert player.scene.game.start.variants.names == ["wood"]
        await player.wait_for("Max, press Enter to play B2:EEE.")
        first = player.state.record
        assert first.match == 1
        assert spell_clock(first.clock) == "1+2/15+10"
        assert first.aids == "none"
        await player.press("escape", "n", "enter")
        assert player.state.record is not first
        same = {"game": first.game, "identity": first.identity, "started": first.started}
        assert replace(player.state.record, **same) == first
        assert player.scene.game.start == first.game.start._replace(turn="A")


async def test_a_typed_clock_is_checked_before_the_game_starts():
    async with playing() as player:
        await player.press("n", *MORE_CHOICES, "end", "up", *"7+x", "enter")
        assert player.state.page
        await player.wait_for("5+3")
        await player.press("backspace", "2", "enter")
        assert spell_clock(player.state.record.clock) == "7+2"


@pytest.mark.parametrize(
    ("keys", "score", "first"),
    [
        ("end up enter right", (1, 0), "B"),
        ("down down down right", None, "A"),
        ("Z", None, "A"),
    ],
    ids=["another variant", "afresh", "another player"],
)
async def test_a_new_game_keeps_the_score_of_the_same_players(keys, score, first):
    async with playing(record_at(WIN_IN_ONE)) as player:
        await player.press(*"1+t", "enter", "n", *keys.split(), "enter")
        assert player.state.record.score == score
        assert player.scene.game.start.turn == first


async def test_points_handicap_time_and_aids_follow_names_that_are_swapped():
    start = "RRR/TTT/MMM/SSS/EEE/C CC A"
    terms = {"clock": parse_clock("5+3/2+0"), "aids": "B", "match": 3, "score": (1, 0.5)}
    async with playing(replace(record_at(start), **terms)) as player:
        await player.press("1", "enter", *"gr", "down", "enter")
        last = player.state.record
        await player.press("n", *"Sam", "tab", *"léa")
        await player.wait_for("2 for Sam")
        await player.press("enter")
        record = player.state.record
    assert record.names == {"A": "Sam", "B": "léa"}
    assert record.score == (0.5, 2)
    assert record.aids == "A"
    assert spell_clock(record.clock) == "2+0/5+3"
    assert record.previous == last.identity
    assert str(record.game.start) == "RRR/TTT/M/SSS/EEE/CCC MM A"  # Léa started the last game.


async def test_the_terms_follow_a_person_who_changes_sides_with_the_computer():
    record = replace(record_at("RRR/TTT/MM/SSS/EEE/CCC M A", names={}), computer="B", aids="A")
    async with playing(record) as player:
        await player.press("n", *MORE_CHOICES, "right", "enter")
        record = player.state.record
    assert record.computer == "A"
    assert record.aids == "B"
    assert record.game.start.centre == "C"


async def test_a_game_that_is_left_for_another_with_its_score_leaves_the_match():
    async with playing(replace(record_at(), match=3, score=(2, 2))) as player:
        await player.press("1", "enter")
        left = player.state.file
        await player.press("n", "enter")
        assert player.state.record.score == (2, 2)
    assert read_record(left.path.read_bytes()).match is None


async def test_a_dialog_can_be_left_with_the_turn_as_it_was():
    async with playing() as player:
        await player.press(*"1nX", "escape", "?", "escape", "g", "escape", "enter")
        assert player.moves == ["A1:RRR"]
        assert player.scene.names["A"] == "Léa"


async def test_the_new_game_dialog_works_with_the_mouse():
    async with playing() as player:
        for text in ("n New", "More choices", "Variants", "Start"):
            await player.click_text(text)
        assert player.scene.game.start.variants.names == ["limit"]
