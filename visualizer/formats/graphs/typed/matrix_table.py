"""Finding the square block of an adjacency matrix, among its labels and other lines."""

import math
import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from visualizer.formats.graphs.typed.words import usual_spelling, without_comment
from visualizer.formats.text.decimals import is_number
from visualizer.formats.text.separators import MARGIN, find_separator, sample, split, values
from visualizer.world.limits import MAX_SIDE
from visualizer.world.numbers import typed_number

_NO_EDGE = re.compile(
    r"|[-–—.x∞_*]|--|\+?inf(inity)?|(math|np)\.inf|none|null|nan|n/?a|false", re.I
)
BLANK = -math.inf  # no edge either, but it leaves 0 to mean the same
_MOST_ABOVE = 4  # lines: a title, the size, the endpoints, the labels
JUDGED = 200  # rows and columns that tell whether a matrix is a graph's


class Table(NamedTuple):
    rows: list[tuple[int, str]]  # each with the index of its line
    separator: str
    has_row_labels: bool
    heading: list[str]
    above: list[tuple[int, str]]
    below: list[tuple[int, str]]

    def cells(self, row: int) -> list[str]:
        found = [cell.strip() for cell in split(self.rows[row][1], self.separator)]
        return (found + [""] * (len(self.rows) + 1))[self.has_row_labels :][: len(self.rows)]

    @property
    def labels(self) -> list[str]:
        if not self.has_row_labels:
            return self.heading
        return [_label(values(text, self.separator)[0]) for _, text in self.rows]


def find_table(lines: Sequence[str]) -> Table | None:
    """The square block: there are as many lines in it as values on its last line but one."""
    if len(lines) > 2 * MAX_SIDE + 50 or (separator := find_separator(sample(lines))) is None:
        return None
    if (blanked := _with_blanks(lines, separator)) and blanked.heading:
        return blanked
    filled = [(at, line) for at, line in enumerate(lines) if without_comment(line).strip(",; \t")]
    for top in range(min(_MOST_ABOVE, len(filled) - 2) + 1):
        heading = _heading(filled, top, separator)
        for has_labels in True, False:
            block = _block(filled, top, separator, has_labels, heading)
            if block and (table := _checked(block, heading)):
                return table
    return blanked


def _heading(filled: list[tuple[int, str]], top: int, separator: str) -> list[str]:
    """The labels on the line above `top`, in the letter case of those down the side."""
    heading = list(map(_label, values(filled[top - 1][1], separator))) if top else []
    if all(map(is_entry, heading)):
        return heading
    spelled = {name.casefold(): name for name in _firsts(filled[top:], separator)}
    if len(spelled) < len(filled) - top:
        return heading
    return [spelled.get(name.casefold(), name) for name in heading]


def _block(
    filled: list[tuple[int, str]], top: int, separator: str, has_labels: bool, heading: list[str]
) -> Table | None:
    """The square that begins at `top`, if the file has about that many lines."""
    first = values(filled[top][1], separator)
    size = len(first) - has_labels
    if has_labels and first and _label(first[0]) in heading:  # its rows may be ragged
        has_corner = heading[0] not in _firsts(filled[top:], separator)
        size = len(heading) - has_corner
    rows, below = filled[top : top + size], filled[top + size :]
    if size < 2 or size > MAX_SIDE or len(rows) < size or len(below) > 2:
        return None
    return Table(rows, separator, has_labels, [], filled[:top], below)


def _checked(table: Table, heading: list[str]) -> Table | None:
    """The table, with the heading if that is its own, unless it is no matrix after all."""
    size, has_labels = len(table.rows), table.has_row_labels
    labels = heading[-size:]
    is_heading = size <= len(heading) <= size + has_labels and len(set(labels) - {""}) == size
    headed = table._replace(heading=labels, above=table.above[:-1])
    labels_agree = is_heading and has_labels and set(labels) == set(table.labels)
    if labels_agree and _are_names(labels) and (not table.below or _has_margins(headed)):
        return headed
    first = values(table.rows[0][1], table.separator)
    if any(len(values(text, table.separator)) != len(first) for _, text in table.rows[:JUDGED]):
        return None
    if has_labels:
        is_matrix = all(label and not is_entry(label) for label in table.labels)
    else:
        is_matrix = is_entry(first[0])
        table = headed if is_heading and not any(map(is_entry, labels)) else table
    return table if is_matrix and _has_margins(table) else None


def _are_names(labels: Sequence[str]) -> bool:
    """A two-way matrix repeats its first row down the side too, but costs come in any order."""
    if not all(map(is_number, labels)):
        return True
    numbers = [int(label) for label in labels if label.isdecimal() and len(label) < 20]
    if len(numbers) < len(labels):
        return False
    return numbers == sorted(numbers) or max(numbers) - min(numbers) < len(numbers)


def _with_blanks(lines: Sequence[str], separator: str) -> Table | None:
    """Where no edge is a blank and no row is labelled, only the separators show the square."""
    if not separator.strip(" "):
        return None
    parted = [(at, line) for at, line in enumerate(lines) if separator in line]
    filled = [(at, line) for at, line in enumerate(lines) if line.strip(MARGIN)]
    width = len(split(filled[-1][1], separator)) if filled else 0
    # A node that leads nowhere has a blank row, and every row may end in a separator.
    for size, among in product((width, width - 1), (filled, parted)):
        if len(rows := among[-size:]) != size or size < 3 or rows[-1] < filled[-1]:
            continue
        above = [row for row in filled if row < rows[0]]
        names = list(map(_label, values(above[-1][1], separator))) if above else []
        is_headed = len(set(names) - {""}) == len(names) == size and not any(map(is_entry, names))
        heading, above = (names, above[:-1]) if is_headed else ([], above)
        table, judged = Table(rows, separator, False, heading, above, []), rows[:JUDGED]
        is_hollow = not any(table.cells(row)[row] for row in range(len(judged)))
        is_apart = not any(text.startswith(separator) for _, text in above)  # no row is left out
        if is_hollow and is_apart and len(above) <= _MOST_ABOVE and _has_margins(table):
            widths = {len(split(text, separator)) for _, text in judged}
            if widths == {width} and all(len(values(t, separator)) <= size for _, t in judged):
                return table
    return None


def _firsts(rows: Sequence[tuple[int, str]], separator: str) -> set[str]:
    return {_label(split(text[:400], separator)[0]) for _, text in rows}


def _has_margins(table: Table) -> bool:
    """Whether the other lines are titles, the size, endpoints or h; the last two need the size."""
    size = len(table.rows)
    above, below = (
        [values(text, table.separator) for _, text in part] for part in (table.above, table.below)
    )
    if table.has_row_labels and any(len(row) > size and any(map(is_number, row)) for row in above):
        return False
    numeric = [row for row in above if all(map(is_entry, row))]
    if not numeric:
        return not below
    is_size = numeric[0][0] == str(size) and len(numeric[0]) <= 3
    return is_size and all(
        len(row) in (1, 2, size) and all(map(is_number, row)) for row in numeric[1:] + below
    )


def cost_of(text: str) -> float:
    if _NO_EDGE.fullmatch(text):
        return math.inf if "inf" in text.lower() or text == "∞" else BLANK
    return 1.0 if text.lower() == "true" else typed_number("".join(text.split()))


def is_entry(text: str) -> bool:
    return is_number(text) or (not math.isnan(cost_of(text)) and text not in "xX")


def _label(text: str) -> str:
    return usual_spelling(text.strip().removesuffix(":").strip("'"))
