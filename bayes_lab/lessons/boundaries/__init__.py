"""The parts of the `boundaries` lesson."""
