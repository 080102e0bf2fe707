"""The three views of `counting`."""
