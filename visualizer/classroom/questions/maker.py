"""Surveys what an algorithm does on random maps, picks a difficulty, and keeps the maps of it."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from random import Random
from statistics import median_low
from typing import NamedTuple

import numpy as np

from visualizer.classroom.choices import Chooser
from visualizer.classroom.questions.maps import MapMaker
from visualizer.classroom.questions.rule import task
from visualizer.errors import InputError
from visualizer.formats import to_text
from visualizer.progress import Progress, unwatched
from visualizer.search.log import NOBODY
from visualizer.search.record.trace import Trace
from visualizer.search.starting import start_search
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

MOST_QUESTIONS = 500
_SURVEYED, _COMMON, _RARE = 300, 8, 3  # maps, and how many of them a difficulty should or must have
_MOST_STEPS = 40
_MOST_TRIES = 20_000  # for one question
_PATIENCE = 20  # maps with an answer that has been used, before one is let through
_CLEAR_GAP = 0.015  # between unequal values, so that two decimals tell them apart


class Difficulty(NamedTuple):
    steps: int
    selections: int
    moves: int  # of the path; -1 without one
    has_twist: bool  # a node is opened twice, or dropped
    has_tie: bool


class _Trial(NamedTuple):
    scene: Scene
    trace: Trace
    difficulty: Difficulty


def make_questions(
    settings: Settings,
    count: int,
    seed: int = 0,
    kind: str | None = None,
    size: str = "medium",
    progress: Progress = unwatched,
) -> list[Scene]:
    """`kind` is "grid" or "graph". Every seed has the same difficulty; a count only adds more."""
    if not 1 <= count <= MOST_QUESTIONS:
        raise InputError(f"the count must be 1 to {MOST_QUESTIONS}, not {count}")
    maker = MapMaker.suiting(settings, kind, size)
    difficulty, entries = _survey(maker)
    rng, used = Random(f"question {seed}"), Counter[Hashable]()
    questions: list[Scene] = []
    while len(questions) < count:
        progress(len(questions) / count)
        alike = (
            trial
            for trial in _trials(maker, rng, _MOST_TRIES)
            if trial.difficulty == difficulty and abs(trial.trace.generated - entries) <= 1
        )
        scene, trace, _ = _fresh(alike, used)
        questions.append(replace(scene, note=task(trace), is_question=True))
    return questions


def _fresh(trials: Iterator[_Trial], used: Counter[Hashable]) -> _Trial:
    """A map that has not been used; if possible, one whose answer has not been either."""
    for tried, trial in enumerate(trials):
        drawing, answer = to_text(trial.scene)[0], tuple(selected_names(trial.trace))
        if not used[drawing] and (tried >= _PATIENCE or not used[answer]):
            used.update([drawing, answer])
            return trial
    raise InputError("there are too few different questions of this size; ask for fewer or larger")


def selected_names(trace: Trace) -> list[str]:
    openings = trace.selected_openings.values
    return list(map(trace.label, trace.nodes.values[openings[openings != NOBODY]].tolist()))


def _survey(maker: MapMaker) -> tuple[Difficulty, int]:
    """The most instructive of the common difficulties, and how many entries it usually opens."""
    trials = list(_trials(maker, Random("survey"), _SURVEYED))
    counts = Counter(trial.difficulty for trial in trials)
    if (most := max(counts.values(), default=0)) < _RARE:
        advice = "--graph or --size small" if maker.on_grids else "--size small"
        raise InputError(
            f"with these settings the search seldom ends within {_MOST_STEPS} steps; try {advice}"
        )
    wants_tie = "ties" in maker.settings.own_conventions  # else no answer should turn on one

    def merit(each: Difficulty) -> tuple[int, int]:
        has_detour = each.selections > each.moves + 1
        lessons = 5 * has_detour + 2 * each.has_twist + 3 * (each.has_tie == wants_tie)
        misfit = abs(each.selections - maker.size.selections)
        return 12 * (each.moves > 1) + lessons - misfit, counts[each]

    best = max((each for each in counts if counts[each] >= min(_COMMON, most)), key=merit)
    return best, median_low(trial.trace.generated for trial in trials if trial.difficulty == best)


def _trials(maker: MapMaker, rng: Random, count: int) -> Iterator[_Trial]:
    """Of that many maps, those that can be traced by hand."""
    for _ in range(count):
        scene, chooser = maker.make(rng), Chooser(())
        trace = start_search(scene.using(max_steps=_MOST_STEPS), guide=chooser).finish()
        if trace.was_stopped or _needs_more_decimals(trace):
            continue
        nodes = trace.nodes.values.tolist()
        has_twist = len(set(nodes)) < len(nodes) or len(trace.dropped) > 0
        sizes = len(trace), len(selected_names(trace)), len(trace.route) - 1
        yield _Trial(scene, trace, Difficulty(*sizes, has_twist, bool(chooser.forks)))


def _needs_more_decimals(trace: Trace) -> bool:
    """Whether two values with roots in them are so close that rounding could swap them."""
    if not trace.deciding_value:
        return False
    problem, priority = trace.problem, trace.order.priority
    g, h = trace.g.values / problem.scale, problem.estimate(trace.nodes.values) / problem.scale
    if not ((g % 1).any() or (h % 1).any()):
        return False
    compared = g, priority.of(g, h) if priority else g + h
    return any((np.diff(np.unique(values)) < _CLEAR_GAP).any() for values in compared)
