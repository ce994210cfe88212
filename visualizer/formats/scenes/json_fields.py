"""Checked access to JSON that may have been edited by hand."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
from visualizer.world.arrays import Floats
from visualizer.world.limits import MAX_COST
from visualizer.world.names import hint

_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", int: "a count"}


def expect(value: Any, kind: type, what: str) -> Any:
    if type(value) is not kind:
        raise InputError(f"{what} must be {_KINDS[kind]}")
    if isinstance(value, str) and value.encode(errors="replace").decode() != value:
        raise InputError(f"{what} is not valid Unicode")
    return value


def fields(value: Any, what: str, known: Collection[str]) -> dict[str, Any]:
    """An object with no unknown keys: a misspelt key must not pass for a default."""
    members: dict[str, Any] = expect(value, dict, what)
    for key in members:
        if key not in known:
            raise InputError(f"{what} has an unknown key {quoted(key)}{hint(key, known)}")
    return members


def number(value: Any, what: str, lowest: float = 0) -> float:
    if type(value) not in (int, float) or not lowest <= value <= MAX_COST:
        raise InputError(f"{what} must be a number from {lowest:g} to {MAX_COST:g}")
    return float(value)


def expect_all(values: list[Any], kind: type, what: str) -> list[Any]:
    """In `what`, {} stands for a value's place, from 1."""
    with suppress(UnicodeError):
        if set(map(type, values)) <= {kind} and (kind is not str or "".join(values).encode()):
            return values
    return [expect(value, kind, _nth(what, place)) for place, value in enumerate(values)]


def numbers(values: list[Any], what: str, lowest: float = 0) -> Floats:
    with suppress(OverflowError):
        if set(map(type, values)) <= {int, float}:
            column = np.array(values, np.float64)
            if ((lowest <= column) & (column <= MAX_COST)).all():
                return column
    return np.array([number(value, _nth(what, n), lowest) for n, value in enumerate(values)])


def _nth(what: str, place: int) -> str:
    return str(place + 1).join(what.rsplit("{}", 1))


def positive(value: Any, what: str) -> float:
    if type(value) not in (int, float) or not 0 < value <= MAX_COST:
        raise InputError(f"{what} must be a positive number, at most {MAX_COST:g}")
    return float(value)


def one_or_several(key: str, values: list[Any]) -> dict[str, Any]:
    """
    >>> one_or_several("target", ["A"]), one_or_several("target", ["A", "B"])
    ({'target': 'A'}, {'targets': ['A', 'B']})
    """
    return {key: values[0]} if len(values) == 1 else {f"{key}s": values}


def each_of(members: dict[str, Any], key: str) -> list[Any]:
    """What `one_or_several` wrote."""
    one, several = members.get(key), expect(members.get(f"{key}s", []), list, f'"{key}s"')
    return [*([] if one is None else [one]), *several]
