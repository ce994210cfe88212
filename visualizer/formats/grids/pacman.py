"""Reads the layouts of Berkeley's Pacman projects."""

from dataclasses import replace

from visualizer.formats.grids.legend import Proposal, interpret
from visualizer.formats.grids.symbols import Symbols
from visualizer.formats.source import Source
from visualizer.world.scene import Scene

_PIECES = {"the capsules": "Oo", "the ghosts": "Gg1234"}
_ALPHABET = {*"%. Pp", *"".join(_PIECES.values())}


def is_layout(symbols: Symbols) -> bool:
    return "%" in symbols.signs and _used(symbols).keys() <= _ALPHABET


def read_symbols(symbols: Symbols, source: Source) -> Scene:
    used = _used(symbols)
    dots = symbols.nodes([used["."]]).tolist() if "." in used else []

    def propose(proposal: Proposal) -> None:
        meanings = {"%": "wall", "P": "start", "p": "start"}
        meanings["."] = "target" if len(dots) == 1 else "floor"
        for sign, code in used.items():
            proposal.take([code], meanings.get(sign, "floor"))

    scene = interpret(symbols, source, propose)
    left_out = tuple(piece for piece, signs in _PIECES.items() if used.keys() & set(signs))
    if len(dots) == 1 or scene.targets:
        remark = "Read as a Pacman layout: P is the start and the dot is the target."
        return replace(scene, remarks=(remark, *scene.remarks), left_out=left_out)
    remark = f"Read as a Pacman layout. It has {len(dots):,} dots, so no single target."
    left_out += ("the dots",) if dots else ()
    free = tuple(filter(scene.world.can_enter, dots))
    return replace(scene, remarks=(remark, *scene.remarks), left_out=left_out, dots=free)


def _used(symbols: Symbols) -> dict[str, int]:
    first = symbols.commonest_first[: len(_ALPHABET) + 1].tolist()
    return {symbols.texts[code]: code for code in first}
