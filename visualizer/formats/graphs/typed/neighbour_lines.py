"""Lines that each give a node and where it leads: "A: B C", "A -> B 2, C 3", "1 2,5 3,1"."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from visualizer.errors import InputError
from visualizer.formats.graphs.typed.headings import edge_columns
from visualizer.formats.graphs.typed.words import ARROW, QUOTED, Word, without_comment, words
from visualizer.formats.messages import quoted
from visualizer.formats.text.decimals import is_number

_HEAD = re.compile(
    rf"(?P<head>(?:{QUOTED}|\([^()]*\)|[^\":(])+?)\s*(?P<mark>{ARROW}|:|=(?=\s*[\[({{\w]))"
)
_OWN_H = re.compile(r"\s*[(\[]\s*(?:h\s*[=:]?\s*)?(\d[\d.]*)\s*[)\]]$")
_PREFIX = re.compile(r"(?:node|vertex) +(?=\S)", re.I)
_COST_IN_ARROW = re.compile(r"\s*(<?)-+ ?[(\[]?(\d[\d.]*)[)\]]? ?-+(>?)\s*([^,;]+?)\s*;?$")
_HYPHENED = re.compile(r"(\w+)-(\w+)((?:[\s,:=]+\d[\d.]*)?)")
_JOINED_COST = re.compile(r"(\w+)[-/](\d[\d.]*)")
_COST_WORDS = ("cost", "weight", "w", "distance", "label")
_NOTHING = ("none", "null", "nil", "-", "∅")
_TWO_WAY = re.compile(r"<.*>|↔|[-–—]+")


class Line(NamedTuple):
    number: int
    node: str
    mark: str  # a colon, an arrow, or nothing
    rest: list[Word]
    h: str = ""

    @property
    def values(self) -> list[str]:
        return [self.node, *(word.text for word in self.rest)]

    @property
    def is_arrow(self) -> bool:
        return self.mark not in ("", ":", "=")

    @property
    def is_two_way(self) -> bool:
        return bool(_TWO_WAY.fullmatch(self.mark))


class Step(NamedTuple):
    node: str
    cost: str = ""


def split_lines(texts: Sequence[str]) -> list[Line]:
    filled = [(n, text) for n, line in enumerate(texts, 1) if (text := without_comment(line))]
    below_titles = filled[2 if len(filled) > 4 else 1 :]
    if below_titles and all(_HYPHENED.fullmatch(text) for _, text in below_titles):
        filled = [(n, _HYPHENED.sub(r"\1 -- \2\3", text)) for n, text in filled]
    lines = [line for number, text in filled if (line := _split(number, text))]
    if 2 * sum(not n.mark and bool(n.rest) and n.rest[0].gap in ",;" for n in lines) > len(lines):
        lines = list(map(_with_whole_name, lines))
    found = [word for line in lines[1:] for word in line.rest]
    if found and all(_JOINED_COST.fullmatch(word.text) for word in found):  # A: B-2, C-3
        nodes = {line.node for line in lines}
        if nodes.isdisjoint(word.text for word in found):
            return [line._replace(rest=_parted(line.rest)) for line in lines]
    return lines


def _split(number: int, text: str) -> Line | None:
    if "-" in text and '"' not in text and len(text) < 400:
        text = _COST_IN_ARROW.sub(r" \1--\3 \4 cost \2", text)
    head = _HEAD.match(text[:1200])
    name = _OWN_H.sub("", head["head"]) if head else ""
    own = words(_PREFIX.sub("", name, 1) if head and head["mark"] == ":" else name)
    if head and own and all(word.gap == " " for word in own):
        h = _OWN_H.search(head["head"])
        node = " ".join(word.text for word in own)
        return Line(number, node, head["mark"], _words(text[head.end() :]), h[1] if h else "")
    found = _words(text)
    return Line(number, found[0].text, "", found[1:]) if found else None


def _with_whole_name(line: Line) -> Line:
    """Where commas part the values, a space is part of a name."""
    more = [word.text for word in takewhile(lambda word: word.gap == " ", line.rest)]
    if line.mark or len(more) == len(line.rest):
        return line
    return line._replace(node=" ".join([line.node, *more]), rest=line.rest[len(more) :])


def _words(text: str) -> list[Word]:
    """Without the None that ends a linked list, and with "cost" as punctuation."""
    found = words(text)
    if found and found[-1].text.lower() in _NOTHING and not found[-1].is_quoted:
        found.pop()
    for at in range(len(found) - 2, 0, -1):
        word, cost = found[at : at + 2]
        is_label = word.text.lower() in _COST_WORDS and not word.is_quoted and cost.is_number
        if is_label and (len(word.text) > 1 or cost.gap == "="):
            found[at : at + 2] = [cost._replace(gap="=")]
    return found


def _parted(found: list[Word]) -> list[Word]:
    halves = [(word, _JOINED_COST.fullmatch(word.text)) for word in found]
    return [
        part
        for word, half in halves
        for part in ([Word(half[1], word.gap), Word(half[2], "=")] if half else [word])
    ]


def without_titles(lines: list[Line]) -> list[Line]:
    """A first line is a title, or counts, if it is unlike the others and names none of them."""
    for _ in range(min(4, len(lines) // 2)):
        if not _begins_with_title(lines):
            break
        lines = lines[1:]
    return lines


def _begins_with_title(lines: Sequence[Line]) -> bool:
    first, others = lines[0], lines[1:200]
    if first.is_arrow and first.mark not in "-–—":
        return False
    if not first.mark and edge_columns(first.values):
        return False
    if not first.mark and all(map(str.isdecimal, first.values)):
        return _are_counts(first.values, others, len(lines) - 1)
    known = {name for line in others for name in line.values}
    names = [name for name in first.values if not is_number(name)]
    if first.node in known or not known.isdisjoint(names):
        return False
    wordy = [name for name in names if len(name) > 2]
    if not first.mark:
        if wordy or all(map(is_number, known)):
            return True
    elif wordy and first.mark != others[-1].mark:
        return True
    return not first.is_arrow and len(lines) > 2 and len(wordy) > 1


def _are_counts(numbers: list[str], others: Sequence[Line], rows: int) -> bool:
    """Or the numbers of the columns, rather than a node and its neighbours."""
    if sum(bool(line.mark) for line in others) >= len(others) / 2:
        return True
    if len(numbers) <= 2 and numbers[0] == str(rows):
        is_repeated = any(line.node == numbers[0] for line in others)
        if is_repeated or others[0].node == "0" or not are_numbered(others):
            return True
    return _numbers_columns(numbers, others)


def _numbers_columns(heading: list[str], rows: Sequence[Line]) -> bool:
    """Whether it is 0, 1, 2, 3… over ragged rows, one of which is its first number's own."""
    widths = {len(row.rest) + 1 for row in rows}
    runs = ([str(first + n) for n in range(len(heading))] for first in (0, 1))
    is_over = len(widths) > 1 and len(heading) >= max(*widths, 4)
    return is_over and heading in runs and any(row.node == heading[0] for row in rows)


