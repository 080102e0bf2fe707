import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.stats import ncx2, norm

from bayes_core import Gaussian, Grid, InputError, Method, Plane, Problem
from bayes_core.drawn_rules import between_thresholds, boundary_through, nearest_prototype
from bayes_core.excess import Excess, excess_density

seeds = st.integers(0, 10**6)
TWINS = Problem([Gaussian([-1, 0], 1), Gaussian([1, 0], 1)])


def random_contest(seed):
    """A problem in the plane with any costs, and a rule drawn at random."""
    rng = np.random.default_rng(seed)
    classes = rng.integers(2, 5)
    densities = [
        Gaussian.from_ellipse(rng.uniform(-2, 2, 2), *rng.uniform(0.6, 1.5, 2), rng.uniform(0, 180))
        for _ in range(classes)
    ]
    costs = rng.uniform(0.5, 3, (classes, classes)) * (1 - np.eye(classes)) if seed % 2 else None
    problem = Problem(densities, rng.dirichlet([2] * classes), costs)
    if classes == 2:
        return problem, boundary_through(rng.uniform(-3, 3, (rng.integers(2, 4), 2)))
    return problem, nearest_prototype(rng.uniform(-3, 3, (classes, 2)))


def test_thresholds_may_come_in_any_order():
    assert between_thresholds([2, -1], [0, 1, 0]).decide([-2, 0, 3]).tolist() == [0, 1, 0]


@pytest.mark.parametrize("points", [[(0.5, -1), (0.5, 3)], [(0.5, -1), (0.5, 0), (0.5, 3)]])
def test_a_straight_boundary_has_class_2_on_its_right(points):
    right = (norm.sf(1.5) + norm.cdf(-0.5)) / 2
    assert TWINS.evaluate(boundary_through(points)).error == pytest.approx(right, abs=1e-7)
    assert TWINS.evaluate(boundary_through(points[::-1])).error == pytest.approx(
        1 - right, abs=1e-7
    )


def test_three_points_give_their_circle():
    clockwise = boundary_through([(2, -2), (0, 0), (2, 2)])
    inside = TWINS.evaluate(clockwise).confusion[:, 1]
    assert inside == pytest.approx(ncx2.cdf(4, 2, [9, 1]), abs=1e-6)


@pytest.mark.parametrize("points", [[(1, 2), (1, 2)], [(1, 2), (0, 3), (0, 3)]])
def test_points_that_coincide_leave_the_plane_to_class_1(points):
    assert TWINS.evaluate(boundary_through(points)).confusion[:, 0] == pytest.approx([1, 1])


@given(seeds)
def test_the_nearest_prototype_decides(seed):
    prototypes, x = np.split(np.random.default_rng(seed).uniform(-5, 5, (60, 2)), [4])
    assert np.array_equal(
        nearest_prototype(prototypes).decide(x), cdist(x, prototypes).argmin(axis=1)
    )


@given(seeds)
def test_no_rule_beats_bayes_and_the_excess_is_the_integral_of_its_density(seed):
    problem, rule = random_contest(seed)
    yours, bayes = problem.evaluate(rule), problem.evaluate(tolerance=1e-5)
    excess = Excess.of(yours, bayes)
    axis = np.linspace(-9, 9, 301)
    grid = Grid(axis, axis, Plane(axes=[(0.8, 0.6), (-0.6, 0.8)]))
    density = excess_density(problem, np.exp(problem.log_joint(grid)), rule.decide(grid))
    assert yours.risk >= bayes.risk
    assert density.min() >= 0
    assert excess.risk == pytest.approx(density.sum() * (axis[1] - axis[0]) ** 2, abs=4e-3)


def test_the_bayes_rule_drawn_by_hand_has_no_excess():
    drawn = TWINS.evaluate(nearest_prototype([(-3, 1), (3, 1)]))
    excess = Excess.of(drawn, TWINS.evaluate())
    assert (excess.risk, excess.method) == (0, Method.QUADRATURE)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: between_thresholds([0], [0]), "one class more"),
        (lambda: between_thresholds([0], [0, -1]), "index"),
        (lambda: boundary_through([(0, 0)]), "two points"),
        (lambda: nearest_prototype([(0, 0)]), "at least two"),
    ],
)
def test_bad_input_names_its_cause(make, message):
    with pytest.raises(InputError, match=message):
        make()
