"""Games in relation to each other: who plays, the score, the next game, and the tallies."""
