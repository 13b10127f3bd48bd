"""Seeded random clicks, keys and edits."""

from random import Random
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import Error

from winnable import analyze
from winnable.games import load_game

ROUNDS, ACTIONS = 4, 110
TEXTS = ["++++++", "+-+++", "3", "7", "12", "4 5", "2 2 3", "", "x", "-1", "0.77", "1,3", "＋＋"]
KEYS = ["Tab", "Shift+Tab", "ArrowDown", "ArrowUp", "ArrowRight", "Escape", "Control+z", "?", "p"]
CLICKABLE = "button, summary, [role=treeitem], input[type=checkbox], #map"
# Examples of 60 and the like are left to the benchmark: they would use up the time.
CLICK = """(elements, share) => {
    const skipped = /Print|60|152|1000|Start the race|开始比赛|打印/;
    const visible = elements.filter((e) => e.checkVisibility() && !skipped.test(e.textContent));
    const chosen = visible[Math.floor(share * visible.length)];
    chosen.focus();
    chosen.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}"""
SNAPSHOT = "[location.href, document.getElementById('verdict').dataset.outcome]"


def act(visitor, dice):
    scope = "dialog[open]" if visitor("dialog[open]").count() else "#app"
    kind = dice.choices(["click", "key", "edit", "choose"], [6, 2, 2, 1])[0]
    fields = visitor(f"{scope} .fields input:visible").all()
    menus = visitor(f"{scope} select:visible").all()
    if kind == "key":
        visitor.page.keyboard.press(dice.choice(KEYS))
    elif kind == "edit" and fields:
        dice.choice(fields).fill(dice.choice(TEXTS), timeout=1000)
    elif kind == "choose" and menus:
        menu = dice.choice(menus)
        menu.select_option(index=dice.randrange(menu.locator("option").count() or 1), timeout=1000)
    else:
        visitor(f"{scope} :is({CLICKABLE})").evaluate_all(CLICK, dice.random())


def verdict_agrees(visitor):
    """Whether there was a verdict to compare."""
    url, shown = visitor.page.evaluate(SNAPSHOT)
    link = dict(parse_qsl(urlsplit(url).fragment.replace("+", "%2B")))
    if shown in (None, "cost") or "position" not in link:
        return False
    game = load_game(link.get("game", "flip"), "misere" in link)
    position = game.notation.parse(link["position"])
    for move in filter(None, link.get("moves", "").split(",")):
        position = game.play(position, tuple(map(int, move.split("."))))
    assert (
        analyze(game.name, game.notation.format(position), misere=game.misere).outcome == shown
    ), url
    return True


def test_random_use_breaks_nothing_and_memory_levels_off(new_visitor):
    visitor = new_visitor()
    dice, compared, heaps = Random(294), 0, []
    devtools = visitor.context.new_cdp_session(visitor.page)
    visitor.page.add_init_script("""
        const RealWorker = Worker;
        window.Worker = function (url, options) {
            const worker = new RealWorker(url, options);
            worker.addEventListener("message", ({ data }) => {
                if (data.memory && options.name === "solver") window.solverMemory = data.memory;
                if (data.crashed) throw new Error(data.crashed);
            });
            return worker;
        };
    """)
    visitor.open("position=5&view=code")
    for _ in range(ROUNDS):
        for _ in range(ACTIONS):
            try:
                act(visitor, dice)
            except Error as error:
                if "Timeout" not in error.message:  # the control went away, as controls may
                    raise
            visitor.page.wait_for_timeout(30)
            compared += verdict_agrees(visitor)
        visitor.page.keyboard.press("Escape")
        visitor.open("position=5")
        devtools.send("HeapProfiler.collectGarbage")
        page_heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        heaps.append((page_heap, visitor.page.evaluate("solverMemory")))
    assert compared > ROUNDS * ACTIONS / 5
    assert heaps[-1][0] < heaps[1][0] + 3e6, heaps
    assert heaps[-1][1] < 200e6, heaps
