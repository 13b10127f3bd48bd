"""Make the Python files that the page loads, in .cache/runtime/. This runs inside Pyodide."""

import json
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

ROOT = Path("/project")
OUT = ROOT / ".cache/runtime"
SHOWN_AS_SOURCE = ("/listings/", "/games/files/")
DIVIDED = ("encodings", "importlib")  # large and little used; worker.js joins their two parts


def _read(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(name: str, files: Mapping[str, bytes]) -> None:
    """Uncompressed: the bundler compresses the whole, which is smaller and quicker to unpack."""
    OUT.mkdir(exist_ok=True)
    with ZipFile(OUT / name, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(ZipInfo(path), content)


def _compiled(archive: Path) -> dict[str, bytes]:
    """The archive's files after `pyodide py-compile`."""
    folder = Path("/tmp/compiling")
    folder.mkdir()
    (folder / archive.name).write_bytes(archive.read_bytes())
    sys.path.append(str(ROOT / ".cache/compiler"))
    command = import_module("pyodide_build.cli.py_compile").main
    command([str(folder), "--silent", "--compression-level=0"], standalone_mode=False)
    return _read(next(folder.iterdir()))


def library() -> None:
    """The whole standard library as bytecode."""
    _write("library.zip", _compiled(ROOT / "web/node_modules/pyodide/python_stdlib.zip"))


def solver() -> None:
    """The package, the standard library in two parts, and the answers that the page opens with."""
    wheel = next((ROOT / ".cache/wheel").glob("*.whl"))
    sys.path.append(str(wheel))
    opening = _opening()
    _rehearse(opening["presets"])
    in_use = set(sys.modules)

    def is_core(path: str) -> bool:
        names = path.removesuffix(".pyc").removesuffix("/__init__").split("/")
        return ".".join(names[: 2 if names[0] in DIVIDED else 1]) in in_use

    files = _read(OUT / "library.zip")
    start_up = {"sitecustomize.py": (ROOT / "web/build/sitecustomize.py").read_bytes()}
    _write("core.zip", {path: files[path] for path in files if is_core(path)} | start_up)
    _write("rest.zip", {path: files[path] for path in files if not is_core(path)})
    sources = _read(wheel).items()
    shown = {path: text for path, text in sources if any(part in path for part in SHOWN_AS_SOURCE)}
    _write("wheel.zip", _compiled(wheel) | shown)
    (OUT / "opening.json").write_text(json.dumps(opening))


def _ask(request: Mapping[str, Any]) -> Any:
    handle = import_module("winnable.api").handle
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
            {"ask": "tree", "fold": False, "prover": None, "path": [], "limit": 5},
        )
    ]
    return menu | {"answers": [[request, _ask(request)] for request in requests]}


def _rehearse(presets: list[Any]) -> None:
    """Do what the page does without a visitor's code, to see which modules that imports."""
    for preset in presets:
        scene = {"game": preset["game"], "position": preset["position"]}
        for ask in ("position", "why", "problems", "deal"):
            _ask(scene | {"ask": ask, "seed": "", "round": 1})
        for algorithm in _ask(scene | {"ask": "lesson"})["algorithms"][-1:]:
            for step in range(5):
                _ask(scene | {"ask": "frame", "algorithm": algorithm["name"], "step": step})
    _ask({"ask": "race", "game": "nim", "position": "1", "algorithm": "xor"})
