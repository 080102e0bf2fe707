import numpy as np
import pytest
from scipy.stats import norm
from sklearn import metrics

from bayes_core import Gaussian, InputError, Intervals, Problem, empirical_roc
from bayes_core.precision_recall import Measures, precision_recall, rare_class_roc

CLASSES = Gaussian(0, 1), Gaussian(2, 1)


def test_an_empirical_curve_matches_scikit_learn():
    rng = np.random.default_rng(0)
    positive = rng.random(300) < 0.1
    scores = rng.normal(positive, 1).round(1)
    curve = precision_recall(empirical_roc(scores, positive), positive.mean())
    precision, recall, _ = metrics.precision_recall_curve(positive, scores)
    assert curve.recall == pytest.approx(recall[::-1])
    assert curve.precision[1:] == pytest.approx(precision[-2::-1])


def test_an_exact_curve_matches_the_closed_form():
    curve = precision_recall(rare_class_roc(*CLASSES), 1e-4)
    hits = 1e-4 * curve.recall[1:]
    false_alarms = (1 - 1e-4) * norm.sf(2 + norm.isf(curve.recall[1:]))
    assert curve.precision[1:] == pytest.approx(hits / (hits + false_alarms))
    assert curve.precision[0] > 0.999


@pytest.mark.parametrize("prior2", [0, 0.01, 1])
def test_with_identical_classes_precision_is_the_prior(prior2):
    curve = precision_recall(rare_class_roc(CLASSES[0], CLASSES[0]), prior2)
    assert curve.precision == pytest.approx(prior2)
    assert curve.recall[[0, -1]].tolist() == [0, 1]


def test_measures_match_scikit_learn_on_a_large_sample():
    problem, rule = Problem(CLASSES, [0.9, 0.1]), Intervals(np.array([1.3]), np.array([0, 1]))
    x, truth = problem.sample(200_000)
    said, exact = rule.decide(x), Measures.of(problem.evaluate(rule))
    assert exact.accuracy == pytest.approx(metrics.accuracy_score(truth, said), abs=0.003)
    assert exact.precision == pytest.approx(metrics.precision_score(truth, said), abs=0.01)
    assert exact.recall == pytest.approx(metrics.recall_score(truth, said), abs=0.01)
    balanced = metrics.balanced_accuracy_score(truth, said)
    assert exact.balanced_error == pytest.approx(1 - balanced, abs=0.005)


def test_a_rule_that_flags_nothing_has_no_precision():
    assert Measures.of(Problem(CLASSES, [1, 0]).evaluate()).precision is None


def test_three_classes_are_refused():
    with pytest.raises(InputError, match="two classes"):
        Measures.of(Problem([*CLASSES, Gaussian(4, 1)]).evaluate())
