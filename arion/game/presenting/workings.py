"""A talent's rules in words: what it needs, what it does, how often, and what its terms mean."""

from collections.abc import Iterator

from msgspec.structs import replace

from arion.content import effects
from arion.content.catalogue import Content
from arion.content.effects import Power
from arion.content.moves import Occasion, Talent, Trigger
from arion.core.dice import Dice
from arion.core.words import capitalised, counted, listed
from arion.game.presenting.describing import describe_power
from arion.game.presenting.grants import describe_grants

_TRIGGERS: dict[Trigger, str] = {
    "approach": "When a foe comes up to you",
    "cast": "When you cast a spell",
    "critical": "When you land a savage blow",
    "dodge": "When a wound-up move misses you",
    "interrupt": "When a wind-up is broken",
    "kill": "When a foe falls",
    "parry": "When you parry",
    "struck": "When you are struck",
    "surprise": "When you strike by surprise",
    "wait": "When you wait",
    "wounded": "When you are badly hurt",
}
_OF_THE_FOE: dict[Occasion, str] = {
    "adjacent": "beside you",
    "apart": "some way off",
    "in_line": "in line",
    "foe_hurt": "below half health",
    "foe_in_water": "in water",
    "foe_winding_up": "winding up",
}
_OF_THE_PARTY: dict[Occasion, str] = {
    "hurt": "you to be below half health",
    "ally_hurt": "one of the party below half health",
    "ally_engaged": "an ally to step in for",
}
_SURE = 90  # the potency that no foe's chance of shaking off exceeds


def workings(content: Content, talent: Talent) -> str:
    """Sentences, without the last full stop."""
    does = describe_grants(content, talent.grants)
    if talent.effects:
        power = describe_power(content, _as_felt(talent))
        does.append(f"{_TRIGGERS[talent.on]}: {power}" if talent.on else power)
    timing = ["takes no turn"] if talent.swift else []
    timing += [f"once in {counted(talent.recovery, 'turn')}"] if talent.recovery > 1 else []
    terms = dict.fromkeys(_terms(content, talent.effects))
    sentences = ("; ".join(does), _needs(talent), *timing, *terms)
    return ". ".join(capitalised(each) for each in sentences if each)


def _as_felt(talent: Talent) -> Power:
    """A hero's condition is counted from the next turn, so it covers the turn of an action too."""
    return tuple(
        replace(effect, turns=_one_more(effect.turns))
        if talent.is_action
        and isinstance(effect, effects.Condition)
        and effect.on in effects.OWN_SIDE
        else effect
        for effect in talent.effects
    )


def _one_more(dice: Dice) -> Dice:
    return Dice(dice.count, dice.sides, dice.bonus + 1)


def _needs(talent: Talent) -> str:
    needs = [_OF_THE_PARTY[each] for each in talent.when if each in _OF_THE_PARTY]
    if any(isinstance(effect, effects.Shoot) for effect in talent.effects):
        needs += ["a launcher", "ammunition"]
    if foe := [_OF_THE_FOE[each] for each in talent.when if each in _OF_THE_FOE]:
        needs.append(f"a foe {listed(foe)}")
    return f"needs {listed(needs)}" if needs else ""


def _terms(content: Content, power: Power) -> Iterator[str]:
    for effect in power:
        match effect:
            case effects.Strike(then=then) | effects.Shoot(then=then):
                yield from _terms(content, then)
            case effects.Condition():
                yield _condition(content, effect)
            case effects.Spread(cloud=cloud) if cloud:
                kind = content.clouds[cloud]
                if harms := tuple(each for each in kind.effects if isinstance(each, effects.Hurt)):
                    whom = "foes" if kind.spares_party else "all"
                    does = describe_power(content, harms, user=f"{whom} in it")
                    yield f"{kind.name}: {does}, each turn for {kind.lasts} turns"


def _condition(content: Content, effect: effects.Condition) -> str:
    kind = content.conditions[effect.condition]
    if kind.one_spell:  # a talent's own description says what a shape does
        return "One spell uses it up"
    means = ["cannot act"] if kind.helpless else describe_grants(content, kind.grants)
    if kind.harmful and effect.on not in effects.OWN_SIDE and effect.potency < _SURE:
        means.append("may be resisted")
    return f"{kind.adjective}: {', '.join(means)}" if means else ""
