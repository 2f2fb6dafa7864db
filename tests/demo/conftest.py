import sys

import pytest

from tests.demo.process import demo_process


@pytest.fixture
def page(browser):
    """A new demo on a laptop's screen. It must raise no error and reach no other site."""
    problems = []
    with (
        demo_process(sys.executable, "-m", "jikkuri") as (_, url),
        browser.new_context(
            viewport={"width": 1280, "height": 800}, reduced_motion="reduce"
        ) as tab,
    ):
        page = tab.new_page()
        tab.on("request", lambda it: it.url.startswith(url) or problems.append(it.url))
        page.on("console", lambda it: it.type == "error" and problems.append(it.text))
        page.on("pageerror", lambda error: problems.append(error))
        page.goto(url)
        yield page
    assert problems == []
