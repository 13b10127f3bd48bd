"""A press on the board plays the move that is shown, for the player whose turn it is."""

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


def test_a_highlighted_cell_plays_the_highlighted_move(new_visitor):
    visitor = new_visitor(has_touch=True)
    for link, index, after in [
        ("position=++++", 2, "+--+"),
        ("position=++++", 3, "++--"),
        ("game=nim&position=3 4 5", 2, "1 4 5"),
    ]:
        cells(visitor.open(link)).nth(index).tap()
        visitor.sees_board(after)
    # A mouse shows a cell's own move first, and every move stays within its reach.
    cells(visitor.open("game=nim&position=3 4 5")).nth(2).click()
    visitor.sees_board("2 4 5")
    for index, after in enumerate(["--++++", "+--+++", "++--++", "++--++", "+++--+", "++++--"]):
        cells(visitor.open("position=++++++")).nth(index).click()
        visitor.sees_board(after)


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
