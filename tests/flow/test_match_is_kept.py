"""A match outlives quitting, or a kill, after any key."""

import errno
from dataclasses import replace

import pytest

from forog.flow.core import actions as act
from forog.records import Record, read_record
from forog.records.format.terms import parse_clock
from forog.records.matches import new_terms
from forog.records.store import disk, folder
from tests.flow.evening import Evening

TWO_WINS_FOR_A = "A1:RRR resign r resign"


def begin_with_another_clock(evening):
    last = evening.state.record
    chosen = Record(names=last.names, match=last.match, clock=parse_clock("9"))
    assert not evening.controller.do(act.Begin(new_terms.with_score_kept(last, chosen)))
    evening.controller.saver.wait()


@pytest.mark.parametrize("steps", ["", "r", "r A1:RRR"])
@pytest.mark.parametrize("is_killed_first", [False, True])
def test_the_score_is_kept_through_a_change_of_clock_and_a_kill(steps, is_killed_first):
    evening = Evening('[Match "3"]')
    evening.play(f"{TWO_WINS_FOR_A} {steps}")
    if is_killed_first:
        evening.next_day()
    begin_with_another_clock(evening)
    evening.next_day()
    assert evening.scene.score == "2 – 0"
    assert evening.state.record.clock == parse_clock("9")


def test_the_last_game_keeps_the_score_until_the_next_is_on_the_disk(tmp_path, monkeypatch):
    path = tmp_path / "third.forog"
    path.write_text('[Match "3"] [Score "2-0"] A1:RRR')
    evening, write = Evening.opening(path), disk.write

    def write_only_outside_the_folder(file, *arguments, **options):
        if file != path:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(file, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", write_only_outside_the_folder)
        begin_with_another_clock(evening)
    assert read_record(path.read_bytes()).score == (2, 0)

    assert evening.controller.saver.close() == []
    assert read_record(path.read_bytes()).score is None
    assert read_record(folder.last_game().read_bytes()).score == (2, 0)


def test_the_terms_and_the_score_follow_players_who_swap_seats():
    last = read_record('[A "Léa"] [B "Sam"] [Clock "5/3"] [Aids "B"] [Guide "B"] A1:RRR 1-0')
    swapped = replace(new_terms.with_terms_across(last), names={"A": "Sam", "B": "Léa"})
    new = new_terms.with_score_kept(last, swapped)
    assert new.score == (0, 1)
    assert new.clock == parse_clock("3/5")
    assert new.aids == new.guide == "A"
    assert new_terms.side_due_to_start(last, new) == "A"
