"""New boards, mazes, and changes to a whole board."""

import math
import random
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from visualizer.app.actions.editing.graph_text import GraphText
from visualizer.app.actions.editing.puzzle_start import PuzzleStart
from visualizer.app.actions.editing.shapes import edit_board
from visualizer.app.actions.editing.typed_ends import EndsForm
from visualizer.app.actions.kinds import handling_of
from visualizer.app.actions.storage.files import Files
from visualizer.app.context import Context
from visualizer.app.model.document import Origin
from visualizer.app.screen.maze_film import MazeFilm
from visualizer.app.widgets.form import Field, Form, Switch, whole_number
from visualizer.world.default_ends import random_start
from visualizer.world.edits import end_edits, graph_edits, grid_edits
from visualizer.world.edits.resizing import ANCHORS, resized
from visualizer.world.kinds import grid_of
from visualizer.world.limits import MAX_SIDE, check_grid_size
from visualizer.world.scene import Scene


def _size(rows: str, columns: str) -> tuple[int, int]:
    size = whole_number(rows, "Rows"), whole_number(columns, "Columns")
    check_grid_size(*size)
    return size


class Maker:
    def __init__(self, context: Context, files: Files, start: PuzzleStart) -> None:
        self._start = start
        self._context, self._document, self._files = context, context.session.document, files
        self.graph_text = GraphText(context, files.show)
        self.maze_size = 31, 41
        self.maze_seed: int | None = None

    def ask_new_board(self) -> None:
        fields = Field("Rows", "15"), Field("Columns", "21")
        advice = f"From 1×2 to {MAX_SIDE}×{MAX_SIDE}."

        def submit(rows: str, columns: str) -> None:
            self._begin(grid_edits.blank(*_size(rows, columns)), "board")

        self._context.popups.open(Form("New board", fields, submit, advice=advice, button="Create"))

    def ask_resize(self) -> None:
        grid, anchors = grid_of(self._document.scene), deque(ANCHORS)

        def submit(rows: str, columns: str) -> None:
            size = _size(rows, columns)
            change = partial(resized, size=size, anchor=anchors[0])
            edit_board(self._context, "Resizing", change, self._context.board.fit, math.prod(size))

        fields = Field("Rows", str(grid.rows)), Field("Columns", str(grid.columns))
        new = "unknown, and every cell keeps its place in metres" if grid.has_scale else "floor"
        advice = f"Rows and columns are added or cut off. New cells are {new}."
        switches = [Switch(lambda: f"Keep the {anchors[0]}", partial(anchors.rotate, -1))]
        self._context.popups.open(
            Form("Resize", fields, submit, advice=advice, switches=switches, width=400)
        )

    def new_graph(self) -> None:
        self._begin(graph_edits.blank(), "graph")

    def _begin(self, scene: Scene, name: str, then: Callable[[], object] | None = None) -> None:
        """A map that can be made again at will, so it needs no saving until it is edited."""
        settings = self._document.scene.settings.changed(visit="any")
        if "moves" not in scene.world.settings_used(4):
            settings = settings.changed(heuristic=None)  # one chosen for cells may overestimate
        scene = replace(scene, settings=settings)
        self._files.show(scene, Origin(name, saved=scene), then)

    def ask_maze_size(self) -> None:
        seed = "" if self.maze_seed is None else str(self.maze_seed)
        fields = (
            Field("Rows", str(self.maze_size[0])),
            Field("Columns", str(self.maze_size[1])),
            Field("Seed (optional)", seed),
        )

        def submit(rows: str, columns: str, seed: str) -> None:
            self.maze_seed = whole_number(seed, "The seed") if seed.strip() else None
            self.maze_size = _size(rows, columns)
            self._context.notices.say("Now choose a kind of maze in the Maps menu.")

        self._context.popups.open(Form("Size and seed of mazes", fields, submit, width=400))

    def maze(self, kind: str) -> None:
        from visualizer.world import mazes

        seed = random.randrange(100_000) if self.maze_seed is None else self.maze_seed
        rows, columns = self.maze_size

        def done(maze: mazes.Maze) -> None:
            note = f"{mazes.KINDS[kind]}, {rows}×{columns}, seed {seed}."

            def play() -> None:
                self._context.board.film = MazeFilm(grid_of(maze.scene), maze.order, maze.initial)

            self._begin(replace(maze.scene, note=note), f"{kind}-{seed}", play)

        work = partial(mazes.generate, kind, rows, columns, seed)
        self._context.jobs.start(
            "Building the maze", work, done, apart=rows * columns > 40_000, slot="map"
        )

    @property
    def can_become_graph(self) -> bool:
        return handling_of(self._document.scene.world).can_become_graph

    def become_graph(self) -> None:
        scene = self._context.session.panes.scene
        if self.can_become_graph:
            graph = handling_of(scene.world).as_graph(scene)
            self._files.show(graph, Origin(f"{self._document.origin.name}-graph"))

    def clear_walls(self) -> None:
        scene = self._document.scene
        if not self._context.session.quiz:
            self._document.edit(handling_of(scene.world).without_walls(scene))

    def random_start(self) -> None:
        scene = self._document.scene
        if self._start.puzzle:
            self._start.ask_shuffle()
            return

        def done(node: int) -> None:
            if self._document.scene.world is scene.world:
                self._document.edit(end_edits.with_start(self._document.scene, node))

        self._context.jobs.start(
            "Finding a start", partial(random_start, scene, random.Random()), done, slot="start"
        )

    @property
    def can_edit(self) -> bool:
        return not self._context.session.is_locked

    def ask_ends(self) -> None:
        self._context.popups.open(EndsForm(self._document))

    def ask_note(self) -> None:
        def submit(note: str) -> None:
            self._document.edit(replace(self._document.scene, note=note.strip()))

        field = Field("Shown above the board, and saved with the scene", self._document.scene.note)
        self._context.popups.open(Form("Note", [field], submit, width=620))
