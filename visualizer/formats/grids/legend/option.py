"""The text of `--legend`: reading it, and writing it for a question."""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.symbols import SPELLINGS, Symbols
from visualizer.formats.messages import listed, quoted
from visualizer.world.limits import MAX_COST

Meanings = dict[int, str]  # of symbols' codes: one of `MEANINGS`, or a cost
MEANINGS = ("wall", "floor", "unknown", "start", "target")
_SYNONYMS = {"free": "floor", "goal": "target"}
_ENTRY = re.compile(r"(.[^=]*?)=([^=,]+?)\s*(?:,|$)", re.S)
_COLOUR = re.compile(r"#[0-9a-f]{6}", re.I)
_RANGE = re.compile(r"(\d{1,12})-(\d{1,12})")
_SAME_COLOUR = 24  # of 255, in each channel


class Told(NamedTuple):
    meanings: Meanings
    otherwise: str | None
    absent: list[str]  # names that no cell has


def read_legend(text: str, symbols: Symbols) -> Told:
    """A later entry wins."""
    meanings, otherwise, absent = {}, None, []
    for name, meaning in entries(text):
        if name.lower() == "else":
            otherwise = meaning
        elif codes := _codes_of(name, symbols):
            meanings.update(dict.fromkeys(codes, meaning))
        else:
            absent.append(name)
    return Told(meanings, otherwise, absent)


def entries(text: str) -> list[tuple[str, str]]:
    """
    >>> entries("x=Wall, ==5,,=free, =floor")
    [('x', 'wall'), ('=', '5'), (',', 'floor'), (' ', 'floor')]
    """
    found, at = [], 0
    if len(text) > 1 and text[0] == text[-1] == "'":  # Windows' cmd passes these on
        text = text[1:-1]
    while text[at:].strip():
        gap = re.match(r" +(?!=[^=])", text[at:])
        if not (entry := _ENTRY.match(text, at + (gap.end() if gap else 0))):
            raise InputError(f"--legend: {quoted(text[at:])} is not SYMBOL=MEANING, such as x=wall")
        found.append((entry[1].strip() or " ", _meaning(entry[2].strip().lower())))
        at = entry.end()
    return found


def named_colours(text: str) -> list[tuple[int, ...]]:
    return [channels(name) for name, _ in entries(text) if _COLOUR.fullmatch(name)]


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def write_legend(meanings: Mapping[int, str], symbols: Symbols) -> str:
    return ",".join(f"{symbols.name(code)}={meaning}" for code, meaning in meanings.items())


def _meaning(word: str) -> str:
    if (word := _SYNONYMS.get(word, word)) in MEANINGS or 0 < _number(word) <= MAX_COST:
        return word
    choices = listed([*MEANINGS, "a cost above 0"], "or")
    raise InputError(f"--legend: a symbol is {choices}, not {quoted(word)}")


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _codes_of(name: str, symbols: Symbols) -> list[int]:
    signs = symbols.signs
    name = {spelled: sign for sign, spelled in SPELLINGS.items()}.get(name.lower(), name)
    if name in signs:
        return [signs[name]]
    if symbols.are_colours and _COLOUR.fullmatch(name):
        gaps = np.abs(np.array(list(map(channels, signs))) - channels(name)).max(axis=1)
        return [list(signs.values())[gaps.argmin()]] if gaps.min() <= _SAME_COLOUR else []
    if span := _RANGE.fullmatch(name):
        is_inside = (symbols.numbers >= int(span[1])) & (symbols.numbers <= int(span[2]))
        return list(map(int, np.flatnonzero(is_inside)))
    number = {"false": 0, "true": 1}.get(name.lower(), _number(name))
    alike = [code for sign, code in signs.items() if sign.casefold() == name.casefold()]
    return symbols.equal_to(number) or alike
