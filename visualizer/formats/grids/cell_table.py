"""The rectangle of values in a matrix file, without its titles and its row and column labels."""

import re
import string
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.legend.usual_signs import WORDS
from visualizer.formats.grids.maze_rows import MOST_TITLE_LINES
from visualizer.formats.grids.symbols import Symbols
from visualizer.formats.messages import quoted, skipped
from visualizer.formats.text.decimals import is_number, read_numbers
from visualizer.formats.text.separators import MARGIN, NOTHING, SPACES, split
from visualizer.world.arrays import Ints
from visualizer.world.limits import MAX_SIDE

_EMPTY = 0
_TRUTHS = {"true": "1", "false": "0"}
_ENDLESS = {"inf", "+inf", "infinity", "np.inf", "math.inf", "∞"}
_WORDS = {*_TRUTHS, *_ENDLESS, *(word for word in WORDS if WORDS[word] in ("wall", "floor"))}
_COMMENT = re.compile(r"\s*(#|//).{0,80}[^\W\d]{3}|\s*# ?[^\W\d]{2}")
_ZERO_OR_ONE = re.compile(r"[01]([.,]0*(e\+0+)?)?", re.I)


def is_cell(text: str, words: Collection[str] = ()) -> bool:
    """Whether a matrix may hold this value, if it is known to hold those words."""
    if len(text) == 1 or text in words:
        return True
    return not text or is_number(text) or text.lower() in _WORDS


class _Vocabulary(dict[str, int]):
    """Numbers the texts as they appear. An ASCII character is its own number."""

    def __init__(self) -> None:
        self.texts = ["", *map(chr, range(1, 128))]
        self.update({text: code for code, text in enumerate(self.texts) if text == text.strip()})

    def __missing__(self, text: str) -> int:
        plain = text.strip()
        plain = _TRUTHS.get(plain.lower(), plain)
        if plain == text:
            self.texts.append(text)
        self[text] = len(self.texts) - 1 if plain == text else self[plain]
        return self[text]

    def encode(self, line: str, separator: str) -> Ints:
        if separator and (codes := _single_characters(line, separator)) is not None:
            return codes
        if separator == NOTHING:
            line = line.strip(MARGIN)
            if " " in line or (len(line) < 200 and re.search(r"[^\W\d]{3}|[^\w#.]{2}", line)):
                return np.array([self[line]])  # a title, not a row of letters
            if line.isascii():
                return np.frombuffer(line.encode(), np.uint8)
        found = split(line, separator)
        codes = np.fromiter(map(self.__getitem__, found), np.uint32, len(found))
        return codes.astype(np.min_scalar_type(len(self.texts)))


def _single_characters(line: str, separator: str) -> Ints | None:
    """A short cut for the usual large matrix, in which every value is one character."""
    line = line.strip(" ")
    filled = line.rstrip(separator)
    step = 3 if filled[1:3] == separator + " " else 2
    characters = filled[::step]
    gaps = len(characters) - 1
    if filled[1::step] != separator * gaps or (step == 3 and filled[2::3] != " " * gaps):
        return None
    if not filled or not characters.isascii() or any(stray in characters for stray in MARGIN + '"'):
        return None
    return np.frombuffer(characters.encode() + bytes(len(line) - len(filled)), np.uint8)


class _CodedLine(NamedTuple):
    line: int  # counted from 0
    codes: Ints
    length: int  # without the empty cells at the end


