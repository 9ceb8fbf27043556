"""Losing and regaining hit points, and what a slain monster leaves."""

from arion.content.vocabulary import Element, Slot
from arion.core.geometry import Cell
from arion.formulas.combat import ACTION, GENTLE, RESISTANCE
from arion.rules.context import Context, Fighter, Foe, Triggered, actor
from arion.rules.creatures.conditions import lift
from arion.rules.creatures.profile import magic_of, max_hp, profile
from arion.rules.ground.remains import leave_corpse
from arion.rules.heroes.stamina import tire
from arion.rules.items import loot
from arion.rules.items.pack import lay
from arion.rules.monsters.credit import reward_kill
from arion.rules.monsters.dispositions import bear_grudge, can_be_surprised, provoke
from arion.rules.senses.memory import memory_of, remember
from arion.rules.senses.naming import bare_name, who
from arion.rules.senses.sight import can_see, if_seen, sight, witness
from arion.world.actors import Group, Hero
from arion.world.blueprint import Exit, ItemSpot, Teleporter
from arion.world.items import Chest
from arion.world.terrain import WALKABLE

CHESTS_FROM_LEVEL = 3  # only stronger monsters leave them
CHEST_CHANCE = 20  # of their treasures
LOW_HP, TIRING_WOUND = 0.3, 0.1  # shares of all hit points


