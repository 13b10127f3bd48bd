"""Running and recording the textbook listings, and the trees that they are tried on."""

from winnable.page.core.scene import Scene
from winnable.page.shared.invocation import listing
from winnable.programs.loading import Program
from winnable.programs.recorder import record
from winnable.teach.algorithms import COUNT_BUDGET
from winnable.teach.lessons import lessons_of
from winnable.teach.timing import count_calls

NAMES = ("minimax", "alphabeta", "transposition")
TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]"


def random_tree(dice, depth):
    """Uneven, and with few values, so that there are ties and equal subtrees."""
    if not depth or dice.random() < 0.15:
        return dice.randint(-2, 2)
    return [random_tree(dice, depth - 1) for _ in range(dice.randint(1, 3))]


def plain(tree, choose=max):
    if isinstance(tree, int):
        return tree
    return choose(plain(branch, min if choose is max else max) for branch in tree)


def run(game, position, name, order=""):
    """The listing's answer and its calls, which the counter must have foretold."""
    algorithm = lessons_of(game).algorithm(name, order)
    program, arguments = (
        Program(algorithm.source(), algorithm.function),
        algorithm.arguments(position),
    )
    calls = count_calls(program, arguments)
    assert algorithm.calls(position, COUNT_BUDGET) == calls, (name, order, position)
    return program.load()(*arguments), calls


def flat(node):
    return [node, *(below for child in node.get("children", []) for below in flat(child))]


def story_of(kind, game, position, name, order=""):
    subject = listing(Scene.opening(game, position), name, order)
    return kind(subject, record(subject.program, subject.arguments))


def all_frames(ask, **request):
    """Every frame of a run. A run with no steps still has one frame, which says why."""
    count = ask("frame", step=0, **request)["value"]["count"]
    return [ask("frame", step=step, **request)["value"] for step in range(count or 1)]


def yours(code):
    """The request to step through a visitor's solution of Nim Game."""
    solution = {"problem": "292", "code": code}
    return {
        "game": "subtraction:1,2,3",
        "position": "3",
        "algorithm": "yours",
        "solution": solution,
    }
