"""The page in Chromium. Times are taken inside the page, up to the frame that shows the result.

If WINNABLE_BASELINE names the dist folder of another commit, some rows are measured on both builds,
in turns, and printed as ratios.
"""

import os
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep
from urllib.parse import quote

from build import CACHE, ROOT, WEB
from playwright.sync_api import sync_playwright

from hosting import Host
from solutions import SOUND, WRONG_FORMULA
from visitor import Visitor, launch
from winnable.games import families
from winnable.games.game_file import GALLERY

BASELINE = os.environ.get("WINNABLE_BASELINE")
CLASS_SIZE = 30
PROBES = """
window.shown = (selector, words, isFresh = () => true) => new Promise((done, fail) => {
  setTimeout(fail, 120_000, `never shown: ${selector} ${words}`);
  const isShown = () => isFresh() && [...document.querySelectorAll(selector)].some(
    (each) => each.textContent.includes(words));
  // A new observer is called once a frame has been laid out, so it sees what that frame paints.
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    isShown() ? setTimeout(() => done(performance.now())) : next();
  });
  const next = () => requestAnimationFrame(() => observer.observe(document.documentElement));
  next();
});
window.timed = async (action, ...result) => {
  const start = performance.now();
  action();
  return (await shown(...result)) - start;
};
window.firstVerdict = shown("#verdict[data-outcome]", "");
"""
# A verdict counts only beside a new board, so that the one before is not taken for it.
TYPE = """([text, selector, words]) => {
  const board = () => document.querySelector("#board")?.ariaLabel;
  const before = board();
  return timed(() => {
    const field = [...document.querySelectorAll(".fields input")].at(-1);
    field.select();
    const announcement = new InputEvent("beforeinput", { data: text, cancelable: true });
    if (!field.dispatchEvent(announcement)) return;
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }, selector, words, () => board() !== before);
}"""
# Looking at the page in every frame, as Playwright does, would add to the work that is measured.
SETTLED = """new Promise((done) => {
  const app = document.querySelector("#app");
  const look = () => app.dataset.busy === "false" && done(shown("#app", ""));
  new MutationObserver(look).observe(app, { attributes: true });
  look();
})"""
CLICK = """([target, selector, words]) => timed(() => document.querySelector(target)
  .dispatchEvent(new MouseEvent("click", { bubbles: true })), selector, words)"""
SCRUB = """(step) => timed(() => {
  const bar = document.querySelector(".player input");
  bar.value = step;
  bar.dispatchEvent(new Event("input"));
}, "#app[data-busy=false]", "")"""
WATCH_FREEZES = """() => {
  window.longest = 50;  // a browser reports no shorter task
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}"""
LARGE_SHOW = """START = 30
def moves(n): return range(n)[-12:]
def show(n):
    rows = (" ".join(str((x * y + n) % 97) for x in range(30)) for y in range(30))
    return "\\n".join(rows)
"""
STOCK_WORKER = b"""import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
postMessage("ready");
onunhandledrejection = ({ reason }) => reportError(reason);
onmessage = async ({ data }) => {
  pyodide.FS.writeFile("wheel.zip", await (await fetch("wheel.zip")).bytes());
  for (const [name, text] of Object.entries(data.files)) pyodide.FS.writeFile(name, text);
  postMessage(pyodide.runPython(data.code).toJs());
};"""
STOCK_PAGE = b"""<script>
const worker = new Worker("stock.js", { type: "module" });
const heard = () => new Promise((done, fail) => {
  worker.onmessage = ({ data }) => done(data);
  worker.onerror = ({ message }) => fail(message);
  setTimeout(fail, 60_000, "stock Pyodide did not answer");
});
const started = heard().then(() => performance.now());
</script>"""
IN_PYODIDE = """import sys; sys.path.append("wheel.zip")
from solvers import hard_totals
list(hard_totals("Pyodide", "100×"))"""
ANSWERED = "#verdict[data-outcome]"
ALL_NINE_MOVES = "#moves li:nth-child(9) .result"


def _percentile_95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def _spread(times):
    most = _percentile_95(times)
    return f"95th percentile {most:.0f} ms (median {median(times):.0f}, worst {max(times):.0f})"


