"""Check a solution, and survive whatever it does."""

import subprocess
from urllib.parse import quote

from playwright.sync_api import expect

import foreign
import solutions
from solutions import SOUND, nim_with

NIM = "view=code&problem=292"


def test_a_wrong_answer_leads_to_its_proof_steps_and_growth(visitor):
    report = visitor.open("game=can-i-win&view=code").run(solutions.WRONG_FORMULA)
    expect(report).to_contain_text("maxChoosableInteger = 4, desiredTotal = 9")
    expect(report).to_contain_text("Your code gives True. The right answer is False.")
    visitor.click("See its proof").sees_board("4 9").sees("loss").tab("Your code")
    expect(visitor.run(solutions.SHARED_MEMO)).to_contain_text("shared between calls")
    expect(visitor.run(SOUND["464"])).to_have_attribute("data-verdict", "pass")
    visitor.click("Step through").field("Step").press("End")
    expect(visitor("#narration")).to_contain_text("canIWin(4, 9) returns False")
    expect(visitor(".calls")).not_to_contain_text(", 0 from the memo")
    visitor.tab("Growth")
    expect(visitor(".chart .series-2 .point").nth(8)).to_be_attached()


def test_an_exercise_is_found_out_without_touching_saved_code(visitor):
    visitor.open("view=code").write_code("# mine").choose("Find the bug…", "Bug 1")
    expect(visitor.run()).to_contain_text("+" * 13)
    visitor.click("Back to my code")
    expect(visitor(".cm-content")).to_have_text("# mine")


def test_the_whole_standard_library_can_be_imported(visitor):
    code = nim_with(
        "import asyncio, decimal, logging, unittest, importlib.metadata, xml.dom.minidom",
        "return '4'.encode('cp1252') == b'4' and n % 4 > 0",
    )
    expect(visitor.open(NIM).run(code)).to_have_attribute("data-verdict", "pass")


def test_an_error_marks_its_line_and_text_stays_text(visitor):
    markup = "<img src=x onerror=alert(1)>"
    report = visitor.open(NIM).run(nim_with(f"print('{markup}')", f"raise ValueError('{markup}')"))
    expect(report).to_contain_text(f"Line 3. Your code raised ValueError: {markup}")
    expect(visitor(".output")).to_have_text(markup)
    expect(visitor(".cm-line.failed")).to_contain_text("raise ValueError")
    expect(visitor("#report img")).to_have_count(0)


def test_nothing_that_code_does_costs_the_page(visitor):
    visitor.open(NIM)
    mishaps = [
        (solutions.ENDLESS, "slow", "never ends"),
        (solutions.ENDLESS_AND_CATCHING, "slow", "never ends"),
        (solutions.ENDLESS_CACHE, "error", "recursion"),
        (solutions.FLOOD, "wrong", "cut short"),
        (solutions.HUGE, "error", "memory"),
        (solutions.ASKS, "error", "input()"),
        (solutions.EXITS, "error", "exit()"),
        (nim_with("import os", "os.abort()"), "error", "Python itself stopped"),
    ]
    for length, (code, verdict, words) in enumerate(mishaps, 2):
        report = visitor.run(code)
        expect(report).to_have_attribute("data-verdict", verdict)
        expect(report).to_contain_text(words)
        expect(visitor(".cm-content")).to_contain_text(code.split()[-1])
        visitor.type("Board", str(length)).sees_board("+" * length)
    expect(visitor.run(SOUND["292"])).to_have_attribute("data-verdict", "pass")


def test_code_for_another_problem_is_taken_there(visitor):
    report = visitor.open(NIM).run(solutions.WRONG_FORMULA)
    expect(report).to_contain_text("fits problem 464")
    visitor.click("Check it as 464")
    expect(report).to_contain_text("maxChoosableInteger = 4, desiredTotal = 9")


def test_another_language_gets_a_file_that_checks_itself(visitor, tmp_path):
    code = foreign.solution("292", ".js", "return n % 4 != 0 || n > 9;")
    visitor.open(NIM).write_code(code).click("Run")
    with visitor.page.expect_download() as download:
        visitor.click("Download Check.cjs")
    download.value.save_as(tmp_path / "Check.cjs")
    done = subprocess.run(["node", tmp_path / "Check.cjs"], capture_output=True, text=True)
    assert "First input that fails: n = 12" in done.stdout


def test_the_board_works_during_a_run_and_stop_ends_it(visitor):
    visitor.prolong("# never ends").open("view=code&problem=464")
    visitor.write_code(f"# never ends\n{SOUND['464']}")
    visitor.click("Run").type("Board", "5").sees("loss").click("Stop")
    expect(visitor("#report")).to_contain_text("Stopped")
    expect(visitor.run(solutions.WRONG_FORMULA)).to_have_attribute("data-verdict", "wrong")


def test_stepping_through_an_endless_loop_ends(visitor):
    visitor.open(NIM).write_code(solutions.ENDLESS).click("Step through")
    expect(visitor("#cut")).to_be_visible()
    visitor.tab("Your code").write_code(solutions.ENDLESS_AND_CATCHING).page.clock.install()
    visitor.button("Step through").click()
    expect(visitor("#panel:has(.calls) .empty")).to_contain_text("Recording")
    visitor.page.clock.fast_forward(21_000)
    expect(visitor("#panel")).to_contain_text("could not be recorded")
    visitor.choose("Algorithm", "Grundy table")
    expect(visitor("#narration")).to_contain_text("Call")


def test_code_is_saved_for_each_problem(visitor):
    visitor.open(NIM).write_code("# stones 石").choose("Problem", "464. Can I Win")
    visitor.write_code("# pools").page.reload()
    expect(visitor(".cm-content")).to_have_text("# pools")
    visitor.choose("Problem", "292. Nim Game")
    expect(visitor(".cm-content")).to_have_text("# stones 石")


def test_version_1_records_open(new_visitor):
    visitor = new_visitor()  # the script cannot run on the blank page that a warm visitor starts on
    visitor.page.add_init_script("""if (window === top) {
        localStorage["winnable.code.294"] = '{"code":"# kept","version":1}';
        localStorage["winnable.settings"] = '{"theme":"dark","lang":"zh","version":1}';
    }""")
    expect(visitor.open("view=code")(".cm-content")).to_have_text("# kept")
    expect(visitor('html[data-theme="dark"][lang="zh-Hans"]')).to_be_attached()


def test_blocked_or_full_storage_is_reported_and_harmless(new_visitor):
    for script in (
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ):
        visitor = new_visitor()
        visitor.page.add_init_script(script)
        visitor.open(NIM).write_code(SOUND["292"]).tab("Tree").tab("Your code")
        expect(visitor("#panel")).to_contain_text("will not save your code")
        expect(visitor.run()).to_have_attribute("data-verdict", "pass")


def test_code_in_a_link_waits_for_run_and_leaves_saved_work(visitor):
    visitor.open(NIM).write_code("# mine")
    code = quote(nim_with("print('theirs ran')", "return 1 + 1"))
    for view in ("steps&algorithm=yours", "growth", "code"):
        visitor.open(f"game=subtraction:1,2,3&problem=292&code={code}&view={view}")
        expect(visitor(".output, #report *")).to_have_count(0)
        expect(visitor("#panel").get_by_text("Your code", exact=True)).to_have_count(0)
    expect(visitor.run()).to_contain_text("theirs ran")
    visitor.write_code("# edited").click("Share").click("Copy link")
    assert "code=%23%20edited" in visitor.clipboard()
    expect(visitor.open(NIM)(".cm-content")).to_have_text("# mine")
