"""The parts of the `data` lesson."""
