import numpy as np
import pytest

from bayes_core import Gaussian, InputError, Problem
from bayes_core.priors import correct_posterior, equivalent_priors

CLASSES = [Gaussian([0, 0], 1), Gaussian([2, 0], [2, 0.5]), Gaussian([1, 2], 0.6)]
POINTS = np.random.default_rng(0).normal(1, 2, (500, 2))


@pytest.mark.parametrize("actual", [[0.98, 0.0199, 0.0001], [0, 0.5, 0.5]])
def test_a_corrected_posterior_is_that_of_the_actual_priors(actual):
    trained = [0.2, 0.3, 0.5]
    corrected = correct_posterior(Problem(CLASSES, trained).posterior(POINTS), trained, actual)
    assert corrected == pytest.approx(Problem(CLASSES, actual).posterior(POINTS))


def test_a_posterior_that_rules_out_all_that_can_occur_becomes_the_priors():
    assert correct_posterior([1, 0], [0.5, 0.5], [0, 1]).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("trained", "words"), [([0, 1], "never learnt"), ([1], "each class"), ([-1, 2], "negative")]
)
def test_bad_priors_are_refused(trained, words):
    with pytest.raises(InputError, match=words):
        correct_posterior([0.5, 0.5], trained, [0.9, 0.1])


def test_one_cost_a_class_acts_as_a_prior():
    problem = Problem(CLASSES, [0.5, 0.3, 0.2], [[0, 1, 1], [5, 0, 5], [10, 10, 0]])
    priors = equivalent_priors(problem)
    assert priors == pytest.approx([0.125, 0.375, 0.5])
    least_risk = (problem.posterior(POINTS) @ problem.costs).argmin(axis=1)
    assert (Problem(CLASSES, priors).decide(POINTS) == least_risk).all()


def test_other_costs_have_no_equivalent_priors():
    assert equivalent_priors(Problem(CLASSES, costs=[[0, 1, 4], [2, 0, 1], [10, 3, 0]])) is None
    assert equivalent_priors(Problem(CLASSES[:2], [0, 1], [[0, 1], [0, 0]])) is None
