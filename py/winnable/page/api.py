"""The one function that the page calls: JSON text in, JSON text out.

A request names a question in `ask`, and holds everything needed to answer it. Its handler
yields better and better answers. When its time slice ends, the reply carries the best one so far,
and the page sends the same request again with the reply's `resume`.

A resumed handler starts again from the top. To avoid going backwards, a reply leaves `value` null
until the handler has reached the stage that the page already has, and has something new to say.

A reply has a `warning` while the search follows a line of play that looks endless. If a search ran
out of budget, the reply has `moreSeconds`. To continue that search, send the request again with
this number as its `seconds`.
"""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any
from zlib import crc32

from winnable.page.questions import QUESTIONS
from winnable.solve.budget import SpentError, granting
from winnable.solve.long_lines import hearing_warnings
from winnable.solve.pace import Pause, time_slice
from winnable.words.text import Message, Refusal, to_json

SLICE_SECONDS = 0.012
_EARLY_SHARE = 0.08


def _guard(request: dict[str, Any]) -> AbstractContextManager[None]:
    """Only a game file needs the watchdog, so other requests do not wait to import it."""
    if not request.get("source"):
        return nullcontext()
    from winnable.games.game_file.mistakes import guarded

    return guarded()


def handle(
    text: str, announce: Callable[[str], object] = len, seconds: float = SLICE_SECONDS
) -> str:
    """Work on a request for one time slice. The caller must first import its question's module.

    A handler that cannot pause may report its progress to `announce`.
    """
    request = json.loads(text)
    request["announce"] = lambda news: announce(to_json(news))
    handler, needs = QUESTIONS[request["ask"]]
    before = request.pop("resume", None) or {"progress": 0, "stage": 0, "checksum": None}
    stage, value = 0, None
    reply: dict[str, Any] = {"done": True}
    warnings: list[Message] = []
    try:
        with (
            time_slice(seconds) as restart_slice,
            granting(request.get("seconds"), includes_extras=False),
            hearing_warnings(warnings.append),
            _guard(request),
        ):
            for answer in handler(request):
                stage, value = stage + 1, answer
                if needs.get("answers_early") and stage > before["stage"]:
                    restart_slice(seconds * _EARLY_SHARE)
    except Pause as pause:
        reply = {"done": False, "progress": max(pause.progress, before["progress"])}
        if warnings:
            reply["warning"] = warnings[-1]
    except Refusal as refusal:
        reply["error"] = refusal.message
        if isinstance(refusal, SpentError):
            reply["moreSeconds"] = refusal.more_seconds
    sent = to_json(value)
    now = {"stage": stage, "checksum": crc32(sent.encode())}
    is_behind = not reply["done"] and stage < before["stage"]
    if is_behind or now["checksum"] == before["checksum"]:
        sent, now = "null", before
    if not reply["done"]:
        reply["resume"] = now | {"progress": reply["progress"]}
    return f'{{"value":{sent},{to_json(reply)[1:]}'
