import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logsumexp
from scipy.stats import gaussian_kde, norm
from sklearn.neighbors import KernelDensity

from bayes_core import Grid, InputError, Plane, Problem
from bayes_core.windows import KERNELS, Parzen
from tests.reference import cases, expected

every_kernel = pytest.mark.parametrize("kernel", KERNELS)
both_forms = pytest.mark.parametrize("radial", [False, True])
PROFILES = {
    "box": lambda u: 0.5 * (abs(u) < 1),
    "triangular": lambda u: np.maximum(1 - abs(u), 0),
    "epanechnikov": lambda u: 0.75 * np.maximum(1 - u**2, 0),
    "quartic": lambda u: 15 / 16 * np.maximum(1 - u**2, 0) ** 2,
    "gaussian": norm.pdf,
}


def normal(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape)


def at_nodes(density, grid):
    return density.log_pdf(grid.plane.embed(grid.coordinates()))


@cases("kernel_volume")
@every_kernel
def test_the_volume_of_a_product_window(case, kernel):
    windows = [Parzen(np.zeros((1, n)), case["inputs"]["h"], kernel) for n in case["inputs"]["n"]]
    assert np.exp([window.log_volume for window in windows]) == expected(case, kernel)


@pytest.mark.parametrize("dim", [1, 2, 3, 7])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("box", "tophat"), ("triangular", "linear"), ("epanechnikov",) * 2, ("gaussian",) * 2],
)
def test_radial_windows_agree_with_scikit_learn(dim, ours, theirs):
    points, x, width = normal(700, dim), normal(400, dim, seed=1), 0.3 * dim
    peer = KernelDensity(bandwidth=width, kernel=theirs, leaf_size=1000).fit(points)
    found = Parzen(points, width, ours, radial=True).log_pdf(x)
    assert np.exp(found) == pytest.approx(np.exp(peer.score_samples(x)), rel=1e-8, abs=1e-12)


def test_a_gaussian_window_agrees_with_scipy():
    points, x = normal(3000), np.linspace(-9, 9, 500)
    found = Parzen(points, 0.05 * points.std(ddof=1)).log_pdf(x)
    assert found == pytest.approx(gaussian_kde(points, 0.05).logpdf(x), rel=1e-10)


@given(st.lists(st.sampled_from(list(KERNELS)), min_size=1, max_size=4))
def test_a_product_window_may_differ_by_axis(names):
    points, x = normal(500, len(names)), normal(300, len(names), seed=1)
    widths = np.linspace(0.4, 1, len(names))
    factors = [
        PROFILES[name]((x[:, [j]] - points[:, j]) / widths[j]) / widths[j]
        for j, name in enumerate(names)
    ]
    found = np.exp(Parzen(points, widths, names).log_pdf(x))
    assert found == pytest.approx(np.prod(factors, axis=0).mean(axis=1), rel=1e-9, abs=1e-12)


@every_kernel
@both_forms
def test_the_integral_is_1_and_samples_follow_the_density(kernel, radial):
    density = Parzen([[0, 0], [1, 0.5], [1, 0.5]], [1.5, 0.7], kernel, radial)
    grid = Grid(*np.linspace(*density.extent(), 600).T)
    masses = np.exp(density.log_pdf_on(grid)) * np.diff(grid.xs)[0] * np.diff(grid.ys)[0]
    assert masses.sum() == pytest.approx(1, abs=4e-3)
    sample = density.sample(60_000)
    assert np.isfinite(density.log_pdf(sample)).all()
    for power in (1, 2):
        exact = masses @ grid.coordinates() ** power
        assert (sample**power).mean(axis=0) == pytest.approx(exact, rel=0.03)


@pytest.mark.parametrize("far", [40, 1e4])
@pytest.mark.parametrize("dim", [1, 2, 6])
def test_far_tails_keep_their_digits(far, dim):
    points, x = normal(600, dim), far * normal(300, dim, seed=1)
    exact = logsumexp(norm.logpdf(x[:, None], points).sum(axis=2), axis=1) - np.log(600)
    assert Parzen(points, 1).log_pdf(x) == pytest.approx(exact, rel=1e-12)


@pytest.mark.parametrize("kernel", ["gaussian", "quartic"])
def test_a_thousand_features_do_not_underflow(kernel):
    exact = 1000 * np.log(PROFILES[kernel](0.9))
    assert Parzen(np.zeros((3, 1000)), 1, kernel).log_pdf([0.9] * 1000) == pytest.approx([exact])


@every_kernel
@both_forms
def test_features_near_1e9_give_the_same_density(kernel, radial):
    points, steps = (normal(200, 2) * 1024).round() / 1024, np.arange(-12, 12) / 4
    near, far = (Parzen(points + shift, 0.7, kernel, radial) for shift in (0, 1e9))
    exact, grid = at_nodes(near, Grid(steps, steps)), Grid(steps + 1e9, steps + 1e9)
    assert at_nodes(far, grid) == pytest.approx(exact, abs=1e-9)
    assert far.log_pdf_on(grid) == pytest.approx(exact, abs=1e-9)


