"""Changed copies of the objects that every query and every frame passes through."""

from typing import Any, TypeVar

_Thing = TypeVar("_Thing")


def altered(thing: _Thing, /, **changes: Any) -> _Thing:
    """Like `dataclasses.replace`, which would take a tenth of a short query's time.

    It keeps cached properties too, so they must not depend on what is changed.
    """
    twin = object.__new__(type(thing))
    vars(twin).update(vars(thing), **changes)
    if hasattr(twin, "__post_init__"):
        twin.__post_init__()
    return twin
