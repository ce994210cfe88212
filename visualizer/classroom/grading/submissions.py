"""Which files of a folder are students' submissions, told without running any."""

import ast
import os
import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from visualizer.errors import InputError
from visualizer.formats.source import cause
from visualizer.user_code.entry import holds_search, is_named_for, source_of
from visualizer.world.names import name_order
from visualizer.world.scene import is_python

_CLUTTER = re.compile(r"\..*|__pycache__|__MACOSX|venv|site-packages|Thumbs\.db|desktop\.ini")
_MISNAMED = re.compile(r".+\.(ipynb|py\.txt)", re.I)  # surely meant as one, so it gets a row
_HELPER = re.compile(r"__\w+__|utils?|helpers?|game|setup|conftest|autograder|.*searchAgents.*")


class Submissions(NamedTuple):
    files: list[Path]  # a student's folder stands in for the file that it lacks
    left_out: list[Path]


@dataclass(frozen=True)
class _Program:
    path: Path
    imports: frozenset[str] = frozenset()
    searches: bool | None = None  # None if it cannot be parsed


def submissions(folder: Path, like: str) -> Submissions:
    """Whatever is not surely a helper gets a row, so that no student is passed over unseen."""
    try:
        entries = [each for each in folder.iterdir() if not _CLUTTER.fullmatch(each.name)]
    except OSError as error:
        raise InputError(f"{folder}: {cause(error)}") from None
    loose = [_read(each) for each in entries if is_python(each.name) and not os.path.isdir(each)]  # noqa: PTH112
    inside = {each: _programs_in(each) for each in entries if os.path.isdir(each)}  # noqa: PTH112
    imported = _imported([*loose, *(each for its in inside.values() for each in its)])
    files = [each.path for each in loose if not _is_helper(each, imported)]
    files += [each for each in entries if _MISNAMED.fullmatch(each.name)]
    inside = {sub: its for sub, its in inside.items() if sub.name not in _imported(loose)}
    used = {*files}
    if any(inside.values()):
        used |= inside.keys()
        files += [file for sub, its in inside.items() for file in _handed_in(its, like) or [sub]]
    if not files:
        raise InputError(f"{folder} holds no submission: no .py file with a search function")
    left_out = [each for each in entries if each not in used]
    return Submissions(*(sorted(paths, key=_by_name) for paths in (files, left_out)))


def _by_name(path: Path) -> list[tuple[str, str]]:
    return [name_order(part) for part in path.parts]


def _programs_in(folder: Path) -> list[_Program]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _CLUTTER.fullmatch(name)]
        names = [name for name in names if is_python(name) and not _CLUTTER.fullmatch(name)]
        found += [_read(Path(parent, name)) for name in names]
    return found


def _read(path: Path) -> _Program:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source_of(path))
    except (OSError, InputError, SyntaxError, ValueError, RecursionError, MemoryError):
        return _Program(path)
    names: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    imports = frozenset(name.partition(".")[0] for name in names) - {path.stem}
    return _Program(path, imports, holds_search(tree))


def _imported(programs: list[_Program]) -> set[str]:
    return {name for program in programs for name in program.imports}


def _is_helper(program: _Program, imported: set[str]) -> bool:
    name = program.path.stem
    if program.searches:
        return bool(_HELPER.fullmatch(name)) and name in imported
    return bool(_HELPER.fullmatch(name)) or name in imported


def _handed_in(programs: list[_Program], like: str) -> list[Path]:
    """The likeliest of one student's files. Where several are as likely, all of them."""
    imported = _imported(programs)

    def likelihood(program: _Program) -> tuple[bool, ...]:
        name = program.path.stem
        is_expected = name == "search" or is_named_for(name, like)
        return (
            is_expected and program.searches is not False,
            not _is_helper(program, imported),
            bool(program.searches),
            program.searches is None,
            is_named_for(name, like),
            name not in imported,
        )

    best = max(map(likelihood, programs), default=())
    return [each.path for each in programs if likelihood(each) == best and any(best[:2])]
