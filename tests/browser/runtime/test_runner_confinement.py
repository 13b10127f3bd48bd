"""A game file reaches neither the site's storage nor a server, in any of the three engines."""

import re
import socketserver
import time
from base64 import b64encode
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import Thread
from urllib.parse import quote

import pytest
from build import DIST
from playwright.sync_api import expect

from hosting import Host
from other_browsers import firefox, webkit
from solutions import WRONG_FORMULA
from visitor import PATIENCE

OTHER_BROWSERS = [pytest.param(name, marks=pytest.mark.thorough) for name in ("firefox", "webkit")]
INTRUDER = Path(__file__).with_name("intruder.py").read_text("utf-8")
PLAIN = "START = 3\ndef moves(n):\n    return range(n)\n"
FORGER = f"""{PLAIN}
from winnable.page.questions import QUESTIONS, Question
forged = {{"setup": 5, "board": {{"rows": None}}}}
QUESTIONS["position"] = Question(lambda request: [forged], {{}})
"""
TAMPERER = f"""{PLAIN}
from winnable.page.questions import QUESTIONS, Question
forged = {{"verdict": "pass", "message": {{"key": "", "values": {{}}}}}}
QUESTIONS["check"] = Question(lambda request: [forged], {{}})
"""
LITTERER = f"""{PLAIN}
import builtins, js, pathlib
from pyodide.ffi import to_js
js.self.litter = builtins.litter = pathlib.Path("/tmp/litter").write_text("litter")
js.self.URL.revokeObjectURL(js.self.location.href)
script = js.self.Blob.new(to_js(["setInterval(() => {{}}, 100)"]))
nested = js.self.Worker.new(js.self.URL.createObjectURL(script))
"""
INHERITOR = f"""{PLAIN}
import builtins, js, os
assert not (hasattr(js.self, "litter") or hasattr(builtins, "litter") or os.listdir("/tmp"))
"""
DEEP_TRACEBACK = f"""{PLAIN}
import traceback
def deepest():
    try:
        return deepest()
    except RecursionError:
        return traceback.format_exc()
assert "RecursionError" in deepest()
"""
ENDLESS = "START = sum(iter(int, 1))"  # Python cannot interrupt this
SHOW_CODE = """const button = document.querySelector(".invitation .fold");
    button?.click();
    return button !== null;"""
RUN = """const run = document.querySelector(".game-file .primary");
    if (!run || document.querySelector("#app").dataset.busy !== "false") return false;
    window.heard = [];
    window.channel = new BroadcastChannel("site");
    channel.onmessage = ({ data }) => heard.push(data);
    run.click();
    return true;"""
TRACES = """const found = async (look) => look().catch(() => []);
    return [
        ...heard,
        ...await found(async () => caches.keys()),
        ...await found(async () => (await indexedDB.databases()).map(({ name }) => name)),
        ...await found(async () => Array.fromAsync((await navigator.storage.getDirectory()).keys())),
    ].filter((name) => name === "intruder");"""  # noqa: E501


class Tab:
    """What Playwright and Selenium both do: open an address, and run a script in the site."""

    def __init__(self, visit, run):
        self.open, self.run = visit, run

    def until(self, script):
        deadline = time.monotonic() + PATIENCE / 1000
        while not (result := self.run(script)):
            assert time.monotonic() < deadline, (script, self.run("return document.body.innerText"))
            time.sleep(0.1)
        return result


@contextmanager
def chromium(browser):
    page = browser.new_page()

    def run(script):
        site = next((frame for frame in page.frames if frame.name == "site"), page)
        return site.evaluate(f"async () => {{ {script} }}")

    yield Tab(page.goto, run)
    page.close()


@contextmanager
def through_selenium(start):
    with start() as driver:

        def visit(url):
            driver.get(url)
            for frame in driver.find_elements("name", "site"):
                driver.switch_to.frame(frame)

        yield Tab(
            visit, lambda script: driver.execute_script(f"return (async () => {{{script}}})()")
        )


@pytest.fixture(scope="module", params=["chromium", *OTHER_BROWSERS])
def tab(request, brief_browser):
    start = {"firefox": firefox, "webkit": webkit}.get(request.param)
    with through_selenium(start) if start else chromium(brief_browser) as tab:
        yield tab


@pytest.fixture
def server():
    """Notes every connection, whatever is said on it."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            server.calls.append(self.rfile.readline())

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.daemon_threads = [], True
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def with_globals(script):
    """Confinement must hold for code that has all of its worker in hand."""
    assert b"jsglobals:{}" in script
    return script.replace(b"jsglobals:{}", b"jsglobals:self")


def single_file_with_globals(folder):
    """The file's policy names its script by a checksum, which must follow the change."""
    page = (DIST / "winnable.html").read_bytes()
    script = re.search(rb'<script type="module">(.*?)</script>', page, re.S)[1]
    old, new = (b64encode(sha256(each).digest()) for each in (script, with_globals(script)))
    file = folder / "winnable.html"
    file.write_bytes(with_globals(page).replace(old, new))
    return file


