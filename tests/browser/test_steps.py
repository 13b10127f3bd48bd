"""Steps and Growth with the visitor's own code, and alpha-beta in the page."""

import csv
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import traced
from solutions import nim_with

NIM = "game=subtraction:1,2,3&position=3&view=code&problem=292"


def test_the_browsers_python_tells_the_same_story(visitor):
    visitor.open(NIM).write_code(traced.TESTS).click("Step through")
    for step, sentence in enumerate(traced.TESTS_TOLD):
        visitor.field("Step").fill(str(step))
        expect(visitor("#narration")).to_have_text(sentence.replace("`", ""))
    visitor.tab("Your code").write_code(traced.TABLES).click("Step through")
    visitor.field("Step").press("End")
    expect(visitor(".memo caption")).to_contain_text("6 entries")


def test_your_code_is_yours_after_a_reload_an_edit_and_a_share(visitor, new_visitor):
    visitor.open(NIM).write_code(nim_with("first = 1", "return True")).click("Step through")
    visitor.page.reload()
    expect(visitor(".source")).to_contain_text("first = 1")
    expect(visitor("#narration")).to_contain_text("canWinNim(3)")

    visitor.tab("Your code").write_code(nim_with("second = 2", "return True")).tab("Growth")
    expect(visitor("#counts")).not_to_contain_text("Your code")
    visitor.tab("Steps")
    expect(visitor(".source")).to_contain_text("second = 2")
    link = visitor.click("Run").click("Share").click("Copy link").clipboard()

    friend = new_visitor().open(visitor.page.url.split("#")[1])
    expect(friend("#panel")).to_contain_text("holds no code of yours")
    friend.open(link.split("#")[1])
    expect(friend(".source")).to_contain_text("second = 2")
    expect(friend("#narration")).to_have_count(0)
    expect(friend.click("Run")("#narration")).to_contain_text("canWinNim(3)")


def test_the_call_tree_has_half_of_the_view_and_the_memo_is_explained_on_screen(visitor):
    visitor.open("game=can-i-win&position=5 12&view=steps&algorithm=memo").click("Next memo hit")
    expect(visitor("#narration")).to_contain_text("Memo hit")
    expect(visitor(".notes")).to_be_in_viewport(ratio=1)
    assert (
        visitor(".calls").bounding_box()["width"] >= visitor("#panel").bounding_box()["width"] / 2
    )
    expect(visitor.click("Next call")("#narration code")).to_contain_text("wins(")


def test_the_figures_cannot_be_saved_until_they_are_all_counted(new_visitor):
    visitor = new_visitor().prolong("own_growth")
    code = quote("def getMoneyAmount(n): return 0")
    visitor.open(f"game=guess&position=5&view=growth&algorithm=yours&problem=375&code={code}")
    visitor.button("Run").click()
    expect(visitor("#counts")).to_contain_text("Your code")
    expect(visitor("#panel")).to_contain_text("Still counting")
    expect(visitor.button("Save as CSV")).to_have_count(0)
    table = visitor.let_finish().download(lambda: visitor.click("Save as CSV")).decode()
    assert list(csv.DictReader(table.splitlines()))[-1]["Your code"] == "1"


def test_a_cut_off_is_drawn_and_the_order_changes_the_count(visitor):
    visitor.open("game=tree&view=steps&algorithm=alphabeta").click("Next cut-off")
    expect(visitor("#narration")).to_contain_text("Cut-off: 2 ≤ α = 3")
    expect(visitor(".calls .cut")).to_have_count(2)
    expect(visitor(".node.current")).to_contain_text("≤ 2")
    visitor.click("Worst first 13 calls").page.reload()
    expect(visitor('.orders [aria-pressed="true"]')).to_contain_text("Worst first")
    visitor.field("Step").press("End")
    expect(visitor("#tally")).to_have_text("13 calls and 0 cut-offs so far")
    visitor.tab("Growth")
    expect(visitor("#counts .count")).to_have_text(["13 calls", "11 calls", "11 calls", "9 calls"])


def test_practice_on_a_tree_leads_from_a_missed_cut_to_steps(visitor):
    visitor.open("game=tree&practice=7").field("What is the root worth to MAX?").fill("99")
    visitor.click("Answer")
    expect(visitor(".practice")).to_contain_text("not 99")
    visitor.node("1").click()
    expect(visitor("#panel .cut")).to_have_count(1)
    expect(visitor.tab("Steps")(".secret")).to_be_visible()
    visitor.tab("Tree").click("Check")
    expect(visitor(".slips li").first).to_contain_text("1 is searched")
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


@pytest.mark.parametrize(
    ("link", "width"),
    [
        ("position=9", 1366),
        ("position=9&present=1", 1366),
        ("position=9&embed=1", 700),
        ("game=own", 1366),
        ("game=own", 1000),
    ],
)
def test_the_tabs_keep_their_places(visitor, link, width):
    visitor.page.set_viewport_size({"width": width, "height": 768})
    tabs = visitor.open(link).sees("loss").page.get_by_role("tab")

    def corners():
        return [tab.bounding_box()[side] for tab in tabs.all() for side in "xy"]

    first = corners()
    for name in ("Steps", "Your code", "Why"):
        visitor.tab(name)
        assert corners() == pytest.approx(first, abs=1), name
