"""Explore, play from and save the game tree."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect


def place(node):
    box = node.locator(".frame").bounding_box()
    return box["x"], box["y"], box["width"]


def is_in_view(node):
    expect(node.locator(".frame")).to_be_in_viewport(ratio=0.99)


def test_an_opened_node_stays_where_it_is_at_any_depth(visitor):
    visitor.open("game=subtraction:1&position=40")
    while visitor.nodes.count() < 12:
        visitor.nodes.last.focus()
        visitor.press("ArrowDown")
    visitor.open("position=12").click("Zoom out").click("Zoom out").click("Zoom out")
    closed = visitor('[aria-level="2"][aria-expanded="false"]').first
    node = visitor.node(closed.get_attribute("data-id"))
    before, count = place(node), visitor.nodes.count()
    node.click()
    assert visitor.settle().nodes.count() > count
    assert place(node) == pytest.approx(before, abs=0.5)


@pytest.mark.parametrize("link", ["game=can-i-win&position=20 152", "position=30"])
def test_the_best_line_is_followed_by_clicks_alone(visitor, link):
    deepest = visitor.open(link)('.node[aria-expanded="false"]').first
    lefts = set()
    for _ in range(6):
        path = deepest.get_attribute("data-id")
        x, y, width = place(deepest)
        visitor.page.mouse.click(x + width / 2, y + 12)
        visitor.settle()
        assert deepest.get_attribute("data-id").startswith(f"{path},")
        is_in_view(deepest)
        lefts.add(x)
    assert max(lefts) - min(lefts) < 200


def test_a_first_click_selects_and_a_later_one_closes(visitor):
    count = visitor.open("position=7").nodes.count()
    visitor.node("1").dblclick()
    expect(visitor.node("1")).to_have_attribute("aria-selected", "true")
    assert visitor.settle().nodes.count() == count
    visitor.node("1").click()
    expect(visitor.node("1")).to_have_attribute("aria-expanded", "false")


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_rows_say_whose_turn_it_is_and_nodes_show_the_last_move(visitor):
    visitor.open("game=can-i-win&position=10 40")
    expect(visitor(".turn-mark .name")).to_have_text(["Blue", "Orange"] * 2)
    node = visitor.node("1,2")
    outline, cell = (
        node.locator(".changed"),
        node.locator(".cells text").get_by_text("2", exact=True),
    )
    assert middle_of(outline) == pytest.approx(middle_of(cell), abs=3)
    expect(visitor.node("1")).to_have_accessible_name(re.compile("Orange to move"))


def test_the_best_line_is_played_out(visitor):
    visitor.open("position=7").click("Play the best line").sees("loss", "Blue has won")
    visitor.page.go_back()
    visitor.sees_board("+++++++")


def test_a_tree_fills_the_middle_of_its_frame_and_a_link_opens_on_its_last_branch(visitor):
    drawn, frame = (visitor.open()(part).bounding_box() for part in (".canvas", ".tree"))
    for start, length in (("x", "width"), ("y", "height")):
        middles = [box[start] + box[length] / 2 for box in (drawn, frame)]
        assert middles[0] == pytest.approx(middles[1], abs=20)
    assert drawn["width"] > 0.75 * frame["width"]
    visitor.open("game=can-i-win&position=10 40&open=root:10,9,9-2")
    is_in_view(visitor.node("9,2,1"))
    expect(visitor(".turn-mark").first).to_be_in_viewport(ratio=0.9)


def test_pan_zoom_and_fit(visitor):
    root = visitor.open("position=12").node("")
    x, y, width = place(root)
    mouse = visitor.page.mouse
    mouse.move(1250, 600)
    mouse.down()
    mouse.move(1150, 630)
    mouse.up()
    assert place(root) == pytest.approx((x - 100, y + 30, width), abs=0.5)
    visitor.click("Zoom in").click("Zoom in").click("Zoom in")
    assert place(root)[2] > 2 * width
    visitor.menu("More", "Fit")
    for node in visitor.nodes.all():
        expect(node).to_be_in_viewport(ratio=0.99)


def test_paging_marks_and_folding(visitor):
    level = visitor.open("position=20")('[aria-level="2"]')
    expect(visitor.node("more")).to_contain_text("16 more")
    visitor.node("more").click()
    expect(level).to_have_count(9)
    expect(visitor.node("more")).to_contain_text("11 more")
    is_in_view(level.nth(3))
    visitor.open("position=++++")
    expect(visitor.node("3")).to_have_accessible_name(re.compile("equivalent"))
    expect(visitor.node("3,1")).to_have_accessible_name(re.compile("repeated"))
    expect(visitor(".tree .edge.best")).to_have_count(1)
    visitor.menu("More", "Fold equivalent moves")
    expect(visitor.field("Fold equivalent moves")).to_be_checked()
    expect(visitor.nodes).to_have_count(4)
    expect(visitor('[role="tree"]')).to_contain_text("1–2 ×2")


def test_board_list_and_tree_are_one_selection(visitor):
    visitor.open().node("3").hover()
    expect(visitor("#moves .lit")).to_contain_text("cells 3 and 4")
    visitor("#moves button").first.focus()
    lit_width = visitor("#board .lit").evaluate("(outline) => outline.getBBox().width")
    assert lit_width == pytest.approx(35.5, abs=0.1)  # around two cells
    expect(visitor(".node.lit")).to_have_attribute("data-id", "2")


def test_play_from_a_node(visitor):
    visitor.open().node("1,3").click()
    visitor.click("Play to here").sees_board("----").sees("loss", "Orange has won")


def test_a_tree_of_numbers_is_drawn_as_in_a_textbook(visitor):
    visitor.open("game=tree&position=[[3, -12], 2, [4, [6, 1]]]")
    expect(visitor(".turn-mark .name")).to_have_text(["MAX", "MIN", "MAX"])
    values = ["4", "−12", "3", "−12", "2", "4", "4", "6", "6", "1"]
    expect(visitor(".node .value")).to_have_text(values)
    lefts = [place(visitor.node(path))[0] for path in ("1", "2", "3")]
    assert lefts == sorted(lefts)
    expect(visitor(".tree :is(.corner, .label)")).to_have_count(0)


def test_a_position_that_comes_round_again_is_marked(visitor):
    rules = quote("START = 0\ndef moves(n):\n    return [1 - n]\n")
    visitor.open(f"game=own&rules={rules}").button("Run").first.click()
    expect(visitor.node("1,1").locator(".mark")).to_have_text("↺")
    expect(visitor.node("1").locator(".mark")).to_have_count(0)
    expect(visitor(".legend")).to_contain_text("back at an earlier position")


def test_only_the_nodes_in_view_have_their_cells_drawn(visitor):
    visitor.open("position=60")
    bare = visitor(".tree .node:not(.pager, :has(.cells))")
    expect(visitor.nodes.first.locator(".cells")).to_have_count(1)
    visitor.nodes.first.focus()
    visitor.press(*"+" * 8)
    expect(bare.first).not_to_be_in_viewport()
    expect(bare).not_to_have_count(0)
    visitor.press("0")
    expect(bare).to_have_count(0)


@pytest.mark.parametrize("width", [1366, 900, 390])
def test_a_tree_that_is_too_wide_opens_on_its_best_move(visitor, width):
    visitor.page.set_viewport_size({"width": width, "height": 1500})
    visitor.open("position=++-++++++&moves=4")
    expect(visitor.nodes.last).not_to_be_in_viewport()
    for path in ("", "6"):
        expect(visitor.node(path)).to_be_in_viewport(ratio=0.98)
