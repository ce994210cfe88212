"""The menu that sets breakpoints."""

from functools import partial

from visualizer.app.context import Context
from visualizer.app.model.breakpoints import NODE_EVENTS, Event
from visualizer.app.widgets.chords import CTRL
from visualizer.app.widgets.form import Field, Form
from visualizer.app.widgets.menu import Choice, Column, Heading, Item, MenuRow, Note
from visualizer.render.kinds import has_states


def breakpoints_menu(context: Context) -> list[Column]:
    session, chosen = context.session, context.session.breakpoints
    trace, node, step = session.panes.run.trace, chosen.node, session.playback.step
    words = session.panes.settings.words

    def switch(event: Event, text: str, enabled: bool = True) -> Item:
        action = partial(chosen.toggle, event)
        return Item(words(text), action, chosen=event in chosen.events, enabled=enabled)

    def ask() -> None:
        world = session.panes.scene.world
        field = Field(f"The node, as {world.place_form}")
        context.popups.open(
            Form("Stop at a node", [field], lambda text: chosen.choose(world.locate(text.strip())))
        )

    rows: list[MenuRow] = [Heading("Stop where")]
    name = trace.label(node) if trace and node is not None else "A chosen node"
    rows += [
        Choice(name, [switch(event, event, node is not None) for event in NODE_EVENTS]),
        Choice("Any node", [switch("reopened", "reopened")]),
    ]
    if "f falls" in chosen.events or (trace and ("f" in trace.values or trace.is_inferred)):
        rows.append(Choice("f", [switch("f falls", "falls from one selection to the next")]))
    if session.panes.comparing:
        rows.append(Choice("Two panes", [switch("panes differ", "first differ")]))
    if not has_states(session.panes.scene):
        rows.append(Item("Choose a node…", ask))
    count = len(chosen.steps)
    marked = f"{count:,} step{'s are' if count != 1 else ' is'} marked. " * bool(chosen.events)
    rows += [
        Item("Next", session.next_breakpoint, f"{CTRL}+Right", enabled=bool(chosen.after(step))),
        Item(
            "Previous",
            session.previous_breakpoint,
            f"{CTRL}+Left",
            enabled=bool(chosen.before(step)),
        ),
        Item("Clear", chosen.clear, enabled=bool(chosen.events)),
        Note(f"{marked}B chooses the node under the pointer."),
    ]
    return [Column(380, rows)]
