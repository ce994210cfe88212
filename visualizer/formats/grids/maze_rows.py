"""Finding the rows of a maze drawn in text, among titles, blank lines and stray spaces."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from visualizer.errors import InputError
from visualizer.formats.grids.characters import Drawing
from visualizer.formats.messages import skipped
from visualizer.world.limits import MAX_SIDE, check_grid_size

WALLS = "#%█"
MOST_TITLE_LINES = 100
_MARGIN = " \t,;"  # spreadsheets end lines with separators
_FOREIGN = re.compile(rf"[^\w {WALLS}.]|[_0]")
_WORD = re.compile(r"[^\W\d_]{2}")
_PROSE = re.compile(r"[A-Z][a-z]{2}|\w\w +\w|\w +\w\w|^[#%] +[^\W\d]{2}")
_ENDPOINTS_ONLY = re.compile(r"[ #.2-9]*(S[TEGF]|[TEGF]S|AB|BA)[ #.2-9]*", re.I)
_NUMBERS = re.compile(r"\d+( +\d+)+")


def find_maze(lines: Sequence[str], known: Sequence[str] = ()) -> tuple[Drawing, list[str]]:
    """The maze as a rectangle, and remarks on what was left out or filled in.

    No title is written in the `known` symbols.
    """
    lines = [line.replace("\xa0", " ") for line in lines]
    filled = [index for index, line in enumerate(lines) if line.strip(_MARGIN)]
    body, ink = _body(lines, filled, known)
    remarks = skipped(lines, sorted(set(filled) - set(body)))
    if len(body) > MAX_SIDE:
        check_grid_size(len(body), len(lines[body[0]]))
    # Where spaces are the floor, those around the maze may be cells too.
    has_dots = any("." in lines[index] for index in body)
    is_pacman = any("%" in lines[index] for index in body)
    has_gaps = any(" " in lines[index].strip(_MARGIN) for index in body)
    has_other_floor = len(ink) > 1 or any(chr(sign) in "-_oO" for sign in ink)
    spaces_are_floor = not is_pacman and (has_gaps or not (has_dots or has_other_floor))

    if spaces_are_floor:
        body = _with_rows_of_spaces(lines, body)
    rows = [lines[index].rstrip(_MARGIN) for index in body]
    rows, margin_remarks = _without_indent(rows, spaces_are_floor)
    remarks += margin_remarks
    width = max(map(len, rows))
    if _is_spaced_out(rows, width):
        rows, width = [row[::2] for row in rows], (width + 1) // 2
        spaces_are_floor = spaces_are_floor and not has_dots
        remarks.append("Every other character is a space, so spaces only separate the cells.")
    elif spaces_are_floor and (extra := _columns_of_spaces([lines[i] for i in body], rows)):
        width += extra
        remarks.append("The spaces that end every line are free cells.")
    check_grid_size(len(rows), width)

    short = [i for i, row in zip(body, rows, strict=True) if len(row) < width]
    if short and not spaces_are_floor:
        _require_even(lines, body, rows)
    elif short := [index for index in short if len(lines[index]) < width]:
        remarks.append(f"Short rows, such as line {short[0] + 1}, end in free cells.")
    if spaces_are_floor and has_gaps and body[-1] - body[0] >= len(body):
        remarks.append("Empty lines inside the maze were skipped, not read as free rows.")
    return Drawing.of([row.ljust(width) for row in rows], [i + 1 for i in body]), remarks


def _body(
    lines: Sequence[str], filled: list[int], known: Sequence[str]
) -> tuple[list[int], dict[int, str]]:
    """The lines that are the maze, and its `_ink`."""
    ink = _ink([lines[index][:200] for index in filled[:200]])
    ink |= {ord(sign): "#" for sign in known if len(sign) == 1 and sign not in " ."}
    edges = {*filled[:5000], *filled[-MOST_TITLE_LINES:]}
    body = _without_titles({index: lines[index].translate(ink) for index in edges}, filled)
    if not body or _are_listed_names([lines[index] for index in body], len(filled) - len(body)):
        raise InputError("found no map: no rows of # and ., no number matrix and no edge list")
    return body, ink


def _are_listed_names(rows: Sequence[str], titles: int) -> bool:
    """A column of letters, amid lines that it leaves unexplained, is some graph's nodes."""
    return titles > 1 and all(len(row := line.strip()) == 1 and row.isalpha() for line in rows)


def is_drawn(line: str) -> bool:
    """Whether walls and dots make up a good part of a line."""
    symbols = sum(map(line.count, WALLS + "."))
    return symbols > 0 and 3 * symbols >= len(line) - line.count(" ")


def _ink(lines: Sequence[str]) -> dict[int, str]:
    """The few characters that most of a map is drawn with, each translated to #."""
    counts = Counter("".join(lines).replace(" ", ""))
    common = [(sign, count) for sign, count in counts.most_common(4) if count > 2]
    if sum(count for _, count in common) < 0.5 * counts.total():
        return {}
    recurring = (sign for sign, _ in common if sum(sign in line for line in lines) > len(lines) / 3)
    return {ord(sign): "#" for sign in recurring if sign not in WALLS + "."}


