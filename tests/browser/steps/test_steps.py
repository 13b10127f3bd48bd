"""Steps and Running time with the visitor's own code, and alpha-beta in the page."""

from itertools import combinations, product

import pytest
from playwright.sync_api import expect

import traced
from layout import SCREENS, count_controls, faults

NIM = "game=subtraction:1,2,3&position=3&view=code&problem=292"
SHOW = "Show beside the picture"


def test_the_browsers_python_tells_the_same_story(visitor):
    visitor.open(NIM).write_code(traced.TESTS).click("Step through")
    for step, sentence in enumerate(traced.TESTS_TOLD):
        visitor.field("Step").fill(str(step))
        expect(visitor("#narration")).to_have_text(sentence.replace("`", ""))
    visitor.tab("Your code").write_code(traced.TABLES).click("Step through")
    visitor.field("Step").press("End")
    visitor.choose(SHOW, "Show: memo table")
    expect(visitor(".memo caption")).to_contain_text("Table: 6 entries")


def test_the_call_tree_has_half_of_the_view_and_the_memo_is_explained_on_screen(visitor):
    visitor.open("game=can-i-win&position=5 12&view=steps&algorithm=memo").click("Next memo hit")
    expect(visitor("#narration")).to_contain_text("Memo hit")
    visitor.choose(SHOW, "Show: memo table")
    expect(visitor(".notes")).to_be_in_viewport(ratio=1)
    assert (
        visitor(".calls").bounding_box()["width"] >= visitor("#panel").bounding_box()["width"] / 2
    )
    expect(visitor.menu("Pace", "Next call")("#narration code")).to_contain_text("wins(")


def test_a_cut_off_is_drawn_and_the_order_changes_the_count(visitor):
    visitor.open("game=tree&view=steps&algorithm=alphabeta").click("Next cut-off")
    expect(visitor("#narration")).to_contain_text("Cut-off: 2 ≤ α = 3")
    expect(visitor(".calls .cut")).to_have_count(2)
    expect(visitor(".node.current")).to_contain_text("≤ 2")
    visitor.choose(SHOW, "Show: picture only").field("Move order").focus()
    expect(
        visitor.choose("Move order", "Worst first · 13 calls").field("Move order")
    ).to_be_focused()
    visitor.page.reload()
    expect(visitor(".counts option:checked")).to_contain_text("Worst first")
    expect(visitor.field("Move order")).to_be_visible()
    visitor.field("Step").press("End")
    expect(visitor("#tally")).to_have_text("13 calls and 0 cut-offs so far")
    visitor.tab("Running time")
    expect(visitor("#counts .count")).to_have_text(["13 calls", "11 calls", "11 calls", "9 calls"])


def test_practice_on_a_tree_leads_from_a_missed_cut_to_steps(visitor):
    visitor.open("game=tree&practice=7").field("What is the root worth to MAX?").fill("99")
    visitor.click("Answer")
    expect(visitor(".practice")).to_contain_text("not 99")
    visitor.click("Zoom in").menu("More", "Fit").node("1").click()
    expect(visitor("#panel .cut")).to_have_count(1)
    expect(visitor.tab("Steps")(".secret")).to_be_visible()
    visitor.tab("Tree").click("Check")
    expect(visitor(".slips li").first).to_contain_text("A → B is searched")
    visitor(
        ".slips li",
    ).filter(has_text="You missed").get_by_role("button").first.click()
    expect(visitor("#narration")).to_contain_text("Cut-off")
    visitor.page.go_back()
    expect(visitor(".node.faulty").first).to_be_visible()
    expect(visitor.settle().click("Next position")(".sheet input")).to_be_focused()


def test_the_current_line_is_in_view_on_coming_back_to_steps(visitor):
    visitor.open("game=cat-and-mouse&view=steps&present=1").field("Step").press("End")
    expect(visitor("#narration")).to_contain_text("draw")
    expect(visitor.tab("Tree").tab("Steps")(".source [aria-current]")).to_be_in_viewport(ratio=0.9)