def _compared(figures, unit):
    """This build's figure, as a share of the baseline's if there is one."""
    ours, *others = figures
    if not others:
        return f"{ours:,.0f} {unit}"
    return f"{ours / others[0]:.2f} of the baseline ({ours:,.0f} {unit} against {others[0]:,.0f})"


def _work_clock(visitor):
    """A function that gives the milliseconds for which the page's main thread has worked."""
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def read():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    return read


def _type(link, texts, rest, visitor):
    """Type each text `rest` ms after the last has its verdict. Give the times and the mean work."""
    page, worked = visitor.open(link).page, _work_clock(visitor)
    start = worked()
    times = []
    for text in texts:
        times.append(page.evaluate(TYPE, [str(text), ANSWERED, ""]))
        sleep(rest / 1000)
    page.evaluate(SETTLED)
    return times, (worked() - start) / len(times)


def _open_nodes(link, visitor):
    visitor.open(link)
    times = []
    for _ in range(10):
        path = visitor('.node[aria-expanded="false"]').last.get_attribute("data-id")
        click = [f'[data-id="{path}"]', f'[data-id^="{path},"]', ""]
        times.append(visitor.page.evaluate(CLICK, click))
    return times


def _mark_a_class(visitor):
    sound = {"mimeType": "text/x-python", "buffer": SOUND["1140"].encode()}
    visitor.open("view=code&problem=1140")(".cm-content").wait_for()
    if not visitor("input[type=file]").count():  # an older build has it beside the editor
        visitor.menu("Classroom", "Mark files…")
    start = perf_counter()
    files = [sound | {"name": f"{n}.py"} for n in range(CLASS_SIZE)]
    visitor("input[type=file]").set_input_files(files)
    for row in range(CLASS_SIZE):
        visitor("[data-mark]").nth(row).wait_for()
    seconds = perf_counter() - start
    assert visitor("[data-mark=pass]").count() == CLASS_SIZE
    return seconds


def _first_verdict(visitor):
    visitor.page.goto(f"{visitor.url}#position=9")
    return visitor.page.evaluate("firstVerdict")


