"""Timings beside peers, as ratios within one run. `make bench` prints them all."""
