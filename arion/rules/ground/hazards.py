"""What the ground does to those who come on to it, or stay on it."""

from arion.content import effects
from arion.formulas.combat import FRONT_RANK
from arion.rules.combat.interrupting import interrupt
from arion.rules.context import Context, Fighter, Foe, actor, place_of
from arion.rules.creatures.conditions import inflict
from arion.rules.creatures.harm import wound
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.ground import clouds, surfaces
from arion.rules.monsters.credit import give_credit
from arion.rules.senses import hearing, noise
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, place_if_seen
from arion.world.actors import Group
from arion.world.level import Trap
from arion.world.terrain import Terrain

TRAP_SHARE = 3  # divides the hit points of a monster that blunders into the dungeon's own
HELD_FOR, WARDEN_HELD_FOR = 3, 12  # turns


def come_down(ctx: Context, group: Group, *, flung: bool = False) -> None:
    """A monster on its feet knows to step over the dungeon's traps, if it is light enough."""
    habits = ctx.species(group).habits
    if not group.members or "passes_walls" in habits:
        return
    surfaces.cling(ctx, group)
    trap = ctx.level.trap_at(group.at)
    if trap and (trap.ours or "flies" not in habits) and (trap.ours or flung or "warden" in habits):
        _spring(ctx, group, trap)


def _spring(ctx: Context, group: Group, trap: Trap) -> None:
    kind, habits = ctx.content.traps[trap.kind], ctx.species(group).habits
    ctx.level.traps.remove(trap)
    if is_told := can_see(ctx, group) or hearing.carries_to_party(ctx, group.at, noise.SHOUT):
        ctx.tell(
            "warden_trapped" if "warden" in habits else "foe_trapped",
            at=group.at,
            who=the_group(ctx, group),
            trap=kind.name,
            bearing=ctx.party.at.bearing_to(group.at),
        )
    interrupt(ctx, group)
    drops = any(isinstance(e, effects.ChangeLevel) and e.levels > 0 for e in kind.effects)
    if drops and not group.loot and {"unique", "warden", "boss"}.isdisjoint(habits):
        if is_told:
            ctx.tell("foe_falls", at=place_if_seen(ctx, group), who=the_group(ctx, group))
        give_credit(ctx, group, "half")
        ctx.level.groups.remove(group)
        group.members.clear()
        return
    for foe in [Foe(group, monster) for monster in group.members[:FRONT_RANK]]:
        if trap.ours:
            apply(ctx, kind.effects, Use(foe, kind.name, splashed=True, level=ctx.hero.level))
        elif "warden" in habits:
            foe.monster.hp = max(1, foe.monster.hp - foe.monster.max_hp // TRAP_SHARE)
            inflict(ctx, foe, "stun", WARDEN_HELD_FOR)
        else:
            share = TRAP_SHARE * (2 if "boss" in habits else 1)
            wound(ctx, foe, -(-foe.monster.max_hp // share), kind.name)
            if foe.monster.hp > 0:
                inflict(ctx, foe, "stun", HELD_FOR)


def suffer_failing(ctx: Context, group: Group) -> None:
    if not (failing := ctx.species(group).failing):
        return
    cloud = clouds.cloud_at(ctx, group.at)
    is_on = {"fire": cloud and cloud.burns, "water": ctx.level.terrain(group.at) is Terrain.WATER}
    for monster in group.members if is_on[failing.ground] else ():
        inflict(ctx, Foe(group, monster), failing.condition, failing.turns)
        if failing.condition in monster.conditions:
            monster.conditions[failing.condition] = failing.turns


def run_clouds(ctx: Context) -> None:
    level = ctx.level
    if not level.clouds:
        return
    everyone: list[Fighter] = [Foe(g, monster) for g in level.groups for monster in g.members]
    for one in (*everyone, *ctx.party.members):
        at, is_monster = place_of(ctx, one), isinstance(one, Foe)
        kind = clouds.cloud_at(ctx, at)
        if kind and actor(one).hp > 0 and (is_monster or not kind.spares_party):
            strength = level.clouds[level.index(at)].level
            apply(ctx, kind.effects, Use(one, kind.name, splashed=is_monster, level=strength))
    clouds.move_on(ctx)
