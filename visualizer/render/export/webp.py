"""Lossless animated WebP, with only one frame in memory at a time."""

from collections.abc import Iterator
from typing import IO

from PIL import Image


class _Reel(Image.Image):
    """Pillow turns a stream of frames into a list, but it winds through an animated image."""

    def __init__(self, frames: Iterator[Image.Image], count: int) -> None:
        super().__init__()
        self._frames, self.n_frames, self._shown = frames, count, -1
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame > self._shown:  # the writer rewinds when it has finished, to no purpose
            picture, self._shown = next(self._frames), frame
            self.im, self._mode, self._size = picture.im, picture.mode, picture.size


def write_webp(file: IO[bytes], frames: Iterator[Image.Image], milliseconds: list[int]) -> None:
    _Reel(frames, len(milliseconds)).save(
        file,
        "WEBP",
        save_all=True,
        duration=milliseconds,
        loop=0,
        lossless=True,
        quality=0,  # of a lossless picture, the effort spent on packing it
        method=1,
        kmax=0,  # no key frames: they only help seeking
    )
