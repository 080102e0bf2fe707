import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import multivariate_normal

from bayes_core import Gaussian, InputError, Problem
from bayes_core.counting import Quantities, Sample, Tally, Window, plane_integral

PROBLEM = Problem([Gaussian([-1, 0], [2, 1]), Gaussian([1, 0.5], 0.5)], [0.7, 0.3])
windows = st.builds(Window, st.tuples(st.floats(-2, 2), st.floats(-2, 2)), st.floats(0.1, 9))


def test_quantities_by_hand():
    counted = Tally(np.array([[60], [40]]), np.array([[6], [2]]), 0.5).quantities()
    assert counted.prior[:, 0] == pytest.approx([0.6, 0.4])
    assert counted.concentration[:, 0] == pytest.approx([12, 4])
    assert counted.likelihood[:, 0] == pytest.approx([0.2, 0.1])
    assert counted.joint[:, 0] == pytest.approx([0.12, 0.04])
    assert counted.evidence.item() == pytest.approx(0.16)
    assert counted.posterior[:, 0] == pytest.approx([0.75, 0.25])


def test_nothing_counted_gives_no_number():
    counted = Tally(np.array([[5], [0]]), np.array([[0], [0]]), 1).quantities()
    assert np.isnan(counted.posterior).all()
    assert np.isnan(counted.likelihood[:, 0]).tolist() == [False, True]


@given(windows)
def test_tallies_agree_with_plain_counting(window):
    sample = Sample(PROBLEM, 300)
    row = sample.tally_row(window, range(-40, 41))
    for shift in -1, 0, 2:
        offsets = sample.points - window.centre - [shift * window.side, 0]
        plain = np.bincount(
            sample.classes[np.abs(offsets).max(axis=1) < window.side / 2], minlength=2
        )
        assert row.inside[:, 40 + shift].tolist() == plain.tolist()
    assert sample.tally(window).inside[:, 0].tolist() == row.inside[:, 40].tolist()


@given(windows)
def test_a_larger_sample_starts_with_the_smaller(window):
    first, alone = (
        Sample(PROBLEM, 500, 3).tally(window, [120]),
        Sample(PROBLEM, 120, 3).tally(window),
    )
    assert np.array_equal(first.inside, alone.inside)
    assert np.array_equal(first.totals, alone.totals)


def test_counts_approach_the_true_values():
    window = Window([0.3, 0.2], 0.09)
    counted = Sample(PROBLEM, 400_000).tally(window).quantities()
    true = Quantities.true(PROBLEM, window.centre, 400_000)
    assert true.likelihood[0, 0] == pytest.approx(
        multivariate_normal([-1, 0], [2, 1]).pdf([0.3, 0.2])
    )
    for name in "prior", "concentration", "likelihood", "joint", "evidence", "posterior":
        assert getattr(counted, name) == pytest.approx(getattr(true, name), rel=0.06)


@given(windows)
def test_the_mass_in_a_window(window):
    right = multivariate_normal([-1, 0], [2, 1]).cdf(window.high, lower_limit=window.low)
    assert window.mass(PROBLEM.densities[0]) == pytest.approx(right, abs=1e-5)


@pytest.mark.parametrize("variance", [0.04, 25])
def test_a_density_integrates_to_one(variance):
    assert plane_integral(Gaussian([3, -2], variance)) == pytest.approx(1, abs=1e-7)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Window([0, 0], 0), "volume above 0"),
        (lambda: Sample(PROBLEM, 0), "at least one"),
        (lambda: Sample(PROBLEM, 5).tally(Window(0, 1)), "differ in dimension"),
        (lambda: Window([0, 0], 1).mass(Gaussian([0, 0], [[2, 1], [1, 2]])), "independent"),
    ],
)
def test_bad_input_names_its_cause(make, message):
    with pytest.raises(InputError, match=message):
        make()
