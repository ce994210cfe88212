"""Reads an edge list: from, to and an optional cost, with an optional section of nodes."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.graphs.costs import with_cost
from visualizer.formats.graphs.node_attributes import describe_nodes
from visualizer.formats.graphs.typed.edge_sections import Section
from visualizer.formats.graphs.typed.headings import rival_costs
from visualizer.formats.graphs.typed.words import usual_spelling
from visualizer.formats.messages import named, quoted
from visualizer.formats.source import Source
from visualizer.formats.text.decimals import is_number, read_numbers
from visualizer.world.arrays import Bools, Floats
from visualizer.world.estimating.tables import table_name
from visualizer.world.graph import Graph
from visualizer.world.limits import MAX_COST, check_node_count
from visualizer.world.scene import Scene

# A spreadsheet would run these as formulas, so they are written after an apostrophe.
FORMULA = re.compile(r"'*[=+\-@]")
NUMBERED = re.compile(r"\d+(\.0+)?")
_ONE_WAY_KINDS = "directed", "one-way", "one way", "oneway"
_ONE_WAY = dict.fromkeys(("true", "yes", "1", *_ONE_WAY_KINDS), True) | dict.fromkeys(
    ("false", "no", "0", "undirected", "two-way", "both", ""), False
)


def from_sections(source: Source, sections: Sequence[Section], separator: str) -> Scene:
    """Edges are one-way only where a column says so."""
    columns = [_cost_columns(section) for section in sections if not section.holds_nodes]
    numeric = list(dict.fromkeys(name for each in columns for name in each))
    headed = [
        name
        for section in sections
        for name, place in _cost_columns(section).items()
        if place == section.columns.get("cost")
    ]
    likeliest = rival_costs(headed[0], numeric) if headed else numeric
    return with_cost(source, partial(_read, sections, separator), likeliest, numeric)


def _read(sections: Sequence[Section], separator: str, cost: str | None) -> Scene:
    remarks: list[str] = []
    nodes: defaultdict[str, int] = defaultdict(lambda: len(nodes))  # numbered as they are met
    attributes: dict[str, dict[int, float]] = {}
    columns: list[tuple[Any, ...]] = []
    unused: list[str] = []
    for section in sections:
        if section.holds_nodes:
            _read_nodes(section, separator, nodes, attributes)
            unused += _other_headings(section, None)
            continue
        pairs = zip(_names(section, "from"), _names(section, "to"), strict=True)
        ends = np.fromiter(map(nodes.__getitem__, chain.from_iterable(pairs)), np.int32)
        check_node_count(len(nodes))
        costs, cost_place = _costs(section, separator, cost, remarks)
        unused += _other_headings(section, cost_place)
        columns.append((ends[::2], ends[1::2], costs, _directions(section)))
    if not columns:
        raise InputError("there are no edges: each is a line of from, to and an optional cost")

    tails, heads, costs, one_way = (np.concatenate(part) for part in zip(*columns, strict=True))
    geographic = "longitude" in attributes and "latitude" in attributes
    x, y = (attributes.get(k, {}) for k in (("longitude", "latitude") if geographic else "xy"))
    names = tuple(nodes)
    tables = {name: values for key, values in attributes.items() if (name := table_name(key))}
    details = describe_nodes(names, x, y, tables, geographic, remarks)
    graph = Graph(names, tails.astype(np.int32), heads.astype(np.int32), costs, one_way, **details)
    left_out = named("the column", unused)
    if graph.positions is None and len(attributes) > len(tables):
        left_out.append("the positions")
    remarks = [*remarks, *doubts(graph)]
    return Scene(graph, remarks=tuple(remarks), left_out=tuple(left_out))


def _other_headings(section: Section, cost_place: int | None) -> list[str]:
    used = {cost_place, *section.columns.values()}
    return [word for place, word in enumerate(section.headings) if word and place not in used]


def _names(section: Section, role: str) -> list[str]:
    names = section.column(section.columns[role])
    if "" in names:
        line, found = section.rows[names.index("")]
        if len(found) == 1 and not section.holds_nodes:
            alone = f"{quoted(found[0])} stands alone, but this is read as a list of edges"
            raise InputError(f"line {line}: {alone}, each of from, to and an optional cost")
        raise InputError(f"line {line}: a node's name is missing")
    if "'" in (letters := "".join(names)):
        names = [name[1:] if name[0] == "'" and FORMULA.match(name) else name for name in names]
    if letters.isascii() and "." not in letters:
        return names
    if not section.headings and all(map(NUMBERED.fullmatch, names)):
        return [name.partition(".")[0] for name in names]  # numpy writes node 1 as 1.0
    return names if letters.isascii() else list(map(usual_spelling, names))


def _numbers(section: Section, place: int, separator: str, what: str, lowest: float) -> Floats:
    """A column of numbers, with NaN where one is left out."""
    texts = section.column(place)
    numbers = read_numbers(texts, separator, lambda index: f"line {section.rows[index].line}")
    for index in np.flatnonzero(~((numbers >= lowest) & (numbers <= MAX_COST))).tolist():
        if text := texts[index]:
            fault = "negative" if numbers[index] < 0 else "too large"
            fault = fault if is_number(text) else "not a number"
            raise InputError(f"line {section.rows[index].line}: {what} {quoted(text)} is {fault}")
    return numbers


def _read_nodes(
    section: Section, separator: str, nodes: dict[str, int], attributes: dict[str, dict[int, float]]
) -> None:
    lines: dict[int, int] = {}
    for name, row in zip(_names(section, "name"), section.rows, strict=True):
        if (first := lines.setdefault(nodes.setdefault(name, len(nodes)), row.line)) != row.line:
            raise InputError(f"line {row.line}: {quoted(name)} is already listed on line {first}")
    for role, place in section.columns.items():
        if role != "name":
            numbers = _numbers(
                section, place, separator, role, 0 if table_name(role) else -MAX_COST
            )
            given = zip(lines, numbers.tolist(), strict=True)
            attributes.setdefault(role, {}).update(p for p in given if not math.isnan(p[1]))


def _costs(
    section: Section, separator: str, cost: str | None, remarks: list[str]
) -> tuple[Floats, int | None]:
    """The costs, and the column that they come from."""
    if section.headings and section.widest > (most := max(len(section.headings), 3)):
        line, found = next(row for row in section.rows if len(row.values) > most)
        raise InputError(f"line {line}: {len(found)} values under {len(section.headings)} headings")
    columns = _cost_columns(section)
    if cost is None or not columns:
        remarks += ["There are no costs, so every edge costs 1."] * (not columns)
        return np.ones(len(section.rows)), None
    place = columns.get(cost, section.columns.get("cost", min(columns.values())))
    if len(columns) > 1 or "cost" not in section.columns:
        remarks.append(f"The costs are those under {quoted(cost)}.")
    costs = _numbers(section, place, separator, "the cost", 0)
    if np.isnan(costs).any():
        raise InputError(f"line {section.rows[np.isnan(costs).argmax()].line}: the cost is missing")
    return costs, place


def _cost_columns(section: Section) -> dict[str, int]:
    """The place of the column that is headed as the cost, and of any other that holds numbers."""
    headings = [*section.headings, "", "", ""][: max(len(section.headings), 3)]
    headings[2:3] = [headings[2] or "column 3" * (len(section.headings) < 3)]
    cost = section.columns.get("cost")
    return {
        heading: place
        for place, heading in enumerate(headings)
        if not section.holds_nodes
        if (place == cost and any(section.column(place)))
        or (
            place not in section.columns.values()
            and heading.lower() not in ("", "id", "key")
            and any(is_number(text.strip("$€£ ")) for text in section.column(place))
        )
    }


def states_directions(section: Section) -> bool:
    place = section.columns.get("directed")
    return place is not None and any(word.lower() in _ONE_WAY for word in section.column(place))


def _directions(section: Section) -> Bools:
    if (place := section.columns.get("directed")) is None:
        return np.zeros(len(section.rows), bool)
    words = [word.lower() for word in section.column(place)]
    # Gephi's column; or just a kind of road, or a point of the compass.
    if section.headings[place].lower() in ("type", "direction"):
        return np.array([word in _ONE_WAY_KINDS for word in words])
    for word, row in zip(words, section.rows, strict=True):
        if word not in _ONE_WAY:
            raise InputError(f"line {row.line}: directed must be true or false, not {quoted(word)}")
    return np.array([_ONE_WAY[word] for word in words])


def doubts(graph: Graph) -> list[str]:
    spellings: dict[str, str] = {}
    if len(set(likenesses := _likenesses(graph.names))) == len(graph.names):
        return []
    for name, likeness in zip(graph.names, likenesses, strict=True):
        if (other := spellings.setdefault(likeness, name)) != name:
            return [f"{quoted(other)} and {quoted(name)} are different nodes."]
    return []


def _likenesses(names: Sequence[str]) -> list[str]:
    """What names share that differ only in case, in width or by a slip of punctuation."""
    plain = map(str.casefold, map(partial(unicodedata.normalize, "NFKC"), names))
    return list(map(str.rstrip, plain, repeat(".,;: ")))
