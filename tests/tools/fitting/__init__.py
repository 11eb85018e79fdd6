"""The parts of `tests.tools.fit`."""