def are_numbered(lines: Sequence[Line]) -> bool:
    """Whether a number may be a node."""
    return any(is_number(line.node) for line in lines) or any(
        line.is_arrow and line.rest and all(word.is_number for word in line.rest) for line in lines
    )


def named_steps(
    line: Line, nodes: Collection[str], spaces_part: bool
) -> tuple[list[Step], list[str]]:
    """Where a line leads, if numbers are never names; and the h, or x and y, that come first."""
    found = _with_decimal_commas(line.rest)
    own = [word.text for word in takewhile(lambda word: word.is_number, found)]
    if own and len(own) < 3 and (found[-1].is_number if found[len(own) :] else not line.mark):
        found = found[len(own) :]
    else:
        own = [line.h] * bool(line.h)
    has_costs = any(word.is_number for word in found)
    found = _joined(found, nodes, spaces_part and not (has_costs and line.mark))
    if not has_costs:
        return [Step(word.text) for word in found], own
    names, costs = (found[1::2], found[::2]) if found[0].is_number else (found[::2], found[1::2])
    if len(names) != len(costs) or any(word.is_number for word in names):
        text = quoted(" ".join(word.text for word in found))
        raise InputError(f"line {line.number}: in {text}, each neighbour needs one cost")
    return [Step(name.text, cost.text) for name, cost in zip(names, costs, strict=True)], own


