import pytest
from scipy.stats import norm


def test_the_majority_is_accurate_and_a_costly_miss_balances_bayes(lab):
    lab.open("imbalance").type("prior2", "1/10000")
    assert lab.readout("majority_accuracy") == pytest.approx(0.9999)
    assert lab.type("cost_ratio", 9999).readout("bayes_recall") == pytest.approx(norm.cdf(1.25))
