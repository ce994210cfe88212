"""Opening a file, an example or pasted text."""

import os
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

import numpy as np

from visualizer.collector import NEVER, collecting
from visualizer.errors import InputError
from visualizer.formats.examples import example_names, load_example
from visualizer.formats.messages import located
from visualizer.formats.registry import FORMATS, READABLE_SUFFIXES, Reader, read_by_content
from visualizer.formats.scenes import scene_file
from visualizer.formats.settling import allows_ends
from visualizer.formats.source import MAX_FILE_BYTES, TOO_LARGE, Source
from visualizer.world.names import hint
from visualizer.world.puzzle import Puzzle
from visualizer.world.puzzles import PUZZLES
from visualizer.world.reading import Reading
from visualizer.world.scene import Scene, is_log
from visualizer.world.world import World

_REFUSED = {
    **dict.fromkeys(
        (".xlsx", ".xls", ".ods"), "workbooks are not read: save as CSV, or paste the cells"
    ),
    **dict.fromkeys(
        (".gexf", ".net", ".mtx", ".gr"),
        "this graph format is not read: save as GraphML, or list the edges as from,to,cost",
    ),
}
_OF_THE_FILE = (
    *("world", "start", "targets", "dots", "remarks", "left_out"),
    *("reading", "kind_of_file", "legend", "other_readings", "sources"),
)


def load(source: str | Path, **reading: Any) -> Scene:
    """Open a file, a bundled example or a puzzle. The keywords are those of a `Reading`."""
    path = Path(source)
    with located(source):
        # Unlike those of Path, the tests in os.path never raise on an impossible name.
        if str(source).lower() in example_names() and not os.path.isfile(path):  # noqa: PTH113
            return _with_tables(
                load_example(str(source).lower()), Source(reading=Reading(**reading))
            )
        if str(source).lower() in PUZZLES and not os.path.isfile(path):  # noqa: PTH113
            puzzle = Scene(Puzzle.named(str(source).lower()), 0)
            return _with_tables(puzzle, Source(reading=Reading(**reading)))
        suffix = path.suffix.lower()
        if suffix in _REFUSED:
            raise InputError(_REFUSED[suffix])
        if not os.path.lexists(path):
            raise InputError(f"there is no such file or example{hint(path.name, _near(path))}")
        if is_log(path):
            from visualizer.formats.logs import own_map

            return _read(own_map.read, Source(path))
        reader = FORMATS[suffix].read if suffix in FORMATS else read_by_content
        return _read(reader, Source(path, reading=Reading(**reading)))


def parse_text(text: str, **reading: Any) -> Scene:
    """Read pasted text, by the same rules as a text file."""
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"the text is {TOO_LARGE}")
    return _read(read_by_content, Source(pasted=text, reading=Reading(**reading)))


def from_rows(rows: Any, **reading: Any) -> Scene:
    """Read an array or a list of rows."""
    from visualizer.formats.grids.arrays import read_rows

    return _read(partial(read_rows, rows), Source(reading=Reading(**reading)))


def read_for(scene: Scene, **query: Any) -> Scene:
    """The scene, read again if the endpoints may change what its file was taken to mean.

    Only what the file gave is replaced. A map that has changed since is taken as it stands.
    """
    if scene.reading is None or not scene.sources or not (scene.legend or scene.other_readings):
        return scene
    reading = replace(scene.reading, **query)
    is_open = any(
        row.is_guess or (row.name.isdigit() and row.meaning == "start") for row in scene.legend
    )
    if is_open and not (reading.ends or scene.ends):
        return scene
    if not is_open and (not reading.ends or allows_ends(scene, reading)):
        return scene
    try:
        first = load(scene.sources[0], **vars(scene.reading))
    except InputError:
        return scene
    reading = _with_ends_set(reading, scene, first)
    if not reading.ends or not _is_same_map(first.world, scene.world):
        return scene
    if scene.settings != first.settings or scene.world.radius:  # readings may agree only without
        reading = replace(reading, search=None)
    again = load(scene.sources[0], **vars(reading)).in_units(reading.xy, scene.world.radius)
    again = again.between(reading.start, *reading.targets)
    return replace(scene, **{name: getattr(again, name) for name in _OF_THE_FILE})


def _with_ends_set(reading: Reading, scene: Scene, first: Scene) -> Reading:
    """An end that the query leaves out is the scene's, unless that is just the file's own mark."""
    assert first.reading is not None
    world = scene.world.in_units(reading.xy)
    place = world.xy_of if world.xy else world.address
    start, targets = reading.start, reading.targets
    is_start_set = scene.start != first.start or first.reading.start is not None
    if start is None and scene.start is not None and is_start_set:
        start = place(scene.start)
    if not targets and (scene.targets != first.targets or first.reading.targets):
        targets = tuple(map(place, scene.targets))
    return replace(reading, start=start, targets=targets, xy=world.xy)


def _is_same_map(one: World, other: World) -> bool:
    if type(one) is not type(other):
        return False
    parts, others = (vars(world.in_units(False, 0)) for world in (one, other))
    for name in (each.name for each in fields(cast(Any, one))):
        pair = parts[name], others[name]
        has_array = any(isinstance(part, np.ndarray) for part in pair)
        if not (np.array_equal(*pair) if has_array else pair[0] == pair[1]):
            return False
    return True


def is_scene_file(path: str | Path, has_loaded: bool = False) -> bool:
    """Whether saving a scene there would write a scene, and replace nothing but a scene."""
    path = Path(path)
    if path.suffix.lower() != ".json" or is_log(path):
        return False
    if not os.path.lexists(path):
        return True
    try:
        # A file that has loaded is valid, so it need not be parsed again.
        return (scene_file.is_meant if has_loaded else scene_file.is_scene)(Source(path).text)
    except InputError:
        return False


# A large file becomes a million objects, which the collector would look through many times.
@collecting(NEVER)
def _read(reader: Reader, source: Source) -> Scene:
    scene = _with_tables(reader(source), source)
    reading, remarks = replace(source.reading, search=None), list(scene.remarks)
    for option, is_given in ("--wall", reading.wall is not None), ("--legend", reading.legend):
        if is_given and not scene.legend:
            remarks.append(f"{option} has no effect here: it applies to the symbols of a grid.")
    return replace(scene, sources=tuple(source.opened), reading=reading, remarks=tuple(remarks))


def _with_tables(scene: Scene, source: Source) -> Scene:
    if source.reading.h_file is None and source.reading.positions_file is None:
        return scene
    from visualizer.formats.graphs.node_tables import with_tables

    return replace(with_tables(scene, source), sources=tuple(source.opened))


def _near(path: Path) -> list[str]:
    """The names that a mistyped path may have meant."""
    try:
        files = [file.name for file in path.parent.iterdir() if file.suffix in READABLE_SUFFIXES]
    except (OSError, ValueError):
        files = []
    return files[:2000] + ([*example_names(), *PUZZLES] if path.parent == Path() else [])
