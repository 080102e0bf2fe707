"""The parts of the `imbalance` lesson."""
