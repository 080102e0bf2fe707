import pytest
from scipy.stats import norm

from tests.lessons.frames import draw


def test_a_costly_miss_moves_the_threshold():
    shown = draw("threshold", cost_ratio=10).numbers
    assert shown.bayes_threshold == pytest.approx(-0.15129, abs=1e-5)
    assert shown.risk == pytest.approx(0.358697, abs=1e-6)


@pytest.mark.parametrize("side", [1, -1])
def test_your_rule_says_class_2_on_its_side(side):
    shown = draw("threshold", mean2=2 * side, threshold=0.5 * side, prior1=0.3).numbers
    assert shown.your_error == pytest.approx(0.3 * norm.sf(0.5) + 0.7 * norm.cdf(-1.5))
    assert shown.auc == pytest.approx(norm.cdf(2 / 2**0.5))


@pytest.mark.parametrize("values", [{"prior1": 0}, {"prior1": 1}, {"mean2": 0}])
def test_with_no_threshold_the_page_says_so(values):
    scene = draw("threshold", **values)
    assert scene.numbers.bayes_threshold is None
    assert "for every x" in scene.notes[0]


def test_your_risk_stays_on_the_chart_when_a_miss_is_costly():
    scene = draw("threshold", cost_ratio=10)
    assert 2 < scene.numbers.your_risk < scene.charts["rates"].y.high
