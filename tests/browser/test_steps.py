"""Steps and Growth with the visitor's own code, and inside another page."""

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
