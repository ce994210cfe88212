"""What a file's symbols seem to mean, and the doubts that are left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from visualizer.formats.grids.legend.option import Meanings, write_legend
from visualizer.formats.grids.symbols import Symbols
from visualizer.formats.messages import listed, quoted
from visualizer.world.reading import Choice, Reading

_MOST_SINGLED_OUT = 4


@dataclass
class Proposal:
    """It begins with what the user has said. A number that gets no meaning is a cost."""

    symbols: Symbols
    reading: Reading
    meanings: Meanings
    names: dict[int, str] = field(default_factory=dict)  # of the cells that these symbols mark
    remarks: list[str] = field(default_factory=list)
    question: str = ""
    rivals: list[Meanings] = field(default_factory=list)  # the likeliest first
    is_blind: bool = False  # not even the likeliest is usual, so it is never taken unasked
    heeds_wall: bool = False  # it has a 0 or a 1, of which the user may say which is the wall

    def take(self, codes: Iterable[int], meaning: str) -> None:
        """Give a meaning to those that have none yet."""
        for code in codes:
            self.meanings.setdefault(code, meaning)

    def meaning(self, *meanings: str) -> list[int]:
        """The symbols that have one of these."""
        return [code for code, meaning in self.meanings.items() if meaning in meanings]

    def undecided(self, codes: Iterable[int]) -> list[int]:
        return [code for code in codes if code not in self.meanings]

    def doubt(self, question: str, rivals: Iterable[Meanings], is_blind: bool = False) -> None:
        """Take the first for now. One question is asked at a time."""
        first, *others = rivals
        self.meanings.update(first)
        self.is_blind |= is_blind
        if not self.rivals:
            self.question = question
            for rival in first, *others:
                self.rivals += [rival] * (rival not in self.rivals)

    def doubt_walls(self, likeliest: Meanings, *likely: Meanings, is_blind: bool = False) -> None:
        """Each of these symbols may be a wall or floor."""
        if not likeliest:
            return
        other = {"wall": "floor"}
        flipped = [likeliest | {code: other.get(was, "wall")} for code, was in likeliest.items()]
        alike = [dict.fromkeys(likeliest, meaning) for meaning in ("wall", "floor")]
        few = flipped if len(flipped) <= _MOST_SINGLED_OUT else []
        question = f"nothing says what {self.spelled(likeliest)} stands for."
        if self.symbols.line_numbers:
            question = f"{self.symbols.first_place(next(iter(likeliest)))}: {question}"
        self.doubt(question, [likeliest, *likely, *few, *alike], is_blind)

    def spelled(self, codes: Iterable[int], last: str = "or") -> str:
        names = [quoted(self.symbols.name(code)) for code in codes]
        if len(names) > 6:
            names[5:] = [f"{len(names) - 5:,} more"]
        return listed(names, last)

    def choice(self, rival: Mapping[int, str]) -> Choice:
        parts = [
            f"{self.spelled([code for code in rival if rival[code] == meaning], 'and')} as "
            + (f"cost {meaning}" if meaning[0].isdigit() else meaning)
            for meaning in dict.fromkeys(rival.values())
        ]
        legend = [self.reading.legend.strip(","), self._shortest_legend(rival)]
        return Choice(", ".join(parts), {"legend": ",".join(filter(None, legend))})

    def _shortest_legend(self, rival: Mapping[int, str]) -> str:
        whole = {**self.meanings, **rival}
        spellings = [write_legend(rival, self.symbols)]
        if len(rival) > _MOST_SINGLED_OUT and len(whole) == len(self.symbols.commonest_first):
            for rest in "wall", "floor":
                others = {code: meaning for code, meaning in whole.items() if meaning != rest}
                spellings.append(f"{write_legend(others, self.symbols)},else={rest}".lstrip(","))
        return min(spellings, key=len)
