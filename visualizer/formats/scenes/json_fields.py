"""Checked access to JSON that may have been edited by hand."""

from collections.abc import Collection
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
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
