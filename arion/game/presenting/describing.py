"""Effects and grants in words, so that no data file has to say what its figures already do."""

from typing import Any

import msgspec

from arion.content import effects
from arion.content.catalogue import Content
from arion.content.effects import Power
from arion.content.vocabulary import STAT_NAMES
from arion.core.dice import Dice
from arion.core.words import counted, listed, spaced, with_article

_REACHES = {
    "self": "you",
    "foe": "a foe",
    "rank": "a front rank",
    "group": "a group",
    "line": "all down the line",
    "around": "all beside you",
    "all": "all foes in sight",
    "ally": "the worst hurt",
    "party": "the party",
}

_MONSTERS_REACHES = _REACHES | {
    "self": "itself",
    "foe": "you",
    "rank": "the front rank",
    "group": "you",
    "line": "you",
    "around": "you",
    "all": "the party",
    "party": "its own side",
}
_PHRASES: dict[type[effects.Effect], str] = {
    effects.Bolt: "{damage}{per_level} {element} damage to {on}{only}{leech}",
    effects.Hurt: "{damage}{per_level} {element} damage to {user}",
    effects.Harm: "{damage} damage to {on}",
    effects.Interrupt: "breaks the wind-up of {on}",
    effects.Rout: "puts {on} to flight{only}",
    effects.Vanish: "foes lose {user}, once in a fight",
    effects.Fetch: "runs for help",
    effects.RestoreStamina: "restores {amount} stamina",
    effects.Heal: "heals {on} by {amount}{per_level}",
    effects.RestoreMana: "restores {amount} mana",
    effects.Condition: "leaves {on} {condition} for {turns}{only}",
    effects.Cure: "ends being {conditions}",
    effects.ChangeStat: "{amount:+} {stat} for good",
    effects.DrainStat: "drains {stat}",
    effects.RestoreStats: "restores drained stats",
    effects.Experience: "{percent:+}% of a level in experience",
    effects.Teleport: "teleports {on} up to {distance} steps",
    effects.Recall: "after {delay} turns, carries {user} to town or back down",
    effects.Illuminate: "lights the place",
    effects.Darkness: "puts out the lights",
    effects.Map: "maps {radius} cells around",
    effects.Detect: "detects {what}",
    effects.RemoveCurse: "lifts all curses",
    effects.Curse: "curses something worn",
    effects.Enchant: "{amount:+} {bonus}",
    effects.DrainCharges: "drains charges",
    effects.Steal: "steals {what}",
    effects.Summon: "summons monsters",
    effects.Polymorph: "changes {group} into other monsters",
    effects.Genocide: "wipes the kind ahead from the level",
    effects.Destruction: "destroys monsters and items within {radius} cells",
    effects.Dig: "melts the rock ahead",
    effects.Unlock: "unlocks chests and removes traps nearby",
    effects.Create: "creates something",
    effects.Charm: "may win {group} over",
    effects.Deathspell: "{user} and {victim} each lose the other's hit points",
    effects.Homeward: "usually carries {user} to town at once",
    effects.Transport: "carries {user} from one town or outpost to another",
    effects.Resurrect: "raises a fallen companion",
    effects.Conjure: "calls up a servant for {turns}",
    effects.Evaluate: "tells all about the monsters in sight",
    effects.Bane: "leaves {monster} {condition}",
}


def describe_power(
    content: Content, power: Power, *, by_monster: bool = False, user: str = ""
) -> str:
    """The reader is its user or, if it is `by_monster`, its victim; or `user` names another."""
    reaches = _MONSTERS_REACHES if by_monster else _REACHES
    return _describe_all(content, power, reaches | {"self": user or reaches["self"]})


def _describe_all(content: Content, power: Power, reaches: dict[str, str]) -> str:
    return "; ".join(_describe(content, effect, reaches) for effect in power) or "nothing"


