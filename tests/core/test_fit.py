"""`fit` against published results and other libraries."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import gaussian_kde, multivariate_normal, norm
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.mixture import GaussianMixture
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier

from bayes_core import Grid, fit
from bayes_core.fitting import em_history
from bayes_lab.datasets import dataset

IRIS, WINE, WDBC = map(dataset, ["iris", "wine", "wdbc"])


def missed_rows(data, model):
    problem = fit(data.features, data.labels, model)
    assert not problem.notes
    wrong = np.array(problem.labels)[problem.decide(data.features)] != data.labels
    return (np.flatnonzero(wrong) + 1).tolist()


def test_the_known_mistakes_on_iris_and_wdbc():
    assert missed_rows(IRIS, "lda") == missed_rows(IRIS, "qda") == [71, 84, 134]
    assert len(missed_rows(IRIS, "naive")) == 6
    assert len(missed_rows(WDBC, "qda")) == 14


@pytest.mark.parametrize("data", [IRIS, WINE, WDBC])
@pytest.mark.parametrize(
    ("model", "peer"),
    [("lda", LinearDiscriminantAnalysis(solver="lsqr")), ("naive", GaussianNB(var_smoothing=0))],
)
def test_posteriors_match_scikit_learn(data, model, peer):
    X, y = data.features, data.labels
    assert fit(X, y, model).posterior(X) == pytest.approx(peer.fit(X, y).predict_proba(X), abs=1e-6)


@pytest.mark.parametrize("unbiased", [False, True])
def test_the_covariance_divisors(unbiased):
    X, y = WINE.features, WINE.labels
    qda, lda = (fit(X, y, model, unbiased=unbiased) for model in ("qda", "lda"))
    pooled = 0
    for label, density in zip(qda.labels, qda.densities, strict=True):
        own = X[y == label]
        assert density.mean == pytest.approx(own.mean(axis=0))
        assert density.cov == pytest.approx(np.cov(own.T, ddof=unbiased))
        pooled = pooled + len(own) * np.cov(own.T, ddof=0)
    assert lda.densities[2].cov == pytest.approx(pooled / (len(X) - 3 * unbiased))


def test_priors_are_the_shares_unless_given():
    X, y = WINE.features, WINE.labels
    assert fit(X, y).priors == pytest.approx(np.array([59, 71, 48]) / 178)
    assert set(fit(X, y, priors=[0.7, 0.3, 0]).decide(X)) == {0, 1}
    assert set(fit(X, y, costs=[[0, 1, 1, 0], [1, 0, 1, 0], [1, 1, 0, 0]]).decide(X)) == {3}


def test_kernel_factors_multiply_scipys_estimates():
    X, y = IRIS.features, IRIS.labels
    density = fit(X, y, "naive", factors="kernel").densities[1]
    expected = sum(
        gaussian_kde(column, factor.width[0] / column.std(ddof=1)).logpdf(X[:, j])
        for j, (column, factor) in enumerate(zip(X[50:100].T, density.factors, strict=True))
    )
    assert density.log_pdf(X) == pytest.approx(expected)


def test_a_histogram_factor_is_numpys_with_one_smooth_object_added():
    x, y = IRIS.features[:, 2], IRIS.labels
    density, own = fit(x, y, "naive", factors="histogram").densities[1], x[50:100]
    edges = density.starts + density.widths * np.arange(-2, 20)
    middles = (edges[1:] + edges[:-1]) / 2
    bars = np.histogram(own, edges, density=True)[0]
    expected = (50 * bars + norm(own.mean(), own.std()).pdf(middles)) / 51
    assert np.exp(density.log_pdf(middles)) == pytest.approx(expected)


@pytest.mark.parametrize("factors", ["histogram", "kernel"])
def test_factors_integrate_to_1_and_their_samples_follow_them(factors):
    density = fit(IRIS.features[:, :2], IRIS.labels, "naive", factors=factors).densities[0]
    grid = Grid(np.linspace(3, 7, 400), np.linspace(1, 6, 500))
    logs, nodes = density.log_pdf_on(grid), grid.coordinates()
    assert logs[::97] == pytest.approx(density.log_pdf(nodes[::97]))
    masses = np.exp(logs) * (4 / 399) * (5 / 499)
    assert masses.sum() == pytest.approx(1, abs=0.01)
    assert density.sample(20_000).mean(axis=0) == pytest.approx(
        masses @ nodes / masses.sum(), abs=0.01
    )


def test_the_windows_take_their_settings():
    X, y = WINE.features, WINE.labels
    standard, probes = X / X.std(axis=0), (X[1:] + X[::-1][1:] * 0.9) / 1.9
    votes = KNeighborsClassifier(7).fit(standard, y).predict_proba(probes / X.std(axis=0))
    assert fit(X, y, "knn", k=7).posterior(probes) == pytest.approx(votes, abs=1e-6)
    boxes = fit([0, 1, 5], list("aab"), "parzen", width=1, kernel="box")
    assert boxes.posterior([0.5, 3]) == pytest.approx(np.array([[1, 0], [2 / 3, 1 / 3]]))


def two_blobs_a_class(seed, size=300, dim=3):
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((size, dim)) + 3 * rng.integers(2, size=(size, 1))
    return X, np.arange(size) % 2


def test_an_em_step_is_scikit_learns():
    X, y = two_blobs_a_class(0)
    own, (start, after, *_) = X[y == 0], em_history(X, y)[0]
    parts = start.mixture.components
    peer = GaussianMixture(
        2,
        max_iter=1,
        reg_covar=0,
        weights_init=start.mixture.weights,
        means_init=[part.mean for part in parts],
        precisions_init=[np.linalg.inv(part.cov) for part in parts],
    )
    with pytest.warns(UserWarning, match="converge"):
        peer.fit(own)
    assert after.mixture.log_pdf(X) == pytest.approx(peer.score_samples(X))
    assert after.log_likelihood == pytest.approx(peer.score(own))


@pytest.mark.parametrize("seed", range(3))
def test_em_climbs_as_high_as_scikit_learn(seed):
    X, y = two_blobs_a_class(seed)
    ours = fit(X, y, "mixture").densities[1].log_pdf(X[y == 1]).mean()
    assert ours == pytest.approx(em_history(X, y)[1][-1].log_likelihood)
    assert ours > GaussianMixture(2, random_state=0).fit(X[y == 1]).score(X[y == 1]) - 1e-3


@given(seed=st.integers(0, 999), size=st.integers(4, 80), components=st.integers(1, 6))
def test_the_likelihood_never_falls_even_on_repeated_rows(seed, size, components):
    X, y = two_blobs_a_class(seed, size, dim=2)
    for steps in em_history(X.round(), y, components, seed):
        assert np.diff([step.log_likelihood for step in steps]).min(initial=0) > -1e-9


def test_a_component_on_repeated_rows_is_held_and_the_note_names_the_class():
    X, y = two_blobs_a_class(1, dim=2)
    X[0:60:2] = 12
    problem = fit(X, np.array(["ash", "elm"])[y], "mixture")
    assert [("collapse" in note, "ash" in note) for note in problem.notes] == [(True, True)]
    assert problem.densities[0].log_pdf([12, 12]) < 5


def test_one_component_is_a_gaussian():
    X, y = two_blobs_a_class(2)
    own = multivariate_normal(X[y == 0].mean(axis=0), np.cov(X[y == 0].T, ddof=0))
    assert fit(X, y, "mixture", components=1).densities[0].log_pdf(X) == pytest.approx(
        own.logpdf(X)
    )


@pytest.mark.parametrize(("count", "dim"), [(30_000, 5), (2400, 400)])
def test_moments_of_a_long_sorted_table_far_from_zero(count, dim):
    offsets = np.random.default_rng(0).normal(size=(count, dim))
    offsets[:, 0].sort()
    X, y = offsets + 1e9, np.arange(count) % 2
    exact = X[y == 1] - 1e9
    full, diagonal = (fit(X, y, model).densities[1] for model in ("qda", "naive"))
    np.testing.assert_allclose(full.mean - 1e9, exact.mean(axis=0), atol=2e-7)
    np.testing.assert_allclose(full.cov, np.cov(exact.T, bias=True), atol=1e-12)
    np.testing.assert_allclose(diagonal.sigmas, exact.std(axis=0), rtol=1e-12)
