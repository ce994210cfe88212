"""Searchscope: a debugger for graph search. See `load`, `solve` and `steps`."""

from visualizer.errors import InputError
from visualizer.library import load, solve, steps

__all__ = ["InputError", "load", "solve", "steps"]
