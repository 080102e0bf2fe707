import numpy as np
import pytest
from scipy.stats import norm

from bayes_core import Gaussian, InputError, Method, Problem
from bayes_core.rejection import error_reject_curve, with_rejection
from tests.reference import cases, problem_of


@pytest.mark.parametrize(("dim", "method"), [(2, Method.QUADRATURE), (5, Method.SIMULATION)])
@pytest.mark.parametrize("distance", [1, 3, 8])
def test_two_equal_classes_match_the_closed_form(dim, method, distance):
    classes = [Gaussian(np.zeros(dim), 1), Gaussian(distance * np.eye(dim)[0], 1)]
    curve = error_reject_curve(Problem(classes))
    half_width = np.log(1 / curve.cost[:-1] - 1) / distance
    error = norm.sf(distance / 2 + half_width)
    rejection = norm.sf(distance / 2 - half_width) - error
    assert curve.method == method
    assert curve.rejection[:-1] == pytest.approx(rejection, abs=3 * curve.uncertainty)
    assert curve.error[:-1] == pytest.approx(error, abs=3 * curve.uncertainty)
    assert (curve.rejection[-1], curve.error[-1]) == pytest.approx((1, 0))
    if dim == 2:
        assert curve.uncertainty < 0.005
        assert curve.error[0] == pytest.approx(error[0], rel=0.03)


@cases("confusion_2d")
def test_the_curve_passes_through_what_integration_finds(case):
    given = problem_of(case)
    problem = given.replace(costs=given.costs[:, : len(given.priors)])
    curve = error_reject_curve(problem)
    for vertex in 0, 20, 45:
        result = with_rejection(problem, curve.cost[vertex]).evaluate(tolerance=1e-5)
        assert curve.rejection[vertex] == pytest.approx(result.rejection, abs=curve.uncertainty)
        assert curve.error[vertex] == pytest.approx(result.error, abs=curve.uncertainty)


def test_identical_classes_give_a_straight_line():
    curve = error_reject_curve(Problem([Gaussian([0, 0], 1)] * 2, [0.7, 0.3]))
    assert curve.error == pytest.approx(0.3 * (1 - curve.rejection))


def test_with_a_prior_of_0_there_is_no_error_to_save():
    curve = error_reject_curve(Problem([Gaussian([0, 0], 1), Gaussian([1, 0], 1)], [0, 1]))
    assert not curve.error.any()
    assert curve.rejection[[0, -1]] == pytest.approx([0, 1])


def test_a_column_for_rejecting_is_refused():
    with pytest.raises(InputError, match="leave that column out"):
        error_reject_curve(with_rejection(Problem([Gaussian(0, 1), Gaussian(1, 1)]), 0.2))
