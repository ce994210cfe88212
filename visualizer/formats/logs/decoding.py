"""From the text of events to their fields, forgiving what print statements get wrong."""

import json
import re
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

import msgspec

from visualizer.errors import InputError
from visualizer.formats.logs.records import Batch
from visualizer.formats.logs.vocabulary import FIELDS, Kind, fields_of, kind_of
from visualizer.formats.messages import quoted

_NODE = int | str | float | tuple[float, float] | None
_TYPES: dict[str, Any] = dict.fromkeys(FIELDS, float | None) | {
    "type": str | None,
    **dict.fromkeys(("id", "parent", "name"), _NODE),
}
_SAMPLE = 12  # events of each later batch, which are looked at for new keys
_KEY = re.compile(r"""\b(\w++)["']?\s*:""")
_DECIMAL_COMMA = re.compile(r"""(:(?<![iI][dD]:)(?<![iI][dD]":)\s*"?-?\d+),(?=\d)""")
_REPAIRS = (
    (re.compile(r"(:\s*)(?:\+?inf(?:inity)?|∞|-?nan|none|nil|<null>)(?=\s*[,}])", re.I), r"\1null"),
    (re.compile(r"(:\s*)\(([-\d., ]+)\)"), r"\1[\2]"),  # a vector, as Godot and Python print it
    (re.compile(r",\s*}"), "}"),
)


class Decoder:
    def __init__(self) -> None:
        self._keys: dict[str, None] = {}
        self._decoders: list[Callable[[str], Any]] = []
        self.damage: InputError | None = None  # of the latest event; forgiven if it is the last
        self.damaged_line = 0

    def columns(self, batch: Batch) -> tuple[Sequence[int], dict[str, list[Any] | None]]:
        """The lines of the events, and the values of each field that the log has."""
        if self.damage:
            raise self.damage
        self._learn(batch.texts[:: 1 + len(batch.texts) // _SAMPLE] if self._keys else batch.texts)
        for decode in list(self._decoders):
            try:
                events = list(map(decode, batch.texts))
                break
            except (msgspec.DecodeError, RecursionError):
                self._decoders = [self._decode]
        else:
            events = self._one_by_one(batch)
        return batch.lines[: len(events)], {
            name: list(map(attrgetter(name), events)) if name in self._spelling else None
            for name in FIELDS
        }

    def _learn(self, texts: Sequence[str]) -> None:
        """How this log spells its fields."""
        keys = dict.fromkeys(_KEY.findall("\n".join(texts)))
        if self._keys and keys.keys() <= self._keys.keys():
            return
        self._keys |= keys
        self._spelling = {"type": "type"} | fields_of(list(self._keys))
        # YAML's ids arrive as text. If all are whole numbers, they are quicker to handle as such.
        self._decoders = []
        for types in _TYPES | dict.fromkeys(("id", "parent"), int | None), _TYPES:
            fields = [(name, types[name], None) for name in FIELDS]
            self._event = msgspec.defstruct("Event", fields, rename=self._spelling, gc=False)
            self._decode = msgspec.json.Decoder(self._event, strict=False).decode
            self._decoders.append(self._decode)

    def _one_by_one(self, batch: Batch) -> list[Any]:
        events, decode = [], self._decode
        for place, text in enumerate(batch.texts):
            try:
                events.append(decode(text))
                continue
            except (msgspec.DecodeError, RecursionError):
                pass
            try:
                events.append(self._repaired(text, batch.margin + batch.originals[place]))
            except _Damaged as damage:
                self.damaged_line = batch.lines[place] + damage.lines_down
                error = InputError(f"line {self.damaged_line}: {damage.cause}")
                if place < len(batch.texts) - 1 or "}" in text[-3:]:
                    raise error from None
                self.damage = error
        return events

    def _repaired(self, text: str, original: str) -> Any:
        """Each attempt is slower than the one before."""
        attempt = _with_points(text)
        try:
            return self._decode(attempt)
        except (msgspec.DecodeError, RecursionError):
            pass
        is_json = original.lstrip(" {\n").startswith(('"', "'")) and "{" in original
        attempt = _with_points(original)
        for pattern, replacement in _REPAIRS:
            attempt = pattern.sub(replacement, attempt)
        values = _as_json(attempt) if is_json else _as_yaml(attempt)
        if not isinstance(values, dict):
            raise _Damaged(f"{quoted(original.strip())} is not an event")
        given = {name: values.get(key) for name, key in self._spelling.items()}
        for name, value in given.items():
            try:
                given[name] = msgspec.convert(value, _TYPES[name], strict=False)
            except msgspec.ValidationError:
                if name != "type" and given.get("type") and kind_of(given["type"]) == Kind.OTHER:
                    return self._event(type=given["type"])
                key = self._spelling[name]
                wanted = "a number" if _TYPES[name] == float | None else "a word or a number"
                above = re.split(rf"\b{key}\W?:", original)[0].count("\n")
                raise _Damaged(f"{key} must be {wanted}, not {quoted(value)}", above) from None
        return self._event(**given)


class _Damaged(Exception):
    def __init__(self, cause: str, lines_down: int = 0) -> None:
        self.cause, self.lines_down = cause, lines_down


def _with_points(text: str) -> str:
    """A locale writes 1,5 for 1.5. An id such as "3,4" is left as it is."""
    return _DECIMAL_COMMA.sub(_point, text)


def _point(found: re.Match[str]) -> str:
    return found[1] + "."


def _as_json(text: str) -> object:
    try:
        return json.loads(text if '"' in text else text.replace("'", '"'))
    except json.JSONDecodeError as error:
        row = text.split("\n")[error.lineno - 1]
        near = quoted(row[max(error.colno - 12, 0) :].strip())
        cause = "each event needs a line of its own" if error.msg == "Extra data" else error.msg
        raise _Damaged(f"not JSON near {near}: {cause.lower()}", error.lineno - 1) from None
    except (RecursionError, ValueError):
        raise _Damaged("this event is too deeply nested, or a number is too long") from None


def _as_yaml(text: str) -> object:
    import yaml

    try:
        values = yaml.load(text, yaml.BaseLoader)  # every value stays text, as on the quick way
    except yaml.MarkedYAMLError as error:
        down = min(error.problem_mark.line if error.problem_mark else 0, text.count("\n"))
        raise _Damaged(f"{quoted(text.split(chr(10))[down].strip())} is damaged", down) from None
    except (yaml.YAMLError, RecursionError):
        raise _Damaged(f"{quoted(text.strip())} is damaged") from None
    if not isinstance(values, dict):
        return values
    nothing = "", "~", "null", "Null", "NULL", ".inf", ".nan"
    return {key: None if value in nothing else value for key, value in values.items()}
