"""The parts of the board screen."""
