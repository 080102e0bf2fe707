"""The parts of the `costs` lesson."""