def after_frailty(ctx: Context, target: Fighter, amount: int) -> int:
    percent = max(0, 100 + profile(ctx.content, actor(target)).frailty)
    if isinstance(target, Hero) and ctx.state.difficulty == "gentle":
        percent = percent * GENTLE // 100
    amount = -(-amount * percent // 100)
    return min(amount, actor(target).hp - 1) if target in ctx.spared else amount


def after_resistance(ctx: Context, target: Fighter, amount: int, element: Element) -> int:
    if element in profile(ctx.content, actor(target)).resists:
        if isinstance(target, Foe):
            witness(ctx, target.group, f"resists {element}")
        amount = -(-amount // RESISTANCE)
    if element == "acid" and isinstance(target, Hero) and Slot.BODY in target.equipment:
        _corrode(ctx, target)
        amount = (amount + 1) // 2
    return max(amount, 0)


def _corrode(ctx: Context, hero: Hero) -> None:
    armour = hero.equipment[Slot.BODY]
    proof = any("acid" in magic.grants.resists for magic in magic_of(ctx.content, armour))
    if not proof and ctx.kind(armour).armour + armour.armour_bonus > 0 and ctx.rng.one_in(4):
        armour.armour_bonus -= 1
        ctx.tell("corroded", to=hero, item=bare_name(ctx, armour))


def wound(
    ctx: Context, target: Fighter, amount: int, cause: str, *, stealthy: bool = False
) -> None:
    """Takes the hit points. Tell of the blow first: the target may be gone afterwards.

    A `stealthy` kill leaves the rest of a sleeping group asleep.
    """
    body = actor(target)
    if body.hp <= 0:
        return
    body.hp -= amount
    if isinstance(target, Foe):
        if body.hp <= 0:
            _slay(ctx, target)
        if not (stealthy and body.hp <= 0 and target.group.state == "asleep"):
            if can_be_surprised(ctx, target.group):
                target.group.energy = -ACTION  # it is a turn in gathering its wits
            provoke(ctx, target.group)
            target.group.wounded_on = ctx.state.turn
    else:
        most = max_hp(ctx.content, body)
        ctx.happened.alarm |= amount > 0
        if target is ctx.hero:
            ctx.last_harm = cause
        if amount >= most * TIRING_WOUND:
            tire(ctx, target, 1)
        if 0 < body.hp <= most * LOW_HP < body.hp + amount:
            ctx.tell("badly_hurt", to=target)
            ctx.triggered.append(Triggered("wounded", target))
    if body.hp > 0:
        lift(ctx, target, "sleep")


def heal(ctx: Context, target: Fighter, amount: int) -> int:
    body = actor(target)
    gained = max(0, min(amount, max_hp(ctx.content, body) - body.hp)) if body.hp > 0 else 0
    body.hp += gained
    return gained


def suffer_poison(ctx: Context, target: Fighter) -> None:
    body = actor(target)
    if "poison" in body.conditions:
        amount = 1 + ctx.level.danger // 10
        if isinstance(target, Hero):
            ctx.tell("poison_burns", to=target, amount=amount)
        wound(ctx, target, amount, "poison")


def _slay(ctx: Context, foe: Foe) -> None:
    group, kind = foe.group, ctx.species(foe.group)
    if seen := if_seen(ctx, foe):
        memory_of(ctx, group).kills += 1
    ctx.tell("destroyed" if kind.is_lifeless else "slain", to=seen, who=who(ctx, foe))
    group.members.remove(foe.monster)
    leave_corpse(ctx, group)
    ctx.state.kills += 1
    ctx.fallen.append(foe)
    if seen or group.at.steps_to(ctx.party.at) == 1:
        ctx.triggered.append(Triggered("kill", None, foe))
    if not group.members:
        remove_group(ctx, group)
        bear_grudge(ctx, group)
    if "unique" in kind.habits and kind.id not in ctx.state.slain:
        ctx.state.slain.append(kind.id)
    if kind.id in ctx.content.goals and not ctx.state.won:
        ctx.state.won = True
        ctx.tell("victory")
        ctx.happened.goal_slain = kind
    reward_kill(ctx, group)


def remove_group(ctx: Context, group: Group) -> None:
    """When the last of it has fallen."""
    ctx.level.groups.remove(group)
    leave_treasure(ctx, group, drop_spot(ctx, group))
    if group.ghost_of:
        ctx.state.laid_to_rest.append(group.ghost_of)


def take_away(ctx: Context, group: Group) -> None:
    """Alive, and so with no corpse, treasure or experience."""
    ctx.level.groups.remove(group)
    for monster in group.members:
        monster.hp = 0  # so that the rest of a blow or a spell passes it by
    group.members.clear()


def drop_spot(ctx: Context, group: Group) -> Cell:
    """Where the group fell, unless nobody could stand there to pick things up."""
    level, at = ctx.level, group.at
    leads_away = level.fitting(at, Teleporter) or level.fitting(at, Exit)
    return at if level.terrain(at) in WALKABLE and not leads_away else ctx.party.at


def leave_treasure(ctx: Context, group: Group, at: Cell) -> None:
    """One that has yielded has given up all that it had."""
    kind, rng, content = ctx.species(group), ctx.rng, ctx.content
    while group.loot:
        lay(ctx, group.loot.pop(0), at)
    if group.generation or group.credit == "all" or not rng.percent(kind.treasure):
        return
    if can_see(ctx, group):
        remember(ctx, group, "treasure")
    depth, unique = kind.level, "unique" in kind.habits
    chest = unique or (depth >= CHESTS_FROM_LEVEL and rng.percent(CHEST_CHANCE))
    spots: list[ItemSpot]
    if chest:
        spots = loot.roll_hoard(content, rng, depth, at)
        spots += [loot.roll_treasure(content, rng, depth + 4, at, fine=True)] if unique else []
    elif depth == 0 or rng.one_in(2):
        spots = [loot.roll_gold(rng, depth, at)]
    else:
        spots = [loot.roll_treasure(content, rng, depth, at)]
    items = [i for spot in spots for i in loot.make_items(content, rng, spot, ctx.state.artifacts)]
    if chest and not ctx.level.chest_at(at):
        trap = loot.roll_chest_trap(content, rng, depth)
        locked = not rng.one_in(3)
        ctx.level.chests.append(Chest(at=at, items=items, level=depth, locked=locked, trap=trap))
        if at in sight(ctx).lines:
            ctx.tell("chest_left", at=at)
            ctx.happened.chest_left = True
    else:
        for item in items:
            lay(ctx, item, at)
