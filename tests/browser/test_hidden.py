"""A hidden answer stays hidden wherever the visitor goes next."""

from playwright.sync_api import expect


def test_exercises_reports_and_moves_keep_the_secret(visitor):
    visitor.open("position=13&answers=hidden&view=code").choose("Find the bug…", "Bug 1")
    visitor.page.get_by_text("Show the fault").click()
    visitor.run()
    expect(visitor("#panel .secret")).to_have_count(2)
    expect(visitor("#panel")).not_to_contain_text("13 is won")
    expect(visitor("#panel")).not_to_contain_text("right answer")

    visitor.verdict.get_by_role("button").press("Enter")
    expect(visitor("#report")).to_contain_text("The right answer is True")
    expect(visitor("#moves button").first).to_be_focused()
    expect(visitor.press("Enter").verdict).to_contain_text("Who wins?")
    visitor.verdict.get_by_role("button").click()
    expect(visitor.sees("loss").click("Undo").verdict).to_contain_text("Who wins?")


def test_an_open_round_is_not_carried_out_of_practice(visitor):
    def dealt():
        visitor.open("position=++-++").menu("Classroom", "Practice")
        expect(visitor.button("Blue")).to_be_enabled()
        return visitor.settle()

    visitor.page.add_init_script("Math.random = () => 0")
    dealt().click("Leave practice").sees_board("++-++")
    dealt().click("Can I Win").click("Flip Game II").sees_board("++-++")
    dealt().tab("Your code").click("Step through").sees_board("++-++")

    dealt().button("Orange").dblclick()
    expect(visitor.button("Next position")).to_be_focused()
    expect(visitor.press("Enter").button("Blue")).to_be_focused()
    expect(visitor(".practice")).to_contain_text("round 2")