def read_cell_table(
    lines: Sequence[str], separator: str, words: Collection[str] = ()
) -> tuple[Symbols, list[str]]:
    filled = [index for index, line in enumerate(lines) if line.strip(MARGIN)]
    _check_size([lines[index] for index in filled], separator)
    vocabulary = _Vocabulary()

    def row(index: int) -> _CodedLine:
        codes = vocabulary.encode(lines[index], separator)
        used = np.flatnonzero(codes)
        return _CodedLine(index, codes, int(used[-1]) + 1 if len(used) else 0)

    texts = vocabulary.texts
    rows = [r for r in map(row, filled) if r.length and not _is_comment(lines[r.line], r, texts)]
    body = _without_titles(rows, texts, words)
    if not body:
        raise InputError("found no map: no rows of # and ., no number matrix and no edge list")
    remarks = skipped(lines, sorted(set(filled) - {row.line for row in body}))

    if separator not in (NOTHING, SPACES) and _blanks_are_floor(body, texts):
        width = len(body[0].codes)
        blank = [i for i, line in enumerate(lines) if line == separator * (width - 1)]
        body = sorted([*body, *map(row, blank[:MAX_SIDE])], key=lambda row: row.line)
        codes = np.stack([row.codes for row in body])
        table = Symbols(codes, [" ", *texts[1:]], _numbers(body))
        return _with_values(table, separator), [*remarks, "Empty cells are free."]
    table, label_remarks = _without_labels(Symbols(_stack(body), texts, _numbers(body)), words)
    if table.counts[_EMPTY]:
        raise InputError(f"{table.first_place(_EMPTY)}: the cell is empty")
    return _with_values(table, separator), remarks + label_remarks


def _with_values(table: Symbols, separator: str) -> Symbols:
    # Titles and labels are among the texts too, but no cell refers to them.
    counts = table.counts.tolist()
    texts = [text if count else "" for text, count in zip(table.texts, counts, strict=True)]
    values = read_numbers(texts, separator, table.first_place)
    for code in np.flatnonzero(np.isnan(values)).tolist():
        values[code] = np.inf if texts[code].lower() in _ENDLESS else np.nan
    valued = replace(table, values=values)
    vars(valued)["counts"] = table.counts
    return valued


def _used(table: Symbols) -> set[str]:
    return {table.texts[code] for code in table.commonest_first.tolist()}


def _check_size(lines: Sequence[str], separator: str) -> None:
    """Refuse what is too large by more than its titles and labels, before splitting it."""
    longest = max(lines, key=len, default="").strip(MARGIN)
    if separator == SPACES:
        columns = len(longest.split(maxsplit=2 * MAX_SIDE))
    else:  # a quoted decimal comma separates nothing
        columns = longest.count(separator) - longest.count('"') // 2
    if len(lines) > MAX_SIDE + MOST_TITLE_LINES or columns > MAX_SIDE + 2:
        raise InputError(f"the matrix is past the limit of {MAX_SIDE}×{MAX_SIDE} cells")


def _is_comment(line: str, row: _CodedLine, texts: Sequence[str]) -> bool:
    if not _COMMENT.match(line):
        return False
    # A row may begin with a spreadsheet's error, such as #REF!
    return not re.fullmatch(r"#[A-Z/0]+[!?]|#N/A", texts[row.codes[0]])


def _numbers(rows: Sequence[_CodedLine]) -> list[int]:
    return [row.line + 1 for row in rows]


def _without_titles(
    rows: list[_CodedLine], texts: Sequence[str], words: Collection[str]
) -> list[_CodedLine]:
    widths = Counter(
        row.length for row in reversed(rows) if is_cell(texts[row.codes[row.length - 1]], words)
    )
    width = max(widths, key=widths.__getitem__, default=0)

    def is_title(row: _CodedLine) -> bool:
        found = [texts[code] for code in row.codes.tolist() if code]
        others = sum(not is_cell(text, words) for text in found)
        if words and row.length == width:
            return others == len(found)
        return others > len(found) / 2 or (others > 0 and row.length != width)

    first, last = 0, len(rows)
    while first < last and is_title(rows[first]):
        first += 1
    while last > first and is_title(rows[last - 1]):
        last -= 1
    body = rows[first:last]
    head = list(takewhile(lambda row: row.length != width, body[:2]))  # perhaps the size
    stated = [[texts[code] for code in row.codes.tolist() if code] for row in head]
    size = [str(len(body) - len(head)), str(width)]
    numbers = stated[0] if len(head) == 1 else list(map("".join, stated))
    is_size = numbers in (size, size[::-1]) or (len(head) == 1 and size == ["".join(numbers)] * 2)
    return body[len(head) :] if is_size else body


