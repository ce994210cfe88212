"""The File, Maps, Learn and Export menus."""

import time
from functools import cached_property, partial
from pathlib import Path

from visualizer.app.actions.classroom import Classroom
from visualizer.app.actions.editing.making import Maker
from visualizer.app.actions.editing.typed_ends import ends_title
from visualizer.app.actions.kinds import handling_of
from visualizer.app.actions.storage.exports import Exports
from visualizer.app.actions.storage.files import Files
from visualizer.app.context import Context
from visualizer.app.model.document import can_be_saved
from visualizer.app.model.storage.draft_file import draft_name
from visualizer.app.model.walk_run import WalkRun
from visualizer.app.widgets.chords import CTRL
from visualizer.app.widgets.menu import Choice, Column, Heading, Item, MenuRow, Note, Shelf
from visualizer.classroom import LIKE, LIKE_LOGS
from visualizer.formats.examples import example_names, load_example
from visualizer.formats.kinds import writers_of
from visualizer.search.registry import ALGORITHMS
from visualizer.world.puzzles import PUZZLES
from visualizer.world.scene import is_log

_MOST_DRAFTS = 8
_READ_AS = "Change what the symbols in this map's file mean, or what kind of file it is"


class MapsMenu:
    def __init__(self, context: Context, files: Files, maker: Maker) -> None:
        self._document, self._files, self._maker = context.session.document, files, maker
        self._drafts: dict[Path, float] = {}

    def look_for_drafts(self) -> None:
        self._drafts = self._files.drafts.waiting(self._document.origin)

    def columns(self) -> list[Column]:
        return [
            Column(520, self._examples),
            Column(240, self._mazes()),
            Column(180, self._this_map()),
        ]

    def file(self) -> list[Column]:
        document, files, importer = self._document, self._files, self._files.importer
        rows = [
            Item("New board…", self._maker.ask_new_board, f"{CTRL}+N"),
            Item("Open…", files.ask_open, f"{CTRL}+O"),
            Item("Read as…", importer.ask_again, enabled=importer.can_ask_again, tip=_READ_AS),
            Item("Save", files.save, f"{CTRL}+S"),
            Item("Save as…", files.ask_save),
            Item("Discard changes", files.discard, enabled=document.unsaved),
            *[Item("Copy as text", files.copy, f"{CTRL}+C")] * can_be_saved(document.scene),
            Item("Paste", files.paste, f"{CTRL}+V"),
        ]
        return [Column(240, [*rows, *self._unsaved()])]

    @cached_property
    def _examples(self) -> list[MenuRow]:
        rows: list[MenuRow] = [Heading("Examples")]
        for name in example_names():
            title, note = name.replace("-", " ").capitalize(), load_example(name).note
            rows.append(Item(title, partial(self._files.open_example, name), detail=note))
        puzzles = [
            Item(name.capitalize(), partial(self._files.open_puzzle, name), tip=title)
            for name, (title, *_) in PUZZLES.items()
        ]
        tip = "Write a short Python file that is a problem, for you to change"
        puzzles.append(Item("Your own…", self._files.ask_template, tip=tip))
        return [*rows, Heading("Puzzles"), Shelf(puzzles[:4]), Shelf(puzzles[4:])]

    def _mazes(self) -> list[MenuRow]:
        from visualizer.world.mazes import KINDS

        maker = self._maker
        size = "Size and seed: {}×{}…".format(*maker.maze_size)
        rows: list[MenuRow] = [Heading("Mazes"), Item(size, maker.ask_maze_size)]
        rows += [Item(title, partial(maker.maze, kind)) for kind, title in KINDS.items()]
        return rows

    def _unsaved(self) -> list[MenuRow]:
        files, drafts = self._files, self._drafts
        rows: list[MenuRow] = [Heading("Unsaved boards")] if drafts else []
        too_many = len(drafts) > _MOST_DRAFTS
        for path, changed in list(drafts.items())[: _MOST_DRAFTS - too_many]:
            when = time.strftime("%d %b %H:%M", time.localtime(changed))
            rows.append(Item(f"{when}, {draft_name(path)}", partial(files.open_draft, path)))
        return [*rows, Item(f"All {len(drafts)}…", files.ask_draft)] if too_many else rows

    def _this_map(self) -> list[MenuRow]:
        document, maker, text = self._document, self._maker, self._maker.graph_text
        has_walls = handling_of(document.scene.world).has_walls
        of_maps: list[MenuRow] = [
            Item(ends_title(document.scene.world) + "…", maker.ask_ends, enabled=maker.can_edit),
            Item("Random start", maker.random_start, "R"),
            Item("Clear the walls", maker.clear_walls, "C", enabled=has_walls),
            Item("Resize…", maker.ask_resize, enabled=has_walls and maker.can_edit),
            Item("Edit as a graph", maker.become_graph, enabled=maker.can_become_graph),
        ]
        is_kept = can_be_saved(document.scene)
        return [
            Heading("This map"),
            Item("New board…", maker.ask_new_board, f"{CTRL}+N"),
            Item("New graph", maker.new_graph),
            Item("Edit as text…" if text.edits_board else "Type a graph…", text.ask, f"{CTRL}+E"),
            Item("Undo", document.undo, f"{CTRL}+Z", enabled=document.can_undo),
            Item("Redo", document.redo, f"{CTRL}+Y", enabled=document.can_redo),
            *of_maps * document.scene.world.needs_targets,
            *[Item("Note…", maker.ask_note)] * is_kept,
        ]


