from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import winnable
from winnable import InputError, LimitError, analyze
from winnable.games import load_game

GAMES = ["flip", "can-i-win", "can-i-win:reusable", "nim", "subtraction:1,2,3", "guess"]


def canonical(game, text):
    rules = load_game(game)
    return rules.notation.format(rules.notation.parse(text))


@pytest.mark.parametrize(
    "text",
    [
        "\t'+++--++' \r\n",
        "\ufeff+++--++",
        'Example 2:\n\nInput: currentState = "+++--++"\nOutput: true\nExplanation: flip "++".',
        '> **Input:** `s = "+++--++"`',
        'assert Solution().canWin("+++--++") == True',
        'String s = "+++--++";  // the board',
        "['+', '+', '+', '-', '-', '+', '+']",
        "+\u00a0+ + – – + +",
        "＋＋＋－－＋＋",
        "示例 1：\n输入：currentState = “+++−−++”\n输出：true",
        "```text\n+++--++\n```",
        "3, 0, 2",
        '- Input: s = "+++--++"\n- **Output:** true',
        'Input: "+++--++"\n---\n',
        "+++--++ --> true",
        "+++ -- ++",
        "+++,--,++",
        "**+++--++**",
        "+++--++//the board",
        "# a board\n+++--++  # two runs",
        "# Testcase Example:  '\"+++--++\"'",
        '/*\n * Total Accepted: 12K\n * Testcase Example:  \'"+++--++"\'\n * Input: s = "++"\n */',
        '* **Input:** s = "+++--++" * **Output:** true',
    ],
)
def test_boards(text):
    assert canonical("flip", text) == "+++--++"


@pytest.mark.parametrize(
    "text",
    [
        "12, 140",
        "(12,140)",
        "12\t140",
        "\n12\r\n140\r\n",
        "Input: maxChoosableInteger = 12, desiredTotal = 140\nOutput: false\nExplanation: 1 2 3",
        "**Input**: desiredTotal = 140, maxChoosableInteger = 12",
        '{"total": 140, "n": 12}',
        "print(Solution().can_i_win(12, 140))",
        "输入：maxChoosableInteger = １２，desiredTotal = １４０",
        "```python3\n12\n140\n```",
        "12.0 1.4e2",
        "maxInt=12, maxTotal=140",
        "max_number = 12, max_sum = 140",
        "m=12, n=140",
        "Case 1\n12\n140",
        "Case 1 Case 2\nmaxChoosableInteger =\n12\ndesiredTotal =\n140",
        "# Testcase Example:  '12\\n140'",
        "**12**, **140**",
        "- Input: 12, 140\n- Output: false",
    ],
)
def test_pools(text):
    assert canonical("can-i-win", text) == "12 140"


@pytest.mark.parametrize(
    ("game", "text", "clean"),
    [
        ("can-i-win", "10 40 used 7, 3", "10 40 used 3 7"),
        ("can-i-win:reusable", "10 100 sum 23", "10 100 sum 23"),
        ("can-i-win:reusable", "n=10, sum=100", "10 100"),
        ("can-i-win", "50 1,250", "50 1250"),
        ("can-i-win", "n = 50, total = 1,250", "50 1250"),
        ("can-i-win", "20,152", "20 152"),
        ("can-i-win", "20,152 used 3", "20 152 used 3"),
        ("can-i-win", "10 40 已用 3 7", "10 40 used 3 7"),
        ("can-i-win:reusable", "10 100 和 23", "10 100 sum 23"),
        ("flip", "++ -- ++", "++--++"),
        ("flip", "+ + - +", "++-+"),
        ("nim", "2 ** 4, 10 ^ 2", "16 100"),
        ("nim", "* 3\n* 4", "3 4"),
        ("octal:4", "5", "5"),
        ("nim", "[100,200]", "100 200"),
        ("nim", "a=3, b=4", "3 4"),
        ("subtraction:100,200", "2^31 - 1", "2147483647"),
        ("nim", "piles = [3,4,5]", "3 4 5"),
        ("nim", "10^18 1e3 2**4 1,000,000", f"{10**18} 1000 16 1000000"),
        ("subtraction:{3, 2, 1}", "Input: n = 4\nOutput: false", "4"),
        ("subtraction:1,2,3", "canWinNim(4)", "4"),
        ("octal:.77", "7", "7"),
        ("guess", "getMoneyAmount(10)", "10"),
        ("guess", "4 to 9", "4 to 9"),
        (" Flip ", '""', ""),
    ],
)
def test_other_positions(game, text, clean):
    assert canonical(game, text) == clean


