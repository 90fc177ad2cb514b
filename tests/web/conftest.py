import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support import ROOT
from tests.web.room import Server


def missing(what):
    (pytest.fail if os.environ.get("FELTRO_REQUIRE_BROWSER") else pytest.skip)(what)


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        missing("the browser tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def axe():
    if not (script := ROOT / "node_modules/axe-core/axe.min.js").exists():
        missing("the accessibility checks need `npm ci`")
    return script.read_text()
