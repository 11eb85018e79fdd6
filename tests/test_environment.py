"""What is made of the variables that describe the terminal."""

import os

import pytest

MODERN = "xterm-ghostty alacritty foot foot-extra wezterm xterm-kitty xterm-direct tmux-direct"
OLDER = "xterm xterm-256color linux screen vt100 xterm-16color foot-mono"


@pytest.mark.parametrize("name", [*MODERN.split(), *OLDER.split()])
def test_only_a_modern_terminal_is_taken_to_have_true_colour(run, monkeypatch, name):
    monkeypatch.setenv("TERM", name)
    monkeypatch.delenv("COLORTERM")
    run("perft", 0)
    assert ("COLORTERM" in os.environ) == (name in MODERN.split())


def test_output_to_a_pipe_obeys_columns(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert max(map(len, run("rules")[1].splitlines())) < 40
