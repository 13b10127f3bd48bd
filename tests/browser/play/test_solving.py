"""Enter a position, read the verdict, and share it."""

from playwright.sync_api import expect


def test_the_opening_is_solved_before_python_and_typing_is_kept(visitor, host):
    host.python_may_load.clear()
    visitor.open().sees("win", "wins in 1 move").sees_board("++++")
    expect(visitor.nodes).to_have_count(6)
    expect(visitor("#work")).to_contain_text("Loading Python")
    visitor.click("Can I Win").sees("win", "pick 1")
    visitor.field("Total").fill("5")
    expect(visitor.verdict).not_to_have_attribute("data-outcome")
    host.python_may_load.set()
    visitor.sees("loss")
    expect(visitor.field("Total")).to_have_value("5")


def test_the_first_screen_fits_without_scrolling(visitor):
    for link in ("", "position=51", "game=can-i-win&position=20 152"):
        visitor.open(link)
        for part in ("#board", "#verdict", '[role="tree"]', "#moves li:first-child"):
            expect(visitor(part)).to_be_in_viewport(ratio=0.99)
        assert visitor("html").evaluate("(page) => page.scrollHeight") <= 768


def test_the_two_fields_always_show_the_game_that_is_solved(visitor):
    def paste(label, text):
        visitor.open("game=can-i-win&position=10 40").field(label).click()
        visitor.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        return visitor.press("ControlOrMeta+v")

    paste("Total", "9\n26").sees_board("9 26")
    paste("Largest number", "maxChoosableInteger = 9, desiredTotal = 26").sees_board("9 26")
    expect(visitor.field("Total")).to_have_value("26")
    paste("Largest number", "canWinNim(4)").sees_board("4")
    paste("Total", 'Input: currentState = "++++"').sees_board("++++")
    expect(paste("Largest number", "Input: n = 4")("#complaint")).to_contain_text("Which game")

    paste("Total", "6 12").sees_board("6 12").type("Largest number", "7").sees_board("7 12")
    expect(visitor.field("Total")).to_have_value("12")

    visitor.type("Total", "").field("Total").press_sequentially("6 12")
    expect(visitor.settle().verdict).not_to_have_attribute("data-outcome")
    expect(visitor.field("Largest number")).to_have_value("7")


def test_bad_input_is_named_kept_and_has_no_verdict(visitor):
    visitor.open().type("Board", "++<img src=x>")
    expect(visitor("#complaint")).to_contain_text("“<” at place 3")
    expect(visitor.field("Board")).to_have_value("++<img src=x>")
    expect(visitor.verdict).not_to_have_attribute("data-outcome")
    expect(visitor("#board, img, .node")).to_have_count(0)


def test_links_reload_back_and_forward(visitor):
    visitor.open("game=flip&position=++++++").sees_board("++++++")
    visitor("#board button").nth(0).click()
    visitor.sees_board("--++++").click("Share").click("Copy link")
    assert visitor.clipboard() == f"{visitor.url}#game=flip&position=++++++&moves=1"
    visitor.page.reload()
    visitor.sees_board("--++++").sees("win", "Orange wins")
    visitor.page.go_back()
    visitor.sees_board("++++++")
    visitor.page.go_forward()
    visitor.sees_board("--++++")


def test_back_keeps_a_link_that_was_typed_over(visitor):
    visitor.open("position=9")
    visitor.field("Board").press_sequentially(" 2 3")
    visitor.page.go_back()
    visitor.sees_board("+" * 9)
    expect(visitor.field("Board")).to_have_value("9")


def test_a_long_paste_is_kept_whole_through_an_edit(visitor):
    visitor.open().page.evaluate("navigator.clipboard.writeText('+-'.repeat(20_000) + '++')")
    visitor.field("Board").click()
    visitor.press("ControlOrMeta+a", "ControlOrMeta+v").sees("win", "40,001 and 40,002")
    expect(visitor(".fields")).to_contain_text("first 10,000 of 40,002 characters")
    visitor.press("Home", "-").sees("win", "40,002 and 40,003")
    visitor.press("ControlOrMeta+a", "5").sees_board("+++++")


def test_a_million_cells(visitor):
    visitor.open().type("Board", "1000000").sees("win", "flip cells")
    visitor("#board button").click()
    visitor("input[name=number]").fill("500000")
    visitor.press("Enter")
    expect(visitor("#board text")).to_have_text(["+×499,999", "+×499,999", "−−"])
    visitor.sees("loss")
