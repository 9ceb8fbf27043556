"""What foes are about to do."""

from arion.content import effects
from arion.content.effects import Power
from arion.content.moves import Move, WindUp
from arion.core.dice import Dice
from arion.core.words import capitalised, listed
from arion.formulas.combat import ACTION, FRONT_RANK, RESISTANCE
from arion.game.fight_views import IntentKind, IntentView, WindUpView
from arion.game.presenting.answers import evasions, interruptions
from arion.game.presenting.describing import describe_power
from arion.rules.combat.blows import absorbed
from arion.rules.combat.interrupting import planned_move
from arion.rules.context import Context
from arion.rules.creatures.harm import after_frailty
from arion.rules.creatures.profile import has, is_helpless, profile
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.monsters import moves, wind_ups
from arion.rules.monsters.morale import is_beaten
from arion.rules.monsters.moves import CASTING_RANGE
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.pace import energy_gain, is_down, party_pace
from arion.rules.monsters.states import is_engaged
from arion.rules.senses.hearing import is_noticed
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see
from arion.world.actors import Group, WoundUp
from arion.world.knowledge import Memory

Span = tuple[int, int]

MOST_VERBS = 2  # that fit a headline

_PLANS: dict[str, tuple[IntentKind, str]] = {
    "rest": ("pause", "Catches its breath"),
    "breed": ("breed", "Multiplies"),
    "back_off": ("back_off", "Backs away"),
    "close_in": ("approach", "Closes in"),
    "arm": ("pause", "Reaches for a weapon"),
}


def intent_of(ctx: Context, group: Group) -> IntentView | None:
    move = planned_move(ctx, group)
    if not is_engaged(group) and not group.wound_up:
        return None
    if is_down(ctx, group):
        return IntentView(kind="pause", text="Helpless")
    if group.state == "fleeing":
        return IntentView(kind="flee", text="Runs for help" if group.fetching else "Runs away")
    if move and group.move and group.wound_up:
        return _move_intent(ctx, group, "wind_up", capitalised(moves.name_of(group.move, move)))
    actions = (group.energy + energy_gain(ctx, group, party_pace(ctx))) // ACTION
    if actions < 1:
        return IntentView(kind="pause", text="Not ready")
    if group.bristling:
        return IntentView(kind="warning", text="Bellows a warning")
    if is_beaten(group, ctx.species(group)):
        return IntentView(kind="flee", text="Loses heart")
    if "confusion" in group.members[0].conditions:
        return IntentView(kind="stagger", text="Flails about")
    is_beside = group.at.steps_to(ctx.party.at) == 1 and ctx.species(group).attacks
    strikes_too = actions > 1 or (move and move.magic and len(group.members) > FRONT_RANK)
    more = ", and attacks" if is_beside and strikes_too and group.plan != "rest" else ""
    if move:
        return _move_intent(ctx, group, "move", capitalised(move.verb) + more)
    if group.plan in _PLANS:
        kind, text = _PLANS[group.plan or ""]
        return IntentView(kind=kind, text=text + ("" if kind == "back_off" else more))
    return _plain_intent(ctx, group, actions)


def _plain_intent(ctx: Context, group: Group, actions: int) -> IntentView:
    kind, distance = ctx.species(group), group.at.steps_to(ctx.party.at)
    is_shy = "keeps_away" in kind.habits and distance <= CASTING_RANGE
    if distance > 1 and ("stationary" in kind.habits or is_shy):
        return IntentView(kind="pause", text="Keeps its distance")
    if distance > 1 and has(ctx.content, group.members[0], "rooted"):
        return IntentView(kind="pause", text="Struggles")
    if distance > 1 and not Crowd(ctx).has_way(group, ctx.party.at):
        return IntentView(kind="pause", text="Cannot reach you")
    rounds = actions - (distance - 1)
    if rounds < 1:
        return IntentView(kind="approach", text="Closes in")
    if not kind.attacks:
        return IntentView(kind="pause", text="Does nothing")
    ways = list(dict.fromkeys(attack.verb for attack in kind.attacks))
    verbs = capitalised(listed(ways)) if len(ways) <= MOST_VERBS else f"Attacks in {len(ways)} ways"
    memory, harm = _memory(ctx, group), None
    if memory.evaluated or memory.blows_felt:
        able = sum(not is_helpless(ctx.content, one) for one in group.members[:FRONT_RANK])
        blows = tuple(effects.Harm(attack.damage) for attack in kind.attacks)
        harm = _harm(ctx, group, blows, able * rounds)
    times = {1: "", 2: ", twice"}.get(rounds, f", {rounds} times")
    return IntentView(kind="attack", text=verbs + times, harm=harm)


