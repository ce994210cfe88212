"""The middle of the window: one board, or several under one camera."""

import math
import time
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from visualizer.app.model.run import Run
from visualizer.app.model.session import Session
from visualizer.app.screen.maze_film import MazeFilm
from visualizer.app.screen.pane_frame import draw_remarks, draw_title, remarks_on
from visualizer.app.widgets.control import Control
from visualizer.explain.results import pane_labels
from visualizer.render.camera import Camera
from visualizer.render.canvas import Canvas
from visualizer.render.fonts import Fonts
from visualizer.render.geometry import Box, Point
from visualizer.render.kinds import has_states, look_of, overlays_of, view_obstacle
from visualizer.render.legend_keys import Key, legend_keys
from visualizer.render.panes import PANE_HEADER, split
from visualizer.render.puzzle.on_map import on_map, searched_at
from visualizer.render.puzzle.playing import Projector
from visualizer.render.theme import Theme, mix
from visualizer.render.view import Overlay, Picture, View, ViewName
from visualizer.render.views import make_view
from visualizer.world.arrays import Ints
from visualizer.world.frozen import altered
from visualizer.world.world import World


@dataclass(frozen=True)
class Pane:
    """One board as it was last drawn."""

    box: Box
    area: Box
    view: View
    camera: Camera
    picture: Picture

    def node_at(self, point: Point) -> int | None:
        return self.view.node_at(self.picture, self.area, self.camera, point)

    def searched_at(self, point: Point) -> int | None:
        """The search's node: on a tour, a place on the map stands for a state."""
        node = self.node_at(point)
        return searched_at(self.picture, node) if node is not None and self.view.is_map else node


