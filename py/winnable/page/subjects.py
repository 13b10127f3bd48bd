"""The program that a Steps or race request is about: a textbook listing, or the visitor's code."""

from typing import Any, NamedTuple

from winnable.judge.checker import visitor_program
from winnable.judge.problems import find_problem
from winnable.page.scene import Request, Scene, read_scene
from winnable.text import InputError, LimitError
from winnable.trace.algorithms import Algorithm
from winnable.trace.programs import Program

OWN = "yours"
MAX_TEXT = 500  # every call on the stack holds a copy of the position


class Subject(NamedTuple):
    """A program, and the arguments that stand for the current position."""

    scene: Scene
    program: Program
    arguments: tuple[Any, ...]
    algorithm: Algorithm | None  # None for the visitor's code


def read_subject(request: Request) -> Subject:
    """The subject that a request names in `algorithm`."""
    scene = read_scene(request)
    if len(scene.game.notation.format(scene.position)) > MAX_TEXT:
        raise LimitError("limit.steps", limit=MAX_TEXT)
    if request["algorithm"] != OWN:
        algorithm = scene.game.lessons.algorithm(request["algorithm"])
        program = Program(algorithm.source(), algorithm.function)
        return Subject(scene, program, algorithm.arguments(scene.position), algorithm)
    problem = find_problem(request["own"]["problem"])
    fits = scene.game.name == problem.game and not scene.game.misere
    arguments = problem.arguments_of(scene.position) if fits else None
    if arguments is None:
        raise InputError("input.not_an_input", problem=problem.number)
    return Subject(scene, visitor_program(problem, request["own"]["code"]), arguments, None)
