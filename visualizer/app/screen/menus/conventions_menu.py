"""The Conventions menu: a row for each setting that can change the current search."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from visualizer.app.context import Context
from visualizer.app.widgets.form import Field, Form, number, whole_number
from visualizer.app.widgets.menu import Choice, Column, Item, MenuRow, Note
from visualizer.formats.messages import listed
from visualizer.render.kinds import has_states
from visualizer.search.starting import settings_used
from visualizer.world.courses import COURSES
from visualizer.world.scene import Scene, is_external


class _Convention(NamedTuple):
    title: str
    options: Mapping[Any, str]  # each value's text, and after a | its tip
    parse: Callable[[str], object] | None = None  # if other values can be typed


def course_name(course: str) -> str:
    return course.upper() if len(course) <= 4 else course.capitalize()


def _as_written(*values: object) -> dict[object, str]:
    return {value: str(value) for value in values}


_CONVENTIONS = {
    "course": _Convention(
        "Course",
        {None: "None|Searchscope's own conventions and words"}
        | {
            name: f"{course_name(name)}|{course.title}: its conventions and its words"
            for name, course in COURSES.items()
        },
    ),
    "visit": _Convention(
        "Targets",
        {"any": "Reach any one", "all": "Visit every target|In any order, by the cheapest tour"},
    ),
    "repeats": _Convention(
        "Repeats",
        {
            "default": "Default|The algorithm's usual rule",
            "allow": "Allow|Tree search: every child is opened, as an entry of its own",
            "not-on-path": "Not on path|Tree search, but no node that is on the entry's own path",
            "open-once": "Opened once|No node is opened twice, even more cheaply",
            "close-once": "Closed once|A node may wait several times; once it is closed, "
            "its other entries are passed over",
        },
    ),
    "ties": _Convention(
        "Ties",
        {
            "nearest": "Nearest|Lower h, then the first opened",
            "first": "First|The first opened",
            "last": "Last|The last opened",
            "name": "Name|By name; unnamed cells by row, then column",
        },
    ),
    "goal_test": _Convention("Goal test", {"expand": "When selected", "generate": "When opened"}),
    "order": _Convention("Child order", _as_written("RDLU", "UDLR", "URDL"), str.strip),
    "graph_order": _Convention(
        "Child order",
        {
            "name": "By name",
            "listed": "As listed|In the order of the file, or of drawing",
            "reverse-name": "Name, reversed",
            "reverse-listed": "Listed, reversed",
        },
    ),
    "cut_corners": _Convention(
        "Corners",
        {
            False: "Not cut|A diagonal needs both cells beside it free",
            True: "May be cut|A diagonal needs one cell beside it free",
        },
    ),
    "weight": _Convention(
        "Weight of h", {1.2: "1.2", 1.5: "1.5", 2.0: "2"}, partial(number, what="The weight")
    ),
    "width": _Convention(
        "Beam width", _as_written(1, 2, 3), partial(whole_number, what="The width")
    ),
    "keep": _Convention(
        "Beam keeps",
        {"h": "The best h", "f": "The best f", "level": "Level by level|The best h of each level"},
    ),
    "backtrack": _Convention(
        "Backtracking",
        {
            False: "No|It stops where no child is better",
            True: "Yes|Depth-first, with the children in order of h",
        },
    ),
    "depth": _Convention(
        "Depth limit", _as_written(2, 3, 5, 10), partial(whole_number, what="The depth")
    ),
    "reopen": _Convention(
        "Cheaper way",
        {
            None: "Default|A closed node is reopened, unless h is consistent and weighted",
            True: "Reopened|A closed node that is reached more cheaply is reopened",
            False: "Stays closed|A closed node is never reopened",
        },
    ),
    "max_steps": _Convention(
        "Step limit",
        {None: "Default|Only tree searches have a limit", 1000: "1,000", 100_000: "100,000"},
        partial(whole_number, what="The limit"),
    ),
    "max_states": _Convention(
        "State limit",
        {limit: f"{limit:,}" for limit in (10_000, 100_000, 500_000)},
        partial(whole_number, what="The limit"),
    ),
}


def conventions(context: Context) -> list[Column]:
    panes = context.session.panes
    settings, applies = panes.settings, _applying(panes.scene)
    rows: list[MenuRow] = [_row(context, name) for name in _CONVENTIONS if name in applies]
    notes = []
    if (trace := panes.run.trace) and not panes.run.is_external:
        notes.append(settings.words(f"This is {trace.repeats.title}."))
    preset = COURSES[settings.course].conventions(settings.algorithm) if settings.course else {}
    differing = {
        name for name in applies & preset.keys() if getattr(settings, name) != preset[name]
    }
    if changed := [row.title.lower() for name, row in _CONVENTIONS.items() if name in differing]:
        notes.append(f"Changed from the course: {listed(changed, 'and')}.")
    return [Column(660, [*rows, Note(" ".join(notes))] if notes else rows)]


def _applying(scene: Scene) -> set[str]:
    if is_external(scene.settings.algorithm):
        used = {"course", "max_steps"} | scene.world.settings_used(scene.settings.moves)
    else:
        used = settings_used(scene)
    if scene.world.needs_targets and has_states(scene):
        return used | {"visit", "max_states"}
    return used | {"visit"} if scene.targets[1:] else used - {"visit"}


def _row(context: Context, name: str) -> Choice:
    panes, (title, options, parse) = context.session.panes, _CONVENTIONS[name]
    current, items = getattr(panes.settings, name), []

    def choose(value: object) -> None:
        (panes.configure_all if name == "visit" else panes.configure)(**{name: value})

    for value, written in options.items():
        text, _, tip = panes.settings.words(written).partition("|")
        items.append(Item(text, partial(choose, value), chosen=value == current, tip=tip))
    if parse:
        shown = "" if current is None else str(current).removesuffix(".0")

        def ask() -> None:
            context.popups.open(
                Form(title, [Field(title, shown)], lambda text: choose(parse(text)))
            )

        is_other = current not in options
        items.append(Item(f"{shown[:7]}…" if is_other else "Other…", ask, chosen=is_other))
    return Choice(panes.settings.words(title), items)
