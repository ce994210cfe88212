"""Loads a user's file, calls its algorithm, and puts what happened into words."""

import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from types import CodeType, FrameType, ModuleType

from visualizer.errors import InputError
from visualizer.user_code.answer import judged
from visualizer.user_code.entry import (
    Function,
    Unusable,
    choose,
    heuristic_parameter,
    source_of,
    written,
)
from visualizer.user_code.messages import Ending, Job, Kind, Limit
from visualizer.user_code.offered import Problem
from visualizer.user_code.watched import BadProblem, TooManyCalls, Watched

_MODULE = "user_search"  # not "__main__", so that a block for running the file alone is skipped
_COURSE_MODULES = Path(__file__).with_name("course_modules")
_BLIND = "bfs", "dfs", "ucs"
_LONGEST_CAUSE = 300
_DEEPEST = 2_000_000
_LOADING = 5  # times the limit of one map, in a check


class UserFile:
    """It is loaded once, as by a program that searches many maps, unless a job wants it fresh."""

    def __init__(self, path: Path, shared: Sequence[Path]) -> None:
        self._path, self._folders = path, [path.parent, *shared]
        self._frame: FrameType | None = None
        self._search: Function | None = None
        self._function = ""
        self._members: dict[str, object] = {}
        self._sizes: dict[str, int] = {}

    def holds(self, file: str) -> bool:
        """Whether a file is the user's own, and no library's."""
        return Path(file).parent in self._folders

    def run(
        self, watched: Watched, job: Job, timed: Callable[[Limit], AbstractContextManager[None]]
    ) -> Ending:
        if_it_raises: Kind = "not loaded"
        problem, limit = Problem(watched), job.limit
        try:
            with self._importing():
                if job.fresh or self._search is None:
                    with timed(limit.times(_LOADING) if job.is_check else limit):
                        self._search = self._load(job)
                if_it_raises = "error"
                sys.setrecursionlimit(min(4 * watched.most_nodes, _DEEPEST) + 5000)
                name = heuristic_parameter(self._search)
                h = _no_estimate if job.is_check and job.like in _BLIND else problem.heuristic
                with timed(limit):
                    sys.setprofile(self._note_frame)
                    answer = self._search(problem, **({name: h} if name else {}))
        except Unusable as error:
            return Ending("unusable", *error.args)
        except BadProblem as error:
            return Ending("bad problem", str(error))
        except TooManyCalls as error:
            ending = Ending("too many calls", str(error), self._line_of(error))
        except BaseException as error:
            ending = Ending(if_it_raises, _cause(error), self._line_of(error))
        else:
            sys.setprofile(None)
            frame, self._frame = self._frame, None
            ending = judged(answer, watched, frame.f_lineno if frame else None, not job.is_check)
        finally:
            sys.setprofile(None)
        kept = [name for name, size in self._collections().items() if size != self._sizes.get(name)]
        return replace(
            ending, kept=tuple(kept), function=self._function, by_actions=watched.by_actions
        )

    @contextmanager
    def _importing(self) -> Iterator[None]:
        before = sys.path.copy()
        sys.path[:] = [*map(str, self._folders), *before, str(_COURSE_MODULES)]
        try:
            yield
        finally:
            sys.path[:] = before

    def _note_frame(self, frame: FrameType, event: str, argument: object) -> None:
        """Keep the frame of the algorithm, which afterwards tells the line it returned from."""
        if event == "call" and frame.f_code.co_filename == str(self._path):
            self._frame = frame
            sys.setprofile(None)

    def _code(self) -> CodeType:
        try:
            return compile(source_of(self._path), str(self._path), "exec")
        except OSError as error:
            raise Unusable(f"cannot be read: {error.strerror}") from None
        except InputError as error:
            raise Unusable(str(error)) from None
        except SyntaxError as error:
            raise Unusable(f"{type(error).__name__}: {error.msg}", error.lineno) from None
        except ValueError:
            raise Unusable("this is not Python text") from None

    def _load(self, job: Job) -> Function:
        for name, helper in list(sys.modules.items()) if self._search else ():
            if self.holds(str(getattr(helper, "__dict__", {}).get("__file__"))):
                del sys.modules[name]
        self._search = None
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__, self._members = str(self._path), vars(module)
        exec(self._code(), self._members)
        self._sizes = self._collections()
        named = written(self._members)
        like = job.like if job.is_check or job.like in named else next(iter(named), None)
        search = choose(self._members, like)
        self._function = getattr(search, "__name__", "") if len(named) > 1 else ""
        return search

    def _collections(self) -> dict[str, int]:
        """The size of each global set, list or dict."""
        return {
            name: len(value)
            for name, value in self._members.items()
            if isinstance(value, set | list | dict | deque) and not str(name).startswith("__")
        }

    def _line_of(self, error: BaseException) -> int | None:
        """The innermost line of the user's file."""
        file, line = str(self._path), None
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == file:
                line = number
        return line


def _no_estimate(node: object, problem: object = None) -> int:
    return 0


def _cause(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        frames = [frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__)]
        if "raiseNotDefined" in frames:
            return "it reached util.raiseNotDefined()"
        return "it called exit() instead of returning"
    if isinstance(error, EOFError):
        return "it waits for input(), which nobody can answer here"
    if isinstance(error, MemoryError):
        return "it ran out of memory"
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")
    return " ".join(cause[:_LONGEST_CAUSE].split())
