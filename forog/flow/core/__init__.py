"""What the controller, the modes and the front ends say to each other. Start at `state.py`."""
