"""The coach: it judges moves by the opponent's search, and finds a reason that a player can use."""
