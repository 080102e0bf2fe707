"""The parts of the `windows` lesson."""
