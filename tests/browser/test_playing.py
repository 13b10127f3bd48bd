"""Play each kind of game, against a person and against the computer."""

import json

from playwright.sync_api import expect

from winnable import next_boards


def cell(visitor, index):
    visitor("#board button").nth(index).click()
    return visitor.settle()


def test_two_people_with_undo_redo_and_a_review(visitor):
    cell(visitor.open(), 0).sees_board("--++").sees("win", "Orange wins in 1 move")
    visitor.click("Undo").sees_board("++++").click("Redo").sees_board("--++")
    cell(visitor, 3).sees("loss", "Blue threw the win away at move 1")
    visitor.click("Go back to that move").sees_board("++++")


def test_the_perfect_computer_on_either_side(visitor):
    visitor.open("game=can-i-win&position=10 11").choose("Opponent", "Computer plays Orange")
    cell(visitor, 2).sees("loss", "Orange has won")
    expect(visitor("#last-move")).to_have_text("Orange's last move: pick 8.")
    visitor.click("Undo").sees_board("10 11")
    visitor.open("position=++++").choose("Opponent", "Computer plays Blue").sees_board("+--+")


def test_the_fallible_computer(visitor):
    visitor.page.add_init_script("Math.random = () => 0.1")
    visitor.open("position=++&opponent=orange").type("Board", "++++")
    visitor.page.get_by_role("slider").fill("0")
    visitor.choose("Opponent", "Computer plays Blue").sees_board("--++")


def test_heap_games(visitor):
    visitor.open().choose("More games", "Nim: take any number · LeetCode 1908").sees(
        "win", "take 2 from heap 1"
    )
    cell(visitor, 1).sees_board("1 4 5").sees("loss")
    visitor.type("Heaps", "[1e18, 5]")
    cell(visitor, 0)("input[name=number]").fill("999999999999999995")
    visitor.press("Enter").sees_board("5 5")
    visitor.choose("More games", "Kayles and other octal games")
    cell(visitor, 3).click("take 1, leaving 3 and 3").sees_board("3 3").sees("loss")
    visitor.choose("Well-known games", "Dawson's Chess").sees_board("9")
    expect(visitor.field("Octal code")).to_have_value("0.137")
    expect(visitor("nav option").filter(has_text="Dawson")).to_have_count(0)
    visitor.type("Octal code", "0.04")
    expect(visitor.field("Well-known games").locator(":checked")).to_have_text("Another octal code")
    expect(visitor(".rules")).to_contain_text("take 2 from inside a heap")
    visitor.type("Octal code", "0.9")
    expect(visitor("#complaint")).to_contain_text("“9” is not an octal digit")
    visitor.choose("More games", "Nim Game: take 1 to 3 · LeetCode 292")
    visitor.type("Heaps", "10^18").sees("loss")
    visitor.type("Amounts you may take", "")
    expect(visitor("#complaint")).to_contain_text("empty")


def test_the_misere_and_reuse_switches(visitor):
    visitor.open("position=++-++").sees("loss").field("Misère: last move loses").check()
    visitor.sees("win")
    visitor.open("game=can-i-win&position=10 40").sees("loss").field("Reuse numbers").check()
    visitor.sees("win", "pick 7").tab("Why")
    expect(visitor("#panel")).to_contain_text("first part at a total of 27")


def test_guessing_against_the_adversary(visitor):
    visitor.open("game=guess&position=10").sees("cost", "You need 16")
    expect(visitor.verdict).to_contain_text("middle can cost 22")
    cell(visitor, 6)
    expect(visitor("#last-move")).to_contain_text("You guessed 7: higher")
    cell(visitor, 1).sees("cost", "You paid 16")


def test_the_next_boards_can_be_copied(visitor):
    visitor.open("position=+++-++").click("Copy next positions")
    assert json.loads(visitor.clipboard()) == next_boards("+++-++")
