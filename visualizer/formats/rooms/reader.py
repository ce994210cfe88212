"""A maze of rooms in any of its forms, and what the marks in its rooms mean."""

from dataclasses import replace
from functools import partial

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.legend import Proposal, interpret
from visualizer.formats.grids.legend.usual_signs import take_marks
from visualizer.formats.grids.symbols import Symbols
from visualizer.formats.rooms import cells, drawing, table, wall_bits
from visualizer.formats.rooms.maze import Ends, Maze
from visualizer.formats.source import Source
from visualizer.formats.text.page import Fit
from visualizer.world.grid import Grid
from visualizer.world.kinds import grid_of
from visualizer.world.reading import Ambiguous, Choice
from visualizer.world.scene import Scene
from visualizer.world.thin_walls import with_outline

_FORMS = drawing.find, table.find, cells.find, wall_bits.find
_NOT_ROOMS = (
    "this is not a maze of rooms: a drawing with walls between its cells, "
    "or the four sides of each room, on which its neighbours agree"
)
_LIKE_WALLS = "#█▓X"
_MOST_MARKS = 10  # with more, and digits among them, the rooms are numbered


def fit(source: Source) -> Fit:
    found = source.once(_find)
    return Fit.NO if found is None else found.fit if isinstance(found, Maze) else Fit.SURE


def read(source: Source) -> Scene:
    if isinstance(found := source.once(_find), Maze):
        return _scene(found, source)
    raise found or InputError(_NOT_ROOMS)


def read_maz(source: Source) -> Scene:
    """Micromouse programs give this suffix to bytes, and to text."""
    from visualizer.formats import by_content

    maze = wall_bits.from_bytes(source.data)
    return _scene(maze, source) if maze else by_content.read(source)


def _find(source: Source) -> Maze | InputError | None:
    """A form raises an error only if the file is surely meant for it."""
    try:
        return next(filter(None, (find(source) for find in _FORMS)), None)
    except InputError as error:
        return error


def _scene(maze: Maze, source: Source) -> Scene:
    if not maze.marks:
        grid = Grid.empty(*maze.walls.shape) if maze.costs is None else Grid.from_costs(maze.costs)
        return _between_stated_ends(maze, grid, source)
    return interpret(_symbols(maze), source, partial(_propose, maze), partial(_with_walls, maze))


def _between_stated_ends(maze: Maze, grid: Grid, source: Source) -> Scene:
    def changes(ends: Ends) -> dict[str, object]:
        """For the endpoints that the user has not given."""
        said: dict[str, object] = {}
        if ends.start is not None and source.reading.start is None:
            said["start"] = "{},{}".format(*grid.cell(ends.start))
        if ends.targets and not source.reading.targets:
            said["targets"] = tuple("{},{}".format(*grid.cell(end)) for end in sorted(ends.targets))
        return said

    if changes(maze.ends[0]) != changes(maze.ends[-1]):
        choices = map(Choice, ("(row, column)", "(x, y)"), map(changes, maze.ends))
        raise Ambiguous("the endpoints could be (row, column) or (x, y).", list(choices))
    return _with_walls(maze, Scene(grid, *maze.ends[0]))


def _symbols(maze: Maze) -> Symbols:
    """A room shows its rarest mark, unless several letters or digits make a label."""
    texts = [" ", *sorted(maze.marks, key=lambda mark: -len(maze.marks[mark])), "label"]
    codes = np.zeros(maze.walls.size, np.min_scalar_type(len(texts)))
    letters = np.zeros(maze.walls.size, np.uint8)
    for code, mark in enumerate(texts[1:-1], 1):
        codes[maze.marks[mark]] = code
        letters[maze.marks[mark]] += mark.isalnum() and mark not in maze.trails
    codes[letters > 1] = len(texts) - 1
    return Symbols(codes.reshape(maze.walls.shape), texts)


def _propose(maze: Maze, proposal: Proposal) -> None:
    symbols = proposal.symbols
    signs, counts = symbols.signs, symbols.counts
    if len(signs) <= _MOST_MARKS or not any(map(str.isdigit, signs)):
        take_marks(proposal)
    others = proposal.undecided(code for sign, code in signs.items() if sign != " ")
    crosses = [code for code in others if symbols.texts[code] in "Xx" and counts[code] == 1]
    if crosses and proposal.meaning("start") and not proposal.meaning("target"):
        proposal.take(crosses[:1], "target")
        proposal.remarks.append(f"There is no T, so {symbols.texts[crosses[0]]} is the target.")
    upright, level = with_outline(maze.walls)
    is_shut = upright[:, 1:] & upright[:, :-1] & level[1:] & level[:-1]
    solid = [
        code
        for code in proposal.undecided(others)
        if symbols.texts[code] in _LIKE_WALLS and symbols.texts[code] not in maze.trails
        if not is_shut[symbols.mask([code])].all()
    ]
    proposal.doubt_walls(dict.fromkeys(solid, "floor"))
    if rest := proposal.undecided(others):
        proposal.remarks.append(f"It makes no difference that a room has {proposal.spelled(rest)}.")
    proposal.take(signs.values(), "floor")


def _with_walls(maze: Maze, scene: Scene) -> Scene:
    grid = replace(grid_of(scene), thin_walls=maze.walls)
    remarks = [
        f"Read as a maze of {grid.rows}×{grid.columns} rooms.",
        *maze.remarks,
        *scene.remarks,
    ]
    start, targets = scene.start, scene.targets
    doors = [door for door in maze.doors if door not in scene.ends and grid.can_enter(door)]
    if not scene.ends and len(doors) == 2:
        start, targets = doors[0], (doors[1],)
        remarks.append("The two gaps in the outer wall are the start and the target.")
    elif scene.ends and len(doors) == 1 and (start is None or not targets):
        remarks.append(f"The gap in the outer wall is the {'target' if not targets else 'start'}.")
        start, targets = doors[0] if start is None else start, targets or (doors[0],)
    return replace(scene, world=grid, start=start, targets=targets, remarks=tuple(remarks))
