"""A search problem as a person poses it: a world, a start, targets and the settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from pathlib import Path
from typing import Any, Self

from visualizer.errors import InputError
from visualizer.world.estimating.heuristics import HEURISTICS
from visualizer.world.frozen import altered
from visualizer.world.limits import check_target_count
from visualizer.world.puzzles.tour import TOUR_HEURISTICS
from visualizer.world.reading import Choice, Reading, Symbol
from visualizer.world.settings import Settings
from visualizer.world.world import World

MOST_PANES = 4
LOG_SUFFIXES = ".jsonl", ".trace.yaml", ".trace.json", ".trace.yml", ".ndjson", ".log"


def is_log(algorithm: object) -> bool:
    """Whether it names the log of another program's search."""
    return str(algorithm).lower().endswith(LOG_SUFFIXES)


def is_python(name: object) -> bool:
    return str(name).lower().endswith(".py")


def is_external(algorithm: str) -> bool:
    """Whether it names a user's file, of Python or a log, rather than a built-in algorithm."""
    return algorithm.lower().endswith((".py", *LOG_SUFFIXES))


@dataclass(frozen=True, eq=False)
class Scene:
    world: World
    start: int | None = None
    targets: tuple[int, ...] = ()  # any one of them ends the search
    settings: Settings = field(default_factory=Settings)
    note: str = ""  # saved with the scene
    wrong_step: int = 0  # where the fault that the note tells of happens; it opens there
    is_question: bool = False  # it opens as a quiz, which keeps the answer back
    panes: tuple[Settings, ...] = ()  # the further searches of a comparison
    remarks: tuple[str, ...] = ()  # how the file was read; shown once and never saved
    left_out: tuple[str, ...] = ()  # what its file had and it has not; named when it is written
    dots: tuple[int, ...] = ()  # places that become the targets when all are to be visited
    reading: Reading | None = None  # what the user said of its file
    kind_of_file: str | None = None  # one of the `reading.KINDS`, if its content had to tell
    legend: tuple[Symbol, ...] = ()  # what the symbols in its file were taken for
    other_readings: tuple[Choice, ...] = ()  # of its file: another kind, layer, cost or direction
    sources: tuple[Path, ...] = ()  # every file that was opened to read it
    logs: Mapping[str, Any] = field(default_factory=dict)  # those read for it already, by path
    built_ins: tuple[str, ...] = ()  # what each search ran before a user's file took its place

    def __post_init__(self) -> None:
        check_target_count(len(self.targets))

    def _repr_svg_(self) -> str:
        """A notebook shows it as its picture."""
        from visualizer import notebook

        return notebook.picture(self)

    @property
    def ends(self) -> tuple[int, ...]:
        """The start, if there is one, and the targets."""
        return self.targets if self.start is None else (self.start, *self.targets)

    @property
    def lacks_targets(self) -> bool:
        return self.world.needs_targets and not self.targets

    @property
    def searches(self) -> tuple[Settings, ...]:
        return self.settings, *self.panes

    @property
    def built_in_searches(self) -> tuple[Settings, ...]:
        """The searches as they are saved: a user's file gives way to the algorithm before it."""
        earlier = chain(self.built_ins, repeat((*self.built_ins, Settings.algorithm)[0]))
        return tuple(
            replace(search, algorithm=name) if is_external(search.algorithm) else search
            for search, name in zip(self.searches, earlier, strict=False)
        )

    def with_searches(
        self, searches: Sequence[Settings], instead_of: Sequence[Settings] = ()
    ) -> Self:
        """This scene with other searches, in place of its own or of the built-in `instead_of`."""
        names: tuple[str, ...] = ()
        if any(is_external(search.algorithm) for search in searches):
            names = tuple(search.algorithm for search in instead_of or self.built_in_searches)
        return altered(self, settings=searches[0], panes=tuple(searches[1:]), built_ins=names)

    def using(self, **settings: Any) -> Self:
        """This scene with some settings changed."""
        if not settings:
            return self
        scene = self.with_searches([self.settings.changed(**settings), *self.panes])
        return (
            replace(scene, targets=self.targets or self.dots)
            if scene.settings.visit == "all"
            else scene
        )

    def with_known_heuristics(self) -> Self:
        """A search that names an h which an edit has taken away gets the default."""
        if not self.world.needs_targets:  # a puzzle's are known only by running its code
            return self
        searches = []
        for search in self.searches:
            own = TOUR_HEURISTICS if search.visit == "all" else self.world.table_names()
            is_known = search.heuristic in (None, *HEURISTICS, *own)
            searches.append(search if is_known else replace(search, heuristic=None))
        return self if tuple(searches) == self.searches else self.with_searches(searches)

    def for_sending(self) -> Self:
        return replace(self, world=self.world.for_sending())

    def between(self, start: object = None, *targets: object) -> Self:
        """This scene with endpoints given by name or as (row, column). It keeps those left out."""
        world, node, nodes = self.world.posed(start, [each for each in targets if each is not None])
        node = self.start if node is None else node
        return altered(self, world=world, start=node, targets=nodes or self.targets)

    def in_units(self, xy: bool | None = None, radius: float | None = None) -> Self:
        world = self.world.in_units(xy, radius)
        return self if world is self.world else replace(self, world=world)

    @property
    def closed_end(self) -> str | None:
        """Which endpoint cannot be stood on, and why: the margin may have grown over it."""
        for end in self.ends:
            if why := self.world.why_closed(end):
                name = "start" if end == self.start else "target"
                return f"the {name}, {self.world.label(end)}, is {why}"
        return None

    def endpoints(self) -> tuple[int, tuple[int, ...]]:
        """The start and the targets, or an error that asks for them."""
        if self.start is None or self.lacks_targets:
            missing = ["start"] * (self.start is None) + ["target"] * self.lacks_targets
            form = "X,Y" if self.world.xy else self.world.place_form
            options = " and ".join(f"--{end} {form}" for end in missing)
            options += ", or --visit all for its dots" * bool(self.dots and self.lacks_targets)
            raise InputError(f"the map has no {' and no '.join(missing)}: give {options}")
        return self.start, self.targets
