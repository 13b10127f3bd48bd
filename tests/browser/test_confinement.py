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
from test_other_browsers import firefox, webkit

from hosting import Host
from visitor import PATIENCE

INTRUDER = Path(__file__).with_name("intruder.py").read_text("utf-8")
ENDLESS = "import itertools\nSTART = sum(itertools.repeat(0))"  # Python cannot interrupt this
RUN = """const run = document.querySelector(".own .primary");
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

    def __init__(self, open, run):
        self.open, self.run = open, run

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

        def open(url):
            driver.get(url)
            for frame in driver.find_elements("name", "site"):
                driver.switch_to.frame(frame)

        yield Tab(open, lambda script: driver.execute_script(f"return (async () => {{{script}}})()"))


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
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
        tab.until(RUN)
        tab.until("""return document.querySelector('#verdict[data-outcome="loss"]') !== null""")
        report = tab.until("""const field = document.querySelector(".fields input");
            if (document.querySelector("#app").dataset.busy !== "false") return null;
            const report = document.querySelector(".own .output")?.textContent.trim().split("\\n").pop();
            field.value = 100 + Number(field.value);
            field.dispatchEvent(new Event("input", { bubbles: true }));
            return report?.endsWith("[]") && report;""")  # noqa: E501
        assert (server.calls, tab.run(TRACES)) == ([], [])
        assert report == "Origin null: 10 tries, awaiting []"


def test_stop_ends_an_endless_loop_and_the_next_file_runs(tab, host):
    tab.open(f"{host.url}#game=own&rules={quote(ENDLESS)}")
    tab.until(RUN)
    tab.until("""return document.querySelector(".own .late button") && !document.querySelector("progress")""")  # noqa: E501
    time.sleep(1)  # until the loop has begun
    assert tab.run("""const frame = document.querySelector("iframe");
        document.querySelector(".own .late button").click();
        return !frame.isConnected;""")
    tab.run("""location.hash = "game=own&rules=START%3D3%0Amoves%3Drange" """)
    tab.until("""return document.querySelector(".cm-content").textContent.includes("range")""")
    tab.until(RUN)
    tab.until("""return document.querySelector('#verdict[data-outcome="win"]') !== null""")
