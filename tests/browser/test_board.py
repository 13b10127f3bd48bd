"""A press on the board plays the move that is shown, for the player whose turn it is."""

import re

from playwright.sync_api import expect


def cells(visitor):
    return visitor("#board button")


def test_nothing_moves_for_the_computer(visitor):
    visitor.open("game=subtraction:1,2,3&position=12&opponent=orange")
    visitor.page.clock.install()
    visitor.page.clock.pause_at("2100-01-01")

    def once_drawn(part):
        while not visitor(part).count():
            visitor.page.clock.run_for(1)
        return visitor(part).first

    cells(visitor).last.click()
    once_drawn('#app[data-busy="false"] [aria-label="Board: 11"]')
    expect(visitor(".turn")).to_contain_text("The computer is thinking")
    cells(visitor).last.click(force=True)
    visitor("#moves button").last.click(force=True)
    visitor.nodes.last.press("p")
    assert "moves=1.1&" in visitor.page.url
    visitor.page.clock.resume()
    visitor.sees_board("8")

    visitor.choose("Opponent", "Computer plays Blue").click("Flip Game II").sees_board("++++")
    expect(visitor.field("Opponent")).to_have_value("")


def test_a_cell_plays_the_move_that_it_names(new_visitor):
    visitor = new_visitor(has_touch=True)
    for link, index, name, after in [
        ("position=++++", 2, "cells 2 and 3", "+--+"),
        ("position=++++", 3, "cells 3 and 4", "++--"),
        ("game=nim&position=3 4 5", 2, "take 1", "2 4 5"),
        ("game=nim&position=7", 6, "take 1", "6"),
    ]:
        cell = cells(visitor.open(link)).nth(index)
        expect(cell).to_have_accessible_name(re.compile(name))
        cell.tap()
        visitor.sees_board(after)
    # Every move stays within reach.
    for index, after in enumerate(["--++++", "+--+++", "++--++", "++--++", "+++--+", "++++--"]):
        cells(visitor.open("position=++++++")).nth(index).click()
        visitor.sees_board(after)


def test_a_double_click_is_one_move(visitor):
    cells(visitor.open("game=coins&position=[1,5,2,4]")).first.dblclick(delay=150)
    visitor.settle().sees_board("[5, 2, 4]")
    visitor("#moves button").first.dblclick(delay=150)
    expect(cells(visitor.settle())).to_have_count(2)


def test_the_chooser_closes_on_escape_and_on_back(visitor):
    visitor.open().open("game=octal:0.77&position=7&present=1")
    cells(visitor).nth(1).click()
    expect(visitor(".asking button").first).to_be_focused()
    expect(visitor.press("Escape")(".asking")).to_have_count(0)
    expect(cells(visitor).nth(1)).to_be_focused()
    expect(visitor("html.present")).to_be_attached()
    expect(visitor.press("Enter")(".asking")).to_be_visible()
    visitor.page.go_back()
    expect(visitor.sees_board("++++")(".asking")).to_have_count(0)


def test_a_heap_or_a_run_that_wraps_stays_in_one_labelled_box(visitor):
    for link, sizes in [
        ("game=nim&position=21 15 9", [21, 15, 9]),
        ("position=9 16&answers=hidden", [9, 16]),
    ]:
        boxes = visitor.open(link)("#board .boxed")
        expect(boxes.locator("small")).to_have_text(list(map(str, sizes)))
        assert [box.locator("button").count() for box in boxes.all()] == sizes
    visitor.page.set_viewport_size({"width": 375, "height": 667})
    row = cells(visitor.open("position=14")).all()
    assert len({cell.bounding_box()["y"] for cell in row}) == 1


def test_a_large_heap_asks_for_the_split(visitor):
    cells(visitor.open("game=octal:0.77&position=600&answers=hidden")).click()
    visitor.page.get_by_label("Take 2").fill("599")
    expect(visitor.press("Enter")(".asking")).to_contain_text("599 is not a legal move")
    visitor.page.get_by_label("Take 2").fill("100")
    visitor.press("Enter").sees_board("100 498")


def test_tic_tac_toe_against_the_computer_from_oranges_turn(visitor):
    visitor.open("game=tic-tac-toe&position=X...O...X&opponent=blue")
    cells(visitor).nth(2).click()
    cells(visitor.sees_board("X.O.O.X.X")).nth(3).click()
    visitor.sees("loss", "Blue (X) has won").sees("loss", "threw the draw away at move 1")
    expect(visitor("#board .first")).to_have_count(3)
    visitor.click("Undo").sees_board("X.O.O.X.X")


def test_coins_keep_the_score_and_a_tree_is_made_up(visitor):
    cells(visitor.open("game=coins&position=[1,5,2]&opponent=orange")).last.click()
    cells(visitor.sees_board("[1]")).click()
    visitor.sees("win", "Orange has won by 2")
    expect(visitor(".turn")).to_contain_text("Blue 3, Orange 5")

    visitor.open("game=tree&position=[[3,12],[2,4]]").sees("win", "value is 3")
    visitor.page.get_by_label("Branches").select_option("4")
    expect(visitor.click("Random tree")("#moves button")).to_have_count(4)
    expect(cells(visitor)).to_have_count(0)


def test_arrow_keys_follow_the_rows_and_columns_of_a_board(visitor):
    cells(visitor.open("game=tic-tac-toe&position=.........")).first.focus()
    for key, cell in [("Down", 3), ("Right", 4), ("Down", 7), ("Down", 7), ("Up", 4)]:
        expect(cells(visitor.press(f"Arrow{key}")).nth(cell)).to_be_focused()


def test_a_position_is_named_in_chinese_too(visitor):
    visitor.open("game=can-i-win:reusable&position=4 9&moves=3&lang=zh")
    expect(visitor("#board")).to_have_accessible_name(re.compile("4 9 和 3"))
    expect(visitor.nodes.first).not_to_contain_text("sum")
    visitor.type("目标和", "12 和 3").press("Tab")
    expect(visitor.field("目标和")).to_have_value("12 和 3")
    visitor.open("game=guess&position=4 to 9&lang=zh")
    expect(visitor(".fields input")).to_have_value("4 到 9")
    expect(visitor("#board")).to_have_accessible_name(re.compile("4 到 9"))
