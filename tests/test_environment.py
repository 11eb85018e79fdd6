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


@pytest.mark.parametrize(
    ("environment", "has_true_colour"),
    [
        ({"TERM": "screen"}, False),
        ({"TERM": "screen.xterm-256color"}, False),
        ({"TERM": "xterm-256color", "STY": "1.pts-0"}, False),
        ({"TERM": "tmux-256color"}, False),
        ({"TERM": "tmux-direct"}, True),
        ({"TERM": "xterm-256color"}, True),
    ],
    ids=str,
)
def test_colorterm_is_not_believed_inside_screen_or_tmux(
    run, monkeypatch, environment, has_true_colour
):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    run("perft", 0)
    assert ("COLORTERM" in os.environ) == has_true_colour


def test_output_to_a_pipe_obeys_columns(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert max(map(len, run("rules")[1].splitlines())) < 40
