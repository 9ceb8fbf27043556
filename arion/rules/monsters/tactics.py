"""What a group plans and does with the party in its sight: strike, move, breed or rest."""

from arion.content.monsters import MonsterKind
from arion.content.moves import WindUp
from arion.formulas.combat import ACTION, FRONT_RANK
from arion.formulas.stealth import threat_of
from arion.rules.combat.interrupting import planned_move
from arion.rules.combat.monster_attacks import group_attacks, leaders_weapon
from arion.rules.context import Context
from arion.rules.creatures.profile import is_helpless
from arion.rules.effects.applying import apply
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.items.pack import lift
from arion.rules.monsters import moves, wind_ups
from arion.rules.monsters.bands import LARGEST_GROUP
from arion.rules.monsters.moves import CASTING_RANGE
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.spawning import clear_cell_near, new_monster, spawn
from arion.rules.monsters.standoffs import break_cover
from arion.rules.senses.naming import an_item, the_group
from arion.rules.senses.sight import can_see, view_from, witness
from arion.world.actors import Group
from arion.world.items import Item

STAGGER_CHANCE, SKIRMISH_CHANCE, CLOSING_CHANCE = 60, 50, 25
PREFERRED_RANGE = 3  # of those that keep away
BREEDING_CHANCE, MOST_GENERATIONS = 12, 8
STAMINA = 40  # and two more for each level


def plan(ctx: Context, group: Group, kind: MonsterKind, *, may_wind_up: bool) -> None:
    """What it will do next, which the party can read from it."""
    rng, distance = ctx.rng, group.at.steps_to(ctx.party.at)
    group.plan = "attack"
    if "breeds" in kind.habits and rng.percent(BREEDING_CHANCE):
        group.plan = "breed"
    elif _weapon_to_take(ctx, group, kind):
        group.plan = "arm"
    elif distance <= CASTING_RANGE and _plans_a_move(ctx, group, kind, may_wind_up=may_wind_up):
        break_cover(group)
    elif distance == 1 and _needs_breath(ctx, group, kind):
        group.plan = "rest"
    elif distance == 1 and "keeps_away" in kind.habits and rng.percent(SKIRMISH_CHANCE):
        group.plan = "back_off"
    elif 1 < distance <= PREFERRED_RANGE and "keeps_away" in kind.habits:
        group.plan = "close_in" if rng.percent(CLOSING_CHANCE) else "attack"


def _plans_a_move(ctx: Context, group: Group, kind: MonsterKind, *, may_wind_up: bool) -> bool:
    """Nothing is wound up against a party that could not answer it, or need not."""
    may_wind_up &= threat_of(kind, ctx.hero.level) != "harmless" or "peaceful" in kind.habits
    may_wind_up &= not any(is_helpless(ctx.content, one) for one in (ctx.hero, group.members[0]))
    sees = group.state == "hunting" and group.at in view_from(ctx.level, ctx.party.at)
    sees &= "blind" not in kind.habits or group.at.steps_to(ctx.party.at) == 1
    for key, move in kind.repertoire.items():
        wind_up = move.wind_up
        has_a_mark = sees or (wind_up and _needs_no_sight(ctx, group, kind, wind_up))
        if not has_a_mark or (wind_up and not may_wind_up):
            continue
        if not moves.can_make(ctx, group, key, move):
            continue
        cells = wind_ups.aim(ctx, group, wind_up) if wind_up else ()
        if cells and move.magic:
            cells = tuple(cell for cell in cells if not is_dead_ground(ctx, cell))
        if cells is not None and (move.chance == 100 or ctx.rng.percent(move.chance)):
            group.plan, group.move = "move", key
            if wind_up:
                wind_ups.begin(ctx, group, key, wind_up, cells)
            return True
    return False


def listen_for_a_mark(ctx: Context, group: Group, kind: MonsterKind) -> None:
    """One that has only heard something may still charge it."""
    heavy = (move.wind_up for move in kind.moves.values() if move.wind_up)
    if any(_needs_no_sight(ctx, group, kind, wind_up) for wind_up in heavy):
        _plans_a_move(ctx, group, kind, may_wind_up=True)


def _needs_no_sight(ctx: Context, group: Group, kind: MonsterKind, wind_up: WindUp) -> bool:
    """A charge at what it has heard; or, from the blind and angry, what falls on all around."""
    if wind_up.marks == "noise":
        return group.state == "hunting" or group.goal == ctx.level.last_noise
    return wind_up.marks == "sight" and "blind" in kind.habits and group.provoked


def fight(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind, distance: int) -> bool:
    """Carries out its plan. Whether it found something better to do than to come closer."""
    rng, confused = ctx.rng, "confusion" in group.members[0].conditions
    planned, key, move = group.plan, group.move, planned_move(ctx, group)
    if confused and rng.percent(STAGGER_CHANCE):
        crowd.stagger(group)
    elif planned == "breed":
        _breed(ctx, group, kind)
    elif planned == "rest":
        _catch_breath(ctx, group)
    elif planned == "arm" and (weapon := _weapon_to_take(ctx, group, kind)):
        _take_up(ctx, group, weapon)
    elif key and move and moves.can_make(ctx, group, key, move):
        if use := moves.announce(ctx, group, key, move):
            apply(ctx, move.effects, use)
        # With a back rank to do the casting, the front is free to fight.
        if move.magic and len(group.members) > FRONT_RANK:
            group_attacks(ctx, group)
    elif "keeps_away" in kind.habits and distance > 1:
        witness(ctx, group, "keeps_away")
        return planned != "close_in"
    elif distance == 1:
        if not (planned == "back_off" and crowd.retreat(group)):
            group.fatigue += 1
            group_attacks(ctx, group)
    else:
        return False
    crowd.recount()
    return True


def _needs_breath(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    """The odds of resting are the share of its stamina that the group has used."""
    return not kind.is_lifeless and ctx.rng.below(STAMINA + 2 * kind.level) < group.fatigue


def _catch_breath(ctx: Context, group: Group) -> None:
    """It takes the whole turn, however fast the group is."""
    group.fatigue, group.energy = max(0, group.fatigue - 2), min(group.energy, ACTION - 1)
    if can_see(ctx, group):
        ctx.tell("foe_rests", at=group.at, who=the_group(ctx, group))


def _weapon_to_take(ctx: Context, group: Group, kind: MonsterKind) -> Item | None:
    pile = ctx.level.pile(group.at) if kind.has_hands else []
    weapon = next((item for item in pile if ctx.kind(item).category == "weapon"), None)
    return weapon if weapon and not leaders_weapon(ctx, group) else None


def _take_up(ctx: Context, group: Group, weapon: Item) -> None:
    group.loot.append(lift(ctx, weapon, group.at))
    if can_see(ctx, group):
        ctx.tell("foe_arms", at=group.at, who=the_group(ctx, group, 1), item=an_item(ctx, weapon))


def _breed(ctx: Context, group: Group, kind: MonsterKind) -> None:
    if group.generation >= MOST_GENERATIONS:
        return
    group.generation += 1
    if len(group.members) < LARGEST_GROUP:
        group.members.append(new_monster(ctx.rng, kind))
        group.full_hp += group.members[-1].hp
    elif at := clear_cell_near(ctx, group.at, 1):
        spawn(ctx.state, ctx.level, ctx.rng, kind, at, 1).generation = group.generation
    if can_see(ctx, group):
        witness(ctx, group, "breeds")
        ctx.tell("foe_breeds", at=group.at, who=the_group(ctx, group))
