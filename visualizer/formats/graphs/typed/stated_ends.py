"""The lines of a typed graph that give its start and its targets."""

import re
from itertools import pairwise, takewhile

from visualizer.formats.graphs.details import Details
from visualizer.formats.graphs.typed.filled_lines import filled_lines, occurs, text_without
from visualizer.formats.graphs.typed.headings import END_WORDS, START_WORDS, node_columns
from visualizer.formats.graphs.typed.words import ARROW, QUOTED, phrases, words

NAMES = rf"(?:{QUOTED}|(?!{ARROW})[^\":=])+?"
_ROLE = r"(?:[ _]?(?:node|state|city|vertex))?s?"
ENDS = re.compile(
    rf"(?=\w)(?:(?P<first>(?:{START_WORDS}|root(?= *[:=])){_ROLE})"
    rf"(?: *[:=,] *|\s+)(?P<start>{NAMES}))?"
    rf"(?:(?:^|[,;\s]\s*)(?P<second>(?:{END_WORDS}){_ROLE})(?: *[:=,] *|\s+)(?P<targets>{NAMES}))?"
    r"[,;]?",
    re.I,
)
_WORDY = r"[^\W\d][\w.'-]*"
_LONE_ROLE = re.compile(rf"(?:{START_WORDS}|{END_WORDS}){_ROLE}:", re.I)


def take_ends(lines: list[str], details: Details) -> None:
    """A single line such as "start A" is an edge instead, if it looks like the other lines."""
    _join_roles_to_names(lines)
    filled = filled_lines(lines)
    found = {at: ends for at, text in filled if len(text) < 4000 and (ends := ENDS.fullmatch(text))}
    if not found:
        return
    body = text_without(lines, list(found))
    stated = {at: ends for at, ends in found.items() if _states_ends(ends, body)}
    starts = [ends["start"] for ends in stated.values() if ends["start"]]
    targets = [name for ends in stated.values() for name in _named(ends["targets"], body)]
    shapes = {_shape(text) for at, text in filled if at not in stated}
    is_alike = any(_shape(ends[0]) in shapes for ends in stated.values())
    if len(starts) > 1 or (is_alike and not (starts and targets)):
        return
    details.start, details.targets = next(iter(_named("".join(starts), body)), None), targets
    for at in stated:
        lines[at] = ""


def _join_roles_to_names(lines: list[str]) -> None:
    """The names may stand on the line below "Start:"."""
    for (at, text), (below, value) in pairwise(filled_lines(lines)):
        if _LONE_ROLE.fullmatch(text) and re.fullmatch(r"\w+([,;] *\w+)*", value):
            lines[at], lines[below] = f"{text} {value}", ""


def _states_ends(ends: re.Match[str], body: str) -> bool:
    """Else it is a line of headings, or an edge of a node that is called "start" or "goal"."""
    starts = _named(ends["start"], body)
    names = starts + _named(ends["targets"], body)
    if len(starts) > 1 or node_columns(names):
        return False
    keys = [key for key in (ends["first"], ends["second"]) if key]
    if len(keys) != 1:
        return True
    if occurs(keys[0], re.sub(QUOTED, "", body)):
        return False
    has_arrows = bool(re.search("->|--", body)) or not body
    return has_arrows or not _has_cost(ends[0], names)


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
        names += parts if is_several and all(occurs(part, body) for part in parts) else [phrase]
    return names


def _shape(text: str) -> str:
    return re.sub(r"\w+", "w", " ".join(text[:200].split()))


def take_bare_ends(lines: list[str], details: Details) -> None:
    """Above the edges, a node on a line of its own and then another are the endpoints."""
    filled = filled_lines(lines)
    if details.start is not None or len(filled) < 4:
        return
    # Above lines with colons, several targets can be told from an edge.
    form = rf"{_WORDY}( +{_WORDY})*" if ":" in filled[-1][1] else _WORDY
    lone = list(takewhile(lambda row: re.fullmatch(form, row[1]), filled[:4]))
    if len(lone) < 2:
        return
    body = text_without(lines, [at for at, _ in lone])
    lone = [(at, text) for at, text in lone if all(occurs(name, body) for name in text.split())]
    if len(lone) == 2 and " " not in lone[0][1]:
        details.start, details.targets = lone[0][1], lone[1][1].split()
        details.remarks.append(f"Lines {lone[0][0] + 1} and {lone[1][0] + 1} are the endpoints.")
        lines[lone[0][0]] = lines[lone[1][0]] = ""
