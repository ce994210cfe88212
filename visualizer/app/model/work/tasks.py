"""Work that jobs do, perhaps in another process."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from visualizer import formats
from visualizer.app.model.storage.saved_scene import fingerprint
from visualizer.app.model.storage.watch import Watch
from visualizer.errors import InputError
from visualizer.formats.atomic import write_atomically
from visualizer.formats.encoding import encoded
from visualizer.formats.messages import located
from visualizer.formats.source import real_path
from visualizer.progress import Progress
from visualizer.render.kinds import look_of
from visualizer.search.problems import pose
from visualizer.search.problems.touring import as_searched
from visualizer.search.true_costs.faults import Faults, faults_of
from visualizer.user_code.problem_file import problem_scene
from visualizer.user_code.stalls import time_limited
from visualizer.user_code.stand_in import with_stand_in
from visualizer.world.default_ends import with_endpoints
from visualizer.world.limits import MAX_TARGETS
from visualizer.world.puzzle import Puzzle
from visualizer.world.puzzles import DEPTH_FIRST
from visualizer.world.scene import Scene, is_log
from visualizer.world.settings import Settings
from visualizer.world.shuffling import shuffled

if TYPE_CHECKING:
    from visualizer.classroom.hand_trace import Report
    from visualizer.formats.grids.scenario import Scenario
    from visualizer.render.export.subjects import Subject

_MOST_TOURED = 8  # dots; each one more doubles the states of a tour


class Stated(NamedTuple):
    """What a file says itself, before any option, and before endpoints are placed for it."""

    start: object
    targets: tuple[object, ...]
    searches: tuple[Settings, ...]

    @classmethod
    def of(cls, scene: Scene) -> Self:
        address = scene.world.address
        start = None if scene.start is None else address(scene.start)
        return cls(start, tuple(map(address, scene.targets)), scene.searches)


class Opened(NamedTuple):
    scene: Scene
    stated: Stated
    watch: Watch
    scenario: "Scenario | None" = None
    fingerprint: str | None = None  # of a scene file; other kinds have none


def read(
    source: str | Path,
    prepare: Callable[[Scene], Scene] | None = None,
    query: int = 0,
    **reading: Any,
) -> Opened:
    path, scenario = Path(source), None
    # Taken first, so that a change made during the reading is not taken for ours.
    seen = fingerprint(path) if path.suffix.lower() == ".json" else None
    watch = Watch([real_path(path)])
    if path.suffix.lower() == ".scen":
        from visualizer.formats.grids.scenario import load_scenario

        scenario = load_scenario(path)
        scene = scenario.scene_for(scenario.queries[min(query, len(scenario.queries) - 1)])
    else:
        scene = formats.load(source, **reading)
    watch = Watch([*watch.paths, *scene.sources], watch)
    is_scene = path.is_file() and formats.is_scene_file(path, has_loaded=True)
    if isinstance(scene.world, Puzzle) and scene.world.bundled and not scene.sources:
        scene = new_puzzle(scene.world.bundled)
    dotted = _with_dots(scene)
    ready = prepare(dotted) if prepare else dotted
    if prepare and dotted is not scene and ready.targets != dotted.targets:
        ready = prepare(scene)  # other targets were asked for
    if not path.is_file() and (ready.start, ready.targets) != (scene.start, scene.targets):
        ready = replace(ready, note="")  # an example's note is not true of other ends
    return Opened(made_ready(ready), Stated.of(dotted), watch, scenario, seen if is_scene else None)


def new_puzzle(name: str) -> Scene:
    return Scene(Puzzle.named(name), 0).using(algorithm="dfs" if name in DEPTH_FIRST else "astar")


def read_problem(path: Path, prepare: Callable[[Scene], Scene] = lambda scene: scene) -> Scene:
    """None of its code runs."""
    return with_stand_in(prepare(problem_scene(path)))


def _with_dots(scene: Scene) -> Scene:
    if scene.targets or not scene.dots:
        return scene
    if len(scene.dots) > MAX_TARGETS:
        remark = f"That is more than the limit of {MAX_TARGETS} targets."
        return replace(scene, remarks=(*scene.remarks, remark), dots=())
    remark = f"Read as a Pacman layout: P is the start, and its {len(scene.dots)} dots are targets."
    left_out = tuple(part for part in scene.left_out if part != "the dots")
    if len(scene.dots) <= _MOST_TOURED:
        scene = scene.using(visit="all")
    else:
        remark += " Any one of them ends the search: a tour of so many would take too long."
    return replace(scene, targets=scene.dots, remarks=(remark,), left_out=left_out)


def shuffle(puzzle: Puzzle, depth: int, rng: Random) -> str:
    return puzzle.text(shuffled(puzzle, depth, rng).rules.start)


def read_text(text: str, prepare: Callable[[Scene], Scene] | None = None, **reading: Any) -> Opened:
    with located("The pasted text"):
        scene = _with_dots(formats.parse_text(text, **reading))
        return Opened(made_ready(prepare(scene) if prepare else scene), Stated.of(scene), Watch())


def made_ready(scene: Scene) -> Scene:
    """The scene with endpoints; a graph also with a layout, and its slow tables worked out."""
    if not scene.world.needs_targets:
        return scene
    missing = ["start"] * (scene.start is None) + ["target"] * scene.lacks_targets
    scene = look_of(scene.world).placed(scene)
    scene = with_endpoints(scene)
    if missing and not is_log(scene.settings.algorithm):  # a log brings its own
        subject = "they were" if len(missing) > 1 else "it was"
        remark = f"The map gives no {' or '.join(missing)}, so {subject} placed for you."
        scene = replace(scene, remarks=(*scene.remarks, remark))
    return look_of(scene.world).warmed_up(scene)


@time_limited()
def find_faults(scene: Scene, progress: Progress) -> Faults:
    return faults_of(pose(as_searched(scene)), progress)


@time_limited()
def check_hand_trace(scene: Scene, text: str, strict: bool) -> "Report | InputError":
    from visualizer.classroom.hand_trace import check_selected

    try:
        return check_selected(scene, text, strict)
    except InputError as error:
        return error


@time_limited()
def export(scenes: "list[Subject]", path: Path, progress: Progress, **options: Any) -> list[str]:
    from visualizer.exporting import write_file
    from visualizer.render.export import ExportOptions

    return write_file(scenes, path, ExportOptions(**options), progress)


@time_limited()
def write_table(scene: "Subject", path: Path, form: str, paths: bool) -> None:
    from visualizer.explain import step_table
    from visualizer.render.export.subjects import record_of

    write_atomically(
        path, encoded(step_table.write_table(record_of(scene), form, paths=paths).text, form)
    )
