import itertools
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from bayes_core import Gaussian, InputError, Intervals, Method, Problem, two_class_costs
from bayes_core.count_table import CountTable
from bayes_core.discrete import Discrete
from tests.reference import cases

CLINIC = [[5, 20, 50, 20, 5], [0, 2, 4, 8, 6]]
rows = st.lists(st.integers(0, 12), min_size=4, max_size=4).filter(any)


@cases("diagnosis")
def test_the_reference_table(case):
    inputs = case["inputs"]
    for ratio, right in zip(
        inputs["miss_cost_over_false_alarm_cost"], case["expected"], strict=True
    ):
        table = CountTable([inputs["healthy"], inputs["sick"]], two_class_costs(ratio))
        result = table.evaluate()
        assert table.values[table.decide(table.values) == 1].tolist() == right["say_sick"]
        mistakes = result.confusion[[0, 1], [1, 0]] * table.totals
        assert mistakes == pytest.approx([right["false_alarms"], right["misses"]])
        assert result.risk == pytest.approx(right["risk"], rel=case["rel_tol"])
        assert (result.method, result.uncertainty) == (Method.CLOSED_FORM, 0)


@given(st.tuples(rows, rows, rows), st.lists(st.integers(1, 9), min_size=12, max_size=12))
def test_the_risk_is_the_least_of_all_rules(counts, costs):
    costs = np.reshape(costs, (3, 4))
    losses = costs.T @ counts / np.sum(counts)
    least = min(losses[rule, range(4)].sum() for rule in itertools.product(range(4), repeat=4))
    assert CountTable(counts, costs).evaluate().risk == pytest.approx(least, rel=1e-12)


@given(rows, rows)
def test_a_cell_turns_just_above_its_turning_cost(healthy, sick):
    turning = CountTable([healthy, sick]).turning_costs()
    for i, (first, second) in enumerate(zip(healthy, sick, strict=True)):
        if first and second:
            assert turning[i] == pytest.approx(Fraction(first, second))
            for factor, action in (1, 0), (1 + 1e-9, 1):
                costs = two_class_costs(factor * first / second)
                assert CountTable([healthy, sick], costs).decide(i + 1) == action


@given(rows, rows, st.floats(0.01, 100))
def test_polygons_agree_with_scikit_learn_and_the_best_vertex_is_bayes(healthy, sick, ratio):
    table = CountTable([healthy, sick], two_class_costs(ratio))
    cell, label = (
        np.repeat(np.tile(range(4), 2), healthy + sick),
        np.repeat([0, 1], [sum(healthy), sum(sick)]),
    )
    share = [sick[i] / (healthy[i] + sick[i]) for i in cell]
    assert table.roc().auc == pytest.approx(roc_auc_score(label, share))
    assert table.roc(table.values).auc == pytest.approx(roc_auc_score(label, cell))
    assert table.least_risks(table.roc(), ratio) == pytest.approx(table.evaluate().risk)


def test_an_empty_cell_is_no_evidence():
    table = CountTable([[6, 0, 2], [1, 0, 1]])
    assert table.posterior(2)[0] == pytest.approx([0.8, 0.2])
    assert table.turning_costs() == pytest.approx([6, 4, 2])
    assert len(table.roc().fpr) == 3


def test_classes_may_have_different_values_and_any_rule_is_summed_exactly():
    problem = Problem([Discrete([1, 3], [-1, 0.5]), Discrete([1, 1], [0.5, 7])], [0.2, 0.8])
    assert problem.evaluate().error == pytest.approx(0.2 * 0.75)
    rule = Intervals(np.array([1.0]), np.array([0, 1]))
    assert problem.evaluate(rule).error == pytest.approx(0.8 * 0.5)
    assert problem.densities[0].log_pdf([-2, 0, 9]).tolist() == [-np.inf] * 3


def test_samples_follow_the_weights():
    drawn = Discrete([1, 0, 3]).sample(4000)
    assert set(drawn[:, 0]) == {1, 3}
    assert np.mean(drawn == 3) == pytest.approx(0.75, abs=0.03)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: CountTable([[1, -1], [1, 1]]), "0 or more"),
        (lambda: CountTable([[1, 0.5], [1, 1]]), "whole number"),
        (lambda: CountTable([[1, 2], [0, 0]]), "class “2” is zero"),
        (lambda: CountTable([1, 2]), "one row for each class"),
        (lambda: CountTable([[1], [2], [3]]).roc(), "two classes"),
        (lambda: CountTable(CLINIC).roc([1, 2]), "each cell"),
        (lambda: Discrete([0, 0]), "at least one positive"),
        (lambda: Discrete([1, 1], [2, 2]), "rising order"),
        (lambda: Problem([Discrete([1]), Gaussian(0, 1)]).evaluate(), "every class discrete"),
    ],
)
def test_bad_input_names_its_cause(make, message):
    with pytest.raises(InputError, match=message):
        make()