@pytest.mark.parametrize(
    ("game", "text", "kind", "cause"),
    [
        ("flip", "+-+o+", InputError, "“o” at place 4"),
        ("flip", 's = "+?+"', InputError, "“?” at place 7"),
        ("flip", "++—++", InputError, "long dash at place 3"),
        ("flip", 'Input: s = "++"\nInput: s = "+"', InputError, "more than one"),
        ("flip", "+-*+", InputError, "“*” at place 3"),
        ("flip", "+++*", InputError, "“*” at place 4"),
        ("flip", "++//++", InputError, "“/” at place 3"),
        ("flip", "++ // ++", InputError, "“/” at place 4"),
        ("flip", "++==++", InputError, "“=” at place 3"),
        ("flip", "+->++", InputError, "“>” at place 3"),
        ("flip", "+-~++", InputError, "“~” at place 3"),
        ("flip", "++,++", InputError, "gap at place 3"),
        ("flip", "-++ ++", InputError, "gap at place 4"),
        ("nim", "n = 4\nn = 1", InputError, "“n” is given more than once"),
        ("nim", "n = 4 Output: false 1 Output: true", InputError, "more than one"),
        ("nim", "Case 1: 4 Case 2: 1", InputError, "more than one"),
        ("nim", "canWinNim(4) canWinNim(1)", InputError, "more than one"),
        ("nim", "[1, 2] [3, 4]", InputError, "more than one"),
        ("nim", "3 * 4", InputError, "“*” at place 3"),
        ("nim", "6//2", InputError, "“/” at place 2"),
        ("coins", "nums = [1,5,2]\nnums = [1,5]", InputError, "“nums” is given more than once"),
        ("octal:0.[3]", "4", InputError, "“[” is not an octal digit"),
        ("flip", "1000001", LimitError, "1,000,000"),
        ("can-i-win", "12", InputError, "total is missing"),
        ("can-i-win", "desiredTotal = 12", InputError, "largest number is missing"),
        ("can-i-win", "4 5 6", InputError, "3 numbers where two"),
        ("can-i-win", "4 7.25", InputError, "7.25 is not a whole"),
        ("can-i-win", "0 9", InputError, "at least 1"),
        ("can-i-win", "4 −2", InputError, "negative"),
        ("can-i-win", "4 6 used 5", InputError, "5 cannot have been used"),
        ("can-i-win", "4 6 used 2 2", InputError, "twice"),
        ("can-i-win", "101 5", LimitError, "100"),
        ("flip", "++++\n+++++", InputError, "more than one"),
        ("flip", '"++++", "+"', InputError, "more than one"),
        ("subtraction:1,2,3", "n = 1,234,568", InputError, "one number or several"),
        ("nim", "1 000 000", InputError, "part of a longer number"),
        ("nim", "n = 3, piles = [1,2,3]", InputError, "n, piles"),
        ("nim", "1.000", InputError, "thousands or a decimal"),
        ("nim", "10^19", LimitError, "10^18"),
        ("nim", "9^9999999", LimitError, "30 digits"),
        ("guess", "1001", LimitError, "1000"),
        ("subtraction:", "4", InputError, "empty"),
        ("subtraction:0,1", "4", InputError, "Taking 0"),
        ("octal:0.78", "4", InputError, "“8” is not an octal digit"),
        ("octal:77", "4", InputError, "not an octal code"),
        ("chess", "4", InputError, "no game called “chess”"),
    ],
)
def test_refusals_name_the_cause(game, text, kind, cause):
    with pytest.raises(kind) as refusal:
        canonical(game, text)
    assert cause in str(refusal.value)


@given(st.sampled_from(GAMES), st.text('+-0123456789 ,.^e="(\n:x٣²') | st.text())
def test_any_text_is_refused_or_has_a_stable_canonical_form(game, text):
    with suppress(InputError, LimitError):
        clean = canonical(game, text)
        assert load_game(game).notation.parse(clean) == load_game(game).notation.parse(text)


@pytest.mark.parametrize(
    "call",
    [
        lambda: winnable.can_win(None),
        lambda: winnable.can_i_win(10.5, 11),
        lambda: winnable.can_i_win(0, 5),
        lambda: winnable.can_win_nim(-1),
        lambda: winnable.guess_cost(0),
        lambda: analyze("guess", "10"),
    ],
)
def test_functions_refuse_bad_arguments(call):
    with pytest.raises(InputError):
        call()
