"""The steps by which `tests/tools/puzzles.py` makes the puzzles."""
