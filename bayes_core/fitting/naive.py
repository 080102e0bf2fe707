"""Naive Bayes: each class's density is a product of one factor a feature."""

from ..gaussian import Gaussian
from .options import Densities, Options
from .sample import Sample
from .spread import Spread


def naive(sample: Sample, options: Options, notes: list[str]) -> Densities:
    spread = Spread(sample, notes, options.unbiased)
    for mean, variances in zip(spread.means, spread.repaired_variances(), strict=True):
        yield Gaussian(mean, variances)
