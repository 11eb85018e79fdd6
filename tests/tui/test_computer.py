import sys
import time
import traceback
from dataclasses import replace

import pytest

from forog import parse_move
from forog.computer import network
from forog.flow.core.jobs import ChooseMove, FindHint
from forog.records import read_record
from forog.records.store import folder
from forog.tui.screens.thinker import Thinker
from tests.games import FILLS_THEIR_POT, WIN_IN_ONE, record_at
from tests.tui.player import playing


def against(side="B", *moves, **position):
    record = record_at(names={}, **position)
    game = record.game.play_all(map(parse_move, moves))
    return replace(record, game=game, computer=side, level=1)


def is_thinking():
    frames = sys._current_frames().values()
    return any(f.f_code.co_name == "_think" for top in frames for f, _ in traceback.walk_stack(top))


@pytest.fixture
def slow_computer(monkeypatch):
    """It thinks until it is cancelled, and then answers all the same. Lists what it is asked."""
    asked = []

    def slowed(real):
        def run(job, cancelled, so_far):
            asked.append(job)
            while not cancelled():
                time.sleep(0.001)
            return real(job, lambda: False, so_far)

        return run

    for kind in (ChooseMove, FindHint):
        monkeypatch.setattr(kind, "run", slowed(kind.run))
    return asked


async def test_the_dialog_sets_up_a_game_that_the_computer_opens_and_saves():
    async with playing(animation=False) as player:
        await player.press("n", "right", "down", "down", "right", "right")
        await player.press("down", "enter", "right", "enter")
        await player.wait_until(lambda: player.moves)
        await player.wait_for("level 3")
    saved = read_record(folder.last_game().read_bytes())
    assert (saved.computer, saved.level, len(saved.game.moves)) == ("A", 3, 1)
    assert saved.names == {"B": "Léa"}


async def test_keys_during_its_turn_never_play_its_marbles(slow_computer):
    async with playing(against(), animation=False) as player:
        await player.press("1", "enter")
        await player.wait_until(lambda: slow_computer)
        assert "A1:RRR" in player.screen
        await player.press("2", "enter", "space", "space", "h", "enter")
        await player.click_pot(4)
        await player.wait_for("The computer is thinking…")
        assert (player.moves, player.scene.turn) == (["A1:RRR"], None)


@pytest.mark.parametrize("keys", [["u"], ["home"], ["n", "enter"], ["o"], ["l"]])
async def test_its_thinking_is_cancelled_and_a_late_answer_is_dropped(slow_computer, keys):
    async with playing(against("B", "A1:RRR"), animation=False) as player:
        await player.wait_until(lambda: slow_computer)
        await player.press(*keys)
        await player.wait_until(lambda: not is_thinking())
        await player.settle()
        assert len(player.state.record.game.moves) <= 1


async def test_undo_goes_to_the_players_turn_and_stepping_never_sets_it_playing():
    async with playing(against("B", "A1:RRR", "B2:EEE"), animation=False) as player:
        await player.press("u")
        assert player.moves == []
        await player.press("y")
        assert len(player.moves) == 2
        await player.click_text("A1:RRR")
        await player.wait_for("It is the computer's turn.")
        assert not player.app.controller.job
        await player.press("enter")
        await player.wait_until(lambda: len(player.moves) == 2)


async def test_it_goes_on_thinking_after_a_dialog_and_it_is_the_person_who_resigns(slow_computer):
    async with playing(against("B", "A1:RRR"), animation=False) as player:
        await player.wait_until(lambda: slow_computer)
        await player.press("g", "escape")
        await player.wait_until(lambda: len(slow_computer) == 2)
        await player.press(*"gr", "down", "enter")
        await player.wait_for("Computer wins: Player A resigned.")


@pytest.mark.parametrize(
    ("position", "answer"),
    [(WIN_IN_ONE, "Draw, by agreement."), ("T/-/-/SEECCT/RRRTMMM/- SSEC A", "declines the draw")],
)
async def test_it_answers_a_draw_offer(position, answer):
    async with playing(against(position=position), animation=False) as player:
        await player.press(*"gd", "down", "enter")
        await player.wait_for(answer)


