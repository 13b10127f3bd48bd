"""Your game: the editor, Run, and where the rules are kept."""

from urllib.parse import quote

from playwright.sync_api import expect

TAKE = '"""Take two. Take 1 or 2."""\nSTART = 7\ndef moves(n):\n    return range(n)[-2:]\n'
LOUD = 'print("<b>it ran</b>")\n' + TAKE.replace("START = 7", "START = 9")
NO_DEADLINES = """() => {
    const later = setTimeout;
    window.setTimeout = (act, delay, ...rest) => (delay >= 10_000 ? 0 : later(act, delay, ...rest));
}"""


def run(visitor, source=None):
    if source:
        visitor.write_code(source)
    return visitor.click("Run")


def test_the_gallery_is_solved_and_every_view_works(visitor):
    visitor.open().choose("More games", "Your game").sees("loss", "wins in 6 moves")
    expect(visitor.field("Position")).to_have_value("20")
    expect(visitor(".cm-content")).to_contain_text("Subtract a square")
    visitor.type("Position", "21").sees("win")
    visitor.choose("Game file", "Chomp").sees("win").sees_board("(4, 4, 4)")
    visitor.page.go_back()
    visitor.sees_board("21").open("game=own&example=squares").sees_board("20")
    visitor.choose("Game file", "A chase on a graph")
    visitor.type("Position", "A C").sees("draw")
    expect(visitor.nodes.first).to_be_visible()
    expect(visitor.tab("Why")("#panel")).to_contain_text("Verified")
    expect(visitor.tab("Steps")("#panel")).to_contain_text("retrograde", ignore_case=True)
    visitor.tab("Tree").choose("Game file", "Subtract a square").type("Position", "1").sees("win")
    visitor(".switch").get_by_text("Misère").click()
    visitor.sees("loss")
    run(visitor, TAKE + "score = abs\n").sees("draw")  # points have no misère form
    expect(visitor(".switch").get_by_text("Misère")).to_have_count(0)


def test_rules_are_saved_downloaded_and_shared(visitor):
    visitor.open("game=own").sees("loss")
    run(visitor, TAKE).sees("win").sees_board("7")
    assert visitor.download(visitor.button("Download").click).decode() == TAKE
    visitor.choose("Game file", "Chomp").choose("Game file", "Take two")
    visitor.sees_board("7").type("Position", "6").sees("loss").page.reload()
    visitor.sees("loss").sees_board("6").click("Share")
    link = visitor.field("Link to this screen").input_value()
    assert "position=6" in link
    assert f"rules={quote(TAKE[:7])}" in link


def test_rules_from_a_link_wait_for_run_and_replace_nothing(visitor):
    visitor.open("game=own").sees("loss").write_code(TAKE)
    visitor.open(f"game=own&position=5&moves=1&opponent=orange&rules={quote(LOUD)}")
    expect(visitor(".side")).to_have_text("Press Run to solve this game.")
    expect(visitor(".output")).to_have_count(0)
    visitor.open(f"game=own&position=5&moves=1&rules={quote(LOUD)}")
    run(visitor).sees("loss").sees_board("3")
    expect(visitor(".output")).to_have_text("<b>it ran</b>")
    visitor.click("Back to my code")
    expect(visitor(".cm-content")).to_contain_text("START = 7")

    visitor.open(f"game=own&rules={quote(LOUD + '#')}").click("Save it over my code").page.reload()
    expect(visitor(".cm-content")).to_contain_text("it ran")
    expect(visitor.settle()(".side")).to_have_text("Press Run to solve this game.")
    visitor.click("Bring back my earlier code")
    expect(visitor(".cm-content")).to_contain_text("START = 7")


def test_a_mistake_marks_its_line_and_the_next_run_works(visitor):
    visitor.open("game=own").sees("loss")
    run(visitor, TAKE.replace("(n):", "(n)"))
    expect(visitor("#rules-report")).to_contain_text("Line 3: Python cannot read")
    expect(visitor(".failed")).to_have_text("def moves(n)")
    run(visitor, TAKE.replace("    return", "    while n == 7: pass\n    return"))
    expect(visitor(".side")).to_contain_text("Line 4: moves(7) was still running")
    expect(visitor(".failed")).to_contain_text("while")
    visitor.page.evaluate(NO_DEADLINES)  # only Stop can end what Python cannot interrupt
    visitor.write_code(TAKE + "sum(range(10**15))\n").button("Run").click()
    visitor(".own").get_by_role("button", name="Stop").click()
    run(visitor, TAKE).sees("win")
    visitor.click("Flip Game II").sees("win")
    assert "example" not in visitor.page.url


def test_a_mistake_that_only_the_table_meets_marks_its_line(visitor):
    visitor.open("game=own").sees("loss")
    run(visitor, TAKE.replace("    return", "    1 // (n - 50)\n    return")).sees("win")
    expect(visitor.tab("Table")("#panel")).to_contain_text("moves(50) raised ZeroDivisionError")
    expect(visitor(".failed")).to_contain_text("n - 50")


def test_an_endless_line_is_shown_while_the_search_goes_on(visitor):
    visitor.open("game=own").sees("loss")
    visitor.write_code("START = 20\ndef moves(n):\n    return [n - 1, n - 3, n - 4]\n")
    visitor.button("Run").click()
    expect(visitor.verdict).to_contain_text("The search goes on")
    visitor.click("Stop")
    expect(visitor.verdict).to_contain_text("20 → 19 → 18 → 17 → … → -")
    expect(visitor(".failed")).to_have_text("def moves(n):")
