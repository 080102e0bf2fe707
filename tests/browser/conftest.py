import os

import pytest
from playwright.sync_api import expect

from tests.browser.driver import CHROMIUM, Lab, Server, chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH")
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running


@pytest.fixture
def new_lab(browser, server):
    """Opens tabs, each a user of its own. Any error in their scripts fails the test."""
    labs = []

    def make(url=server.url, **options):
        labs.append(Lab(browser, url, **options))
        return labs[-1]

    yield make
    for lab in labs:
        lab.close()
    assert not [error for lab in labs for error in lab.errors]


@pytest.fixture
def lab(new_lab):
    return new_lab()
