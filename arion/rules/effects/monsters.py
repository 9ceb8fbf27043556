"""Effects that call monsters up, change them, or do away with them."""

from arion.content import effects
from arion.core.words import listed
from arion.rules.context import Context, Foe
from arion.rules.creatures.conditions import LONGEST, inflict
from arion.rules.creatures.harm import drop_spot, take_away
from arion.rules.effects.use import Use, origin, target_groups
from arion.rules.heroes import party
from arion.rules.items.pack import lay
from arion.rules.monsters import dispositions
from arion.rules.monsters.dispositions import provoke
from arion.rules.monsters.spawning import clear_cell_near, new_monster, roll_kind, spawn
from arion.rules.monsters.states import is_roused
from arion.rules.senses import noise
from arion.rules.senses.memory import learn_all
from arion.rules.senses.naming import a_group, monsters_name, the_group
from arion.rules.senses.sight import can_see, groups_in_sight, witness
from arion.world.actors import Group, Hero

SUMMONING_RADIUS = 2
MOST_GROUPS_NEAR = 5  # within twice that radius, so that summoners cannot fill the level


def room_for(ctx: Context, effect: effects.Summon) -> int | None:
    """How many more monsters it can bring, if it has a limit."""
    if not effect.limit:
        return None
    come = (
        group
        for group in ctx.level.groups
        if effect.monster in (None, group.kind) and (group.provoked or is_roused(group))
    )
    return max(0, effect.limit - sum(len(group.members) for group in come))


def summon(ctx: Context, effect: effects.Summon, use: Use) -> bool:
    content, centre, noticed = ctx.content, origin(ctx, use), False
    for _ in range(effect.groups):
        near = sum(centre.is_within(g.at, 2 * SUMMONING_RADIUS) for g in ctx.level.groups)
        kind = content.monsters.get(effect.monster or "") or roll_kind(
            content, ctx.rng, max(ctx.level.danger, 1), family=effect.family
        )
        at = clear_cell_near(ctx, centre, SUMMONING_RADIUS)
        room = room_for(ctx, effect)
        if kind and at and near < MOST_GROUPS_NEAR and room != 0:
            count = min(kind.group.roll(ctx.rng), room) if room else 0
            group = spawn(ctx.state, ctx.level, ctx.rng, kind, at, count)
            provoke(ctx, group)
            if isinstance(use.user, Foe):
                group.credit = "all"  # or a summoner would be a mine of experience and treasure
            if can_see(ctx, group):
                ctx.tell("summoned", at=at, who=a_group(ctx, group))
                noticed = True
    return noticed


def _withstands(ctx: Context, group: Group) -> bool:
    habits = ctx.species(group).habits
    if "boss" not in habits and "unique" not in habits:
        return False
    provoke(ctx, group)
    witness(ctx, group, "boss")
    if can_see(ctx, group):
        ctx.tell("unaffected", at=group.at, who=the_group(ctx, group))
    return True


def _do_away_with(ctx: Context, group: Group) -> None:
    """It earns no experience. What the group stole is left behind."""
    if "escapes" in ctx.species(group).habits:
        witness(ctx, group, "escapes")
        ctx.tell("escaped", who=the_group(ctx, group))
        ctx.state.fugitives.append(group.kind)
    elif _withstands(ctx, group):
        return
    _remove(ctx, group)


def _remove(ctx: Context, group: Group) -> None:
    take_away(ctx, group)
    for item in group.loot:
        lay(ctx, item, drop_spot(ctx, group))


def polymorph(ctx: Context, effect: effects.Polymorph, use: Use) -> bool:
    for group in target_groups(ctx, use, "group"):
        kind = roll_kind(ctx.content, ctx.rng, max(ctx.level.danger, 1))
        if _withstands(ctx, group) or not kind:
            continue
        seen, name = can_see(ctx, group), the_group(ctx, group)
        _remove(ctx, group)
        changed = spawn(ctx.state, ctx.level, ctx.rng, kind, group.at)
        changed.credit = group.credit
        provoke(ctx, changed)
        if seen:
            into = a_group(ctx, changed) if can_see(ctx, changed) else "thin air"
            ctx.tell("polymorphed", at=group.at, who=name, into=into)
        return seen
    return False


def genocide(ctx: Context, effect: effects.Genocide, use: Use) -> bool:
    for chosen in target_groups(ctx, use, "group"):
        if _withstands(ctx, chosen):
            continue
        seen = can_see(ctx, chosen)
        for group in [group for group in ctx.level.groups if group.kind == chosen.kind]:
            _remove(ctx, group)
        if seen:
            ctx.tell("wiped_out", who=monsters_name(ctx.species(chosen)))
        return seen
    return False


def destruction(ctx: Context, effect: effects.Destruction, use: Use) -> bool:
    """Spares keys and the walls, so that the level stays finishable."""
    level, centre = ctx.level, origin(ctx, use)
    ctx.tell("destruction")
    for group in [group for group in level.groups if centre.is_within(group.at, effect.radius)]:
        _do_away_with(ctx, group)
    for index in [i for i in level.piles if centre.is_within(level.cell(i), effect.radius)]:
        level.piles[index] = [i for i in level.piles[index] if ctx.kind(i).category == "key"]
        if not level.piles[index]:
            del level.piles[index]
    noise.make_noise(ctx, noise.SHOUT, centre)
    return True


def charm(ctx: Context, effect: effects.Charm, use: Use) -> bool:
    groups = target_groups(ctx, use, "group") if isinstance(use.user, Hero) else []
    for group in groups:
        dispositions.reconsider(ctx, group, charmed=True)
        dispositions.show_feelings(ctx, group)
    return any(can_see(ctx, group) for group in groups)


def evaluate(ctx: Context, effect: effects.Evaluate, use: Use) -> bool:
    groups = groups_in_sight(ctx)
    for group in groups:
        learn_all(ctx, group)
        hp = listed([str(monster.hp) for monster in group.members])
        armour = ctx.species(group).armour
        ctx.tell("evaluated", at=group.at, who=a_group(ctx, group), hp=hp, armour=armour)
    return bool(groups)


def bane(ctx: Context, effect: effects.Bane, use: Use) -> bool:
    groups = [g for g in target_groups(ctx, use, "all") if g.kind == effect.monster]
    for group in groups:
        provoke(ctx, group)
        for monster in group.members:
            inflict(ctx, Foe(group, monster), effect.condition, LONGEST)
    return bool(groups)


def conjure(ctx: Context, effect: effects.Conjure, use: Use) -> bool:
    """One at a time: a new one sends the last away."""
    if not isinstance(use.user, Hero):
        return False
    kind = ctx.content.monsters[use.servant or ctx.rng.choice(effect.monsters)]
    for member in [member for member in ctx.party.members if member.stays]:
        party.part_with(ctx, member)
    servant = party.follower(ctx, new_monster(ctx.rng, kind))
    servant.stays = max(1, effect.turns.roll(ctx.rng))
    party.join(ctx, servant)
    return True
