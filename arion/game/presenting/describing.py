"""Effects and grants in words, so that no data file has to say what its figures already do."""

from typing import Any

import msgspec

from arion.content import effects
from arion.content.catalogue import Content
from arion.content.definition import Grants
from arion.content.effects import Power
from arion.content.vocabulary import STAT_NAMES, Trait
from arion.core.words import listed, spaced

_REACHES = {
    "self": "you",
    "foe": "a foe",
    "group": "a group",
    "all": "all foes in sight",
    "ally": "the worst hurt",
    "party": "the party",
}

_MONSTERS_REACHES = _REACHES | {
    "self": "itself",
    "foe": "you",
    "group": "you",
    "all": "the party",
    "party": "its own side",
}
_PHRASES: dict[type[effects.Effect], str] = {
    effects.Bolt: "{damage} {element} damage to {on}{only}",
    effects.Hurt: "{damage} {element} damage to {user}",
    effects.Heal: "heals {on} by {amount}",
    effects.RestoreMana: "restores {amount} mana",
    effects.Condition: "leaves {on} {condition} for {turns} turns{only}",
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
    effects.Conjure: "calls up a servant for {turns} turns",
    effects.Evaluate: "tells all about the monsters in sight",
    effects.Bane: "leaves {monster} {condition}",
}

_TRAITS: dict[Trait, str] = {
    "aggravates": "draws monsters from afar",
    "beast_lore": "names every noise",
    "blind": "blindness",
    "deaf": "deafness",
    "feather_fall": "no harm from falls",
    "hungry": "great hunger",
    "nimble_fingers": "picks locks bare-handed",
    "reaches_any_rank": "strikes at any rank",
    "regenerates": "heals twice as fast",
    "sees_invisible": "sees the invisible",
    "slow_digestion": "little hunger",
    "swims": "swims, and tows the party",
    "sustained": "cannot be drained",
    "unstable": "teleports at random",
    "well_received": "better prices",
}

_AMOUNTS = {
    "armour": "{:+} armour class",
    "to_hit": "{:+} to hit",
    "to_damage": "{:+} damage",
    "pace": "{:+}% pace",
    "light": "light of radius {}",
    "hearing": "{:+} hearing",
    "listening": "{:+} cells to listening",
    "surprise": "{:+} times the damage by surprise",
    "stealth": "{:+} stealth",
    "search": "{:+}% searching",
    "miscasts": "{}% of spells fail",
}


def describe_power(content: Content, power: Power, *, by_monster: bool = False) -> str:
    """The reader is its user or, if it is `by_monster`, its victim."""
    return "; ".join(_describe(content, effect, by_monster) for effect in power) or "nothing"


def _describe(content: Content, effect: effects.AnyEffect, by_monster: bool) -> str:
    reaches = _MONSTERS_REACHES if by_monster else _REACHES
    match effect:
        case effects.Chance(of=powers, percent=percent):
            each = [describe_power(content, one, by_monster=by_monster) for one in powers if one]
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
            after = f" after {delay} turns" if delay else ""
            during = f" for {lasts} turns" if lasts > 1 else ""
            return f"makes {'a noise far ahead' if thrown else 'a din'}{after}{during}"
    fields = msgspec.structs.asdict(effect)
    words = {field: _in_words(content, field, value) for field, value in fields.items()}
    words |= {"user": reaches["self"], "victim": reaches["foe"], "group": reaches["group"]}
    words["on"] = reaches[fields.get("on", "self")]
    return _PHRASES[type(effect)].format_map(words)


def _in_words(content: Content, field: str, value: Any) -> object:
    match field:
        case "only":
            return f" ({value} only)" if value else ""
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


def describe_grants(content: Content, grants: Grants) -> list[str]:
    phrases = [f"{amount:+} {STAT_NAMES[stat]}" for stat, amount in grants.stats.items()]
    phrases += [f"doubles {STAT_NAMES[stat]}" for stat in grants.doubles]
    amounts = ((form, getattr(grants, field)) for field, form in _AMOUNTS.items())
    phrases += [form.format(amount) for form, amount in amounts if amount]
    if grants.resists:
        phrases.append(f"resists {listed(grants.resists)}")
    if grants.wards:
        adjectives = [content.conditions[ward].adjective for ward in grants.wards]
        phrases.append(f"never {listed(adjectives, 'or')}")
    return phrases + [_TRAITS[trait] for trait in grants.traits]
