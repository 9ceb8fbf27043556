"""Choosing talents, and weighing each against a plain round of fighting."""

from typing import NamedTuple

from arion.assist.bot import gear
from arion.assist.bot.estimates import Figures
from arion.assist.bot.player import Player
from arion.assist.bot.sizing import bolt_damage, is_coming, kind_of
from arion.content import effects
from arion.content.effects import Power
from arion.content.moves import Talent
from arion.formulas import combat
from arion.game.commands import Command, Verb
from arion.game.views import FoeView

WORTH_IT = 1.1  # plain rounds
BREATH_KEPT = 0.55  # of full stamina, unless the fight is hard

# What a turn of each is worth on one foe, in plain rounds.
_HINDRANCES = {
    "binding": 0.45,
    "blindness": 0.5,
    "confusion": 0.6,
    "disarmed": 0.4,
    "exposed": 0.45,
    "fear": 0.4,
    "lamed": 0.35,
    "marked": 0.3,
    "sleep": 0.35,
    "snared": 0.1,
    "stun": 1.0,
    "weakness_2": 0.3,
}


class Bout(NamedTuple):
    """The fight with one group, as it stands."""

    foe: FoeView
    own: Figures
    plain: float  # the damage of the best round with no talent
    rounds: float  # that are left of it
    distance: int
    is_hard: bool


def learn(player: Player) -> bool:
    """It walks one path to its end, and then the next."""
    if not player.hero.talents_owed:
        return False
    talents, hero_class = player.content.talents, player.hero.hero_class
    paths = list(
        dict.fromkeys(t.path for t in talents.values() if t.hero_class == hero_class and t.path)
    )
    question = player.send(Command(Verb.LEARN)).question
    if not question:
        return False
    best = min(
        question.options,
        key=lambda o: (paths.index(talents[o.id].path or "") - player.path) % len(paths),
    )
    return bool(best.command and player.attempt(best.command))


def use_talent(player: Player, bout: Bout) -> bool:
    hero, content = player.hero, player.content
    spare = hero.stamina - (0.3 if bout.is_hard else BREATH_KEPT) * hero.max_stamina
    options = []
    for feat in player.game.talents():
        talent = content.talents[feat.id]
        if feat.ready and (not talent.stamina or talent.stamina <= spare):
            worth = _worth(player, bout, talent.effects) * (1 - 0.04 * talent.mana)
            options.append((worth - _forgone(player, bout, talent), feat.command))
    gain, command = max(options, key=lambda option: option[0], default=(0.0, None))
    if gain <= 0 or not command or not player.attempt(command):
        return False
    player.notes.tries[bout.foe.id, "vanish"] += player.told("vanished")
    return True


def _forgone(player: Player, bout: Bout, talent: Talent) -> float:
    """In plain rounds. One that can break a wind-up is kept for that."""
    if talent.swift:
        return 0.3
    has_wind_ups = any(m.wind_up for m in kind_of(player, bout.foe).moves.values())
    breaks = any(isinstance(effect, effects.Interrupt | effects.Shove) for effect in talent.effects)
    is_idle = bout.distance > 1 and not player.hero.max_mana and not player.view.can_lunge
    return (0.3 if is_idle else WORTH_IT) + 0.4 * (breaks and has_wind_ups)


def _worth(player: Player, bout: Bout, power: Power) -> float:
    total = 0.0
    for effect in power:
        if isinstance(effect, effects.Dash | effects.Shove) and bout.distance > 1:
            closes = effect.cells > 0 if isinstance(effect, effects.Dash) else effect.cells < 0
            if closes:
                bout = bout._replace(distance=max(1, bout.distance - abs(effect.cells)))
        total += _wounding(player, bout, effect) + _manoeuvring(player, bout, effect)
    return total


def _reached(bout: Bout, reach: effects.Reach) -> tuple[float, ...]:
    """The health of each."""
    most = {"foe": 1, "rank": bout.foe.front, "around": bout.foe.front}.get(reach)
    return () if reach == "around" and bout.distance > 1 else bout.foe.health[:most]


