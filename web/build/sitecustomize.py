"""Runs as Pyodide starts, and stands in for the parts of it that are slow to import.

The event loop would import asyncio, and the package loader would import shutil, zipfile and their
like. The page uses neither, and each takes about a sixth of the time to start. The colours of a
traceback take a tenth, so they wait until they are used. This also halves the work of each import.
"""

import sys
import zipimport
from collections import UserString
from functools import lru_cache
from types import ModuleType


def _stand_in(name: str, **members: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(members)


def _colours(name: str) -> object:
    if name.startswith("__"):  # the import system looks for these in every module
        raise AttributeError(name)
    if "_colorize" in sys.modules and not sys.modules["_colorize"].__spec__:  # the stand-in
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), name)


_stand_in("_colorize", __getattr__=_colours)
_stand_in("asyncio")  # Pyodide's C part imports it, and uses nothing yet
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: sys.modules.pop("asyncio"))
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=UserString("/lib"),  # a plain string would turn into JavaScript's
    DSO_DIR=UserString("/lib"),
    init_loaded_packages=lambda: None,
)

# zipimport reads and unpacks each module twice in a row, the first time only to learn its path.
vars(zipimport)["_get_module_code"] = lru_cache(maxsize=1)(vars(zipimport)["_get_module_code"])
