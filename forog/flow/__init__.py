"""The flow of play, which the board and line mode share."""
