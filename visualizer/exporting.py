"""Which writer each suffix has. The command, the window and the library all export through here."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Literal, NamedTuple

from visualizer import formats
from visualizer.errors import InputError
from visualizer.formats.atomic import write_atomically
from visualizer.formats.encoding import encoded
from visualizer.formats.guard import files_read, protect
from visualizer.formats.messages import listed
from visualizer.progress import Progress, unwatched
from visualizer.render.export import ANIMATION_SUFFIXES, ExportOptions, export_picture
from visualizer.render.export.subjects import Subject, record_of, scene_of, search_of
from visualizer.render.lesson import write_lesson
from visualizer.world.scene import LOG_SUFFIXES


class Writer(NamedTuple):
    write: Callable[[Sequence[Subject], Path, ExportOptions, Progress], list[str]]  # gives remarks
    shows: Literal["searches", "one search", "the map"]
    options: tuple[str, ...] = ()  # the fields of ExportOptions that it obeys


def _table(
    subjects: Sequence[Subject], path: Path, options: ExportOptions, _: Progress
) -> list[str]:
    from visualizer.explain.step_table import FORMAT_BY_SUFFIX, write_table

    form = FORMAT_BY_SUFFIX[path.suffix.lower()]
    text, cuts = write_table(record_of(subjects[0]), form, options.steps, options.paths)
    write_atomically(path, encoded(text, form))
    return cuts


def _path(
    subjects: Sequence[Subject], path: Path, options: ExportOptions, _: Progress
) -> list[str]:
    from visualizer.explain.waypoints import write_waypoints

    write_atomically(path, write_waypoints(record_of(subjects[0]), path.suffix.lower()))
    return []


def _log(
    subjects: Sequence[Subject], path: Path, _: ExportOptions, progress: Progress
) -> list[str]:
    from visualizer.formats.logs.writer import write_log

    write_log(search_of(subjects[0]), path, progress)
    return []


def _map(subjects: Sequence[Subject], path: Path, options: ExportOptions, _: Progress) -> list[str]:
    return formats.save(scene_of(subjects[0]), path)


_ON_PAPER = "lists", "view", "size", "overlay", "best_path", "expansions"
_LOOKS = (*_ON_PAPER, "dark")
WRITERS = {
    ".html": Writer(write_lesson, "searches", (*(n for n in _LOOKS if n != "size"), "steps")),
    **dict.fromkeys(ANIMATION_SUFFIXES, Writer(export_picture, "searches", (*_LOOKS, "seconds"))),
    **dict.fromkeys((".png", ".svg"), Writer(export_picture, "searches", (*_LOOKS, "step"))),
    ".pdf": Writer(export_picture, "searches", (*_ON_PAPER, "step", "steps")),
    **dict.fromkeys((".md", ".tex"), Writer(_table, "one search", ("steps", "paths"))),
    **dict.fromkeys(LOG_SUFFIXES[:3], Writer(_log, "one search")),
    **dict.fromkeys(
        (each for each in formats.MAP_SUFFIXES if each != ".png"), Writer(_map, "the map")
    ),
}
_OF_WAYPOINTS = dict.fromkeys((".csv", ".json"), Writer(_path, "one search", ("waypoints",)))
_AS_MAP = dict.fromkeys((".png", ".pgm"), Writer(_map, "the map", ("as_map",)))


def writer_for(path: Path, options: ExportOptions, spell: Callable[[str], str] = str) -> Writer:
    """Refuses a suffix, or an option that does not suit it, before any work is done."""
    suffix = "".join(path.suffixes[-2:]).lower()
    if (suffix := suffix if suffix in WRITERS else path.suffix.lower()) not in WRITERS:
        raise InputError(f"{path}: the file name must end in {listed(list(WRITERS), 'or')}")
    writers = WRITERS | _OF_WAYPOINTS if options.waypoints else WRITERS
    writers = writers | _AS_MAP if options.as_map else writers
    for option in fields(options):
        name = option.name
        if getattr(options, name) != option.default and name not in writers[suffix].options:
            suited = ", ".join(each for each, writer in writers.items() if name in writer.options)
            raise InputError(f"{spell(name)} applies to {suited}, not to {suffix}")
    return writers[suffix]


def write_file(
    subjects: Sequence[Subject],
    path: Path,
    options: ExportOptions,
    progress: Progress = unwatched,
) -> list[str]:
    """Write in the format of the suffix. Returns what the file could not show or hold."""
    writer = writer_for(path, options)
    if writer.shows != "searches" and len(subjects) != 1:
        raise InputError(f"{path}: this kind of file holds {writer.shows}, not a comparison")
    protect((file for subject in subjects for file in files_read(scene_of(subject))), path)
    return writer.write(subjects, path, options, progress)
