import argparse
import os
import platform
import subprocess
import sys
from importlib import import_module
from pathlib import Path

PARTS = "frames", "waits", "searches", "preparing", "walks", "puzzles", "features", "processes"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Prints Markdown.")
    parser.add_argument("maps", type=Path, help="a folder with movingai/ and images/ in it")
    parser.add_argument("--only", choices=PARTS)
    arguments = parser.parse_args()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEODRIVER", "x11" if os.environ.get("DISPLAY") else "dummy")
    if arguments.only:
        import_module(f"benchmarks.{arguments.only}").measure(arguments.maps.resolve())
        return
    print(f"Python {platform.python_version()}, {os.environ['SDL_VIDEODRIVER']}", flush=True)
    for name in PARTS:  # each in a fresh process, since a window leaves the heap and the GC changed
        command = [sys.executable, "-m", "benchmarks", str(arguments.maps), "--only", name]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
