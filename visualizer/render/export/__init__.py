"""Pictures of a search as files: steps as PNG, SVG or PDF, the whole run as GIF or WebP."""

from collections.abc import Sequence
from pathlib import Path

from visualizer.progress import Progress, unwatched
from visualizer.render.export.options import (
    ANIMATION_SUFFIXES,
    PICTURE_SUFFIXES,
    ExportOptions,
    check_request,
)
from visualizer.render.export.subjects import Subject, scene_of

__all__ = ["ANIMATION_SUFFIXES", "PICTURE_SUFFIXES", "ExportOptions", "export_picture"]


def export_picture(
    subjects: Sequence[Subject], path: Path, options: ExportOptions, progress: Progress = unwatched
) -> list[str]:
    """Write one scene's search, or a comparison of two to four, in the format of the suffix.

    `progress` is told the share that is done, from 0 to 1, and cancels by raising.
    Returns what the picture could not show.
    """
    check_request(list(map(scene_of, subjects)), path, options)
    # Imported here so that asking for the suffixes or the options does not load pygame.
    from visualizer.render.export.writing import write_picture

    return write_picture(subjects, path, options, progress)
