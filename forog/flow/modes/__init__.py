"""The things that the board can show, a file each. `core/state.py` says what a mode must have."""
