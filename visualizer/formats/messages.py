"""Pieces of the readers' errors and remarks."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from visualizer.errors import InputError
from visualizer.world.reading import Ambiguous

_MOST_NAMED = 20


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put the file or the place in front of any error inside."""
    try:
        yield
    except Ambiguous as error:
        choices = [choice._replace(title=printable(choice.title)) for choice in error.choices]
        raise Ambiguous(f"{place}: {printable(error.question)}", choices) from None
    except InputError as error:
        # The message may repeat text from the file, which must not reach a terminal as it is.
        raise InputError(f"{place}: {printable(str(error)[:500])}") from None


def printable(text: str) -> str:
    """Text whose control characters are spelled out, so that they cannot act."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def quoted(text: object) -> str:
    """Someone else's text, short and without control characters.

    >>> print(quoted("a\\tb"), quoted("x" * 50))
    'a\\tb' 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…'
    """
    text = str(text)
    return repr(text if len(text) <= 40 else text[:39] + "…")


def listed(items: Sequence[str], last: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"], "or")
    'a, b or c'
    """
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def named(kind: str, names: Iterable[object]) -> list[str]:
    """One phrase for them all, or none if there are none.

    >>> named("the column", ["a", "b", "a"]), named("the column", [])
    (["the columns 'a' and 'b'"], [])
    """
    shown = list(map(quoted, dict.fromkeys(names)))
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED:] = [f"{len(shown) - _MOST_NAMED:,} more"]
    return [f"{kind}{'s' * (len(shown) > 1)} {listed(shown)}"] if shown else []


def skipped(lines: Sequence[str], indices: Sequence[int]) -> list[str]:
    """The remark on lines that were not read as part of the map."""
    if not indices:
        return []
    more = f" and {len(indices) - 1:,} more" if len(indices) > 1 else ""
    first = f"line {indices[0] + 1} ({quoted(lines[indices[0]].strip())})"
    return [f"Skipped {first}{more} as a title or comment."]
