"""The board under the mouse and the keys. What a press plays is tested under Node."""

from playwright.sync_api import expect


def cells(visitor):
    return visitor("#board button")


def test_a_double_click_is_one_move(visitor):
    cells(visitor.open("game=coins&position=[1,5,2,4]")).first.dblclick(delay=150)
    visitor.settle().sees_board("[5, 2, 4]")
    visitor("#moves button").first.dblclick(delay=150)
    expect(cells(visitor.settle())).to_have_count(2)


def test_a_double_click_on_play_again_leaves_the_skill_alone(visitor):
    visitor.open("game=tic-tac-toe&moves=1,1,1,1,1,1,1&opponent=orange")
    visitor.button("Play again").dblclick(delay=150)
    slider = visitor.settle().sees_board(".........").page.get_by_role("slider")
    expect(slider).to_have_value("100")
    slider.click()
    expect(slider).to_have_value("50")


def test_the_chooser_closes_on_escape_and_on_back(visitor):
    visitor.open().open("game=nim&position=50 7&present=1")
    cells(visitor).nth(1).click()
    expect(visitor(".asking button").first).to_be_focused()
    expect(visitor.press("Escape")(".asking")).to_have_count(0)
    expect(cells(visitor).nth(1)).to_be_focused()
    expect(visitor("html.present")).to_be_attached()
    expect(visitor.press("Enter")(".asking")).to_be_visible()
    visitor.page.go_back()
    expect(visitor.sees_board("++++")(".asking")).to_have_count(0)


def test_a_finger_fits_every_cell_of_the_play_tab(visitor):
    visitor.page.set_viewport_size({"width": 768, "height": 1024})
    for link, count in [
        ("game=nim&position=21 15 9", 45),
        ("game=can-i-win&position=20 300", 20),
        ("position=14", 13),
    ]:
        expect(cells(visitor.open(f"view=play&{link}"))).to_have_count(count)
        sizes = cells(visitor).evaluate_all("all => all.map((each) => each.offsetWidth)")
        assert min(sizes) >= 44


def test_only_the_second_of_several_quick_clicks_is_dropped(visitor):
    visitor.open("game=coins&position=[1,5,2,4]")
    for count in (1, 2, 3):
        cells(visitor.settle()).first.dispatch_event("click", {"detail": count})
    visitor.sees_board("[2, 4]")


def test_escape_lets_go_of_a_picked_cell(visitor):
    cells(visitor.open("game=octal:0.77&position=7")).nth(1).click()
    expect(visitor("#board .open")).to_have_count(2)
    expect(visitor.press("Escape")("#board .open")).to_have_count(0)
    cells(visitor).nth(3).dblclick()
    visitor.sees_board("3 3")


def test_a_large_heap_asks_for_the_split(visitor):
    cells(visitor.open("game=octal:0.77&position=600&answers=hidden")).click()
    visitor.page.get_by_label("Take 2").fill("599")
    expect(visitor.press("Enter")(".asking")).to_contain_text("599 is not a legal move")
    visitor.page.get_by_label("Take 2").fill("100")
    visitor.press("Enter").sees_board("100 498")
    cells(visitor.open("game=nim&position=[1e18, 5]")).first.click()
    visitor("input[name=number]").fill("999999999999999995")
    visitor.press("Enter").sees_board("5 5")


def test_a_tree_is_made_up_from_its_dials(visitor):
    visitor.open("game=tree").page.get_by_label("Branches").select_option("4")
    expect(visitor.click("Random tree")("#moves button")).to_have_count(4)
    expect(cells(visitor)).to_have_count(0)


def test_arrow_keys_follow_the_rows_and_columns_of_a_board(visitor):
    cells(visitor.open("game=tic-tac-toe&position=.........")).first.focus()
    for key, cell in [("Down", 3), ("Right", 4), ("Down", 7), ("Down", 7), ("Up", 4)]:
        expect(cells(visitor.press(f"Arrow{key}")).nth(cell)).to_be_focused()


def test_play_tells_a_screen_reader_no_answer_until_a_hint(visitor):
    main = visitor.open("game=can-i-win&position=10 11&view=play").sees("loss")("main")
    assert "wins in" not in main.aria_snapshot()
    visitor.click("Hint")
    assert "wins in" in main.aria_snapshot()
    visitor.open("lesson=search&slide=key")("#board").wait_for()
    assert "wins in" not in visitor.settle()("main").aria_snapshot()
