"""Keeping the mistakes of reviewed games, and drilling them."""

import json

import pytest

import forog
from forog.computer import review
from forog.computer.coach import advice
from forog.engine.position import POT_NAMES
from forog.flow.core import actions as act
from forog.flow.shared.mistake_keeping import with_mistakes_kept, worth_keeping
from forog.records import Record, read_record
from forog.records.store.kept_mistakes import keep_mistakes, load_mistakes, mistakes_file
from forog.records.store.progress import load_progress
from tests.flow.evening import Evening
from tests.games import BLUNDER
from tests.tui.player import playing


@pytest.fixture
def kept(run):
    """Léa's one mistake, as `forog review` has kept it."""
    assert run("review", "-", typed=BLUNDER)[0] == 0
    (mistake,) = load_mistakes()
    return mistake


def after_a_review(text):
    evening, record = Evening(), read_record(text)
    controller = evening.controller
    controller._become(with_mistakes_kept(controller.state, record, review(record.game)))
    controller.saver.wait()
    return evening


def test_a_review_keeps_each_position_once_for_each_player(run, kept):
    assert (kept.player, str(kept.played), kept.theme) == ("Léa", "A3:REC", "threat")
    run("review", "-", "--json", typed=BLUNDER.replace("Léa", "LÉA"))
    run("review", "-", typed=BLUNDER.replace("Léa", "Odo"))
    assert [mistake.player for mistake in load_mistakes()] == ["LÉA", "Odo"]
    assert "From your games: 1 of 1" in run("puzzle", "--mine")[1]


def test_the_computers_mistakes_are_not_kept(run):
    run("review", "-", typed=f'[Computer "A"] {BLUNDER}')
    assert not mistakes_file().exists()
    status, _, err = run("puzzle", "--mine")
    assert (status, "No mistake has been kept yet" in err) == (1, True)


def test_a_name_or_a_theme_narrows_the_drills(run, kept):
    assert "Léa played A3:REC here" in run("puzzle", "--mine", "léa", "--theme", "threat")[1]
    assert "No mistake by Sam has been kept" in run("puzzle", "--mine", "Sam")[2]
    assert 'theme "wait"' in run("puzzle", "--mine", "--theme", "wait")[2]


def test_a_drill_refuses_the_same_move_and_a_sure_mistake_and_then_shows_the_move(run, kept):
    status, out, _ = run("puzzle", "--mine", typed="A3:REC\nA3:CER\n\nhint\nhint\nok\n")
    said = ["was played in the game", "win at once", "Look at A"]
    places = [out.index(words) for words in [*said, "The move is", "not at the first try"]]
    assert (status, places) == (0, sorted(places))
    assert list(load_progress().missed) == [kept.name]


def test_once_every_drill_is_solved_it_says_so_and_sets_none_again(run, kept):
    out = run("puzzle", "--mine", typed=f"{kept.better}\n\n")[1]
    assert "Find a better move" not in out.partition("All are done")[2]
    assert "All are done" in run("puzzle", "--mine")[1]


def test_a_drill_marks_the_pots_of_its_reason(kept):
    evening = Evening()
    evening.controller.do(act.OpenPuzzles(mine=""))
    for move in (kept.played, kept.better):
        evening.play("think")
        assert not evening.scene.marked
        evening.play(f"{move} think")
        assert f"{POT_NAMES[evening.scene.marked[0]]}." in evening.said
        evening.play("[enter]")


def test_a_try_that_the_coach_cannot_judge_is_not_a_miss(run, kept, monkeypatch):
    monkeypatch.setattr(advice, "_FAILS", 2)  # No chance is so high, and none so low.
    monkeypatch.setattr(advice, "_HOLDS", -1)
    out = run("puzzle", "--mine", typed=f"A3:CER\n{kept.better}")[1]
    assert out.index("cannot tell whether that is good") < out.index("Solved! That makes 1 of 1")
    assert load_progress().solved == {kept.name}
    assert load_progress().missed == {}


def test_a_move_that_is_bad_only_for_the_repetition_that_it_brings_is_not_kept():
    game = read_record(BLUNDER).game
    found = review(game)
    (mistake,) = found.mistakes
    assert worth_keeping(Record(game), found)
    cycle = "A1:T B3:ME A1:M B1:M A2:MTCE B1:T A3:M B2:MTC "
    drawn = read_record(f'[Start "T/C/-/M/-/ME RRRTTMSSSEECC A"] {cycle * 2}').game
    last = mistake.played_idea._replace(move=drawn.moves[-1], continuation=())
    repeats = mistake._replace(ply=len(drawn.moves), played_idea=last)
    assert not worth_keeping(Record(drawn), found._replace(mistakes=(repeats,)))


def test_the_saver_keeps_what_a_review_on_the_board_finds():
    after_a_review(BLUNDER)
    assert [str(mistake.played) for mistake in load_mistakes()] == ["A3:REC"]


def test_mistakes_that_cannot_be_saved_are_said_and_saved_once_they_can_be():
    mistakes_file().mkdir(parents=True)
    evening = after_a_review(BLUNDER)
    evening.controller.notify()
    assert "Your mistakes are not being kept" in evening.scene.save_warning
    mistakes_file().rmdir()
    evening.controller.do(act.OpenPuzzles(mine=""))
    evening.play("think")
    assert "Léa played A3:REC here" in evening.said
    assert (evening.controller.saver.close(), len(load_mistakes())) == ([], 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"format": 1', '"format": 2'),
        ("A3:REC", "A3:RRR"),
        ('"Léa"', "3"),
        ("T/RT", "?"),
        ("{", ""),
    ],
)
def test_a_damaged_file_is_reported_and_left_alone(run, kept, old, new):
    text = json.dumps(json.loads(mistakes_file().read_text()), ensure_ascii=False)
    data = text.replace(old, new).encode()
    mistakes_file().write_bytes(data)
    status, out, err = run("review", "-", typed=BLUNDER)
    assert (status, "A3:REC" in out, "not being kept" in err) == (0, True, True)
    status, _, err = run("puzzle", "--mine")
    assert (status, "cannot be read" in err, mistakes_file().read_bytes()) == (1, True, data)


def test_a_later_releases_keys_and_themes_do_no_harm(run, kept):
    stored = json.loads(mistakes_file().read_text().replace("threat", "fork")) | {"later": 1}
    mistakes_file().write_text(json.dumps(stored))
    assert "Find a better move" in run("puzzle", "--mine")[1]
    keep_mistakes([kept._replace(player="Odo")])
    assert json.loads(mistakes_file().read_text())["later"] == 1


def test_only_the_newest_are_kept(kept):
    keep_mistakes([kept._replace(player=str(number)) for number in range(400)])
    assert [mistake.player for mistake in load_mistakes()] == [*map(str, range(100, 400))]


async def test_a_drill_is_played_on_the_board(kept):
    async with playing(animation=False) as player:
        player.app.screen.do(act.OpenPuzzles(mine=""))
        await player.wait_for("Léa went wrong here.")
        await player.press(*"A3:CER", "enter")
        await player.wait_for("A3 was the wrong pot")
        await player.press("enter", *str(kept.better), "enter")
        await player.wait_for("will come back later.")
        await player.press("g")
        assert player.scene.game == forog.Game()
