"""The lines of a typed graph that list its nodes, their h or their positions."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from visualizer.errors import InputError
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.typed.exam_tables import estimates
from visualizer.formats.graphs.typed.filled_lines import filled_lines, occurs, text_without
from visualizer.formats.graphs.typed.headings import node_columns
from visualizer.formats.graphs.typed.stated_ends import ENDS, NAMES
from visualizer.formats.graphs.typed.words import ARROW, Word, phrases, words
from visualizer.formats.messages import quoted
from visualizer.formats.text.decimals import read_numbers
from visualizer.world.estimating.tables import PLAIN, table_name

_LABELLED = re.compile(
    r"\W{0,3}?(?:(?P<h>h(?:_\w+|\d+|\(n\))?|(?i:heuristics?(?: values| table)?))"
    rf"(?: (?:for|to) (?P<for>{NAMES}))?"
    r"|(?i:(?P<positions>(?:(?:node|vertex)[ _]?)?(?:positions|coordinates|coords))"
    r"|(?P<degrees>longitude and latitude)|(?P<nodes>nodes|vertices)|(?P<edges>edges|arcs|graph)))"
    r" *(?:[:=](?P<rest>.*)|\W*)"
)
_NAME_AND_NUMBER = re.compile(r"[^\W\d][\w.'-]*[\s,;:=]+(?:\d+(?:\.\d+)?|inf|∞)[,;]?")
_PLACE = re.compile(r"\w+:? *\(-?[\d.]+, *-?[\d.]+\)")
_INFINITE = ("inf", "infinity", "∞")


def entries(text: str, width: int, place: str) -> Iterator[tuple[str, list[float]]]:
    """Each name in a list such as "A 5, New York 3", with its `width` numbers."""
    found, at = words(re.sub(r"\bh\(([^()]+)\)", r"\1", text)), 0
    while at < len(found):
        end = at + 1
        while end < len(found) and found[end].gap == " " and not _is_value(found[end]):
            end += 1
        # "Room 2 5, Hall 3": the numbers are the last before the comma.
        while end + width < len(found) and _runs_on(found[end : end + width + 2], width):
            end += 1
        name, texts = " ".join(word.text for word in found[at:end]), found[end : end + width]
        if len(texts) < width or not all(map(_is_value, texts)):
            needs = "one number" if width == 1 else "x and y"
            raise InputError(f"{place}: {quoted(name)} needs {needs} after it")
        yield name, numbers_in([word.text for word in texts], place)
        at = end + width


def numbers_in(texts: Sequence[str], place: str) -> list[float]:
    values = read_numbers(texts, ",", lambda _: place).tolist()
    return [math.inf if t.lower() in _INFINITE else v for t, v in zip(texts, values, strict=True)]


def _is_value(word: Word) -> bool:
    return word.is_number or (word.text.lower() in _INFINITE and not word.is_quoted)


def _runs_on(run: Sequence[Word], width: int) -> bool:
    is_last = len(run) == width + 1 or run[-1].gap != " "
    return is_last and run[0].gap == " " and run[width].gap == " " and _is_value(run[width])


def exam_h(lines: list[str]) -> Details:
    """The h that is printed as in an exam. Its lines are blanked."""
    details = Details()
    found, used = estimates(filled := filled_lines(lines))
    for _, at, key, node, value in found:
        table = details.tables.setdefault(table_name(key) or PLAIN, {})
        (h,) = numbers_in([value], f"line {at + 1}")
        if table.setdefault(node, h) != h:
            raise InputError(f"line {at + 1}: {quoted(node)} already has another h")
    for (at, text), (below, _) in pairwise(filled):
        if below in used and (label := _LABELLED.fullmatch(text)) and not label["rest"]:
            details.h_targets = phrases(label["for"] or "") or details.h_targets
            lines[at] = ""
    for at in used:
        lines[at] = ""
    return details


def take_labelled(lines: list[str], details: Details) -> None:
    """A label has its values on the same line, or on the lines below it."""
    filled = filled_lines(lines)
    labels = [(n, m) for n, (_, text) in enumerate(filled) if (m := _LABELLED.fullmatch(text))]
    if len(labels) > 50:  # nodes that are named h1, h2 and so on
        return
    for (n, label), end in zip(labels, [*(n for n, _ in labels[1:]), len(filled)], strict=False):
        at, rest, key = filled[n][0], (label["rest"] or "").strip(), label["h"]
        is_short = key and len(key) < 4 and "(" not in key and not label["for"]
        if is_short and _is_node(key, rest, text_without(lines, [at])):
            continue
        block = [(at, rest)] if rest else filled[n + 1 : end]
        if label["edges"]:
            if rest.isdigit() or re.search(ARROW, rest):  # a count, or the first edges
                lines[at] = "" if rest.isdigit() else rest
        elif label["nodes"] and rest:
            details.nodes += [] if rest.isdigit() else _node_list(rest)
            lines[at] = ""
        elif not label["nodes"] or _are_places(block):
            taken = _take_table(block, label, details)
            for each in (at, *taken) if taken or label["nodes"] else ():
                lines[each] = ""


def _node_list(text: str) -> list[str]:
    return phrases(text) if "," in text else [word.text for word in words(text)]


def _are_places(block: list[tuple[int, str]]) -> bool:
    return bool(block) and all(_PLACE.fullmatch(text) for _, text in block)


def _is_node(key: str, rest: str, others: str) -> bool:
    """Whether "h: g 2" is where a node named h leads."""
    heads = re.findall(r"(?m)^(\w+) *:", others)
    heads = [h for h in heads if not (_LABELLED.fullmatch(h) or ENDS.fullmatch(f"{h}: A"))]
    is_like_others = any(len(head) < 3 and head.islower() for head in heads)
    return bool(heads) and (occurs(key, others) or (is_like_others and not occurs("0", rest)))


def _take_table(block: list[tuple[int, str]], label: re.Match[str], details: Details) -> list[int]:
    taken: list[int] = []
    for at, text in block:
        is_below = not label["rest"] or not label["rest"].strip()
        if is_below and (re.search(ARROW, text) or ENDS.fullmatch(text)) and not _is_row(text):
            break
        if is_below and not _is_value(words(text + " .")[-2:][0]):
            if taken or node_columns(phrases(text)):
                break
        elif label["h"]:
            table = details.tables.setdefault(table_name(label["h"]) or PLAIN, {})
            table |= {name: h for name, (h,) in entries(text, 1, f"line {at + 1}")}
            details.h_targets = phrases(label["for"] or "") or details.h_targets
        else:
            details.positions |= {n: (x, y) for n, (x, y) in entries(text, 2, f"line {at + 1}")}
            details.geographic = bool(label["degrees"])
        taken.append(at)
    return taken


def _is_row(text: str) -> bool:
    return len(found := words(text)) == 2 and found[1].is_number and not found[0].is_number


def take_bare_h(lines: list[str], details: Details) -> None:
    """Among edges with costs, a run of lines that are each a node and a number is its h."""
    filled = filled_lines(lines)
    runs = groupby(filled, lambda row: bool(_NAME_AND_NUMBER.fullmatch(row[1])))
    run = max((list(rows) for is_run, rows in runs if is_run), key=len, default=[])
    if len(run) < 3 or details.tables or any(node_columns(phrases(t)) for _, t in filled[:200]):
        return
    table = {name: h for at, text in run for name, (h,) in entries(text, 1, f"line {at + 1}")}
    known = {word.text for word in words(text_without(lines, [at for at, _ in run]))}
    if len(table) == len(run) and table.keys() <= known and 0 in table.values():
        details.tables[PLAIN] = table
        details.remarks.append(f"Lines {run[0][0] + 1} to {run[-1][0] + 1} are read as h.")
        for at, _ in [*run, *(row for row in filled if row[1] == str(len(run)))]:
            lines[at] = ""
