"""h as an exam prints it: "h(A) = 3", or a small table that runs across or down."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from visualizer.formats.graphs.typed.words import ARROW, QUOTED, Word, phrases, words

_KEY = r"h(?:_\w+|\d+)?"
_VALUE = r"-?\d+(?:[.,]\d+)?|inf(?:inity)?|∞"
_CALL = re.compile(rf"({_KEY}) ?\( *({QUOTED}|[^()\"]+?) *\) *[=:] *({_VALUE})[,;.\s]*", re.I)
_NUMBER = re.compile(_VALUE, re.I)
_H_TITLE = rf"(?:({_KEY})(?: ?\(\w+\))?|heuristics?)"
_ROW_TITLE = re.compile(rf"\W*{_H_TITLE}[\s|:,;]", re.I)
_NAMES_TITLE = re.compile(r"n|s|x|(?:node|state|vertex|city)s?", re.I)
_HEADING = re.compile(rf"[\s|]*(?:{_NAMES_TITLE.pattern})[\s|,;]+{_H_TITLE}[\s|]*", re.I)
_ROW = re.compile(rf"[\s|]*([\w\"][^|,;:]{{0,80}}?)[\s|,;:]+({_VALUE})[\s|]*", re.I)
_RULE = re.compile(r"[|+:\s]*-{3}[-|+:\s]*")


class Estimate(NamedTuple):
    top: int  # the line of the heading or the row above it, or its own
    line: int
    table: str  # its heading, such as h or h2
    node: str
    value: str


def estimates(filled: Sequence[tuple[int, str]]) -> tuple[list[Estimate], set[int]]:
    """Those in the numbered lines, and the lines that hold nothing else."""
    rows = [(at, text) for at, text in filled if not _RULE.fullmatch(text)]
    found = [*_calls(rows), *_across(rows)]
    if any(re.search(ARROW, text) for _, text in rows):  # an edge list reads its own sections
        found += _down(rows)
    return found, {line for each in found for line in range(each.top, each.line + 1)}


def _calls(rows: Sequence[tuple[int, str]]) -> Iterator[Estimate]:
    for at, text in rows:
        if "(" in text and not _CALL.sub("", text):
            for key, name, value in _CALL.findall(text):
                yield Estimate(at, at, key.lower(), " ".join(phrases(name)), value)


def _across(rows: Sequence[tuple[int, str]]) -> Iterator[Estimate]:
    names: list[Word] = []
    for (above, heading), (at, text) in pairwise(rows):
        title = _ROW_TITLE.match(text)
        values = [word.text for word in words(text[title.end() :])] if title else []
        if not (title and len(values) > 1 and all(map(_NUMBER.fullmatch, values))):
            names = []
            continue
        key = (title[1] or "h").lower()
        names = names or _names(heading, len(values), key)  # h2 may follow h1
        if len(names) == len(values):
            for name, value in zip(names, values, strict=True):
                yield Estimate(above, at, key, name.text, value)


def _down(rows: Sequence[tuple[int, str]]) -> Iterator[Estimate]:
    above, key = 0, ""
    for at, text in rows:
        if heading := _HEADING.fullmatch(text):
            above, key = at, (heading[1] or "h").lower()
        elif key and (row := _ROW.fullmatch(text)) and not re.search(ARROW, text):
            yield Estimate(above, at, key, " ".join(phrases(row[1])), row[2])
        else:
            key = ""


def _names(heading: str, count: int, key: str) -> list[Word]:
    """No names, if the two lines may be edges, or rows of a matrix."""
    found = words(heading)
    if len(found) == count + 1 and _NAMES_TITLE.fullmatch(found[0].text):
        has_title, found = len(found[0].text) > 1, found[1:]
    else:
        has_title = False
    is_plain = all(word.gap in " |,;" for word in found[1:])
    are_names = has_title or not any(word.is_number or word.text == key for word in found)
    return found if is_plain and are_names else []
