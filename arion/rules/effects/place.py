"""Effects on where the party is, and on the level around it."""

from collections.abc import Container

from arion.content import effects
from arion.core.geometry import Cell
from arion.rules.combat.interrupting import drop_plan
from arion.rules.context import Context, Foe, Journey
from arion.rules.creatures.harm import wound
from arion.rules.effects.use import RANGE, Use, origin, targets
from arion.rules.exploring.digging import can_be_dug, clear_rock
from arion.rules.exploring.teleporting import teleport_group, teleport_party
from arion.rules.items.loot import GOLD
from arion.rules.places import landmarks
from arion.rules.places.areas import floors_away, home_town
from arion.rules.senses import charting, hearing, noise
from arion.rules.senses.fixtures import apparent
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, groups_in_sight, line_ahead, sight, view_from
from arion.world.blueprint import Light
from arion.world.knowledge import Mark
from arion.world.level import Noisemaker
from arion.world.terrain import LADDERS, RICH_VEINS, ROCK, Terrain

DETECTION_LASTS = 20  # turns
HOMEWARD_OUTCOMES = (("home", 75), ("nowhere", 20), ("rock", 5))


def teleport(ctx: Context, effect: effects.Teleport, use: Use) -> bool:
    reached = targets(ctx, use, effect.on)
    noticed = any(not isinstance(target, Foe) for target in reached)
    noticed = noticed and teleport_party(ctx, effect.distance)
    for group in dict.fromkeys(target.group for target in reached if isinstance(target, Foe)):
        seen, name, at = can_see(ctx, group), the_group(ctx, group), group.at
        if not teleport_group(ctx, group, effect.distance):
            continue
        drop_plan(ctx, group)
        if seen:
            ctx.tell("foe_vanished", at=at, who=name)
            noticed = True
    return noticed


def change_level(ctx: Context, effect: effects.ChangeLevel, use: Use) -> bool:
    place = floors_away(ctx.state, ctx.content, ctx.level.place, effect.levels)
    if use.splashed or use.missed or not effect.levels or not place:
        return False
    ctx.tell("sank" if effect.levels > 0 else "rose")
    ctx.journey = Journey(place)
    return True


