import pytest


def test_the_shell_of_a_linked_gaussian(lab):
    lab.open("shell", n=10, sigma=2)
    assert lab.readout("mean_radius") == pytest.approx(2 * 3.0843278)
    assert lab.readout("radius_sd") == pytest.approx(2 * 0.6977982)
