"""The parts of `optimality`."""
