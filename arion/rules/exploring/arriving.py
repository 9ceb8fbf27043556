"""The one way for the party to come to a cell, whatever moved it, and all that this sets off."""

from arion.content.places import Place
from arion.core.geometry import Cell
from arion.formulas.passage import Passages
from arion.rules.context import Context, Journey
from arion.rules.exploring import doors, swimming, traps
from arion.rules.exploring.teleporting import set_down
from arion.rules.ground import surfaces
from arion.rules.places.areas import home_town
from arion.rules.senses import noise
from arion.world.blueprint import HALL, Exit, Plate, Sign, Teleporter


def arrive(ctx: Context, cell: Cell, *, on_foot: bool = False) -> None:
    """May leave a journey for the game to make."""
    level = ctx.level
    if on_foot:
        ctx.party.at = cell  # for the noise
        is_wet, surface = (
            level.terrain(cell) in swimming.WATERS,
            level.surfaces.get(level.index(cell)),
        )
        ctx.tell(
            "waded" if is_wet else "stepped",
            surface=surface or "",
            loudness=noise.footsteps(ctx, known_only=True),
        )
        noise.tread(ctx)
    if not _touch(ctx, cell):
        return
    if on_foot:
        traps.search(ctx, in_passing=True)
    if not (level.fitting(cell, Teleporter) or level.fitting(cell, Exit)):
        return
    passages = Passages(level.terrain, level.fittings)
    portal = passages.on_step(cell) if on_foot else passages.on_landing(cell)
    if isinstance(portal, Teleporter):
        ctx.tell("teleported")
        if not all(_touch(ctx, landing) for landing in passages.flight(portal)):
            return
        portal = passages.on_landing(ctx.party.at)
    if isinstance(portal, Exit):
        ctx.journey = journey_through(ctx, portal)


def _touch(ctx: Context, cell: Cell) -> bool:
    """Whether the party is still there afterwards."""
    level = ctx.level
    set_down(ctx, cell)
    if sign := level.fitting(cell, Sign):
        ctx.tell("sign_read", text=sign.text)
    if plates := doors.switches_at(ctx, Plate):
        doors.work(ctx, plates)
    surfaces.cling(ctx)
    if (trap := level.trap_at(cell)) and not trap.ours:
        traps.tread_on(ctx, trap)
    return ctx.party.at == cell and ctx.hero.hp > 0 and not ctx.journey


def journey_through(ctx: Context, way: Exit) -> Journey | None:
    """None if it led to an area that the data files no longer have."""
    if way.map == HALL:
        home = home_town(ctx.state, ctx.content)
        return Journey(home, start=HALL, ends_adventure=True, scene=way.scene)
    if way.map in ctx.state.maps:
        return Journey(Place(way.map), start=way.start, scene=way.scene)
    return Journey(Place(way.map), climb=1) if way.map in ctx.content.areas else None
