import math

import pytest


def test_a_narrow_window_memorises_the_sample(lab):
    lab.open("windows", width=0.5)
    assert lab.readout("volume") == pytest.approx(math.pi / 2)
    assert lab.readout("training_error") > 0.1
    assert lab.type("width", 0.04).readout("training_error") == 0


def test_the_map_follows_the_width_before_release(lab):
    lab.open("windows", data="penguins")
    before, frames = lab.readout("volume"), lab.frames
    x, y = lab.grab(lab.slider("width"))
    lab.page.mouse.move(x + 60, y, steps=5)
    lab.page.wait_for_function(
        "volume => document.querySelector('output[name=volume]').dataset.value > 4 * volume",
        arg=before,
    )
    assert lab.frames > frames
    lab.page.mouse.up()
