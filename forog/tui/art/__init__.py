"""Drawing marbles, pots and the board on a canvas."""