def test_the_tabs_keep_their_places(visitor):
    def corners():
        return [box[side] for box in boxes(visitor, '[role="tab"]') for side in "xy"]

    for link, width in [
        ("position=9", 1366),
        ("position=9&present=1", 1366),
        ("position=9&embed=1", 700),
        ("game=own", 1366),
        ("game=own", 1000),
    ]:
        visitor.page.set_viewport_size({"width": width, "height": 768})
        visitor.open(link).sees("loss")
        first = corners()
        for name in ("Steps", "Your code", "Why"):
            visitor.tab(name)
            assert corners() == pytest.approx(first, abs=1), (link, width, name)


MEMO = "game=can-i-win&position=5 12&view=steps&algorithm=memo"
CUBE = (
    "[[[8,7,3],[9,1,6],[2,4,1]],[[1,3,5],[3,9,2],[6,5,2]],[[1,2,3],[9,7,2],[16,6,4]]]",
    "[[[[-10,-12],[-13,-14]],[[-15,-11],[-17,-18]]],[[[-9,-8],[-7,-16]],[[-5,-4],[-3,-22]]]]",
)


def boxes(visitor, selector):
    measure = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    return visitor(selector).evaluate_all(measure)


def overlap(a, b):
    across = a["left"] < b["right"] and b["left"] < a["right"]
    return across and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def is_within(inner, outer):
    across = outer["left"] <= inner["left"] and inner["right"] <= outer["right"]
    return across and outer["top"] <= inner["top"] and inner["bottom"] <= outer["bottom"]


def test_the_memo_folds_and_unfolds_and_the_link_keeps_the_switch(visitor):
    visitor.open(f"{MEMO}&step=421").choose(SHOW, "Show: memo table")
    expect(visitor("#tally")).to_have_text("35 calls so far (13 hits), against 51 without the memo")
    expect(visitor.nodes).to_have_count(21)
    expect(visitor(".tree .hit-edge")).to_have_count(13)
    expect(visitor(".node.lit .key")).to_have_text("{1,2,3,5}")
    expect(visitor(".memo th.hit")).to_have_text("10111 {1, 2, 3, 5}")
    expect(visitor(".calls .legend")).to_contain_text("True: the player to move there wins")
    graph = visitor.download(lambda: visitor.menu("More", "DOT")).decode()
    assert graph.count(" -> ") == 33
    drawing = visitor.download(lambda: visitor.menu("More", "SVG")).decode()
    assert "{1,2,3,5}" in drawing
    assert "memo hit" in drawing

    visitor.field("Unfold").check()
    visitor.settle().page.reload()
    expect(visitor.nodes).to_have_count(51)
    expect(visitor(".node.avoided")).to_have_count(16)
    assert sum(int(text[1:]) for text in visitor(".tree .saves").all_text_contents()) == 16


def test_runs_that_fit_are_whole_with_the_line_in_sight(visitor):
    links = [
        f"{MEMO}&step=421",
        f"{MEMO}&step=421&unfolded=1",
        f"{MEMO}&step=421&present=1",
        f"{MEMO}&step=421&unfolded=1&present=1&enlarged=1",
        *(f"game=tree&position={tree}&view=steps&algorithm=alphabeta&step=999" for tree in CUBE),
    ]
    for link in links:
        expect(visitor.open(link)(".node.current")).to_be_visible()
        visitor.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        )
        (view,), nodes = boxes(visitor, ".calls .tree"), boxes(visitor, ".calls .frame")
        assert all(is_within(node, view) for node in nodes), link
        labels = boxes(visitor, ".calls :is(.bounds text, .turn-mark, .saves)")
        assert not any(overlap(*pair) for pair in combinations(labels, 2)), link
        if "enlarged" not in link:
            expect(visitor(".source [aria-current]"), link).to_be_in_viewport(
                ratio=0.9, timeout=2000
            )


def test_a_square_projector_shows_all_of_the_memos_picture(visitor):
    visitor.page.set_viewport_size({"width": 1024, "height": 768})
    expect(visitor.open("lesson=can-i-win&slide=picture&present=1").nodes).to_have_count(21)
    (view,), nodes = boxes(visitor, ".calls .tree"), boxes(visitor, ".calls .frame")
    assert all(is_within(node, view) for node in nodes)


