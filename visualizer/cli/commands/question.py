"""Write exercises that are all different and equally hard, and a key to them.

.pdf .tex .html    a page to a question, and beside it the key, such as sheet-key.pdf
.json              a scene to a question: sheet-1.json, sheet-2.json…
"""

import argparse
from pathlib import Path

from visualizer import formats
from visualizer.classroom.questions import key_page, make_questions, sheet_page
from visualizer.classroom.questions.maps import SIZES
from visualizer.cli import options, scenes, terminal
from visualizer.errors import InputError
from visualizer.formats.atomic import write_atomically
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings, as_option

_ONLY_OF_GRIDS = {"order", "moves", "cut_corners"}


def add_options(parser: options.Parser) -> None:
    options.add_search(parser, timed=False)
    add = parser.add_argument
    add("--count", type=options.count, default=1, metavar="N", help="of questions; default: 1")
    add("--seed", type=int, default=0, metavar="N", help="each gives other questions; default: 0")
    add("--size", choices=SIZES, default="medium", help="of the maps; default: medium")
    add("--paths", action="store_true", help="ask for each entry as its whole path")
    add("-o", "--output", metavar="FILE", required=True, help="the sheet to write")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--graph", dest="kind", action="store_const", const="graph", help="the default")
    add("--grid", dest="kind", action="store_const", const="grid", help="ask about grids")


def run(arguments: argparse.Namespace) -> int:
    scenes.check_output(arguments.output, (".pdf", ".tex", ".html", ".json"))
    path, changes = Path(arguments.output), options.one_algorithm(arguments)
    if not path.parent.is_dir():
        raise InputError(f"{path}: cannot write the file: its folder does not exist")
    kind = arguments.kind or ("grid" if _ONLY_OF_GRIDS & changes.keys() else None)
    with terminal.progress_bar("Making questions") as progress:
        settings, count = Settings().changed(**changes), arguments.count
        questions = make_questions(settings, count, arguments.seed, kind, arguments.size, progress)
    if path.suffix.lower() == ".json":
        _write_scenes(questions, path)
    else:
        _write_pages(questions, path, arguments.paths, _command(arguments, changes))
    return 0


def _write_scenes(questions: list[Scene], path: Path) -> None:
    files = [path.with_stem(f"{path.stem}-{number + 1}") for number in range(len(questions))]
    for scene, file in zip(questions, files, strict=True):
        formats.save(scene, file)
    terminal.say(f"Wrote {files[0]}" + f" to {files[-1]}" * (len(files) > 1))


def _write_pages(questions: list[Scene], path: Path, paths: bool, command: str) -> None:
    from visualizer.render.sheets import WRITERS  # with pygame, which scenes do not need

    numbered, write = list(enumerate(questions, 1)), WRITERS[path.suffix.lower()]
    key_path = path.with_stem(f"{path.stem}-key")
    documents = {
        key_path: [key_page(scene, number, paths, command) for number, scene in numbered],
        path: [sheet_page(scene, number, paths) for number, scene in numbered],
    }
    contents = {}
    with terminal.progress_bar("Drawing") as progress:
        for file, pages in documents.items():
            contents[file] = write(pages, file.stem)
            progress(len(contents) / len(documents))
    for file, data in contents.items():  # the key first, so that no sheet is left without one
        write_atomically(file, data)
    terminal.say(f"Wrote {path}, and its key {key_path}")


def _command(arguments: argparse.Namespace, changes: options.Changes) -> str:
    """What makes the same questions again."""
    given = {"algorithm": Settings.algorithm} | changes
    given |= {name: getattr(arguments, name) for name in ("size", "count", "seed")}
    words = [as_option(name, value) for name, value in given.items() if value is not None]
    return " ".join(["question", *words, *[f"--{arguments.kind}"] * bool(arguments.kind)])