def homeward(ctx: Context, effect: effects.Homeward, use: Use) -> bool:
    outcome = ctx.rng.weighted(HOMEWARD_OUTCOMES)
    if use.splashed or ctx.area.is_safe or outcome == "nowhere":
        return False
    if outcome == "rock":
        ctx.tell("into_rock")
        for member in ctx.party.members:
            wound(ctx, member, member.hp - (member.hp + 3) // 4, use.cause)
    ctx.tell("recalled", way="upwards")
    ctx.journey = Journey(home_town(ctx.state, ctx.content))
    return True


def transport(ctx: Context, effect: effects.Transport, use: Use) -> bool:
    if use.place:
        ctx.tell("teleported")
        ctx.journey = use.place
    return use.place is not None


def recall(ctx: Context, effect: effects.Recall, use: Use) -> bool:
    """A second reading calls it off."""
    party = ctx.party
    party.recall_in = 0 if party.recall_in else max(1, effect.delay.roll(ctx.rng))
    ctx.tell("recall_begun" if party.recall_in else "recall_cancelled")
    return True


def light(ctx: Context, effect: effects.Illuminate, use: Use) -> bool:
    glow = Light(at=origin(ctx, use), radius=effect.radius, bare=True)
    if glow not in ctx.level.fittings:
        ctx.level.set_fittings([*ctx.level.fittings, glow])
    if not sight(ctx).blind:
        ctx.tell("lit_up")
    return not sight(ctx).blind


def darkness(ctx: Context, effect: effects.Darkness, use: Use) -> bool:
    level, before = ctx.level, sight(ctx).lit
    near = view_from(level, origin(ctx, use), effect.radius)
    level.set_fittings([f for f in level.fittings if not (isinstance(f, Light) and f.at in near)])
    charting.erase_marks(level, [i for i in level.chart.marks if level.cell(i) in near], ["light"])
    if sight(ctx).lit != before:
        ctx.tell("darkened")
    return sight(ctx).lit != before


def _nearby(ctx: Context, radius: int) -> list[Cell]:
    at, level = ctx.party.at, ctx.level
    columns = range(max(at.x - radius, 0), min(at.x + radius + 1, level.width))
    rows = range(max(at.y - radius, 0), min(at.y + radius + 1, level.height))
    return [cell for y in rows for x in columns if at.is_within(cell := Cell(x, y), radius)]


def divine_map(ctx: Context, effect: effects.Map, use: Use) -> bool:
    level = ctx.level
    cells = _nearby(ctx, effect.radius)
    hollow = [cell for cell in cells if apparent(level.terrain(cell)) not in ROCK]
    charted = {beside for cell in hollow for beside in cell.around(1) if level.contains(beside)}
    charting.chart_terrain(level, charted)
    if ctx.area.is_country:
        landmarks.chart_from_above(ctx, cells)
    ctx.tell("mapped")
    return True


def detect(ctx: Context, effect: effects.Detect, use: Use) -> bool:
    level, cells = ctx.level, set(_nearby(ctx, effect.radius))
    marks: list[Mark] = []
    features: list[Cell] = []
    if effect.what == "monsters":
        level.chart.sensed_until = ctx.state.turn + DETECTION_LASTS
        marks = [
            Mark(group.at, "monster", ctx.species(group).name, "", id=group.kind)
            for group in level.groups
            if group.at in cells and group not in groups_in_sight(ctx)
        ]
    elif effect.what == "secrets":
        features = [cell for cell in level.find(Terrain.SECRET_DOOR) if cell in cells]
        marks = _uncover(ctx, features, cells)
    elif effect.what == "ladders":
        features = [cell for cell in level.find(*LADDERS) if cell in cells]
    else:
        marks = [m for m in charting.loose_marks(ctx, cells) if m.kind in ("item", "chest")]
        if effect.what == "treasure":
            marks = [mark for mark in marks if mark.id == GOLD or mark.kind == "chest"]
            features = [cell for cell in level.find(*RICH_VEINS) if cell in cells]
    charting.chart_terrain(level, features)
    charting.add_marks(level, marks)
    if marks or features:
        ctx.tell("detected", what=effect.what)
    return bool(marks or features)


def _uncover(ctx: Context, doors: list[Cell], cells: Container[Cell]) -> list[Mark]:
    for door in doors:
        ctx.level.set_terrain(door, Terrain.DOOR)
    for trap in ctx.level.traps:
        trap.found |= trap.at in cells
    for chest in ctx.level.chests:
        chest.trap_found |= chest.at in cells and chest.trap is not None
    return [mark for mark in charting.loose_marks(ctx, cells) if mark.kind == "trap"]


def din(ctx: Context, effect: effects.Din, use: Use) -> bool:
    at = origin(ctx, use)
    if isinstance(use.victim, Foe):
        at = use.victim.group.at
    elif effect.thrown and not isinstance(use.user, Foe):
        at = [at, *line_ahead(ctx, RANGE)][-1]
    if effect.delay or effect.lasts > 1:
        ctx.level.noisemakers.append(Noisemaker(at, effect.loudness, effect.delay, effect.lasts))
        ctx.tell(
            "noisemaker_set" if effect.delay else "noisemaker_going",
            at=at,
            turns=effect.delay or effect.lasts,
        )
        return True
    if isinstance(use.user, Foe) and not use.splashed:
        noise.raise_alarm(ctx, use.user.group, effect.loudness)
    else:
        noise.make_noise(ctx, effect.loudness, at)
    heard = hearing.keenness(ctx) is not None
    message = "din_afar" if effect.thrown else "din"
    if heard:
        ctx.tell_once(message, at=at)
    return heard


def dig(ctx: Context, effect: effects.Dig, use: Use) -> bool:
    rock = ctx.party.at.step(ctx.party.facing, len(line_ahead(ctx, RANGE)) + 1)
    if not can_be_dug(ctx, rock):
        return False
    seen = rock in sight(ctx).outlined
    if seen:
        ctx.tell("rock_melted", at=rock)
    clear_rock(ctx, rock)
    return seen


def unlock(ctx: Context, effect: effects.Unlock, use: Use) -> bool:
    level, cells = ctx.level, _nearby(ctx, effect.radius)
    chests = [c for c in level.chests if c.at in cells and (c.locked or c.trap)]
    traps = [trap for trap in level.traps if trap.at in cells]
    for chest in chests:
        chest.locked, chest.known_locked, chest.trap, chest.trap_found = False, False, None, False
    level.traps = [trap for trap in level.traps if trap not in traps]
    if chests or traps:
        ctx.tell("unlocked_by_magic")
    return bool(chests or traps)
