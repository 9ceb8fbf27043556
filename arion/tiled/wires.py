"""From the references between Tiled's objects to the ids and wires of a blueprint."""

from collections.abc import Mapping, Sequence
from typing import Any

from arion.tiled.drawing import DrawnObject
from arion.tiled.problems import Location
from arion.tiled.vocabulary import OBJECT_CLASSES, OTHERWISE, TARGETS
from arion.world.blueprint import Prop
from arion.world.placement import Source, Wire, Wired
from arion.world.wiring import Lever, Plate, Receiver


class WireReader:
    """Ids count up in the order of the objects, so that a map saved again reads the same."""

    def __init__(self, figures: Sequence[DrawnObject]) -> None:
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
            receiver = self._receivers.get(int(figure.values[name]))
            wires.append(Wire(receiver.at, self._id(receiver)) if receiver else Wire(fields[name]))
        return tuple(dict.fromkeys(wires))
