"""Unwraps a list of rows, as Python, JSON, numpy, Java or MATLAB write one. Nothing is run."""

import re

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
from visualizer.formats.source import MAX_LINES

# The list may follow "maze =" or "np.array(", and its first row may follow a comment.
SIGNATURE = re.compile(
    r"^(?:[^\n=#]{1,80}=)?[ \t]*(?:[\w.]{1,40}\(|new \w+\[\]\[\] *)?"
    r"(?P<list>\[(?=\s*+(?:(?:#|//).*+\s*+)*+(?:[\[(\"']|\d[\d \t,.]*[\];\n]))"
    r"|[({](?=\s*+(?:(?:#|//).*+\s*+)*+[\[({]))",
    re.M,
)
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_GAP = re.compile(r"(?:[\s,;]++|(?:#|//).*+)*+")
_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")


def unwrap(text: str, start: int) -> tuple[list[str], list[str]]:
    """The rows of the list that opens at `start`, each as a line of text, and any remarks."""
    first = _skip(text, start + 1)
    if text[first : first + 1].isdigit():  # [0, 1] on each line, or MATLAB's [0 1; 1 0]
        rows, end = _read_rows(text, start, closing=None)
        rows = [part for row in rows for part in re.split("[;\n]", row)]
    else:
        rows, end = _read_rows(text, first, _CLOSING[text[start]])
        rows = [row.replace("\n", " ") for row in rows]
    rest = text[end:].strip(" \t\n,;)")
    return rows, [f"Skipped what follows the list ({quoted(rest)})."] if rest else []


def _read_rows(text: str, at: int, closing: str | None) -> tuple[list[str], int]:
    rows: list[str] = []
    bracket = text[at : at + 1]
    while at < len(text) and text[at] != closing:
        if len(rows) > MAX_LINES:
            raise InputError(f"the list has more rows than the limit of {MAX_LINES:,}")
        if string := _STRING.match(text, at):
            rows.append(string[1] or string[2] or "")
            end = string.end()
        elif text[at] in _CLOSING:
            if not closing and text[at] != bracket:
                raise InputError(
                    f"line {_line(text, at)}: its brackets differ from the first line's, so these "
                    "are not rows of cells. A size and a list of places is read only as JSON, "
                    'such as {"rows": 2, "cols": 3, "walls": [[0, 1]]}'
                )
            if not (end := text.find(_CLOSING[text[at]], at) + 1):
                raise InputError(f"line {_line(text, at)}: the list is cut short")
            row = text[at + 1 : end - 1]
            if row.lstrip()[:1] in _CLOSING:
                raise InputError(f"line {_line(text, at)}: the list is nested too deeply")
            rows.append(_STRING.sub(_double_quoted, row) if "'" in row else row)
        else:
            raise InputError(f"line {_line(text, at)}: {quoted(text[at])} does not begin a row")
        at = _skip(text, end)
    if closing and at >= len(text):
        raise InputError(f"line {_line(text, at)}: the list is cut short")
    return rows, at + 1


def _double_quoted(string: re.Match[str]) -> str:
    return string[0] if string[2] is None else '"' + string[2].replace('"', '""') + '"'


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
