import json

import pytest
from hypothesis import settings

from winnable.page import door

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def ask():
    """Ask as the page does, again and again until the reply is done."""

    def ask(name, game="flip", position="++++", seconds=door.SLICE_SECONDS, **fields):
        request = {"ask": name, "game": game, "position": position, **fields}
        value = None
        for slices in range(1, 20_000):
            reply = json.loads(door.handle(json.dumps(request), seconds=seconds))
            value = reply["value"] or value
            if reply["done"]:
                return reply | {"value": value, "slices": slices}
            request["resume"] = reply["resume"]
        pytest.fail("the work went round in circles")

    return ask
