import shutil

import pytest
from playwright.sync_api import sync_playwright

import visualizer

_BROWSERS = "chromium", "chromium-browser", "google-chrome"


@pytest.fixture(scope="package")
def browser():
    if not (program := next(filter(None, map(shutil.which, _BROWSERS)), None)):
        pytest.skip("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        yield (browser := playwright.chromium.launch(executable_path=program, timeout=0))
        browser.close()


@pytest.fixture(scope="package")
def tab(browser):
    """One serves every test, as opening another takes longer than a test does."""
    page = browser.new_context(has_touch=True).new_page()
    page.set_default_timeout(120_000)
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(error))
    page.on("request", lambda asked: asked.is_navigation_request() or page.faults.append(asked.url))
    return page


@pytest.fixture
def visit(tab):
    """Opens a file. The test fails if the page raises an error or asks for any other file."""

    def visit(path, size=(1280, 720), fragment=""):
        tab.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        tab.goto(path.as_uri() + fragment)
        return tab

    tab.faults.clear()
    yield visit
    assert tab.faults == []


@pytest.fixture
def lesson(visit, tmp_path):
    def lesson(what, size=(1280, 720), fragment="", **options):
        visualizer.export(what, path := tmp_path / "lesson.html", **options)
        return visit(path, size, fragment)

    return lesson
