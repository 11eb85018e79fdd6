"""Making the tables. This alone needs the `solver` extra.

From the top down: `solver` goes through the stages, and `stage` solves one, from the moves that
`scoring` and `sowing` find. `halves` knows where moving a marble leads. `tiles` and `lines` are
the operations on bits. The words stage, score, spread, arrangement and run are `numbering.py`'s.
"""