class _Bench:
    def __init__(self, browser, host, baseline=None):
        self.browser, self.host = browser, host
        self.hosts = [host, baseline] if baseline else [host]

    @contextmanager
    def cold(self, host=None):
        visitor = Visitor(self.browser, (host or self.host).url)
        visitor.page.add_init_script(PROBES)
        yield visitor
        visitor.context.close()

    def in_turns(self, measure, rounds):
        """For this build and then the baseline, what `measure(visitor)` gave in each round."""
        results = [[] for _ in self.hosts]
        for _ in range(rounds):
            for host, found in zip(self.hosts, results, strict=True):
                with self.cold(host) as visitor:
                    found.append(measure(visitor))
        return results

    def against_stock_pyodide(self):
        starts = []
        with Host(WEB / "node_modules/pyodide") as other:
            other.faults = {
                "index.html": lambda _: STOCK_PAGE,
                "stock.js": lambda _: STOCK_WORKER,
                "wheel.zip": lambda _: (CACHE / "runtime/wheel.zip").read_bytes(),
            }
            for _ in range(9):
                builds = [time for (time,) in self.in_turns(_first_verdict, rounds=1)]
                with self.cold(other) as visitor:
                    visitor.page.goto(other.url)
                    starts.append([*builds, visitor.page.evaluate("started")])
            with self.cold(other) as visitor:
                visitor.page.goto(other.url)
                paths = [ROOT / "tests/plain.py", ROOT / "tests/bench/solvers.py"]
                files = {path.name: path.read_text("utf-8") for path in paths}
                yield from visitor.page.evaluate(
                    "async (job) => { await started; worker.postMessage(job); return heard() }",
                    {"files": files, "code": IN_PYODIDE},
                )
        ours, *baselines, stock = map(median, zip(*starts, strict=True))
        measured = f"{ours / stock:.2f} ({ours:,.0f} ms against {stock:,.0f} ms)"
        measured += "".join(f"; the baseline {time / stock:.2f}" for time in baselines)
        yield "First computed verdict, cold, over stock Pyodide's start", measured, "0.35"

    def _kilobytes_for_a_verdict(self, folder):
        with Host(folder, compresses=True) as host, self.cold(host) as visitor:
            # It is fetched ahead once Python has answered, so the verdict must come without it.
            host.faults["features-"] = lambda _: None
            _first_verdict(visitor)
            return sum(size for _, size in host.sent) / 1000

    def downloads(self):
        sizes = [self._kilobytes_for_a_verdict(host.folder) for host in self.hosts]
        yield "Gzipped download before that verdict", _compared(sizes, "kB"), "5,400 kB"
        with Host(compresses=True) as host:
            host.faults["worker-"] = lambda _: None
            with self.cold(host) as visitor:
                line = {"latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 1e6}
                devtools = visitor.context.new_cdp_session(visitor.page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", {"offline": False, **line})
                time = visitor.open().page.evaluate("firstVerdict")
            measured = f"{time:.0f} ms, {sum(size for _, size in host.sent) / 1000:.0f} kB"
            yield "First picture at 10 Mbit/s and 40 ms latency", measured, "1 s, 109 kB"

    def typing(self, rounds=3):
        games = {
            "1 to 60 pluses": ("position=0", ["+" * n for n in range(1, 61)], 0),
            "totals 0 to 300 at n = 20": ("game=can-i-win&position=20 7", range(0, 301, 4), 0),
            "1 to 20 pluses, 250 ms apart": ("position=0", ["+" * n for n in range(1, 21)], 250),
        }
        for name, (link, texts, rest) in games.items():
            builds = self.in_turns(partial(_type, link, texts, rest), rounds)
            times = [_percentile_95([time for run in runs for time in run[0]]) for runs in builds]
            yield f"Keystroke to verdict, {name}, 95th percentile", _compared(times, "ms"), "0.5"
            work = [median(run[1] for run in runs) for runs in builds]
            yield (
                f"The main thread's work for each keystroke, {name}",
                _compared(work, "ms"),
                "0.33",
            )

    def opening(self, rounds=3):
        links = ("position=60", "game=can-i-win&position=20 152")
        games = [self.in_turns(partial(_open_nodes, link), rounds) for link in links]
        builds = [chain(*chain(*runs)) for runs in zip(*games, strict=True)]
        measured = _compared([_percentile_95(times) for times in builds], "ms")
        yield "Opening a node, in a run of 60 and in (20, 152), 95th percentile", measured, "0.5"

    def large_work(self):
        cases = [
            ("Flip Game, 10⁶ pluses pasted", "position=5", "+" * 10**6, "flip cells", "0.5 s"),
            (
                "Flip Game, 10⁶ cells of short runs",
                "position=5",
                "++-" * 333_333,
                "flip c",
                "0.5 s",
            ),
            ("Flip Game, distance of 40 pluses", "position=5", "40", "19 moves", "an answer"),
            ("Misère Flip Game, 50 pluses", "position=5&misere=1", "50", "wins", "5 s"),
            ("Can I Win (40, 150)", "game=can-i-win&position=40 1", "150", "wins", "an answer"),
        ]
        for name, link, text, words, target in cases:
            with self.cold() as visitor:
                time = visitor.open(link).page.evaluate(TYPE, [text, ANSWERED, words])
            yield name, f"{time / 1000:.2f} s", target
        with self.cold() as visitor:
            paste = ['"' * 2_400_000, "#complaint", "longer"]
            time = visitor.open("position=5").page.evaluate(TYPE, paste)
        yield "Refusing 2.4 million quote marks", f"{time / 1000:.2f} s", ""
        with self.cold() as visitor:
            page = visitor.open(f"game=own&rules={quote(LARGE_SHOW)}").page
            page.evaluate(WATCH_FREEZES)
            visitor.click("Run").verdict.and_(visitor(ANSWERED)).wait_for()
            time = visitor.settle().page.evaluate("longest")
        yield "The longest freeze for a `show` of 30×30 numbers", f"{time / 1000:.2f} s", ""
        views = [
            ("Period of 0.356", "game=octal:0.356&position=3", "why", "7315", "10 s"),
            ("Backtracking's calls on 35 pluses", "position=35", "growth", "783,972,535", "2 s"),
        ]
        for name, link, view, words, target in views:
            with self.cold() as visitor:
                time = visitor.open(link).page.evaluate(CLICK, [f"#tab-{view}", "#panel", words])
            yield name, f"{time / 1000:.2f} s", target

    def tic_tac_toe(self):
        times = []
        for _ in range(5):
            with self.cold() as visitor:
                page = visitor.open("game=tic-tac-toe&position=XXXOO....").page
                times.append(page.evaluate(TYPE, [".........", ALL_NINE_MOVES, "draws"]))
        name = "The empty tic-tac-toe board: its verdict and every move's value"
        yield name, f"{median(times) / 1000:.2f} s", "0.5 s"

    def reach(self):
        times, sizes = [], []
        for total in (250, 300, 350, 400):
            with self.cold() as visitor:
                page = visitor.open("game=can-i-win&position=30 1").page
                page.workers[0].evaluate("""() => {
                    const post = postMessage;
                    self.postMessage = (news) => { self.memory = news.memory; post(news); };
                }""")
                times.append(page.evaluate(TYPE, [str(total), ANSWERED, ""]))
                sizes.append(visitor.settle().page.workers[0].evaluate("memory"))
        measured = f"worst {max(times) / 1000:.0f} s, {max(sizes) / 1e6:.0f} MB"
        yield "Can I Win at n = 30, totals 250, 300, 350 and 400", measured, "512 MB"

    def programs(self):
        with self.cold() as visitor:
            page = visitor.open("position=21&view=steps").page
            times = [page.evaluate(SCRUB, step) for step in range(1000, 120_000, 3000)]
            yield "Scrubbing a recording of 120,000 steps", _spread(times), "smooth"
            visitor.open("view=code&problem=464").write_code(WRONG_FORMULA)
            time = page.evaluate(CLICK, [".coding .primary", "[data-verdict=wrong]", ""])
            yield "Refuting a wrong formula, the worker being up", f"{time / 1000:.2f} s", "1 s"

    def first_steps(self, rounds=3):
        def measure(link, visitor):
            time = visitor.open(link).page.evaluate(CLICK, ["#tab-steps", ".calls .node", ""])
            assert len(visitor.page.workers) == len(visitor.page.frames) == 1
            return time

        links = ("position=6", "game=can-i-win&position=5 12&algorithm=memo", "game=tree")
        medians = [map(median, self.in_turns(partial(measure, link), rounds)) for link in links]
        worst = [max(times) for times in zip(*medians, strict=True)]
        yield (
            "The first Steps on a warm page, the worst median of three games",
            _compared(worst, "ms"),
            "250 ms",
        )

    def growth(self):
        def settling(link):
            with self.cold() as visitor:
                click = ["#tab-growth", "#panel button.link", "CSV"]
                return visitor.open(link).page.evaluate(CLICK, click) / 1000

        # A game with cycles has no curves.
        presets = (preset for family in families() for preset in family.presets)
        games = [each.game for each in presets if each.game not in ("own", "cat-and-mouse")]
        times = {game: settling(f"game={game}") for game in games}
        slowest = max(times, key=times.get)
        measured = f"worst {times[slowest]:.1f} s ({slowest}), median {median(times.values()):.1f}"
        yield "Running time settles on each game's opening example", measured, "2 s"
        yield "Running time settles on 35 pluses", f"{settling('position=35'):.1f} s", "2 s"

    def marking(self):
        seconds = [time for (time,) in self.in_turns(_mark_a_class, rounds=1)]
        name = f"Marking {CLASS_SIZE} sound files for 1140 in the page"
        yield name, _compared(seconds, "s"), "a third of the baseline"

    def own_games(self):
        times = []
        with self.cold() as visitor:
            page = visitor.open("game=own").sees("loss").page
            for name in GALLERY:
                visitor.field("Game file").select_option(name)
                visitor.settle().verdict.and_(visitor(ANSWERED)).wait_for()
                times.append(page.evaluate(CLICK, [".game-file .primary", ANSWERED, ""]))
        measured = f"worst {max(times):.0f} ms (median {median(times):.0f})"
        yield "Run to verdict for the gallery's games, Python being up", measured, "1 s"


def rows():
    other = Host(Path(BASELINE)) if BASELINE else nullcontext()
    with sync_playwright() as playwright, Host() as host, other as baseline:
        bench = _Bench(launch(playwright), host, baseline)
        yield from bench.against_stock_pyodide()
        yield from bench.downloads()
        yield from bench.typing()
        yield from bench.opening()
        yield from bench.large_work()
        yield from bench.tic_tac_toe()
        yield from bench.reach()
        yield from bench.programs()
        yield from bench.first_steps()
        yield from bench.growth()
        yield from bench.marking()
        yield from bench.own_games()
