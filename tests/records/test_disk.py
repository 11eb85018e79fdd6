"""What saving keeps of a file besides its bytes, and files that are out of reach."""

import errno
import os
import stat
import sys

import pytest

from forog.records.store import disk, folder
from tests.saved import put

IS_ROOT = sys.platform != "win32" and os.geteuid() == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_a_private_game_stays_private():
    path = put(0, "A1:RRR")
    path.chmod(0o600)
    disk.overwrite(path, b"A2:TTT")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.skipif(not IS_ROOT, reason="only root may give a file away")
def test_a_file_keeps_its_owner_and_group():
    path = put(0, "A1:RRR")
    os.chown(path, 1234, 5678)
    disk.overwrite(path, b"A2:TTT")
    assert (path.stat().st_uid, path.stat().st_gid, path.read_bytes()) == (1234, 5678, b"A2:TTT")


def test_a_hard_link_keeps_the_game_as_it_was(tmp_path):
    path = put(0, "A1:RRR")
    backup = tmp_path / "backup.forog"
    backup.hardlink_to(path)
    disk.overwrite(path, b"A2:TTT")
    assert (backup.read_bytes(), path.read_bytes()) == (b"A1:RRR", b"A2:TTT")


@pytest.fixture
def shut_in(monkeypatch):
    """A game in a folder that may not be entered. Modes would not stop root, so this is faked."""
    path = put(0, "A1:RRR")

    def refusing(call, refused):
        def refuse(name, *arguments, **options):
            if str(name) == str(refused):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            return call(name, *arguments, **options)

        return refuse

    monkeypatch.setattr(os, "stat", refusing(os.stat, path))
    monkeypatch.setattr(os, "scandir", refusing(os.scandir, folder.games_folder()))
    return path


def test_a_game_out_of_reach_does_not_open_as_an_empty_one(run, shut_in):
    status, out, err = run("play", shut_in, "--plain", typed="A2:TTT\n")
    assert (status, out) == (1, "")
    assert "Permission is denied" in err


def test_a_folder_out_of_reach_is_not_said_to_hold_no_games(run, shut_in):
    status, out, err = run("games")
    assert (status, out) == (1, "")
    assert "Permission is denied" in err
