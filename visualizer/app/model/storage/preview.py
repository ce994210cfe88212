"""A file that is being read in one way after another, until the user takes one."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from visualizer.app.model.storage.imports import Import, Prepare, TrialReading, without_options
from visualizer.app.model.work.jobs import Jobs
from visualizer.app.model.work.tasks import Opened
from visualizer.errors import InputError
from visualizer.world.reading import Ambiguous, Choice, Symbol

_SLOT = "preview"
_IN_A_THREAD = 1_000_000  # bytes; starting a process would take longer than reading them
_GRID_IN_A_THREAD = 20_000_000  # numpy does most of that work
_AFRESH: dict[str, Any] = {"legend": "", "wall": None, "cost": None, "directed": None}


class Preview:
    def __init__(
        self, jobs: Jobs, source: Import, prepare: Prepare, trial: TrialReading | None = None
    ) -> None:
        self._jobs, self._prepare, self.source = jobs, prepare, source
        self.opened: Opened | None = None  # by the latest reading that worked
        self.error = self.question = ""
        self.kind: str | None = source.reading.get("kind")
        self.is_busy = False
        self._rows: dict[str, Symbol] = {}
        self._guesses: set[str] = set()
        self._said = set(self._told(source))  # by the user, symbol by symbol
        self._choices: dict[str, Choice] = {}
        self._asked_for = source
        if trial:
            self._take(trial)
        else:
            self._read(source)

    @property
    def is_ready(self) -> bool:
        return self.opened is not None and not (self.is_busy or self.error)

    @property
    def rows(self) -> list[Symbol]:
        """What was said of a symbol shows at once, even if the map cannot be read so."""
        told = self._told(self.source) if not self.is_ready else {}
        return [
            row._replace(meaning=told.get(name, row.meaning), is_guess=name in self._guesses)
            for name, row in self._rows.items()
        ]

    @property
    def choices(self) -> list[Choice]:
        return list(self._choices.values())

    def has_taken(self, choice: Choice) -> bool:
        if "legend" in choice.changes:
            meanings = {row.name: row.meaning for row in self.rows}
            told = self._told(self.source.changed(choice.changes))
            if "else" not in told:
                return all(meanings.get(name) == meaning for name, meaning in told.items())
        return all(self.source.reading.get(key) == value for key, value in choice.changes.items())

    @property
    def settled(self) -> Import:
        """With its guesses as the user's word, so that they are not asked again."""
        return self._saying({row.name: row.meaning for row in self.rows if row.is_guess})

    def choose(self, choice: Choice) -> None:
        """Choosing a layer, a cost or a direction again takes it back."""
        changes = choice.changes
        if self.has_taken(choice) and changes.keys() <= {"layer", "cost", "directed"}:
            changes = dict.fromkeys(changes)
        source = self.source.changed(changes)
        self._guesses -= self._told(source).keys()
        self._read(source)

    def choose_kind(self, kind: str) -> None:
        if kind != self.kind:
            self.kind, self._rows, self._choices, self._guesses = kind, {}, {}, set()
            self._read(self.source.changed({**_AFRESH, "kind": kind}))

    def mean(self, name: str, meaning: str) -> None:
        """The name may be `else`, for each symbol that the user has said nothing of."""
        shown = {row.name: row.meaning for row in self.rows}
        said = {other: "floor" for other in shown if shown[other] == meaning == "start"}
        if name == "else":
            self._guesses = set()
            told = {key: word for key, word in self._told(self.source).items() if key in self._said}
            self._read(self.source.changed({"legend": _written(told | {name: meaning})}))
            return
        self._guesses.discard(name)
        self._said.add(name)
        self._read(self._saying(said | {name: meaning}))

    def close(self) -> None:
        for job in self._jobs.running:
            if job.slot == _SLOT:
                job.cancel()

    @staticmethod
    def _told(source: Import) -> dict[str, str]:
        legend = source.reading.get("legend") or ""
        from visualizer.formats.grids.legend.option import entries

        return {"space" if name == " " else name: word for name, word in entries(legend)}

    def _saying(self, meanings: Mapping[str, str]) -> Import:
        told = {
            name: word for name, word in self._told(self.source).items() if name not in meanings
        }
        return self.source.changed({"legend": _written({**told, **meanings})})

    def _read(self, source: Import) -> None:
        """A thread cannot be stopped, so what is asked for meanwhile waits for it."""
        most = _GRID_IN_A_THREAD if self._rows else _IN_A_THREAD
        self.source, is_quick = source, source.is_within(most)
        if not (self.is_busy and is_quick):
            self.is_busy, self._asked_for = True, source
            work = partial(source.trial, self._prepare)
            self._jobs.start(
                f"Reading {source.name}",
                work,
                self._take,
                failed=self._fail,
                apart=not is_quick,
                slot=_SLOT,
            )

    def _fail(self) -> None:
        self.is_busy, self.error = False, "It could not be read so."

    def _take(self, trial: TrialReading) -> None:
        self.is_busy = False
        if self._asked_for is not self.source:
            self._read(self.source)
            return
        self._guesses |= self._told(trial.source).keys() - self._told(self.source).keys()
        self.source, self.error = trial.source, ""
        has_legend = isinstance(trial.outcome, Opened) and trial.outcome.scene.legend
        for question in trial.questions:
            if has_legend and self._is_for_the_legend(question):
                continue
            self.question = self._worded(question)
            self._offer(question.choices)
        if isinstance(trial.outcome, InputError):
            self.error = self._worded(trial.outcome)
            self.kind = trial.source.reading.get("kind") or self.kind
            return
        self.opened, scene = trial.outcome, trial.outcome.scene
        self.kind = scene.kind_of_file
        self._offer(
            tuple(choice for choice in scene.other_readings if "kind" not in choice.changes)
        )
        self._guesses |= {row.name for row in scene.legend if row.is_guess}
        rows = {row.name: row for row in scene.legend}
        if rows.keys() != self._rows.keys():  # else they keep their places
            self._rows = dict(sorted(rows.items(), key=lambda row: row[0] not in self._guesses))
        self._rows |= rows

    def _is_for_the_legend(self, question: Ambiguous) -> bool:
        """Whether its rows answer it as easily. They do not if two symbols trade meanings."""
        if any(choice.changes.keys() != {"legend"} for choice in question.choices):
            return False
        told = [self._told(self.source.changed(choice.changes)) for choice in question.choices]
        return len(told) != 2 or len(told[0].items() ^ told[1].items()) <= 2

    def _offer(self, choices: tuple[Choice, ...]) -> None:
        """A reading stays on offer once it has been, so that the list holds still."""
        for choice in choices:
            if not any(choice.changes == known.changes for known in self._choices.values()):
                self._choices.setdefault(choice.title, choice)

    def _worded(self, error: InputError) -> str:
        text = without_options(error) or str(error)
        place = self.source.name if self.source.path else "The pasted text"
        text = text.partition(f"{place}: ")[2] or text
        return text[:1].upper() + text[1:] if text[1:2].islower() else text


def _written(meanings: Mapping[str, str]) -> str:
    return ",".join(f"{name}={meaning}" for name, meaning in meanings.items())
