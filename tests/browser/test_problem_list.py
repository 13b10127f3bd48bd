"""The problems that the menu leaves out."""

from playwright.sync_api import expect


def test_one_list_leads_to_a_problem_its_game_and_its_code(visitor):
    menu = visitor.open().field("More games")
    expect(menu).not_to_contain_text("Stone Game")
    visitor.choose("More games", "LeetCode problems…").click("1140. Stone Game II")
    visitor.sees("loss", "collects 10 of these 26").tab("Your code")
    expect(visitor(".cm-content")).to_contain_text("stoneGameII(self, piles")
    report = visitor.run("def stoneGameII(piles): return sum(piles[:2])")
    expect(report).to_contain_text("piles = [1,1,1,2]")
    visitor.click("See its tree")
    expect(visitor.nodes.first).to_be_visible()


def test_a_pasted_sample_finds_its_game_and_your_code_follows(visitor):
    visitor.open("view=code").type("Board", "Input: graph = [[1,3],[0],[3],[0,2]]").sees("win")
    expect(visitor(".cm-content")).to_contain_text("catMouseGame")
    for game, method in [("coins", "predictTheWinner"), ("nim", "nimGame"), ("flip", "canWin(")]:
        expect(visitor.open(f"game={game}&view=code")(".cm-content")).to_contain_text(method)