def test_a_clicker_steps_through_an_enlarged_tree_whose_value_stays_hidden(visitor):
    visitor.page.set_viewport_size(SCREENS["projector"])
    link = f"game=tree&position={CUBE[1]}&view=steps&algorithm=alphabeta&answers=hidden&present=1"
    visitor.open(link).click("Step through it without the answer").choose(
        SHOW, "Show: picture only"
    )
    visitor.press("PageUp", "PageDown", "PageDown", "PageDown", "PageUp")
    expect(visitor.field("Step")).to_have_value("2")
    expect(visitor(".source")).to_be_hidden()
    size = "(text) => text.getCTM().a * parseFloat(getComputedStyle(text).fontSize)"
    assert all(text.evaluate(size) >= 11 for text in visitor(".calls .canvas text").all())
    assert faults(visitor) == []
    expect(visitor.verdict).not_to_have_attribute("data-outcome")
    visitor.press("b").sees("loss").page.reload()
    expect(visitor.click("Step through it without the answer").field(SHOW)).to_have_value("nothing")


def test_a_large_run_is_followed_again_after_a_pan_and_turns_cover_no_node(visitor):
    visitor.open("position=10&view=steps&algorithm=memo&step=200").click("Next memo hit")
    expect(visitor.button("Follow the run")).to_be_hidden()
    (view,) = boxes(visitor, ".calls .tree")
    for _ in range(4):
        visitor.page.mouse.move(view["right"] - 10, view["top"] + 5)
        visitor.page.mouse.down()
        visitor.page.mouse.move(view["right"] - 400, view["top"] + 5)
        visitor.page.mouse.up()
        turns = boxes(visitor, '.turn-mark:not([visibility="hidden"]) rect')
        assert not any(overlap(*pair) for pair in product(turns, boxes(visitor, ".calls .frame")))
    assert not is_within(*boxes(visitor, ".node.lit"), view)
    visitor.click("Follow the run")
    assert is_within(*boxes(visitor, ".node.lit"), view)
    expect(visitor.button("Follow the run")).to_be_hidden()


# Between them, these games have nearly every listing, and the most fields.
GAMES = ["flip", "can-i-win", "nim", "subtraction:1,2,3", "octal:0.77", "guess", "tree"]
GAMES += ["coins", "stone-game-3", "cat-and-mouse"]
SMALL = {"can-i-win": "4 6", "nim": "1 2", "guess": "3", "flip": "5"}
WRAPPED = """(lines) => lines.filter((line) =>
    line.offsetHeight > 1.5 * parseFloat(getComputedStyle(line).lineHeight)).length"""


def test_no_listing_wraps_and_at_most_thirty_controls_are_in_sight(visitor):
    for game in GAMES:
        position = f"&position={SMALL[game]}" if game in SMALL else ""
        picker = visitor.open(f"game={game}{position}&view=steps").field("Algorithm")
        for index in range(picker.locator("option").count()):
            picker.select_option(index=index)
            where = (game, picker.input_value())
            expect(visitor.settle()(".source")).not_to_contain_text("import")
            assert visitor(".source li").evaluate_all(WRAPPED) == 0, where
            assert count_controls(visitor) <= 30, where
            assert visitor.field("Step").bounding_box()["width"] >= 200, where


def test_a_click_shows_a_list_as_a_table_and_an_integer_as_bits(visitor):
    code = "def canWinNim(n):\n    dp = [1, 0]\n    dp[1] = dp[0] + n\n    return True"
    visitor.open(NIM).write_code(code).button("Step through").dblclick(delay=150)
    visitor.click("Show dp as a table")
    assert visitor.page.evaluate("String(getSelection())") == ""
    visitor.click("Show the calls").choose(SHOW, "Show: variables")
    visitor.field("Step").fill("1")
    visitor.click("dp = [1, 0]").click("Next cell")
    expect(visitor("td.written")).to_contain_text("4")
    expect(visitor("td.read")).to_contain_text("1")
    visitor.click("n = 3").choose("The number of the lowest bit", "rightmost bit means 1")
    visitor.click("Show the calls")
    expect(visitor(".calls")).to_contain_text("canWinNim({1, 2})")