@pytest.mark.parametrize("unit", [1, 0.1, 0.01, 7e5])
@pytest.mark.parametrize("kernel", ["box", "epanechnikov"])
def test_the_edge_of_a_window_is_outside_in_any_units(unit, kernel):
    density = Parzen(np.array([1, 9]) * unit, 2 * unit, kernel)
    assert (density.log_pdf(np.array([-1, 3, 7, 11]) * unit) == -np.inf).all()


def test_outside_every_window_the_posterior_is_the_prior():
    problem = Problem([Parzen([0, 1], 1, "box"), Parzen([2, 3], 1, "box")], [0.3, 0.7])
    assert problem.posterior([9, 0.5]) == pytest.approx(np.array([[0.3, 0.7], [1, 0]]))


def test_the_error_of_two_single_windows_is_that_of_two_gaussians():
    result = Problem([Parzen([[0, 0]], 1), Parzen([[2, 0]], 1)]).evaluate()
    assert result.error == pytest.approx(norm.cdf(-1), abs=result.uncertainty)


def test_memory_does_not_grow_with_the_number_of_pairs():
    density, x = Parzen(normal(5000, 6), 1), normal(4000, 6)
    tracemalloc.start()
    density.log_pdf(x)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5e6


PLANES = {
    "upright": Plane(),
    "swapped": Plane([0.3, 1], [[0, -2], [1, 0]]),
    "slice": Plane([0.1, 0.2, 0.3, 0.4], np.eye(4)[[3, 1]]),
    "slice beside the sample": Plane([0, 0, 30], np.eye(3)[:2]),
    "slanted": Plane(normal(5) / 3, normal(2, 5) / 2),
    "line": Plane([0], [[1], [0]]),
}


@pytest.mark.parametrize("plane", PLANES)
@pytest.mark.parametrize("width", [0.03, 1.1])
@pytest.mark.parametrize(
    ("kernel", "radial"),
    [("gaussian", False), ("box", False), ("quartic", False), ("triangular", True), (None, False)],
)
def test_a_map_is_the_density_at_its_nodes(plane, width, kernel, radial):
    grid = Grid(np.linspace(-5, 6, 31), np.linspace(-4, 4, 23), PLANES[plane])
    dim = len(grid.plane.origin)
    mixed = ["gaussian", "epanechnikov", "box", "gaussian", "box"][:dim]
    density = Parzen(normal(150, dim), width * np.linspace(1, 2, dim), kernel or mixed, radial)
    assert density.log_pdf_on(grid) == pytest.approx(at_nodes(density, grid), rel=1e-9, abs=1e-9)


@pytest.mark.parametrize(
    "points",
    [normal(1000, 2), normal(30_000, 2).round(), np.full((500, 2), 0.1), normal(3000, 3)],
    ids=["smooth", "rounded", "one place", "slice"],
)
def test_a_binned_map_is_within_2e_4_of_the_peak(points):
    steps, dim = np.linspace(-3, 3, 25), points.shape[1]
    grid = Grid(steps, steps, Plane(np.zeros(dim), np.eye(2, dim)), quick=True)
    density = Parzen(points, 0.4)
    exact = np.exp(at_nodes(density, grid))
    error = np.abs(np.exp(density.log_pdf_on(grid)) - exact).max()
    assert 1e-9 < error / exact.max() < 2e-4


@pytest.mark.parametrize(("width", "reach"), [(0.3, 10), (0.3, 300), (0.02, 6)])
def test_a_quick_map_shows_the_right_class_far_in_the_tails(width, reach):
    problem = Problem([Parzen(normal(2000, 2, seed=k) + 2 * k - 1, width) for k in (0, 1)])
    steps = np.linspace(-reach, reach, 70)
    grid = Grid(steps, steps, quick=True)
    exact = problem.log_likelihood(grid.coordinates())
    # Binning may move a boundary by a fraction of a width, and ln p falls by `slope` a width.
    slope = np.sqrt(2 * np.abs(exact).max(axis=0))
    clear = np.abs(exact[0] - exact[1]) > 0.2 * slope
    assert clear.mean() > 0.9
    assert (problem.decide(grid) == exact.argmax(axis=0))[clear].all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([], 1), "one point or more"),
        (([1, np.nan], 1), "NaN"),
        (([1], 0), "exceed 0"),
        (([[1, 2]], [1, 2, 3]), "one width"),
        (([1], 1, "cosine"), "choose from box"),
        (([[1, 2]], 1, ["box"]), "one kernel"),
        (([[1, 2]], 1, ["box", "gaussian"], True), "radial window"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        Parzen(*arguments)
