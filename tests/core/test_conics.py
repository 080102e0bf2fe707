import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayes_core import Gaussian, Problem
from bayes_core.bounds import error_bounds
from bayes_core.conics import conic_between
from tests.reference import cases, expected, problem_of


@pytest.mark.parametrize(
    ("mean", "first", "second", "weights", "shape"),
    [
        ([2, 1], [1, 2], [1, 2], (1, 3), "line"),
        ([0, 0], [1, 2], [1, 2], (1, 1), "none"),
        ([2, 1], 4, 1, (1, 1), "circle"),
        ([0, 0], 4, 1, (4, 1), "none"),
        ([2, 1], 4, 1, (1, 0), "none"),
        ([2, 1], [4, 3], 1, (1, 1), "ellipse"),
        ([2, 1], [4, 1], 1, (1, 1), "parabola"),
        ([2, 0], [4, 1], 1, (1, 1), "pair of lines"),
        ([0, 0], [4, 1], 1, (9, 1), "none"),
        ([2, 2], [4, 1], [1, 4], (1, 1), "pair of lines"),
        ([2, 1], [4, 1], [1, 4], (1, 1), "hyperbola"),
    ],
)
@pytest.mark.parametrize(("angle", "scale"), [(0, 1), (0.7, 1e-4), (2, 1e5)])
def test_shapes_in_any_frame(mean, first, second, weights, shape, angle, scale):
    frame = scale * np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    classes = [
        Gaussian(frame @ centre, frame * variances @ frame.T)
        for centre, variances in (([0, 0], first), (mean, second))
    ]
    assert conic_between(*classes, weights).shape == shape


def test_the_textbook_parabola():
    classes = Gaussian([3, 6], [0.5, 2]), Gaussian([3, -2], 2)
    uu, uv, vv, u, v, one = conic_between(*classes, (0.5, 0.5)).equation.coefficients
    assert [-one / v, -u / v, -uu / v, uv, vv] == pytest.approx([3.514213, -1.125, 0.1875, 0, 0])


@cases("bounds")
def test_bounds(case):
    found = error_bounds(*problem_of(case).densities, case["inputs"]["priors"][0])
    assert found.bhattacharyya_distance == expected(case, "bhattacharyya_distance")
    assert found.bhattacharyya == expected(case, "bhattacharyya_bound")
    assert found.chernoff_s == expected(case, "chernoff_s")
    assert found.chernoff == expected(case, "chernoff_bound")


@given(st.floats(0, 1), st.floats(0, 6), st.floats(0.2, 5), st.floats(0, 180))
def test_bounds_lie_above_the_error(prior, distance, sigma, angle):
    classes = Gaussian([0, 0], [1, 2]), Gaussian.from_ellipse([distance, 0], sigma, 1, angle)
    found, error = (
        error_bounds(*classes, prior),
        Problem(classes, [prior, 1 - prior]).evaluate().error,
    )
    assert error <= found.chernoff * (1 + 1e-9) <= found.bhattacharyya * (1 + 2e-9)
