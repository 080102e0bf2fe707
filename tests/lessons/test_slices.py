import math

import numpy as np
import pytest

from tests.lessons.frames import draw


def boundary(scene, name="Bayes boundary"):
    chart = next(iter(scene.charts.values()))
    trace = next(trace for trace in chart.traces if trace.get("name") == name)
    drawn = np.isfinite(trace["x"])
    return trace["x"][drawn], trace["y"][drawn]


@pytest.mark.parametrize("n", [1, 2, 73, 1000])
@pytest.mark.parametrize("view", ["slice", "axis"])
def test_the_boundary_is_the_same_sphere_in_both_views(n, view):
    scene = draw("slices", n=n, view=view)
    radius = math.sqrt(400 / 9 + 8 / 3 * n * math.log(2))
    assert scene.numbers.centre == pytest.approx(40 / 3)
    assert scene.numbers.radius == pytest.approx(radius)
    x, y = boundary(scene)
    assert len(x) > 10
    assert np.hypot(x - 40 / 3, y * (n > 1)) == pytest.approx(radius, abs=0.01)


@pytest.mark.parametrize(("n", "error"), [(2, 3.56489e-4), (100, 2.33153e-9)])
def test_the_error_is_small_but_not_zero(n, error):
    assert draw("slices", n=n).numbers.error == pytest.approx(error, rel=1e-5)


def test_an_error_too_small_for_a_float_is_not_shown_as_zero():
    assert draw("slices", n=1000, sigma1=5, sigma2=0.2).readouts[0].text.startswith("<")
    assert draw("slices", prior1=0).readouts[0].text == "0%"


def test_class_1_loses_its_centre_from_73_dimensions():
    before, after = (draw("slices", n=n).numbers for n in (72, 73))
    assert before.takeover == 73
    assert before.score1 < before.score2
    assert after.score1 > after.score2


def test_a_shifted_plane_cuts_a_smaller_circle_and_then_none():
    scene = draw("slices", shift=10)
    x, y = boundary(scene)
    assert np.hypot(x - 40 / 3, y) == pytest.approx(math.sqrt(15.1421**2 - 100), abs=0.01)
    assert scene.numbers.score2 == pytest.approx(200 + 2 * math.log(2))
    assert "wins nowhere" in draw("slices", shift=20).notes[0]
    assert "third dimension" in draw("slices", shift=20, n=2).notes[0]


def test_without_the_volume_term_the_rule_is_distance_over_sigma():
    scene = draw("slices", n=25, volume_term=False)
    assert scene.numbers.your_error == pytest.approx(0.0940942213)
    x, y = boundary(scene, "Your rule")
    assert np.hypot(x - 40 / 3, y) == pytest.approx(20 / 3, abs=0.01)


def test_each_term_can_be_switched_off():
    assert draw("slices", distance_term=False).numbers.your_error == 0.5
    shown = draw("slices", n=2, prior_term=False, prior1=0.9, cost_ratio=0.1).numbers
    assert shown.your_risk > shown.risk


def test_folded_samples_lie_on_their_own_sides():
    chart = draw("slices", n=300, view="axis").charts["axis"]
    first, second = (
        trace for trace in chart.traces if trace["mode"] == "markers" and len(trace["x"]) > 1
    )
    radius = math.sqrt(400 / 9 + 800 * math.log(2))
    assert np.hypot(first["x"] - 40 / 3, first["y"]).min() > radius
    assert np.hypot(second["x"] - 40 / 3, second["y"]).max() < radius
    assert first["y"].mean() == pytest.approx(2 * math.sqrt(299), rel=0.01)
