import pytest


def test_the_error_and_the_sphere_follow_the_dimension(lab):
    assert lab.open("slices").readout("error") == pytest.approx(2.33153e-9, rel=1e-5)
    lab.type("n", 2)
    assert lab.readout("error") == pytest.approx(3.56489e-4, rel=1e-5)
    assert lab.readout("radius") == pytest.approx(6.938388)
