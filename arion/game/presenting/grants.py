"""What gear, talents and conditions grant, in words."""

from arion.content.catalogue import Content
from arion.content.definition import Grants
from arion.content.vocabulary import STAT_NAMES, Knack, Trait
from arion.core.words import listed

_TRAITS: dict[Trait, str] = {
    "aggravates": "draws monsters from afar",
    "always_listening": "places noises on the move",
    "armoured_casting": "armour spoils no spell",
    "doubled_spells": "spells do double damage",
    "fights_by_ear": "fights the unseen as well as the seen",
    "light_footed": "no floor is loud, and no web holds",
    "opportunist": "strikes the exposed and the helpless surely, and harder",
    "perfect_parry": "a parry stops the whole of a wound-up move",
    "piercing_spells": "bolts pass through all in line, and all resistance",
    "quiet_blows": "fights without a sound",
    "rooted": "cannot step",
    "silent_casting": "casts without a sound",
    "steadfast": "cannot be shoved",
    "swift_sneaking": "sneaks at full pace",
    "swift_spells": "spells take no turn",
    "wide_spells": "a bolt strikes a whole group",
    "beast_lore": "names every noise",
    "blind": "cannot see",
    "deaf": "cannot hear",
    "feather_fall": "no harm from falls",
    "hungry": "great hunger",
    "nimble_fingers": "picks locks bare-handed",
    "prowler": "learns more by slipping past, and is seen from half as far when sneaking",
    "reaches_any_rank": "strikes at any rank",
    "regenerates": "heals twice as fast",
    "sees_invisible": "sees the invisible",
    "slow_digestion": "little hunger",
    "swims": "swims, and tows the party",
    "sustained": "cannot be drained",
    "unstable": "teleports at random",
    "well_received": "better prices",
}

KNACKS: dict[Knack, str] = {
    "reach": "reaches a foe two cells ahead",
    "cleave": "cleaves: its first blow does half to the rest of the front rank",
    "stun": "may stun with its first blow, which breaks a wind-up",
    "surprise": "does more to the unaware, the exposed and the helpless",
    "riposte": "ripostes: a parry earns a free blow, unless the guard has been held for two turns",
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
    "frailty": "{:+}% damage taken",
    "miscasts": "{}% of spells fail",
}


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
