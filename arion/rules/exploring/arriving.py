"""The one way for the party to come to a cell, whatever moved it, and all that this sets off."""

from arion.core.geometry import Cell
from arion.formulas.passage import Passages
from arion.rules.context import Context
from arion.rules.exploring import pits, traps
from arion.rules.exploring.teleporting import set_down
from arion.rules.ground import surfaces
from arion.rules.places.exits import journey_through
from arion.rules.senses import noise
from arion.rules.wiring.signals import run_wiring
from arion.world.blueprint import Exit, Sign, Teleporter
from arion.world.terrain import WATERS, Terrain


def arrive(ctx: Context, cell: Cell, *, on_foot: bool = False) -> None:
    """May leave a journey for the game to make."""
    level = ctx.level
    if on_foot:
        ctx.party.at = cell  # for the noise
        is_wet, surface = level.terrain(cell) in WATERS, level.surfaces.get(level.index(cell))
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
    run_wiring(ctx)
    if ctx.journey or ctx.party.at != cell:
        return False
    if level.terrain(cell) is Terrain.PIT:
        ctx.happened.flung = False
        pits.fall(ctx)
        if not ctx.journey:
            set_down(ctx, pits.brink(ctx, cell))
        return False
    surfaces.cling(ctx)
    if (trap := level.trap_at(cell)) and not trap.ours:
        traps.tread_on(ctx, trap)
    return ctx.party.at == cell and ctx.hero.hp > 0 and not ctx.journey
