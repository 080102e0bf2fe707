"""The full nearest-neighbour experiment beside scikit-learn, on the same points and one thread."""

import time
import tracemalloc
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import TypeVar

import numpy as np
from sklearn.neighbors import NearestNeighbors
from threadpoolctl import threadpool_limits

from bayes_core.arrays import Indices
from bayes_core.dimensions import SphericalPair, experiment, leave_one_out, run_experiment
from bayes_core.dimensions.pair import Sample

T = TypeVar("T")

PAIR = SphericalPair()
DIMENSIONS = (2, 16, 25, 36, 49, 64, 81, 100, 144)
FULL, LARGEST = 10_000, 30_000
TRIAL_POINTS = 1024


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Seconds of processor time, and the result."""
    began = time.process_time()
    result = work()
    return time.process_time() - began, result


def fastest_setting(points: Sample) -> tuple[str, type]:
    """scikit-learn's best algorithm and number type for these points, from a trial of each."""

    def cost(setting: tuple[str, type]) -> float:
        algorithm, dtype = setting
        x: Sample = points.astype(dtype)
        fitting, model = timed(lambda: NearestNeighbors(algorithm=algorithm).fit(x))
        trial = x[:: len(x) // (TRIAL_POINTS if algorithm == "brute" else 64)]
        return fitting + timed(lambda: model.kneighbors(trial, 2))[0] * len(x) / len(trial)

    trees = [("kd_tree", np.float64), ("ball_tree", np.float64)]
    return min([("brute", np.float32), ("brute", np.float64), *trees], key=cost)


def nearest_others(points: Sample, algorithm: str) -> Indices:
    model = NearestNeighbors(n_neighbors=1, algorithm=algorithm).fit(points)
    return np.ravel(model.kneighbors(return_distance=False))


def scikit_learn(sample: Sequence[Sample]) -> tuple[float, dict[int, Indices]]:
    """Its time, without that of choosing the settings, and its labels for each n."""
    seconds, labels = 0.0, {}
    for n in DIMENSIONS:
        points = np.concatenate(sample)[:, :n]
        algorithm, dtype = fastest_setting(points)
        took, nearest = timed(partial(nearest_others, points.astype(dtype), algorithm))
        seconds, labels[n] = seconds + took, nearest // len(sample[0])
    return seconds, labels


def longest_step(count: int) -> float:
    steps = experiment(PAIR, count, DIMENSIONS)
    times = [time.process_time(), *(time.process_time() for _ in steps)]
    return max(end - start for start, end in pairwise(times))


def peak_bytes(count: int) -> int:
    """All that the experiment allocates, its sample included."""
    tracemalloc.start()
    run_experiment(PAIR, count, DIMENSIONS)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    sample = [PAIR.sample(k, FULL, DIMENSIONS[-1]) for k in range(2)]
    with threadpool_limits(1):
        ours = min(timed(lambda: run_experiment(PAIR, FULL, DIMENSIONS))[0] for _ in range(3))
        theirs, labels = scikit_learn(sample)
        found = leave_one_out(sample, DIMENSIONS)
        step, memory = longest_step(LARGEST), peak_bytes(LARGEST)
    differing = sum(int((found[n].labels != labels[n]).sum()) for n in DIMENSIONS)
    print(f"Leave-one-out 1-NN, {FULL:,} points a class, {len(DIMENSIONS)} dimensions")
    print(f"  whole experiment      {ours:6.2f} s")
    print(f"  scikit-learn's best   {theirs:6.2f} s   {theirs / ours:.1f}x (target 10x)")
    print(f"  labels that differ    {differing:6d}")
    print(f"At {LARGEST:,} points a class")
    print(f"  extra memory          {memory / 1e6:6.0f} MB  (target under 200)")
    print(f"  longest step          {1000 * step:6.0f} ms")


if __name__ == "__main__":
    main()
