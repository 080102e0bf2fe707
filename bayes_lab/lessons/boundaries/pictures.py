"""The playground's main picture, in each of its views."""

from collections.abc import Sequence

import numpy as np

from bayes_core import Gaussian, Grid, Problem
from bayes_core.arrays import first_largest
from bayes_core.boundaries import level_lines

from ...controls import Choice, Values
from ...i18n import _
from ...numbers import number
from ...scene import Axis, Chart, Surface, View
from ...scene.classes import draw_centres, draw_ellipses
from ...scene.maps import draw_boundary, explain_posteriors, posterior_map, shade
from ...scene.palette import ALERT, INK, MUTED, class_names, colour
from .classes import draw_shape_handles

VIEW = Choice(
    "view",
    _("View"),
    {
        "posterior": _("Posteriors"),
        "regions": _("Decision regions"),
        "density": _("Class densities"),
        "total": _("Total density"),
        "risk": _("Local risk"),
        "surface": _("3-D surface"),
    },
    default="posterior",
)


def picture(
    v: Values, problem: Problem, classes: Sequence[Gaussian], summary: str, view: View
) -> Chart | Surface:
    centres = np.array([gaussian.mean for gaussian in classes])
    low, high = np.minimum(centres.min(axis=0) - 1, -5), np.maximum(centres.max(axis=0) + 1, 5)
    x, y = map(Axis, ("x₁", "x₂"), np.floor(low).tolist(), np.ceil(high).tolist())
    if v.view == "surface":
        return _surface(problem, classes, x, y, summary, view)

    chart = Chart("map", VIEW.options[v.view], view, x, y, summary=summary, equal=True)
    names = class_names(len(classes))
    if v.view in ("posterior", "regions"):
        posterior_map(chart, problem, names, regions=v.view == "regions")
    else:
        _field(v.view, chart, problem)
        explain_posteriors(chart, problem, names)
    if v.points:
        chart.class_points(*problem.sample(v.points, v.seed), names, 5, 0.7)
    draw_ellipses(chart, classes)
    draw_shape_handles(chart, v)
    draw_centres(chart, classes)
    chart.handle("probe", _("Probe"), v.probe[0], v.probe[1], look="ring")
    return chart


def _field(kind: str, chart: Chart, problem: Problem) -> None:
    grid = chart.grid()
    log_likelihood = problem.log_likelihood(grid)
    weighing = problem.weigh(log_likelihood)
    if kind == "density":
        field = np.exp(log_likelihood.max(axis=0))
        colours, which = (
            [colour(k) for k in range(len(log_likelihood))],
            first_largest(log_likelihood),
        )
    elif kind == "total":
        field, colours, which = np.exp(weighing.log_evidence()), [MUTED], np.zeros(1, int)
    else:
        field, colours, which = weighing.conditional_risk().min(axis=0), [ALERT], np.zeros(1, int)
    top = max(float(field.max()), 1e-300)
    shade(chart, grid, field / top, colours, which, 0.7, answer=kind == "risk")
    if kind == "total":
        x, y = level_lines(grid, field, top * np.array([0.05, 0.25, 0.5, 0.75])).T
        chart.line(x, y, MUTED, 1)
    scale = _("Deepest tint: {value}", value=number(top, 2))
    chart.labels(chart.x.high, chart.y.low, [scale], INK, "top left")
    draw_boundary(chart, grid, weighing.scores(), name=_("Bayes boundary"))


def _surface(
    problem: Problem, classes: Sequence[Gaussian], x: Axis, y: Axis, summary: str, view: View
) -> Surface:
    side = 36 if view.live else 72
    grid = Grid(x.steps(side), y.steps(side))
    heights = np.exp(problem.log_joint(grid).max(axis=0))
    # From the densities alone, so that the axis holds still as the priors move.
    top = max(0.75 * max(np.exp(gaussian.log_peak) for gaussian in classes), heights.max())
    title, labels = _("The highest P(k) p(x|k), coloured by decision"), ("x₁", "x₂", "")
    return Surface(
        "surface", title, grid, heights, problem.decide(grid), len(classes), labels, top, summary
    )
