import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from bayes_core import Gaussian, empirical_roc
from bayes_core.roc import feature_roc, likelihood_ratio_roc
from tests.reference import cases, expected


def test_tiny_differences_still_rank():
    assert empirical_roc([1e-10, 0, 0], [1, 0, 0]).auc == 1


def test_a_block_of_ties_is_one_vertex():
    roc = empirical_roc([0.5, 0.9, 0.5], [0, 1, 1])
    assert (roc.fpr.tolist(), roc.tpr.tolist(), roc.auc) == ([0, 0, 1], [0, 0.5, 1], 0.75)


def test_auc_matches_scikit_learn():
    rng = np.random.default_rng(0)
    positive = rng.random(500) < 0.3
    scores = (rng.normal(size=500) + positive).round(1)
    assert empirical_roc(scores, positive).auc == pytest.approx(roc_auc_score(positive, scores))


def test_one_class_alone_is_refused():
    with pytest.raises(ValueError, match="both"):
        empirical_roc([1, 2], [True, True])


@cases("binormal_auc")
def test_gaussian_curves_enclose_their_exact_areas(case):
    pairs = zip(case["inputs"]["means"], case["inputs"]["sigmas"], strict=True)
    classes = [Gaussian(mean, sigma**2) for mean, sigma in pairs]
    for curve, name in (feature_roc, "x"), (likelihood_ratio_roc, "likelihood_ratio"):
        roc = curve(*classes)
        assert roc.auc == expected(case, f"auc_score_{name}")
        assert np.trapezoid(roc.tpr, roc.fpr) == pytest.approx(roc.auc, abs=1e-3)
