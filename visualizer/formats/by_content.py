"""Choosing the reader for text by what it looks like."""

from contextlib import suppress
from dataclasses import replace

from visualizer.errors import InputError
from visualizer.formats.graphs import dot, gml, graphml
from visualizer.formats.graphs.typed import (
    adjacency,
    adjacency_fit,
    adjacency_matrix,
    edge_forms,
    unread_forms,
)
from visualizer.formats.grids import as_text, lookalikes, moving_ai, ros, scenario, tiled
from visualizer.formats.rooms import reader as rooms
from visualizer.formats.scenes import scene_file
from visualizer.formats.settling import allows_ends, settle
from visualizer.formats.source import Source
from visualizer.formats.text.page import HEAD, Fit
from visualizer.world.reading import KINDS, Ambiguous, Choice
from visualizer.world.scene import Scene

# Formats that name themselves.
_SIGNED = (
    (tiled.SIGNATURE, tiled.read),
    (graphml.SIGNATURE, graphml.read),
    (dot.SIGNATURE, dot.read),
    (gml.SIGNATURE, gml.read),
    (moving_ai.SIGNATURE, moving_ai.read),
    (scenario.SIGNATURE, scenario.read),
    (ros.SIGNATURE, ros.read),
)
# The first that is sure ends the enquiry, so the most particular come first.
_FITS = (
    ("rooms", rooms.fit),
    ("grid", lookalikes.fit),
    ("adjacency-matrix", adjacency_matrix.fit),
    ("adjacency", adjacency_fit.fit),
    ("edges", edge_forms.fit),
    ("grid", as_text.fit),
)
_READERS = {
    "rooms": rooms.read,
    "adjacency-matrix": adjacency_matrix.read,
    "adjacency": adjacency.read,
    "edges": edge_forms.read,
    "grid": as_text.read,
}


def read(source: Source) -> Scene:
    if scene_file.is_meant(source.text):
        return scene_file.read(source)
    head = source.text[:HEAD]
    for signature, reader in _SIGNED:
        if signature.search(head):
            return reader(source)
    fits = _fits(source)
    scene = _read_kind(source) if source.reading.kind else _read_or_explain(source, fits)
    others = [_choice(kind) for kind in fits if kind != scene.kind_of_file]
    return replace(scene, other_readings=(*others, *scene.other_readings))


def _fits(source: Source) -> dict[str, Fit]:
    fits: dict[str, Fit] = {}
    for name, judge in _FITS:
        fit = Fit.NO
        with suppress(InputError):  # if nothing fits, reading it says why
            fit = judge(source)
        if fit == Fit.SURE:
            return {name: fit}
        if fit:
            fits[name] = fit
    return fits


def _read_or_explain(source: Source, fits: dict[str, Fit]) -> Scene:
    unread_forms.refuse_sentences(source)
    try:
        return _read_likeliest(source, fits)
    except InputError as error:
        if not isinstance(error, Ambiguous):
            unread_forms.refuse_ended_lists(source)
        raise


def _read_likeliest(source: Source, fits: dict[str, Fit]) -> Scene:
    has_legend = source.reading.legend and fits.get("rooms") != Fit.SURE
    if has_legend or (source.reading.wall is not None and "grid" in fits):
        fits = {"grid": Fit.SURE}
    elif source.reading.directed is not None or source.reading.cost:
        fits = {kind: fit for kind, fit in fits.items() if kind != "grid"} or fits
    best = max(fits.values(), default=Fit.NO)
    likeliest = [kind for kind, fit in fits.items() if fit == best] or ["grid"]
    scene = _settle(source, likeliest)
    others = [kind for kind in fits if kind not in likeliest]
    if others and not allows_ends(scene, source.reading):
        with suppress(InputError):
            other = _settle(source, others)
            return other if allows_ends(other, source.reading) else scene
    return scene


def _settle(source: Source, kinds: list[str]) -> Scene:
    question = "this could be more than one kind of map."
    return settle(source, _read_kind, question, list(map(_choice, kinds)))


def _choice(kind: str) -> Choice:
    return Choice(KINDS[kind], {"kind": kind})


def _read_kind(source: Source) -> Scene:
    kind = source.reading.kind
    assert kind is not None
    return replace(_READERS[kind](source), kind_of_file=kind)
