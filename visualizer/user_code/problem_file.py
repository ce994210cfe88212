"""A user's own problem, from a Python file."""

import ast
import inspect
import re
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType

from visualizer.errors import InputError
from visualizer.user_code.entry import BERKELEY, as_source
from visualizer.world.puzzle import Puzzle
from visualizer.world.rules import is_problem
from visualizer.world.scene import Scene

MODULE = "user_problem"  # not "__main__", so that a block for running the file alone is skipped
_SIGNS = {"problem", "is_goal", "neighbors", "goal_test", "actions", "getSuccessors"}
_LONGEST_FILE = 1_000_000  # bytes that are looked at


def defines_problem(path: Path) -> bool:
    """Told from its text alone. A file that defines `search` is an algorithm."""
    try:
        with path.open("rb") as file:
            source = as_source(file.read(_LONGEST_FILE))
    except (OSError, ValueError):
        return False
    text = source if isinstance(source, str) else source.decode("utf-8", "replace")
    if not any(sign in text for sign in _SIGNS):  # a large graph is slow to parse
        return False
    try:
        body = ast.parse(source).body
        names = _bound(body)
        inner = _bound([s for each in body if isinstance(each, ast.ClassDef) for s in each.body])
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # running it will say where
        names, inner = (set(re.findall(rf"(?m)^{gap}def (\w+)", text)) for gap in ("", r"\s+"))
    if names & {*BERKELEY.values()}:  # Berkeley's search.py outlines a problem in a class
        inner = set()
    return "search" not in names and bool((names | inner) & _SIGNS)


def _bound(statements: list[ast.stmt]) -> set[str]:
    names = set()
    for statement in statements:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(statement.name)
        elif isinstance(statement, ast.ImportFrom):
            names |= {each.asname or each.name for each in statement.names}
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            found = (each for each in ast.walk(statement) if isinstance(each, ast.Name))
            names |= {each.id for each in found if isinstance(each.ctx, ast.Store)}
    return names


def problem_scene(path: str | Path) -> Scene:
    """Nothing in the file runs until the puzzle's rules are asked for."""
    file = Path(path).absolute()
    return Scene(Puzzle(file.name, partial(_define, file), file=file), 0, sources=(file,))


def _define(file: Path) -> object:
    try:
        code = compile(as_source(file.read_bytes()), str(file), "exec")
    except OSError as error:
        raise InputError(f"{file.name}: cannot be read: {error.strerror}") from None
    except SyntaxError as error:
        cause = f"{type(error).__name__}: {error.msg}"
        raise InputError(f"{file.name}, line {error.lineno or 1}: {cause}") from None
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = str(file)
    if str(file.parent) not in sys.path:  # for its own imports, whenever it makes them
        sys.path.insert(0, str(file.parent))
    exec(code, vars(module))
    return module if is_problem(module) else _only_problem(module, file.name)


def _only_problem(module: ModuleType, title: str) -> object:
    """An object named `problem`; else the one object, or the one class, that is a problem."""
    members = vars(module)
    if is_problem(members.get("problem")) and not inspect.ismodule(members["problem"]):
        return members["problem"]
    made = {
        name: member
        for name, member in members.items()
        if is_problem(member) and not (inspect.isclass(member) or inspect.ismodule(member))
    }
    classes = [m for m in members.values() if inspect.isclass(m) and m.__module__ == MODULE]
    for kind in classes if not made else ():
        with suppress(TypeError, ValueError, NotImplementedError):  # it needs arguments
            if not kind.__subclasses__() and is_problem(instance := kind()):
                made[kind.__name__] = instance
    if len(made) == 1:
        return next(iter(made.values()))
    if made:
        raise InputError(f"{title} has several problems ({', '.join(made)}): name one 'problem'")
    missing = [name for name in ("start", "is_goal", "neighbors") if name not in members]
    raise InputError(
        f"{title} has no {' and no '.join(missing)}. A problem is start, is_goal(state) and"
        " neighbors(state), or an object named 'problem'"
    )