def learn(context: Context, classroom: Classroom) -> list[Column]:
    session, code = context.session, classroom.code
    usable = session.can_quiz
    rows: list[MenuRow] = [
        Item(
            "Check a hand trace…",
            classroom.ask_hand_trace,
            enabled=usable,
            detail="Finds your first wrong step",
        ),
        Item(
            "Find a counterexample",
            classroom.counterexample,
            enabled=not (session.panes.run.is_external or session.panes.settings.is_walk),
            detail="A small map on which this search misses the optimum",
        ),
        Item(
            "Run my own algorithm…",
            classroom.ask_code,
            detail="A .py file with search(problem), or an engine's log",
        ),
        Item(
            "Start from a template…",
            classroom.ask_template,
            detail="Writes a working search for you to change",
        ),
        Heading(f"Check {code.name[:24] if code else 'my algorithm'} as"),
        *(
            Item(ALGORITHMS[like].title, partial(classroom.grade, like), enabled=code is not None)
            for like in (LIKE_LOGS if is_log(code) else LIKE)
        ),
    ]
    return [Column(330, rows)]


def export(context: Context, exports: Exports) -> list[Column]:
    panes = context.session.panes
    searched = all(run.trace or run in panes.walks for run in panes.runs)

    def option(attribute: str, text: str, value: object) -> Item:
        return Item(
            text,
            partial(setattr, exports, attribute, value),
            chosen=getattr(exports, attribute) == value,
        )

    beside = "With results" if panes.comparing else "With its lists"
    pictures = {
        ".gif": "Animation, GIF",
        ".webp": "Animation, WebP",
        ".png": "This step, PNG",
        ".svg": "This step, SVG",
        ".pdf": "This step, PDF",
    }
    tables = {".tex": "LaTeX", ".md": "Markdown", ".csv": "CSV"}
    maps = {".txt": "Plain text", ".csv": "CSV", ".map": "Moving AI", ".graphml": "GraphML"}
    maps |= {".png": "A pixel a cell, PNG", ".yaml": "ROS map"}
    first: list[MenuRow] = [
        Heading("Pictures"),
        Item("Lesson for a browser, HTML…", exports.lesson, enabled=searched),
        *(
            Item(f"{text}…", partial(exports.picture, suffix), enabled=searched)
            for suffix, text in pictures.items()
        ),
        Item("A page a step, PDF…", exports.pages, enabled=searched),
        Choice(
            "The board", [option("with_lists", beside, True), option("with_lists", "Alone", False)]
        ),
        Choice(
            "Seconds",
            [option("seconds", str(value or "Auto"), value) for value in (None, 5, 10, 30)],
        ),
        Note("Pictures use the current view, shading and theme. A PDF is on white."),
    ]
    second: list[MenuRow] = [
        Heading("Table of steps"),
        *(
            Item(f"{text}…", partial(exports.table, suffix), enabled=searched)
            for suffix, text in tables.items()
        ),
        Item("As a log, JSON Lines…", exports.log, enabled=searched),
        Choice(
            "Entries as", [option("as_paths", "Nodes", False), option("as_paths", "Paths", True)]
        ),
    ]
    record = panes.run.walk if isinstance(panes.run, WalkRun) else panes.run.trace
    if isinstance(panes.run, WalkRun):
        del second[-2:]  # a walk has no log, and no entries
        plans = [option("with_expansions", *each) for each in (("Whole", False), ("By cell", True))]
        first.insert(-1, Choice("Plans", plans))
    is_found = bool(record and record.status == "found")
    forms = [
        Item(f"As {suffix[1:].upper()}…", partial(exports.waypoints, suffix), enabled=is_found)
        for suffix in (".csv", ".json")
    ]
    second += [Heading("The path's waypoints"), Shelf(forms)] * panes.scene.world.needs_targets
    if writers := writers_of(panes.scene.world)[1]:
        second.append(Heading("The map"))
        second += [
            Item(f"{text}…", partial(exports.map, suffix), enabled=suffix in writers)
            for suffix, text in maps.items()
        ]
    return [Column(330, first), Column(250, second)]
