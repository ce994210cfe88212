"""Which function of a user's file is the algorithm."""

import ast
import codecs
import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.messages import listed

Function = Callable[..., object]
BERKELEY = {
    "astar": "aStarSearch",
    "ucs": "uniformCostSearch",
    "bfs": "breadthFirstSearch",
    "dfs": "depthFirstSearch",
}
_NAMES = {
    "astar": ("astar",),
    "ucs": ("ucs", "uniformcost", "dijkstra"),
    "bfs": ("bfs", "breadthfirst"),
    "dfs": ("dfs", "depthfirst"),
    "greedy": ("greedy", "greedybestfirst", "gbfs"),
}
_EXPANDING = {"neighbors", "getSuccessors"}
_LONGEST_FILE = 10_000_000  # bytes


class Unusable(Exception):
    """The cause, and perhaps its line."""


def source_of(path: Path) -> bytes | str:
    with path.open("rb") as file:
        data = file.read(_LONGEST_FILE + 1)
    if len(data) > _LONGEST_FILE:
        raise InputError("it is too large to be a program")
    return as_source(data)


def as_source(data: bytes) -> bytes | str:
    """Editors also save in encodings that Python does not expect."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if re.match(rb"(.*\n)?[ \t]*#.*coding[:=]", data):
        return data
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def is_named_for(name: str, like: str) -> bool:
    """
    >>> is_named_for("a_star_search", "astar"), is_named_for("tinyMazeSearch", "astar")
    (True, False)
    """
    return re.sub(r"[\W_]|graph|search", "", name.lower()) in _NAMES.get(like, ())


def holds_search(tree: ast.Module) -> bool:
    """Whether a file seems to hold an algorithm, told without running it."""
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom):
            if "search" in (each.asname for each in statement.names):
                return True
        elif isinstance(statement, ast.FunctionDef):
            name, arguments = statement.name, statement.args
            used = {each.attr for each in ast.walk(statement) if isinstance(each, ast.Attribute)}
            if name == "search" or any(is_named_for(name, like) for like in _NAMES):
                return True
            if len(arguments.args) - len(arguments.defaults) == 1 and used & _EXPANDING:
                return True
    return False


def written(members: Mapping[str, Any]) -> list[str]:
    """The algorithms that a function is named for, but not those left as Berkeley's outline."""
    names = [
        name
        for name, f in members.items()
        if inspect.isfunction(f) and _names_in([f]) != {"util", "raiseNotDefined"}
    ]
    return [like for like in _NAMES if any(is_named_for(name, like) for name in names)]


def choose(members: Mapping[str, Any], like: str | None) -> Function:
    """Berkeley's for `like`; `search`; the one named for `like`; or else the only one."""
    functions = {name: f for name, f in members.items() if callable(f) and not inspect.isclass(f)}
    usable = {name: f for name, f in functions.items() if takes_a_problem(f)}
    berkeleys = [name for name in BERKELEY.values() if name in usable]
    if BERKELEY.get(like or "astar") in berkeleys and (
        len(berkeleys) > 1 or "search" not in usable
    ):
        return _ordinary(usable[BERKELEY[like or "astar"]])
    if "search" in usable:
        return _ordinary(usable["search"])
    named = {name: f for name, f in usable.items() if like and is_named_for(name, like)}
    own = {
        name: f for name, f in usable.items() if getattr(f, "__module__", 0) == members["__name__"]
    }
    found = _likeliest(named or own)
    if len(found) == 1 and ("search" not in functions or _has_a_problem(*found.values())):
        return _ordinary(*found.values())
    if len(found) > 1:
        wanted = f"'search' or '{like}'" if like else "'search'"
        raise Unusable(f"it has several functions, {listed(list(found)[:6])}: name one {wanted}")
    if "search" in functions:
        raise Unusable("search must take one argument, the problem", _line(functions["search"]))
    raise Unusable("there is no function like 'def search(problem):' at the top level", 1)


def heuristic_parameter(function: Function) -> str | None:
    """The name under which it asks for h, as Berkeley's A* does. A default of its own holds."""
    for parameter in _parameters(function)[1:2]:
        default = parameter.default
        is_open = default is parameter.empty or getattr(default, "__name__", "") == "nullHeuristic"
        is_open |= default is None or function.__name__ == BERKELEY["astar"]
        if is_open and re.fullmatch(r"h|heur.*", parameter.name):
            return parameter.name
    return None


def _parameters(function: Function) -> list[inspect.Parameter]:
    is_plain = inspect.isfunction(function)
    return list(inspect.signature(function).parameters.values()) if is_plain else []


def takes_a_problem(function: Function) -> bool:
    try:
        name = heuristic_parameter(function)
        inspect.signature(function, follow_wrapped=False).bind(0, **({name: 0} if name else {}))
    except (TypeError, ValueError):
        return False
    return True


def _has_a_problem(function: Function) -> bool:
    return any(each.name.startswith("prob") for each in _parameters(function)[:1])


def _names_in(functions: Iterable[Function]) -> set[str]:
    codes = [inspect.unwrap(f).__code__ for f in functions if inspect.isfunction(inspect.unwrap(f))]
    for code in codes:  # it grows, by the functions inside
        codes += filter(inspect.iscode, code.co_consts)
    return {name for code in codes for name in code.co_names}


def _likeliest(functions: dict[str, Function]) -> dict[str, Function]:
    """Without second names, and without what only helps or tests another."""
    first_names = {id(f): name for name, f in reversed(functions.items())}
    found = {name: f for name, f in functions.items() if first_names[id(f)] == name}
    tests: list[Callable[[str, Function], object]] = [
        lambda name, f: not re.match(r"_|test|main$", name),
        lambda name, f: _has_a_problem(f) or _names_in([f]) & _EXPANDING,
        lambda name, f: name not in _names_in(other for other in found.values() if other is not f),
    ]
    for test in tests:
        found = {name: f for name, f in found.items() if test(name, f)} or found
    return found


def _line(function: Function) -> int | None:
    return function.__code__.co_firstlineno if inspect.isfunction(function) else None


def _ordinary(function: Function) -> Function:
    if inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function):
        cause = f"{function.__name__} must be an ordinary function, with no yield or async"
        raise Unusable(cause, _line(function))
    return function
