"""The program that a Steps or race request is about: a textbook listing, or the visitor's code."""

from typing import TYPE_CHECKING, Any, NamedTuple, NotRequired, TypedDict

from winnable.page.scene import Scene, SceneRequest, read_scene
from winnable.programs.loading import Program
from winnable.teach.algorithms import Algorithm
from winnable.teach.lessons import lessons_of
from winnable.teach.nodes import Node
from winnable.words.text import InputError, LimitError

if TYPE_CHECKING:
    from winnable.judge.problem import Problem

OWN = "yours"


class OwnCode(TypedDict):
    problem: str
    code: str


class SubjectRequest(SceneRequest):
    algorithm: str
    order: NotRequired[str]
    own: NotRequired[OwnCode]


class Subject(NamedTuple):
    """A program, and the arguments that stand for the current position."""

    scene: Scene
    program: Program
    arguments: tuple[Any, ...]
    algorithm: Algorithm | None  # None for the visitor's code


def listing(scene: Scene, name: str, order: str = "") -> Subject:
    """A textbook algorithm, at the position that a game has reached."""
    algorithm = lessons_of(scene.game).algorithm(name, order)
    first, *rest = algorithm.arguments(scene.position)
    if isinstance(first, Node):  # the position alone may not tell the turn and the points
        first = first._replace(is_max=not scene.turn, lead=scene.points[0] - scene.points[1])
    program = Program(algorithm.source(), algorithm.function)
    return Subject(scene, program, (first, *rest), algorithm)


def problem_numbered(number: str) -> "Problem":
    """One of the checker's problems. The checker is large, so a listing does not wait for it."""
    from winnable.judge.problems import find_problem

    return find_problem(number)


def read_own(own: OwnCode) -> tuple["Problem", Program]:
    """The visitor's code, and the problem that it is for."""
    from winnable.judge.checker import visitor_program

    problem = problem_numbered(own["problem"])
    return problem, visitor_program(problem, own["code"])


def read_subject(request: SubjectRequest) -> Subject:
    """The subject that a request names in `algorithm`."""
    scene = read_scene(request)
    game = scene.game
    if len(game.notation.format(scene.position)) > game.notation.longest_in_steps:
        raise LimitError("limit.steps", limit=game.notation.longest_in_steps)
    if request["algorithm"] != OWN:
        return listing(scene, request["algorithm"], request.get("order", ""))
    problem, program = read_own(request["own"])
    fits = game.name == problem.game and not game.misere
    arguments = problem.arguments_of(scene.position) if fits else None
    if arguments is None:
        raise InputError("input.not_an_input", problem=problem.name)
    return Subject(scene, program, arguments, None)
