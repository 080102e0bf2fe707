"""Learning from a known truth, where a fitted rule's true error can be computed."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Array, Indices
from ..problem import Problem
from ..rules import Rule
from .options import check_whole

FEWEST_OF_A_CLASS = 2


class Mean(NamedTuple):
    """A mean over random draws, and its standard error."""

    value: float
    uncertainty: float

    @classmethod
    def of(cls, draws: ArrayLike) -> "Mean":
        values = np.asarray(draws, dtype=float)
        return cls(float(values.mean()), float(values.std(ddof=1) / len(values) ** 0.5))


def draw_sample(truth: Problem, size: int, seed: int = 0, repeat: int = 0) -> tuple[Array, Indices]:
    """`size` objects and their classes, which fall by chance once each class has two.

    A larger sample holds the smaller one. Each `repeat` is a sample of its own.
    """
    classes = len(truth.densities)
    check_whole("size", size, FEWEST_OF_A_CLASS * classes)
    chooser, *streams = np.random.default_rng([seed, repeat]).spawn(classes + 1)
    chosen = np.cumsum(truth.priors)[:-1].searchsorted(chooser.random(size), side="right")
    counts = np.bincount(chosen, minlength=classes)
    while counts.min() < FEWEST_OF_A_CLASS:
        counts[[counts.argmin(), counts.argmax()]] += [1, -1]
    points = [d.sample(n, s) for d, n, s in zip(truth.densities, counts, streams, strict=True)]
    return np.concatenate(points), np.repeat(np.arange(classes), counts)


def training_error(rule: Rule, points: Array, classes: Indices) -> float:
    return float((rule.decide(points) != classes).mean())


def claimed_error(fitted: Problem, points: Array) -> Mean:
    """The error that a model's own posteriors promise on these points: the mean of 1 - max P(k|x)."""
    return Mean.of(1 - fitted.at(points).posterior().max(axis=0))