async def test_a_hint_is_shown_without_being_played_and_enter_accepts_it():
    async with playing(record_at(WIN_IN_ONE)) as player:
        await player.press("h")
        await player.wait_for("Score a topaz from A1: it wins the game.")
        await player.press("escape")
        assert player.moves == []
        assert "it wins the game" not in player.words
        await player.press("h", "enter")
        await player.wait_for("Léa wins with two trios!")


@pytest.mark.parametrize("accept", ["enter", "space"])
async def test_keys_typed_ahead_of_a_hint_are_obeyed_after_it_in_order(accept):
    async with playing(record_at(WIN_IN_ONE)) as player:
        await player.press("h", accept, *"nJacques")
        await player.wait_for("Jacques")
        assert player.moves == ["A1:T+"]


@pytest.mark.parametrize("keys", ["hO", "xf;"])
async def test_a_q_typed_ahead_for_a_page_that_takes_text_does_not_quit(keys):
    async with playing(record_at(WIN_IN_ONE)) as player:
        await player.press(*keys, *"Jacques")
        await player.wait_for("Jacques")


async def test_keys_typed_ahead_do_not_withdraw_a_draw_offer():
    async with playing(against(position=WIN_IN_ONE)) as player:
        await player.press(*"gd", "down", "enter", "?", "escape")
        await player.wait_for("Draw, by agreement.")


async def test_a_held_hint_key_gives_one_hint(monkeypatch):
    asked, real = [], FindHint.run
    monkeypatch.setattr(FindHint, "run", lambda job, *rest: asked.append(job) or real(job, *rest))
    async with playing(record_at(WIN_IN_ONE)) as player:
        await player.press(*"h" * 30)
        await player.wait_for("Score a topaz from A1")
        await player.press("h")
        assert (len(asked), player.app.controller.job) == (1, None)


async def test_escape_and_quitting_never_wait_for_the_computer(slow_computer):
    async with playing() as player:
        await player.press(*"hhh1", "escape")
        await player.wait_for("Léa, lift one of your pots.")
        await player.press(*"hhh1")
        await player.wait_until(is_thinking)
        player.app.press("q")
        assert player.app._exit


@pytest.mark.parametrize(("stored", "cause"), [(None, "no such file"), (b"short", "is damaged")])
async def test_an_error_in_its_thread_is_reported(run, tmp_path, monkeypatch, stored, cause):
    monkeypatch.setattr(network, "WEIGHTS", tmp_path / "weights.bin")
    network.network.cache_clear()
    if stored:
        network.WEIGHTS.write_bytes(stored)
    # Level 5 alone needs the weights for every move.
    async with playing(replace(against(), level=5), size=(200, 24), animation=False) as player:
        for keys in (["h"], ["1", "enter"], ["enter"], ["v"]):
            await player.press(*keys)
            await player.wait_for("The computer cannot think.")
            assert cause in player.words
        await player.press("escape")
        await player.wait_for("Press Enter to let it play.")
    for arguments, typed in ((["play"], "hint"), (["best"], ""), (["review", "-"], "A1:RRR")):
        assert cause in "".join(run(*arguments, typed=typed)[1:])


async def test_any_other_error_in_its_thread_is_reported_too(monkeypatch):
    monkeypatch.setattr(FindHint, "run", lambda *_: 1 / 0)
    async with playing() as player:
        await player.press("h")
        await player.wait_for("The computer cannot think. The system says: ZeroDivisionError")


async def test_a_hurried_enter_does_not_play_the_move_that_the_coach_holds_back(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("forog.tui.screens.board.monotonic", lambda: now[0])
    async with playing(replace(record_at(FILLS_THEIR_POT), guide="A"), animation=False) as player:
        await player.press("2", "r", "m", "enter", "enter")
        await player.wait_for("Look again.")
        await player.press("enter")
        assert player.moves == []
        now[0] += 1
        await player.press("enter")
        assert player.moves == ["A2:RM"]


async def test_the_dialog_sets_up_a_game_that_is_guided_for_one_side():
    async with playing() as player:
        await player.press("n")
        await player.click_text("More choices")
        await player.click_text("Coach guides")
        await player.press("enter")
        assert player.state.record.guide == "A"


async def test_its_reply_waits_half_a_second_even_with_no_animation(monkeypatch):
    delays = {}
    monkeypatch.setattr(Thinker, "work_on", lambda _, job, delay: delays.update({type(job): delay}))
    async with playing(against("B"), animation=False) as player:
        await player.press("1", "enter")
        assert delays[ChooseMove] == 0.5
