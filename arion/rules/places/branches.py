"""The ways down into side areas, which are opened on arrival so that any save can gain one."""

from arion.rules.context import Context
from arion.rules.exploring.teleporting import far_from_party
from arion.rules.places.areas import branches_from
from arion.world.blueprint import Exit, Sign
from arion.world.terrain import Terrain


def open_branches(ctx: Context) -> None:
    """A ladder is in nobody's way, wherever it is put."""
    level = ctx.level
    opened = {fitting.map for fitting in level.fittings if isinstance(fitting, Exit)}
    for area in branches_from(ctx.state, ctx.content, level.place):
        if area.id not in opened and (at := far_from_party(ctx)):
            level.set_terrain(at, Terrain.LADDER_DOWN)
            sign = Sign(at=at, text=f"Down to {area.name}")
            level.set_fittings([*level.fittings, Exit(at=at, map=area.id), sign])
