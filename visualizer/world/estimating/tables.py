"""A graph's tables of h, and what files call them."""

import re
from collections.abc import Mapping

from visualizer.world.names import name_order

Tables = Mapping[str, Mapping[int, float]]  # by name; a node left out has h 0
PLAIN = "table"  # the name of the one that files call h
_KEY = re.compile(r"h_(\w+)|h\d+")
_RESERVED = PLAIN, "zero", "default", "all"


def table_name(key: object) -> str | None:
    """The table that a column or an attribute holds, if any.

    >>> [table_name(key) for key in ("h", "h_sld", "h2", "h_zero", "height")]
    ['table', 'sld', 'h2', 'h_zero', None]
    """
    if not isinstance(key, str) or not (found := _KEY.fullmatch(key)):
        return PLAIN if key == "h" else None
    name = found[1]
    return key if not name or name in _RESERVED or _KEY.fullmatch(name) else name


def table_key(name: str) -> str:
    return "h" if name == PLAIN else name if _KEY.fullmatch(name) else f"h_{name}"


def in_order(tables: Tables) -> Tables:
    """Those that have values, with the default first, whichever way a file lists them."""
    names = sorted(tables, key=lambda name: (name != PLAIN, name_order(name)))
    return {name: tables[name] for name in names if tables[name]}
