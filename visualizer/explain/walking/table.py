"""A walk as a table: a row for each step."""

from visualizer.explain.tables.table import MOST_STEPS, Cell, Layout, Table
from visualizer.explain.walking.story import sighting
from visualizer.formats.messages import printable
from visualizer.search.walking.knowledge import News
from visualizer.search.walking.moment import Moment
from visualizer.search.walking.walk import Walk
from visualizer.world.numbers import show

_HEADINGS = ["step", "agent", "walked", "to go", "sees", "expanded by its plan"]
_MOST_LISTED = 40  # cells
_RAISED = "^"


def tabulate_walk(walk: Walk, steps: range | None, layout: Layout) -> Table:
    wanted = steps or range(1, len(walk) + 1)
    shown = wanted[: MOST_STEPS if steps else layout.rows]
    rows = [_row(Moment(walk, step)) for step in shown]
    cuts = [
        f"Cut after step {shown[-1]:,} of {len(walk):,}. --steps {shown[-1] + 1}- gives the rest."
    ] * (len(shown) < len(wanted))
    legend = [f"{_RAISED} marks a cell whose g was raised."] * walk.algorithm.repairs
    legend += ["The walk ends with no path."] * (walk.status == "no path")
    legend += [f"The agent gave up: {walk.outcome.reason}."] * (walk.status == "gave up")
    return Table(_HEADINGS, rows, cuts, legend)


def _row(moment: Moment) -> list[Cell]:
    seen = sighting(moment.stop.news or News()).removeprefix("It sees ").rstrip(".")
    place = printable(moment.grid.label(moment.stop.node))
    figures = [str(moment.step)], [place], [show(moment.spent)], [show(moment.left)]
    return [*figures, seen.split(), _expanded(moment)]


def _expanded(moment: Moment) -> Cell:
    if not (moment.plan and moment.has_new_plan):
        return []
    count, names = moment.plan.expanded, []
    if moment.workings:
        nodes, raised = (each[:_MOST_LISTED].tolist() for each in moment.workings.expansions)
        labels = (printable(moment.grid.label(node)) for node in nodes)
        names = [label + _RAISED * up for label, up in zip(labels, raised, strict=True)]
    return [f"{count}:", *names, *["…"] * (count > len(names))] if names else [str(count)]
