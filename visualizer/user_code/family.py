"""The processes that a user's code starts, which must not outlive it."""

import os
import signal
import sys
from contextlib import suppress

import psutil


def descendants(pid: int) -> list[psutil.Process]:
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.Error:
        return []


def end_family(pid: int) -> None:
    """End all that a process has started. It leads a process group, and ends with that."""
    for process in descendants(pid):
        with suppress(psutil.Error):
            process.kill()
    if sys.platform != "win32":
        with suppress(OSError):  # the group also holds those whose parent has died
            os.killpg(pid, signal.SIGKILL)
