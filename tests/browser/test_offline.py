"""The service worker: no network, and a new deployment."""

import shutil
import subprocess

import pytest
from build import CACHE, DIST, ROOT, WEB
from playwright.sync_api import expect

from solutions import SOUND

NEW_RULE = "Rules of the second build."


@pytest.fixture(scope="module")
def second_build(tmp_path_factory):
    """The site, built from a copy of the project with one message changed."""
    root = tmp_path_factory.mktemp("project")
    shutil.copytree(WEB, root / "web", ignore=shutil.ignore_patterns("node_modules"))
    shutil.copytree(ROOT / "py", root / "py")
    shutil.copytree(CACHE / "runtime", root / ".cache/runtime")
    (root / "web/node_modules").symlink_to(WEB / "node_modules")
    catalogue = root / "py/winnable/messages/en/games.json"
    words = catalogue.read_text("utf-8").replace("Whoever makes the last move wins.", NEW_RULE)
    catalogue.write_text(words, "utf-8")
    for file in ("web/views/editor.js", "web/worker.js"):
        with (root / file).open("a") as source:
            source.write("globalThis.build = 2;\n")
    subprocess.run(["node", root / "web/build/bundle.mjs", root / "dist"], check=True)
    return root / "dist"


@pytest.fixture
def returning(new_visitor):
    visitor = new_visitor(service_workers="allow").open()
    expect(visitor("#offline")).to_have_text("Ready to work offline")
    return visitor


def assets(folder):
    return {file.name for file in (folder / "assets").iterdir()}


def stored_assets(visitor):
    urls = visitor.page.evaluate("""async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((store) => store.keys()))).flat().map((r) => r.url);
    }""")
    return {url.split("/")[-1] for url in urls if "/assets/" in url}


def test_precaching_waits_for_the_first_answer(new_visitor, host):
    host.python_may_load.clear()
    visitor = new_visitor(service_workers="allow").open().click("Can I Win").click("Flip Game II")
    expect(visitor("#work")).to_contain_text("Loading Python")
    assert "sw.js" not in dict(host.sent)
    host.python_may_load.set()
    expect(visitor("#offline")).to_have_text("Ready to work offline")


def test_every_view_works_offline_after_one_visit(returning, host):
    host.faults[""] = lambda _: None
    returning.context.set_offline(True)
    returning.page.reload()
    returning.type("Board", "9").sees("loss")
    for view, part in (("Why", ".grid"), ("Steps", "#narration"), ("Growth", "#counts")):
        expect(returning.tab(view)(part)).to_be_visible()
    expect(returning.tab("Your code").run(SOUND["294"])).to_have_attribute("data-verdict", "pass")


def test_a_new_build_arrives_whole(returning, host, second_build):
    changed = {name.split("-")[0] for name in assets(second_build) - assets(DIST)}
    assert changed >= {"main", "editor", "worker"} and "python" not in changed
    host.folder = second_build
    returning.type("Board", "9").page.reload()
    expect(returning("#offline")).to_contain_text("A new version is ready")
    expect(returning.tab("Your code")(".cm-content")).to_be_visible()
    assert returning.page.evaluate("globalThis.build") is None
    assert returning.page.workers[0].evaluate("globalThis.build") is None

    returning.button("Reload").click()
    expect(returning(".rules")).to_contain_text(NEW_RULE)
    expect(returning.sees("loss")(".cm-content")).to_be_visible()
    assert returning.page.evaluate("globalThis.build") == 2
    assert returning.page.workers[0].evaluate("globalThis.build") == 2
    assert stored_assets(returning) == assets(second_build)


def test_a_half_uploaded_build_is_not_taken(returning, host, second_build):
    host.folder = second_build
    host.faults["editor-"] = lambda body: body[:100]
    returning.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((done) => installing.addEventListener("statechange", done));
    }""")
    returning.page.reload()
    expect(returning.tab("Your code")(".cm-content")).to_be_visible()
    expect(returning(".rules")).not_to_contain_text(NEW_RULE)


def test_the_site_works_without_service_workers(new_visitor):
    visitor = new_visitor(service_workers="allow")
    visitor.page.add_init_script("delete Navigator.prototype.serviceWorker")
    visitor.open("position=9").sees("loss")
    expect(visitor("#offline")).to_have_text("")


def test_the_download_budgets(new_visitor, host):
    host.compresses = True
    new_visitor().open("position=9").sees("loss")
    later = ("worker-", "python-", ".data")
    assert sum(size for name, size in host.sent if not any(p in name for p in later)) <= 150_000
    assert sum(size for _, size in host.sent) <= 6_000_000
