from playwright.sync_api import expect


def test_dragging_a_bar_raises_its_prior_and_brings_up_its_class(lab):
    before = lab.open("boundaries", classes=4).readout("posterior3")
    x, y = lab.grab(lab.page.locator("[data-handle=share3]"))
    lab.page.mouse.move(x, y - 40, steps=4)
    lab.page.mouse.up()
    expect(lab.slider("weight3")).to_be_visible()
    assert lab.settle().readout("posterior3") > before
