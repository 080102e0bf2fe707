"""Timing in turns, and printing the results as Markdown tables."""

import time
from collections.abc import Callable


def best_times(*calls: Callable[[], object], seconds: float = 0.6) -> list[float]:
    """Each call's least time. They take turns, so that a busy moment slows them all alike."""
    best = [float("inf")] * len(calls)
    began, rounds = time.perf_counter(), 0
    while rounds < 2 or time.perf_counter() - began < seconds:
        rounds += 1
        for index, call in enumerate(calls):
            until = time.perf_counter() + 0.02
            while (start := time.perf_counter()) < until:
                call()
                best[index] = min(best[index], time.perf_counter() - start)
    return best


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
