"""Finding what is hidden, and springing and disarming traps."""

from arion.core.geometry import Cell
from arion.core.numbers import clamp
from arion.core.words import with_article
from arion.rules.context import Context
from arion.rules.creatures.profile import profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.heroes.experience import share_experience
from arion.rules.senses import noise
from arion.rules.senses.sight import is_dark
from arion.world.actors import Hero
from arion.world.items import Chest
from arion.world.level import Trap
from arion.world.terrain import Terrain

PASSING_GLANCE = 3  # a search made while walking is this many times less likely to find
SLIP_CHANCE = 25  # of failures to disarm


def hindered(ctx: Context, chance: int) -> int:
    """Fine work is half as likely to succeed in the dark, and again when confused."""
    return chance // (1 + is_dark(ctx)) // (1 + ("confusion" in ctx.hero.conditions))


def search_chance(ctx: Context, *, known_only: bool = False) -> int:
    eyes = (profile(ctx.content, member, known_only=known_only) for member in ctx.party.members)
    return hindered(ctx, clamp(30 + max(one.stats["int"] + one.search for one in eyes), 5, 95))


def search(ctx: Context, *, in_passing: bool = False) -> bool:
    """Looks over the cells round the party. Whether anything was found."""
    level, cells, found = ctx.level, ctx.party.at.around(1), False

    def finds() -> bool:
        nonlocal found
        sees = ctx.rng.percent(search_chance(ctx) // (PASSING_GLANCE if in_passing else 1))
        found |= sees
        return sees

    for cell in [] if in_passing else cells:  # a door is found by its tells, and not by luck
        if level.terrain(cell) is Terrain.SECRET_DOOR:
            found = True
            level.set_terrain(cell, Terrain.DOOR)
            ctx.tell("door_found", at=cell)
            level.chart.terrain[level.index(cell)] = Terrain.DOOR
    feels_its_way = in_passing and ctx.party.sneaking
    for trap in level.traps:
        if trap.at in cells and not trap.found and (feels_its_way or finds()):
            trap.found = found = True
            ctx.tell("trap_found", at=trap.at, trap=_named(ctx, trap.kind))
    for chest in level.chests:
        if chest.at in cells and chest.trap and not chest.trap_found and finds():
            chest.trap_found = True
            ctx.tell("chest_trap_found", at=chest.at, trap=_named(ctx, chest.trap))
    return found


def _named(ctx: Context, trap: str) -> str:
    return with_article(ctx.content.traps[trap].name)


def spring(ctx: Context, trap: str) -> None:
    kind = ctx.content.traps[trap]
    ctx.tell("trap_sprung", to=ctx.hero, text=kind.springs.format(who=ctx.hero.name))
    noise.make_noise(ctx, kind.loudness)
    apply(ctx, kind.effects, Use(ctx.hero, _named(ctx, trap)))


def tread_on(ctx: Context, trap: Trap) -> None:
    if trap.found and ctx.rng.percent(stepping_over_chance(ctx)):
        ctx.tell("trap_avoided")
        return
    trap.found = True
    spring(ctx, trap.kind)


def stepping_over_chance(ctx: Context) -> int:
    return min(95, 45 + 2 * profile(ctx.content, ctx.hero).stats["dex"])


def is_nimble(ctx: Context, hero: Hero) -> bool:
    return "nimble_fingers" in profile(ctx.content, hero).traits


def deftest(ctx: Context) -> Hero:
    """The member who sees to locks and traps."""
    return max(
        ctx.party.members,
        key=lambda one: (not one.kind, is_nimble(ctx, one), profile(ctx.content, one).stats["dex"]),
    )


def disarming_chance(ctx: Context) -> int:
    hero = deftest(ctx)
    skill = (
        25 + 2 * profile(ctx.content, hero).stats["dex"] + hero.level + 30 * is_nimble(ctx, hero)
    )
    return hindered(ctx, clamp(skill - ctx.level.danger, 10, 95))


def known_trap(ctx: Context, cell: Cell) -> Trap | None:
    trap = ctx.level.trap_at(cell)
    return trap if trap and trap.found and not trap.ours else None


def known_trap_in_reach(ctx: Context) -> Trap | Chest | None:
    for cell in (ctx.ahead, ctx.party.at):
        if trap := known_trap(ctx, cell):
            return trap
        if (chest := ctx.level.chest_at(cell)) and chest.trap_found:
            return chest
    return None


def disarm(ctx: Context, trapped: Trap | Chest) -> None:
    kind = trapped.kind if isinstance(trapped, Trap) else trapped.trap
    assert kind
    disarmed = ctx.rng.percent(disarming_chance(ctx))
    if not disarmed and not ctx.rng.percent(SLIP_CHANCE):
        ctx.tell("disarming_failed", by=deftest(ctx))
        return
    if isinstance(trapped, Chest):
        trapped.trap, trapped.trap_found = None, False
    elif disarmed:
        ctx.level.traps.remove(trapped)
    if disarmed:
        ctx.tell("disarmed", by=deftest(ctx), trap=ctx.content.traps[kind].name)
        share_experience(ctx, 2 * ctx.level.danger)
    else:
        spring(ctx, kind)
