"""Numbers as spreadsheets write them, with a decimal point or a decimal comma."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
from visualizer.world.arrays import Floats

_SPACES = " '’\xa0\u202f"
_POINT = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.I | re.A)
_COMMA = re.compile(r"[+-]?\d+,\d+(e[+-]?\d+)?", re.I | re.A)
_GROUPED = re.compile(rf"[+-]?[1-9]\d{{0,2}}([.,{_SPACES}])\d{{3}}(\1\d{{3}})*((?!\1)[.,]\d+)?")
_ALL_PLAIN = re.compile(r"(?:-?[0-9]{1,30}+(?:\.[0-9]{1,30}+)?+\n)++")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # 1.234 or 1234?


def is_number(text: str) -> bool:
    return not math.isnan(_value(text))


def read_numbers(texts: Sequence[str], separator: str, place: Callable[[int], str]) -> Floats:
    """The value of each text, or NaN. `place` says where the text at an index is in the file.

    >>> read_numbers(["1,5", "1.234,5", "x"], ";", str).tolist()
    [1.5, 1234.5, nan]
    """
    joined = "\n".join([*texts, ""])
    is_plain = _ALL_PLAIN.fullmatch(joined) and joined.count("\n") == len(texts)
    if is_plain and (separator != ";" or "." not in joined):
        return np.fromiter(map(float, texts), np.float64)
    values = np.array(list(map(_value, texts)), np.float64)
    unclear = [index for index, text in enumerate(texts) if _EITHER.fullmatch(text)]
    if not unclear:
        return values
    clear = (text for text, value in zip(texts, values, strict=True) if not math.isnan(value))
    marks = {_decimal_mark(text) for text in clear if not _EITHER.fullmatch(text)} - {""}
    marks = marks or {"," if separator == ";" else "."}
    for index in unclear:
        text = texts[index]
        if marks != {text[-4]}:
            raise InputError(
                f"{place(index)}: {quoted(text)} may be {values[index]:g} or "
                f"{values[index] * 1000:.0f}; write {text}0 or {text[:-4]}{text[-3:]}"
            )
    return values


def _value(text: str) -> float:
    if len(text) > 400:
        return math.nan
    if _POINT.fullmatch(text):
        return float(text)
    text = text.replace("−", "-")
    if _POINT.fullmatch(text) or _COMMA.fullmatch(text):
        return float(text.replace(",", "."))
    if grouped := _GROUPED.fullmatch(text):
        return float(text.replace(grouped[1], "").replace(",", "."))
    return math.nan


def _decimal_mark(text: str) -> str:
    last = max(text.rfind("."), text.rfind(","))
    return text[last] if last >= 0 and text.count(text[last]) == 1 else ""
