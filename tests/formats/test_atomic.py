import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from visualizer.errors import InputError
from visualizer.formats.atomic import replacing, write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs modes and symbolic links")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "map.txt").write_bytes(b"old")
    return tmp_path / "map.txt"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@posix_only
def test_keeps_permissions_and_links(old):
    old.chmod(0o640)
    link = old.with_name("link.txt")
    link.symlink_to(old.name)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert old.stat().st_mode & 0o777 == 0o640
    assert contents(old.parent) == {"map.txt": b"new", "link.txt": b"new"}


def test_refuses_a_read_only_file(old):
    old.chmod(0o444)
    with pytest.raises(InputError, match=r"map\.txt: .* read-only"):
        write_atomically(old, b"new")
    assert contents(old.parent) == {"map.txt": b"old"}


def test_a_full_disk_loses_nothing(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="the disk is full"):
        write_atomically(old, b"new")
    assert contents(old.parent) == {"map.txt": b"old"}


def test_an_interrupt_loses_nothing(old):
    with pytest.raises(KeyboardInterrupt), replacing(old) as file:
        file.write(b"ne")
        raise KeyboardInterrupt
    assert contents(old.parent) == {"map.txt": b"old"}


@posix_only
def test_names_a_missing_folder_and_a_folder_in_the_way(tmp_path):
    with pytest.raises(InputError, match="its folder does not exist"):
        write_atomically(tmp_path / "missing" / "map.txt", b"new")
    with pytest.raises(InputError, match="it is a folder"):
        write_atomically(tmp_path, b"new")


def test_a_kill_during_a_save_leaves_the_old_file(old):
    program = (
        "import sys\nfrom visualizer.formats.atomic import replacing\n"
        "with replacing(sys.argv[1]) as file:\n"
        "    file.write(b'half'); file.flush(); print('writing', flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", program, old], cwd=root, **pipes) as process:
        assert process.stdout.readline().strip() == b"writing"
        process.kill()
    assert old.read_bytes() == b"old"