def _memory(ctx: Context, group: Group) -> Memory:
    return ctx.state.knowledge.monsters.get(group.kind) or Memory()


def _move_intent(ctx: Context, group: Group, kind: IntentKind, text: str) -> IntentView:
    move = planned_move(ctx, group)
    failing = _why_it_fails(ctx, group, move) if move and move.magic else ""
    if not move or group.move not in _memory(ctx, group).moves:
        return IntentView(kind=kind, text=text, detail=failing)
    times = wind_ups.strikers(ctx, group, move) if move.wind_up else 1
    others = tuple(e for e in move.effects if not isinstance(e, effects.Harm | effects.Bolt))
    detail = describe_power(ctx.content, others, by_monster=True) if others else ""
    return IntentView(
        kind=kind, text=text, harm=_harm(ctx, group, move.effects, times), detail=failing or detail
    )


def _why_it_fails(ctx: Context, group: Group, move: Move) -> str:
    if is_dead_ground(ctx, group.at):
        return "its magic fails on that ground"
    caster = moves.performer(ctx, group, move).monster
    kinds = (ctx.content.conditions[each] for each in caster.conditions)
    gag = next((kind for kind in kinds if kind.grants.miscasts >= 100), None)
    return f"its magic fails while it is {gag.adjective}" if gag else ""


def _harm(ctx: Context, group: Group, power: Power, times: int) -> Span | None:
    """Four rolls in five fall within it."""
    figures = profile(ctx.content, ctx.hero, known_only=True)
    mean, variance, level = 0.0, 0.0, ctx.species(group).level
    for effect in power:
        if isinstance(effect, effects.Harm):
            share = absorbed(1000, figures.armour) / 1000
        elif isinstance(effect, effects.Bolt):
            share = 1 / RESISTANCE if effect.element in figures.resists else 1
        else:
            continue
        per_level = effect.per_level if isinstance(effect, effects.Bolt) else 0
        mean += times * share * (effect.damage.mean + int(per_level * max(0, level - 1)))
        variance += times * share**2 * _variance(effect.damage)
    spread = 1.3 * variance**0.5
    low, high = (after_frailty(ctx, ctx.hero, round(n)) for n in (mean - spread, mean + spread))
    return (max(low, 1), max(high, 1)) if mean > 0 else None


def _variance(dice: Dice) -> float:
    return dice.count * (dice.sides**2 - 1) / 12 if dice.count else 0


def wind_up_views(ctx: Context) -> tuple[WindUpView, ...]:
    views = []
    for group in ctx.level.groups:
        move = planned_move(ctx, group) if group.wound_up else None
        if group.wound_up and move and move.wind_up and is_noticed(ctx, group):
            views.append(_wind_up_view(ctx, group, move, move.wind_up, group.wound_up))
    return tuple(sorted(views, key=lambda view: not view.threatens))


def _wind_up_view(
    ctx: Context, group: Group, move: Move, wind_up: WindUp, wound_up: WoundUp
) -> WindUpView:
    at, seen, noise = ctx.party.at, can_see(ctx, group), wind_up.noise or ctx.species(group).noise
    intent = IntentView(kind="wind_up", text="Something")
    text = f"{capitalised(noise)} rises to the {at.bearing_to(group.at)}"
    if seen:
        intent = _move_intent(
            ctx, group, "wind_up", capitalised(moves.name_of(group.move or "", move))
        )
        text = capitalised(f"{the_group(ctx, group, 1)} {wind_up.warning}")
    threatens = at in wound_up.cells
    answers = [*evasions(ctx, wound_up, intent.harm)] if threatens else []
    return WindUpView(
        id=group.id,
        seen=seen,
        name=intent.text,
        text=text,
        noise=noise,
        bearing=at.bearing_to(group.at),
        side=at.side_of(group.at, ctx.party.facing),
        marks=wind_up.marks,
        grip=wind_up.grip,
        cells=wound_up.cells,
        turns=wound_up.turns,
        threatens=threatens,
        harm=intent.harm,
        detail=intent.detail,
        answers=(*answers, *interruptions(ctx, group, wind_up)),
    )
