"""JSON as people edit it: perhaps under a title, or with a comma too many."""

import json
import re
from typing import Any

from visualizer.errors import InputError

_OBJECT = re.compile(r'^[ \t]*\{\s*("|\}|\Z)', re.M)
_OPENING = re.compile(r"^[ \t]*[\[{]", re.M)
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|,(?=\s*+[\]}])')


def is_object(text: str) -> bool:
    opening = _OPENING.search(text, 0, 10_000)
    return bool(opening and _OBJECT.match(text, opening.start()))


def parse_json(text: str) -> Any:
    text = text.lstrip("\ufeff")
    if re.search(r",\s*+[\]}]", text):
        text = _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", text)
    opening = _OPENING.search(text, 0, 10_000)
    try:
        document, end = json.JSONDecoder().raw_decode(text, opening.end() - 1 if opening else 0)
        if rest := text[end:].lstrip():
            raise json.JSONDecodeError("Extra text after its end", text, len(text) - len(rest))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise InputError(f"{place}: the JSON is cut short") from None
        raise InputError(f"{place}: not valid JSON ({error.msg.removesuffix(' at')})") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except ValueError:
        raise InputError("a number in the JSON has too many digits") from None
    return document