class Board:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.view_name: ViewName = "grid"
        self.overlay: Overlay | None = None
        self.shows_best = False
        self.wants_one_board = False  # in a comparison, with the paths laid over each other
        self.marked: int | None = None
        self._witness: tuple[World, object, int] | None = None  # with its heuristic
        self.film: MazeFilm | None = None
        self.panes: list[Pane] = []
        self._camera: Camera | None = None  # None fits the board to the window
        self._views: dict[tuple[ViewName, int], View] = {}
        self._shown: object = None
        self._projectors: defaultdict[int, Projector] = defaultdict(Projector)
        self._box: Box | None = None
        self._foot = 0.0  # below each board, for remarks
        self._held_in: Box | None = (
            None  # the room in which an edit, not the user, fixed the camera
        )

    def view(self, name: ViewName, pane: int = 0) -> View:
        if (name, pane) not in self._views:
            self._views[name, pane] = make_view(name)
        return self._views[name, pane]

    def choose_view(self, name: ViewName) -> None:
        self.view_name, self.panes = name, []
        self.fit()

    @property
    def can_lay_paths_over(self) -> bool:
        return self._session.panes.comparing and self.view(self.view_name).is_map

    @property
    def is_one_board(self) -> bool:
        return self.wants_one_board and self.can_lay_paths_over

    def toggle_one_board(self) -> None:
        self.wants_one_board = not self.wants_one_board
        self.choose_view(self.view_name)
        if self.wants_one_board:
            self._session.playback.go_to(math.inf)

    def legend(self, theme: Theme) -> list[Key]:
        """The active pane's keys, and the cells' colours that only another pane has."""
        active = self.panes[self._session.panes.active]
        keys = legend_keys(theme, active.picture, self.view_name)
        for pane in self.panes:
            if pane.picture is active.picture:
                continue
            for place, key in enumerate(legend_keys(theme, pane.picture, self.view_name)):
                if key.shape == "tile" and all(key.fill != known.fill for known in keys):
                    keys.insert(place, key)
        return keys

    def fit(self) -> None:
        self._camera = self._held_in = None

    def point_out(self, node: int) -> None:
        """Ring a node of the map while faults are marked, and come near enough to read it."""
        scene, area = self._session.panes.scene, self.panes[0].area if self.panes else None
        self._witness = scene.world, scene.settings.heuristic, node
        self.choose_view(look_of(scene.world).natural_view)
        view, picture = self.view(self.view_name), Picture(scene)
        near = view.close_up(picture, node)
        if area and near and near.zoom > 1.5 * view.fit(picture, area).zoom:
            self._camera = near

    def _draw_witness(self, canvas: Canvas, pane: Pane, is_behind: bool) -> None:
        """Cells would hide a halo, and a ring would cross a graph's labels."""
        picture, theme = pane.picture, canvas.theme
        if picture.overlay != "overestimates" or not self._witness:
            return
        world, heuristic, node = self._witness
        is_its = world is picture.scene.world and heuristic == picture.scene.settings.heuristic
        if is_its and (near := pane.view.close_up(picture, node)):
            at = pane.camera.to_screen(pane.area, near.x, near.y)
            radius = min(max(32 * pane.camera.zoom / near.zoom, 16), 44)
            if is_behind:
                canvas.disc(at, radius + 10, mix(theme.ground, theme.accent, 0.25))
            elif self.view_name == "grid":
                canvas.disc(at, radius + 1.5, None, theme.paper, 6)
                canvas.disc(at, radius, None, theme.ink, 3)

    def hold_still(self) -> None:
        """Keep the camera where it is, even if an edit changes what would fit."""
        if self.panes and self._camera is None:
            self._camera, self._held_in = self.panes[0].camera, self._box

    def pan(self, across: float, down: float) -> None:
        self.hold_still()
        self._camera, self._held_in = self._camera and self._camera.panned(across, down), None

    def zoom(self, point: Point, factor: float) -> None:
        if pane := self.pane_at(point):
            camera, whole = self._camera or pane.camera, pane.view.fit(pane.picture, pane.area).zoom
            zoom = min(
                max(camera.zoom * factor, whole / 3), max(pane.view.closest(pane.picture), whole)
            )
            self._camera, self._held_in = camera.zoomed(pane.area, point, zoom), None

    @property
    def is_changing(self) -> bool:
        """Whether the next frame would differ by itself: a film plays, or a long path grows."""
        if any(pane.picture.move is not None for pane in self.panes):
            return True
        snapshots = (pane.picture.snapshot for pane in self.panes)
        return bool(self.film) or any(each and not each.has_whole_path for each in snapshots)

    def pane_at(self, point: Point) -> Pane | None:
        return next((pane for pane in self.panes if pane.area.contains(point)), None)

    def node_at(self, point: Point) -> int | None:
        pane = self.pane_at(point)
        return pane.searched_at(point) if pane and not self.film else None

    def shares_nodes(self, pane: Pane | None) -> bool:
        """Whether a node there is the same in the active pane. Each search numbers its states."""
        active = self.panes[self._session.panes.active :][:1]
        return pane is not None and (
            not has_states(pane.picture.scene) or any(pane is each for each in active)
        )

    def arrange(self, box: Box, fonts: Fonts) -> None:
        """Work out what each pane shows, and where."""
        session = self._session
        scene, runs = session.document.scene, session.panes.runs
        look = look_of(scene.world)
        if self._shown != (now := (session.document.origin, type(scene.world))):
            self._shown, self.shows_best = now, False
            self.choose_view(look.natural_view)
            if session.document.origin.scenario:
                self._camera = look.close_up(scene, box, len(runs))
        if view_obstacle(session.panes.scene, self.view_name):
            self.choose_view(look.natural_view)
        if self.film and not self.film.is_showing(scene):
            self.film = None
        if (len(runs) != len(self.panes) and self.panes) or self._held_in not in (None, box):
            self.fit()
        self.panes, self._box, camera = [], box, self._camera
        if self.is_one_board and not self.film:
            self._arrange_as_one(box)
            return
        places = split(box, len(runs), look.aspect)
        self._keep_foot(places[0], fonts)
        for number, (run, place) in enumerate(zip(runs, places, strict=True)):
            area = place._replace(height=place.height - self._foot)
            area = area.below(PANE_HEADER) if len(runs) > 1 else area
            view, picture = self.view(self.view_name, number), self._picture(run)
            shown = picture if self.view_name == "state" else None
            picture = altered(picture, move=self._projectors[number].move(shown, time.monotonic()))
            if camera is None or (self._camera is None and self.view_name == "tree"):
                camera = view.fit(picture, area)
            self.panes.append(Pane(place, area, view, camera, picture))

    def _keep_foot(self, place: Box, fonts: Fonts) -> None:
        """It stays while an edit runs the code again, or the board would move under the mouse."""
        panes = self._session.panes
        needed = max(
            sum(
                remark.height(fonts, place.width) for remark in remarks_on(run, not panes.comparing)
            )
            for run in panes.runs
        )
        is_pending = any(run.files and run.searching for run in panes.runs)
        self._foot = min(max(needed, self._foot * is_pending), place.height * 0.4)

    def _arrange_as_one(self, box: Box) -> None:
        """Each pane keeps only its title."""
        panes, area, view = self._session.panes, box.below(PANE_HEADER), self.view(self.view_name)
        paths = tuple(_path_on_map(self._picture(run)) for run in panes.runs)
        picture = Picture(panes.run.scene, paths=paths)
        camera, width = self._camera or view.fit(picture, area), box.width // len(paths)
        for number in range(len(paths)):
            title = Box(box.x + number * width, box.y, width, PANE_HEADER)
            self.panes.append(Pane(title, area, view, camera, picture))

    def _picture(self, run: Run) -> Picture:
        if self.film:
            return Picture(self.film.frame())
        best = run.best.route if self.shows_best and run.best and run.best.done else None
        best = self._session.dragged_path.path(run) if best is None else best
        best = best if self._session.tells_outcome else None
        if moment := self._session.moment(run):
            return Picture(replace(run.scene, world=moment.grid), best_path=best, walk=moment)
        snapshot = self._session.snapshot(run)
        stale = run.stand_in
        if stale and self.view_name == "graph" and stale.trace.problem.names is not run.scene.world:
            snapshot = None  # its nodes and edges may be gone
        overlay = self.overlay if self.overlay in overlays_of(run.scene, self.view_name) else None
        if overlay in ("distance", "overestimates") and self._session.quiz:  # true costs tell
            overlay = None
        field = self._session.surveyor.field(run) if overlay == "distance" else None
        nearest = self._session.surveyor.nearest(run) if self._session.tells_outcome else None
        return Picture(
            run.scene, snapshot, overlay, best, is_stale=bool(stale), field=field, nearest=nearest
        )

    def draw(self, canvas: Canvas) -> list[Control]:
        for pane in self.panes[: 1 if self.is_one_board and not self.film else None]:
            snapshot = pane.picture.snapshot
            names = snapshot.trace.problem.names if snapshot else pane.picture.scene.world
            valid = self.marked is not None and self.marked < names.size and self.shares_nodes(pane)
            theme = canvas.theme.dimmed() if pane.picture.is_stale else canvas.theme
            with canvas.clipped(pane.area), canvas.themed(theme):
                picture = altered(pane.picture, marked=self.marked if valid else None)
                self._draw_witness(canvas, pane, is_behind=True)
                pane.view.draw(canvas, pane.area, pane.camera, picture)
                self._draw_witness(canvas, pane, is_behind=False)
        panes = self._session.panes
        for pane, run in zip(self.panes, panes.runs, strict=True):
            if (foot := pane.box.below(pane.area.bottom - pane.box.y)).height > 1:
                draw_remarks(canvas, foot, remarks_on(run, not panes.comparing))
        return self._draw_titles(canvas) if panes.comparing else []

    def _draw_titles(self, canvas: Canvas) -> list[Control]:
        panes, controls = self._session.panes, []
        labels = pane_labels([run.scene for run in panes.runs])
        for number, (pane, label) in enumerate(zip(self.panes, labels, strict=True)):
            shown = pane.picture.snapshot or pane.picture.walk
            expanded = shown.expanded if shown else None
            is_active, close = number == panes.active, partial(panes.remove, number)
            controls.append(draw_title(canvas, pane.box, number, label, expanded, is_active, close))
        return controls


def _path_on_map(picture: Picture) -> Ints:
    if picture.walk:
        return picture.walk.trail
    if itinerary := on_map(picture).itinerary:
        return itinerary.route
    snapshot = picture.snapshot
    return snapshot.path if snapshot and not picture.is_stale else np.zeros(0, np.int32)
