"""What the party could do about a wind-up."""

from collections.abc import Iterator

from arion.content import effects
from arion.content.moves import Talent, WindUp
from arion.core.geometry import Cell
from arion.core.words import capitalised
from arion.formulas.stealth import THROWING_RANGE
from arion.game.commands import Command, Option, Verb
from arion.rules.combat.interrupting import is_open_to
from arion.rules.combat.melee import bash_chances
from arion.rules.context import Context, leader_of
from arion.rules.creatures.conditions import STEADIED
from arion.rules.creatures.profile import anyone_has
from arion.rules.effects.manoeuvres import can_trade_places
from arion.rules.exploring.movement import is_hazard
from arion.rules.ground.clouds import cloud_at
from arion.rules.ground.shoving import can_be_moved
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.heroes import feats
from arion.rules.heroes.talents import known_talents
from arion.rules.monsters import wind_ups
from arion.rules.senses.hearing import is_noticed
from arion.rules.senses.sight import can_see, line_ahead
from arion.world.actors import Group, WoundUp
from arion.world.terrain import WALKABLE

_STEPS = (
    (1, Verb.STEP_RIGHT, "Step right"),
    (3, Verb.STEP_LEFT, "Step left"),
    (2, Verb.BACK, "Step back"),
    (0, Verb.FORWARD, "Step forward"),
)


def _is_free(ctx: Context, cell: Cell) -> bool:
    """As far as the party knows."""
    group, cloud = ctx.level.group_at(cell), cloud_at(ctx, cell)
    is_held = group and (can_see(ctx, group) or group.state == "hunting")
    is_foul = cloud and cloud.effects and not cloud.spares_party
    return ctx.level.terrain(cell) in WALKABLE and not (is_held or is_foul or is_hazard(ctx, cell))


def evasions(ctx: Context, wound_up: WoundUp, harm: tuple[int, int] | None) -> Iterator[Option]:
    party = ctx.party
    noticed = (g.wound_up for g in ctx.level.groups if g.wound_up and is_noticed(ctx, g))
    marked = {cell for each in noticed for cell in each.cells}
    for quarters, verb, label in () if anyone_has(ctx, "rooted") else _STEPS:
        if not _is_free(ctx, cell := party.at.step(party.facing.turned(quarters))):
            continue
        onward = (c for c in cell.neighbours() if c not in marked and _is_free(ctx, c))
        if cell not in marked:
            yield Option("", label, Command(verb), note="it misses", id="step")
        elif wound_up.turns > 1 and any(onward):
            yield Option("", label, Command(verb), note="and then once more", id="step")
    share = wind_ups.share_past_parry(ctx)
    note = f"take {harm[0] * share // 100}-{harm[1] * share // 100}" if harm else f"take {share}%"
    note = "only on its last turn" if wound_up.turns > 1 else note if share else "take none"
    yield Option("", "Parry", Command(Verb.PARRY), note=note, id="parry")


def _is_lured_aside(ctx: Context, group: Group, wind_up: WindUp) -> bool:
    """By a pebble tossed from where the party stands and faces."""
    line = line_ahead(ctx, THROWING_RANGE)
    cells = wind_ups.turned_by(ctx, group, wind_up, line[-1]) if line else ()
    return bool(cells) and ctx.party.at not in cells


def interruptions(ctx: Context, group: Group, wind_up: WindUp) -> Iterator[Option]:
    is_frail = is_open_to(ctx, group, "frail")
    is_ahead = group.at in line_ahead(ctx, THROWING_RANGE)
    if wind_up.marks == "noise" and _is_lured_aside(ctx, group, wind_up):
        yield Option("", "Pebble", Command(Verb.PEBBLE), note="draws it off", id="pebble")
    if not is_open_to(ctx, group, "firm"):
        return
    is_in_reach = group.at.steps_to(ctx.party.at) == 1 and not wind_up.opening
    is_in_reach &= bool(ctx.species(group).attacks)
    breaks = "breaks it, for a plain blow" if is_in_reach else "breaks it"
    if is_frail and is_ahead:
        yield Option("", "Pebble", Command(Verb.PEBBLE), note=breaks, id="pebble", chance=100)
    for talent in known_talents(ctx.content, ctx.hero) if feats.mark_of(ctx) is group else ():
        if _breaks(ctx, talent, group) and not feats.want_of(ctx, ctx.hero, talent, group):
            command, name = Command(Verb.TALENT, choice=talent.id), capitalised(talent.name)
            note = "breaks it" if _drives_off(ctx, talent, group) else breaks
            yield Option("", name, command, note=note, id=talent.id, chance=100)
    needs_bash = not is_frail or wind_up.marks == "none"  # which leaves nothing to parry
    if group.at == ctx.ahead and can_see(ctx, group) and needs_bash:
        lands, stuns = bash_chances(ctx, ctx.hero, leader_of(group), known_only=True)
        if is_frail or (stuns and not _is_known_to_be_steady(ctx, group)):
            chance = lands if is_frail else lands * stuns // 100
            note = f"{chance}% to break it"
            yield Option("", "Bash", Command(Verb.BASH), note=note, id="bash", chance=chance)


def _breaks(ctx: Context, talent: Talent, group: Group) -> bool:
    if not talent.is_action or (talent.mana and is_dead_ground(ctx, group.at)):
        return False
    is_beside = group.at.steps_to(ctx.party.at) == 1
    for effect in talent.effects:
        if getattr(effect, "on", None) == "around" and not is_beside:
            continue
        if (
            isinstance(effect, effects.Interrupt)
            or (isinstance(effect, effects.Shove) and can_be_moved(ctx, group))
            or (isinstance(effect, effects.Swap) and can_trade_places(ctx, group))
        ):
            return True
    return False


def _is_known_to_be_steady(ctx: Context, group: Group) -> bool:
    memory = ctx.state.knowledge.monsters.get(group.kind)
    return STEADIED in group.members[0].conditions or bool(memory and "wards stun" in memory.facts)


def _drives_off(ctx: Context, talent: Talent, group: Group) -> bool:
    shoves = any(isinstance(e, effects.Shove) and e.cells > 0 for e in talent.effects)
    behind = group.at.step(ctx.party.at.direction_to(group.at))
    return shoves and can_be_moved(ctx, group) and _is_free(ctx, behind)
