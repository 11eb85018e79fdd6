"""What several copies of Forog store at the same moment is all kept."""

import json
import multiprocessing

import pytest

from forog.records.store import disk
from forog.records.store.passed_lessons import load_passed_lessons, save_passed_lesson
from forog.records.store.progress import load_progress, save_result
from forog.records.store.settings import save_settings, settings_file

COPIES = ("first", "second", "third")
ROUNDS = 10
EVERYTHING = {f"{copy} {round_}" for copy in COPIES for round_ in range(ROUNDS)}


def store_in_step(copy, barrier):
    for round_ in range(ROUNDS):
        barrier.wait(60)
        save_result(f"{copy} {round_}", is_solved=True)
        barrier.wait(60)
        save_passed_lesson(f"{copy} {round_}")
        barrier.wait(60)
        save_settings({f"{copy} {round_}": True})


def test_no_puzzle_result_lesson_or_setting_is_lost():
    context = multiprocessing.get_context("spawn")
    barrier = context.Barrier(len(COPIES))
    copies = [context.Process(target=store_in_step, args=(copy, barrier)) for copy in COPIES]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert [copy.exitcode for copy in copies] == [0, 0, 0]
    assert load_progress().solved == EVERYTHING
    assert load_passed_lessons() == EVERYTHING
    assert set(json.loads(settings_file().read_bytes())) == EVERYTHING
    assert [path.name for path in settings_file().parent.glob(".*")] == []


def test_a_change_by_an_editor_which_takes_no_lock_is_kept_too(tmp_path):
    path = tmp_path / "file"

    def change(old):
        path.write_bytes(b"theirs")
        return (old or b"") + b", ours"

    disk.update(path, change)
    assert path.read_bytes() == b"theirs, ours"


def test_a_change_that_cannot_be_stored_is_never_dropped_in_silence(tmp_path):
    path = tmp_path / "file"

    def change(old):
        path.write_bytes((old or b"") + b".")
        return b"ours"

    with pytest.raises(BlockingIOError):
        disk.update(path, change)
