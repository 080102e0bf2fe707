import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar
from scipy.stats import norm

from bayes_core import Gaussian, InputError, Problem, two_class_costs
from bayes_core.criteria import (
    equal_losses,
    favoured_prior,
    minimax,
    neyman_pearson,
    risk_against_prior,
    risk_if_assumed,
)
from bayes_core.ratio_rules import RatioRules
from tests.reference import cases, expected, problem_of

EXAMPLE = Gaussian(0, 1), Gaussian(2, 1)
on_a_line = st.builds(lambda m, s: Gaussian(m, s**2), st.floats(-5, 5), st.floats(0.2, 5))
pairs = st.tuples(on_a_line, on_a_line)
priors, ratios = st.floats(0.001, 0.999), st.floats(0.01, 100)


def problem(classes, prior1=0.5, cost_ratio=1):
    return Problem(classes, [prior1, 1 - prior1], two_class_costs(cost_ratio))


def test_equal_losses_cost_more_than_the_bayes_rule():
    rule = equal_losses(RatioRules(*EXAMPLE), 0.5, 10)
    assert rule.intervals.thresholds == pytest.approx([0.25056], abs=5e-6)
    assert rule.evaluate(problem(EXAMPLE, 0.5, 10)).risk == pytest.approx(0.401076, abs=5e-7)
    assert risk_against_prior(RatioRules(*EXAMPLE), 0.5, 10) == pytest.approx(0.358697, abs=5e-7)


@cases("threshold_1d")
def test_the_rule_at_the_bayes_level_matches_the_reference(case):
    inputs = case["inputs"]
    classes = [Gaussian(m, s**2) for m, s in zip(inputs["means"], inputs["sigmas"], strict=True)]
    (prior1, prior2), cost = inputs["priors"], inputs["cost"][1][0]
    rule = RatioRules(*classes).at(np.log(prior1 / prior2 / cost))
    assert rule.intervals.thresholds == expected(case, "roots")
    assert (rule.intervals.actions + 1).tolist() == case["expected"]["decisions"]
    assert rule.false_alarms == expected(case, "err12")
    assert rule.misses == expected(case, "err21")


@cases("two_gaussian_error")
def test_error_rates_in_any_dimension_match_the_reference(case):
    given = problem_of(case)
    level = np.log(given.priors[0] / given.priors[1] / given.costs[1, 0])
    rule = RatioRules(*given.densities).at(level)
    assert rule.false_alarms == expected(case, "err12")
    assert rule.evaluate(given).error == expected(case, "error")


@given(pairs, priors, ratios)
def test_equal_losses_are_equal_and_never_beat_bayes(classes, prior1, cost):
    given, rules = problem(classes, prior1, cost), RatioRules(*classes)
    rule = equal_losses(rules, prior1, cost)
    assert prior1 * rule.false_alarms == pytest.approx((1 - prior1) * cost * rule.misses, rel=1e-4)
    assert rule.evaluate(given).risk >= given.evaluate().risk * (1 - 1e-9)
    assert risk_against_prior(rules, prior1, cost) == pytest.approx(given.evaluate().risk)
    if not rule.coin:
        assert given.evaluate(rule.intervals).risk == pytest.approx(rule.evaluate(given).risk)


@pytest.mark.parametrize(
    "classes",
    [
        EXAMPLE,
        (Gaussian(1, 4), Gaussian(0, 0.3)),
        (Gaussian(0, 1), Gaussian(0, 9)),
        (Gaussian([0, 0], [[2, 0.8], [0.8, 1]]), Gaussian([1, 0.5], [0.6, 2.5])),
    ],
)
def test_minimax_sits_on_top_of_the_bayes_risk(classes):
    top = minimize_scalar(lambda p: -problem(classes, p, 3).evaluate().risk, bounds=(0, 1))
    rule = minimax(RatioRules(*classes), 3)
    assert favoured_prior(rule, 3) == pytest.approx(top.x, abs=1e-4)
    for prior1 in 0, 0.3, 1:
        assert rule.evaluate(problem(classes, prior1, 3)).risk == pytest.approx(-top.fun)


@pytest.mark.parametrize("rate", [1e-30, 1e-4, 0.05, 0.99])
def test_neyman_pearson_matches_closed_forms(rate):
    shifted = neyman_pearson(RatioRules(*EXAMPLE), rate)
    assert shifted.intervals.thresholds == pytest.approx([norm.isf(rate)])
    assert shifted.misses == pytest.approx(norm.cdf(norm.isf(rate) - 2))
    wider = neyman_pearson(RatioRules(Gaussian(0, 1), Gaussian(0, 9)), rate)
    assert wider.intervals.thresholds == pytest.approx(norm.isf(rate / 2) * np.array([-1, 1]))
    assert wider.intervals.actions.tolist() == [1, 0, 1]


@given(pairs, st.floats(1e-4, 0.999))
def test_no_single_threshold_misses_less_than_neyman_pearson(classes, rate):
    rule = neyman_pearson(RatioRules(*classes), rate)
    first, second = (norm(g.mean[0], g.sigmas[0]) for g in classes)
    assert rule.false_alarms == pytest.approx(rate, rel=1e-4)
    assert rule.misses <= min(second.cdf(first.isf(rate)), second.sf(first.ppf(rate))) + 1e-8


@pytest.mark.parametrize("shift", [0, 1e-200, 1e-13, 1e-11, 1e-8])
def test_classes_that_are_alike_do_as_well_as_a_coin(shift):
    rules = RatioRules(Gaussian(0, 1), Gaussian(shift, 1))
    rule = minimax(rules, 3)
    assert (rule.false_alarms, rule.misses) == pytest.approx((0.75, 0.25))
    assert favoured_prior(rule, 3) == pytest.approx(0.75)
    assert rule.coin == (shift < 1e-12)
    assert neyman_pearson(rules, 0.05).misses == pytest.approx(0.95)
    assert risk_against_prior(rules, [0, 0.5, 0.9, 1], 3) == pytest.approx([0, 0.5, 0.3, 0])


@pytest.mark.parametrize(
    "second", [Gaussian(2, 1), Gaussian(0, 1), Gaussian(1, 4), Gaussian(1, 0.2)]
)
@pytest.mark.parametrize("prior1", [0, 1])
def test_with_one_class_absent_equal_losses_always_say_the_other(second, prior1):
    classes = Gaussian(0, 1), second
    rule = equal_losses(RatioRules(*classes), prior1, 10)
    assert rule.intervals.actions.tolist() == [1 - prior1]
    assert rule.evaluate(problem(classes, prior1, 10)).risk == 0


@given(pairs, pairs, priors, priors, ratios)
def test_a_wrong_model_and_prior_are_judged_by_the_truth(model, truth, assumed1, prior1, cost):
    risk = problem(truth, prior1, cost).evaluate(problem(model, assumed1, cost)).risk
    rules = RatioRules(*model, truth)
    assert risk_if_assumed(rules, assumed1, prior1, cost) == pytest.approx(risk)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda rules: neyman_pearson(rules, 1.5), "from 0 to 1"),
        (lambda rules: equal_losses(rules, np.nan), "NaN"),
        (lambda rules: minimax(rules, 0), "above 0"),
        (lambda rules: rules.errors([np.nan]), "NaN"),
        (lambda rules: rules.where(slope=-1), "0 or more"),
        (lambda rules: RatioRules(EXAMPLE[0], Gaussian([0, 0], 1)), "same features"),
    ],
)
def test_bad_input_names_the_remedy(call, words):
    with pytest.raises(InputError, match=words):
        call(RatioRules(*EXAMPLE))
