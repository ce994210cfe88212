"""The rule that a file which was read is never replaced."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from visualizer.errors import InputError
from visualizer.world.scene import Scene, is_external


def files_read(scene: Scene) -> list[Path]:
    """The files of its map, and those of any algorithm of the user's that runs on it."""
    return [*scene.sources, *program_files(search.algorithm for search in scene.searches)]


def program_files(algorithms: Iterable[str]) -> list[Path]:
    """The user's files among these algorithms, and the modules that they can import."""
    files = []
    for program in map(Path, filter(is_external, algorithms)):
        files.append(program)
        with suppress(OSError, ValueError):
            files += program.parent.glob("*.py")
    return files


def is_same_file(one: Path, other: Path) -> bool:
    """The file system is asked, so links and other spellings of a name are seen through."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def protect(read: Iterable[Path], output: str | Path | None) -> None:
    """Refuse an output that is one of the files that were read."""
    for file in read:
        if output is not None and is_same_file(file, Path(output)):
            raise InputError(
                f"{Path(output).name} would replace {file.name}, a file that this map or its "
                "search came from. Choose another name."
            )
