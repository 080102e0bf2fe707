"""Awkward samples, for every model."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayes_core import InputError, Message, fit
from bayes_core.fitting import MODELS
from bayes_lab.datasets import dataset

pytestmark = pytest.mark.filterwarnings("error")

SETTINGS = {model: {"model": model} for model in MODELS} | {
    factors: {"model": "naive", "factors": factors} for factors in ("histogram", "kernel")
}
every_model = pytest.mark.parametrize("how", SETTINGS.values(), ids=SETTINGS)
X, Y = dataset("iris").features, dataset("iris").labels
PROBES = np.r_[X, X[:-1] + 0.3713 * (X[::-1][:-1] - X[:-1])]
CLOUD = np.random.default_rng(0).standard_normal((30, 2)) + np.array([9, -5])
ODD_CLASSES = {
    "line": [[0, 0], [1, 1], [2, 2]],
    "rounded line": np.outer(np.arange(12), [0.1, 0.3]),
    "constant feature": [[0.3, 0], [0.1 + 0.2, 1], [0.3, 2], [0.3, 0.5]],
    "one place": [[3, 3]] * 4,
    "two objects": [[0, 1], [1, 0]],
    "one object": [[0, 0]],
}


def beside_a_cloud(points, shift=0):
    return np.r_[CLOUD, points] + shift, ["cloud"] * len(CLOUD) + ["odd"] * len(points)


@every_model
@pytest.mark.parametrize("odd", ODD_CLASSES)
def test_a_degenerate_class_is_fitted_and_recognised(how, odd):
    points, labels = beside_a_cloud(ODD_CLASSES[odd])
    problem = fit(points, labels, **how)
    assert problem.posterior([[400, -300]]).sum() == pytest.approx(1)
    assert np.array(problem.labels)[problem.decide(points)].tolist() == labels


@pytest.mark.parametrize("shift", [0, 1e9])
@pytest.mark.parametrize("odd", ODD_CLASSES)
@pytest.mark.parametrize("model", ["qda", "mixture"])
def test_a_singular_class_alone_is_regularised_and_named(model, odd, shift):
    problem = fit(*beside_a_cloud(ODD_CLASSES[odd], shift), model, components=1)
    (note,) = problem.notes
    assert isinstance(note, Message)
    assert "Regularised" in note
    assert "“odd”" in note
    if model == "qda":
        assert problem.densities[0].cov == pytest.approx(np.cov(CLOUD.T, ddof=0), abs=1e-6)


@pytest.mark.parametrize("model", ["naive", "histogram", "kernel", "parzen"])
def test_a_class_with_a_constant_feature_is_named(model):
    problem = fit(*beside_a_cloud([[0.1, 0], [0.1, 1], [0.1, 3]]), **SETTINGS[model])
    assert ["odd" in note for note in problem.notes] == [True]


@pytest.mark.parametrize("model", ["lda", "naive"])
def test_a_model_that_a_line_does_not_trouble_is_left_alone(model):
    assert not fit(*beside_a_cloud(ODD_CLASSES["line"]), model).notes


@pytest.mark.parametrize("model", ["lda", "qda", "mixture"])
def test_classes_on_parallel_lines_are_told_apart(model):
    points = [[0, 0], [1, 1], [2, 2], [0, 0.1], [1, 1.1], [2, 2.1]]
    problem = fit(points, list("aaabbb"), model)
    assert problem.decide([[1.5, 1.5], [0.5, 0.6]]).tolist() == [0, 1]
    assert "(a, b)" in problem.notes[0]


@every_model
def test_a_feature_that_is_constant_within_classes_separates_them(how):
    classes = np.arange(40) % 2
    points = np.c_[np.random.default_rng(0).standard_normal(40), classes * 1e-7]
    assert (fit(points, classes, **how).decide(points) == classes).all()


@every_model
def test_fewer_objects_than_features_still_classify_new_ones(how):
    classes = np.arange(214) % 2
    points = np.random.default_rng(0).standard_normal((214, 60)) + 1.5 * classes[:, None]
    kept = np.r_[:11, 12]
    problem = fit(points[kept], classes[kept], **how)
    assert (problem.decide(points[14:]) == classes[14:]).mean() > 0.8
    assert how["model"] not in ("lda", "qda", "mixture") or "Regularised" in problem.notes[0]


@pytest.mark.parametrize("model", ["lda", "qda", "naive", "histogram", "kernel"])
@pytest.mark.parametrize("constant", [0, 0.1, 1e9])
def test_a_constant_column_changes_no_posterior(model, constant):
    def widened(points):
        return np.c_[points, np.full(len(points), constant)]

    plain = fit(X[30:], Y[30:], **SETTINGS[model]).posterior(PROBES)
    problem = fit(widened(X[30:]), Y[30:], **SETTINGS[model])
    assert problem.posterior(widened(PROBES)) == pytest.approx(plain, abs=1e-9)


@pytest.mark.parametrize("model", ["lda", "qda"])
def test_a_redundant_column_changes_no_posterior(model):
    widen = np.c_[np.eye(4), [1, 2, 0, 0]]
    problem = fit(X[30:] @ widen, Y[30:], model)
    plain = fit(X[30:], Y[30:], model).posterior(PROBES)
    assert problem.posterior(PROBES @ widen) == pytest.approx(plain, abs=1e-6)
    assert len(problem.notes) == 1


@every_model
@pytest.mark.parametrize("rows", [slice(None), np.r_[:3, 50:54, 100:150]], ids=["all", "few"])
@pytest.mark.parametrize(
    ("scale", "shift"),
    [(0.01, 0), ([1e5, 1, 1, 1], 0), ([1e3, 1e-3, 1e-30, 1e30], 0), (1, 1e9)],
)
def test_units_never_change_a_decision(how, rows, scale, shift):
    plain = fit(X[rows], Y[rows], **how)
    other = fit(X[rows] * scale + shift, Y[rows], **how)
    assert (other.decide(PROBES * scale + shift) == plain.decide(PROBES)).all()
    assert other.notes == plain.notes


@every_model
def test_neither_row_order_nor_label_names_matter(how):
    order = np.random.default_rng(1).permutation(len(X))
    backwards = -np.unique(Y, return_inverse=True)[1]
    other = fit(X[order], backwards[order], **how).posterior(PROBES)[:, ::-1]
    assert other == pytest.approx(fit(X, Y, **how).posterior(PROBES), abs=1e-7)


@every_model
@given(seed=st.integers(0, 999), size=st.integers(2, 14), dim=st.integers(1, 5))
def test_any_small_table_of_whole_numbers_gives_posteriors(how, seed, size, dim):
    rng = np.random.default_rng(seed)
    points = rng.integers(rng.integers(1, 4), size=(size, dim)) * 10.0 ** rng.integers(-9, 9, dim)
    given_points = points.copy()
    problem = fit(points, np.r_[0, 1, rng.integers(3, size=size - 2)], **how)
    assert problem.posterior(np.r_[points, points + 1]).sum(axis=1) == pytest.approx(1)
    assert (points == given_points).all()


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ([100, 99], [99, 100]),
        (np.array([1, -1]), [-1, 1]),
        (np.array([[2.5], [0.5]]), [0.5, 2.5]),
        (np.array([True, False]), [False, True]),
        (["nan", "NA"], ["NA", "nan"]),
        (["1", 1], [1, "1"]),
        (pd.Series(["b", "a"], dtype="category"), ["a", "b"]),
        (list(range(10, -1, -1)), list(range(11))),
    ],
)
def test_labels_keep_their_kind_and_are_sorted(labels, expected):
    x = np.arange(len(labels))
    problem = fit(x, labels)
    assert list(map(repr, problem.labels)) == list(map(repr, expected))
    assert problem.decide(x).tolist() == x[::-1].tolist()


@pytest.mark.parametrize(
    ("points", "labels", "settings", "cause"),
    [
        ([1, 2], ["a", "a"], {}, "another class"),
        ([1, 2], ["a"], {}, "one label for each"),
        ([], [], {}, "row of features"),
        ([1, np.nan], [0, 1], {}, "NaN"),
        ([["a"], ["b"]], [0, 1], {}, "numbers"),
        ([1, 2], ["a", None], {}, "missing"),
        ([1, 2], ["a", np.nan], {}, "missing"),
        ([1, 2], np.array([0, np.nan]), {}, "missing"),
        ([1, 2], pd.Series(["a", pd.NA], dtype="string"), {}, "missing"),
        ([1e200, 2e200, 0], [0, 0, 1], {}, "too large"),
        ([1e-200, 2e-200, 0], [0, 0, 1], {}, "too small"),
        ([1, 2], [0, 1], {"model": "forest"}, "lda, qda"),
        ([1, 2], [0, 1], {"factors": "spline"}, "histogram"),
        ([1, 2], [0, 1], {"components": 0}, "components"),
        ([1, 2], [0, 1], {"priors": [1, 1]}, "sum"),
    ],
)
def test_bad_input_names_its_cause(points, labels, settings, cause):
    with pytest.raises(InputError, match=cause):
        fit(points, labels, **settings)
