"""Densities on a line."""

from collections.abc import Callable, Sequence

import numpy as np

from bayes_core import Gaussian, Intervals
from bayes_core.arrays import Array

from . import palette
from .chart import Chart

BELL = np.linspace(-3.6, 3.6, 49)


def curve_steps(chart: Chart, gaussians: Sequence[Gaussian]) -> Array:
    """Places across the chart, closer together under a bell that is too narrow for the rest."""
    x = chart.x.steps(150)
    narrow = [g.mean + g.sigmas * BELL for g in gaussians if g.sigmas[0] < 7 * (x[1] - x[0])]
    return np.unique(np.clip(np.concatenate([x, *narrow]), x[0], x[-1])) if narrow else x


def shade_mistakes(
    chart: Chart,
    x: Array,
    heights: Callable[[Array], Array],
    rule: Intervals,
    names: Sequence[str],
    *,
    answer: bool = False,
) -> None:
    """Fill under each class's curve, a row of `heights(x)`, where the rule says another class."""
    cuts = rule.thresholds[(rule.thresholds > x[0]) & (rule.thresholds < x[-1])]
    # A place just either side of each threshold gives the fill an upright edge.
    x = np.sort(np.concatenate([x, cuts, np.nextafter(cuts, np.inf)]))
    decisions = rule.decide(x)
    for k, (name, y) in enumerate(zip(names, heights(x), strict=True)):
        wrong = np.where(decisions == k, 0, y)
        chart.area(x, wrong, palette.colour(k), name=name, opacity=0.4, answer=answer)
