"""Expectation-maximisation for a mixture of Gaussians, one step at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Array, blocks
from ..gaussian import Gaussian
from ..mixture import Mixture
from .spread import SINGULAR, Covariance

NARROWEST = 0.25  # over N_k: the least share of its class's variance, in any direction
TOLERANCE = 1e-4  # EM stops when a step adds less to the mean log-likelihood
SEED_TRIALS = 8


@dataclass(frozen=True, eq=False)
class EmStep:
    """`log_likelihood` is the mean ln p(x) of the class's objects under `mixture`.

    `held` says that a component would have collapsed, and was held at the floor.
    """

    log_likelihood: float
    held: bool
    _floor: Gaussian
    _weights: Array
    _means: Array
    _roots: Array

    @cached_property
    def mixture(self) -> Mixture:
        means = self._floor.mean + self._floor.colour(self._means)
        roots = [self._floor.colour(root.T) for root in self._roots]
        parts = [Gaussian(mean, root.T @ root) for mean, root in zip(means, roots, strict=True)]
        return Mixture(parts, self._weights)


def em_steps(
    mean: Array, offsets: Array, covariance: Covariance, components: int, seed: int, most_steps: int
) -> Iterator[EmStep]:
    """The start, then every step, for the objects `mean + offsets` with that `covariance`.

    The work is done in coordinates where the floor on covariances is I. Raising eigenvalues to 1
    there is the exact M step under the floor, so the likelihood still never falls.
    """
    whole, added = covariance
    least = NARROWEST / len(offsets) * whole + SINGULAR * np.diag(whole.diagonal())
    floor = Gaussian(mean, least if added is None else least + added)
    z = np.ascontiguousarray(floor.whiten(offsets).T)
    sigmas = np.sqrt(whole.diagonal())
    picks, variance = _far_apart(offsets / sigmas, components, np.random.default_rng(seed))
    start = floor.whiten(np.diag(sigmas))
    weights, means = np.full(components, 1 / components), z.T[picks]
    # Components start wider than their cells, so that the first picks do not settle everything.
    covs = np.array([min(4 * variance, 1) * start.T @ start] * components)
    previous = -np.inf
    for _ in range(most_steps + 1):
        variances, axes = np.linalg.eigh(covs)
        widths = np.sqrt(np.maximum(variances, 1))[:, None, :]
        log_scales = np.log(weights) - np.log(widths).sum(axis=(1, 2)) + floor.log_peak
        likelihood, masses, shifts, covs = _sweep(z, means, axes / widths, log_scales)
        yield EmStep(likelihood, bool(variances.min() < 1), floor, weights, means, axes * widths)
        if likelihood - previous < TOLERANCE:
            return
        previous, weights, means = likelihood, masses / masses.sum(), means + shifts


def _sweep(
    z: Array, means: Array, whiteners: Array, log_scales: Array
) -> tuple[float, Array, Array, Array]:
    """One pass over `z`, (n, N): its likelihood, and the components' new masses, shifts and C."""
    components, dim = means.shape
    likelihood, masses = 0.0, np.full(components, 1e-100)
    sums, products = np.zeros((components, dim, 1)), np.zeros((components, dim, dim))
    for part in blocks(z.shape[1], means.size, max(1 << 16, 256 * means.size)):
        offsets = z[:, part] - means[:, :, None]
        work = whiteners.transpose(0, 2, 1) @ offsets
        logs = log_scales[:, None] - 0.5 * np.einsum("jin,jin->jn", work, work)
        top = logs.max(axis=0)
        # Smaller shares would be denormal numbers, on which arithmetic is very slow.
        shares = np.exp(np.maximum(logs - top, -300))
        total = shares.sum(axis=0)
        shares /= total
        likelihood += float((top + np.log(total)).sum())
        masses += shares.sum(axis=1)
        sums += offsets @ shares[:, :, None]
        products += np.multiply(offsets, shares[:, None, :], out=work) @ offsets.transpose(0, 2, 1)
    shifts = sums / masses[:, None, None]
    covs = products / masses[:, None, None] - shifts * shifts.transpose(0, 2, 1)
    return likelihood / z.shape[1], masses, shifts[:, :, 0], covs


def _far_apart(points: Array, count: int, rng: np.random.Generator) -> tuple[list[int], float]:
    """Greedy k-means++: the rows picked, and a feature's mean square from the nearest of them."""
    # Drawing along a random direction makes the picks independent of the rows' order.
    order = (points @ rng.standard_normal(points.shape[1])).argsort()
    points = points[order]
    squares = np.einsum("ij,ij->i", points, points)
    nearest, picks = np.full(len(points), np.inf), []
    candidates = rng.integers(len(points), size=1)
    for _ in range(count):
        distances = squares[candidates, None] + squares - 2 * points[candidates] @ points.T
        options = np.minimum(np.maximum(distances, 0), nearest)
        # Rounding must not choose between equally good candidates.
        best = options.mean(axis=1).round(4).argmin()
        picks.append(int(order[candidates[best]]))
        nearest = options[best]
        reach = nearest.cumsum()
        candidates = reach.searchsorted(reach[-1] * rng.random(SEED_TRIALS))
    return picks, float(nearest.mean() / points.shape[1])
