import json

import pytest

from winnable import analyze
from winnable.page.handout import handout
from winnable.page.practice import deal
from winnable.words.text import to_json


@pytest.mark.parametrize("game", ["flip", "can-i-win", "nim", "tic-tac-toe", "coins", "tree"])
def test_a_handout_holds_the_first_rounds_of_its_set_and_no_answer(game):
    request = {"game": game, "seed": "7"}
    puzzles = next(handout(request))["puzzles"]
    dealt = [next(deal(request | {"round": number}))["position"] for number in range(1, 9)]
    assert [puzzle["figure"]["text"] for puzzle in puzzles] == dealt
    assert len(set(dealt)) == 8

    waiting = [puzzle["figure"] for puzzle in puzzles]
    for node in waiting:
        assert not any(map(node.get, ("tone", "note", "value", "best")))
        assert node["leaf"] or (node["children"] and not node["more"])
        waiting += node.get("children", [])


@pytest.mark.parametrize("misere", [False, True])
def test_the_key_names_the_winner_and_every_winning_move(misere):
    for puzzle in next(handout({"game": "nim", "seed": "7", "misere": misere}))["puzzles"]:
        analysis = analyze("nim", puzzle["figure"]["text"], misere=misere)
        headline, *lists = (line["values"] for line in json.loads(to_json(puzzle["key"])))
        winner = "player.first" if analysis.outcome == "win" else "player.second"
        assert headline["player"]["key"] == winner
        listed = [move for each in lists for move in each["moves"]]
        assert len(listed) == sum(move.outcome == "win" for move in analysis.moves)
