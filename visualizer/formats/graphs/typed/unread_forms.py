"""Forms of graph that are not read, but are known well enough to say what to write instead."""

import re
from collections.abc import Callable

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
from visualizer.formats.source import Source
from visualizer.formats.text.page import HEAD

# Only words come before the telling ones, or they may be a comment or a column.
_SENTENCE = re.compile(
    r"[\w ]*?(\w (connect(s|ed)|adjacent|linked|links|leads|goes|points|joined) (to|with)"
    r"|\b(edge|road|path|arc|distance|cost) (from [\w ]+ to|between [\w ]+ and)) \w",
    re.I,
)
_ENDED_LIST = re.compile(r"(\w+:?[ ,\t]+)*[-−]1")


def refuse_sentences(source: Source) -> None:
    """Before any reading, since their words could pass for the names of nodes."""
    if found := _usual_line(source, lambda line: _SENTENCE.match(line[:200])):
        raise InputError(f"{found} is a sentence: write each edge as from, to and cost, as A,B,5")


def refuse_ended_lists(source: Source) -> None:
    """Only when no reading fits, since a grid's last column may hold the same."""
    if found := _usual_line(source, _ENDED_LIST.fullmatch, share=0.7):
        raise InputError(
            f"{found} looks like neighbours ended by -1, which are not read: write a node, "
            "a colon and its neighbours, as 0: 1 2. A cost cannot be negative"
        )


def _usual_line(source: Source, fits: Callable[[str], object], share: float = 0.5) -> str:
    """The place and the text of the first line that fits, if most of the first lines do."""
    head = enumerate(map(str.strip, source.text[:HEAD].split("\n")), 1)
    lines = [(number, line) for number, line in head if line]
    found = [(number, line) for number, line in lines if fits(line)]
    if len(found) < 2 or len(found) <= share * len(lines):
        return ""
    return f"line {found[0][0]}: {quoted(found[0][1])}"
