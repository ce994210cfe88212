"""What stands on a question's page and on its key's, before any format lays it out."""

from dataclasses import dataclass, replace

from visualizer.classroom.questions.maker import selected_names
from visualizer.classroom.questions.rule import Rule, rule_of, task
from visualizer.explain.tables.table import Layout, Table, tabulate
from visualizer.search.record.history import History
from visualizer.search.starting import start_search
from visualizer.world.arrays import Ints
from visualizer.world.courses import COURSES
from visualizer.world.numbers import show
from visualizer.world.scene import Scene

_UNCUT = Layout(rows=1000, column=10**7, cell=10**4)
_ROWS_BY, _LEAST_ROWS, _SPARE_ROWS = 6, 12, 2

Fields = list[tuple[str, str]]  # each with its heading; an empty one is a line to write on


@dataclass(frozen=True)
class Page:
    title: str
    above: Fields
    scene: Scene
    route: Ints | None  # drawn on the map
    rule: Rule
    table: Table
    below: Fields
    is_blank: bool = False

    @property
    def shares(self) -> list[float]:
        """Of the table's width, for each column."""
        narrow = [0.07, *[0.08] * (len(self.table.headings) - 4), 0.18]
        return [*narrow, 0.72 - sum(narrow), 0.28]


def key_page(scene: Scene, number: int, paths: bool = False, made_by: str = "") -> Page:
    """`made_by` is the command that gives the same questions again."""
    history = History(trace := start_search(scene).finish())
    history.update()
    table = tabulate(history, None, _UNCUT, paths)
    rule = rule_of(scene, trace)
    if paths:
        rule[-1] = rule[-1][0], f"{rule[-1][1]} Write an entry as its whole path."
    course = [("Course", COURSES[name].title)] if (name := scene.settings.course) else []
    answers = [
        ("Selected", ", ".join(selected_names(trace))),
        ("Path", ", ".join(map(trace.label, trace.route.tolist())) or "none"),
        ("Cost", "none" if trace.cost is None else show(trace.cost)),
    ]
    title = f"Key to question {number}. {task(trace)}"
    above = [*course, *[("Made by", made_by)] * bool(made_by)]
    return Page(title, above, scene, trace.route, rule, table, answers)


def sheet_page(scene: Scene, number: int, paths: bool = False) -> Page:
    """Step 1, which selects nothing, is filled in to show how. The rows come in half dozens."""
    key = key_page(scene, number, paths)
    first, *rest = key.table.rows
    count = max(-(-(1 + len(rest) + _SPARE_ROWS) // _ROWS_BY) * _ROWS_BY, _LEAST_ROWS)
    blanks = [[[str(step)], *([] for _ in first[1:])] for step in range(2, count + 1)]
    return replace(
        key,
        title=key.title.replace("Key to question", "Question"),
        above=[("Name", "")],
        route=None,
        table=Table(key.table.headings, [first, *blanks], [], []),
        below=[("Path", ""), ("Cost", "")],
        is_blank=True,
    )
