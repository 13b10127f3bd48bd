"""A small change to the page must not have the browser work out the style of all of it again."""

import json

import pytest

ADD_A_LINE = """() => {
    const line = document.querySelector(".side").appendChild(document.createElement("p"));
    return getComputedStyle(line).color;
}"""


@pytest.mark.parametrize("link", ["position=40", "lesson=search&present=1", "game=own"])
def test_a_new_element_restyles_only_a_few_others(visitor, link):
    page = visitor.open(link).page
    browser = page.context.browser
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate(ADD_A_LINE)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    counts = [each["args"]["elementCount"] for each in events if each["name"] == "UpdateLayoutTree"]
    assert 0 < counts[0] < 20
