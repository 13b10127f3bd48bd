"""Make the Python files that the page loads, in .cache/runtime/. This runs inside Pyodide."""

import json
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any

from library import OUT, ROOT, compiled, read, write

SHOWN_AS_SOURCE = ("/listings/", "/games/files/")
COMMAND_ONLY = ("winnable/__main__", "winnable/cli/", "winnable/judge/command/")
DIVIDED = ("encodings", "importlib")  # large and little used; python.js joins their two parts


def main() -> None:
    """The package, the standard library in two parts, and the answers that the page opens with."""
    wheel = next((ROOT / ".cache/wheel").glob("*.whl"))
    sys.path.append(str(wheel))
    opening = _opening()
    sources = read(wheel)
    _rehearse(sources, opening["presets"][0])
    in_use = set(sys.modules)

    def is_core(path: str) -> bool:
        names = path.removesuffix(".pyc").removesuffix("/__init__").split("/")
        return ".".join(names[: 2 if names[0] in DIVIDED else 1]) in in_use

    files = read(OUT / "library.zip")
    start_up = {"sitecustomize.py": (ROOT / "web/build/sitecustomize.py").read_bytes()}
    write("core.zip", {path: files[path] for path in files if is_core(path)} | start_up)
    write("rest.zip", {path: files[path] for path in files if not is_core(path)})
    shown = {path: text for path, text in sources.items() if _is_shown(path)}
    package = (compiled(wheel) | shown).items()
    write("wheel.zip", {path: code for path, code in package if not path.startswith(COMMAND_ONLY)})
    (OUT / "opening.json").write_text(json.dumps(opening))


def _ask(request: Mapping[str, Any]) -> Any:
    handle = import_module("winnable.page.door").handle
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


def _rehearse(paths: Iterable[str], preset: Mapping[str, Any]) -> None:
    """Import what the page does without a visitor's code. The worker fetches any that is missed."""
    for path in paths:
        is_left_out = path.startswith(COMMAND_ONLY) or _is_shown(path)
        if path.endswith(".py") and not is_left_out:
            import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    # Recording a program makes the standard library import more of itself.
    scene = {"game": preset["game"], "position": preset["position"]}
    algorithm = _ask(scene | {"ask": "lesson"})["algorithms"][-1]["name"]
    for step in range(5):
        _ask(scene | {"ask": "frame", "algorithm": algorithm, "step": step})


def _is_shown(path: str) -> bool:
    return any(part in path for part in SHOWN_AS_SOURCE)
