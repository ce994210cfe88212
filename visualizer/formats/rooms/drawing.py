"""A maze drawn in characters. Its posts and walls show how wide and how tall a room is."""

import re
from dataclasses import replace

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.characters import to_codes
from visualizer.formats.messages import quoted, skipped
from visualizer.formats.rooms import outline
from visualizer.formats.rooms.maze import Maze
from visualizer.formats.source import Source
from visualizer.formats.text.page import Fit
from visualizer.world.arrays import Bools, Ints
from visualizer.world.limits import check_grid_size

_ENDS = re.compile(r"\b(?:(start|entry)|end|goal|exit|finish|target)\b", re.I)
_TRAILS = ".*·•:"
_ENDPOINT_LETTERS = set("STGEF")


def find(source: Source) -> Maze | None:
    if (found := outline.find(source.lines)) is None or len(found.rows) < 2:
        return None
    maze = _Drawn(found).maze()
    return maze and replace(maze, remarks=(*maze.remarks, *skipped(source.lines, found.others)))


def _as_letter(word: re.Match[str]) -> str:
    return ("S" if word[1] else "T").center(len(word[0]))


class _Drawn:
    def __init__(self, found: outline.Outline) -> None:
        self._outline = found
        rows = [_ENDS.sub(_as_letter, row) if row.strip("+-|_ ") else row for row in found.rows]
        self._codes = codes = to_codes(rows)
        self._bars, self._posts = codes == ord("|"), codes == ord("+")
        self._strokes = codes == ord("_" if found.has_floors else "-")
        self._has_level = (self._strokes | self._posts).any(axis=1)
        self._has_upright = (self._bars | self._posts).any(axis=0)
        self._tall = int(np.gcd.reduce([*np.flatnonzero(self._has_level), len(codes) - 1]))
        self._wide = int(np.gcd.reduce([*np.flatnonzero(self._has_upright), codes.shape[1] - 1]))
        if found.has_floors and self._wide == 2:  # a row may have no floor at all
            self._tall = 1

    def maze(self) -> Maze | None:
        found, (height, width) = self._outline, self._codes.shape
        is_regular = self._check_posts()
        if self._wide < 2 or self._tall < 2 - found.has_floors:
            return None
        rows, columns = (height - 1) // self._tall, (width - 1) // self._wide
        if rows * columns < 2 or (min(rows, columns) < 2 and not is_regular):
            return None
        check_grid_size(rows, columns)
        if self._is_table():
            return None
        upright, level = self._upright(rows), self._level(columns)
        if (apart := ~upright.any(axis=1) & (level[1:].mean(1) > 0.7) & (level[:-1].mean(1) > 0.7))[
            1:-1
        ].any():
            raise self._error((apart[1:].argmax() + 2) * self._tall, "another maze begins here")
        marks, trails = self._marks(rows, columns)
        hides_floor = found.has_floors and self._tall == 1 and self._wide == 2 and marks
        return replace(
            Maze.within(upright, level),
            marks=marks,
            trails=trails,
            remarks=("A mark in place of a _ is taken to have no wall below it.",)
            * bool(hides_floor),
            fit=Fit.LIKELY if found.is_tight else Fit.SURE,
        )

    def _error(self, row: int, cause: str) -> InputError:
        return InputError(f"line {self._outline.line_numbers[row]}: {cause}")

    def _check_posts(self) -> bool:
        """Whether every post is drawn. Then anything out of line is a slip, and is refused."""
        posts, lines = np.flatnonzero(self._posts[0]), np.flatnonzero(self._has_level)
        alike = (self._posts[lines] == self._posts[0]).all(axis=1)
        steps = set(np.diff(posts).tolist())
        if self._outline.is_boxed or len(steps) != 1 or alike.mean() <= 0.5 or len(lines) < 2:
            return False
        if (wide := steps.pop()) < 2 or (len(posts) == 2 and len(lines) == 2) or self._is_table():
            return False
        astray = (self._bars | self._posts) & (np.arange(self._codes.shape[1]) % wide != 0)
        if astray.any():
            raise self._error(astray.any(axis=1).argmax(), "a wall is out of line with the posts")
        tall = int(np.median(np.diff(lines)))
        if not self._has_level[-1]:
            raise self._error(-1, "the maze has no wall below this line: is it cut short?")
        if tall < 2 or (np.diff(lines) != tall).any():
            place = lines[1:][(np.diff(lines) != max(tall, 2)).argmax()]
            raise self._error(place, "the rows of posts are not evenly spaced")
        return True

    def _is_table(self) -> bool:
        """Whether it only rules off values, and has no way through anywhere."""
        rules = self._codes[self._has_level][1:]
        texts = self._bars[~self._has_level] if not self._outline.has_floors else self._bars[1:]
        if not (texts == texts[:1]).all():
            return False
        values = set(map(chr, np.unique(self._codes).tolist())) - set("+-|_ ")
        return bool(values - _ENDPOINT_LETTERS) and not (rules == ord(" ")).any()

    def _upright(self, rows: int) -> Bools:
        bars = self._bars[1:, :: self._wide].reshape(rows, self._tall, -1)
        bars = bars if self._outline.has_floors else bars[:, :-1]
        if (broken := bars.any(axis=1) != bars.all(axis=1)).any():
            raise self._error(broken.any(axis=1).argmax() * self._tall + 1, "a wall is broken off")
        return np.asarray(bars[:, 0])

    def _level(self, columns: int) -> Bools:
        def between_posts(values: Bools) -> Bools:
            return values[:: self._tall, 1:].reshape(-1, columns, self._wide)[..., :-1]

        strokes, blanks = between_posts(self._strokes), between_posts(self._codes == ord(" "))
        walls = strokes.any(axis=2)
        broken = (walls & (blanks != blanks[..., ::-1]).any(axis=2))[1:-1]
        if broken.any():
            raise self._error(
                (broken.any(axis=1).argmax() + 1) * self._tall, "a wall is broken off"
            )
        return np.asarray(walls)

    def _marks(self, rows: int, columns: int) -> tuple[dict[str, Ints], frozenset[str]]:
        codes, has_floors = self._codes, self._outline.has_floors
        y, x = np.nonzero(~(self._bars | self._posts | self._strokes) & (codes != ord(" ")))
        on_level, on_upright = y % self._tall == 0, x % self._wide == 0
        found = codes[y, x]
        if has_floors:
            is_mark = ~(on_upright & np.isin(found, [ord("."), ord(",")])) & (y > 0)
            on_level = y == 0
        else:
            is_mark = ~(on_level & on_upright)
        in_gap = on_level & (y > 0) & (y < len(codes) - 1)
        in_gap |= on_upright & (x > 0) & (x < codes.shape[1] - 1)
        nodes = ((y - 1).clip(0) // self._tall) * columns + (x - 1).clip(0) // self._wide
        marks, trails = {}, set()
        for code in np.unique(found[is_mark]).tolist():
            chosen, mark = is_mark & (found == code), chr(code)
            if (chosen & ~in_gap).any():
                marks[mark] = np.unique(nodes[chosen & ~in_gap])
            elif mark not in _TRAILS:
                raise self._error(
                    y[chosen][0], f"{quoted(mark)} is where a wall or a gap should be"
                )
            if (chosen & in_gap).any():
                trails.add(mark)
        return marks, frozenset(trails)
