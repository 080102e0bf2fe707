"""The models made of Gaussians: LDA, QDA and mixtures."""

from collections.abc import Iterator

from ..gaussian import Gaussian
from ..messages import Message
from .em import EmStep, em_steps
from .options import Densities, Options
from .sample import Sample
from .spread import Spread


def lda(sample: Sample, options: Options, notes: list[str]) -> Densities:
    spread = Spread(sample, notes, options.unbiased)
    shared = Gaussian(spread.means[0], spread.pooled().matrix)
    yield from map(shared.moved_to, spread.means)


def qda(sample: Sample, options: Options, notes: list[str]) -> Densities:
    spread = Spread(sample, notes, options.unbiased)
    for k, mean in enumerate(spread.means):
        yield Gaussian(mean, spread.covariance(k).matrix)


def mixture(sample: Sample, options: Options, notes: list[str]) -> Densities:
    spread = Spread(sample, notes)
    for k in range(len(sample.labels)):
        for step in class_steps(spread, k, options):  # noqa: B007
            yield None
        yield step.mixture


def class_steps(spread: Spread, k: int, options: Options) -> Iterator[EmStep]:
    """EM for one class, with no more components than its objects can support."""
    covariance, label = spread.covariance(k), spread.labels[k]
    components = max(1, min(options.components, int(spread.counts[k]) // (spread.dim + 1)))
    if components < options.components:
        spread.notes.append(
            Message(
                "Class “{label}” has too few objects for so many components. Fitted: {count}.",
                label=label,
                count=components,
            )
        )
    mean, offsets = spread.means[k], spread.offsets(k)
    for step in em_steps(mean, offsets, covariance, components, options.seed, options.steps):
        yield step
    if step.held and covariance.added is None:
        spread.notes.append(
            Message(
                "Regularised: a component of class “{label}” would collapse, and was held back.",
                label=label,
            )
        )
