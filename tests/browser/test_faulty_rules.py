"""What only the browser's own Python can show about a game file: its stack and its watchdog."""

from playwright.sync_api import expect

CACHED = """from functools import cache
@cache
def depth(n):
    return n and 1 + depth(n - 1)
START = 7
def moves(n):
    return range(n)[498 - depth(500):]
"""
STUBBORN = """START = 3
def moves(n):
    while True:
        try:
            while n: pass
        except:
            pass
"""


def test_a_cached_helper_recurses_deeply_and_no_handler_keeps_an_overrun(visitor):
    visitor.open("game=own").sees("loss")
    visitor.write_code(CACHED).click("Run").sees("win", "wins in 5 moves")
    visitor.write_code(STUBBORN).click("Run")
    expect(visitor("#app")).to_contain_text("Line 5: moves(3) was still running")
