"""All that a page holds of one search: its boards, its words and its lists."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Generic, TypeVar

import numpy as np

from visualizer.explain.narration import Story, describe_bound
from visualizer.render.export.finished_search import FinishedSearch
from visualizer.render.export.finished_walk import FinishedWalk
from visualizer.render.lesson.board import LessonBoard
from visualizer.render.lesson.question import answers, has_question
from visualizer.render.lesson.reel import Reel
from visualizer.search.record.snapshot import Opening, Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.numbers import show, show_apart

_MOST_LISTED, _MOST_LISTED_OF_LONG = 60, 24  # entries of each list
_LONG = 120  # steps
_LONGEST_NAME, _LONGEST_TEXT = 120, 1500  # characters


_Run = TypeVar("_Run", bound=FinishedSearch | FinishedWalk)


class LessonPane(ABC, Generic[_Run]):
    def __init__(self, run: _Run, label: str, boards: list[LessonBoard]) -> None:
        self.run, self.label, self.boards = run, label, boards
        self._steps: dict[int, dict[str, object]] = {}
        self._lists = {name: Reel() for name in ("opened", "byName", "closed", "answers")}

    def add(self, step: int) -> int:
        """Returns about how many characters that adds to the page."""
        step = min(step, len(self.run))
        return 0 if step in self._steps else self._add(step)

    def packed(self, steps: list[int]) -> dict[str, object]:
        steps, verdict = [min(step, len(self.run)) for step in steps], self.run.finish()
        return {
            "label": self.label,
            **self._lasting(),
            "verdict": verdict.headline,
            "tone": verdict.tone,
            "steps": [self._steps[step] for step in steps],
            "boards": [board.packed(steps) for board in self.boards],
            **{name: reel.packed(steps) for name, reel in self._lists.items()},
        }

    @abstractmethod
    def _add(self, step: int) -> int: ...

    @abstractmethod
    def _lasting(self) -> dict[str, object]:
        """What is the same at every step: titles and pseudocode."""


class SearchPane(LessonPane[FinishedSearch]):
    def _add(self, step: int) -> int:
        most = _MOST_LISTED if len(self.run) <= _LONG else _MOST_LISTED_OF_LONG
        story, picture = Story(self.run.history, step), self.run.picture(step)
        if not (snapshot := story.after).is_last:
            picture = replace(picture, best_path=None)  # it would give the ending away
        waiting = snapshot.openings(snapshot.opened(most))
        choices = waiting if has_question(snapshot) else []
        self._steps[step] = words = self._words(story)
        size = len(str(words)) + sum(board.add(step, picture, choices) for board in self.boards)
        size += self._lists["opened"].add(step, _rows(snapshot, waiting))
        self._lists["byName"].add(step, _by_name(snapshot, waiting))
        size += self._lists["closed"].add(step, _chips(snapshot, most))
        told = answers(snapshot, choices) if choices else []
        shortened = (answer._replace(feedback=_cut(answer.feedback)) for answer in told)
        return size + self._lists["answers"].add(step, shortened)

    def _lasting(self) -> dict[str, object]:
        trace, inferred = self.run.trace, self.run.trace.is_inferred
        columns = [*trace.values, "parent"]
        return {
            "openedTitle": "discovered" if inferred else trace.words.opened,
            "closedTitle": "expanded" if inferred else trace.words("closed"),
            "chartTitle": trace.words("size of the opened list"),
            "hint": trace.words("Choose one of the nodes that the opened list shows."),
            "columns": ["~" * (inferred and column != "h") + column for column in columns],
            "isInferred": inferred,
            "code": [(line.role, line.text) for line in trace.pseudocode],
        }

    def _words(self, story: Story) -> dict[str, object]:
        snapshot, trace, remark = story.after, story.trace, ""
        if snapshot.is_last and trace.status == "found":
            remark = self.run.finish().reason
        elif story.step == 1:
            remark = trace.guarantee.text
        ending = trace.status if trace.cost is None else f"cost {show(trace.cost)}"
        return {
            "step": story.step,
            "title": _cut(story.title),
            "why": _cut(story.why),
            "then": _cut(story.text.removeprefix(story.why).strip()),
            "remark": _cut(remark),
            "role": story.role,
            "bound": describe_bound(snapshot.bound) if snapshot.bound else "",
            "opened": snapshot.opened_count,
            "closed": len(snapshot.closed),
            "figures": f"{snapshot.expanded:,} expanded · {snapshot.generated:,} generated",
            "state": f"{snapshot.expanded:,} expanded" + f" · {ending}" * snapshot.is_last,
            "isLast": snapshot.is_last,
        }


def _cut(text: str, most: int = _LONGEST_TEXT) -> str:
    """So that no one step can outgrow the page."""
    return text if len(text) <= most else text[: most - 1] + "…"


def _name(trace: Trace, node: int) -> str:
    return _cut(trace.label(node), _LONGEST_NAME)


def _rows(snapshot: Snapshot, waiting: list[Opening]) -> list[tuple[object, ...]]:
    """Each as its node, its side, and then its cells."""
    trace = snapshot.trace
    columns = [show_apart(*(getattr(row, value) for row in waiting)) for value in trace.values]
    parents = ["–" if row.parent is None else _name(trace, row.parent) for row in waiting]
    return [
        (row.node, int(row.backward), _name(trace, row.node), *cells)
        for row, *cells in zip(waiting, *columns, parents, strict=True)
    ]


def _by_name(snapshot: Snapshot, waiting: list[Opening]) -> list[int]:
    """The rows' places, in an order that does not tell which is next."""
    ranks = snapshot.trace.problem.name_rank(np.array([row.node for row in waiting], np.int64))
    return sorted(range(len(waiting)), key=lambda place: (ranks[place], waiting[place].number))


def _chips(snapshot: Snapshot, most: int) -> list[tuple[str, int, int]]:
    """The newest closed nodes, each as its name, its side, and whether it is the selected one."""
    trace, newest = snapshot.trace, snapshot.closed[-most:]
    names = (_name(trace, node) for node in trace.nodes.values[newest].tolist())
    selected = (newest == snapshot.selected_opening).astype(int).tolist()
    return list(zip(names, trace.sides.values[newest].tolist(), selected, strict=True))
