"""Gaussian classes in the plane."""

from collections.abc import Sequence

from bayes_core import Gaussian

from ..i18n import _
from .chart import Chart
from .palette import colour


def draw_ellipses(chart: Chart, gaussians: Sequence[Gaussian]) -> None:
    """Each class's curve at one sigma."""
    for k, gaussian in enumerate(gaussians):
        x, y = gaussian.ellipse(vertices=49).T
        chart.line(x, y, colour(k), 1.8)


def draw_centres(chart: Chart, gaussians: Sequence[Gaussian]) -> None:
    """Numbered handles that set the controls of `controls.centre_point`."""
    for k, gaussian in enumerate(gaussians):
        label, (x, y) = _("Centre of class {k}", k=k + 1), gaussian.mean
        chart.handle(f"centre{k + 1}", label, x, y, colour(k), text=str(k + 1))
