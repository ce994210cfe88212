"""Searchscope: a debugger for graph search. See `load`, `solve`, `export` and `show`."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from visualizer.errors import InputError

if TYPE_CHECKING:
    from visualizer.library import heuristics, load, solve, steps, walk
    from visualizer.scripting import export, show

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or its greeting is in every output

__all__ = ["InputError", "export", "heuristics", "load", "show", "solve", "steps", "walk"]


def __getattr__(name: str) -> Any:
    """The library is imported on first use, so that a command can catch Ctrl+C from its start."""
    if name not in __all__:
        raise AttributeError(f"module 'visualizer' has no attribute '{name}'")
    module = "scripting" if name in ("export", "show") else "library"
    globals()[name] = getattr(import_module(f"visualizer.{module}"), name)
    return globals()[name]
