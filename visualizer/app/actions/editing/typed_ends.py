"""Typing the endpoints, choosing their units, and giving the robot's radius."""

from visualizer.app.actions.kinds import handling_of
from visualizer.app.model.document import Document
from visualizer.app.widgets.form import Field, Form, Switch, number
from visualizer.errors import InputError
from visualizer.world.edits.end_edits import relabelled
from visualizer.world.numbers import show
from visualizer.world.scene import Scene
from visualizer.world.world import World


def ends_title(world: World) -> str:
    return "Endpoints and radius" if handling_of(world).radius_unit else "Endpoints"


class EndsForm(Form):
    def __init__(self, document: Document) -> None:
        self._document = document
        self._scene = scene = self._document.scene  # in the units that the fields are in
        world, words = scene.world, scene.settings.words
        fields = list(
            map(Field, ("Start", words("Target, or several with ; between")), _written(scene))
        )
        handling = handling_of(world)
        if unit := handling.radius_unit:
            fields.append(Field(f"Radius, in {unit}", show(world.radius, 9)))
        switch = Switch(lambda: f"Use {handling.units(not self._scene.world.xy)}", self._switch)
        super().__init__(
            ends_title(world),
            fields,
            self._apply,
            advice=handling.advice_on_places(),
            switches=[switch] * world.has_coordinates,
            width=620,
        )

    def _switch(self) -> None:
        """What has been typed is converted, if it means a place in the old units."""
        texts, xy = self.texts[:2], not self._scene.world.xy
        try:
            texts = _written(_posed(self._scene, *texts).in_units(xy))
        except InputError:
            before, after = _written(self._scene), _written(self._scene.in_units(xy))
            texts = [
                new if text == old else text
                for text, old, new in zip(texts, before, after, strict=True)
            ]
        self._scene = self._scene.in_units(xy)
        self.advice, self.message = handling_of(self._scene.world).advice_on_places(), ""
        for field in 1, 0:
            self.set_text(field, texts[field])

    def _apply(self, start: str, targets: str, radius: str = "") -> None:
        now, reach = self._document.scene, number(radius.strip() or "0", "The radius")
        scene = _posed(now.in_units(self._scene.world.xy, reach), start, targets)
        if (scene.world, scene.ends) != (now.world, now.ends):
            self._document.edit(relabelled(scene))


def _posed(scene: Scene, start: str, targets: str) -> Scene:
    """An endpoint that was not retyped stays, even in the margin: the board offers to move it."""
    old_start, old_targets = _written(scene)
    several = [part.strip() for part in targets.split(";") if part.strip()]
    if not (start.strip() and several):
        raise InputError(scene.settings.words("Give a start and a target."))
    return scene.between(
        None if start == old_start else start.strip(), *several * (targets != old_targets)
    )


def _written(scene: Scene) -> list[str]:
    text, (start, targets) = handling_of(scene.world).as_typed, scene.endpoints()
    return [text(start), "; ".join(map(text, targets))]