def _blanks_are_floor(rows: Sequence[_CodedLine], texts: Sequence[str]) -> bool:
    """Whether only walls and letters are filled in, as when a maze is drawn in a spreadsheet."""
    if len({len(row.codes) for row in rows}) > 1:
        return False
    if len({row.length for row in rows}) == 1 and all(
        row.codes[: row.length].all() for row in rows
    ):
        return False
    codes = np.stack([row.codes for row in rows])
    filled = codes != _EMPTY
    if filled[:, filled.any(axis=0)].all():
        return False  # only whole columns are empty
    table = Symbols(codes, texts)
    used = _used(table)
    recurring = [code for code in table.commonest_first if code and table.counts[code] > 1]
    is_walled = used & {"#", "X", "x"} or {text for text in used if is_number(text)} == {"1"}
    return bool(is_walled and not used & {"0", "."}) or (
        len(recurring) == 1 and "." not in used and table.counts[_EMPTY] > 2
    )


def _stack(rows: Sequence[_CodedLine]) -> Ints:
    width = Counter(row.length for row in rows).most_common(1)[0][0]
    for row in rows:
        if row.length != width:
            raise InputError(
                f"line {row.line + 1} has {row.length} cells, but other rows have {width}"
            )
    codes = np.stack([row.codes[:width] for row in rows])
    indent = int((codes != _EMPTY).any(axis=0).argmax())
    return codes[:, indent:]


def _without_labels(table: Symbols, words: Collection[str]) -> tuple[Symbols, list[str]]:
    """Drop a first row or column that labels the others: 0, 1, 2… or A, B, C… or words."""
    if min(table.codes.shape) < 2:
        return table, []
    top = [table.texts[code] for code in table.codes[0].tolist()]
    left = [table.texts[code] for code in table.codes[:, 0].tolist()]
    has_corner = not top[0] or not is_cell(top[0], words)
    if has_corner and _counts_up(top[1:]):
        drop_top = drop_left = True
    else:
        drop_top = _are_labels(top, replace(table, codes=table.codes[1:]), words)
        drop_left = _are_labels(left, replace(table, codes=table.codes[:, 1:]), words)
    remarks = []
    for side, labels, dropped in ("row", top, drop_top), ("column", left, drop_left):
        shown = quoted(", ".join(filter(None, labels[:4])))
        if dropped:
            remarks.append(f"The first {side} ({shown}…) holds labels, not cells.")
        elif len(labels) > 3 and _counts_up(labels):
            remarks.append(
                f"The first {side} ({shown}…) was read as cells: remove it if it holds labels."
            )
    codes = np.ascontiguousarray(table.codes[int(drop_top) :, int(drop_left) :])
    return Symbols(codes, table.texts, table.line_numbers[int(drop_top) :]), remarks


def _are_labels(labels: list[str], rest: Symbols, words: Collection[str]) -> bool:
    if not any(is_cell(label, words) for label in labels):
        return True
    if len(labels) < 3 or not _counts_up(labels):
        return False
    if labels[0].isalpha() or len(labels) > 9:
        return True
    # A short run such as 1, 2, 3 may be costs, or end in the markers 2 and 3.
    numbers = {text for text in _used(rest) if is_number(text)}
    others = {text for text in numbers if not _ZERO_OR_ONE.fullmatch(text)}
    if len(labels) == 3 and others == {"2", "3"} - set(labels):
        return False
    return len(numbers - others) > 1 and others <= {"2", "3"}


def _counts_up(labels: Sequence[str]) -> bool:
    letters = [a + b for a in ["", *string.ascii_uppercase] for b in string.ascii_uppercase]
    numbers = [str(number) for number in range(len(labels) + 1)]
    return [label.upper() for label in labels] in (
        numbers[:-1],
        numbers[1:],
        letters[: len(labels)],
    )
