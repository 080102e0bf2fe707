"""The parts of the `fitting` lesson."""
