"""Dividing an edge list into its titles, its headings, its nodes and its edges."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, repeat
from operator import itemgetter
from typing import NamedTuple

from visualizer.errors import InputError
from visualizer.formats.graphs.typed.headings import (
    HEADING_WORD,
    Columns,
    edge_columns,
    is_cost_heading,
    node_columns,
)
from visualizer.formats.graphs.typed.plain_lines import plain_values
from visualizer.formats.graphs.typed.words import COMMENTS
from visualizer.formats.grids.maze_rows import MOST_TITLE_LINES
from visualizer.formats.messages import quoted, skipped
from visualizer.formats.text.decimals import is_number
from visualizer.formats.text.separators import MARGIN, split, values
from visualizer.world.limits import MAX_NODES, check_node_count

_BLOCK = 500  # rows
_LONGEST_NAME = 1000
_SHORT_NAME = re.compile(r"\w?\d*")
_SECTION_TITLE = re.compile(
    r"\W*(nodes|vertices|edges|arcs|links|connections|roads|distances)\W*", re.I
)


class EdgeRow(NamedTuple):
    line: int
    values: list[str]


@dataclass
class Section:
    columns: Columns = field(default_factory=dict)  # empty if there are no headings
    headings: Sequence[str] = ()
    rows: list[EdgeRow] = field(default_factory=list)
    _read: dict[int, list[str]] = field(default_factory=dict)

    @property
    def holds_nodes(self) -> bool:
        return "name" in self.columns

    @cached_property
    def widest(self) -> int:
        return max(map(len, map(itemgetter(1), self.rows)), default=0)

    def column(self, place: int) -> list[str]:
        """Only for a section that has all its rows."""
        if place not in self._read:
            try:
                self._read[place] = [found[place] for _, found in self.rows]
            except IndexError:
                self._read[place] = ["".join(found[place : place + 1]) for _, found in self.rows]
        return self._read[place]


def read_sections(lines: Sequence[str], separator: str) -> tuple[list[Section], list[str]]:
    """The sections that have rows, each with the role of its columns, and any remarks."""
    sections, left_out = [section := Section()], []
    remarks: list[str] = []
    for row, is_comment in _rows(lines, separator, sections):
        found = row.values
        if columns := _headings(found, section):
            sections.append(section := Section(columns, found))
        elif len(found) == 1 and _SECTION_TITLE.fullmatch(found[0]):
            if section.rows:
                sections.append(section := Section())
        elif is_comment:
            left_out.append(row.line)
        else:
            section.rows.append(row)
            if len(section.rows) == _BLOCK and _is_slow(lines, row.line, separator):
                _count_ahead(section, lines, separator)

    first = sections[0]
    is_all_title = len(sections) > 1 and sections[1].columns and not _has_data(first.rows)
    count = len(first.rows) if is_all_title else _count_titles(sections)
    left_out += [row.line for row in first.rows[:count]]
    del first.rows[:count]
    parts = [part for section in sections for part in _with_roles(section, sections, remarks)]
    remarks += skipped(lines, sorted(line - 1 for line in left_out))
    return [part for part in parts if part.rows], remarks


def _is_slow(lines: Sequence[str], first: int, separator: str) -> bool:
    """Whether reading on would take much longer than skimming."""
    is_plain = plain_values(lines[first : first + _BLOCK], separator)
    return len(lines) > (4 * MAX_NODES if is_plain else MAX_NODES // 2)


def _count_ahead(section: Section, lines: Sequence[str], separator: str) -> None:
    """Skim the rest of a section, to refuse too many nodes before the slow, careful reading."""
    last = section.rows[-1]
    places = [section.columns[role] for role in ("name", "from", "to") if role in section.columns]
    places = places or ([0] if _is_place(last) else [0, 1])
    width = max(1, *places) + 1
    titles = 0 if section.columns else _count_titles([section])
    read = (row.values for row in section.rows[titles:] if len(row.values) >= width)
    names = {row[place] for row in read for place in places}
    for first in range(last.line, len(lines), _BLOCK):
        block = [line for line in lines[first : first + _BLOCK] if not line.startswith(COMMENTS)]
        try:
            rows = list(csv.reader(block, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            return
        rows = [row for row in rows if len(row) >= width]
        worded = [row for row in rows if not row[-1][:1].isdigit()]
        if HEADING_WORD.search(" ".join(map(" ".join, worded)).lower()) and any(
            edge_columns(row) or node_columns(row) for row in worded
        ):
            return
        for place in places:
            names.update([row[place].strip() for row in rows])
        check_node_count(len(names))


def _rows(
    lines: Sequence[str], separator: str, sections: Sequence[Section]
) -> Iterator[tuple[EdgeRow, bool]]:
    """Each line that is not blank, and whether it is a comment.

    Deep in a section, blocks of plain lines go straight into it instead.
    """
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        is_deep = not number % _BLOCK and len(sections[-1].rows) > _BLOCK
        if is_deep and (plain := plain_values(lines[number - 1 : number - 1 + _BLOCK], separator)):
            sections[-1].rows += map(tuple.__new__, repeat(EdgeRow), enumerate(plain, number))
            list(islice(numbered, len(plain) - 1))
            continue
        if not line.strip(MARGIN):
            continue
        is_comment = line.lstrip().startswith(COMMENTS)
        if is_comment:
            line = line.lstrip(" #/%")
        opens_quote = '"' in line and not is_comment and _is_unfinished(line, separator)
        while opens_quote:  # a name with a line break in it
            _, more = next(numbered, (0, None))
            if more is None or len(line) > _LONGEST_NAME:
                raise InputError(f"line {number}: a quotation mark is never closed")
            line += "\n" + more
            opens_quote = _is_unfinished(line, separator)
        if found := values(line, separator):
            yield EdgeRow(number, found), is_comment


def _is_unfinished(line: str, separator: str) -> bool:
    """Whether a line ends inside quotation marks, where a separator separates nothing."""
    return len(split(f"{line}{separator}.", separator)) == len(split(line, separator))


def _headings(found: Sequence[str], section: Section) -> Columns | None:
    if found[-1][0].isdigit() or found[0][:1].isdigit():
        return None
    if not HEADING_WORD.search(" ".join(found).lower()) or any(map(is_number, found)):
        return None
    is_among_edges = "from" in section.columns or any(len(r.values) == 2 for r in section.rows[2:3])
    if len(found) == 2 and is_among_edges and found != section.headings:
        return node_columns(found)  # or else an edge, between such names as "start" and "end"
    if section.holds_nodes and len(found) == 3 and is_cost_heading(found[2]):
        return edge_columns(found) or {"from": 0, "to": 1, "cost": 2}
    return edge_columns(found) or node_columns(found)


def _has_data(rows: Sequence[EdgeRow]) -> bool:
    """Whether the rows above a line of headings are more than a title."""
    return len(rows) > MOST_TITLE_LINES or any(
        len(row.values) > 2 and is_number(row.values[-1]) for row in rows
    )


def _count_titles(sections: Sequence[Section]) -> int:
    """How many of the first rows neither look like an edge nor name a node of one."""
    rows = [row.values for section in sections for row in section.rows]
    has_costs = sum(len(row) > 2 for row in rows[-100:]) >= len(rows[-100:]) / 2
    count = 0
    for row in rows[: min(len(sections[0].rows), len(rows) - 1, MOST_TITLE_LINES)]:
        if len(row) > 2 and is_number(row[2]):
            break
        is_heading = len(row) > 2 and is_cost_heading(row[2])
        if len(row) > 1 and not is_heading:
            # In "New York Boston 200", a name with a space has pushed the other one along.
            names = set(row[:-1] if len(row) > 3 and is_number(row[-1]) else row[:2])
            if (
                len(row) == 2
                and not has_costs
                and all(row)
                and not _is_wordier(row, rows[count + 1 :])
            ):
                break
            if any(
                not names.isdisjoint(other[:2]) for other in rows[count + 1 :] if len(other) > 1
            ):
                break
        count += 1
    return count


def _is_wordier(row: list[str], others: Sequence[list[str]]) -> bool:
    """Whether two words head columns of letters or numbers, in whatever language."""
    names = (name for other in others[:_BLOCK] for name in other)
    are_words = all(map(str.isalpha, "".join(row).split())) and not "".join(row).isupper()
    return are_words and len("".join(row)) > 2 and all(map(_SHORT_NAME.fullmatch, names))


def _with_roles(section: Section, sections: Sequence[Section], remarks: list[str]) -> list[Section]:
    """The section with a role for each column; or two, if nodes run on into edges."""
    rows = section.rows
    if not rows or "from" in section.columns:
        _refuse_doubtful_headings(section)
        return [section]
    if section.holds_nodes:
        numeric = [place for role, place in section.columns.items() if role != "name"]
        names = {row.values[0] for row in rows}
        count = next((i for i, row in enumerate(rows) if _is_edge(row, names, numeric)), len(rows))
        nodes = Section(section.columns, section.headings, rows[:count])
    else:
        count = next((i for i, row in enumerate(rows) if not _is_place(row)), len(rows))
        heads = {row.values[1] for s in sections for row in s.rows if len(row.values) > 1}
        if not any(row.values[0] in heads for row in rows[:count]):
            count = 0
        nodes = Section({"name": 0, "x": 1, "y": 2}, (), rows[:count])
        if count:
            remarks.append(f"Line {rows[0].line} on lists nodes, read as name, x and y.")
    return [nodes, _plain_edges(rows[count:])]


def _refuse_doubtful_headings(section: Section) -> None:
    headings = section.headings
    if len(headings) == 2 and [word.lower() for word in headings] != ["from", "to"]:
        names = {name for row in section.rows for name in row.values}
        if names.intersection(headings):
            raise InputError(
                f"{quoted(','.join(headings))} may be an edge or the headings: "
                "begin the file with the line from,to"
            )


def _is_place(row: EdgeRow) -> bool:
    """Whether a row is a name and two coordinates."""
    return [is_number(value) for value in row.values] == [False, True, True]


def _is_edge(row: EdgeRow, names: set[str], numeric: Sequence[int]) -> bool:
    second = row.values[1] if len(row.values) > 1 else ""
    return 1 in numeric and second in names and not is_number(second)


def _are_names_and_numbers(rows: Sequence[EdgeRow]) -> bool:
    return all([is_number(value) for value in row.values] == [False, True] for row in rows)


def _plain_edges(rows: list[EdgeRow]) -> Section:
    """Edges with no headings: from, to, and a cost if any has one."""
    for line, found in rows:
        if len(found) > 3:
            raise InputError(
                f"line {line}: {len(found)} values, but an edge is from, to and cost; "
                "name the columns in a first line if there are more"
            )
    columns = {"from": 0, "to": 1}
    if any(len(row.values) == 3 for row in rows):
        columns["cost"] = 2
    elif len(rows) > 1 and is_cost_heading(rows[0].values[-1]) and _are_names_and_numbers(rows[1:]):
        raise InputError(f"line {rows[0].line}: a column is missing: an edge is from, to and cost")
    elif rows and _are_names_and_numbers(rows):
        raise InputError(
            f"line {rows[0].line}: {quoted(rows[0].values[1])} may be a node or a cost; "
            "if it is a node, add the first line from,to"
        )
    return Section(columns, (), rows)
