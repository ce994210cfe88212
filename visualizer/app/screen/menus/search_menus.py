"""The menus that choose the algorithm, its heuristic and the moves."""

from functools import partial

from visualizer.app.actions.heuristics import compare_all, report, toggle_faults
from visualizer.app.actions.kinds import handling_of
from visualizer.app.context import Context
from visualizer.app.screen.walk_controls import walker_rows
from visualizer.app.widgets.menu import Column, Heading, Item, MenuRow, Note
from visualizer.search.registry import ALGORITHMS
from visualizer.search.smoothing import can_smooth
from visualizer.world.estimating.heuristics import HEURISTICS, choose, offered, title_of
from visualizer.world.world import World


def algorithms(context: Context) -> list[Column]:
    panes = context.session.panes
    rows: list[MenuRow] = [
        Item(
            a.title,
            partial(panes.configure, algorithm=a.name),
            a.key,
            a.name == panes.settings.algorithm,
        )
        for a in ALGORITHMS.values()
    ]
    if not panes.settings.is_walk and (guarantee := panes.run.guarantee):
        rows.append(Note(guarantee))
    walkers = walker_rows(context.session)
    return [Column(250, rows), *[Column(220, walkers)] * bool(walkers)]


def heuristic_name(name: str, world: World) -> str:
    usual = HEURISTICS[name].title if name in HEURISTICS else title_of(name)
    return handling_of(world).heuristic_titles.get(name, usual)


def heuristics(context: Context) -> list[Column]:
    """Those that suit the world. The default is named, since it depends on the map."""
    panes = context.session.panes
    scene, settings = panes.run.searched, panes.settings
    world, targets = scene.world, scene.targets
    usual = heuristic_name(choose(None, world, targets, settings.moves).name, world)
    titles: dict[str | None, str] = {None: f"Default: {usual}"}
    titles |= {name: heuristic_name(name, world) for name in offered(world, targets)}
    used = settings.heuristic and choose(settings.heuristic, world, targets, settings.moves).name
    rows: list[MenuRow] = [
        Item(text, partial(panes.configure, heuristic=name), chosen=name == used)
        for name, text in titles.items()
    ]
    is_marked = context.board.overlay == "overestimates"
    rows += [
        Heading("Study them"),
        Item("Compare side by side", partial(compare_all, context), enabled=len(titles) > 2),
        Item("Report…", partial(report, context), tip="Admissible? Consistent? Which dominates?"),
        Item("Mark the faults of this h", partial(toggle_faults, context), chosen=is_marked),
    ]
    return [Column(240, rows)]


def moves(context: Context) -> list[Column]:
    panes = context.session.panes
    rows: list[MenuRow] = [
        Item(
            f"{count} moves",
            partial(panes.configure, moves=count),
            chosen=panes.settings.moves == count,
        )
        for count in (4, 8)
    ]
    if not panes.settings.is_walk and can_smooth(panes.scene.using(smooth=True)):
        is_on, tip = panes.settings.smooth, "Pull it straight once it is found"
        smooth = partial(panes.configure, smooth=not is_on)
        rows += [Heading("Afterwards"), Item("Smooth the path", smooth, chosen=is_on, tip=tip)]
    return [Column(180, rows)]
