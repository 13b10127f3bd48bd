"""Trees and handouts, printed and saved."""

from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

PRINTABLE_WIDTH = 700  # pixels, on A4
MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")


def test_a_wide_tree_is_printed_whole_at_a_readable_size(visitor):
    visitor.open("game=can-i-win&position=10 40")
    for path in ("more", "2", "3"):
        visitor.node(path).press("Enter")
        visitor.settle()
    assert visitor.nodes.count() >= 28
    visitor.click("Zoom in").page.set_viewport_size({"width": PRINTABLE_WIDTH, "height": 1000})
    visitor.page.emulate_media(media="print")
    for control in ("nav", ".tools", ".controls", '[role="tablist"]', "footer", ".tree"):
        expect(visitor(control)).to_be_hidden()
    expect(visitor(".paper figcaption").first).to_contain_text("Part 2")
    printed, drawn = (visitor(f"{part} title").all_text_contents() for part in (".paper", ".tree"))
    assert set(drawn) <= set(printed)
    scales = visitor(".paper svg").evaluate_all("(all) => all.map((svg) => svg.getCTM().a)")
    assert min(scales) * 12 * 0.75 >= 8  # the size of a label, in points


def test_the_whole_opened_tree_is_saved(visitor):
    visitor.open("position=12").click("Zoom in").click("Zoom in")
    count = visitor.nodes.count()

    def saved(form):
        return visitor.download(lambda: visitor.menu("More", form))

    drawing = ElementTree.fromstring(saved("SVG"))
    assert len(drawing.findall('.//*[@role="treeitem"]')) == count
    assert "Blue wins" in [text.text for text in drawing.iterfind(".//{*}text")]
    faces = drawing.find("{*}style").text
    assert faces.count("@font-face") == faces.count('url("data:') == 2
    picture = saved("PNG")
    assert picture[1:4] == b"PNG"
    assert int.from_bytes(picture[16:20]) == pytest.approx(3 * float(drawing.get("width")), abs=3)
    dot = saved("DOT").decode()
    assert dot.count(" -> ") == count - 1
    assert 'n0 [label="++++++++++++\\nBlue wins' in dot


def test_saved_files_keep_used_numbers_and_a_proofs_rules(visitor):
    visitor.open("game=can-i-win&position=4 8&view=why")
    drawing = ElementTree.fromstring(visitor.download(lambda: visitor.menu("More", "SVG")))
    strikes = drawing.findall('.//*[@class="cells off"]/*[@class="strike"]')
    assert strikes and all(strike.get("stroke").startswith("rgb") for strike in strikes)
    dot = visitor.download(lambda: visitor.menu("More", "DOT")).decode()
    assert "SOME move" in dot and "EVERY move" in dot


def test_a_handout_is_one_page_of_positions_and_one_of_answers(visitor):
    visitor.open("game=nim&practice=7").page.evaluate("void (print = () => (printed = true))")
    visitor.menu("Classroom", "Print a handout")
    visitor("dialog .primary").click()
    expect(visitor(".puzzles .node")).to_have_count(8)
    assert visitor.page.evaluate("printed")
    assert visitor.page.pdf(format="Letter", margin=MARGINS).count(b"/Type /Page\n") == 2

    visitor.page.emulate_media(media="print")
    expect(visitor.verdict).to_be_hidden()
    expect(visitor(".answers")).to_contain_text("Key to practice set 7")
    expect(visitor(".puzzles")).not_to_contain_text("wins")
    visitor.press("Escape")
    expect(visitor("#board")).to_be_visible()


def test_a_handout_holds_the_tree_on_screen_and_keeps_what_was_typed(visitor):
    visitor.open("game=tree&position=A(B(3,12),C(2,4))")
    visitor.page.evaluate("void (print = () => {})")
    visitor.menu("Classroom", "Print a handout")
    expect(visitor("dialog textarea")).to_have_value("A(B(3, 12), C(2, 4))")
    visitor("dialog textarea").fill("A(B(3, 12), C(2, 4))\n[1, x]")
    visitor("dialog .primary").click()
    expect(visitor("dialog .complaint")).to_contain_text("Line 2")
    visitor("dialog textarea").fill("A(B(3, 12), C(2, 4))\n[1, 2.5]")
    visitor("dialog .primary").click()
    expect(visitor(".puzzles > li")).to_have_count(2)
    expect(visitor(".answers .cut")).to_have_count(1)
    visitor.press("Escape")
    visitor.menu("Classroom", "Print a handout")
    expect(visitor("dialog textarea")).to_have_value("A(B(3, 12), C(2, 4))\n[1, 2.5]")


def test_a_large_graph_and_a_handouts_large_tree_are_printed_at_seven_points(visitor):
    def smallest_text():
        visitor.page.emulate_media(media="print")
        expect(visitor("figure text:visible").first).to_be_visible()
        pixels = visitor("figure text:visible").evaluate_all("""(all) => all.map(
            (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)""")
        visitor.page.emulate_media(media="screen")
        return min(pixels) * 0.75

    visitor.page.set_viewport_size({"width": PRINTABLE_WIDTH, "height": 1000})
    visitor.open("game=can-i-win&position=7 20&view=steps&algorithm=memo&step=99999")
    assert smallest_text() >= 7
    visitor.open(f"game=tree&position={[[list(range(10, 14))] * 4] * 4}")
    visitor.page.evaluate("void (print = () => {})")
    visitor.menu("Classroom", "Print a handout")
    visitor("dialog .primary").click()
    expect(visitor(".puzzles .blank")).to_have_text("Answer:")
    assert smallest_text() >= 7
