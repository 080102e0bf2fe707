import numpy as np
import pytest

from bayes_lab.contents import load_lesson
from bayes_lab.lessons.boundaries.gallery import NEVER_WINS, PARABOLA, PRESETS
from bayes_lab.stage.session import Session
from tests.lessons.frames import draw, reply_to


def test_the_parabola():
    scene = draw("boundaries", **PARABOLA)
    assert scene.numbers.error == pytest.approx(0.002073, abs=5e-7)
    assert scene.numbers.bhattacharyya == pytest.approx(0.008191, abs=5e-7)
    assert "x_2 = 3.514213 - 1.125 x_1 + 0.1875 x_1^2" in scene.formula()


def test_each_preset_draws_the_boundary_that_it_names():
    shapes = [draw("boundaries", **preset.values).numbers.shape for preset in PRESETS[:7]]
    assert shapes == [*(preset.label.lower() for preset in PRESETS[:6]), "none"]


def test_a_class_that_never_wins_is_named():
    assert draw("boundaries", **NEVER_WINS).notes[0] == "Never chosen: Class 3."


def test_the_bounds_stand_beside_the_error_that_they_bound():
    costly = draw("boundaries", cost_ratio=50).numbers
    assert costly.error_01 == pytest.approx(draw("boundaries").numbers.error)
    assert costly.error_01 < min(costly.chernoff, costly.error)


def test_the_probe_adds_up_its_three_terms():
    shown = draw(
        "boundaries", covariance="spherical", centre1=(0, 0), probe=(3, 4), prior1=0.25
    ).numbers
    assert shown.score1 == pytest.approx(25 / 4 + np.log(16) - 2 * np.log(0.25))


def test_a_handle_stretches_and_turns_its_ellipse():
    session = Session(load_lesson("boundaries"))
    reply = reply_to(session, texts={"centre2": "1,1"}, drags={"stretch2": [1, 4]})
    assert reply["moved"] == {"sigma2": "3", "angle2": "90"}
