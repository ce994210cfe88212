"""What became of each child, in words."""

from itertools import groupby

from visualizer.formats import messages
from visualizer.search.record.children import Child
from visualizer.search.record.trace import Trace
from visualizer.world.numbers import show_apart

_MOST_LISTED = 8
_CHEAPER = " (g\xa0{old}\xa0→\xa0{new})"
# For one child and for several, in the order they are told.
_FATES = {
    "new": ("It opens {}.", "It opens {}."),
    "again": ("{} is opened again, by a new path.", "{} are opened again, by new paths."),
    "lowered": ("{} gets a cheaper way" + _CHEAPER + ".", "{} get a cheaper way."),
    "reopened": (
        "{} is reopened by a cheaper way" + _CHEAPER + ".",
        "{} are reopened by a cheaper way.",
    ),
    "moved": ("{} moves to the top.", "{} move to the top."),
    "opened": ("{} is already opened.", "{} are already opened."),
    "no cheaper": ("{} is already opened, as cheaply.", "{} are already opened, as cheaply."),
    "ignored": (
        "{} is cheaper now" + _CHEAPER + ", but keeps its first entry.",
        "{} are cheaper now, but keep their first entries.",
    ),
    "closed": ("{} is already closed.", "{} are already closed."),
    "sealed": (
        "{} is cheaper now" + _CHEAPER + ", but stays closed.",
        "{} are cheaper now, but stay closed.",
    ),
    "dropped": ("{} was dropped earlier.", "{} were dropped earlier."),
    "on path": ("{} is on this path already.", "{} are on this path already."),
    "beyond": ("{} is past the bound (f\xa0{new}\xa0>\xa0{old}).", "{} are past the bound."),
    "known": ("{} was seen before.", "{} were seen before."),
}


def listed(names: list[str]) -> str:
    """
    >>> listed(["A"]), listed(["A", "B", "C"])
    ('A', 'A, B and C')
    """
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 2], f"{len(names) - _MOST_LISTED + 2} more"]
    return messages.listed(names)


def summary(trace: Trace, children: list[Child], parent: int) -> str:
    if not children:
        return trace.words("It opens nothing.") if trace.report else "It has no children."
    fates = list(_FATES)
    in_order = sorted(children, key=lambda child: fates.index(child.fate))
    sentences = [_told(trace, list(alike)) for _, alike in groupby(in_order, lambda c: c.fate)]
    openings = [child.opening for child in children if child.opening]
    if adopted := [each for each in openings if each.parent not in (parent, None)]:
        names = listed([trace.label(each.node) for each in adopted])
        via = trace.label(adopted[0].parent or 0)
        in_sight = f"{via} is in sight of {names}, and becomes the parent."
        sentences.append(f"The parent of {names} is {via}." if trace.report else in_sight)
    return " ".join(sentences)


def finding(trace: Trace, child: Child) -> str:
    """The outcome of the test on one child, before anything is done about it."""
    return f"{trace.label(child.node)} is new." if child.fate == "new" else _told(trace, [child])


def _told(trace: Trace, alike: list[Child]) -> str:
    names = listed([trace.label(child.node) for child in alike])
    new, old = show_apart(alike[0].offered, alike[0].against)
    return trace.words(_FATES[alike[0].fate][len(alike) > 1], names, new=new, old=old)