def _describe(content: Content, effect: effects.AnyEffect, reaches: dict[str, str]) -> str:
    match effect:
        case effects.Chance(of=powers, percent=percent):
            each = [_describe_all(content, one, reaches) for one in powers if one]
            outcomes = listed(each, "or")
            return outcomes if percent == 100 and all(powers) else f"sometimes {outcomes}"
        case effects.Nourish(food=food, water=water):
            supplies = (("food", food), ("water", water))
            return listed([f"{turns:+} turns of {what}" for what, turns in supplies if turns])
        case effects.ChangeLevel(levels=levels):
            return f"carries {reaches['self']} {'down' if levels > 0 else 'up'}"
        case effects.Identify(everything=everything):
            return "identifies all that you carry" if everything else "identifies an item"
        case effects.Din(thrown=thrown, delay=delay, lasts=lasts):
            after = f" after {counted(delay, 'turn')}" if delay else ""
            during = f" for {lasts} turns" if lasts > 1 else ""
            return f"makes {'a noise far ahead' if thrown else 'a din'}{after}{during}"
    if manoeuvre := _describe_manoeuvre(content, effect, reaches):
        return manoeuvre
    fields = msgspec.structs.asdict(effect)
    words = {field: _in_words(content, field, value) for field, value in fields.items()}
    words |= {"user": reaches["self"], "victim": reaches["foe"], "group": reaches["group"]}
    words["on"] = reaches[fields.get("on", "self")]
    return _PHRASES[type(effect)].format_map(words)


def _describe_manoeuvre(
    content: Content, effect: effects.AnyEffect, reaches: dict[str, str]
) -> str | None:
    match effect:
        case effects.Strike() | effects.Shoot():
            return _describe_strike(content, effect)
        case effects.Shove(cells=cells, on=on):
            verb = "shoves" if cells > 0 else "drags"
            return f"{verb} {reaches[on]} {counted(abs(cells), 'cell')}"
        case effects.Dash(cells=cells):
            verb = "rushes" if cells > 0 else "springs back"
            return f"{verb} up to {abs(cells)} cells" if abs(cells) > 1 else f"{verb} 1 cell"
        case effects.Swap(with_ally=with_ally):
            return "steps in for an ally" if with_ally else f"trades places with {reaches['foe']}"
        case effects.Spread(surface=surface, cloud=cloud, at=at, radius=radius):
            laid = [content.surfaces[surface].name] if surface else []
            laid += [content.clouds[cloud].name] if cloud else []
            where = f"{'round' if radius else 'under'} {reaches[at]}"
            return f"spreads {listed(laid) or 'nothing'} {where}"
        case effects.Lay(trap=trap):
            kind = content.traps[trap]
            if any(isinstance(each, effects.Lay) for each in effects.every_effect(kind.effects)):
                return f"sets {with_article(kind.name)}"  # or its description would never end
            does = describe_power(content, kind.effects, user="its victim")
            return f"sets {with_article(kind.name)}, and when it is sprung: {does}"
    return None


def _describe_strike(content: Content, effect: effects.Strike | effects.Shoot) -> str:
    whom = _REACHES[effect.on]
    if isinstance(effect, effects.Shoot):
        parts = ["a sure shot at the nearest noise" if effect.by_ear else f"a shot at {whom}"]
    else:
        parts = [f"{'a blow' if effect.one else 'your blows'} at {whom}"]
        parts += ["sure to land"] if effect.sure else []
        parts += [f"from {effect.reach} cells"] if effect.reach > 1 else []
    parts += [f"at {effect.percent}% damage"] if effect.percent != 100 else []
    parts += [f"and on a hit: {describe_power(content, effect.then)}"] if effect.then else []
    return ", ".join(parts)


def _in_words(content: Content, field: str, value: Any) -> object:
    match field:
        case "only":
            return f" ({value} only)" if value else ""
        case "per_level":
            return f" (+{value:g} a level)" if value else ""
        case "turns":
            return "1 turn" if value == Dice(bonus=1) else f"{value} turns"
        case "leech":
            return ", and as much in healing" if value else ""
        case "stat":
            return STAT_NAMES[value]
        case "monster" if value:
            return content.monsters[value].name
        case "bonus":
            return spaced(value)
        case "condition":
            return content.conditions[value].adjective
        case "conditions":
            return listed([content.conditions[each].adjective for each in value], "or")
    return value
