import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import f_classif

from bayes_core.discriminant import Projection, discriminant_plane, separation
from bayes_core.fitting import fit

WINE = load_wine(return_X_y=True)


def test_the_plane_is_scikit_learns():
    ours = discriminant_plane(*WINE)(WINE[0])
    theirs = LinearDiscriminantAnalysis().fit_transform(*WINE)
    for axis in range(2):
        assert abs(np.corrcoef(ours[:, axis], theirs[:, axis])[0, 1]) == pytest.approx(1)


@pytest.mark.parametrize("sample", [WINE, load_breast_cancer(return_X_y=True)])
def test_lda_of_up_to_three_classes_loses_nothing_on_the_plane(sample):
    projection, problem = discriminant_plane(*sample), fit(*sample, "lda")
    shadows = projection.plane.embed(projection(sample[0]))
    assert problem.posterior(shadows) == pytest.approx(problem.posterior(sample[0]), abs=1e-4)


def test_units_and_origins_change_nothing():
    X, y = WINE
    other = X * np.geomspace(1e-5, 1e5, X.shape[1])
    other[:, -1] += 1e9
    assert discriminant_plane(other, y)(other) == pytest.approx(
        discriminant_plane(X, y)(X), abs=1e-6
    )


def test_constant_and_repeated_features_do_no_harm():
    X, y = WINE
    padded = np.c_[X, X[:, 0], np.ones(len(X))]
    assert discriminant_plane(padded, y)(padded) == pytest.approx(
        discriminant_plane(X, y)(X), abs=1e-4
    )


def test_a_slice_holds_the_other_features():
    projection = Projection.onto_features(np.array([1.0, 2.0, 3.0]), 2, 0)
    assert projection([7, 8, 9]).tolist() == [[9, 7]]
    assert projection.plane.embed([9, 7]).tolist() == [[7, 2, 9]]


def test_separation_follows_the_f_statistic():
    shares = separation(*WINE)
    assert shares / (1 - shares) * (178 - 3) / 2 == pytest.approx(f_classif(*WINE)[0])


def test_with_fewer_objects_than_features_the_rows_still_spread_over_the_plane():
    X, y = np.random.default_rng(0).normal(size=(40, 100)), np.arange(40) % 2
    across, up = discriminant_plane(X, y)(X).std(axis=0)
    assert across < 5
    assert up == pytest.approx(1, abs=0.01)
