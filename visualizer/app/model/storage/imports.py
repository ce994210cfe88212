"""A map's file or pasted text, with the user's word on it, so that it can be read again."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from visualizer.app.model.work import tasks
from visualizer.app.model.work.tasks import Opened, Stated
from visualizer.errors import InputError
from visualizer.world.edits.end_edits import relabelled
from visualizer.world.reading import Ambiguous
from visualizer.world.scene import Scene

Prepare = Callable[[Scene], Scene]
_NAMES_OTHER_FILES = ".scen", ".yaml", ".yml"
_MOST_QUESTIONS = 8
_OPTION = re.compile(r"(^|[ (])--[a-z]{2}")


@dataclass(frozen=True)
class Import:
    path: Path | None
    text: str = ""  # if it was pasted
    reading: Mapping[str, Any] = field(default_factory=dict)
    query: int = 0  # of a scenario

    @property
    def name(self) -> str:
        return self.path.name if self.path else "the pasted text"

    def changed(self, changes: Mapping[str, Any]) -> Self:
        return replace(self, reading={**self.reading, **changes})

    def is_within(self, size: int) -> bool:
        if self.path is None:
            return len(self.text) < size
        try:
            return (
                self.path.stat().st_size < size
                and self.path.suffix.lower() not in _NAMES_OTHER_FILES
            )
        except (OSError, ValueError):
            return True  # reading it will say what is wrong

    def attempt(self, prepare: Prepare | None = None) -> Opened | InputError:
        """An error is returned, since a question must come back from a job whole."""
        try:
            if self.path is None:
                return tasks.read_text(self.text, prepare, **self.reading)
            return tasks.read(self.path, prepare, self.query, **self.reading)
        except InputError as error:
            return error

    def trial(self, prepare: Prepare | None = None) -> "TrialReading":
        source, questions = self, list[Ambiguous]()
        while isinstance(outcome := source.attempt(prepare), Ambiguous):
            if len(questions) == _MOST_QUESTIONS:
                break
            questions.append(outcome)
            source = source.changed(outcome.choices[0].changes)
        return TrialReading(source, outcome, tuple(questions))

    def posed(self, scene: Scene) -> Scene:
        """With the endpoints that were asked for on the command line, if they fit."""
        with suppress(InputError):
            scene = scene.in_units(self.reading.get("xy"))
            return scene.between(self.reading.get("start"), *self.reading.get("targets", ()))
        return scene


class TrialReading(NamedTuple):
    source: Import  # with the likeliest answer to each question
    outcome: Opened | InputError
    questions: tuple[Ambiguous, ...] = ()

    @property
    def is_in_doubt(self) -> bool:
        legend = self.outcome.scene.legend if isinstance(self.outcome, Opened) else ()
        return bool(self.questions) or any(row.is_guess for row in legend)


class Kept(NamedTuple):
    """What a board keeps when its map is read again."""

    start: object
    targets: tuple[object, ...]
    xy: bool
    radius: float
    stated: Stated | None  # by the file before; an endpoint that it moves is not kept
    are_moved: bool = False  # by the user, whose word comes first

    @classmethod
    def of(cls, scene: Scene, stated: Stated | None, are_moved: bool = False) -> Self:
        start, targets, _ = Stated.of(scene)
        return cls(start, targets, scene.world.xy, scene.world.radius, stated, are_moved)

    def applied(self, scene: Scene) -> Scene:
        if not scene.world.needs_targets:
            return scene
        now, before = Stated.of(scene), self.stated
        ends: list[tuple[object, ...]] = []
        if self.are_moved or now.start is None or (before and now.start == before.start):
            ends.append((self.start,))
        if self.are_moved or not now.targets or (before and now.targets == before.targets):
            ends.append((None, *(place for place in self.targets if _fits(scene, place))))
        posed = scene.in_units(False)
        for places in ends:
            with suppress(InputError):
                posed = posed.between(*places)
        if posed.ends != scene.ends and posed.start is not None and posed.targets:
            posed = relabelled(posed)
        with suppress(InputError):
            return posed.in_units(self.xy, self.radius or None)
        return posed

    def fits(self, scene: Scene) -> bool:
        return all(_fits(scene, place) for place in (self.start, *self.targets))


def _fits(scene: Scene, place: object) -> bool:
    with suppress(InputError):
        return bool(scene.in_units(False).between(place))
    return False


def without_options(text: object) -> str:
    """A remark or an error without its advice on the command line's options.

    >>> without_options("1 is the wall; --wall 0 flips it. Give --as grid. It has 2 rows.")
    '1 is the wall. It has 2 rows.'
    """
    if isinstance(text, Ambiguous):
        text = text.question
    sentences = []
    for sentence in re.split(r"(?<=\.) (?=[A-Z0-9'-])", str(text)):
        clauses = re.split(r"(?=[;:] |, or | \(--)", sentence)
        cut = next((place for place, clause in enumerate(clauses) if _OPTION.search(clause)), None)
        if cut != 0:
            sentences.append(sentence if cut is None else "".join(clauses[:cut]) + ".")
    return " ".join(sentences)