def _without_titles(lines: Mapping[int, str], filled: list[int]) -> list[int]:
    rows = [lines[index].rstrip(_MARGIN) for index in filled[:5000]]
    widths = Counter(map(len, reversed([row for row in rows if is_drawn(row)] or rows)))
    width = max(widths, key=widths.__getitem__, default=0)
    text = "\n".join(rows)

    def is_title(index: int) -> bool:
        line = lines[index].rstrip(_MARGIN)[:10_000]
        words = line.lstrip()
        if _ENDPOINTS_ONLY.fullmatch(words):
            return False
        if len(line) != width:
            if is_drawn(line) and not re.search(r"(^| )[^\W\d]{2,}( |$)", words):
                return False
            return any(kind.search(words) for kind in (_FOREIGN, _WORD)) or (
                words.replace(" ", "").isdigit() and line != text
            )
        if is_drawn(line) or _completes_endpoints(line, text):
            return False
        return bool(_FOREIGN.search(words) or _PROSE.search(words) or _NUMBERS.fullmatch(words))

    first, last = 0, len(filled)
    while first < min(last, MOST_TITLE_LINES) and is_title(filled[first]):
        first += 1
    while last > max(first, len(filled) - MOST_TITLE_LINES) and is_title(filled[last - 1]):
        last -= 1
    return filled[first:last]


def _completes_endpoints(line: str, text: str) -> bool:
    """Whether a row of letters such as "Sabc" holds an endpoint that the maze needs."""
    has_one_each = text.count("S") == text.count("T") == 1
    return has_one_each and " " not in line and ("S" in line or "T" in line)


def _with_rows_of_spaces(lines: Sequence[str], body: list[int]) -> list[int]:
    """The body, and the lines of spaces in or next to it that are as long as a row."""
    lengths = [len(lines[index].rstrip(_MARGIN)) for index in body]
    full = {max(lengths), max(len(lines[index]) for index in body)}

    def is_row(index: int) -> bool:
        return 0 <= index < len(lines) and len(lines[index]) in full and not lines[index].strip(" ")

    first, last = body[0], body[-1]
    while is_row(first - 1):
        first -= 1
    while is_row(last + 1):
        last += 1
    return sorted({*body, *filter(is_row, range(first, last + 1))})


def _uses_spaces(rows: Sequence[str]) -> bool:
    """Whether a space is a cell anywhere inside the maze."""
    return any(" " in row for row in rows) or len(set(map(len, rows))) > 1


def _is_walled(rows: Sequence[str], column: int) -> bool:
    signs = {row[column : column + 1] or " " for row in rows}
    return signs <= set(WALLS) or (len(signs) == 1 < len(rows) and " " not in signs)


def _without_indent(rows: list[str], spaces_are_floor: bool) -> tuple[list[str], list[str]]:
    tabs = min(len(row) - len(row.lstrip("\t")) for row in rows if row)
    rows = [row[tabs:] for row in rows]
    indent = min(len(row) - len(row.lstrip(" ")) for row in rows if row)
    if not indent:
        return rows, []
    dedented = [row[indent:] for row in rows]
    is_dotted = any("." in row for row in rows)
    if (
        spaces_are_floor
        and not is_dotted
        and _uses_spaces(dedented)
        and not _is_walled(rows, indent)
    ):
        return rows, ["The spaces that begin every line are free cells."]
    return dedented, ["The spaces that begin every line are an indent, not cells."]


def _columns_of_spaces(lines: Sequence[str], rows: Sequence[str]) -> int:
    """How many free columns the trailing spaces draw: none if they are uneven or walled off."""
    if len(set(map(len, lines))) > 1 or any("." in row for row in rows):
        return 0
    if _is_walled(rows, max(map(len, rows)) - 1) or not _uses_spaces(rows):
        return 0
    return min(len(line) - len(line.rstrip(" ")) for line in lines)


def _is_spaced_out(rows: Sequence[str], width: int) -> bool:
    """Whether the maze is written as "S . # T"."""
    has_symbols = any("." in row for row in rows) or any(re.search(r"(\S) \1", row) for row in rows)
    return width > 2 and has_symbols and not any(row[1::2].strip(" ") for row in rows)


def _require_even(lines: Sequence[str], body: Sequence[int], rows: Sequence[str]) -> None:
    usual, width = Counter(map(len, rows)).most_common(1)[0][0], max(map(len, rows))
    if all(len(lines[index]) >= width for index in body):
        return  # the short rows were padded with spaces, which are free cells
    index, row = next(pair for pair in zip(body, rows, strict=True) if len(pair[1]) != usual)
    raise InputError(f"line {index + 1} has {len(row)} cells, but other rows have {usual}")
