"""Views and charts drawn by hand, for looking at through the first-person view."""

import msgspec

from arion.core.geometry import Cell, Direction
from arion.game.views import ChartView, ConditionView, FoeView, MemberView, View
from support.scenes import content


def sight(drawing, *, facing="north", at=None, marks=(), conditions=(), surfaces=(), **changes):
    """The party stands on the `@`. Rows are parted by white space, and `?` is unknown."""
    rows = drawing.split()
    cells = "".join(rows)
    y, x = divmod(cells.find("@"), len(rows[0]))
    chart = ChartView(
        width=len(rows[0]),
        height=len(rows),
        cells=cells.replace("@", ".").replace("?", " ").encode("ascii"),
        marks=tuple(marks),
        echoes=(),
        surfaces=dict(surfaces),
    )
    afflictions = tuple(ConditionView(id=name, name=name, harmful=True) for name in conditions)
    view = _blank(
        View,
        level="dungeon/1",
        depth=1,
        region="sewers",
        lighting="dark",
        at=Cell(*at) if at else Cell(x, y),
        facing=Direction(facing),
        light=2,
        breath=None,
        party=(_blank(MemberView, hp=20, max_hp=20, conditions=afflictions),),
        things=tuple(marks),
    )
    view = msgspec.structs.replace(view, **changes)
    return msgspec.structs.replace(
        view, look=view.look or content().regions[view.region].look
    ), chart


def foe(x, y, **changes):
    plain = {"id": 1, "picture": "monsters/unknown", "size": 0.8, "health": (1.0,), "front": 2}
    plain["facing"] = Direction.SOUTH
    return _blank(FoeView, at=Cell(x, y), **(plain | changes))


def _blank(kind, **given):
    """The view reads few of the fields, and the rest are left empty, or as they come."""
    empty = {field.name: () for field in msgspec.structs.fields(kind) if field.required}
    return kind(**empty | given)
