import pytest
from playwright.sync_api import expect


def test_thresholds_at_the_crossings_match_bayes_and_the_proof_steps(lab):
    lab.open("optimality")
    assert lab.readout("excess") == pytest.approx(0.09389, abs=1e-5)
    lab.type("threshold1", -0.137).type("threshold2", 2.899)
    assert 0 <= lab.readout("excess") < 1e-7
    lab.page.locator("[data-control=step] label", has_text="2").click()
    expect(lab.page.locator("[data-panel=proof]")).to_contain_text("min(p(x,1), p(x,2)) = 19.69%")
