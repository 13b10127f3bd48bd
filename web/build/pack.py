"""Make the Python files that the page loads, in .cache/runtime/. This runs inside Pyodide."""

import json
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any

from library import OUT, ROOT, compiled, read, write

SHOWN_AS_SOURCE = ("/listings/", "/games/files/")
# The page never runs the command, and translates every message itself.
LEFT_OUT = (
    "winnable/__main__",
    "winnable/cli/",
    "winnable/judge/command/",
    "winnable/words/messages/",
)
FIRST = ("winnable/page/play/", "winnable/page/tree/")
CHECKER = ("winnable/judge/", "winnable/page/code/")
# The packages whose modules are shared out among the archives. python.js joins their parts.
DIVIDED = ("encodings", "importlib", "pyodide", "winnable", "winnable.page")


def main() -> None:
    """Write the archives, and the answers that the page opens with.

    `wheel` and `core` hold what the first verdict imports, of the package and of the standard
    library. `features` holds what the other tabs add to that, and `checker` what the checker adds.
    `rest` is the remainder of the library.
    """
    wheel = next((ROOT / ".cache/wheel").glob("*.whl"))
    sys.path.append(str(wheel))
    paths = sorted(path.relative_to(ROOT / "py").as_posix() for path in ROOT.glob("py/**/*.py"))
    paths = [path for path in paths if not path.startswith(LEFT_OUT)]
    _import_all(path for path in paths if path.startswith(FIRST))
    opening = _opening()
    import_module("_colorize").can_colorize()  # any error needs it, even that of a missing module
    for_verdict = _imported()
    _import_all(path for path in paths if not path.startswith(CHECKER))
    _record_a_listing(opening["presets"][0])
    for_features = _imported()
    _import_all(paths)
    for_checker = _imported()

    shown = {path: text for path, text in read(wheel).items() if _is_shown(path)}
    files = (compiled(wheel) | shown).items()
    package = {path: code for path, code in files if not path.startswith(LEFT_OUT)}
    library = read(OUT / "library.zip")
    start_up = {"sitecustomize.py": (ROOT / "web/build/sitecustomize.py").read_bytes()}
    write("core.zip", _take(library, for_verdict) | start_up)
    write("wheel.zip", _take(package, for_verdict))
    write("features.zip", _take(package, for_features) | _take(library, for_features))
    # A solution may import these modules before the checker has been fetched.
    shared = _take(library, for_checker)
    write("checker.zip", _take(package, for_checker) | shared)
    write("rest.zip", library | shared)
    (OUT / "opening.json").write_text(json.dumps(opening))


def _imported() -> set[str]:
    """The modules that have been imported so far. A stand-in from sitecustomize.py has no spec."""
    return {name for name, module in sys.modules.items() if getattr(module, "__spec__", None)}


def _take(files: dict[str, bytes], modules: set[str]) -> dict[str, bytes]:
    """Remove and return the files of these modules. A package goes whole unless it is divided."""

    def is_wanted(path: str) -> bool:
        names = path.removesuffix(".pyc").removesuffix("/__init__").split("/")
        packages = (".".join(names[: count + 1]) for count in range(len(names)))
        return next((name for name in packages if name not in DIVIDED), ".".join(names)) in modules

    return {path: files.pop(path) for path in list(files) if is_wanted(path)}


def _ask(request: Mapping[str, Any]) -> Any:
    handle = import_module("winnable.page.api").handle
    return json.loads(handle(json.dumps(request), seconds=float("inf")))["value"]


def _opening() -> Any:
    """The menu, and the requests that the page makes for each tab, each with its answer."""
    menu = _ask({"ask": "games"})
    requests = [
        {"game": preset["game"], "position": preset["position"], "moves": [], "misere": False}
        | {"hidden": hidden}
        | question
        for preset in menu["presets"]
        if preset["tab"]
        for hidden in (False, True)
        for question in (
            {"ask": "position"},
            {"ask": "moves", "limit": 20},
            {"ask": "tree", "fold": False, "prover": None, "path": []},
        )
    ]
    return menu | {"answers": [[request, _ask(request)] for request in requests]}


def _import_all(paths: Iterable[str]) -> None:
    for path in paths:
        if path.endswith(".py") and not _is_shown(path):
            import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))


def _record_a_listing(preset: Mapping[str, Any]) -> None:
    """Recording a program makes the standard library import more of itself. The worker fetches any
    module that this misses, but that is a large download."""
    if "frame" in import_module("winnable.page.questions").QUESTIONS:
        scene = {"game": preset["game"], "position": preset["position"]}
        algorithm = _ask(scene | {"ask": "algorithms"})["algorithms"][-1]["name"]
        for step in range(5):
            _ask(scene | {"ask": "frame", "algorithm": algorithm, "step": step})


def _is_shown(path: str) -> bool:
    return any(part in path for part in SHOWN_AS_SOURCE)
