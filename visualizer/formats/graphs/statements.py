"""The lines around a graph's edges: endpoints, h, positions, counts and the mark at the end."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise, takewhile

from visualizer.errors import InputError
from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.exam_tables import estimates
from visualizer.formats.graphs.headings import END_WORDS, START_WORDS, node_columns
from visualizer.formats.graphs.words import ARROW, QUOTED, Word, phrases, without_comment, words
from visualizer.formats.messages import quoted, skipped
from visualizer.formats.text.decimals import read_numbers
from visualizer.formats.text.page import Page
from visualizer.world.tables import PLAIN, table_name

_REACH = 2500  # lines at each end of a long file; its middle is all edges
_NAMES = rf"(?:{QUOTED}|(?!{ARROW})[^\":=])+?"
_ROLE = r"(?:[ _]?(?:node|state|city|vertex))?s?"
_ENDS = re.compile(
    rf"(?=\w)(?:(?P<first>(?:{START_WORDS}){_ROLE})(?: *[:=,] *|\s+)(?P<start>{_NAMES}))?"
    rf"(?:(?:^|[,;\s]\s*)(?P<second>(?:{END_WORDS}){_ROLE})(?: *[:=,] *|\s+)(?P<targets>{_NAMES}))?"
    r"[,;]?",
    re.I,
)
_LABELLED = re.compile(
    r"\W{0,3}?(?:(?P<h>h(?:_\w+|\d+|\(n\))?|(?i:heuristics?(?: values| table)?))"
    rf"(?: (?:for|to) (?P<for>{_NAMES}))?"
    r"|(?i:(?P<positions>positions|coordinates|coords)|(?P<degrees>longitude and latitude)"
    r"|(?P<nodes>nodes|vertices)|(?P<edges>edges|arcs|graph)))"
    r" *(?:[:=](?P<rest>.*)|\W*)"
)
_WAY = re.compile(r"(un)?directed(?: graph)?:?", re.I)
_END_MARK = re.compile(r"end(?:[ _]of[ _](?:input|file|data))?|eof|-1(?:[ ,]+-1)*|[-=*$]+", re.I)
_SENTENCE = re.compile(rf"(?!.*(?:{ARROW}|[;\t\"]))(?=.*(?: [a-z]{{2,}}\b.*){{3}})[A-Z][^:]*\.")
_NAME_AND_NUMBER = re.compile(r"[^\W\d][\w.'-]*[\s,;:=]+(?:\d+(?:\.\d+)?|inf|∞)[,;]?")
_OF_GRAPHS = re.compile(r"[:>]|[a-z]{3}")
_WORDY = r"[^\W\d][\w.'-]*"
_PLACE = re.compile(r"\w+:? *\(-?[\d.]+, *-?[\d.]+\)")
_LONE_ROLE = re.compile(rf"(?:{START_WORDS}|{END_WORDS}){_ROLE}:", re.I)
_INFINITE = ("inf", "infinity", "∞")


def is_large_grid(page: Page) -> bool:
    """Whether nearly all lines are long, with no name, colon or arrow. It is told at a glance."""
    cells = [line for line in page.sample if len(line) > 60 and not _OF_GRAPHS.search(line)]
    firsts = {line.lstrip()[:4] if page.separator else "" for line in cells}
    return len(cells) > 0.9 * len(page.sample) and (
        not page.separator or len(firsts) < len(cells) / 2
    )


def take_statements(given: Sequence[str]) -> tuple[list[str], Details]:
    """The lines with those others blanked, so that each keeps its number, and what they say."""
    details = exam_h(lines := list(given))
    for take in _take_end_mark, _take_labelled, _take_ends, _take_bare_h, _take_bare_ends:
        take(lines, details)
    return lines, details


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


def _filled(lines: Sequence[str]) -> list[tuple[int, str]]:
    head = range(min(_REACH, len(lines)))
    near = chain(head, range(max(len(head), len(lines) - _REACH), len(lines)))
    return [(at, text) for at in near if (text := without_comment(lines[at]).rstrip(",; \t"))]


def _occurs(name: str, text: str) -> bool:
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _text_without(lines: Sequence[str], left_out: Sequence[int]) -> str:
    gone = set(left_out)
    return "\n".join(text for at, text in _filled(lines) if at not in gone)


def exam_h(lines: list[str]) -> Details:
    """The h that is printed as in an exam. Its lines are blanked."""
    details = Details()
    found, used = estimates(filled := _filled(lines))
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


def _take_end_mark(lines: list[str], details: Details) -> None:
    filled = _filled(lines)
    prose = [at for at, text in filled[1:][-5:] if len(text) < 400 and _SENTENCE.fullmatch(text)]
    details.remarks += skipped(lines, prose := prose if len(prose) < len(filled) / 2 else [])
    for at in prose:
        lines[at] = ""
    for at, text in filled[1:]:
        if _END_MARK.fullmatch(text) and not _occurs(text, _text_without(lines, [at])):
            lines[at] = ""
    for at, text in filled[:6]:
        if way := _WAY.fullmatch(text):
            lines[at], details.directed = "", not way[1]


def _take_labelled(lines: list[str], details: Details) -> None:
    """A label has its values on the same line, or on the lines below it."""
    filled = _filled(lines)
    labels = [(n, m) for n, (_, text) in enumerate(filled) if (m := _LABELLED.fullmatch(text))]
    if len(labels) > 50:  # nodes that are named h1, h2 and so on
        return
    for (n, label), end in zip(labels, [*(n for n, _ in labels[1:]), len(filled)], strict=False):
        at, rest, key = filled[n][0], (label["rest"] or "").strip(), label["h"]
        is_short = key and len(key) < 4 and "(" not in key and not label["for"]
        if is_short and _is_node(key, rest, _text_without(lines, [at])):
            continue
        block = [(at, rest)] if rest else filled[n + 1 : end]
        if label["nodes"] and rest:
            if not rest.isdigit():
                listed = phrases(rest) if "," in rest else [word.text for word in words(rest)]
                details.nodes += listed
            lines[at] = ""
        elif label["nodes"] and block and all(_PLACE.fullmatch(text) for _, text in block):
            for each in at, *_take_table(block, label, details):
                lines[each] = ""
        elif label["edges"] and not rest.isdigit():
            lines[at] = rest if re.search(ARROW, rest) else lines[at]
        elif label["edges"]:
            lines[at] = ""
        elif not label["nodes"] and (taken := _take_table(block, label, details)):
            for each in at, *taken:
                lines[each] = ""


def _is_node(key: str, rest: str, others: str) -> bool:
    """Whether "h: g 2" is where a node named h leads."""
    heads = re.findall(r"(?m)^(\w+) *:", others)
    heads = [h for h in heads if not (_LABELLED.fullmatch(h) or _ENDS.fullmatch(f"{h}: A"))]
    is_like_others = any(len(head) < 3 and head.islower() for head in heads)
    return bool(heads) and (_occurs(key, others) or (is_like_others and not _occurs("0", rest)))


def _take_table(block: list[tuple[int, str]], label: re.Match[str], details: Details) -> list[int]:
    taken: list[int] = []
    for at, text in block:
        is_below = not label["rest"] or not label["rest"].strip()
        if is_below and (re.search(ARROW, text) or _ENDS.fullmatch(text)) and not _is_row(text):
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


def _take_ends(lines: list[str], details: Details) -> None:
    """ "start A" is an edge instead, if it looks like the other lines or "start" is a node."""
    for (at, text), (below, value) in pairwise(_filled(lines)):
        if _LONE_ROLE.fullmatch(text) and re.fullmatch(r"\w+([,;] *\w+)*", value):
            lines[at], lines[below] = f"{text} {value}", ""
    filled = _filled(lines)
    found = {
        at: ends for at, text in filled if len(text) < 4000 and (ends := _ENDS.fullmatch(text))
    }
    if not found:
        return
    body = _text_without(lines, list(found))
    stated, has_arrows = {}, bool(re.search("->|--", body)) or not body
    for at, ends in found.items():
        names = [name for role in ("start", "targets") for name in _named(ends[role], body)]
        keys = [key for key in (ends["first"], ends["second"]) if key]
        is_edge = len(keys) == 1 and (
            _occurs(keys[0], re.sub(QUOTED, "", body))
            or (not has_arrows and _has_cost(ends[0], names))
        )
        if len(_named(ends["start"], body)) < 2 and not is_edge and not node_columns(names):
            stated[at] = ends
    starts = [ends["start"] for ends in stated.values() if ends["start"]]
    targets = [name for ends in stated.values() for name in _named(ends["targets"], body)]
    shapes = {_shape(text) for at, text in filled if at not in stated}
    is_alike = any(_shape(ends[0]) in shapes for ends in stated.values())
    if len(starts) > 1 or (is_alike and not (starts and targets)):
        return
    details.start, details.targets = next(iter(_named("".join(starts), body)), None), targets
    for at in stated:
        lines[at] = ""


def _has_cost(line: str, names: list[str]) -> bool:
    """Whether it is rather an edge with a cost, or a line of headings such as source,target."""
    if '"' in line:
        return False
    found = words(line)
    is_heading = any(
        re.fullmatch(f"{END_WORDS}|to|cost|weight", word.text, re.I) for word in found[1:]
    )
    has_number = len(found) > 2 and found[-1].is_number and not all(map(str.isdigit, names))
    return has_number or (is_heading and not re.search("[:=]", line))


def _named(text: str | None, body: str) -> list[str]:
    """The names in a list. Spaces part them only where that makes names that the graph has."""
    names = []
    for phrase in phrases(text or ""):
        parts = phrase.split()
        is_several = '"' not in (text or "") and not re.search(
            rf"{re.escape(phrase)}(?![ \t]+[\d.]+$)", body, re.M
        )
        names += parts if is_several and all(_occurs(part, body) for part in parts) else [phrase]
    return names


def _shape(text: str) -> str:
    return re.sub(r"\w+", "w", " ".join(text[:200].split()))


def _take_bare_h(lines: list[str], details: Details) -> None:
    """Among edges with costs, a run of lines that are each a node and a number is its h."""
    filled = _filled(lines)
    runs = groupby(filled, lambda row: bool(_NAME_AND_NUMBER.fullmatch(row[1])))
    run = max((list(rows) for is_run, rows in runs if is_run), key=len, default=[])
    if len(run) < 3 or details.tables or any(node_columns(phrases(t)) for _, t in filled[:200]):
        return
    table = {name: h for at, text in run for name, (h,) in entries(text, 1, f"line {at + 1}")}
    known = {word.text for word in words(_text_without(lines, [at for at, _ in run]))}
    if len(table) == len(run) and table.keys() <= known and 0 in table.values():
        details.tables[PLAIN] = table
        details.remarks.append(f"Lines {run[0][0] + 1} to {run[-1][0] + 1} are read as h.")
        for at, _ in [*run, *(row for row in filled if row[1] == str(len(run)))]:
            lines[at] = ""


def _take_bare_ends(lines: list[str], details: Details) -> None:
    """Above the edges, a node on a line of its own and then another are the endpoints."""
    filled = _filled(lines)
    if details.start is not None or len(filled) < 4:
        return
    # Above lines with colons, several targets can be told from an edge.
    form = rf"{_WORDY}( +{_WORDY})*" if ":" in filled[-1][1] else _WORDY
    lone = list(takewhile(lambda row: re.fullmatch(form, row[1]), filled[:4]))
    if len(lone) < 2:
        return
    body = _text_without(lines, [at for at, _ in lone])
    lone = [(at, text) for at, text in lone if all(_occurs(name, body) for name in text.split())]
    if len(lone) == 2 and " " not in lone[0][1]:
        details.start, details.targets = lone[0][1], lone[1][1].split()
        details.remarks.append(f"Lines {lone[0][0] + 1} and {lone[1][0] + 1} are the endpoints.")
        lines[lone[0][0]] = lines[lone[1][0]] = ""
