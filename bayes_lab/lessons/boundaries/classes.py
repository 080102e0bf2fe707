"""The playground's controls, the problem that they describe, and the handles that reshape it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from bayes_core import Gaussian, Problem

from ...controls import (
    COST_RATIO,
    PRIOR1,
    Choice,
    Control,
    Slider,
    Values,
    centre_point,
    sigma_slider,
)
from ...i18n import _
from ...scene import Chart, View
from ...scene.palette import colour

# Each class's centre, its sigmas along and across, and its angle.
START = (
    ((-1.6, -0.6), 2.0, 1.4, 30),
    ((1.4, 0.6), 1.2, 0.7, -50),
    ((-1.2, 2.8), 1.3, 0.6, 10),
    ((2.4, -2.6), 1.2, 0.8, 20),
    ((-3.4, -3.0), 0.7, 0.7, 0),
    ((3.4, 3.2), 1.0, 0.5, -30),
)
NUMBERS = {str(k): str(k) for k in range(1, len(START) + 1)}

CLASSES = Choice("classes", _("Classes"), dict(list(NUMBERS.items())[1:]), default="2")
COVARIANCE = Choice(
    "covariance",
    _("Covariances"),
    {
        "spherical": _("spherical"),
        "diagonal": _("diagonal"),
        "shared": _("shared"),
        "free": _("free"),
    },
    default="free",
)
EDIT = Choice("edit", _("Adjust class"), NUMBERS, default="2", when=lambda v: v.classes != "2")


def class_controls(k: int) -> Iterator[Control]:
    centre, along, across, angle = START[k]
    n = k + 1

    def chosen(v: Values) -> bool:
        return n <= 2 if v.classes == "2" else v.edit == str(n)

    def shaped(*modes: str) -> Callable[[Values], bool]:
        return lambda v: (
            v.covariance in modes and (k == 0 if v.covariance == "shared" else chosen(v))
        )

    yield centre_point(k, centre)
    if k > 0:
        label = _("Share of 1 − P(1), in parts")
        yield Slider(
            f"weight{n}",
            label,
            0,
            5,
            step=0.02,
            default=1,
            of_class=k,
            when=lambda v: chosen(v) and v.classes != "2",
        )
    if k == 1:
        yield replace(COST_RATIO, of_class=k, when=chosen)
    if k > 1:
        yield replace(
            COST_RATIO,
            name=f"cost{n}",
            label=_("Cost of missing class {k}", k=n),
            of_class=k,
            when=chosen,
        )
    yield replace(sigma_slider(k, along), when=shaped(*COVARIANCE.options))
    label = _("Second sigma of class {k}", k=n)
    yield replace(
        sigma_slider(k, across),
        name=f"across{n}",
        label=label,
        place="more",
        when=shaped("diagonal", "shared", "free"),
    )
    label = _("Angle of class {k}, °", k=n)
    yield Slider(
        f"angle{n}",
        label,
        -180,
        180,
        step=1,
        default=angle,
        of_class=k,
        place="more",
        when=shaped("shared", "free"),
    )


CLASS_CONTROLS = [control for k in range(len(START)) for control in class_controls(k)]


def for_class_count(v: Values, view: View) -> Sequence[Control]:
    """Priors start equal, however many classes there are."""
    count = int(v.classes)
    options = dict(list(NUMBERS.items())[:count])
    return replace(PRIOR1, default=1 / count), replace(EDIT, options=options)


def shape_of(v: Values, k: int) -> tuple[float, float, float]:
    """The sigmas along and across, and the angle, as the kind of covariance allows."""
    n = 1 if v.covariance == "shared" else k + 1
    along = v[f"sigma{n}"]
    across = along if v.covariance == "spherical" else v[f"across{n}"]
    return along, across, v[f"angle{n}"] if v.covariance in ("shared", "free") else 0


def problem_of(v: Values) -> tuple[Problem, list[Gaussian]]:
    count = int(v.classes)
    classes = [Gaussian.from_ellipse(v[f"centre{k + 1}"], *shape_of(v, k)) for k in range(count)]
    parts = np.array([v[f"weight{n}"] for n in range(2, count + 1)])
    shares = parts / parts.sum() if parts.any() else np.full(count - 1, 1 / (count - 1))
    costs = np.array([1, v.cost_ratio, *(v[f"cost{n}"] for n in range(3, count + 1))])
    priors = [v.prior1, *(1 - v.prior1) * shares]
    return Problem(classes, priors, costs[:, None] * (1 - np.eye(count))), classes


def draw_shape_handles(chart: Chart, v: Values) -> None:
    for k in range(int(v.classes)):
        (x, y), (along, across, angle) = v[f"centre{k + 1}"], shape_of(v, k)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        label = _("Stretch or turn class {k}", k=k + 1)
        chart.handle(
            f"stretch{k + 1}", label, x + along * cos, y + along * sin, colour(k), look="small"
        )
        if v.covariance != "spherical":
            label = _("Widen class {k}", k=k + 1)
            chart.handle(
                f"widen{k + 1}", label, x - across * sin, y + across * cos, colour(k), look="small"
            )


def _reshape(k: int, sigma: str, turn: float, v: Values, x: float, y: float) -> Mapping[str, Any]:
    """The pointer is the end of the ellipse's axis that lies `turn` degrees from its first."""
    n = 1 if v.covariance == "shared" else k + 1
    dx, dy = np.subtract((x, y), v[f"centre{k + 1}"]).tolist()
    changes: dict[str, float] = {f"{sigma}{n}": round(math.hypot(dx, dy), 2)}
    if v.covariance in ("shared", "free"):
        changes[f"angle{n}"] = round(math.remainder(math.degrees(math.atan2(dy, dx)) - turn, 360))
    return changes


MOVES = {
    f"{handle}{k + 1}": partial(_reshape, k, sigma, turn)
    for k in range(len(START))
    for handle, sigma, turn in (("stretch", "sigma", 0), ("widen", "across", 90))
}
