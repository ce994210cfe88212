"""A quiz: the student selects each node, and the search goes on from their choice."""

from visualizer.explain.selection import why_not
from visualizer.search.frontier import Guide
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.settings import Settings


class Quiz:
    """Keeps the score. The caller searches again, with its `guide`, whenever `choices` grows."""

    def __init__(self, first_step: int = 1) -> None:
        self.first_step = first_step  # after which the first question is asked
        self.choices: list[int] = []
        self.first_time = 0
        self.feedback = ""
        self.last_was_right = True

    @property
    def score(self) -> str:
        return f"{self.first_time} of {len(self.choices)} right the first time"

    def answer(self, snapshot: Snapshot, node: int) -> None:
        """Judge a node as the one to select after this step, if that is the question."""
        trace = snapshot.trace
        if not (trace.guide and trace.guide.allowed) or snapshot.step != question_step(trace):
            return
        if is_right := node in trace.guide.allowed:
            self.choices.append(node)
            self.first_time += self.last_was_right
            self.feedback = f"Right: {trace.label(node)}."
        else:  # the first miss leaves something to find out
            self.feedback = f"Not that one: {why_not(snapshot, node, self.last_was_right)}."
        self.last_was_right = is_right

    def guide(self, settings: Settings) -> Guide:
        """Any node that ties for best is right, unless the course has a rule for ties."""
        any_tie = "ties" not in settings.fixed_by_course
        return Guide(tuple(self.choices), any_tie, unled=self.first_step)


def question_step(trace: Trace) -> int:
    """The step after which the student is asked; the last one when nothing is left to ask."""
    return trace.guide.step - 1 if trace.guide and trace.guide.step else len(trace)