def _with_decimal_commas(found: list[Word]) -> list[Word]:
    joined: list[Word] = []
    for word in found:
        last = joined[-1] if len(joined) > 1 else None
        if last and word.gap == "," != last.gap and word.text.isdigit() and last.text.isdigit():
            joined[-1] = last._replace(text=f"{last.text},{word.text}")
        else:
            joined.append(word)
    return joined


def _joined(found: list[Word], nodes: Collection[str], spaces_part: bool) -> list[Word]:
    """Words with only spaces between them are one name, if spaces part nothing or it is a node."""
    joined, at = [], 0
    while at < len(found):
        name, longest = found[at].text, (found[at], at + 1)
        for end, word in enumerate(found[at + 1 : at + 8], at + 2):
            if word.gap != " " or word.is_quoted or found[at].is_quoted or found[at].is_number:
                break
            name += f" {word.text}"
            if name in nodes or not (spaces_part or word.is_number):
                longest = found[at]._replace(text=name), end
            elif word.is_number:
                break
        joined.append(longest[0])
        at = longest[1]
    return joined


def numbered_steps(line: Line, has_costs: bool) -> list[Step]:
    texts = [word.text for word in line.rest]
    if not has_costs:
        return list(map(Step, texts))
    if line.is_arrow and len(texts) == 3:
        texts = [word.text for word in _with_decimal_commas(line.rest)]
    if len(texts) % 2 or not all(map(is_number, texts[1::2])):
        raise InputError(f"line {line.number}: each neighbour needs one cost")
    return list(map(Step, texts[::2], texts[1::2]))


def are_pairs(lines: Sequence[Line]) -> bool | None:
    """Whether "1: 2 5" is a neighbour and a cost, or two neighbours. None if it may be either."""
    rows = [line for line in lines if line.rest]
    inner = {word.gap for line in rows for word in line.rest[1::2]}
    outer = {word.gap for line in rows for word in line.rest[2::2]}
    is_bracketed = all(line.rest[0].gap.endswith("(") for line in rows) and outer
    if inner & {":", "=", "(", "["} or is_bracketed or (outer and inner.isdisjoint(outer)):
        return True
    if not all(len(line.rest) % 2 == 0 for line in rows):
        return _repeats([line.node for line in lines]) and bool(inner) and _all_arrows(rows)
    if not all(word.is_number for line in rows for word in line.rest[1::2]):
        return False
    if (is_paired := _graph_tells_pairs(lines)) is not None:
        return is_paired
    are_all_nodes = {word.text for line in rows for word in line.rest} <= {n.node for n in lines}
    if are_all_nodes and (outer or not _all_arrows(rows)):
        return False
    return False if inner == {","} and not outer and _all_arrows(rows) else None


def _graph_tells_pairs(lines: Sequence[Line]) -> bool | None:
    """Whether the pairs or the plain numbers make the likelier graph, if either does."""
    plain = [(line.node, word.text) for line in lines for word in line.rest]
    paired = plain[::2]
    if _repeats([line.node for line in lines]) or any("." in head for _, head in plain):
        return True
    for test in (lambda arcs: not _repeats(arcs)), _is_symmetric, is_unbroken:
        if test(paired) != test(plain):
            return test(paired)
    return None


def is_unbroken(arcs: Sequence[tuple[str, str]]) -> bool:
    """Whether the nodes that are numbered leave out no number."""
    numbers = {int(name) for arc in arcs for name in arc if name.isdecimal() and len(name) < 10}
    return bool(numbers) and max(numbers) - min(numbers) + 1 == len(numbers)


def _all_arrows(lines: Sequence[Line]) -> bool:
    return all(line.is_arrow for line in lines)


def _repeats(items: Sequence[object]) -> bool:
    return max(Counter(items).values(), default=0) > 1


def _is_symmetric(arcs: Sequence[tuple[str, str]]) -> bool:
    return set(arcs) == {(head, tail) for tail, head in arcs}