def _wounding(player: Player, bout: Bout, effect: effects.AnyEffect) -> float:
    kind, own, level = kind_of(player, bout.foe), bout.own, player.hero.level
    hits = combat.within_bounds(own.skill - kind.armour) / 100
    match effect:
        case effects.Strike() if bout.distance <= effect.reach:
            hits_now = 1 if effect.sure else hits
            each = own.damage_to(kind.armour) * hits_now / hits * effect.percent / 100
            each /= own.blows if effect.one else 1
            more = _worth(player, bout, effect.then) * (1 - (1 - hits_now) ** own.blows)
        case effects.Shoot():
            hits_now = 1 if effect.by_ear else hits
            each = (gear.shot_of(player) + combat.SHOT_PER_LEVEL * level) * effect.percent / 100
            each *= hits_now * (1 - combat.absorption(kind.armour) / 100)
            more = hits_now * _worth(player, bout, effect.then)
        case effects.Bolt() if effect.only in (None, *kind.families):
            each = bolt_damage(player, effect, kind)
            more = 0.5 * effect.leech * (player.hero.hp < player.hero.max_hp - each)
        case _:
            return 0.0
    healths = _reached(bout, effect.on)
    if isinstance(effect, effects.Strike) and effect.on == "foe":
        healths = (sum(bout.foe.health),)
    dealt = sum(min(each, health * player.hit_points(kind)) for health in healths)
    return dealt / bout.plain + (more if dealt < sum(healths) * player.hit_points(kind) else 0)


def _manoeuvring(player: Player, bout: Bout, effect: effects.AnyEffect) -> float:
    hero, foe, later = player.hero, bout.foe, max(0.0, bout.rounds - 1)
    kind = kind_of(player, foe)
    comes = is_coming(player, foe)
    match effect:
        case effects.Condition(on=on) if on in effects.OWN_SIDE:
            return _boon(player, bout, effect)
        case effects.Condition(condition=condition):
            if condition in kind.wards or condition in foe.conditions:
                return 0.0
            share = len(_reached(bout, effect.on)[: foe.front]) / foe.front
            holds = min(1.0, 0.75 + effect.potency / 100 - 0.4 * ("boss" in kind.habits))
            turns = min(effect.turns.mean - (bout.distance - 1), later)
            return _HINDRANCES.get(condition, 0) * max(turns, 0) * share * holds
        case effects.Heal(amount=amount, per_level=per_level):
            healed = amount.mean + per_level * (hero.level - 1)
            return 2.0 if hero.max_hp - hero.hp >= healed and later else 0.0
        case effects.Spread(cloud=cloud, at=at) if cloud and (at == "foe" or bout.distance <= 2):
            stings = (
                e for e in player.content.clouds[cloud].effects if isinstance(e, effects.Hurt)
            )
            each = sum(
                e.damage.mean + e.per_level * hero.level
                for e in stings
                if e.element not in kind.resists
            )
            turns = min(later, 4) if bout.distance == 1 or not comes or at == "self" else 1
            return each * len(foe.health) * turns / bout.plain
        case effects.Lay():
            return 1.5 if comes and 1 < bout.distance <= 3 and _is_ahead(player, foe) else 0.0
        case effects.Vanish() if bout.distance == 1 and later > 1:
            return 0.0 if player.notes.tries[foe.id, "vanish"] else 2.0
        case effects.Conjure():
            return min(later, 6) / 2 if bout.is_hard else 0.0
        case effects.Shove(cells=cells) if cells > 0 and bout.distance == 1 and later:
            is_light = {"boss", "warden", "stationary", "aquatic"}.isdisjoint(kind.habits)
            return (0.7 * cells if hero.max_mana else 0.3) * is_light
        case effects.Dash(cells=cells) if cells < 0 and bout.distance == 1 and later:
            return 0.6 * comes
    return 0.0


def _boon(player: Player, bout: Bout, effect: effects.Condition) -> float:
    condition, hero, foe = player.content.conditions[effect.condition], player.hero, bout.foe
    traits, is_threatened = condition.grants.traits, bout.distance == 1 and foe.intent
    if player.suffers(effect.condition) or bout.rounds <= 1:
        return 0.0
    if condition.harmful:
        return -0.4
    if condition.one_spell:
        is_apt = len(foe.health) > 1 if {"wide_spells", "piercing_spells"} & set(traits) else True
        is_shaped = any(player.content.conditions[each.id].one_spell for each in hero.conditions)
        return float(is_apt and not is_shaped and hero.mana >= 4)
    return 1.0 if is_threatened and foe.intent and foe.intent.kind == "attack" else 0.0


def _is_ahead(player: Player, foe: FoeView) -> bool:
    return player.view.at.direction_to(foe.at) is player.view.facing
