"""The index of saved games saves time, and never changes what the list says."""

import os
import random
from importlib.metadata import version

import pytest

from forog.records.store import index, places
from tests.saved import game, put, put_a_family


def index_file():
    return places.user_folder("cache") / "games.index"


@pytest.fixture
def replayed(monkeypatch):
    """The names of the games that have been replayed, and not taken from the index."""
    names = []
    facts_in = index.facts_in

    def watch(content, path):
        names.append(path.stem)
        return facts_in(content, path)

    monkeypatch.setattr(index, "facts_in", watch)
    return names


def test_the_second_listing_is_the_same_and_replays_only_what_is_new(run, replayed):
    paths = put_a_family()
    put("terms", '[Clock "5+3/2+0"] [Aids "B"] [Variants "wood"] [Match "3"] [Score "1-0"] 1-0')
    first = run("games")
    assert len(replayed) == len(paths) + 1
    replayed.clear()
    assert run("games") == first
    assert not replayed
    put("new", "A1:RRR")
    run("games")
    assert replayed == ["new"]


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(run):
    path = put(0, game("Léa", "Sam", "A1:RRR 1-0"))
    run("games")
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"1-0", b"0-1"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Sam won" in run("games")[1]


def test_a_damaged_index_is_never_believed_and_is_made_again(run):
    put_a_family()
    right = run("games")
    sound = index_file().read_bytes()
    chance = random.Random(19)
    damaged = [b"", b"\n", b"[]", sound[:-1], sound.replace(b"Sam", b"Tom")]
    for _ in range(10):
        place = chance.randrange(len(sound))
        damaged.append(sound[:place] + bytes([sound[place] ^ 1]) + sound[place + 1 :])
    for content in damaged:
        index_file().write_bytes(content)
        assert run("games") == right
        assert index_file().read_bytes() == sound


def test_an_index_made_by_other_code_is_not_believed(run, replayed, monkeypatch):
    put(0, "A1:RRR")
    run("games")
    monkeypatch.setattr(index, "_reader_digest", lambda: "another release")
    run("games")
    assert replayed == ["0", "0"]


def test_a_deleted_game_leaves_the_list_and_the_index(run):
    put(0, game("Léa", "Sam", "A1:RRR 1-0"))
    gone = put(1, game("Léa", "Quentin", "A1:RRR 1-0"))
    run("games")
    assert b"Quentin" in index_file().read_bytes()
    gone.unlink()
    assert "Quentin" not in run("games")[1]
    assert b"Quentin" not in index_file().read_bytes()


def test_the_list_needs_no_index(run):
    put_a_family()
    right = run("games")
    index_file().unlink()
    index_file().mkdir()
    assert run("games") == right


@pytest.mark.parametrize("library", ["charset-normalizer", "ftfy"])
def test_another_version_of_a_library_is_other_code(monkeypatch, library):
    digest = index._reader_digest.__wrapped__
    before = digest()
    monkeypatch.setattr(index, "version", lambda name: "0" if name == library else version(name))
    assert digest() != before
