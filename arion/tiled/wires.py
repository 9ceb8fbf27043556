"""From the references between Tiled's objects to the ids and wires of a blueprint."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from arion.core.geometry import Cell
from arion.tiled.custom import references
from arion.tiled.drawing import DrawnObject
from arion.tiled.problems import Location
from arion.tiled.vocabulary import OBJECT_CLASSES, OTHERWISE, TARGETS
from arion.world.blueprint import Prop
from arion.world.placement import P, Source, Wire, Wired
from arion.world.wiring import Lever, Plate, Receiver


class WireReader:
    def __init__(self, figures: Sequence[DrawnObject], cells_by_id: Mapping[int, Cell]) -> None:
        self._cells_by_id = cells_by_id
        self._ids: dict[Location, int] = {}
        self._receivers: dict[int, DrawnObject] = {}
        for figure in figures:
            if issubclass(OBJECT_CLASSES[figure.class_name], Receiver) and figure.place.object_id:
                self._receivers.setdefault(figure.place.object_id, figure)

    def wired(self, figure: DrawnObject, fields: Mapping[str, Any]) -> dict[str, Any]:
        """The fields of its placement, from those that its properties gave."""
        kind = OBJECT_CLASSES[figure.class_name]
        if not issubclass(kind, Wired):
            return dict(fields)
        own = {name: value for name, value in fields.items() if name not in TARGETS}
        if issubclass(kind, Source):
            own["wires"] = wires = self._wires(figure, fields, TARGETS)
            if OTHERWISE in own:
                own[OTHERWISE] = self._wires(figure, fields, [OTHERWISE])
            if issubclass(kind, Lever | Plate):
                own["target"] = wires[0].at
                if wires == (Wire(wires[0].at),):
                    del own["wires"]
                    if own.get("held_by", "none") == "none":
                        return own  # as in the first release, each cell of it is on its own
            elif kind is Prop and not wires:
                return own
        return own | {"id": self._id(figure)}

    def _id(self, figure: DrawnObject) -> int:
        return self._ids.setdefault(figure.place, len(self._ids) + 1)

    def _wires(
        self, figure: DrawnObject, fields: Mapping[str, Any], names: Sequence[str]
    ) -> tuple[Wire, ...]:
        wires = []
        for name in (name for name in names if fields[name] is not None):
            for number in references(figure.values[name]):
                receiver = self._receivers.get(number)
                at = receiver.at if receiver else self._cells_by_id[number]
                wires.append(Wire(at, self._id(receiver) if receiver else 0))
        return tuple(dict.fromkeys(wires))


def in_order(things: Sequence[P]) -> tuple[P, ...]:
    """With ids that count up as the objects come, so that the same wiring has the same ids.

    A wire to a stretched receiver ends on the first of its cells.
    """
    ends: dict[int, Wire] = {}
    for thing in things:
        if isinstance(thing, Wired) and thing.id:
            ends.setdefault(thing.id, Wire(thing.at, len(ends) + 1))

    def renumbered(thing: P) -> P:
        if not (isinstance(thing, Wired) and thing.id):
            return thing
        changes: dict[str, Any] = {"id": ends[thing.id].id}
        changes |= {
            field: tuple(ends.get(wire.id, Wire(wire.at)) for wire in held)
            for field in ("wires", OTHERWISE)
            if (held := getattr(thing, field, ()))
        }
        if isinstance(thing, Lever | Plate) and thing.wires:
            changes["target"] = changes["wires"][0].at
        return replace(thing, **changes)

    return tuple(map(renumbered, things))