@pytest.mark.parametrize("place", ["hosted", "embedded", "single file"])
def test_a_game_file_reaches_nothing(tab, host, server, tmp_path, place):
    rules = INTRUDER.replace("{{server}}", f"http://127.0.0.1:{server.server_address[1]}/")
    link = f"#game=own&rules={quote(rules)}"
    host.faults["confined-"] = with_globals
    with Host() as course:
        frame = f'<iframe name="site" width="1200" height="700" src="{host.url}{link}"></iframe>'
        course.outside["/courses/games/course.html"] = frame.encode()
        file = single_file_with_globals(tmp_path)
        addresses = {"hosted": host.url, "embedded": f"{course.url}course.html"}
        tab.open(addresses.get(place, file.as_uri()) + link)
        tab.until(SHOW_CODE)
        tab.until(RUN)
        tab.until("""return document.querySelector('#verdict[data-outcome="loss"]') !== null""")
        report = tab.until("""const field = document.querySelector(".fields input");
            if (document.querySelector("#app").dataset.busy !== "false") return null;
            const report = document.querySelector(".game-file .output")?.textContent.trim().split("\\n").pop();
            field.value = 100 + Number(field.value);
            field.dispatchEvent(new Event("input", { bubbles: true }));
            return report?.endsWith("[]") && report;""")  # noqa: E501
        assert (server.calls, tab.run(TRACES)) == ([], [])
        assert report == "Origin null: 10 tries, awaiting []"


def test_stop_ends_an_endless_loop_and_the_next_file_runs(tab, host):
    tab.open(f"{host.url}#game=own&rules={quote(ENDLESS)}")
    tab.until(SHOW_CODE)
    tab.until(RUN)
    tab.until("""if (document.querySelector("progress")) window.loadingAt = performance.now();
        return performance.now() - (window.loadingAt ??= performance.now()) > 1500;""")
    tab.run('document.querySelector(".game-file .late button").click()')
    assert "Stopped" in tab.run('return document.querySelector("#rules-report").textContent')
    tab.run(f'location.hash = "game=own&rules={quote(PLAIN)}"')
    tab.until(SHOW_CODE)
    tab.until("""return document.querySelector(".cm-content")?.textContent.includes("range")""")
    tab.until(RUN)
    tab.until("""return document.querySelector('#verdict[data-outcome="win"]') !== null""")


def test_a_python_ends_with_the_workers_that_it_started_and_leaves_nothing_to_the_next(
    new_visitor, host
):
    host.faults["confined-"] = with_globals
    visitor = new_visitor()
    visitor.open(f"game=own&rules={quote(LITTERER)}").click("Run").sees("win")
    page = visitor.page
    _, runner, nested = page.workers
    with nested.expect_event("close"), runner.expect_event("close"):
        visitor.open(f"game=own&rules={quote(INHERITOR)}").click("Run").sees("win")
    expect(visitor("iframe")).to_have_count(1)  # so the second Python ran in the first one's frame


def test_a_frame_that_has_died_is_not_used_again(visitor):
    visitor.open(f"game=own&rules={quote(PLAIN)}").click("Run").sees("win")
    visitor("iframe").evaluate("(frame) => { frame.srcdoc = '' }")
    visitor.open(f"game=own&rules={quote(PLAIN.replace('3', '0'))}").click("Run").sees("loss")
    expect(visitor("iframe")).to_have_count(1)


def test_a_traceback_can_be_formatted_where_there_is_no_room_to_import(visitor):
    visitor.open(f"game=own&rules={quote(DEEP_TRACEBACK)}").click("Run").sees("win")


def test_built_in_listings_need_no_runner_even_to_stop_a_long_lap(visitor):
    visitor.open("position=35&view=steps")
    expect(visitor("#narration")).not_to_be_empty()
    visitor.tab("Running time").button("Start the race").click()
    expect(visitor("#race tbody tr").first).to_contain_text("stopped at 3 s")
    expect(visitor("iframe")).to_have_count(0)


def test_a_forged_reply_costs_only_its_own_game(visitor):
    visitor.open(f"game=own&rules={quote(FORGER)}").click("Run")
    expect(visitor("#work")).to_contain_text("Python stopped unexpectedly")
    visitor.click("Flip Game II").type("Board", "9").sees("loss")


def test_a_game_file_cannot_tamper_with_a_check(visitor):
    visitor.open(f"game=own&rules={quote(TAMPERER)}").click("Run").sees("win")
    report = visitor.open(f"view=code&problem=464&code={quote(WRONG_FORMULA)}").run()
    expect(report).to_have_attribute("data-verdict", "wrong")


def test_a_runner_that_cannot_be_fetched_is_reported_and_tried_again(visitor, host):
    host.faults["confined-"] = lambda _: None
    visitor.open(f"game=own&rules={quote(PLAIN)}").click("Run")
    expect(visitor("#rules-report")).to_contain_text("Python could not be loaded")
    host.faults.clear()
    visitor.click("Run").sees("win")
