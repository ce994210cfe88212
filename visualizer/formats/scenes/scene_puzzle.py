"""The "puzzle" part of a scene file. It names a bundled puzzle, and never any code."""

from dataclasses import replace
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
from visualizer.formats.scenes.json_fields import each_of, expect, fields, one_or_several
from visualizer.world.names import hint
from visualizer.world.puzzle import Puzzle
from visualizer.world.puzzles import PUZZLES


def to_json(puzzle: Puzzle) -> dict[str, Any]:
    if puzzle.bundled is None:
        raise InputError(f"a scene never runs code, so it cannot hold {puzzle.title}")
    return {
        "name": puzzle.bundled,
        **one_or_several("target", list(map(str, puzzle.target_places))),
    }


def from_json(value: Any) -> Puzzle:
    members = fields(value, '"puzzle"', ("name", "target", "targets"))
    if (name := expect(members.get("name"), str, "the puzzle's name")) not in PUZZLES:
        raise InputError(f"{quoted(name)} is not a bundled puzzle{hint(name, PUZZLES)}")
    targets = tuple(expect(place, str, "a target") for place in each_of(members, "target"))
    return replace(Puzzle.named(name), target_places=targets)
