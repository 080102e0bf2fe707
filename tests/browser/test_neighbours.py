import pytest


def test_the_full_run_gives_the_known_error(lab):
    lab.open("neighbours", points=10_000)
    assert lab.readout("nn_error") == pytest.approx(0.4122, abs=0.01)
    assert lab.readout("nearest_centre") == pytest.approx(0.003105, abs=1e-6)


def test_a_long_run_leaves_others_live_and_gives_way_to_a_control(new_lab):
    runner, other = new_lab().open("neighbours"), new_lab().open("shell")
    runner.box("points").fill("30000")
    runner.box("points").press("Enter")
    runner.page.get_by_text("Running:").wait_for()
    assert other.type("n", 3).readout("mean_radius") == pytest.approx(1.5957691)
    assert runner.stage.get_attribute("aria-busy") == "true"
    runner.type("points", 200)
    assert runner.page.get_by_text("A quick sample of 200").is_visible()
